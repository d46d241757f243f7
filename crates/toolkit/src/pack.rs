//! Packs the maps and animations in Tiled's files.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use candybar_assets::{AnimationSet, Format, Map, tiled};
use candybar_engine::{Animations, Tilemap, Unpack};

const MAX_FILE_SIZE: u64 = 64 << 20;

/// A `.map` or `.ani` file that has yet to be written.
pub struct PackedFile {
    /// Beside its source.
    pub path: PathBuf,
    /// Its content.
    pub bytes: Vec<u8>,
}

/// Packs a `.tmx` or a `.tsx` file, or all of those in a folder that hold a map or named
/// animations. Each result is known to open in a game.
pub fn pack(source: &Path) -> Result<Vec<PackedFile>> {
    let name = source.display();
    if !source.is_dir() {
        ensure!(
            has_extension(source, "tmx") || has_extension(source, "tsx"),
            "{name}: not a .tmx file, a .tsx file or a folder"
        );
        let nothing = || format!("{name}: no animated tile has the property \"name\"");
        return Ok(vec![pack_file(source)?.with_context(nothing)?]);
    }
    let entries = fs::read_dir(source).and_then(|it| it.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = entries.with_context(|| name.to_string())?;
    paths.sort();
    let packed = paths.iter().filter_map(|path| pack_file(path).transpose());
    let packed: Vec<PackedFile> = packed.collect::<Result<_>>()?;
    ensure!(
        !packed.is_empty(),
        "{name}: no map or named animation is in this folder"
    );
    Ok(packed)
}

/// A level for a game, as a `.map` file: from one, or from a `.tmx` file.
pub fn read_level(path: &Path) -> Result<Vec<u8>> {
    if has_extension(path, Map::EXTENSION) {
        return read(path).with_context(|| path.display().to_string());
    }
    Ok(tiled::map(path, &read)?.to_bytes())
}

/// For a game's test: panics unless the packed files in a folder are those of the sources there.
/// With `REPACK` set in the environment, it writes them first.
pub fn assert_packed(folder: impl AsRef<Path>) {
    for file in pack(folder.as_ref()).unwrap_or_else(|error| panic!("{error:#}")) {
        if std::env::var_os("REPACK").is_some() {
            fs::write(&file.path, &file.bytes).expect("a packed file can be written");
        }
        let is_fresh = fs::read(&file.path).is_ok_and(|bytes| bytes == file.bytes);
        assert!(
            is_fresh,
            "{} is stale: run `candybar pack` on its folder",
            file.path.display()
        );
    }
}

fn pack_file(path: &Path) -> Result<Option<PackedFile>> {
    if has_extension(path, "tmx") {
        return checked::<Map, Tilemap>(path, &tiled::map(path, &read)?).map(Some);
    }
    if !has_extension(path, "tsx") {
        return Ok(None);
    }
    let set = tiled::animations(path, &read)?;
    let packed = (!set.clips.is_empty()).then(|| checked::<AnimationSet, Animations>(path, &set));
    packed.transpose()
}

fn checked<F: Format, U: Unpack>(source: &Path, content: &F) -> Result<PackedFile> {
    let bytes = content.to_bytes();
    if let Err(error) = U::unpack(&bytes) {
        bail!("{}: {error}", source.display());
    }
    let path = source.with_extension(F::EXTENSION);
    Ok(PackedFile { path, bytes })
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension()
        .is_some_and(|it| it.eq_ignore_ascii_case(extension))
}

/// A map may name any path, a device's too.
fn read(path: &Path) -> std::io::Result<Vec<u8>> {
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() || metadata.len() > MAX_FILE_SIZE {
        return Err(std::io::Error::other("not a file of at most 64 MiB"));
    }
    fs::read(path)
}
