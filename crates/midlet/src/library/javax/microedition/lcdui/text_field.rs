//! The text of a text field or a text box.

use std::ops::Range;

use candybar_jvm::{Array, Native, Ref, Result, Signal, Vm, natives};
use candybar_phone::screens::{Constraints, InputMode, TextEditor};

use super::screen_peers::{body, change_body, refusal, set_body, update_body};
use crate::library::text::text_or_empty;
use crate::{Host, cost};

pub(super) const NATIVES: &[Native<Host>] = natives!["javax/microedition/lcdui/TextField" {
    "start(Ljava/lang/String;II)V" => start,
    "getString()Ljava/lang/String;" => get_string,
    "setString(Ljava/lang/String;)V" => set_string,
    "getChars([C)I" => get_chars,
    "setChars([CII)V" => set_chars,
    "insert(Ljava/lang/String;I)V" => insert_string,
    "insert([CIII)V" => insert_chars,
    "delete(II)V" => delete,
    "getMaxSize()I" => get_max_size,
    "setMaxSize(I)I" => set_max_size,
    "size()I" => size,
    "getCaretPosition()I" => get_caret_position,
    "getConstraints()I" => get_constraints,
    "setConstraints(I)V" => set_constraints,
    "setInitialInputMode(Ljava/lang/String;)V" => set_initial_input_mode,
}];

fn start(vm: &mut Vm, host: &mut Host, this: Ref, text: Ref, max: i32, bits: i32) -> Result<()> {
    let mut editor = TextEditor::new(0, Constraints::from_bits(bits).map_err(refusal)?);
    let max = max.max(0) as usize;
    editor.set_max_len(max).map_err(refusal)?;
    let mut units = if text.is_null() { &[] } else { vm.chars(text)? };
    // Text that the program left room for, but the phone has none, is cut and not refused.
    if units.len() <= max {
        units = &units[..units.len().min(editor.max_len())];
    }
    editor.splice(0..0, units).map_err(refusal)?;
    vm.charge(cost::CHARACTER * editor.units().len() as u64);
    set_body(vm, host, this, editor)
}

/// Replaces the part of the text that `part` picks, given the text's length.
fn splice(
    vm: &mut Vm,
    host: &mut Host,
    this: Ref,
    new: Vec<u16>,
    part: impl FnOnce(usize) -> Range<usize>,
) -> Result<()> {
    let length = size(vm, host, this)? as usize;
    vm.charge(cost::CHARACTER * (length + new.len()) as u64);
    change_body(vm, host, this, |editor: &mut TextEditor| {
        editor.splice(part(length), &new)
    })
}

/// An empty part at the nearest position that there is.
fn at(position: i32) -> impl FnOnce(usize) -> Range<usize> {
    move |length| {
        let position = (position.max(0) as usize).min(length);
        position..position
    }
}

fn get_string(vm: &mut Vm, host: &mut Host, this: Ref) -> Result<Ref> {
    vm.string_from_chars(body::<TextEditor>(vm, host, this)?.units())
}

fn set_string(vm: &mut Vm, host: &mut Host, this: Ref, text: Ref) -> Result<()> {
    let new = if text.is_null() {
        Vec::new()
    } else {
        vm.chars(text)?.to_vec()
    };
    splice(vm, host, this, new, |length| 0..length)
}

fn get_chars(vm: &mut Vm, host: &mut Host, this: Ref, data: Array<u16>) -> Result<i32> {
    let units = body::<TextEditor>(vm, host, this)?.units();
    vm.charge(cost::CHARACTER * units.len() as u64);
    vm.range_mut(data, 0, units.len() as i32)?
        .copy_from_slice(units);
    Ok(units.len() as i32)
}

fn set_chars(
    vm: &mut Vm,
    host: &mut Host,
    this: Ref,
    data: Array<u16>,
    offset: i32,
    count: i32,
) -> Result<()> {
    let new = if data.is_null() {
        Vec::new()
    } else {
        vm.range(data, offset, count)?.to_vec()
    };
    splice(vm, host, this, new, |length| 0..length)
}

fn insert_string(vm: &mut Vm, host: &mut Host, this: Ref, text: Ref, position: i32) -> Result<()> {
    splice(vm, host, this, vm.chars(text)?.to_vec(), at(position))
}

fn insert_chars(
    vm: &mut Vm,
    host: &mut Host,
    this: Ref,
    data: Array<u16>,
    offset: i32,
    count: i32,
    position: i32,
) -> Result<()> {
    splice(
        vm,
        host,
        this,
        vm.range(data, offset, count)?.to_vec(),
        at(position),
    )
}

fn delete(vm: &mut Vm, host: &mut Host, this: Ref, offset: i32, count: i32) -> Result<()> {
    if offset < 0 || count < 0 || count > size(vm, host, this)? - offset {
        return Err(Signal::throw_bare(
            "java/lang/StringIndexOutOfBoundsException",
        ));
    }
    splice(vm, host, this, Vec::new(), |_| {
        offset as usize..(offset + count) as usize
    })
}

fn get_max_size(vm: &mut Vm, host: &mut Host, this: Ref) -> Result<i32> {
    Ok(body::<TextEditor>(vm, host, this)?.max_len() as i32)
}

fn set_max_size(vm: &mut Vm, host: &mut Host, this: Ref, max: i32) -> Result<i32> {
    change_body(vm, host, this, |editor: &mut TextEditor| {
        editor.set_max_len(max.max(0) as usize)
    })?;
    get_max_size(vm, host, this)
}

fn size(vm: &mut Vm, host: &mut Host, this: Ref) -> Result<i32> {
    Ok(body::<TextEditor>(vm, host, this)?.units().len() as i32)
}

fn get_caret_position(vm: &mut Vm, host: &mut Host, this: Ref) -> Result<i32> {
    let editor = body::<TextEditor>(vm, host, this)?;
    Ok(editor.caret().min(editor.units().len()) as i32)
}

fn get_constraints(vm: &mut Vm, host: &mut Host, this: Ref) -> Result<i32> {
    Ok(body::<TextEditor>(vm, host, this)?.constraints().bits())
}

fn set_constraints(vm: &mut Vm, host: &mut Host, this: Ref, bits: i32) -> Result<()> {
    let constraints = Constraints::from_bits(bits).map_err(refusal)?;
    update_body(vm, host, this, |editor: &mut TextEditor| {
        editor.set_constraints(constraints)
    })
}

fn set_initial_input_mode(vm: &mut Vm, host: &mut Host, this: Ref, subset: Ref) -> Result<()> {
    let mode = InputMode::for_subset(&text_or_empty(vm, subset)?);
    update_body(vm, host, this, |editor: &mut TextEditor| {
        editor.set_initial_mode(mode)
    })
}
