//! A small, deterministic, sandboxed Java virtual machine.
