//! The JAD that a phone is given: the author's, put right wherever it and the jar disagree.

use candybar_midlet::Attributes;

use super::folder::Offer;
use super::one_line;

/// A phone refuses a suite whose JAD differs from its manifest in these.
const FROM_MANIFEST: [&str; 5] = [
    "MIDlet-Name",
    "MIDlet-Vendor",
    "MIDlet-Version",
    "MicroEdition-Configuration",
    "MicroEdition-Profile",
];

const NOTIFY: &str = "MIDlet-Install-Notify";

/// The text of a suite's JAD. Reports go to `notify_url`, unless the author has said where.
pub(super) fn write(offer: &Offer, jar_url: &str, notify_url: &str) -> String {
    let Offer { suite, stated, .. } = offer;
    let manifest = suite.attributes();
    let mut jad = Attributes::default();
    jad.set("MIDlet-Name", suite.name());
    jad.set("MIDlet-Vendor", "Unknown");
    jad.set("MIDlet-Version", "1.0");
    jad.set(NOTIFY, notify_url);

    let is_standard = |name: &str| name.starts_with("MIDlet-") || name.starts_with("MicroEdition-");
    let is_gone = |name: &str, value: &str| {
        let number = name.strip_prefix("MIDlet-").map(str::parse::<u32>);
        let class = value.rsplit(',').next().unwrap_or_default().trim();
        matches!(number, Some(Ok(_))) && suite.class(&class.replace('.', "/")).is_none()
    };
    let standard = manifest.iter().filter(|(name, _)| is_standard(name));
    let authors = stated.iter().filter(|(name, value)| !is_gone(name, value));
    let binding = FROM_MANIFEST.map(|name| Some((name, manifest.get(name)?)));
    for (name, value) in standard.chain(authors).chain(binding.into_iter().flatten()) {
        // Some phones take an empty value for a damaged file.
        if !name.is_empty() && !value.is_empty() {
            jad.set(name, value);
        }
    }
    jad.set("MIDlet-Jar-URL", jar_url);
    jad.set("MIDlet-Jar-Size", &suite.jar_bytes().len().to_string());

    let line = |(name, value)| one_line(&format!("{name}: {value}")) + "\r\n";
    jad.iter().map(line).collect()
}
