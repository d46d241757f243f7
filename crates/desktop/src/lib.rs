//! Candybar on a desktop: window, sound card and files.
