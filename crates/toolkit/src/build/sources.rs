//! A project's Java files, and errors that point into them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use anyhow::{Error, Result, anyhow, ensure};

use crate::lower::{Place, Problem};
use crate::project::{Project, RESOURCES, SOURCES};

pub struct Sources {
    /// The project's.
    pub folder: PathBuf,
    /// Each text by its path in the project, such as `src/game/Main.java`.
    pub files: BTreeMap<String, String>,
    /// The other files beside them.
    strays: Vec<PathBuf>,
}

impl Sources {
    pub fn read(project: &Project) -> Result<Self> {
        let (mut files, mut strays) = (BTreeMap::new(), Vec::new());
        for (name, path) in project.files(SOURCES)? {
            if name.ends_with(".java") {
                let text = with_plain_spaces(&project.read_text(&path)?);
                files.insert(format!("{SOURCES}/{name}"), text);
            } else {
                strays.push(path);
            }
        }
        let folder = project.folder.clone();
        ensure!(
            !files.is_empty(),
            "{}: no .java file is here",
            folder.join(SOURCES).display()
        );
        Ok(Self {
            folder,
            files,
            strays,
        })
    }

    /// NetBeans keeps resources among the sources, and a game from there would miss them only as it
    /// ran. They are not taken unasked, since notes and backups lie there too.
    pub fn warning(&self) -> Option<String> {
        let first = self.strays.first()?.display();
        let subject = match self.strays.len() - 1 {
            0 => format!("{first} is"),
            others => format!("{first} and {others} more in {SOURCES}/ are"),
        };
        Some(format!(
            "{subject} not in the jar; resources belong in {RESOURCES}/"
        ))
    }

    /// The error of a build, with the complaints as javac lays them out, for editors to follow.
    pub fn failure(&self, complaints: &str) -> Error {
        let folder = self.folder.display();
        anyhow!("{folder} does not build\n{}", complaints.trim_end())
    }

    pub fn report(&self, problems: Vec<Problem>) -> Error {
        let located = problems.iter().map(|it| (self.locate(it), &it.message));
        let lines = BTreeSet::from_iter(located).into_iter();
        let lines = lines.map(|((name, line), message)| {
            let path = self.folder.join(name);
            format!("{}:{line}: error: {message}\n", path.display())
        });
        self.failure(&lines.collect::<String>())
    }

    fn locate<'a>(&'a self, problem: &'a Problem) -> (&'a str, usize) {
        // javac does not mind a file outside the folder of its package.
        let package = problem.class.rsplit_once('/').map(|(package, _)| package);
        let usual = [Some(SOURCES), package, Some(&problem.source)];
        let usual = usual.into_iter().flatten().collect::<Vec<_>>().join("/");
        let is_namesake = |name: &str| name.rsplit('/').next() == Some(&problem.source);
        let file = (self.files.get_key_value(&usual))
            .or_else(|| self.files.iter().find(|(name, _)| is_namesake(name)));
        let (name, text) = file.map_or((&problem.source, ""), |(name, text)| (name, text));
        let line = match &problem.place {
            Place::Line(line) => usize::from(*line),
            Place::Declaration(name) => declaration_line(text, name),
        };
        (name, line)
    }
}

/// Code that was pasted from a web page, or typed through an input method, is indented with spaces
/// that javac refuses, such as U+00A0 and U+3000. Literals keep theirs.
fn with_plain_spaces(text: &str) -> String {
    const SPANS: [(&str, &str); 4] = [("\"", "\""), ("'", "'"), ("//", "\n"), ("/*", "*/")];
    let (mut plain, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(first) = rest.chars().next() {
        let mut length = first.len_utf8();
        if let Some((start, end)) = SPANS.iter().find(|(start, _)| rest.starts_with(start)) {
            let (bytes, has_escapes) = (rest.as_bytes(), start == end);
            length = start.len();
            while length < bytes.len() && !bytes[length..].starts_with(end.as_bytes()) {
                length += 1 + usize::from(has_escapes && bytes[length] == b'\\');
            }
            length = (length + end.len()).min(bytes.len());
        }
        match first.is_whitespace() && !first.is_ascii() {
            true => plain.push(' '),
            false => plain.push_str(&rest[..length]),
        }
        rest = &rest[length..];
    }
    plain
}

/// The first line on which a name follows `class` or the like, or else that has it at all.
fn declaration_line(text: &str, name: &str) -> usize {
    let words = |line| {
        let code = str::trim_start(line).split("//").next().unwrap_or_default();
        let is_comment = code.starts_with(['*', '/']);
        let words = code.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '$');
        Vec::from_iter(words.filter(|word| !is_comment && !word.is_empty()))
    };
    let lines: Vec<_> = text.lines().map(words).collect();
    let declares =
        |pair: &[&str]| ["class", "enum", "interface"].contains(&pair[0]) && pair[1] == name;
    (lines
        .iter()
        .position(|words| words.windows(2).any(declares)))
    .or_else(|| lines.iter().position(|words| words.contains(&name)))
    .map_or(1, |index| index + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn odd_spaces_are_made_plain_outside_literals() {
        // `_` is a space that changes, and `~` one that stays.
        let cases = r#"_a_"~\"~\\"_'~'_'"'_/*'*/_// it's \
            _"\华~"#;
        for space in ["\u{a0}", "\u{3000}"] {
            let expected = cases.replace('_', " ").replace('~', space);
            assert_eq!(
                with_plain_spaces(&cases.replace(['_', '~'], space)),
                expected
            );
        }
    }
}
