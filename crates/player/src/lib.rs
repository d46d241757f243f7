//! Drives any Candybar program for a front end.
