//! The Debian package. It needs no scripts: dpkg's triggers refresh the menus and the file types.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use walkdir::WalkDir;

use super::{CORE_FOLDER, VERSION, open_to_all, output};

/// What the window and the sound load only when they start, which no tool can see in the program.
const LOADED_LATE: &str = "libgl1, libx11-6, libx11-xcb1, libxcursor1, libxi6, libxkbcommon-x11-0";
const RECOMMENDED: &str = "libpulse0 | libasound2, xdg-desktop-portal | zenity";

/// Packs `tree`, which it takes away, and gives the package's path.
pub fn build(tree: &Path, scratch: &Path, out: &Path) -> Result<PathBuf> {
    let package = scratch.join("debian/candybar");
    fs::create_dir_all(package.join("DEBIAN"))?;
    fs::rename(tree, package.join("usr"))?;

    let architecture = output(Command::new("dpkg").arg("--print-architecture"))?;
    let architecture = architecture.trim();
    let linked = linked_libraries(scratch, &package.join("usr/bin/candybar"))?;
    move_core(&package.join("usr"))?;
    let sizes = WalkDir::new(&package).into_iter();
    let kibibytes = sizes.map(|item| Ok(item?.metadata()?.len().div_ceil(1024)));
    let kibibytes: u64 = kibibytes.sum::<Result<_>>()?;
    let control = format!(
        "Package: candybar
Version: {VERSION}
Architecture: {architecture}
Maintainer: The Candybar developers
Installed-Size: {kibibytes}
Depends: {linked}, {LOADED_LATE}
Recommends: {RECOMMENDED}
Suggests: default-jdk-headless, retroarch
Section: games
Priority: optional
Description: plays Java ME phone games with no Java installed
 Candybar runs .jar games on its own sandboxed JVM, with save states, rewind
 and a library. It has four games of its own, and builds and serves new ones.
 It comes with a core for RetroArch.
"
    );
    fs::write(package.join("DEBIAN/control"), control)?;
    open_to_all(&package)?;

    let deb = out.join(format!("candybar_{VERSION}_{architecture}.deb"));
    let mut command = Command::new("dpkg-deb");
    output(
        command
            .args(["--root-owner-group", "--build"])
            .arg(&package)
            .arg(&deb),
    )?;
    Ok(deb)
}

/// Debian's RetroArch looks for cores in the folder of the architecture.
fn move_core(usr: &Path) -> Result<()> {
    let triplet = output(Command::new("dpkg-architecture").arg("-qDEB_HOST_MULTIARCH"))?;
    let folder = usr.join("lib").join(triplet.trim());
    fs::create_dir(&folder)?;
    Ok(fs::rename(usr.join(CORE_FOLDER), folder.join("libretro"))?)
}

/// The packages that the program is linked against, with their least versions.
fn linked_libraries(scratch: &Path, program: &Path) -> Result<String> {
    // The tool will not start without this file.
    fs::write(scratch.join("debian/control"), "")?;
    let printed = output(
        Command::new("dpkg-shlibdeps")
            .current_dir(scratch)
            .arg("-O")
            .arg(program),
    );
    let printed = printed.context("a .deb needs the package dpkg-dev")?;
    Ok(printed.trim().trim_start_matches("shlibs:Depends=").into())
}
