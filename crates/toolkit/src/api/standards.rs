//! Looks up `standards.toml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::classes::Member;

static TABLE: LazyLock<BTreeMap<String, String>> =
    LazyLock::new(|| toml::from_str(include_str!("standards.toml")).expect("the table is TOML"));

/// The lines of the table, by the class or the `package/*` that each begins with.
static LINES: LazyLock<BTreeMap<String, Vec<Line>>> = LazyLock::new(|| {
    let mut lines = BTreeMap::<_, Vec<_>>::new();
    for (standard, text) in TABLE.iter() {
        for line in text.lines() {
            let mut words = line.split(' ');
            let subject = words.next().unwrap_or_default().replace('.', "/");
            let members = words.collect();
            (lines.entry(subject).or_default()).push(Line { standard, members });
        }
    }
    lines
});

struct Line {
    standard: &'static str,
    members: Vec<&'static str>,
}

/// The names that `apis` takes in `candybar.toml`.
pub fn optional() -> impl Iterator<Item = &'static str> {
    let names = TABLE.keys().map(String::as_str);
    names.filter(|&name| name != "none" && !name.contains('-'))
}

/// The standard that has a class. `package/*` covers the packages inside it too.
pub fn of_class(name: &str) -> Option<&'static str> {
    let packages = name.rmatch_indices('/');
    let packages = packages.map(|(end, _)| format!("{}/*", &name[..end]));
    let mut lines = std::iter::once(name.to_owned())
        .chain(packages)
        .filter_map(|subject| LINES.get(&subject))
        .flatten();
    Some(lines.find(|line| line.members.is_empty())?.standard)
}

/// The standard that has a member of a class, if the table singles it out.
pub fn of_member(class: &str, member: &Member) -> Option<&'static str> {
    let is_meant = |word: &&str| {
        word.strip_prefix(&member.name)
            .is_some_and(|start| member.descriptor.starts_with(start))
    };
    let mut lines = LINES.get(class)?.iter();
    Some(lines.find(|it| it.members.iter().any(is_meant))?.standard)
}
