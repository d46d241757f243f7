//! Searching, comparing and cutting strings. They are UTF-16, and may hold lone surrogates.

use std::ops::Range;

use candybar_jvm::{Array, Native, Ref, Result, Signal, Vm, natives};

use super::character::{lower, upper};
use super::charge_characters;
use crate::Host;

pub(super) const NATIVES: &[Native<Host>] = natives!["java/lang/String" {
    "getChars(II[CI)V" => get_chars,
    "equals(Ljava/lang/Object;)Z" => equals,
    "compareTo(Ljava/lang/String;)I" => compare_to,
    "regionMatches(ZILjava/lang/String;II)Z" => region_matches,
    "computeHash()I" => compute_hash,
    "indexOf(II)I" => index_of_char,
    "lastIndexOf(II)I" => last_index_of_char,
    "indexOf(Ljava/lang/String;I)I" => index_of,
    "substring(II)Ljava/lang/String;" => substring,
    "concat(Ljava/lang/String;)Ljava/lang/String;" => concat,
    "replace(CC)Ljava/lang/String;" => replace,
    "toLowerCase()Ljava/lang/String;" => to_lower_case,
    "toUpperCase()Ljava/lang/String;" => to_upper_case,
    "trim()Ljava/lang/String;" => trim,
    "toCharArray()[C" => to_char_array,
    "intern()Ljava/lang/String;" => intern,
    "valueOf([CII)Ljava/lang/String;" => value_of_chars,
    "valueOf(C)Ljava/lang/String;" => value_of_char,
}];

/// `begin..end`, if that lies within a text of this length.
pub(super) fn between(begin: i32, end: i32, length: usize) -> Result<Range<usize>> {
    if 0 <= begin && begin <= end && end as usize <= length {
        return Ok(begin as usize..end as usize);
    }
    let message = format_args!("from {begin} to {end} in {length}");
    Err(Signal::throw(
        "java/lang/StringIndexOutOfBoundsException",
        message,
    ))
}

/// `count` places from `offset`, if they lie within a text of this length.
pub(in crate::library) fn span(offset: i32, count: i32, length: usize) -> Result<Range<usize>> {
    between(offset, offset.saturating_add(count), length)
}

/// A new string of some characters of an array.
pub(super) fn excerpt(vm: &mut Vm, source: Array<u16>, part: Range<usize>) -> Result<Ref> {
    let units = vm.new_array(part.len())?;
    vm.copy_elements(source, part, units, 0)?;
    vm.string_from_array(units)
}

fn get_chars(
    vm: &mut Vm,
    this: Ref,
    begin: i32,
    end: i32,
    target: Array<u16>,
    at: i32,
) -> Result<()> {
    let units = vm.string_chars(this)?;
    let part = between(begin, end, vm.length(units)?)?;
    vm.copy_elements(units, part, target, at)
}

fn equals(vm: &mut Vm, this: Ref, other: Ref) -> Result<bool> {
    if this == other {
        return Ok(true);
    } else if other.is_null() || vm.class_of(other)? != vm.class_of(this)? {
        return Ok(false);
    }
    let (ours, theirs) = (vm.chars(this)?, vm.chars(other)?);
    let equal = ours == theirs;
    charge_characters(vm, ours.len().min(theirs.len()));
    Ok(equal)
}

fn compare_to(vm: &mut Vm, this: Ref, other: Ref) -> Result<i32> {
    let (ours, theirs) = (vm.chars(this)?, vm.chars(other)?);
    let common = ours.iter().zip(theirs).take_while(|(a, b)| a == b).count();
    let order = match (ours.get(common), theirs.get(common)) {
        (Some(&a), Some(&b)) => i32::from(a) - i32::from(b),
        _ => ours.len() as i32 - theirs.len() as i32,
    };
    charge_characters(vm, common);
    Ok(order)
}

fn region_matches(
    vm: &mut Vm,
    this: Ref,
    ignore_case: bool,
    offset: i32,
    other: Ref,
    other_offset: i32,
    length: i32,
) -> Result<bool> {
    let region = |string, offset: i32| -> Result<Option<&[u16]>> {
        let units = vm.chars(string)?;
        let start = usize::try_from(offset).ok();
        Ok(start.and_then(|start| units.get(start..)?.get(..length.max(0) as usize)))
    };
    let (Some(ours), Some(theirs)) = (region(this, offset)?, region(other, other_offset)?) else {
        return Ok(false);
    };
    let alike = |(&a, &b)| a == b || ignore_case && lower(upper(a)) == lower(upper(b));
    let common = ours
        .iter()
        .zip(theirs)
        .take_while(|&pair| alike(pair))
        .count();
    let matches = common == ours.len();
    charge_characters(vm, common);
    Ok(matches)
}

fn compute_hash(vm: &mut Vm, this: Ref) -> Result<i32> {
    let units = vm.chars(this)?;
    let step = |hash: i32, &unit: &u16| hash.wrapping_mul(31).wrapping_add(unit.into());
    let hash = units.iter().fold(0, step);
    charge_characters(vm, units.len());
    Ok(hash)
}

/// Searches from an index, which may lie outside the string, and charges for the distance.
fn search(
    vm: &mut Vm,
    this: Ref,
    from: i32,
    find: impl FnOnce(&Vm, &[u16]) -> Result<Option<usize>>,
) -> Result<i32> {
    let units = vm.chars(this)?;
    let start = units.len().min(from.max(0) as usize);
    let found = find(vm, &units[start..])?;
    charge_characters(vm, found.unwrap_or(units.len() - start));
    Ok(found.map_or(-1, |distance| (start + distance) as i32))
}

fn index_of_char(vm: &mut Vm, this: Ref, ch: i32, from: i32) -> Result<i32> {
    search(vm, this, from, |_, units| {
        Ok(units.iter().position(|&unit| i32::from(unit) == ch))
    })
}

fn index_of(vm: &mut Vm, this: Ref, part: Ref, from: i32) -> Result<i32> {
    search(vm, this, from, |vm, units| Ok(find(units, vm.chars(part)?)))
}

fn find(units: &[u16], part: &[u16]) -> Option<usize> {
    match part.len() {
        0 => Some(0),
        1..=256 => {
            let mut windows = units.windows(part.len());
            windows.position(|window| window[0] == part[0] && window == part)
        }
        // Trying each place could stall the host, and `str::find` takes linear time. Moved up by
        // a plane, every unit is a character of four bytes.
        _ => {
            let lift = |&unit: &u16| char::from_u32(0x10000 + u32::from(unit));
            let text = |units: &[u16]| units.iter().filter_map(lift).collect::<String>();
            Some(text(units).find(&text(part))? / 4)
        }
    }
}

fn last_index_of_char(vm: &mut Vm, this: Ref, ch: i32, from: i32) -> Result<i32> {
    let units = vm.chars(this)?;
    let end = usize::try_from(from).map_or(0, |from| units.len().min(from + 1));
    let found = units[..end].iter().rposition(|&unit| i32::from(unit) == ch);
    charge_characters(vm, end - found.unwrap_or(0));
    Ok(found.map_or(-1, |index| index as i32))
}

fn substring(vm: &mut Vm, this: Ref, begin: i32, end: i32) -> Result<Ref> {
    let units = vm.string_chars(this)?;
    let length = vm.length(units)?;
    match between(begin, end, length)? {
        part if part.len() == length => Ok(this),
        part => excerpt(vm, units, part),
    }
}

fn concat(vm: &mut Vm, this: Ref, tail: Ref) -> Result<Ref> {
    let (head, tail) = (vm.string_chars(this)?, vm.string_chars(tail)?);
    let (head_length, tail_length) = (vm.length(head)?, vm.length(tail)?);
    if tail_length == 0 {
        return Ok(this);
    }
    let units = vm.new_array(head_length + tail_length)?;
    vm.copy_elements(head, 0..head_length, units, 0)?;
    vm.copy_elements(tail, 0..tail_length, units, head_length as i32)?;
    vm.string_from_array(units)
}

/// The string with each character changed; the same object if none does change.
fn map(vm: &mut Vm, this: Ref, change: impl Fn(u16) -> u16) -> Result<Ref> {
    let units = vm.chars(this)?;
    let changes = units.iter().any(|&unit| change(unit) != unit);
    charge_characters(vm, units.len());
    if !changes {
        return Ok(this);
    }
    let units = to_char_array(vm, this)?;
    for unit in vm.slice_mut(units)? {
        *unit = change(*unit);
    }
    vm.string_from_array(units)
}

fn replace(vm: &mut Vm, this: Ref, from: u16, to: u16) -> Result<Ref> {
    map(vm, this, |unit| if unit == from { to } else { unit })
}

fn to_lower_case(vm: &mut Vm, this: Ref) -> Result<Ref> {
    map(vm, this, lower)
}

fn to_upper_case(vm: &mut Vm, this: Ref) -> Result<Ref> {
    map(vm, this, upper)
}

fn trim(vm: &mut Vm, this: Ref) -> Result<Ref> {
    let units = vm.chars(this)?;
    let is_ink = |&unit: &u16| unit > b' '.into();
    let end = units.iter().rposition(is_ink).map_or(0, |last| last + 1);
    let begin = units[..end].iter().position(is_ink).unwrap_or(0);
    charge_characters(vm, units.len() - (end - begin));
    substring(vm, this, begin as i32, end as i32)
}

fn to_char_array(vm: &mut Vm, this: Ref) -> Result<Array<u16>> {
    let units = vm.string_chars(this)?;
    let length = vm.length(units)?;
    let array = vm.new_array(length)?;
    vm.copy_elements(units, 0..length, array, 0)?;
    Ok(array)
}

fn intern(vm: &mut Vm, this: Ref) -> Result<Ref> {
    charge_characters(vm, vm.chars(this)?.len());
    vm.intern(this)
}

fn value_of_chars(vm: &mut Vm, units: Array<u16>, offset: i32, count: i32) -> Result<Ref> {
    let part = span(offset, count, vm.length(units)?)?;
    excerpt(vm, units, part)
}

fn value_of_char(vm: &mut Vm, unit: u16) -> Result<Ref> {
    vm.string_from_chars(&[unit])
}
