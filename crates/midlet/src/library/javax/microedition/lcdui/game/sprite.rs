//! `javax.microedition.lcdui.game.Sprite`.

use candybar_gfx::{Image, Rect, Sprite};
use candybar_jvm::{Array, Native, Ref, Result, Vm, natives};

use super::layer::{self, Shape, footprint, peer_of, wrong_shape};
use crate::library::javax::microedition::lcdui::drawing_error::{self, OrThrow};
use crate::library::javax::microedition::lcdui::image::image_of;
use crate::{Host, cost};

pub(super) const NATIVES: &[Native<Host>] = natives!["javax/microedition/lcdui/game/Sprite" {
    "create(Ljavax/microedition/lcdui/Image;II)V" => create,
    "copy(Ljavax/microedition/lcdui/game/Sprite;)V" => copy,
    "setImage(Ljavax/microedition/lcdui/Image;II)V" => set_image,
    "defineReferencePixel(II)V" => define_ref_pixel,
    "setRefPixelPosition(II)V" => set_ref_pixel_position,
    "getRefPixelX()I" => method(|sprite| sprite.ref_pixel_position().x),
    "getRefPixelY()I" => method(|sprite| sprite.ref_pixel_position().y),
    "setFrame(I)V" => set_frame,
    "getFrame()I" => method(|sprite| sprite.frame()),
    "getRawFrameCount()I" => method(|sprite| sprite.raw_frame_count()),
    "getFrameSequenceLength()I" => method(|sprite| sprite.sequence_length()),
    "setFrameSequence([I)V" => set_frame_sequence,
    "nextFrame()V" => method(Sprite::next_frame),
    "prevFrame()V" => method(Sprite::prev_frame),
    "setTransform(I)V" => set_transform,
    "defineCollisionRectangle(IIII)V" => define_collision_rect,
    "collidesWith(Ljavax/microedition/lcdui/game/Sprite;Z)Z" => collides_with_layer,
    "collidesWith(Ljavax/microedition/lcdui/game/TiledLayer;Z)Z" => collides_with_layer,
    "collidesWith(Ljavax/microedition/lcdui/Image;IIZ)Z" => collides_with_image,
}];

#[inline]
fn sprite_of<'a>(vm: &Vm, host: &'a mut Host, this: Ref) -> Result<&'a mut Sprite> {
    match layer::shape_of(vm, host, this)? {
        Shape::Sprite(sprite) => Ok(sprite),
        _ => Err(wrong_shape()),
    }
}

#[inline]
fn with_image<'a>(vm: &Vm, host: &'a Host, this: Ref) -> Result<(&'a Sprite, &'a Image)> {
    let peer = peer_of(vm, host, this)?;
    let Shape::Sprite(sprite) = &peer.shape else {
        return Err(wrong_shape());
    };
    Ok((sprite, host.peers.get(peer.image)?))
}

fn method<T>(call: impl Fn(&mut Sprite) -> T) -> impl Fn(&mut Vm, &mut Host, Ref) -> Result<T> {
    move |vm, host, this| sprite_of(vm, host, this).map(&call)
}

fn create(
    vm: &mut Vm,
    host: &mut Host,
    this: Ref,
    image: Ref,
    width: i32,
    height: i32,
) -> Result<()> {
    let sprite = Sprite::new(image_of(vm, host, image)?, width, height).or_throw()?;
    let handle = vm.attach(this, footprint(0))?;
    layer::adopt(vm, host, this, handle, Shape::Sprite(sprite))?;
    layer::use_image(vm, host, this, image)
}

fn copy(vm: &mut Vm, host: &mut Host, this: Ref, original: Ref) -> Result<()> {
    let image = vm.owner(peer_of(vm, host, original)?.image);
    let sprite = sprite_of(vm, host, original)?.clone();
    let handle = vm.attach(this, footprint(sprite.sequence_length() as usize))?;
    layer::adopt(vm, host, this, handle, Shape::Sprite(sprite))?;
    layer::use_image(vm, host, this, image)
}

fn set_image(
    vm: &mut Vm,
    host: &mut Host,
    this: Ref,
    image: Ref,
    width: i32,
    height: i32,
) -> Result<()> {
    let (shape, pixels) = layer::shape_and_image(vm, host, this, image)?;
    let Shape::Sprite(sprite) = shape else {
        return Err(wrong_shape());
    };
    sprite.set_image(pixels, width, height).or_throw()?;
    layer::use_image(vm, host, this, image)
}

fn define_ref_pixel(vm: &mut Vm, host: &mut Host, this: Ref, x: i32, y: i32) -> Result<()> {
    sprite_of(vm, host, this).map(|sprite| sprite.define_ref_pixel(x, y))
}

fn set_ref_pixel_position(vm: &mut Vm, host: &mut Host, this: Ref, x: i32, y: i32) -> Result<()> {
    sprite_of(vm, host, this).map(|sprite| sprite.set_ref_pixel_position(x, y))
}

fn set_frame(vm: &mut Vm, host: &mut Host, this: Ref, index: i32) -> Result<()> {
    sprite_of(vm, host, this)?.set_frame(index).or_throw()
}

fn set_frame_sequence(vm: &mut Vm, host: &mut Host, this: Ref, sequence: Array<i32>) -> Result<()> {
    if sequence.is_null() {
        return sprite_of(vm, host, this).map(Sprite::reset_frame_sequence);
    }
    let length = vm.length(sequence)?;
    // The old sequence stays if the new one is refused.
    let longer = length.max(sprite_of(vm, host, this)?.sequence_length() as usize);
    vm.resize(layer::handle_of(vm, this)?, footprint(longer))?;
    vm.charge(length as u64 * cost::CELL);
    sprite_of(vm, host, this)?
        .set_frame_sequence(vm.slice(sequence)?)
        .or_throw()
}

fn set_transform(vm: &mut Vm, host: &mut Host, this: Ref, transform: i32) -> Result<()> {
    let transform = drawing_error::transform(transform)?;
    sprite_of(vm, host, this).map(|sprite| sprite.set_transform(transform))
}

fn define_collision_rect(
    vm: &mut Vm,
    host: &mut Host,
    this: Ref,
    x: i32,
    y: i32,
    width: i32,
    height: i32,
) -> Result<()> {
    sprite_of(vm, host, this)?
        .define_collision_rect(Rect::new(x, y, width, height))
        .or_throw()
}

fn collides_with_layer(
    vm: &mut Vm,
    host: &mut Host,
    this: Ref,
    other: Ref,
    pixel_level: bool,
) -> Result<bool> {
    let (sprite, image) = with_image(vm, host, this)?;
    let other = peer_of(vm, host, other)?;
    let other_image = host.peers.get(other.image)?;
    let (other_bounds, collides) = match &other.shape {
        Shape::Custom(_) => return Err(wrong_shape()),
        Shape::Sprite(other) if pixel_level => (
            other.bounds(),
            sprite.collides_with(image, other, other_image),
        ),
        Shape::Sprite(other) => return Ok(sprite.overlaps(other)),
        Shape::Tiles(tiles) if pixel_level => (
            tiles.bounds(),
            sprite.collides_with_tiles(image, tiles, other_image),
        ),
        Shape::Tiles(tiles) => {
            vm.charge(tiles.cells_touching(sprite.collision_bounds()).area() * cost::CELL);
            return Ok(sprite.overlaps_tiles(tiles));
        }
    };
    charge_for_pixels(vm, sprite, other_bounds);
    Ok(collides)
}

fn collides_with_image(
    vm: &mut Vm,
    host: &mut Host,
    this: Ref,
    other: Ref,
    x: i32,
    y: i32,
    pixel_level: bool,
) -> Result<bool> {
    let (sprite, image) = with_image(vm, host, this)?;
    let other = image_of(vm, host, other)?;
    let other_bounds = other.bounds().translated(x, y);
    if !pixel_level {
        return Ok(sprite.overlaps_rect(other_bounds));
    }
    charge_for_pixels(vm, sprite, other_bounds);
    Ok(sprite.collides_with_image(image, other, x, y))
}

fn charge_for_pixels(vm: &mut Vm, sprite: &Sprite, other: Rect) {
    vm.charge(sprite.bounds().intersection(other).area() / cost::PIXELS_COMPARED);
}
