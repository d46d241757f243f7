//! `candybar pack`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

/// Packs everything first, so that one bad source leaves all files as they were.
pub fn write(sources: &[PathBuf], out: Option<&Path>) -> Result<()> {
    let mut files = BTreeMap::new();
    for source in sources {
        for file in candybar_toolkit::pack(source)? {
            let elsewhere = out
                .zip(file.path.file_name())
                .map(|(out, name)| out.join(name));
            let path = elsewhere.unwrap_or(file.path);
            let clashes = files.get(&path).is_some_and(|bytes| *bytes != file.bytes);
            ensure!(
                !clashes,
                "{}: two sources would be packed into this",
                path.display()
            );
            files.insert(path, file.bytes);
        }
    }
    if let Some(out) = out {
        fs::create_dir_all(out).with_context(|| out.display().to_string())?;
    }
    for (path, bytes) in files {
        fs::write(&path, &bytes).with_context(|| path.display().to_string())?;
        println!("{}: {} bytes", path.display(), bytes.len());
    }
    Ok(())
}
