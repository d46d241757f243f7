//! The release archive and the Debian package. Both hold one tree, laid out as `/usr` is.

mod deb;
pub mod licences;

use std::env::consts::{ARCH, DLL_SUFFIX, EXE_SUFFIX, OS};
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

use crate::root;

const VERSION: &str = env!("CARGO_PKG_VERSION");

const DESKTOP_FILES: [(&str, &str); 3] = [
    (
        "share/applications/candybar.desktop",
        include_str!("candybar.desktop"),
    ),
    (
        "share/icons/hicolor/scalable/apps/candybar.svg",
        include_str!("candybar.svg"),
    ),
    (
        "share/mime/packages/candybar.xml",
        include_str!("candybar.xml"),
    ),
];

const COMPLETIONS: [(&str, &str); 3] = [
    ("bash", "share/bash-completion/completions/candybar"),
    ("fish", "share/fish/vendor_completions.d/candybar.fish"),
    ("zsh", "share/zsh/vendor-completions/_candybar"),
];

const CORE_FOLDER: &str = "lib/libretro";
const CORE_INFO: &str = "crates/libretro/candybar_libretro.info";

/// What to pack, and where.
#[derive(clap::Args)]
pub struct Options {
    /// Pack this program, and build none
    #[arg(long, value_name = "FILE")]
    program: Option<PathBuf>,
    /// Pack this libretro core, and build none
    #[arg(long, value_name = "FILE")]
    core: Option<PathBuf>,
    /// Where to write, if not in target/dist
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub fn build(options: Options) -> Result<()> {
    let program = (options.program).map_or_else(|| compile("candybar", EXE_SUFFIX), Ok)?;
    let core = (options.core).map_or_else(|| compile("candybar-libretro", DLL_SUFFIX), Ok)?;
    let out = options.out.unwrap_or_else(|| root().join("target/dist"));
    fs::create_dir_all(&out).with_context(|| format!("cannot make {}", out.display()))?;

    let scratch = tempfile::tempdir()?;
    let name = format!("candybar-{VERSION}-{ARCH}-{OS}");
    let tree = scratch.path().join(&name);
    lay_out(&tree, &program, &core)?;

    let archive = out.join(format!("{name}.tar.gz"));
    let mut tar = Command::new("tar");
    if OS == "linux" {
        tar.args(["--sort=name", "--owner=0", "--group=0", "--numeric-owner"]);
    }
    output(
        tar.arg("-czf")
            .arg(&archive)
            .arg("-C")
            .arg(scratch.path())
            .arg(&name),
    )?;
    println!("{}", archive.display());

    if Command::new("dpkg-deb").arg("--version").output().is_ok() {
        println!("{}", deb::build(&tree, scratch.path(), &out)?.display());
    } else {
        eprintln!("There is no dpkg-deb here, so no .deb was made.");
    }
    Ok(())
}

/// Builds one package alone, so that the core gets no window, and gives its file with this suffix.
pub fn compile(package: &str, suffix: &str) -> Result<PathBuf> {
    let arguments = "build --release --locked --message-format json-render-diagnostics --package";
    let messages = output(cargo().args(arguments.split(' ')).arg(package))?;
    let file = |line| {
        let message: serde_json::Value = serde_json::from_str(line).ok()?;
        let mut names = message["filenames"].as_array()?.iter();
        names.find_map(|name| Some(name.as_str().filter(|it| it.ends_with(suffix))?.into()))
    };
    let last = messages.lines().rev().find_map(file);
    last.with_context(|| format!("cargo built nothing for {package}"))
}

fn lay_out(tree: &Path, program: &Path, core: &Path) -> Result<()> {
    let put = |name: &str, bytes: &[u8]| {
        let path = tree.join(name);
        fs::create_dir_all(path.parent().unwrap_or(tree))?;
        fs::write(path, bytes)
    };
    let binary = format!("bin/candybar{EXE_SUFFIX}");
    let library = format!("{CORE_FOLDER}/candybar_libretro{DLL_SUFFIX}");
    for (name, source) in [(&binary, program), (&library, core)] {
        let bytes = fs::read(source).with_context(|| source.display().to_string())?;
        put(name, &bytes)?;
        if OS == "linux" {
            output(Command::new("strip").arg(tree.join(name)))?;
        }
    }
    put(
        "share/libretro/info/candybar_libretro.info",
        &fs::read(root().join(CORE_INFO))?,
    )?;
    for (name, text) in DESKTOP_FILES {
        put(name, text.as_bytes())?;
    }
    for (shell, name) in COMPLETIONS {
        let mut program = Command::new(std::path::absolute(program)?);
        put(
            name,
            output(program.args(["completions", shell]))?.as_bytes(),
        )?;
    }
    put(
        "share/doc/candybar/copyright",
        licences::gather(&["--package=candybar"])?.as_bytes(),
    )?;
    for source in ["README.md", "CHANGELOG.md", "docs"] {
        for item in WalkDir::new(root().join(source)) {
            let path = item?.into_path();
            if path.is_file() {
                let name = path.strip_prefix(root())?.display();
                put(&format!("share/doc/candybar/{name}"), &fs::read(&path)?)?;
            }
        }
    }
    open_to_all(tree)
}

/// Gives every file its usual permissions, whatever the umask.
fn open_to_all(tree: &Path) -> Result<()> {
    #[cfg(unix)]
    for item in WalkDir::new(tree) {
        use std::os::unix::fs::PermissionsExt;
        let path = item?.into_path();
        let is_program = path.parent().and_then(Path::file_name) == Some(OsStr::new("bin"));
        let mode = if path.is_dir() || is_program {
            0o755
        } else {
            0o644
        };
        fs::set_permissions(path, fs::Permissions::from_mode(mode))?;
    }
    Ok(())
}

fn cargo() -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(root());
    cargo
}

/// Runs a program that must succeed, and gives what it printed.
fn output(command: &mut Command) -> Result<String> {
    let program = command.get_program().to_string_lossy().into_owned();
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot run {program}"))?;
    ensure!(output.status.success(), "{program} failed");
    Ok(String::from_utf8(output.stdout)?)
}
