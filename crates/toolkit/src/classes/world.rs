//! A set of classes that know each other.

use std::collections::BTreeMap;

use super::{CONSTRUCTOR, Class, Member, Reference};

/// Classes by name.
pub struct World<'a>(BTreeMap<&'a str, &'a Class>);

impl<'a> World<'a> {
    pub fn new(classes: impl IntoIterator<Item = &'a Class>) -> Self {
        Self(classes.into_iter().map(|it| (&*it.name, it)).collect())
    }

    pub fn get(&self, name: &str) -> Option<&'a Class> {
        self.0.get(name).copied()
    }

    /// A class, its parent, and so on.
    pub fn lineage(&self, name: &str) -> impl Iterator<Item = &'a Class> {
        std::iter::successors(self.get(name), |class| self.get(class.parent.as_ref()?))
    }

    /// The lineage, and then every interface that it implements.
    pub fn ancestry(&self, name: &str) -> Vec<&'a Class> {
        let mut found: Vec<_> = self.lineage(name).collect();
        let mut next = 0;
        while let Some(class) = found.get(next).copied() {
            for interface in class.interfaces.iter().filter_map(|it| self.get(it)) {
                if found.iter().all(|it| it.name != interface.name) {
                    found.push(interface);
                }
            }
            next += 1;
        }
        found
    }

    /// The member that a reference means, and the class that declares it.
    pub fn resolve(&self, reference: &Reference) -> Option<(&'a Class, &'a Member)> {
        let Reference {
            owner,
            name,
            descriptor,
        } = reference;
        let declared = |class: &'a Class| Some((class, class.member(name, descriptor)?));
        let own = declared(self.get(owner)?);
        if name == CONSTRUCTOR {
            return own;
        }
        own.or_else(|| self.ancestry(owner).into_iter().find_map(declared))
    }

    /// Whether any class extends or implements this one.
    pub fn has_subtypes(&self, name: &str) -> bool {
        (self.0.values()).any(|class| class.supertypes().any(|it| it == name))
    }
}
