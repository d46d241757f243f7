//! Runs the `javac` on PATH against the project's API, and nothing of the JDK's own.

use std::fs;
use std::io::ErrorKind;

use anyhow::{Context, Result, bail, ensure};
use walkdir::WalkDir;

use super::{Scratch, Sources};
use crate::api::Api;
use crate::classes::Class;
use crate::lower;
use crate::project::{API_JAR, PROJECT_FILE, SOURCES};

const CLASSES: &str = "classes";

const HOW_TO_GET_ONE: &str = "install a JDK, version 8 or later: `sudo apt install \
    default-jdk-headless` on Debian or Ubuntu, `brew install --cask temurin` on macOS, or from \
    https://adoptium.net";

/// Gives the classes, and the compiler's warnings.
pub fn compile(sources: &Sources, api: &Api, scratch: &Scratch) -> Result<(Vec<Class>, String)> {
    let mut names = Vec::new();
    let support = lower::support_sources(api.configuration).into_iter();
    let support = support.map(|(name, text)| (format!("support/{name}"), text));
    let own = sources.files.iter().map(|(name, it)| (name.clone(), &**it));
    for (name, text) in own.chain(support) {
        scratch.write(&name, text)?;
        // A list in a file, because Windows limits the length of a command.
        let escaped = name.replace('\\', r"\\").replace('"', "\\\"");
        names.push(format!("\"{}\"\n", escaped.replace('\n', r"\n")));
    }
    scratch.write("sources", names.concat())?;
    fs::create_dir(scratch.path(CLASSES))?;

    let output = scratch
        .command("javac")
        // The compiler runs too briefly to gain from optimizing itself.
        .args(["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC"])
        .args(["-J-Dfile.encoding=UTF-8", "-J-Dstderr.encoding=UTF-8"])
        .args(["-source", "8", "-target", "8", "-encoding", "UTF-8"])
        .args(["-g:source,lines", "-proc:none", "-Xlint:-options"])
        // Or it would grumble at each raw `Vector`, which is how all older MIDlets are written.
        .arg("-XDsuppressNotes")
        .args(["-bootclasspath", API_JAR, "-extdirs", CLASSES])
        .args(["-classpath", CLASSES, "-d", CLASSES, "@sources"])
        .output();
    let output = match output {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            bail!("there is no javac on PATH; {HOW_TO_GET_ONE}")
        }
        output => output.context("cannot run javac")?,
    };
    let mut complaints = with_real_paths(&String::from_utf8_lossy(&output.stderr), sources);
    if !output.status.success() {
        ensure!(
            complaints.contains(".java:"),
            "javac failed; if it is old or only a placeholder, {HOW_TO_GET_ONE}\n{}",
            complaints.trim_end()
        );
        for name in api.wanted_by(&complaints) {
            complaints += &format!(
                "note: if your phones have that API, add apis = [\"{name}\"] to {PROJECT_FILE}\n"
            );
        }
        if complaints.contains("-source 8") {
            complaints += "note: the build takes Java 8, whatever the JDK\n";
        }
        return Err(sources.failure(&complaints));
    }

    let mut classes = Vec::new();
    for entry in WalkDir::new(scratch.path(CLASSES)).sort_by_file_name() {
        let path = entry?.into_path();
        if path.is_file() {
            let unreadable = || format!("cannot read javac's {}", path.display());
            classes.push(Class::read(&fs::read(&path)?).with_context(unreadable)?);
        }
    }
    Ok((classes, complaints))
}

/// javac names the copies that it was given.
fn with_real_paths(complaints: &str, sources: &Sources) -> String {
    let folder = sources.folder.join("");
    let line = |line: &str| match line.starts_with(SOURCES) && line.contains(".java:") {
        true => format!("{}{line}\n", folder.display()),
        false => format!("{line}\n"),
    };
    complaints.lines().map(line).collect()
}
