//! Installs the programs that the tests compare with and run under, then runs the tests.

use std::process::Command;

use anyhow::{Context, Result, ensure};

/// Each program that a test runs, and the Debian packages that it comes with.
const TOOLS: &[(&str, &[&str])] = &[
    ("javac", &["default-jdk-headless"]),
    ("chromium", &["chromium"]),
    ("npm", &["nodejs", "npm"]),
    ("ecj", &["ecj"]),
    ("proguard", &["proguard-cli"]),
    ("retroarch", &["retroarch"]),
    ("tmxrasterizer", &["tiled"]),
    ("xdotool", &["xdotool"]),
    ("Xvfb", &["xvfb"]),
];

/// What a window needs at run time. Any desktop has them, but a server may not.
const WINDOW_LIBRARIES: &[&str] = &[
    "libgl1",
    "libgl1-mesa-dri",
    "libx11-xcb1",
    "libxcursor1",
    "libxi6",
    "libxkbcommon-x11-0",
];

pub fn run(arguments: &[String]) -> Result<()> {
    let tools = TOOLS.iter().filter(|(program, _)| !is_on_path(program));
    let libraries = WINDOW_LIBRARIES
        .iter()
        .filter(|package| is_known_to_be_absent(package));
    let absent: Vec<&str> = tools
        .flat_map(|(_, packages)| *packages)
        .chain(libraries)
        .copied()
        .collect();
    if !absent.is_empty() {
        install(&absent)?;
    }
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .current_dir(crate::root())
        .args(["test", "--locked", "--workspace"]);
    ensure!(
        cargo.args(arguments).status()?.success(),
        "the tests failed"
    );
    if arguments.is_empty() {
        // Cargo has just built the program for its tests, beside this one.
        let program = format!("candybar{}", std::env::consts::EXE_SUFFIX);
        crate::web::test(&std::env::current_exe()?.with_file_name(program))?;
    }
    Ok(())
}

fn is_on_path(program: &str) -> bool {
    let path = std::env::var_os("PATH").unwrap_or_default();
    std::env::split_paths(&path).any(|folder| folder.join(program).is_file())
}

fn is_known_to_be_absent(package: &str) -> bool {
    let status = Command::new("dpkg-query")
        .args(["-W", "-f=${Status}", package])
        .output();
    status.is_ok_and(|status| !status.stdout.ends_with(b" installed"))
}

fn install(packages: &[&str]) -> Result<()> {
    let names = packages.join(" ");
    ensure!(
        is_on_path("apt-get"),
        "the tests need what Debian calls {names}; please install it"
    );
    let is_root = Command::new("id").arg("-u").output()?.stdout == b"0\n";
    let apt_get = |arguments: &[&str]| {
        let words = [
            "sudo",
            "env",
            "DEBIAN_FRONTEND=noninteractive",
            "apt-get",
            "-y",
            "-qq",
        ];
        let words = &words[usize::from(is_root)..];
        let status = Command::new(words[0])
            .args(&words[1..])
            .args(arguments)
            .status();
        let status = status.with_context(|| format!("cannot run {}", words[0]))?;
        ensure!(status.success(), "could not install {names}");
        Ok(())
    };
    println!("Installing {names}");
    apt_get(&["update"])?;
    apt_get(&[&["install", "--no-install-recommends"], packages].concat())
}
