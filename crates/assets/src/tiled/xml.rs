//! An element of one of Tiled's files, whose errors say where it is.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use roxmltree::{Document, Node, ParsingOptions};

use super::Files;
use crate::format::MAX_COORDINATE;
use crate::{Error, Properties};

#[derive(Clone, Copy)]
pub(super) struct Element<'a> {
    node: Node<'a, 'a>,
    path: &'a Path,
    pub files: Files<'a>,
}

/// Reads a file whose root must be of this tag.
pub(super) fn with_root<T>(
    path: &Path,
    files: Files,
    tag: &str,
    read: impl FnOnce(Element) -> Result<T, Error>,
) -> Result<T, Error> {
    let failure = |cause: &dyn Display| Error::new(format_args!("{}: {cause}", path.display()));
    let not_tiled =
        |cause: &dyn Display| failure(&format_args!("not a Tiled {tag} in XML: {cause}"));
    let bytes = files(path).map_err(|cause| failure(&cause))?;
    let text = str::from_utf8(&bytes).map_err(|cause| not_tiled(&cause))?;
    // Tiled can be asked to write a DTD.
    let options = ParsingOptions {
        allow_dtd: true,
        ..ParsingOptions::default()
    };
    let document =
        Document::parse_with_options(text.trim_start_matches('\u{feff}').trim_start(), options);
    let document = document.map_err(|cause| not_tiled(&cause))?;
    let node = document.root_element();
    let root = Element { node, path, files };
    if root.tag() != tag {
        return Err(not_tiled(&format_args!("it holds a <{}>", root.tag())));
    }
    read(root)
}

impl<'a> Element<'a> {
    pub fn tag(self) -> &'a str {
        self.node.tag_name().name()
    }

    pub fn all_children(self) -> impl Iterator<Item = Self> {
        let elements = self.node.children().filter(Node::is_element);
        elements.map(move |node| Self { node, ..self })
    }

    pub fn children(self, tag: &'static str) -> impl Iterator<Item = Self> {
        self.all_children().filter(move |child| child.tag() == tag)
    }

    pub fn child(self, tag: &'static str) -> Option<Self> {
        self.children(tag).next()
    }

    pub fn content(self) -> &'a str {
        self.node.text().unwrap_or_default()
    }

    pub fn has(self, name: &str) -> bool {
        self.node.has_attribute(name)
    }

    /// An attribute, or nothing.
    pub fn text(self, name: &str) -> &'a str {
        self.node.attribute(name).unwrap_or_default()
    }

    /// Tiled 1.9 alone called it `class`.
    pub fn class(self) -> &'a str {
        self.node.attribute("type").unwrap_or(self.text("class"))
    }

    /// A number that is 0 if it is left out.
    pub fn number<T: FromStr + Default>(self, name: &str) -> Result<T, Error> {
        let Some(text) = self.node.attribute(name) else {
            return Ok(T::default());
        };
        let failure = |_| {
            self.error(format_args!(
                "{name} is \"{text}\", which is no fitting number"
            ))
        };
        text.trim().parse().map_err(failure)
    }

    pub fn within<T>(self, name: &str, limits: RangeInclusive<T>) -> Result<T, Error>
    where
        T: FromStr + Default + PartialOrd + Display,
    {
        let (value, low, high) = (self.number(name)?, limits.start(), limits.end());
        if !limits.contains(&value) {
            return Err(self.error(format_args!("{name} is {value}, not from {low} to {high}")));
        }
        Ok(value)
    }

    /// A position or size, to the nearest pixel.
    pub fn pixels(self, name: &str) -> Result<i32, Error> {
        let limit = f64::from(MAX_COORDINATE / 64);
        Ok(self.within(name, -limit..=limit)?.round() as i32)
    }

    /// The file that an attribute names.
    pub fn file(self, name: &str) -> PathBuf {
        let folder = self.path.parent().unwrap_or(self.path);
        folder.join(self.text(name))
    }

    /// A member of a property of a custom class is named `property.member`.
    pub fn properties(self) -> Properties {
        let mut properties = Properties::default();
        let mut pending = vec![(String::new(), self)];
        while let Some((prefix, owner)) = pending.pop() {
            for property in owner
                .children("properties")
                .flat_map(|it| it.children("property"))
            {
                let name = format!("{prefix}{}", property.text("name"));
                if property.text("type") == "class" {
                    pending.push((name + ".", property));
                } else {
                    let value = property
                        .node
                        .attribute("value")
                        .unwrap_or(property.content());
                    properties.0.insert(name, value.to_owned());
                }
            }
        }
        properties
    }

    pub fn error(self, message: impl Display) -> Error {
        let line = self
            .node
            .document()
            .text_pos_at(self.node.range().start)
            .row;
        let name = self.node.attribute("name").filter(|name| !name.is_empty());
        let subject = name.map(|name| format!("{} \"{name}\": ", self.tag()));
        let (path, subject) = (self.path.display(), subject.unwrap_or_default());
        Error::new(format_args!("{path}, line {line}: {subject}{message}"))
    }

    pub fn refusal(self, what: impl Display) -> Error {
        self.error(format_args!("Candybar cannot use {what}"))
    }

    /// Refuses any value of an attribute but the usual one.
    pub fn refuse_unless(self, name: &str, usual: &str, what: &str) -> Result<(), Error> {
        let value = self.node.attribute(name).unwrap_or(usual);
        let numbers = value.parse::<f64>().ok().zip(usual.parse().ok());
        let is_usual = value == usual || numbers.is_some_and(|(value, usual)| value == usual);
        is_usual.then_some(()).ok_or_else(|| self.refusal(what))
    }
}
