//! The guest's strings as Rust text. They may be megabytes long, so reading one is never free.

use candybar_jvm::{Ref, Result, Vm};

use super::java::lang::charge_characters;

/// Reads a string, and charges for its length.
pub(super) fn read_text(vm: &mut Vm, string: Ref) -> Result<String> {
    let text = vm.text(string)?;
    charge_characters(vm, text.len());
    Ok(text)
}

/// As [`read_text`], with null counting as empty.
pub(super) fn text_or_empty(vm: &mut Vm, string: Ref) -> Result<String> {
    if string.is_null() {
        return Ok(String::new());
    }
    read_text(vm, string)
}
