//! Compiles the Java class library into the jar that `candybar-midlet` embeds.
//!
//! The jar is checked in, so that building Candybar needs no JDK. Its comment is a hash of the
//! sources, by which a test tells that it is stale.

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::root;

const SOURCES: &str = "crates/midlet/src/library";
const JAR: &str = "crates/midlet/library.jar";

pub fn build() -> Result<()> {
    let sources = root().join(SOURCES);
    let classes = tempfile::tempdir()?;
    compile(&sources, classes.path())?;
    let jar = pack(classes.path(), hash(&sources)?)?;
    // An untouched jar spares cargo a rebuild.
    if fs::read(root().join(JAR)).ok().as_ref() != Some(&jar) {
        fs::write(root().join(JAR), jar)?;
    }
    Ok(())
}

fn compile(sources: &Path, classes: &Path) -> Result<()> {
    let status = Command::new("javac")
        .current_dir(sources)
        .args(["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC"])
        .args(["-source", "8", "-target", "8", "-encoding", "UTF-8"])
        .args(["-g:none", "-proc:none", "-Xlint:-options"])
        // The output folder is empty, so the library sees nothing of the JDK's classes.
        .args([Path::new("-bootclasspath"), classes])
        .args([Path::new("-classpath"), classes])
        .args([Path::new("-d"), classes])
        .args(files(sources, "java")?)
        .status()
        .context("cannot run javac: install a JDK")?;
    ensure!(status.success(), "the class library does not compile");
    Ok(())
}

/// Entries are stored, so that the VM reads classes in place, and carry no date or host.
fn pack(classes: &Path, comment: String) -> Result<Vec<u8>> {
    let options = SimpleFileOptions::DEFAULT
        .compression_method(CompressionMethod::Stored)
        .system(zip::System::Unix);
    let mut jar = ZipWriter::new(Cursor::new(Vec::new()));
    for name in files(classes, "class")? {
        jar.start_file(&name, options)?;
        jar.write_all(&fs::read(classes.join(&name))?)?;
    }
    jar.set_comment(comment)?;
    Ok(jar.finish()?.into_inner())
}

fn hash(sources: &Path) -> Result<String> {
    let mut hash = Sha256::new();
    for name in files(sources, "java")? {
        // A checkout on Windows may change line endings.
        let text = fs::read_to_string(sources.join(&name))?.replace('\r', "");
        hash.update(format!("{name}\0{text}\0"));
    }
    Ok(format!("{:x}", hash.finalize()))
}

/// The files of one kind under a folder, as sorted relative paths with forward slashes.
fn files(folder: &Path, extension: &str) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in WalkDir::new(folder) {
        let path = entry?.into_path();
        if path.extension().is_some_and(|found| found == extension) {
            let name = path.strip_prefix(folder)?.to_string_lossy();
            names.push(name.replace('\\', "/"));
        }
    }
    names.sort();
    Ok(names)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_checked_in_jar_matches_its_sources() -> Result<()> {
        let jar = zip::ZipArchive::new(fs::File::open(root().join(JAR))?)?;
        ensure!(
            jar.comment() == hash(&root().join(SOURCES))?.as_bytes(),
            "{JAR} is stale: run `cargo xtask library`"
        );
        Ok(())
    }
}
