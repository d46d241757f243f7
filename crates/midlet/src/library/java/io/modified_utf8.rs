//! The text of `readUTF` and `writeUTF`: UTF-8 applied to each UTF-16 unit by itself, with two
//! bytes for zero. Readers take the overlong forms and lone surrogates that UTF-8 forbids.

use candybar_jvm::{Array, Native, Ref, Result, Signal, Vm, natives};

use crate::Host;
use crate::library::java::lang::charge_characters;

pub(super) const READING: &[Native<Host>] = natives!["java/io/DataInputStream" {
    "decode([BII)Ljava/lang/String;" => decode,
}];

pub(super) const WRITING: &[Native<Host>] = natives!["java/io/DataOutputStream" {
    "encode(Ljava/lang/String;)[B" => encode,
}];

const FORMAT_EXCEPTION: &str = "java/io/UTFDataFormatException";

fn decode(vm: &mut Vm, bytes: Array<u8>, offset: i32, length: i32) -> Result<Ref> {
    let size = vm.range(bytes, offset, length)?.len();
    charge_characters(vm, size);
    let low = |byte: u8, mask: u8| u16::from(byte & mask);
    let mut units = Vec::with_capacity(size);
    let mut rest = vm.range(bytes, offset, length)?;
    loop {
        let (unit, width) = match *rest {
            [] => return vm.string_from_chars(&units),
            [a @ ..0x80, ..] => (a.into(), 1),
            [a @ 0xc0..0xe0, b @ 0x80..0xc0, ..] => (low(a, 0x1f) << 6 | low(b, 0x3f), 2),
            [a @ 0xe0..0xf0, b @ 0x80..0xc0, c @ 0x80..0xc0, ..] => {
                (low(a, 0x0f) << 12 | low(b, 0x3f) << 6 | low(c, 0x3f), 3)
            }
            _ => {
                let message = format!("malformed text at byte {}", size - rest.len());
                return Err(Signal::throw(FORMAT_EXCEPTION, message));
            }
        };
        units.push(unit);
        rest = &rest[width..];
    }
}

/// The bytes, after two that give their number.
fn encode(vm: &mut Vm, text: Ref) -> Result<Array<u8>> {
    let units = vm.chars(text)?;
    let mut bytes = Vec::with_capacity(units.len() + 2);
    bytes.extend([0, 0]);
    for &unit in units {
        let six_bits = |shift: u32| 0x80 | (unit >> shift) as u8 & 0x3f;
        match unit {
            1..0x80 => bytes.push(unit as u8),
            0 | 0x80..0x800 => bytes.extend([0xc0 | (unit >> 6) as u8, six_bits(0)]),
            _ => bytes.extend([0xe0 | (unit >> 12) as u8, six_bits(6), six_bits(0)]),
        }
    }
    charge_characters(vm, bytes.len());
    let length = u16::try_from(bytes.len() - 2)
        .map_err(|_| Signal::throw(FORMAT_EXCEPTION, "the text takes more than 65535 bytes"))?;
    bytes[..2].copy_from_slice(&length.to_be_bytes());
    vm.array_from(&bytes)
}
