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
    /// A library in place of the built-in one.
    library: Option<Suite>,
}

impl ClassPath {
    pub fn new(suite: &Suite, profile: &Profile) -> Self {
        Self {
            suite: suite.clone(),
            model: profile.name.clone(),
            library: None,
        }
    }

    pub fn with_library(self, library: Option<Suite>) -> Self {
        Self { library, ..self }
    }
}

impl candybar_jvm::ClassPath for ClassPath {
    fn class_file(&self, name: &str) -> Option<Cow<'_, [u8]>> {
        let built_in = match &self.library {
            Some(library) => library.class(name).map(Cow::Owned),
            None => Library.class_file(name),
        };
        built_in
            .filter(|_| !com::is_hidden(name, &self.model))
            .or_else(|| self.suite.class(name).map(Cow::Owned))
    }
}
