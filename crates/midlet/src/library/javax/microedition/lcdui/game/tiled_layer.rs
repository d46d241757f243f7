//! `javax.microedition.lcdui.game.TiledLayer`.

#![expect(clippy::too_many_arguments, reason = "MIDP's signatures")]

use candybar_gfx::{Image, Rect, TiledLayer};
use candybar_jvm::{Native, Ref, Result, Vm, natives};

use super::layer::{self, Shape, footprint, wrong_shape};
use crate::library::javax::microedition::lcdui::drawing_error::OrThrow;
use crate::library::javax::microedition::lcdui::image::image_of;
use crate::{Host, cost};

pub(super) const NATIVES: &[Native<Host>] = natives!["javax/microedition/lcdui/game/TiledLayer" {
    "create(IILjavax/microedition/lcdui/Image;II)V" => create,
    "setStaticTileSet(Ljavax/microedition/lcdui/Image;II)V" => set_tile_set,
    "createAnimatedTile(I)I" => create_animated_tile,
    "setAnimatedTile(II)V" => set_animated_tile,
    "getAnimatedTile(I)I" => animated_tile,
    "setCell(III)V" => set_cell,
    "getCell(II)I" => cell,
    "fillCells(IIIII)V" => fill_cells,
    "getCellWidth()I" => getter(TiledLayer::cell_width),
    "getCellHeight()I" => getter(TiledLayer::cell_height),
    "getColumns()I" => getter(TiledLayer::columns),
    "getRows()I" => getter(TiledLayer::rows),
}];

#[inline]
fn tiles_of<'a>(vm: &Vm, host: &'a mut Host, this: Ref) -> Result<&'a mut TiledLayer> {
    match layer::shape_of(vm, host, this)? {
        Shape::Tiles(tiles) => Ok(tiles),
        _ => Err(wrong_shape()),
    }
}

fn cell_count(tiles: &TiledLayer) -> u64 {
    Rect::sized(tiles.columns(), tiles.rows()).area()
}

fn getter(read: impl Fn(&TiledLayer) -> i32) -> impl Fn(&mut Vm, &mut Host, Ref) -> Result<i32> {
    move |vm, host, this| Ok(read(tiles_of(vm, host, this)?))
}

fn create(
    vm: &mut Vm,
    host: &mut Host,
    this: Ref,
    columns: i32,
    rows: i32,
    image: Ref,
    width: i32,
    height: i32,
) -> Result<()> {
    let pixels = image_of(vm, host, image)?;
    let handle = vm.attach(
        this,
        footprint(Image::check_size(columns, rows).or_throw()?),
    )?;
    let tiles = TiledLayer::new(columns, rows, pixels, width, height).or_throw()?;
    vm.charge(cell_count(&tiles) / cost::PIXELS_DRAWN);
    layer::adopt(vm, host, this, handle, Shape::Tiles(tiles))?;
    layer::use_image(vm, host, this, image)
}

fn set_tile_set(
    vm: &mut Vm,
    host: &mut Host,
    this: Ref,
    image: Ref,
    width: i32,
    height: i32,
) -> Result<()> {
    let (shape, pixels) = layer::shape_and_image(vm, host, this, image)?;
    let Shape::Tiles(tiles) = shape else {
        return Err(wrong_shape());
    };
    tiles.set_tile_set(pixels, width, height).or_throw()?;
    vm.charge(cell_count(tiles) / cost::PIXELS_DRAWN);
    layer::use_image(vm, host, this, image)
}

fn create_animated_tile(vm: &mut Vm, host: &mut Host, this: Ref, static_tile: i32) -> Result<i32> {
    let tiles = tiles_of(vm, host, this)?;
    let entries = cell_count(tiles) as usize + tiles.animated_tile_count() as usize + 1;
    vm.resize(layer::handle_of(vm, this)?, footprint(entries))?;
    tiles.create_animated_tile(static_tile).or_throw()
}

fn set_animated_tile(
    vm: &mut Vm,
    host: &mut Host,
    this: Ref,
    tile: i32,
    static_tile: i32,
) -> Result<()> {
    tiles_of(vm, host, this)?
        .set_animated_tile(tile, static_tile)
        .or_throw()
}

fn animated_tile(vm: &mut Vm, host: &mut Host, this: Ref, tile: i32) -> Result<i32> {
    tiles_of(vm, host, this)?.animated_tile(tile).or_throw()
}

fn set_cell(
    vm: &mut Vm,
    host: &mut Host,
    this: Ref,
    column: i32,
    row: i32,
    tile: i32,
) -> Result<()> {
    tiles_of(vm, host, this)?
        .set_cell(column, row, tile)
        .or_throw()
}

fn cell(vm: &mut Vm, host: &mut Host, this: Ref, column: i32, row: i32) -> Result<i32> {
    tiles_of(vm, host, this)?.cell(column, row).or_throw()
}

fn fill_cells(
    vm: &mut Vm,
    host: &mut Host,
    this: Ref,
    column: i32,
    row: i32,
    columns: i32,
    rows: i32,
    tile: i32,
) -> Result<()> {
    let block = Rect::new(column, row, columns, rows);
    tiles_of(vm, host, this)?
        .fill_cells(block, tile)
        .or_throw()?;
    vm.charge(block.area() / cost::PIXELS_DRAWN);
    Ok(())
}
