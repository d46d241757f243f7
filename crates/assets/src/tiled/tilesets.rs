//! Gathers the tiles of several tilesets into one list.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::objects;
use super::xml::{Element, with_root};
use crate::{Cell, Error, Picture, Region, Step, Tile};

const MAX_TILES: usize = 1 << 16;
const MAX_PIXELS_ACROSS: i32 = 1 << 14;

// The flips in one of Tiled's tile numbers. The fourth bit is only for hexagons.
const HORIZONTAL: u32 = 1 << 31;
const VERTICAL: u32 = 1 << 30;
const DIAGONAL: u32 = 1 << 29;
const NUMBER: u32 = (1 << 28) - 1;

#[derive(Default)]
pub(super) struct Tilesets {
    pub pictures: Vec<Picture>,
    pub tiles: Vec<Tile>,
    /// The index of each tile, by its number in the map.
    indexes: BTreeMap<u32, usize>,
    /// The number of the first tile of each tileset that is a file of its own.
    first_numbers: BTreeMap<PathBuf, u32>,
    /// The tiles that Tiled does not stand on their foot when they are objects.
    pub realigned: Vec<std::ops::Range<usize>>,
}

impl Tilesets {
    pub fn add(&mut self, tileset: Element, first: u32) -> Result<(), Error> {
        if !tileset.has("source") {
            return self.read(tileset, first);
        }
        let path = tileset.file("source");
        with_root(&path, tileset.files, "tileset", |root| {
            self.read(root, first)
        })?;
        self.first_numbers.insert(path, first);
        Ok(())
    }

    /// Where a template's tileset starts among the map's tiles, adding it if it is new.
    pub fn first_number_of(&mut self, tileset: Element) -> Result<u32, Error> {
        if let Some(&first) = self.first_numbers.get(&tileset.file("source")) {
            return Ok(first);
        }
        let first = self
            .indexes
            .keys()
            .last()
            .map_or(1, |last| last.saturating_add(1));
        self.add(tileset, first).map(|()| first)
    }

    /// One of Tiled's tile numbers, which is `shift` short of the map's own.
    pub fn cell(&self, number: u32, shift: u32, place: Element) -> Result<Cell, Error> {
        if number & NUMBER == 0 {
            return Ok(Cell::EMPTY);
        }
        let index = self.indexes.get(&(number & NUMBER).wrapping_add(shift));
        let unknown = || place.error(format_args!("tile {} is in no tileset", number & NUMBER));
        // Tiled swaps the axes before it flips, and MIDP after.
        let [horizontal, vertical] = [HORIZONTAL, VERTICAL].map(|it| u8::from(number & it != 0));
        let flips = match number & DIAGONAL {
            0 => horizontal << 1 | vertical,
            _ => 4 | vertical << 1 | horizontal,
        };
        Ok(Cell::new(*index.ok_or_else(unknown)?).flipped(flips))
    }

    fn read(&mut self, tileset: Element, first: u32) -> Result<(), Error> {
        tileset.refuse_unless(
            "tilerendersize",
            "tile",
            "tiles that are scaled to the grid",
        )?;
        let offset = match tileset.child("tileoffset") {
            Some(offset) => (offset.pixels("x")?, offset.pixels("y")?),
            None => (0, 0),
        };
        let start = self.tiles.len();
        for (id, region) in self.regions(tileset)? {
            self.indexes
                .insert(first.wrapping_add(id), self.tiles.len());
            self.tiles.push(Tile {
                offset,
                ..Tile::new(region)
            });
        }
        if !["", "unspecified"].contains(&tileset.text("objectalignment")) {
            self.realigned.push(start..self.tiles.len());
        }
        let index = |element: Element, name: &str| {
            let id: u32 = element.number(name)?;
            let index = self
                .indexes
                .get(&first.wrapping_add(id))
                .filter(|&&it| it >= start);
            index
                .copied()
                .ok_or_else(|| element.error(format_args!("the tileset has no tile {id}")))
        };
        for details in tileset.children("tile") {
            let frames = details
                .children("animation")
                .flat_map(|it| it.children("frame"));
            let animation = frames.map(|frame| {
                let (tile, millis) = (index(frame, "tileid")?, frame.number("duration")?);
                Ok(Step { tile, millis })
            });
            let tile = &mut self.tiles[index(details, "id")?];
            tile.animation = animation.collect::<Result<_, Error>>()?;
            tile.properties = details.properties();
            tile.solid = tile.properties.flag("solid");
            tile.kind = tile
                .properties
                .text("kind")
                .unwrap_or(details.class())
                .to_owned();
            let shapes = details
                .children("objectgroup")
                .flat_map(|it| it.children("object"));
            tile.boxes = shapes.map(objects::hit_box).collect::<Result<_, _>>()?;
        }
        Ok(())
    }

    /// Each tile's id and pixels: cut from one sheet, or each from an image of its own.
    fn regions(&mut self, tileset: Element) -> Result<Vec<(u32, Region)>, Error> {
        let room = MAX_TILES - self.tiles.len();
        let mut regions = Vec::new();
        if let Some(image) = tileset.child("image") {
            let sheet = self.picture(image)?;
            let size = |name| tileset.within(name, 1..=MAX_PIXELS_ACROSS);
            let gap = |name| tileset.within(name, 0..=MAX_PIXELS_ACROSS);
            let (width, height) = (size("tilewidth")?, size("tileheight")?);
            let (margin, spacing) = (gap("margin")?, gap("spacing")?);
            let starts =
                |end: i32, size: i32| (margin..=end - size).step_by((size + spacing) as usize);
            let corners = starts(sheet.height, height)
                .flat_map(|y| starts(sheet.width, width).map(move |x| (x, y)));
            let cut = corners.map(|(x, y)| Region {
                x,
                y,
                width,
                height,
                ..sheet
            });
            regions.extend((0..).zip(cut).take(room + 1));
        }
        for tile in tileset.children("tile") {
            if let Some(image) = tile.child("image") {
                let mut region = self.picture(image)?;
                if tile.has("width") {
                    (region.x, region.y) = (tile.pixels("x")?, tile.pixels("y")?);
                    (region.width, region.height) = (tile.pixels("width")?, tile.pixels("height")?);
                }
                regions.push((tile.number("id")?, region));
            }
        }
        if regions.len() > room {
            return Err(tileset.refusal(format_args!("more than {MAX_TILES} tiles")));
        }
        Ok(regions)
    }

    /// All of an image, which is added unless it is there.
    fn picture(&mut self, image: Element) -> Result<Region, Error> {
        if !image.has("source") {
            return Err(image.refusal("an embedded image"));
        }
        let path = image.file("source");
        let unreadable = |cause| image.error(format_args!("{}: {cause}", path.display()));
        let key = image.text("trans").trim_start_matches('#');
        let picture = Picture {
            name: path
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into(),
            file: (image.files)(&path).map_err(unreadable)?,
            color_key: u32::from_str_radix(key, 16).ok(),
        };
        let known = self.pictures.iter().position(|it| *it == picture);
        let index = known.unwrap_or_else(|| {
            self.pictures.push(picture);
            self.pictures.len() - 1
        });
        Ok(Region {
            picture: index,
            x: 0,
            y: 0,
            width: image.within("width", 1..=MAX_PIXELS_ACROSS)?,
            height: image.within("height", 1..=MAX_PIXELS_ACROSS)?,
        })
    }
}
