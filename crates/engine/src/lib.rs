//! What Candybar games written in Rust share.
