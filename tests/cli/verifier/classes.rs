//! The classes that a phone would have loaded, and what may be assigned to what.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use noak::AccessFlags;
use noak::reader::Class;
use noak::reader::cpool::{self, ConstantPool, Index, Item};

use super::Files;

pub const OBJECT: &str = "java/lang/Object";

pub struct Outline {
    pub flags: AccessFlags,
    pub parent: Option<String>,
    pub interfaces: Vec<String>,
    /// By name and descriptor.
    pub members: BTreeMap<(String, String), AccessFlags>,
}

/// A field or a method, as code names it.
#[derive(Debug)]
pub struct Member {
    pub class: String,
    pub name: String,
    pub descriptor: String,
}

pub struct Classes(BTreeMap<String, Outline>);

impl Classes {
    /// The phone's own classes, and a jar's, which cannot replace them.
    pub fn new(api: &Files, jar: &Files) -> Self {
        let read = |(name, file): (&String, &Vec<u8>)| Some((name.clone(), outline(file).ok()?));
        Self(jar.iter().chain(api).filter_map(read).collect())
    }

    /// Takes away the members of `java.*` whose name and descriptor pass a test.
    pub fn remove_members(&mut self, is_lacking: impl Fn(&str, &str) -> bool) {
        for (_, class) in self.0.iter_mut().filter(|it| it.0.starts_with("java/")) {
            (class.members).retain(|(name, descriptor), _| !is_lacking(name, descriptor));
        }
    }

    pub fn get(&self, name: &str) -> Result<&Outline> {
        let outline = self.0.get(name);
        outline.with_context(|| format!("phones have no class {name}"))
    }

    /// A class and its superclasses, nearest first.
    pub fn lineage<'a>(&'a self, name: &'a str) -> Result<Vec<&'a str>> {
        let mut names = vec![name];
        while let Some(parent) = &self.get(names[names.len() - 1])?.parent {
            ensure!(!names.contains(&&**parent), "{name} extends itself");
            names.push(parent);
        }
        Ok(names)
    }

    /// Whether one class or array may stand for another. An interface is taken on trust, as
    /// `Object` is, but not as the element of an array.
    pub fn is_assignable(&self, from: &str, to: &str) -> Result<bool> {
        if from == to || to == OBJECT {
            return Ok(true);
        }
        let are_classes = !from.starts_with('[') && !to.starts_with('[');
        if are_classes && self.get(to)?.flags.contains(AccessFlags::INTERFACE) {
            return Ok(true);
        }
        self.is_subtype(from, to)
    }

    fn is_subtype(&self, from: &str, to: &str) -> Result<bool> {
        if from == to || to == OBJECT {
            return Ok(true);
        }
        if from.starts_with('[') || to.starts_with('[') {
            let elements = element(from).zip(element(to));
            return elements.map_or(Ok(false), |(from, to)| self.is_subtype(from, to));
        }
        Ok(self.supertypes(from)?.contains(&to))
    }

    /// A class, its superclasses and then all their interfaces.
    fn supertypes<'a>(&'a self, name: &'a str) -> Result<Vec<&'a str>> {
        let (mut names, mut next) = (self.lineage(name)?, 0);
        while let Some(name) = names.get(next) {
            for interface in &self.get(name)?.interfaces {
                if !names.contains(&&**interface) {
                    names.push(interface);
                }
            }
            next += 1;
        }
        Ok(names)
    }

    /// The class that declares a member, and its flags there.
    pub fn resolve<'a>(&'a self, used: &'a Member) -> Result<Option<(&'a str, AccessFlags)>> {
        let is_array = used.class.starts_with('[');
        let mut owners = self.supertypes(if is_array { OBJECT } else { &used.class })?;
        if used.name == "<init>" {
            owners.truncate(1);
        }
        let key = (used.name.clone(), used.descriptor.clone());
        let declared = |owner: &'a str| Some((owner, *self.0[owner].members.get(&key)?));
        Ok(owners.into_iter().find_map(declared))
    }

    /// Fails unless a member exists, and the class `user` may use it.
    pub fn check_access(&self, user: &str, used: &Member) -> Result<()> {
        let resolved = self.resolve(used)?;
        let (owner, flags) = resolved.with_context(|| format!("phones have no {used:?}"))?;
        let is_allowed = if flags.contains(AccessFlags::PRIVATE) {
            owner == user
        } else {
            flags.contains(AccessFlags::PUBLIC)
                || package(owner) == package(user)
                || flags.contains(AccessFlags::PROTECTED) && self.lineage(user)?.contains(&owner)
        };
        ensure!(is_allowed, "{used:?} is not accessible");
        Ok(())
    }

    /// Fails unless every class in a descriptor exists.
    pub fn check_descriptor(&self, descriptor: &str) -> Result<()> {
        let names = descriptor.split(';').filter_map(|it| it.split_once('L'));
        { names }.try_for_each(|(_, name)| self.get(name).map(drop))
    }
}

/// The class or array that an array's elements are, unless they are numbers.
pub fn element(array: &str) -> Option<&str> {
    let element = array.strip_prefix('[')?;
    match element.strip_prefix('L') {
        Some(class) => class.strip_suffix(';'),
        None => element.starts_with('[').then_some(element),
    }
}

pub fn package(class: &str) -> &str {
    class.rsplit_once('/').map_or("", |(package, _)| package)
}

fn outline(file: &[u8]) -> Result<Outline> {
    let class = Class::new(file)?;
    let pool = class.pool();
    let mut members = BTreeMap::new();
    let fields = class.fields().into_iter();
    let fields = fields.map(|it| it.map(|it| (it.name(), it.descriptor(), it.access_flags())));
    let methods = class.methods().into_iter();
    let methods = methods.map(|it| it.map(|it| (it.name(), it.descriptor(), it.access_flags())));
    for declared in fields.chain(methods) {
        let (name, descriptor, flags) = declared?;
        members.insert((text(pool, name)?, text(pool, descriptor)?), flags);
    }
    let interfaces = class.interfaces().into_iter();
    Ok(Outline {
        flags: class.access_flags(),
        parent: (class.super_class().map(|it| class_name(pool, it))).transpose()?,
        interfaces: (interfaces.map(|it| class_name(pool, it?))).collect::<Result<_>>()?,
        members,
    })
}

pub fn text<'a>(pool: &ConstantPool<'a>, index: Index<cpool::Utf8<'a>>) -> Result<String> {
    Ok(pool.get(index)?.content.display().to_string())
}

pub fn class_name<'a>(pool: &ConstantPool<'a>, index: Index<cpool::Class<'a>>) -> Result<String> {
    text(pool, pool.get(index)?.name)
}

pub fn member<'a>(pool: &ConstantPool<'a>, item: &Item<'a>) -> Result<Member> {
    let (class, rest) = match item {
        Item::FieldRef(it) => (it.class, it.name_and_type),
        Item::MethodRef(it) => (it.class, it.name_and_type),
        Item::InterfaceMethodRef(it) => (it.class, it.name_and_type),
        _ => bail!("{item:?} is no member"),
    };
    let rest = pool.get(rest)?;
    Ok(Member {
        class: class_name(pool, class)?,
        name: text(pool, rest.name)?,
        descriptor: text(pool, rest.descriptor)?,
    })
}
