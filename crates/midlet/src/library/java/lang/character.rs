//! Letter case and digits. Case covers all of Unicode, but one character always maps to one.

use candybar_jvm::{Native, Vm, natives};

use crate::Host;

pub(super) const NATIVES: &[Native<Host>] = natives!["java/lang/Character" {
    "isLowerCase(C)Z" => is_lower_case,
    "isUpperCase(C)Z" => is_upper_case,
    "toLowerCase(C)C" => to_lower_case,
    "toUpperCase(C)C" => to_upper_case,
    "digit(CI)I" => digit,
}];

/// The character, if it can have a case. CLDC gives none to Latin-1's signs, such as `µ`.
fn letter(unit: u16) -> Option<char> {
    char::from_u32(unit.into()).filter(|ch| !('\u{80}'..'À').contains(ch))
}

fn only(mut mapped: impl ExactSizeIterator<Item = char>) -> Option<u16> {
    let ch = if mapped.len() == 1 {
        mapped.next()?
    } else {
        return None;
    };
    u16::try_from(ch).ok()
}

pub(super) fn lower(unit: u16) -> u16 {
    match u8::try_from(unit) {
        Ok(ascii @ ..0x80) => ascii.to_ascii_lowercase().into(),
        _ => letter(unit)
            .and_then(|ch| only(ch.to_lowercase()))
            .unwrap_or(unit),
    }
}

pub(super) fn upper(unit: u16) -> u16 {
    match u8::try_from(unit) {
        Ok(ascii @ ..0x80) => ascii.to_ascii_uppercase().into(),
        _ => letter(unit)
            .and_then(|ch| only(ch.to_uppercase()))
            .unwrap_or(unit),
    }
}

/// The value of a digit, if the radix is one that Java allows and has that digit.
pub(super) fn digit_value(unit: u16, radix: i32) -> Option<u32> {
    let radix = Some(radix as u32).filter(|radix| (2..=36).contains(radix))?;
    char::from(u8::try_from(unit).ok()?).to_digit(radix)
}

fn is_lower_case(_: &mut Vm, unit: u16) -> bool {
    letter(unit).is_some_and(char::is_lowercase)
}

fn is_upper_case(_: &mut Vm, unit: u16) -> bool {
    letter(unit).is_some_and(char::is_uppercase)
}

fn to_lower_case(_: &mut Vm, unit: u16) -> u16 {
    lower(unit)
}

fn to_upper_case(_: &mut Vm, unit: u16) -> u16 {
    upper(unit)
}

fn digit(_: &mut Vm, unit: u16, radix: i32) -> i32 {
    digit_value(unit, radix).map_or(-1, |value| value as i32)
}
