//! Siemens' packed pixels. The leftmost is in the highest bits of its byte.

use candybar_gfx::{Color, Error, Image};
use candybar_jvm::{Array, Native, Result, Signal, Vm, natives};

use crate::library::javax::microedition::lcdui::drawing_error::OrThrow;
use crate::{Host, cost};

pub(super) const NATIVES: &[Native<Host>] = natives!["com/siemens/mp/misc/Bitmaps" {
    "unpack([BIIII)[I" => unpack,
    "pack([I[BIII)V" => pack,
}];

/// The one code of 8 bits that is not a colour.
const CLEAR: u8 = 0xC0;

/// Where the pixels of a picture lie in its bytes.
struct Packing {
    bits: usize,
    width: usize,
    area: usize,
    row_bits: usize,
}

impl Packing {
    /// Each row starts a new byte if the array has room for that. Games pack both ways.
    fn new(bytes: usize, bits: i32, width: i32, height: i32) -> Result<Self> {
        let area = Image::check_size(width, height).or_throw()?;
        if ![1, 2, 8].contains(&bits) {
            return Err(Signal::illegal_argument("no such depth"));
        }
        let (bits, width, height) = (bits as usize, width as usize, height as usize);
        let row_bits = [(width * bits).next_multiple_of(8), width * bits]
            .into_iter()
            .find(|row_bits| (row_bits * height).div_ceil(8) <= bytes)
            .ok_or(Error::Scan)
            .or_throw()?;
        Ok(Self {
            bits,
            width,
            area,
            row_bits,
        })
    }

    /// The byte of each pixel, and how far up in it the pixel is.
    fn places(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.area).map(|index| {
            let bit = index / self.width * self.row_bits + index % self.width * self.bits;
            (bit / 8, 8 - self.bits - bit % 8)
        })
    }

    fn mask(&self) -> u8 {
        u8::MAX >> (8 - self.bits)
    }

    fn color(&self, code: u8) -> Color {
        let level = |value: u8, most: u16| (u16::from(value) * 255 / most) as u8;
        match (self.bits, code) {
            (2, 0) | (8, CLEAR) => Color::TRANSPARENT,
            (1, 0) | (2, 1) => Color::WHITE,
            (8, _) => Color::new(
                level(code >> 5, 7),
                level(code >> 2 & 7, 7),
                level(code & 3, 3),
            ),
            _ => Color::BLACK,
        }
    }

    fn code(&self, color: Color) -> u8 {
        let is_dark = color.brightness() < 0x80;
        match self.bits {
            _ if color.alpha() == 0 => 0,
            1 => is_dark.into(),
            _ => 1 + u8::from(is_dark),
        }
    }
}

fn unpack(
    vm: &mut Vm,
    bytes: Array<u8>,
    offset: i32,
    bits: i32,
    width: i32,
    height: i32,
) -> Result<Array<u32>> {
    let rest = (vm.length(bytes)? as i32).saturating_sub(offset);
    let packed = vm.range(bytes, offset, rest)?;
    let packing = Packing::new(packed.len(), bits, width, height)?;
    let color =
        |(byte, shift): (usize, usize)| packing.color(packed[byte] >> shift & packing.mask()).0;
    let argb: Vec<_> = packing.places().map(color).collect();
    vm.charge(cost::DRAW + argb.len() as u64 / cost::PIXELS_CONVERTED);
    vm.array_from(&argb)
}

fn pack(
    vm: &mut Vm,
    argb: Array<u32>,
    bytes: Array<u8>,
    bits: i32,
    width: i32,
    height: i32,
) -> Result<()> {
    let packing = Packing::new(vm.length(bytes)?, bits, width, height)?;
    let pixels = vm.range(argb, 0, packing.area as i32)?;
    let codes: Vec<_> = pixels
        .iter()
        .map(|&argb| packing.code(Color(argb)))
        .collect();
    let packed = vm.slice_mut(bytes)?;
    for ((byte, shift), code) in packing.places().zip(codes) {
        packed[byte] = packed[byte] & !(packing.mask() << shift) | code << shift;
    }
    vm.charge(cost::DRAW + packing.area as u64 / cost::PIXELS_CONVERTED);
    Ok(())
}
