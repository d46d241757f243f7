//! Floats and doubles as text and as bits.

use std::fmt::LowerExp;
use std::str::FromStr;

use candybar_jvm::{Native, Ref, Result, Vm, natives};

use super::integer::not_a_number;
use crate::library::text::read_text;
use crate::{Host, cost};

pub(super) const FLOAT: &[Native<Host>] = natives!["java/lang/Float" {
    "parseFloat(Ljava/lang/String;)F" => parse::<f32>,
    "toString(F)Ljava/lang/String;" => to_string::<f32>,
    "floatToIntBits(F)I" => float_to_bits,
    "intBitsToFloat(I)F" => float_from_bits,
}];

pub(super) const DOUBLE: &[Native<Host>] = natives!["java/lang/Double" {
    "parseDouble(Ljava/lang/String;)D" => parse::<f64>,
    "toString(D)Ljava/lang/String;" => to_string::<f64>,
    "doubleToLongBits(D)J" => double_to_bits,
    "longBitsToDouble(J)D" => double_from_bits,
}];

trait Real: Copy + PartialEq + Into<f64> + LowerExp + FromStr {
    const PRECISION: u32;
}

impl Real for f32 {
    const PRECISION: u32 = Self::MANTISSA_DIGITS;
}

impl Real for f64 {
    const PRECISION: u32 = Self::MANTISSA_DIGITS;
}

// Hosts differ in the NaN that they compute, and Java shows only one.
fn float_to_bits(_: &mut Vm, value: f32) -> i32 {
    if value.is_nan() {
        0x7fc0_0000
    } else {
        value.to_bits() as i32
    }
}

fn double_to_bits(_: &mut Vm, value: f64) -> i64 {
    if value.is_nan() {
        0x7ff8 << 48
    } else {
        value.to_bits() as i64
    }
}

fn float_from_bits(_: &mut Vm, bits: i32) -> f32 {
    f32::from_bits(bits as u32)
}

fn double_from_bits(_: &mut Vm, bits: i64) -> f64 {
    f64::from_bits(bits as u64)
}

fn parse<T: Real>(vm: &mut Vm, string: Ref) -> Result<T> {
    let text = read_text(vm, string)?;
    vm.charge(cost::DECIMAL);
    read(&text).ok_or_else(|| not_a_number(vm, string))
}

fn read<T: Real>(text: &str) -> Option<T> {
    let text = text.trim_matches(|ch| ch <= ' ');
    let number = text.strip_suffix(['f', 'F', 'd', 'D']).unwrap_or(text);
    // Rust reads the same numbers as Java does, but more words.
    let is_word = matches!(text.trim_start_matches(['+', '-']), "NaN" | "Infinity");
    let is_number = number.ends_with(|ch: char| ch.is_ascii_digit() || ch == '.');
    (is_word || is_number).then(|| number.parse().ok())?
}

fn to_string<T: Real>(vm: &mut Vm, value: T) -> Result<Ref> {
    vm.charge(cost::DECIMAL);
    vm.new_string(&spell(value))
}

fn spell<T: Real>(value: T) -> String {
    let wide: f64 = value.into();
    let sign = if wide.is_sign_negative() { "-" } else { "" };
    if wide.is_nan() {
        return "NaN".into();
    } else if wide.is_infinite() {
        return format!("{sign}Infinity");
    }
    let scientific = scientific(value);
    let (mantissa, exponent) = scientific.split_once('e').unwrap_or_default();
    let exponent: i32 = exponent.parse().unwrap_or_default();
    let mut digits: String = mantissa.chars().filter(char::is_ascii_digit).collect();
    digits.truncate(digits.trim_end_matches('0').len());

    let (point, suffix) = match exponent {
        -3..0 => {
            digits.insert_str(0, &"000"[..-exponent as usize]);
            (1, String::new())
        }
        0..7 => (exponent as usize + 1, String::new()),
        _ => (1, format!("E{exponent}")),
    };
    while digits.len() <= point {
        digits.push('0');
    }
    [sign, &digits[..point], ".", &digits[point..], &suffix].concat()
}

/// The digits that Java prints, in Rust's scientific notation.
fn scientific<T: Real>(value: T) -> String {
    let magnitude = value.into().abs();
    let whole = magnitude as u64;
    if (1..1 << 63).contains(&whole) && whole as f64 == magnitude {
        // Phones print more of a large whole number than it takes to tell it from its neighbors:
        // they round off only the places below a quarter of the gap between those.
        let quarter_gap = 1u64 << whole.ilog2().saturating_sub(T::PRECISION + 1);
        let place = 10u64.pow(quarter_gap.ilog10());
        return format!("{:e}", (whole + place / 2) / place * place);
    }
    let shortest = format!("{value:e}");
    // Of the numbers as short, Java takes the nearest, and the even one of two as near. It always
    // prints a second digit: 4.9E-324, where 5e-324 would do.
    let fraction = shortest
        .split_once('.')
        .and_then(|(_, rest)| rest.find('e'));
    let nearest = format!("{value:.*e}", fraction.unwrap_or(1));
    let is_exact = nearest.parse().ok() == Some(value);
    if is_exact { nearest } else { shortest }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Java 19 changed these, so the test programs cannot compare them with the installed Java.
    #[test]
    fn large_whole_numbers_print_as_on_phones() {
        assert_eq!(spell(i32::MAX as f32), "2.14748365E9");
        assert_eq!(spell(-1e11f32), "-9.9999998E10");
        assert_eq!(spell((1u64 << 60) as f64), "1.15292150460684698E18");
        assert_eq!(spell(i64::MAX as f64), "9.223372036854776E18");
    }
}
