//! Stages, from Tiled's maps.

use candybar_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::rules::{CELL, Enemy, Field, Layout, Terrain, nearest_cell};
use crate::scenery::Scenery;

/// The stages of the campaign.
pub static STAGES: [Packed<Tilemap>; 12] = [
    Packed::new(include_bytes!("../maps/01.map")),
    Packed::new(include_bytes!("../maps/02.map")),
    Packed::new(include_bytes!("../maps/03.map")),
    Packed::new(include_bytes!("../maps/04.map")),
    Packed::new(include_bytes!("../maps/05.map")),
    Packed::new(include_bytes!("../maps/06.map")),
    Packed::new(include_bytes!("../maps/07.map")),
    Packed::new(include_bytes!("../maps/08.map")),
    Packed::new(include_bytes!("../maps/09.map")),
    Packed::new(include_bytes!("../maps/10.map")),
    Packed::new(include_bytes!("../maps/11.map")),
    Packed::new(include_bytes!("../maps/12.map")),
];
/// What the construction mode starts from.
static BLANK: Packed<Tilemap> = Packed::new(include_bytes!("../maps/blank.map"));

/// The map properties that count each [`Enemy`], and the counts of a map that has none of them.
const QUOTAS: [(&str, usize); 4] = [("grunts", 6), ("scouts", 4), ("gunners", 4), ("heavies", 2)];
const MOST_OF_A_KIND: usize = 99;
const NAME_WIDTH: i32 = 150;

/// Says what a map lacks to be a stage, if anything.
pub fn check(map: &Tilemap) -> Result<(), String> {
    Stage::new(map.clone()).map(drop)
}

/// A stage: how it plays and how it looks.
#[derive(Clone, Serialize, Deserialize)]
pub struct Stage {
    pub(crate) layout: Layout,
    pub(crate) scenery: Scenery,
}

impl Stage {
    /// The stage of a map, or what is wrong with it.
    pub fn new(map: Tilemap) -> Result<Self, String> {
        let stage = Self::read(map)?;
        stage.layout.check()?;
        Ok(stage)
    }

    /// How it plays.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub(crate) fn numbered(index: usize) -> Self {
        Self::built_in(&STAGES[index.min(STAGES.len() - 1)])
    }

    pub(crate) fn blank() -> Self {
        Self::built_in(&BLANK)
    }

    pub(crate) fn paint(&mut self, cell: Point, terrain: Terrain) {
        self.layout.field.set(cell, terrain);
        self.scenery.paint(cell, terrain);
    }

    fn built_in(map: &Tilemap) -> Self {
        Self::read(map.clone()).expect("the game's own maps are stages")
    }

    fn read(map: Tilemap) -> Result<Self, String> {
        let shape = (map.columns(), map.rows(), map.tile_size());
        if map.is_isometric() || shape != (Field::COLUMNS, Field::ROWS, (CELL, CELL)) {
            return Err(format!(
                "a stage is an orthogonal map of {} by {} tiles of {CELL} by {CELL} pixels",
                Field::COLUMNS,
                Field::ROWS
            ));
        }
        map.refuse_offsets()?;
        for property in ["name", "name-zh"] {
            let name = map.properties().text(property).unwrap_or_default();
            if Style::BODY.line_count(name, NAME_WIDTH) > 1 {
                return Err(format!(
                    "the property \"{property}\" is too long for one line"
                ));
            }
        }
        let (base, start) = (only_place(&map, "base")?, only_place(&map, "player")?);
        let gates = places(&map, "gate");
        if gates.is_empty() {
            return Err("a stage needs an object of class \"gate\", where enemies arrive".into());
        }
        let (enemies, scenery) = (quota(&map)?, Scenery::new(map));
        let field = Field::from_fn(|cell| scenery.terrain(cell));
        let layout = Layout {
            field,
            base,
            start,
            gates,
            enemies,
        };
        Ok(Self { layout, scenery })
    }
}

/// The objects of a class, each moved to the nearest cell.
fn places(map: &Tilemap, class: &str) -> Vec<Point> {
    let objects = map.objects().filter(|object| object.kind == class);
    objects
        .map(|object| Field::area(nearest_cell(Point::new(object.x, object.y))).origin())
        .collect()
}

fn only_place(map: &Tilemap, class: &str) -> Result<Point, String> {
    match places(map, class)[..] {
        [place] => Ok(place),
        ref all => Err(format!(
            "a stage needs one object of class \"{class}\", not {}",
            all.len()
        )),
    }
}

fn quota(map: &Tilemap) -> Result<Vec<Enemy>, String> {
    let properties = map.properties();
    let is_given = QUOTAS
        .iter()
        .any(|(name, _)| properties.text(name).is_some());
    let mut enemies = Vec::new();
    for (enemy, (name, usual)) in Enemy::ALL.into_iter().zip(QUOTAS) {
        let count = match properties.text(name) {
            Some(text) => (text.trim().parse().ok())
                .filter(|&count| count <= MOST_OF_A_KIND)
                .ok_or_else(|| {
                    format!("the property \"{name}\" must be from 0 to {MOST_OF_A_KIND}")
                })?,
            None if is_given => 0,
            None => usual,
        };
        enemies.extend(std::iter::repeat_n(enemy, count));
    }
    if enemies.is_empty() {
        return Err("a stage needs at least one enemy".into());
    }
    Ok(enemies)
}
