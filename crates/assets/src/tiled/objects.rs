//! Objects and collision shapes. Rectangles, points and tiles are all that a game gets.

use super::tilesets::Tilesets;
use super::xml::{Element, with_root};
use crate::{Cell, Error, HitBox, Object, Properties};

pub(super) fn hit_box(shape: Element) -> Result<HitBox, Error> {
    refuse_other_shapes(shape)?;
    let name = Some(shape.text("name")).filter(|name| !name.is_empty());
    Ok(HitBox {
        name: name.unwrap_or(shape.class()).to_owned(),
        x: shape.pixels("x")?,
        y: shape.pixels("y")?,
        width: shape.pixels("width")?,
        height: shape.pixels("height")?,
    })
}

pub(super) fn read(element: Element, tilesets: &mut Tilesets) -> Result<Object, Error> {
    let mut object = Object {
        id: element.number("id")?,
        name: String::new(),
        kind: String::new(),
        x: element.pixels("x")?,
        y: element.pixels("y")?,
        width: 0,
        height: 0,
        cell: Cell::EMPTY,
        properties: Properties::default(),
    };
    if element.has("template") {
        with_root(
            &element.file("template"),
            element.files,
            "template",
            |root| {
                let mut shift = 0;
                if let Some(tileset) = root.child("tileset") {
                    let first = tilesets.first_number_of(tileset)?;
                    shift = first.wrapping_sub(tileset.number("firstgid")?);
                }
                let model = root
                    .child("object")
                    .ok_or_else(|| root.error("it has no object"))?;
                take_from(model, &mut object, tilesets, shift)
            },
        )?;
    }
    take_from(element, &mut object, tilesets, 0)?;

    if let Some(index) = object.cell.tile() {
        let tile = &tilesets.tiles[index];
        if ![(0, 0), (tile.region.width, tile.region.height)]
            .contains(&(object.width, object.height))
        {
            return Err(element.refusal("a tile object that is resized"));
        }
        if tilesets
            .realigned
            .iter()
            .any(|tiles| tiles.contains(&index))
        {
            return Err(element.refusal("a tileset's object alignment"));
        }
        if object.kind.is_empty() {
            object.kind.clone_from(&tile.kind);
        }
        for (name, value) in &tile.properties.0 {
            object
                .properties
                .0
                .entry(name.clone())
                .or_insert(value.clone());
        }
    }
    if element.text("visible") == "0" {
        object.cell = Cell::EMPTY;
    }
    Ok(object)
}

/// Takes over what the element says, and keeps what it leaves out.
fn take_from(
    element: Element,
    object: &mut Object,
    tilesets: &Tilesets,
    shift: u32,
) -> Result<(), Error> {
    refuse_other_shapes(element)?;
    for (field, text) in [
        (&mut object.name, element.text("name")),
        (&mut object.kind, element.class()),
    ] {
        if !text.is_empty() {
            *field = text.to_owned();
        }
    }
    for (field, name) in [(&mut object.width, "width"), (&mut object.height, "height")] {
        if element.has(name) {
            *field = element.pixels(name)?;
        }
    }
    if element.has("gid") {
        element.refuse_unless("opacity", "1", "opacity")?;
        object.cell = tilesets.cell(element.number("gid")?, shift, element)?;
    }
    object.properties.0.extend(element.properties().0);
    Ok(())
}

fn refuse_other_shapes(object: Element) -> Result<(), Error> {
    object.refuse_unless("rotation", "0", "rotation")?;
    let mut shapes = object.all_children().map(Element::tag);
    match shapes.find(|tag| !["properties", "point"].contains(tag)) {
        Some(shape) => Err(object.refusal(format_args!("the shape \"{shape}\""))),
        None => Ok(()),
    }
}
