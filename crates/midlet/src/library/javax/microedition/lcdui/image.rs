//! `javax.microedition.lcdui.Image`.

use candybar_gfx::{Color, Error, Image, ImageFile, Rect, Scan};
use candybar_jvm::{Array, Field, Handle, Native, Ref, Result, Signal, Vm, natives};

use super::drawing_error::{self, OrThrow};
use crate::library::text::read_text;
use crate::measurements::describe;
use crate::{Host, cost};

pub(super) const NATIVES: &[Native<Host>] = natives!["javax/microedition/lcdui/Image" {
    "createImage(II)Ljavax/microedition/lcdui/Image;" => blank,
    "createImage(Ljavax/microedition/lcdui/Image;)Ljavax/microedition/lcdui/Image;" => snapshot,
    "createImage(Ljava/lang/String;)Ljavax/microedition/lcdui/Image;" => from_resource,
    "createImage([BII)Ljavax/microedition/lcdui/Image;" => from_bytes,
    "createImage(Ljavax/microedition/lcdui/Image;IIIII)Ljavax/microedition/lcdui/Image;" => region,
    "createRGBImage([IIIZ)Ljavax/microedition/lcdui/Image;" => from_rgb,
    "getWidth()I" => width,
    "getHeight()I" => height,
    "getRGB([IIIIIII)V" => get_rgb,
}];

const CLASS: &str = "javax/microedition/lcdui/Image";
static HANDLE: Field<Handle> = Field::new(CLASS, "handle");
static MUTABLE: Field<bool> = Field::new(CLASS, "mutable");

/// The handle of an Image object's pixels.
#[inline]
pub(crate) fn handle_of(vm: &Vm, image: Ref) -> Result<Handle> {
    vm.get(image, &HANDLE)
}

/// The pixels of an Image object.
#[inline]
pub(crate) fn image_of<'a>(vm: &Vm, host: &'a Host, image: Ref) -> Result<&'a Image> {
    host.peers.get(handle_of(vm, image)?)
}

/// Whether an Image object can be drawn on.
pub(crate) fn is_mutable(vm: &Vm, image: Ref) -> Result<bool> {
    vm.get(image, &MUTABLE)
}

/// Whether this is a null image, on a phone where drawing one does nothing.
#[inline]
pub(crate) fn is_ignored(host: &Host, image: Ref) -> bool {
    image.is_null() && host.phone.profile.ignore_null_images
}

/// Makes an Image object. The pixels are asked for only once the guest is known to have room.
pub(crate) fn create(
    vm: &mut Vm,
    host: &mut Host,
    size: Rect,
    pixels: impl FnOnce(&Vm, &Host) -> Result<Image>,
) -> Result<Ref> {
    let area = Image::check_size(size.width, size.height).or_throw()?;
    let object = vm.new_object(CLASS)?;
    let handle = vm.attach(object, area * size_of::<u32>())?;
    vm.charge(cost::NEW_IMAGE + size.area() / cost::PIXELS_DRAWN);
    let image = pixels(vm, host)?;
    vm.label(handle, || describe(&image));
    host.peers.insert(handle, image);
    vm.set(object, &HANDLE, handle)?;
    Ok(object)
}

fn blank(vm: &mut Vm, host: &mut Host, width: i32, height: i32) -> Result<Ref> {
    filled(vm, host, Rect::sized(width, height), Color::WHITE)
}

/// Makes a mutable Image object of one colour.
pub(crate) fn filled(vm: &mut Vm, host: &mut Host, size: Rect, color: Color) -> Result<Ref> {
    let image = create(vm, host, size, |_, _| {
        Ok(Image::filled(size.width, size.height, color))
    })?;
    make_mutable(vm, image)
}

/// Lets a new Image object be drawn on.
pub(crate) fn make_mutable(vm: &mut Vm, image: Ref) -> Result<Ref> {
    vm.set(image, &MUTABLE, true)?;
    Ok(image)
}

fn snapshot(vm: &mut Vm, host: &mut Host, source: Ref) -> Result<Ref> {
    if !is_mutable(vm, source)? {
        return Ok(source);
    }
    let size = image_of(vm, host, source)?.bounds();
    create(vm, host, size, |vm, host| {
        Ok(image_of(vm, host, source)?.clone().frozen())
    })
}

fn from_resource(vm: &mut Vm, host: &mut Host, name: Ref) -> Result<Ref> {
    let name = read_text(vm, name)?;
    let failed = |why: &dyn std::fmt::Display| {
        Signal::throw("java/io/IOException", format_args!("{name}: {why}"))
    };
    vm.charge(cost::LOOKUP);
    let file = host.suite.image_resource(&name);
    host.note_lookup(&name, file.is_some());
    let file = file.ok_or_else(|| failed(&"no such resource"))?;
    let object = decode(vm, host, &file, |error| failed(&error))?;
    let image = image_of(vm, host, object)?;
    vm.label(handle_of(vm, object)?, || {
        format!("{} {name}", describe(image))
    });
    Ok(object)
}

pub(crate) fn from_bytes(
    vm: &mut Vm,
    host: &mut Host,
    bytes: Array<u8>,
    offset: i32,
    length: i32,
) -> Result<Ref> {
    let file = vm.range(bytes, offset, length)?.to_vec();
    vm.charge(file.len() as u64 / cost::PIXELS_DRAWN);
    decode(vm, host, &file, Signal::illegal_argument)
}

fn decode(
    vm: &mut Vm,
    host: &mut Host,
    file: &[u8],
    unreadable: impl Fn(Error) -> Signal,
) -> Result<Ref> {
    vm.charge(file.len() as u64 / cost::IMAGE_FILE_BYTES);
    let file = match ImageFile::open(file) {
        Err(error @ Error::TooLarge(..)) => Err(error).or_throw(),
        opened => opened.map_err(&unreadable),
    }?;
    let size = file.bounds();
    // First, since a file may prove damaged only at its end.
    vm.charge(size.area() * cost::DECODED_PIXEL);
    create(vm, host, size, |_, _| file.decode().map_err(&unreadable))
}

#[expect(clippy::too_many_arguments, reason = "MIDP's signature")]
fn region(
    vm: &mut Vm,
    host: &mut Host,
    source: Ref,
    x: i32,
    y: i32,
    width: i32,
    height: i32,
    transform: i32,
) -> Result<Ref> {
    let region = Rect::new(x, y, width, height);
    if !image_of(vm, host, source)?.bounds().encloses(region) {
        return Err(Error::Region).or_throw();
    }
    let transform = drawing_error::transform(transform)?;
    create(vm, host, region, |vm, host| {
        image_of(vm, host, source)?
            .region(region, transform)
            .or_throw()
    })
}

fn from_rgb(
    vm: &mut Vm,
    host: &mut Host,
    argb: Array<u32>,
    width: i32,
    height: i32,
    keep_alpha: bool,
) -> Result<Ref> {
    let size = Rect::sized(width, height);
    if (vm.length(argb)? as u64) < size.area() {
        return Err(Error::Scan).or_throw();
    }
    create(vm, host, size, |vm, _| {
        Image::from_rgb(vm.slice(argb)?, width, height, keep_alpha).or_throw()
    })
}

fn width(vm: &mut Vm, host: &mut Host, this: Ref) -> Result<i32> {
    Ok(image_of(vm, host, this)?.width())
}

fn height(vm: &mut Vm, host: &mut Host, this: Ref) -> Result<i32> {
    Ok(image_of(vm, host, this)?.height())
}

#[expect(clippy::too_many_arguments, reason = "MIDP's signature")]
fn get_rgb(
    vm: &mut Vm,
    host: &mut Host,
    this: Ref,
    argb: Array<u32>,
    offset: i32,
    length: i32,
    x: i32,
    y: i32,
    width: i32,
    height: i32,
) -> Result<()> {
    let region = Rect::new(x, y, width, height);
    let image = image_of(vm, host, this)?;
    image
        .read_rgb(region, vm.slice_mut(argb)?, Scan { offset, length })
        .or_throw()?;
    vm.charge(cost::DRAW + region.area() / cost::PIXELS_DRAWN);
    Ok(())
}
