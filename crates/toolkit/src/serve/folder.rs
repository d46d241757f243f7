//! The suites in a folder. Every file that is served is found here, and nowhere else.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::{Result, ensure};
use candybar_midlet::{Attributes, Suite};
use walkdir::WalkDir;

use crate::pack::{has_extension, read};

/// How many folders deep the index looks.
const MAX_DEPTH: usize = 4;

/// The folder that is served.
pub(super) struct Folder {
    /// What the real path of every file that is read begins with.
    root: PathBuf,
}

/// A suite that can be downloaded. Paths are from the folder, with slashes.
pub(super) struct Offer {
    /// Where its JAD is served, whether or not there is such a file.
    pub jad: String,
    pub jar: String,
    /// What the JAD on disk says, if there is one.
    pub stated: Attributes,
    pub suite: Suite,
}

impl Folder {
    pub fn open(path: &Path) -> Result<Self> {
        ensure!(path.is_dir(), "no such folder");
        let mut root = fs::canonicalize(path)?;
        if root.join("candybar.toml").is_file() {
            root.push("dist");
        }
        Ok(Self { root })
    }

    /// Every suite: one for each JAD, and then one for each jar that no JAD names.
    pub fn offers(&self) -> impl Iterator<Item = Offer> {
        let walk = WalkDir::new(&self.root).min_depth(1).max_depth(MAX_DEPTH);
        let entries = (walk.sort_by_file_name().into_iter())
            .filter_entry(|it| !it.file_name().as_encoded_bytes().starts_with(b"."));
        let name = |path: &Path| {
            let parts = path.strip_prefix(&self.root).ok()?.iter();
            let parts: Option<Vec<&str>> = parts.map(|part| part.to_str()).collect();
            Some(parts?.join("/"))
        };
        let mut names: Vec<String> = entries.flatten().filter_map(|it| name(it.path())).collect();
        names.sort_by_key(|name| !has_extension(name.as_ref(), "jad"));

        let (mut jads, mut jars) = (BTreeSet::new(), BTreeSet::new());
        names.into_iter().filter_map(move |name| {
            let jad = match name.rsplit_once('.')? {
                _ if has_extension(name.as_ref(), "jad") => name,
                _ if jars.contains(&name) || !has_extension(name.as_ref(), "jar") => return None,
                // A JAD of the same name may be another jar's.
                (stem, _) if jads.contains(&format!("{stem}.jad")) => format!("{name}.jad"),
                (stem, _) => format!("{stem}.jad"),
            };
            let offer = self.offer(&jad)?;
            jars.insert(offer.jar.clone());
            jads.insert(jad);
            Some(offer)
        })
    }

    /// The suite that a JAD or a jar belongs to. Any jar with a MIDlet in it has a JAD, on disk or
    /// not.
    pub fn offer(&self, path: &str) -> Option<Offer> {
        let (stem, _) = path.rsplit_once('.')?;
        if has_extension(path.as_ref(), "jar") {
            return self.pair(&format!("{stem}.jad"), path, &[]);
        }
        if !has_extension(path.as_ref(), "jad") {
            return None;
        }
        let stated = self.read(path).unwrap_or_default();
        let (folder, name) = path.split_at(path.rfind('/').map_or(0, |slash| slash + 1));
        let jars = Suite::jars_named_by(&stated, name).into_iter();
        jars.map(|jar| format!("{folder}{jar}"))
            .chain([stem.to_owned()])
            .filter(|jar| has_extension(jar.as_ref(), "jar"))
            .find_map(|jar| self.pair(path, &jar, &stated))
    }

    fn pair(&self, jad: &str, jar: &str, stated: &[u8]) -> Option<Offer> {
        Some(Offer {
            suite: Suite::open(self.read(jar)?, None).ok()?,
            jad: jad.into(),
            jar: jar.into(),
            stated: Attributes::parse(stated),
        })
    }

    /// A file that is not hidden, and lies in the folder wherever its links lead.
    fn read(&self, path: &str) -> Option<Vec<u8>> {
        let is_visible = |part| match part {
            Component::Normal(name) => !name.as_encoded_bytes().starts_with(b"."),
            _ => false,
        };
        if !Path::new(path).components().all(is_visible) {
            return None;
        }
        let real = fs::canonicalize(self.root.join(path)).ok()?;
        let inside = real.strip_prefix(&self.root).ok()?;
        // A link must not pass off some other file as a JAD.
        let is_same_kind = has_extension(&real, path.rsplit_once('.')?.1);
        (is_same_kind && inside.components().all(is_visible)).then(|| read(&real).ok())?
    }
}
