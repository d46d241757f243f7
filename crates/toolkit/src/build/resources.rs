//! What goes into a jar beside the classes.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::archive::{Files, MANIFEST};
use crate::pack::{is_from_tiled, pack_file};
use crate::project::{MAPS, Project, RESOURCES};

/// All of `res/`, with Tiled's files packed. From `maps/` come only the packed files, since they
/// hold their pictures.
pub fn gather(project: &Project) -> Result<Files> {
    let (tiled, plain): (Vec<_>, Vec<_>) =
        (project.files(RESOURCES)?.into_iter()).partition(|(_, path)| is_from_tiled(path));
    let mut files = Files::new();
    let mut total = 0;
    for (name, path) in plain {
        let shown = path.display();
        ensure!(
            !name.eq_ignore_ascii_case(MANIFEST),
            "{shown}: the build writes the manifest; put your own lines under [attributes]"
        );
        ensure!(
            !name.ends_with(".class"),
            "{shown}: a class cannot be a resource; put its source in src/"
        );
        total += fs::metadata(&path)
            .with_context(|| shown.to_string())?
            .len();
        ensure!(
            total <= candybar_midlet::MAX_JAR_SIZE,
            "{shown}: the resources come to over {} MiB",
            candybar_midlet::MAX_JAR_SIZE >> 20
        );
        files.insert(name, fs::read(&path).with_context(|| shown.to_string())?);
    }
    // These replace any copies that were packed by hand, which may be stale.
    let mut packed = Files::new();
    for (name, path) in tiled.into_iter().chain(project.files(MAPS)?) {
        if let Some(file) = pack_file(&path)? {
            let name = Path::new(&name).with_extension(file.path.extension().unwrap_or_default());
            let name = name.to_string_lossy();
            ensure!(
                packed.insert(name.to_string(), file.bytes).is_none(),
                "{}: another file is packed into /{name} too",
                path.display()
            );
        }
    }
    files.extend(packed);
    Ok(files)
}
