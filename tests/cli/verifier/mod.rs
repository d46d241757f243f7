//! What a CLDC phone checks before it runs a class, after the specification of CLDC's byte code
//! typechecker. It shares nothing with the code that writes our `StackMap`s, not even the parser.
//!
//! Where Sun's KVM is stricter than later JVMs, so is this: no field of `this` may be set before
//! `super()`, and no uninitialized object may go round a loop.

mod classes;
mod frame;
mod instructions;
mod members;
mod method;

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use anyhow::{Context, Result, ensure};
use noak::AccessFlags;
use noak::reader::Class;
use noak::reader::cpool::Item;

pub use classes::Classes;
use classes::{Member, class_name, member};
pub use method::stack_maps;

/// Class files, by their classes' names.
pub type Files = BTreeMap<String, Vec<u8>>;

pub fn class_files(jar: &[u8]) -> Files {
    let mut jar = zip::ZipArchive::new(Cursor::new(jar)).unwrap();
    let count = jar.len();
    let read = |index| {
        let mut entry = jar.by_index(index).ok()?;
        let name = String::from_utf8_lossy(entry.name_raw().strip_suffix(b".class")?).into_owned();
        let mut bytes = Vec::new();
        entry.read_to_end(&mut bytes).ok()?;
        Some((name, bytes))
    };
    (0..count).filter_map(read).collect()
}

/// Checks the types in every method of a class.
pub fn check_types(file: &[u8], classes: &Classes) -> Result<()> {
    let class = Class::new(file)?;
    let name = class_name(class.pool(), class.this_class())?;
    let parent = classes.get(&name)?.parent.as_deref();
    let parent = parent.with_context(|| format!("{name} has no superclass"))?;
    let is_final = classes.get(parent)?.flags.contains(AccessFlags::FINAL);
    ensure!(!is_final, "{name} extends a final class");
    for method in class.methods() {
        method::check(&class, &method?, classes)?;
    }
    Ok(())
}

/// Checks that a class is of the version that phones load, and names only what they have.
pub fn check_linkage(file: &[u8], classes: &Classes) -> Result<()> {
    let class = Class::new(file)?;
    let (pool, version) = (class.pool(), class.version());
    let name = class_name(pool, class.this_class())?;
    let version = (version.major, version.minor);
    ensure!(version == (45, 3), "{name} has version {version:?}");
    let check = |item: &Item| -> Result<()> {
        match item {
            Item::Class(it) => {
                let name = classes::text(pool, it.name)?;
                match name.starts_with('[') {
                    true => classes.check_descriptor(&name),
                    false => classes.get(&name).map(drop),
                }
            }
            Item::FieldRef(_) | Item::MethodRef(_) | Item::InterfaceMethodRef(_) => {
                let used: Member = member(pool, item)?;
                classes.check_descriptor(&used.descriptor)?;
                classes.check_access(&name, &used)
            }
            Item::MethodHandle(_) | Item::MethodType(_) | Item::InvokeDynamic(_) => {
                anyhow::bail!("phones know no constant like {item:?}")
            }
            _ => Ok(()),
        }
    };
    let mut declared = classes.get(&name)?.members.keys();
    (pool.iter().try_for_each(check))
        .and_then(|()| declared.try_for_each(|(_, it)| classes.check_descriptor(it)))
        .context(name.clone())
}
