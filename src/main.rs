//! The `candybar` command.

fn main() {}
