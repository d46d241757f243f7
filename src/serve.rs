//! `candybar serve`.

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use anyhow::Result;
use candybar_toolkit::Server;

/// What to serve, and where.
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct Options {
    /// A folder of jars, or a project
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// The port to listen on; 0 takes any that is free
    #[arg(long, value_name = "N", default_value_t = 8080)]
    port: u16,
    /// The address to listen on; 0.0.0.0 lets phones and other machines in
    #[arg(long, value_name = "ADDRESS", default_value_t = Ipv4Addr::LOCALHOST.into())]
    bind: IpAddr,
}

/// Serves until it is interrupted. It prints its addresses, and then a line for each request.
pub fn run(options: &Options) -> Result<()> {
    let server = Server::bind(&options.dir, SocketAddr::new(options.bind, options.port))?;
    // Phones are served whether or not anyone reads the log.
    let print = |line: &str| drop(writeln!(io::stdout(), "{line}"));
    for url in server.urls() {
        print(&format!("Serving at {url}"));
    }
    if options.bind.is_loopback() {
        eprintln!("Only this machine can connect; add --bind 0.0.0.0 for a phone.");
    }
    if server.is_empty() {
        eprintln!("There is no suite to serve yet; `candybar build` makes one.");
    }
    server.run(print)
}
