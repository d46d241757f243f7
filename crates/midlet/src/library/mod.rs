//! The class library: its compiled Java, and the natives that the Java declares.
//!
//! This folder is also the Java source root, so each class sits beside its natives. After a change
//! to the Java, `cargo xtask library` rebuilds the jar that is embedded here.

pub(crate) mod candybar;
pub(crate) mod com;
pub(crate) mod java;
pub(crate) mod javax;
mod text;

use std::borrow::Cow;
use std::io::Cursor;
use std::sync::LazyLock;

use candybar_jvm::{ClassPath, Native};
use zip::ZipArchive;

use crate::Host;

/// The natives of each class in a package.
type Package = &'static [&'static [Native<Host>]];

const PACKAGES: &[Package] = &[
    candybar::NATIVES,
    com::nokia::NATIVES,
    com::siemens::NATIVES,
    java::io::NATIVES,
    java::lang::NATIVES,
    java::util::NATIVES,
    javax::microedition::io::NATIVES,
    javax::microedition::lcdui::NATIVES,
    javax::microedition::lcdui::game::NATIVES,
    javax::microedition::midlet::NATIVES,
    javax::microedition::rms::NATIVES,
];

/// The compiled class library, as a jar whose entries are not compressed.
pub static JAR: &[u8] = include_bytes!("../../library.jar");

static ARCHIVE: LazyLock<ZipArchive<Cursor<&[u8]>>> =
    LazyLock::new(|| ZipArchive::new(Cursor::new(JAR)).expect("the class library is a jar"));

/// The class library as a source of classes.
#[derive(Debug, Clone, Copy)]
pub struct Library;

impl ClassPath for Library {
    fn class_file(&self, name: &str) -> Option<Cow<'_, [u8]>> {
        class_file(name).map(Cow::Borrowed)
    }
}

/// A class file of the library, by its name with slashes. It is read in place.
pub(crate) fn class_file(name: &str) -> Option<&'static [u8]> {
    let index = ARCHIVE.index_for_name(&format!("{name}.class"))?;
    let mut archive = ARCHIVE.clone();
    let entry = archive.by_index_raw(index).ok()?;
    JAR.get(entry.data_start()? as usize..)?
        .get(..entry.size() as usize)
}

/// The native for a method such as `charAt(I)C` of a class such as `java/lang/String`.
pub(crate) fn find_native(class: &str, signature: &str) -> Option<&'static Native<Host>> {
    natives().find(|native| native.signature == signature && native.class == class)
}

fn natives() -> impl Iterator<Item = &'static Native<Host>> {
    PACKAGES.iter().copied().flatten().copied().flatten()
}

#[cfg(test)]
mod tests;
