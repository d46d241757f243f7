//! The `candybar` command, run as users run it, on the MIDlets in `midlets/`.

mod building;
mod huarong;
mod inputs;
mod install;
mod library;
mod lowering;
mod maps;
mod runs;
mod saves;
mod sound;
mod support;
mod timeline;
mod transfer;
#[cfg(all(feature = "window", target_os = "linux"))]
mod window;
