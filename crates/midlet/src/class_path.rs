//! Where a machine's classes come from.

use std::borrow::Cow;

use crate::Suite;
use crate::library::Library;

/// The library, then the suite. Built-ins win class by class and never by package: games bundle
/// shims of standard classes, and also keep code of their own in vendors' packages.
pub(crate) struct ClassPath(pub Suite);

impl candybar_jvm::ClassPath for ClassPath {
    fn class_file(&self, name: &str) -> Option<Cow<'_, [u8]>> {
        Library
            .class_file(name)
            .or_else(|| self.0.class(name).map(Cow::Owned))
    }
}
