//! Nokia's formats of pixels: which bits make a colour, and where in an array they are.

use candybar_gfx::{Color, Error, Point, Scan};
use candybar_jvm::{Result, Signal};

/// An element of an array of pixels.
pub(super) trait Word: Copy {
    const BITS: u32;
    fn bits(self) -> u32;
    fn from_bits(bits: u32) -> Self;
}

macro_rules! words {
    ($($word:ty as $unsigned:ty),*) => {
        $(impl Word for $word {
            const BITS: u32 = <$unsigned>::BITS;

            #[inline]
            fn bits(self) -> u32 {
                <$unsigned>::from_ne_bytes(self.to_ne_bytes()).into()
            }

            #[inline]
            fn from_bits(bits: u32) -> Self {
                Self::from_ne_bytes((bits as $unsigned).to_ne_bytes())
            }
        })*
    };
}

words!(u8 as u8, i16 as u16, u32 as u32);

/// Some neighbouring bits of a pixel, which stand for a level from 0 to 255.
#[derive(Clone, Copy)]
struct Channel {
    shift: u32,
    bits: u32,
    /// Multiplying by this repeats the bits until there are 16.
    spread: u32,
}

impl Channel {
    fn new(shift: u32, bits: u32) -> Self {
        let spread = 0xffff_u32.checked_div((1 << bits) - 1).unwrap_or(0);
        Self {
            shift,
            bits,
            spread,
        }
    }

    #[inline]
    fn level(self, pixel: u32) -> u32 {
        (((pixel >> self.shift) & ((1 << self.bits) - 1)) * self.spread) >> 8
    }

    #[inline]
    fn pack(self, level: u8) -> u32 {
        (u32::from(level) >> (8 - self.bits)) << self.shift
    }
}

#[derive(Clone, Copy)]
enum Coding {
    /// One bit, which is set for black.
    Ink,
    Gray(Channel),
    Argb([Channel; 4]),
}

/// One of `DirectGraphics`' `TYPE_` constants.
#[derive(Clone, Copy)]
pub(super) struct Format {
    coding: Coding,
    /// The bits that a pixel takes, as a whole: all of them are also its opacity in a mask.
    whole: Channel,
    depth: u32,
    /// Whether a byte holds a column of eight pixels, the top one in its lowest bit.
    vertical: bool,
}

impl Format {
    /// The format of this number, if it is one for arrays of `W`.
    pub fn of<W: Word>(number: i32) -> Result<Self> {
        let argb = |alpha: u32, red: u32, green: u32, blue: u32| {
            let channels = [
                Channel::new(red + green + blue, alpha),
                Channel::new(green + blue, red),
                Channel::new(blue, green),
                Channel::new(0, blue),
            ];
            (Coding::Argb(channels), W::BITS)
        };
        let gray = |bits: u32| (Coding::Gray(Channel::new(0, bits)), bits);
        let (coding, depth) = match (W::BITS, number) {
            (8, 1 | -1) => (Coding::Ink, 1),
            (8, 2 | 4 | 8) => gray(number.unsigned_abs()),
            (8, 332) => argb(0, 3, 3, 2),
            (16, 444) => argb(0, 4, 4, 4),
            (16, 4444) => argb(4, 4, 4, 4),
            (16, 555) => argb(0, 5, 5, 5),
            (16, 1555) => argb(1, 5, 5, 5),
            (16, 565) => argb(0, 5, 6, 5),
            (32, 888) => argb(0, 8, 8, 8),
            (32, 8888) => argb(8, 8, 8, 8),
            _ => {
                return Err(Signal::illegal_argument(format_args!(
                    "no such format for {}-bit arrays: {number}",
                    W::BITS
                )));
            }
        };
        Ok(Self {
            coding,
            whole: Channel::new(0, depth.min(8)),
            depth,
            vertical: number == -1,
        })
    }

    /// The colour of a pixel, which is opaque if the format has no alpha.
    #[inline]
    pub fn color(&self, pixel: u32) -> Color {
        match self.coding {
            Coding::Ink if pixel == 0 => Color::WHITE,
            Coding::Ink => Color::BLACK,
            Coding::Gray(gray) => Color::rgb(gray.level(pixel) * 0x01_0101),
            Coding::Argb([alpha, red, green, blue]) => {
                let rgb = (red.level(pixel) << 16) | (green.level(pixel) << 8) | blue.level(pixel);
                match alpha.bits {
                    0 => Color::rgb(rgb),
                    _ => Color((alpha.level(pixel) << 24) | rgb),
                }
            }
        }
    }

    /// The pixel for a colour.
    #[inline]
    pub fn pixel(&self, color: Color) -> u32 {
        match self.coding {
            Coding::Ink => (color.brightness() < 0x80).into(),
            Coding::Gray(gray) => gray.pack(color.brightness()),
            Coding::Argb([alpha, red, green, blue]) => {
                alpha.pack(color.alpha())
                    | red.pack(color.red())
                    | green.pack(color.green())
                    | blue.pack(color.blue())
            }
        }
    }

    /// The opacity that an entry of a mask stands for.
    #[inline]
    pub fn opacity(&self, entry: u32) -> u8 {
        self.whole.level(entry) as u8
    }

    /// The entry of a mask for a colour.
    #[inline]
    pub fn mask(&self, color: Color) -> u32 {
        self.whole.pack(color.alpha())
    }
}

/// Where the pixels of a picture are in an array. The scan counts pixels, not elements.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub format: Format,
    pub scan: Scan,
}

impl Layout {
    /// Checks that an array holds a picture of this size, which is not empty.
    pub fn check<W: Word>(&self, words: &[W], width: i32, height: i32) -> candybar_gfx::Result<()> {
        if !self.format.vertical {
            let pixels = words.len() * (W::BITS / self.format.depth) as usize;
            return self.scan.check(pixels, width, height);
        }
        let fits = self.scan.offset >= 0
            && self.scan.length > 0
            && self.locate::<W>(Point::new(width - 1, height - 1)).0 < words.len() as u64;
        if fits { Ok(()) } else { Err(Error::Scan) }
    }

    /// Hands `each` the pixels of a checked run, from `start` rightwards, one for each of `run`.
    #[inline]
    pub fn read<W: Word>(
        &self,
        words: &[W],
        start: Point,
        run: &mut [u32],
        each: impl Fn(&mut u32, u32),
    ) {
        if self.format.depth == W::BITS {
            let words = &words[self.locate::<W>(start).0 as usize..];
            for (slot, word) in run.iter_mut().zip(words) {
                each(slot, word.bits());
            }
            return;
        }
        for (slot, x) in run.iter_mut().zip(0..) {
            let (index, shift) = self.locate::<W>(start + Point::new(x, 0));
            each(slot, (words[index as usize].bits() >> shift) & self.ones());
        }
    }

    /// Stores a checked run of pixels, leaving all other bits as they are.
    #[inline]
    pub fn write<W: Word>(&self, words: &mut [W], start: Point, run: impl Iterator<Item = u32>) {
        for (pixel, x) in run.zip(0..) {
            let (index, shift) = self.locate::<W>(start + Point::new(x, 0));
            let word = &mut words[index as usize];
            *word = W::from_bits((word.bits() & !(self.ones() << shift)) | (pixel << shift));
        }
    }

    fn ones(&self) -> u32 {
        u32::MAX >> (32 - self.format.depth)
    }

    /// The element that holds a pixel, and how far up in it the pixel is.
    #[inline]
    fn locate<W: Word>(&self, Point { x, y }: Point) -> (u64, u32) {
        if self.format.vertical {
            let (offset, length) = (self.scan.offset as u64, self.scan.length as u64);
            let (column, row) = (offset % length + x as u64, offset / length + y as u64);
            return (row / 8 * length + column, (row % 8) as u32);
        }
        let bit = (self.scan.row(y) as u64 + x as u64) * u64::from(self.format.depth);
        let above = (bit % u64::from(W::BITS)) as u32;
        (
            bit / u64::from(W::BITS),
            W::BITS - self.format.depth - above,
        )
    }
}
