//! Jars, as sets of files.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Seek, Write};

use anyhow::Result;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

pub const MANIFEST: &str = "META-INF/MANIFEST.MF";

/// Contents by path, with forward slashes.
pub type Files = BTreeMap<String, Vec<u8>>;

/// The same files always give the same bytes: entries are in order, and carry no date or host.
pub fn zip(files: &Files) -> Result<Vec<u8>> {
    let options = SimpleFileOptions::DEFAULT
        .compression_method(CompressionMethod::Deflated)
        .compression_level(Some(9))
        .system(zip::System::Unix);
    let mut jar = ZipWriter::new(Cursor::new(Vec::new()));
    // Readers that take a jar as a stream look for the manifest at its start.
    let others = files.iter().filter(|(name, _)| *name != MANIFEST);
    for (name, bytes) in files.get_key_value(MANIFEST).into_iter().chain(others) {
        jar.start_file(name, options)?;
        jar.write_all(bytes)?;
    }
    Ok(jar.finish()?.into_inner())
}

pub fn unzip(jar: impl Read + Seek) -> Result<Files> {
    let mut jar = ZipArchive::new(jar)?;
    let mut files = Files::new();
    for index in 0..jar.len() {
        let (mut entry, mut bytes) = (jar.by_index(index)?, Vec::new());
        if entry.is_file() {
            entry.read_to_end(&mut bytes)?;
            files.insert(entry.name()?.into(), bytes);
        }
    }
    Ok(files)
}
