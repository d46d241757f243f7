//! Makes maps and animations from the files of the Tiled editor.
//!
//! Whatever would look different here than in Tiled is refused, by name and line.

mod cells;
mod layers;
mod objects;
mod tilesets;
mod xml;

use std::io;
use std::path::Path;

use crate::map::MAX_SIDE;
use crate::{AnimationSet, Clip, Error, Frame, Map, Orientation};
use tilesets::Tilesets;
use xml::{Element, with_root};

/// Reads a file that a map or tileset names.
pub type Files<'a> = &'a dyn Fn(&Path) -> io::Result<Vec<u8>>;

/// The map in a `.tmx` file.
pub fn map(path: &Path, files: Files) -> Result<Map, Error> {
    with_root(path, files, "map", |root| {
        root.refuse_unless("infinite", "0", "an infinite map")?;
        let side = |name| root.within(name, 1..=MAX_SIDE);
        let (columns, rows) = (side("width")?, side("height")?);
        let tile_size = (side("tilewidth")?, side("tileheight")?);
        let orientation = orientation(root, tile_size)?;
        let mut tilesets = Tilesets::default();
        for tileset in root.children("tileset") {
            tilesets.add(tileset, tileset.within("firstgid", 1..=u32::MAX)?)?;
        }
        let layers = layers::read(root, &mut tilesets, (columns * rows) as usize)?;
        Ok(Map {
            orientation,
            columns,
            rows,
            tile_size,
            properties: root.properties(),
            pictures: tilesets.pictures,
            tiles: tilesets.tiles,
            layers,
        })
    })
}

fn orientation(root: Element, (width, height): (i32, i32)) -> Result<Orientation, Error> {
    let order = root.text("renderorder");
    match root.text("orientation") {
        "orthogonal" => Ok(Orientation::Orthogonal {
            from_right: order.starts_with("left"),
            from_bottom: order.ends_with("up"),
        }),
        "isometric" if (width | height) % 2 == 0 => Ok(Orientation::Isometric),
        "isometric" => Err(root.refusal("an isometric map with an odd tile size")),
        other => Err(root.refusal(format_args!("a map of the orientation \"{other}\""))),
    }
}

/// The animations in a `.tsx` file: one for each animated tile that has the property `name`.
pub fn animations(path: &Path, files: Files) -> Result<AnimationSet, Error> {
    with_root(path, files, "tileset", |root| {
        let mut tilesets = Tilesets::default();
        tilesets.add(root, 1)?;
        let Tilesets {
            pictures, tiles, ..
        } = tilesets;
        let animated = tiles.iter().filter(|tile| !tile.animation.is_empty());
        let clips = animated.filter_map(|tile| {
            let frames = tile.animation.iter().map(|step| Frame {
                region: tiles[step.tile].region,
                millis: step.millis,
                boxes: tiles[step.tile].boxes.clone(),
            });
            Some(Clip {
                name: tile.properties.text("name")?.to_owned(),
                frames: frames.collect(),
            })
        });
        let mut clips: Vec<Clip> = clips.collect();
        clips.sort_by(|a, b| a.name.cmp(&b.name));
        match clips.windows(2).find(|pair| pair[0].name == pair[1].name) {
            Some(pair) => Err(root.error(format_args!(
                "two animations are named \"{}\"",
                pair[0].name
            ))),
            None => Ok(AnimationSet { pictures, clips }),
        }
    })
}
