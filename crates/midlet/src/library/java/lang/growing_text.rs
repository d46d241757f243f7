//! Editing the text of a `StringBuffer` or a `StringBuilder`.

use candybar_jvm::{Array, Field, Native, Ref, Result, Vm, natives};

use super::charge_characters;
use super::integer::{LONGEST, spell};
use super::string::{between, excerpt};
use crate::Host;

pub(super) const BUFFER: &[Native<Host>] = natives!["java/lang/StringBuffer" {
    "ensureCapacity(I)V" => ensure_capacity,
    "setLength(I)V" => set_length,
    "getChars(II[CI)V" => get_chars,
    "append(Ljava/lang/String;)Ljava/lang/StringBuffer;" => append_string,
    "append(J)Ljava/lang/StringBuffer;" => append_number,
    "delete(II)Ljava/lang/StringBuffer;" => delete,
    "insert(ILjava/lang/String;)Ljava/lang/StringBuffer;" => insert,
    "reverse()Ljava/lang/StringBuffer;" => reverse,
    "toString()Ljava/lang/String;" => to_string,
}];

pub(super) const BUILDER: &[Native<Host>] = natives!["java/lang/StringBuilder" {
    "append(Ljava/lang/String;)Ljava/lang/StringBuilder;" => append_string,
    "append(C)Ljava/lang/StringBuilder;" => append_char,
    "append(J)Ljava/lang/StringBuilder;" => append_number,
    "toString()Ljava/lang/String;" => to_string,
}];

static VALUE: Field<Array<u16>> = Field::new("java/lang/GrowingText", "value");
static COUNT: Field<i32> = Field::new("java/lang/GrowingText", "count");

/// The array, and how much of it is text.
fn open(vm: &mut Vm, this: Ref) -> Result<(Array<u16>, usize)> {
    Ok((vm.get(this, &VALUE)?, count(vm, this)?))
}

fn count(vm: &mut Vm, this: Ref) -> Result<usize> {
    Ok(vm.get(this, &COUNT)?.max(0) as usize)
}

/// The array, after growing it to at least this capacity.
#[inline]
fn reserve(vm: &mut Vm, this: Ref, minimum: usize) -> Result<Array<u16>> {
    let units = vm.get(this, &VALUE)?;
    let capacity = vm.length(units)?;
    if minimum <= capacity {
        return Ok(units);
    }
    let grown = vm.new_array(minimum.max(capacity * 2 + 2))?;
    vm.copy_elements(units, 0..capacity, grown, 0)?;
    vm.set(this, &VALUE, grown)?;
    Ok(grown)
}

/// Lengthens the text, and returns the array and where the new part begins.
#[inline]
fn extend(vm: &mut Vm, this: Ref, extra: usize) -> Result<(Array<u16>, usize)> {
    let count = count(vm, this)?;
    let units = reserve(vm, this, count + extra)?;
    vm.set(this, &COUNT, (count + extra) as i32)?;
    Ok((units, count))
}

/// The characters of a string, or of "null".
fn printed(vm: &mut Vm, string: Ref) -> Result<(Array<u16>, usize)> {
    let string = if string.is_null() {
        vm.new_string("null")?
    } else {
        string
    };
    let units = vm.string_chars(string)?;
    Ok((units, vm.length(units)?))
}

fn ensure_capacity(vm: &mut Vm, this: Ref, minimum: i32) -> Result<()> {
    reserve(vm, this, minimum.max(0) as usize).map(drop)
}

fn set_length(vm: &mut Vm, this: Ref, length: i32) -> Result<()> {
    let end = between(0, length, i32::MAX as usize)?.end;
    let count = count(vm, this)?;
    if end > count {
        let units = reserve(vm, this, end)?;
        vm.slice_mut(units)?[count..end].fill(0);
        charge_characters(vm, end - count);
    }
    vm.set(this, &COUNT, length)
}

fn get_chars(
    vm: &mut Vm,
    this: Ref,
    begin: i32,
    end: i32,
    target: Array<u16>,
    at: i32,
) -> Result<()> {
    let (units, count) = open(vm, this)?;
    vm.copy_elements(units, between(begin, end, count)?, target, at)
}

fn append_string(vm: &mut Vm, this: Ref, string: Ref) -> Result<Ref> {
    let (text, length) = printed(vm, string)?;
    let (units, at) = extend(vm, this, length)?;
    vm.copy_elements(text, 0..length, units, at as i32)?;
    Ok(this)
}

fn append_char(vm: &mut Vm, this: Ref, unit: u16) -> Result<Ref> {
    let (units, at) = extend(vm, this, 1)?;
    vm.slice_mut(units)?[at] = unit;
    Ok(this)
}

fn append_number(vm: &mut Vm, this: Ref, number: i64) -> Result<Ref> {
    let mut room = [0; LONGEST];
    let digits = spell(number, 10, &mut room);
    let (units, at) = extend(vm, this, digits.len())?;
    vm.slice_mut(units)?[at..][..digits.len()].copy_from_slice(digits);
    charge_characters(vm, digits.len());
    Ok(this)
}

fn delete(vm: &mut Vm, this: Ref, start: i32, end: i32) -> Result<Ref> {
    let (units, count) = open(vm, this)?;
    let gone = between(start, end.min(count as i32), count)?;
    vm.copy_elements(units, gone.end..count, units, start)?;
    vm.set(this, &COUNT, (count - gone.len()) as i32)?;
    Ok(this)
}

fn insert(vm: &mut Vm, this: Ref, offset: i32, string: Ref) -> Result<Ref> {
    let count = count(vm, this)?;
    let after = between(offset, count as i32, count)?;
    let (text, length) = printed(vm, string)?;
    let (units, _) = extend(vm, this, length)?;
    vm.copy_elements(units, after, units, offset + length as i32)?;
    vm.copy_elements(text, 0..length, units, offset)?;
    Ok(this)
}

fn reverse(vm: &mut Vm, this: Ref) -> Result<Ref> {
    let (units, count) = open(vm, this)?;
    vm.range_mut(units, 0, count as i32)?.reverse();
    charge_characters(vm, count);
    Ok(this)
}

fn to_string(vm: &mut Vm, this: Ref) -> Result<Ref> {
    let (units, count) = open(vm, this)?;
    excerpt(vm, units, 0..count)
}
