//! Shrinks and obfuscates lowered classes with the ProGuard on PATH, which preverifies them anew.

use std::fs::File;
use std::io::ErrorKind;

use anyhow::{Context, Result, bail, ensure};

use super::Scratch;
use crate::api::Api;
use crate::archive::{self, Files};
use crate::project::{Project, SHRINK_RULES};

/// Debian's name for it, and those in its own archive.
const PROGRAMS: [&str; 3] = ["proguard", "proguard.sh", "proguard.bat"];

/// Its optimizer would bring in calls that phones lack, such as `Integer.valueOf(int)`. Packages
/// keep their names since resources are found by them, and constructors stay for `newInstance`.
const RULES: &str = "
-injars whole.jar
-outjars shrunk.jar
-libraryjars api.jar
-microedition
-dontoptimize
-dontnote
-dontusemixedcaseclassnames
-keeppackagenames
-keepclassmembers class * { <init>(); }
";

pub fn shrink(classes: &Files, project: &Project, api: &Api, scratch: &Scratch) -> Result<Files> {
    let mut rules = RULES.to_owned();
    for midlet in &project.midlets {
        rules += &format!("-keep class {}\n", midlet.class.replace('/', "."));
    }
    let own_rules = project.folder.join(SHRINK_RULES);
    if own_rules.exists() {
        scratch.write(SHRINK_RULES, project.read_text(&own_rules)?)?;
        rules += &format!("-include {SHRINK_RULES}\n");
    }
    scratch.write("rules", rules)?;
    // Given the stubs, it could name one in a frame, as the common type of two others.
    scratch.write("api.jar", api.jar_without_stubs()?)?;
    scratch.write("whole.jar", archive::zip(classes)?)?;

    let is_absent = |error: &std::io::Error| error.kind() == ErrorKind::NotFound;
    let mut runs = (PROGRAMS.iter()).map(|it| scratch.command(it).arg("@rules").output());
    let Some(output) = runs.find(|run| !run.as_ref().is_err_and(is_absent)) else {
        bail!(
            "--shrink needs proguard on PATH: `sudo apt install proguard-cli` on Debian or \
             Ubuntu, `brew install proguard` on macOS, or from https://www.guardsquare.com/proguard"
        );
    };
    let output = output.context("cannot run ProGuard")?;
    ensure!(
        output.status.success(),
        "ProGuard failed\n{}",
        String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).trim_end()
    );
    archive::unzip(File::open(scratch.path("shrunk.jar")).context("ProGuard made no jar")?)
}
