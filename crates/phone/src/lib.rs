//! The phone that Candybar programs run on.
