//! The maps of the story, and what a player's own map must have.

use std::ops::Deref;
use std::sync::Arc;

use candybar_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Role, Site, space};

/// People, and things to touch.
pub static FOLK: Packed<Animations> = Packed::new(include_bytes!("../../maps/folk.ani"));

/// The maps by name. The story begins on the first.
pub static MAPS: [(&str, Packed<Tilemap>); 7] = [
    (
        "village",
        Packed::new(include_bytes!("../../maps/village.map")),
    ),
    ("woods", Packed::new(include_bytes!("../../maps/woods.map"))),
    ("marsh", Packed::new(include_bytes!("../../maps/marsh.map"))),
    ("mine", Packed::new(include_bytes!("../../maps/mine.map"))),
    ("pass", Packed::new(include_bytes!("../../maps/pass.map"))),
    (
        "hollow",
        Packed::new(include_bytes!("../../maps/hollow.map")),
    ),
    (
        "summit",
        Packed::new(include_bytes!("../../maps/summit.map")),
    ),
];

const TILE_SIZE: (i32, i32) = (32, 16);
const LONGEST_SIDE: i32 = 256;

/// The map that is being played.
#[derive(Clone, Serialize, Deserialize)]
pub enum Land {
    /// One of [`MAPS`].
    Story(usize),
    /// A player's own.
    Own(Arc<Tilemap>),
}

impl Land {
    /// The story's map of this name, or else its first.
    pub fn named(name: &str) -> Self {
        Self::Story((MAPS.iter().position(|(known, _)| *known == name)).unwrap_or(0))
    }

    /// Its objects that have a part in the game.
    pub fn sites(&self) -> impl Iterator<Item = Site> {
        self.objects().filter_map(|object| Site::read(object).ok())
    }

    /// Where the start of this name is, or else the first start.
    pub fn start(&self, name: &str) -> Point {
        let starts = self.sites().filter(|site| matches!(site.role, Role::Start));
        (starts.min_by_key(|site| site.name != name)).map_or(Point::ZERO, |site| site.at)
    }
}

impl Deref for Land {
    type Target = Tilemap;

    fn deref(&self) -> &Tilemap {
        match self {
            Self::Story(index) => &MAPS[index % MAPS.len()].1,
            Self::Own(map) => map,
        }
    }
}

/// Says why a map cannot be played, if it cannot. Objects with no class are decoration.
pub fn check(map: &Tilemap) -> Result<(), String> {
    if !map.is_isometric() || map.tile_size() != TILE_SIZE {
        return Err("the map must be isometric, with tiles of 32 by 16 pixels".into());
    }
    if map.columns().max(map.rows()) > LONGEST_SIDE {
        return Err(format!("the map is over {LONGEST_SIDE} tiles long"));
    }
    map.refuse_offsets()?;
    let (mut has_start, mut has_exit) = (false, false);
    for object in map.objects().filter(|object| !object.kind.is_empty()) {
        let fault = |what: &str| format!("object {} ({}): {what}", object.id, object.kind);
        let site = Site::read(object).map_err(|error| fault(&error))?;
        let walks = matches!(site.role, Role::Start | Role::Enemy { .. });
        if walks && space::is_walled(map, site.at) {
            return Err(fault("it touches a solid tile or the edge of the map"));
        }
        let (column, row) = space::cell_of(site.at);
        if !Rect::sized(map.columns(), map.rows()).contains(column, row) {
            return Err(fault("it is outside the map"));
        }
        has_start |= matches!(site.role, Role::Start);
        has_exit |= matches!(site.role, Role::Exit { .. });
    }
    match (has_start, has_exit) {
        (false, _) => Err("the map needs an object of the class \"start\"".into()),
        (_, false) => Err("the map needs an object of the class \"exit\"".into()),
        _ => Ok(()),
    }
}
