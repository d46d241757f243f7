//! `candybar new`: a project to start from.

use std::fs;
use std::path::{self, Path};

use anyhow::{Context, Result, ensure};
use toml::Value;

use crate::api::{Api, Configuration, Profile};
use crate::build::write;
use crate::project::{API_JAR, PROJECT_FILE};

macro_rules! template {
    ($kind:literal: $($name:literal),* $(,)?) => {
        &[$(($name, include_bytes!(concat!("../templates/", $kind, "/", $name)))),*]
    };
}

const JAVA: &[(&str, &[u8])] = template!["java":
    "maps/actors.png",
    "maps/actors.tsx",
    "maps/level.tmx",
    "maps/tiles.png",
    "maps/tiles.tsx",
    "res/icon.png",
    "src/game/Actor.java",
    "src/game/Animations.java",
    "src/game/GameScreen.java",
    "src/game/Level.java",
    "src/game/Main.java",
    "src/game/PackedFile.java",
    "src/game/TileMap.java",
];

const RUST: &[(&str, &[u8])] = template!["rust": "src/main.rs"];

/// Makes a MIDlet project in a folder that is new or empty.
pub fn new_midlet(folder: &Path) -> Result<()> {
    let name = name_of(folder)?;
    let settings = include_str!("../templates/java/candybar.toml")
        .split("\"Template\"")
        .collect::<Vec<_>>();
    let [head, middle, tail] = settings[..] else {
        unreachable!("the template names the suite and its MIDlet");
    };
    // A comma would end the name of a MIDlet.
    let (suite, midlet) = (Value::from(&*name), Value::from(name.replace(',', "")));
    let settings = format!("{head}{suite}{middle}{midlet}{tail}");
    let api = Api::new(Configuration::default(), Profile::default(), &[])?.jar()?;
    let made: [(_, &[u8]); _] = [
        (PROJECT_FILE, settings.as_bytes()),
        (API_JAR, &api),
        (".gitignore", b"/dist\n/lib/midp.jar\n"),
    ];
    fill(folder, &[JAVA, &made].concat())
}

/// Makes a Rust game in a folder that is new or empty. Candybar is on no registry, so the game
/// depends on `candybar`: a checkout or a git URL, by default the checkout that built this program.
pub fn new_crate(folder: &Path, candybar: Option<&str>) -> Result<()> {
    let name = crate_name(&name_of(folder)?);
    let origin = candybar.unwrap_or(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."));
    let (desktop, engine, lock) = if origin.contains("://") {
        let git = format!("git = {}", Value::from(origin));
        (git.clone(), git, None)
    } else {
        let checkout = fs::canonicalize(origin).ok();
        let checkout = checkout.filter(|it| it.join("crates/engine/Cargo.toml").is_file());
        let checkout = checkout.with_context(|| match candybar {
            Some(path) => format!("{path}: not a checkout of Candybar, nor a URL with ://"),
            None => "say where Candybar's source is, with --candybar PATH_OR_URL".into(),
        })?;
        let path = |name| {
            let path = checkout.join("crates").join(name);
            format!("path = {}", Value::from(&*path.to_string_lossy()))
        };
        // The game starts from the versions that Candybar is tested with.
        let lock = fs::read(checkout.join("Cargo.lock")).ok();
        (path("desktop"), path("engine"), lock)
    };
    let manifest = format!(
        r#"[package]
name = "{name}"
version = "0.1.0"
edition = "2024"

[dependencies]
candybar-desktop = {{ {desktop}, features = ["window"] }}
candybar-engine = {{ {engine} }}
serde = {{ version = "1", features = ["derive"] }}

# Pixels and sound are too slow with no optimization at all.
[profile.dev]
opt-level = 1

# It stands alone, even in the folder of another workspace.
[workspace]
"#
    );
    let mut files = RUST.to_vec();
    files.push(("Cargo.toml", manifest.as_bytes()));
    files.push((".gitignore", b"/target\n"));
    files.extend(lock.as_deref().map(|lock| ("Cargo.lock", lock)));
    fill(folder, &files)
}

fn name_of(folder: &Path) -> Result<String> {
    let path = fs::canonicalize(folder).or_else(|_| path::absolute(folder));
    let path = path.with_context(|| folder.display().to_string())?;
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let name = name.replace(char::is_control, " ");
    let has_letters = name.contains(char::is_alphanumeric);
    Ok(if has_letters { name.trim() } else { "Game" }.into())
}

/// The nearest name that cargo takes.
fn crate_name(name: &str) -> String {
    const TAKEN: [&str; 6] = ["build", "deps", "examples", "incremental", "serde", "test"];
    let words = name.split(|c: char| !c.is_ascii_alphanumeric());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let name = words.join("-").to_lowercase();
    let is_free = !TAKEN.contains(&&*name) && !name.starts_with("candybar");
    match name.starts_with(char::is_alphabetic) && is_free {
        true => name,
        false => format!("game-{name}").trim_end_matches('-').into(),
    }
}

fn fill(folder: &Path, files: &[(&str, &[u8])]) -> Result<()> {
    let shown = folder.display();
    if folder.exists() {
        let mut entries = fs::read_dir(folder).with_context(|| shown.to_string())?;
        ensure!(
            entries.all(|entry| entry.is_ok_and(|it| it.file_name() == ".git")),
            "{shown}: this folder is not empty"
        );
    }
    for (name, bytes) in files {
        let path = folder.join(name);
        write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}
