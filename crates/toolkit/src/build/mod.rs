//! `candybar build`: from a project's folder to a jar and a JAD for a phone.

mod attributes;
mod javac;
mod proguard;
mod resources;
mod sources;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::api::Api;
use crate::archive::{self, Files};
use crate::classes::{CONSTRUCTOR, Class, World, flag};
use crate::lower;
use crate::project::{API_JAR, Project};
use attributes::Attributes;
use sources::Sources;

/// What a build made.
pub struct Built {
    /// `DIR/dist/NAME.jar`.
    pub jar: PathBuf,
    /// The descriptor beside it.
    pub jad: PathBuf,
    /// The size of the jar in bytes.
    pub size: usize,
    /// What its author should know all the same.
    pub warnings: Vec<String>,
}

/// Builds the project in a folder; with `shrink`, through ProGuard. If it fails, `dist` is as it
/// was.
pub fn build(folder: &Path, shrink: bool) -> Result<Built> {
    let project = Project::open(folder)?;
    let attributes = Attributes::of(&project).with_context(|| project.blame())?;
    let api = project.api()?;
    let sources = Sources::read(&project)?;
    let mut files = resources::gather(&project)?;

    let scratch = Scratch::new(&project, &api)?;
    let (classes, remarks) = javac::compile(&sources, &api, &scratch)?;
    let classes = lower::lower(classes, &api).map_err(|problems| sources.report(problems))?;
    check_midlets(&project, &api, &classes, &files).with_context(|| project.blame())?;
    let mut classes = lower::write(&classes).map_err(|problems| sources.report(problems))?;
    if shrink {
        classes = proguard::shrink(&classes, &project, &api, &scratch)?;
    }

    files.extend(classes);
    files.insert(archive::MANIFEST.into(), attributes.manifest().into());
    let bytes = archive::zip(&files)?;
    let [jar_name, jad_name] = ["jar", "jad"].map(|end| format!("{}.{end}", project.file_stem()));
    let [jar, jad] = [&jar_name, &jad_name].map(|name| folder.join("dist").join(name));
    replace(&jar, &bytes)?;
    replace(&jad, attributes.jad(&jar_name, bytes.len()).as_bytes())?;
    let remarks = (!remarks.is_empty()).then(|| format!("javac warns\n{}", remarks.trim_end()));
    Ok(Built {
        jar,
        jad,
        size: bytes.len(),
        warnings: remarks.into_iter().chain(sources.warning()).collect(),
    })
}

/// A phone would install a jar with these faults, and then fail to start it.
fn check_midlets(project: &Project, api: &Api, classes: &[Class], files: &Files) -> Result<()> {
    let world = World::new(api.classes.iter().chain(classes));
    for name in project.midlets.iter().map(|midlet| &midlet.class) {
        let class = world.get(&name.replace('.', "/"));
        let class = class.with_context(|| format!("there is no class {name} in the sources"))?;
        ensure!(
            (world.lineage(&class.name)).any(|it| it.name == "javax/microedition/midlet/MIDlet"),
            "{name} does not extend MIDlet"
        );
        let constructor = class.member(CONSTRUCTOR, "()V");
        ensure!(
            class.is(flag::PUBLIC)
                && !class.is(flag::ABSTRACT)
                && constructor.is_some_and(|it| it.is(flag::PUBLIC)),
            "{name} must be public and not abstract, with a public constructor of no arguments"
        );
    }
    let icons = project.midlets.iter().map(|midlet| &midlet.icon);
    for icon in icons.chain([&project.icon]).flatten() {
        let is_there = files.contains_key(icon.trim_start_matches('/'));
        ensure!(is_there, "the icon {icon} is not in res/");
    }
    Ok(())
}

/// Writes a file whole, so that a server or a player never reads half of it.
fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    if fs::read(path).is_ok_and(|old| old == bytes) {
        return Ok(());
    }
    let draft = path.with_file_name(format!(".{}.part", std::process::id()));
    let written = write(&draft, bytes).and_then(|()| fs::rename(&draft, path));
    written
        .inspect_err(|_| drop(fs::remove_file(&draft)))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// Writes a file, making its folders.
pub(crate) fn write(path: &Path, bytes: impl AsRef<[u8]>) -> std::io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    fs::write(path, bytes)
}

/// The folder in which Java's tools run. They see only names of our choosing there, so nothing in
/// the project's path can be taken for an option or a list.
struct Scratch(tempfile::TempDir);

impl Scratch {
    /// It starts with the [`API_JAR`].
    fn new(project: &Project, api: &Api) -> Result<Self> {
        let scratch = Self(tempfile::tempdir().context("cannot make a temporary folder")?);
        let (jar, editors_copy) = (api.jar()?, project.folder.join(API_JAR));
        scratch.write(API_JAR, &jar)?;
        replace(&editors_copy, &jar)?;
        Ok(scratch)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> Result<()> {
        let path = self.path(name);
        write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        // In any other locale, Java cannot name a file outside ASCII.
        command.current_dir(&self.0).env("LC_ALL", "C.UTF-8");
        command
    }
}
