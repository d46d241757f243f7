//! The manifest and the JAD.

use anyhow::{Result, ensure};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::project::Project;

/// A line of a manifest has 72 bytes at most, and old readers count its end among them.
const LINE_BYTES: usize = 70;

const JAR_URL: &str = "MIDlet-Jar-URL";
const JAR_SIZE: &str = "MIDlet-Jar-Size";
const MANIFEST_VERSION: &str = "Manifest-Version";

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_');

/// What both files say. A phone refuses a suite whose two differ.
pub struct Attributes(Vec<(String, String)>);

impl Attributes {
    pub fn of(project: &Project) -> Result<Self> {
        let parts: Vec<_> = project.version.split('.').collect();
        let is_number =
            |it: &&str| matches!(it.as_bytes(), [b'0'..=b'9'] | [b'0'..=b'9', b'0'..=b'9']);
        ensure!(
            (2..=3).contains(&parts.len()) && parts.iter().all(is_number),
            "the version must be like 1.0 or 1.0.0, with no part over 99"
        );
        ensure!(!project.midlets.is_empty(), "it has no [[midlet]]");

        let rooted = |icon: &String| format!("/{}", icon.trim_start_matches('/'));
        let mut all = Self(Vec::new());
        all.add("MIDlet-Name", &project.name)?;
        all.add("MIDlet-Vendor", &project.vendor)?;
        all.add("MIDlet-Version", &project.version)?;
        if let Some(description) = &project.description {
            all.add("MIDlet-Description", description)?;
        }
        if let Some(icon) = &project.icon {
            all.add("MIDlet-Icon", &rooted(icon))?;
        }
        for (midlet, number) in project.midlets.iter().zip(1..) {
            let (name, class) = (midlet.name.trim(), midlet.class.replace('/', "."));
            let icon = midlet.icon.as_ref().or(project.icon.as_ref());
            let icon = icon.map(rooted).unwrap_or_default();
            ensure!(!name.is_empty(), "MIDlet {number} has an empty name");
            ensure!(
                !name.contains(',') && !icon.contains(','),
                "phones allow no comma in the name or the icon of a MIDlet, such as {name:?}"
            );
            let value = format!("{name}, {icon}, {class}");
            all.add(&format!("MIDlet-{number}"), &value)?;
        }
        all.add("MicroEdition-Configuration", project.configuration.name())?;
        all.add("MicroEdition-Profile", project.profile.name())?;
        for (name, value) in &project.attributes {
            all.add(name, value)?;
        }
        Ok(all)
    }

    fn add(&mut self, name: &str, value: &str) -> Result<()> {
        let is_legal = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
        ensure!(
            (1..=LINE_BYTES - ": ".len()).contains(&name.len()) && name.chars().all(is_legal),
            "{name:?} cannot name an attribute, which takes up to 68 letters, digits, - and _"
        );
        let taken = self.0.iter().map(|(name, _)| name.as_str());
        let reserved = [JAR_URL, JAR_SIZE, MANIFEST_VERSION];
        ensure!(
            !(taken.chain(reserved)).any(|it| it.eq_ignore_ascii_case(name)),
            "the attribute {name} is set already"
        );
        let value = value.trim();
        ensure!(
            !value.is_empty() && !value.contains(char::is_control),
            "{name} must be one line of text, not {value:?}"
        );
        self.0.push((name.into(), value.into()));
        Ok(())
    }

    pub fn manifest(&self) -> String {
        let mut text = format!("{MANIFEST_VERSION}: 1.0\r\n");
        for (name, value) in &self.0 {
            let mut line = format!("{name}: {value}");
            while line.len() > LINE_BYTES {
                let rest = line.split_off(line.floor_char_boundary(LINE_BYTES));
                text.extend([&line, "\r\n"]);
                line = format!(" {rest}");
            }
            text.extend([&line, "\r\n"]);
        }
        text + "\r\n"
    }

    /// Unlike a manifest's, its lines cannot be continued.
    pub fn jad(&self, jar_name: &str, jar_size: usize) -> String {
        let url = utf8_percent_encode(jar_name, ESCAPED);
        let lines = self.0.iter().map(|(name, it)| format!("{name}: {it}\r\n"));
        lines.collect::<String>() + &format!("{JAR_URL}: {url}\r\n{JAR_SIZE}: {jar_size}\r\n")
    }
}
