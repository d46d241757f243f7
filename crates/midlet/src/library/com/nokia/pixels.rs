//! `DirectGraphics.drawPixels` and `getPixels`.

#![expect(clippy::too_many_arguments, reason = "Nokia's signatures")]

use candybar_gfx::{Color, Image, Point, Rect, Scan};
use candybar_jvm::{Array, Element, Native, Ref, Result, Signal, Vm, natives};

use super::direct_graphics::transform;
use super::pixel_format::{Format, Layout, Word};
use crate::library::javax::microedition::lcdui::drawing::draw;
use crate::library::javax::microedition::lcdui::drawing_error::OrThrow;
use crate::library::javax::microedition::lcdui::graphics::{Context, context_of};
use crate::{Host, cost};

pub(super) const NATIVES: &[Native<Host>] = natives!["javax/microedition/lcdui/NokiaGraphics" {
    "drawPixels([B[BZIIIIIIII)V" => draw_pixels::<u8>,
    "drawPixels([S[SZIIIIIIII)V" => draw_pixels::<i16>,
    "drawPixels([I[IZIIIIIIII)V" => draw_pixels::<u32>,
    "getPixels([B[BIIIIIII)V" => get_pixels::<u8>,
    "getPixels([S[SIIIIIII)V" => get_pixels::<i16>,
    "getPixels([I[IIIIIIII)V" => get_pixels::<u32>,
}];

/// `mask` may be null, and is for all but bytes.
fn draw_pixels<W: Word + Element<Stored = W>>(
    vm: &mut Vm,
    host: &mut Host,
    this: Ref,
    pixels: Array<W>,
    mask: Array<W>,
    use_alpha: bool,
    offset: i32,
    length: i32,
    x: i32,
    y: i32,
    width: i32,
    height: i32,
    manipulation: i32,
    format: i32,
) -> Result<()> {
    vm.length(pixels)?;
    let (format, transform) = (Format::of::<W>(format)?, transform(manipulation)?);
    let scan = Scan { offset, length };
    let (layout, picture) = (Layout { format, scan }, Rect::new(x, y, width, height));
    refuse_negative(&[width, height])?;
    if picture.is_empty() {
        return Ok(());
    }
    check(vm, &layout, [pixels, mask], width, height)?;
    let forced = if use_alpha { 0 } else { Color::BLACK.0 };
    let drawn = draw(vm, host, this, |vm, g, _| {
        let pixels = vm.slice(pixels)?;
        let mask = (!mask.is_null()).then(|| vm.slice(mask)).transpose()?;
        g.draw_decoded(picture, transform, |start, run| {
            layout.read(pixels, start, run, |argb, pixel| {
                *argb = format.color(pixel).0 | forced;
            });
            if let Some(mask) = mask {
                layout.read(mask, start, run, |argb, entry| {
                    *argb = Color(*argb).with_alpha(format.opacity(entry)).0;
                });
            }
        });
        Ok(g.pixels_touched())
    })?;
    vm.charge(drawn / cost::PIXELS_CONVERTED);
    Ok(())
}

fn get_pixels<W: Word + Element<Stored = W>>(
    vm: &mut Vm,
    host: &mut Host,
    this: Ref,
    pixels: Array<W>,
    mask: Array<W>,
    offset: i32,
    length: i32,
    x: i32,
    y: i32,
    width: i32,
    height: i32,
    format: i32,
) -> Result<()> {
    vm.length(pixels)?;
    let (format, scan) = (Format::of::<W>(format)?, Scan { offset, length });
    let layout = Layout { format, scan };
    refuse_negative(&[x, y, width, height])?;
    let Context { target, state, .. } = *context_of(vm, host, this)?;
    let image = host.peers.get::<Image>(target)?;
    // Games read past the edge. What stands for that part of the array stays as it was.
    let asked = Rect::new(x, y, width, height) + state.origin;
    let region = image.bounds().intersection(asked);
    if region.is_empty() {
        return Ok(());
    }
    let part = region - asked.origin();
    check(vm, &layout, [pixels, mask], part.right(), part.bottom())?;
    for row in 0..region.height {
        let first = ((region.y + row) * image.width() + region.x) as usize;
        let run = &image.pixels()[first..][..region.width as usize];
        let start = Point::new(part.x, part.y + row);
        let packed = run.iter().map(|&argb| format.pixel(Color(argb)));
        layout.write(vm.slice_mut(pixels)?, start, packed);
        if !mask.is_null() {
            let entries = run.iter().map(|&argb| format.mask(Color(argb)));
            layout.write(vm.slice_mut(mask)?, start, entries);
        }
    }
    vm.charge(cost::DRAW + region.area() / cost::PIXELS_CONVERTED);
    Ok(())
}

/// Checks that each array that is given holds a picture of this size.
fn check<W: Word + Element<Stored = W>>(
    vm: &Vm,
    layout: &Layout,
    arrays: [Array<W>; 2],
    width: i32,
    height: i32,
) -> Result<()> {
    let mut given = arrays.into_iter().filter(|array| !array.is_null());
    given.try_for_each(|array| layout.check(vm.slice(array)?, width, height).or_throw())
}

fn refuse_negative(values: &[i32]) -> Result<()> {
    if values.iter().any(|&value| value < 0) {
        return Err(Signal::illegal_argument("a position or a size is negative"));
    }
    Ok(())
}
