//! The natives that the Java declares and those that the Rust binds must be the same.

use std::collections::BTreeSet;

use noak::AccessFlags;
use noak::reader::Class;

use super::*;

/// Class, signature, and whether it is static.
fn declared() -> Vec<(String, String, bool)> {
    let mut found = Vec::new();
    for entry in ARCHIVE.file_names() {
        let name = entry.strip_suffix(".class").unwrap();
        let class = Class::new(class_file(name).unwrap()).unwrap();
        let text = |index| class.pool().retrieve(index).unwrap().to_str().unwrap();
        for method in class.methods().into_iter().map(Result::unwrap) {
            let flags = method.access_flags();
            if flags.contains(AccessFlags::NATIVE) {
                let signature = [text(method.name()), text(method.descriptor())].concat();
                found.push((name.to_owned(), signature, flags.contains(AccessFlags::STATIC)));
            }
        }
    }
    found
}

#[test]
fn every_declared_native_is_bound_with_matching_types() {
    let mut faults = Vec::new();
    for (class, signature, is_static) in declared() {
        match find_native(&class, &signature) {
            None => faults.push(format!("{class}.{signature} is not bound")),
            Some(native) if !native.fits(is_static) => {
                faults.push(format!("{class}.{signature} has other types in Rust"));
            }
            Some(_) => {}
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_bound_native_is_declared_and_bound_once() {
    let mut unclaimed: BTreeSet<_> = declared()
        .into_iter()
        .map(|(class, signature, _)| format!("{class}.{signature}"))
        .collect();
    let extra: Vec<_> = natives()
        .map(|native| format!("{}.{}", native.class, native.signature))
        .filter(|name| !unclaimed.remove(name))
        .collect();
    assert!(extra.is_empty(), "{extra:#?}");
}
