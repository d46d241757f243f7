//! Finding a suite's files: the jar of a JAD, and the JAD of a jar.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use candybar_midlet::{Attributes, MAX_JAR_SIZE, Suite};
use candybar_player::Game;

use crate::files::{MOST_TEXT_MIB, read};

/// Opens a jar or a JAD, together with the other if that lies beside it, as its first MIDlet.
pub fn open_game(path: &Path) -> Result<Game> {
    let (jar_path, jad) = if path
        .extension()
        .is_some_and(|end| end.eq_ignore_ascii_case("jad"))
    {
        let jad = read(path, MOST_TEXT_MIB)?;
        (jar_of(path, &jad)?, Some(jad))
    } else {
        let beside = ["jad", "JAD"].map(|end| path.with_extension(end));
        let jad = beside
            .iter()
            .find(|jad| jad.is_file())
            .map(|jad| read(jad, MOST_TEXT_MIB));
        (path.into(), jad.transpose()?)
    };
    let jar = read(&jar_path, MAX_JAR_SIZE >> 20)?;
    let suite = Suite::open(jar, jad.as_deref()).with_context(|| jar_path.display().to_string())?;
    Ok(Game::Midlet { suite, index: 0 })
}

fn jar_of(path: &Path, jad: &[u8]) -> Result<PathBuf> {
    let names = Suite::jars_named_by(jad, &path.file_name().unwrap_or_default().to_string_lossy());
    // The last serves where the JAD's own name is not Unicode.
    let mut candidates = names
        .iter()
        .map(|name| path.with_file_name(name))
        .chain([path.with_extension("jar")]);
    candidates.find(|jar| jar.is_file()).with_context(|| {
        if Attributes::parse(jad).get("MIDlet-Jar-URL").is_none() {
            return format!("{}: the JAD names no jar", path.display());
        }
        let name = names.first().map_or("", String::as_str);
        format!(
            "{}: its jar, {name}, is not in the same folder",
            path.display()
        )
    })
}
