//! Whole numbers to text and back, in any radix.

use candybar_jvm::{Native, Ref, Result, Signal, Vm, natives};

use super::character::digit_value;
use super::charge_characters;
use crate::Host;
use crate::library::text::read_text;

pub(super) const BYTE: &[Native<Host>] = natives!["java/lang/Byte" {
    "parseByte(Ljava/lang/String;I)B" => parse::<i8>,
}];

pub(super) const SHORT: &[Native<Host>] = natives!["java/lang/Short" {
    "parseShort(Ljava/lang/String;I)S" => parse::<i16>,
}];

pub(super) const INTEGER: &[Native<Host>] = natives!["java/lang/Integer" {
    "parseInt(Ljava/lang/String;I)I" => parse::<i32>,
}];

pub(super) const LONG: &[Native<Host>] = natives!["java/lang/Long" {
    "parseLong(Ljava/lang/String;I)J" => parse::<i64>,
    "toString(JI)Ljava/lang/String;" => to_string,
}];

const MINUS: u16 = b'-' as u16;

/// Room for a sign and 64 binary digits.
pub(super) const LONGEST: usize = 65;

/// Writes a number at the end of `room`, and returns that part.
#[inline(always)]
pub(super) fn spell(number: i64, radix: u64, room: &mut [u16; LONGEST]) -> &[u16] {
    let mut rest = number.unsigned_abs();
    let mut start = LONGEST;
    loop {
        start -= 1;
        room[start] = b"0123456789abcdefghijklmnopqrstuvwxyz"[(rest % radix) as usize].into();
        rest /= radix;
        if rest == 0 {
            break;
        }
    }
    if number < 0 {
        start -= 1;
        room[start] = MINUS;
    }
    &room[start..]
}

fn to_string(vm: &mut Vm, number: i64, radix: i32) -> Result<Ref> {
    let mut room = [0; LONGEST];
    let text = match radix {
        2..=9 | 11..=36 => spell(number, radix as u64, &mut room),
        // Dividing by a constant is several times as fast.
        _ => spell(number, 10, &mut room),
    };
    charge_characters(vm, text.len());
    vm.string_from_chars(text)
}

fn parse<T: TryFrom<i64>>(vm: &mut Vm, text: Ref, radix: i32) -> Result<T> {
    let units = if text.is_null() { &[] } else { vm.chars(text)? };
    let number = read(units, radix).and_then(|number| T::try_from(number).ok());
    charge_characters(vm, units.len());
    number.ok_or_else(|| not_a_number(vm, text))
}

/// As on phones, a plus sign is not allowed.
fn read(units: &[u16], radix: i32) -> Option<i64> {
    let (sign, digits) = match units {
        [] | [MINUS] => return None,
        [MINUS, digits @ ..] => (-1, digits),
        digits => (1, digits),
    };
    digits.iter().try_fold(0i64, |number, &unit| {
        let digit = i64::from(digit_value(unit, radix)?);
        number.checked_mul(radix.into())?.checked_add(sign * digit)
    })
}

pub(super) fn not_a_number(vm: &mut Vm, text: Ref) -> Signal {
    let text = read_text(vm, text).unwrap_or_else(|_| "null".into());
    Signal::throw("java/lang/NumberFormatException", text)
}
