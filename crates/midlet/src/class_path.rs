//! Where a machine's classes come from.

use std::borrow::Cow;

use candybar_phone::Profile;

use crate::Suite;
use crate::library::{Library, com};

/// The library, then the suite. Built-ins win class by class and never by package: games bundle
/// shims of standard classes, and also keep code of their own in vendors' packages.
pub(crate) struct ClassPath {
    suite: Suite,
    model: String,
}

impl ClassPath {
    pub fn new(suite: &Suite, profile: &Profile) -> Self {
        Self {
            suite: suite.clone(),
            model: profile.name.clone(),
        }
    }
}

impl candybar_jvm::ClassPath for ClassPath {
    fn class_file(&self, name: &str) -> Option<Cow<'_, [u8]>> {
        Library
            .class_file(name)
            .filter(|_| !com::is_hidden(name, &self.model))
            .or_else(|| self.suite.class(name).map(Cow::Owned))
    }
}
