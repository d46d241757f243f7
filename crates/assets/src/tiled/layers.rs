//! A map's layers, with their groups dissolved.

use super::tilesets::Tilesets;
use super::xml::Element;
use super::{cells, objects};
use crate::{Cell, Error, Layer};

const MAX_CELLS: usize = 1 << 24;
const MAX_NESTING: usize = 32;

/// What a group passes on to the layers in it.
#[derive(Clone, Copy)]
struct Inherited {
    visible: bool,
    offset: (i32, i32),
    depth: usize,
}

struct Reader<'a> {
    tilesets: &'a mut Tilesets,
    cells_in_layer: usize,
    layers: Vec<Layer>,
}

pub(super) fn read(
    map: Element,
    tilesets: &mut Tilesets,
    cells_in_layer: usize,
) -> Result<Vec<Layer>, Error> {
    let mut reader = Reader {
        tilesets,
        cells_in_layer,
        layers: Vec::new(),
    };
    let outermost = Inherited {
        visible: true,
        offset: (0, 0),
        depth: 0,
    };
    reader.group(map, outermost).map(|()| reader.layers)
}

impl Reader<'_> {
    fn group(&mut self, group: Element, inherited: Inherited) -> Result<(), Error> {
        for element in group.all_children() {
            match element.tag() {
                "imagelayer" => return Err(element.refusal("an image layer")),
                "group" if inherited.depth == MAX_NESTING => {
                    return Err(element.refusal("groups that are nested so deeply"));
                }
                "group" => self.group(element, inherit(element, inherited)?)?,
                "layer" | "objectgroup" => self.layer(element, inherit(element, inherited)?)?,
                _ => {}
            }
        }
        Ok(())
    }

    fn layer(&mut self, element: Element, inherited: Inherited) -> Result<(), Error> {
        let mut layer = Layer {
            name: element.text("name").to_owned(),
            visible: inherited.visible,
            offset: inherited.offset,
            properties: element.properties(),
            cells: Vec::new(),
            objects: Vec::new(),
        };
        if element.tag() == "layer" {
            if (self.layers.len() + 1) * self.cells_in_layer > MAX_CELLS {
                return Err(element.refusal(format_args!("more than {MAX_CELLS} cells in all")));
            }
            let numbers = cells::numbers(element, self.cells_in_layer)?.into_iter();
            let cells = numbers.map(|number| self.tilesets.cell(number, 0, element));
            layer.cells = cells.collect::<Result<_, _>>()?;
        }
        for object in element.children("object") {
            layer.objects.push(objects::read(object, self.tilesets)?);
        }
        let has_tiles = layer
            .objects
            .iter()
            .any(|object| object.cell != Cell::EMPTY);
        if has_tiles && element.text("draworder") != "index" {
            layer.objects.sort_by_key(|object| object.y);
        }
        // A layer that draws nothing may be as faint as its author likes.
        if inherited.visible && (has_tiles || element.tag() == "layer") {
            refuse_effects(element)?;
        }
        self.layers.push(layer);
        Ok(())
    }
}

fn inherit(element: Element, from: Inherited) -> Result<Inherited, Error> {
    let visible = from.visible && element.text("visible") != "0";
    if visible && element.tag() == "group" {
        refuse_effects(element)?;
    }
    Ok(Inherited {
        visible,
        offset: (
            from.offset.0 + element.pixels("offsetx")?,
            from.offset.1 + element.pixels("offsety")?,
        ),
        depth: from.depth + 1,
    })
}

fn refuse_effects(element: Element) -> Result<(), Error> {
    element.refuse_unless("opacity", "1", "opacity")?;
    element.refuse_unless("tintcolor", "#ffffff", "a tint colour")?;
    element.refuse_unless("mode", "normal", "a blend mode")?;
    element.refuse_unless("parallaxx", "1", "parallax")?;
    element.refuse_unless("parallaxy", "1", "parallax")
}
