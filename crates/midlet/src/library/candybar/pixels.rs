//! `candybar.Pixels`: what vendors' classes do to images, and MIDP cannot.

use candybar_gfx::{Color, Error, Image, Rect};
use candybar_jvm::{Array, Native, Ref, Result, Vm, natives};

use crate::library::javax::microedition::lcdui::drawing_error::OrThrow;
use crate::library::javax::microedition::lcdui::image::{self, handle_of, image_of};
use crate::{Host, cost};

pub(super) const NATIVES: &[Native<Host>] = natives!["candybar/Pixels" {
    "transparent(II)Ljavax/microedition/lcdui/Image;" => transparent,
    "write(Ljavax/microedition/lcdui/Image;[IIIII)V" => write,
    "fill(Ljavax/microedition/lcdui/Image;I)V" => fill,
    "scaled(Ljavax/microedition/lcdui/Image;II)Ljavax/microedition/lcdui/Image;" => scaled,
}];

fn transparent(vm: &mut Vm, host: &mut Host, width: i32, height: i32) -> Result<Ref> {
    image::filled(vm, host, Rect::sized(width, height), Color::TRANSPARENT)
}

#[expect(clippy::too_many_arguments, reason = "a rectangle is four in Java")]
fn write(
    vm: &mut Vm,
    host: &mut Host,
    image: Ref,
    argb: Array<u32>,
    x: i32,
    y: i32,
    width: i32,
    height: i32,
) -> Result<()> {
    let area = Rect::new(x, y, width, height);
    let pixels = vm.slice(argb)?;
    if (pixels.len() as u64) < area.area() {
        return Err(Error::Scan).or_throw();
    }
    let image = host.peers.get_mut::<Image>(handle_of(vm, image)?)?;
    let visible = area.intersection(image.bounds());
    if visible.is_empty() {
        return Ok(());
    }
    let mut g = image.graphics();
    for row in visible.y..visible.bottom() {
        let first = (row - y) as usize * width as usize + (visible.x - x) as usize;
        let mut left = visible.x;
        for run in pixels[first..][..visible.width as usize].chunk_by(u32::eq) {
            g.set_clip(Rect::new(left, row, run.len() as i32, 1));
            g.clear(Color(run[0]));
            left += run.len() as i32;
        }
    }
    vm.charge(cost::DRAW + visible.area() / cost::PIXELS_CONVERTED);
    Ok(())
}

fn fill(vm: &mut Vm, host: &mut Host, image: Ref, argb: u32) -> Result<()> {
    let image = host.peers.get_mut::<Image>(handle_of(vm, image)?)?;
    image.graphics().clear(Color(argb));
    vm.charge(cost::DRAW + image.bounds().area() / cost::PIXELS_DRAWN);
    Ok(())
}

fn scaled(vm: &mut Vm, host: &mut Host, source: Ref, width: i32, height: i32) -> Result<Ref> {
    image_of(vm, host, source)?;
    let size = Rect::sized(width, height);
    let scaled = image::create(vm, host, size, |vm, host| {
        let source = image_of(vm, host, source)?;
        // The pixel under the middle of the new one.
        let nearest = |at: i32, old: i32, new: i32| {
            ((2 * i64::from(at) + 1) * i64::from(old) / (2 * i64::from(new))) as i32
        };
        Ok(Image::from_fn(width, height, |x, y| {
            let x = nearest(x, source.width(), width);
            let y = nearest(y, source.height(), height);
            source.pixel(x, y).unwrap_or(Color::TRANSPARENT)
        }))
    })?;
    vm.charge(size.area() / cost::PIXELS_CONVERTED);
    Ok(scaled)
}
