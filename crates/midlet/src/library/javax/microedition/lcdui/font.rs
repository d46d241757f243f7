//! `javax.microedition.lcdui.Font`.

use candybar_gfx::Font;
use candybar_jvm::{Array, Field, Native, Ref, Result, Vm, natives};
use candybar_phone::FontHeights;

use crate::library::java::lang::string::span;
use crate::{Host, cost};

pub(super) const NATIVES: &[Native<Host>] = natives!["javax/microedition/lcdui/Font" {
    "getHeight()I" => height,
    "getBaselinePosition()I" => baseline,
    "charWidth(C)I" => char_width,
    "charsWidth([CII)I" => chars_width,
    "stringWidth(Ljava/lang/String;)I" => string_width,
    "substringWidth(Ljava/lang/String;II)I" => substring_width,
}];

static ATTRIBUTES: Field<i32> = Field::new("javax/microedition/lcdui/Font", "attributes");

const BOLD: i32 = 1;
const ITALIC: i32 = 2;
const UNDERLINED: i32 = 4;
const SMALL: i32 = 8;
const LARGE: i32 = 16;
const MONOSPACE: i32 = 32;
/// Above the other attributes stands the height of a font that has one of its own.
const HEIGHT_SHIFT: i32 = 8;

/// Makes a Font object like another, with a height in pixels.
pub(crate) fn with_height(vm: &mut Vm, font: Ref, height: i32) -> Result<Ref> {
    let height = height.clamp(Font::MIN_HEIGHT, Font::MAX_HEIGHT);
    let attributes = vm.get(font, &ATTRIBUTES)? | height << HEIGHT_SHIFT;
    let sized = vm.new_object("javax/microedition/lcdui/Font")?;
    vm.set(sized, &ATTRIBUTES, attributes)?;
    Ok(sized)
}

/// What a Font object looks like on this phone. Null stands for the default font.
pub(crate) fn font_of(vm: &Vm, host: &Host, font: Ref) -> Result<Font> {
    font_among(vm, host.phone.profile.fonts, font)
}

/// What a Font object looks like where the three sizes have these heights.
#[inline]
pub(super) fn font_among(vm: &Vm, heights: FontHeights, font: Ref) -> Result<Font> {
    let attributes = if font.is_null() {
        0
    } else {
        vm.get(font, &ATTRIBUTES)?
    };
    let plain = Font::new(match attributes & (SMALL | LARGE) {
        _ if attributes >> HEIGHT_SHIFT != 0 => attributes >> HEIGHT_SHIFT,
        SMALL => heights.small,
        LARGE => heights.large,
        _ => heights.medium,
    });
    let with = |font, bit, style: fn(Font) -> Font| {
        if attributes & bit == 0 {
            font
        } else {
            style(font)
        }
    };
    let font = with(with(plain, BOLD, Font::bold), ITALIC, Font::italic);
    Ok(with(
        with(font, UNDERLINED, Font::underlined),
        MONOSPACE,
        Font::monospace,
    ))
}

/// Java's characters one by one, so that a string is as wide as its `char`s together. The fonts
/// have nothing that takes two.
pub(crate) fn characters(text: &[u16]) -> impl Iterator<Item = char> + Clone {
    text.iter()
        .map(|&unit| char::from_u32(unit.into()).unwrap_or(char::REPLACEMENT_CHARACTER))
}

/// A part of a String.
pub(super) fn substring(vm: &Vm, text: Ref, offset: i32, length: i32) -> Result<&[u16]> {
    let text = vm.chars(text)?;
    Ok(&text[span(offset, length, text.len())?])
}

fn height(vm: &mut Vm, host: &mut Host, this: Ref) -> Result<i32> {
    Ok(font_of(vm, host, this)?.height())
}

fn baseline(vm: &mut Vm, host: &mut Host, this: Ref) -> Result<i32> {
    Ok(font_of(vm, host, this)?.baseline())
}

fn char_width(vm: &mut Vm, host: &mut Host, this: Ref, character: u16) -> Result<i32> {
    Ok(font_of(vm, host, this)?.chars_width(characters(&[character])))
}

fn chars_width(
    vm: &mut Vm,
    host: &mut Host,
    this: Ref,
    text: Array<u16>,
    offset: i32,
    length: i32,
) -> Result<i32> {
    measure(vm, host, this, |vm| vm.range(text, offset, length))
}

fn string_width(vm: &mut Vm, host: &mut Host, this: Ref, text: Ref) -> Result<i32> {
    measure(vm, host, this, |vm| vm.chars(text))
}

fn substring_width(
    vm: &mut Vm,
    host: &mut Host,
    this: Ref,
    text: Ref,
    offset: i32,
    length: i32,
) -> Result<i32> {
    measure(vm, host, this, |vm| substring(vm, text, offset, length))
}

fn measure(
    vm: &mut Vm,
    host: &Host,
    font: Ref,
    text: impl FnOnce(&Vm) -> Result<&[u16]>,
) -> Result<i32> {
    let text = text(vm)?;
    let width = font_of(vm, host, font)?.chars_width(characters(text));
    vm.charge(text.len() as u64 * cost::CHARACTER);
    Ok(width)
}
