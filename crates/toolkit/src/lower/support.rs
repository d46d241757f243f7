//! The few classes that lowered code calls. A jar gets only the parts of them that it uses.

use std::collections::BTreeSet;

use crate::api::{self, Configuration};
use crate::classes::{Class, Descriptor, Member, OBJECT, flag};

const PACKAGE: &str = "candybar/support/";
pub const SUPPORT: &str = "candybar/support/Support";
pub const BOXES: &str = "candybar/support/Boxes";
pub const CLDC11_BOXES: &str = "candybar/support/Cldc11Boxes";
pub const AUTO_CLOSEABLE: &str = "java/lang/AutoCloseable";

/// Phones let no jar add to `java.lang`, so these go by other names.
const STAND_INS: [(&str, &str); 3] = [
    (
        "java/lang/AssertionError",
        "candybar/support/AssertionError",
    ),
    ("java/lang/Iterable", "candybar/support/Iterable"),
    ("java/util/Iterator", "candybar/support/Iterator"),
];

/// What a project's own resources implement. The phone's streams cannot, so as a type
/// `AutoCloseable` becomes `Object`.
const RESOURCE: &str = "candybar/support/Resource";

macro_rules! source {
    ($name:literal) => {
        ($name, include_str!(concat!("support/", $name)))
    };
}

/// The Java files to compile with a project's own, by name.
pub fn sources(configuration: Configuration) -> Vec<(&'static str, &'static str)> {
    let mut sources = vec![
        source!("AssertionError.java"),
        source!("Boxes.java"),
        source!("Resource.java"),
        source!("Support.java"),
    ];
    sources.extend((configuration.has_floats()).then_some(source!("Cldc11Boxes.java")));
    sources
}

/// The support classes that have no source. Each is yet to be [adopted](adopt).
pub fn interfaces() -> impl Iterator<Item = Class> {
    api::iteration_interfaces().into_iter().map(|mut class| {
        class.signature = None;
        class.members.iter_mut().for_each(|it| it.signature = None);
        class
    })
}

/// Has a class use the stand-ins.
pub fn adopt(class: &mut Class) {
    for interface in (class.interfaces.iter_mut()).filter(|it| *it == AUTO_CLOSEABLE) {
        *interface = RESOURCE.into();
    }
    class.rename(AUTO_CLOSEABLE, OBJECT);
    for (standard, stand_in) in STAND_INS {
        class.rename(standard, stand_in);
    }
}

/// Removes the support classes, and the members of them, that nothing reaches.
pub fn prune(classes: &mut Vec<Class>) {
    let is_support = |class: &mut Class| class.name.starts_with(PACKAGE);
    let whole: Vec<Class> = classes.extract_if(.., is_support).collect();
    let mut used = Uses::default();
    classes.iter().for_each(|class| used.add(class));
    loop {
        let before = used.count();
        let parts: Vec<Class> = whole.iter().filter_map(|it| used.part_of(it)).collect();
        parts.iter().for_each(|class| used.add(class));
        if used.count() == before {
            return classes.extend(parts);
        }
    }
}

#[derive(Default)]
struct Uses {
    classes: BTreeSet<String>,
    members: BTreeSet<[String; 3]>,
}

impl Uses {
    fn count(&self) -> usize {
        self.classes.len() + self.members.len()
    }

    fn add(&mut self, class: &Class) {
        let mut names: Vec<&str> = class.supertypes().map(String::as_str).collect();
        for member in &class.members {
            names.extend(Descriptor(&member.descriptor).classes());
            let handlers = member.code.iter().flat_map(|code| &code.handlers);
            names.extend(handlers.filter_map(|it| it.catches.as_deref()));
        }
        for step in class.steps() {
            names.extend(step.classes());
            for it in step.references().filter(|it| it.owner.starts_with(PACKAGE)) {
                (self.members).insert([&it.owner, &it.name, &it.descriptor].map(String::clone));
            }
        }
        names.retain(|name| name.starts_with(PACKAGE));
        self.classes.extend(names.into_iter().map(String::from));
    }

    fn part_of(&self, class: &Class) -> Option<Class> {
        let is_used = |it: &Member| {
            let key = [&class.name, &it.name, &it.descriptor].map(String::clone);
            it.is(flag::ABSTRACT) || self.members.contains(&key)
        };
        let mut part = self.classes.contains(&class.name).then(|| class.clone())?;
        part.members.retain(is_used);
        Some(part)
    }
}
