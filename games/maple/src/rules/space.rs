//! Places and movement. A place is a point along the map's two axes, [`TILE`] to a cell.

use candybar_engine::prelude::*;

/// The side of a cell.
pub const TILE: i32 = 256;
/// The length of one of Tiled's object units.
pub const UNIT: i32 = 16;
/// Half the side of the square that a figure stands on.
pub const FOOT: i32 = 60;
/// A step is taken in parts no longer than this, so that it jumps over nothing.
const STRIDE: i32 = 32;

/// The pixel at which a place lies, from the map's top corner.
pub fn to_screen(place: Point) -> Point {
    Point::new(
        (place.x - place.y).div_euclid(UNIT),
        (place.x + place.y).div_euclid(2 * UNIT),
    )
}

/// The place at a pixel.
pub fn from_screen(Point { x, y }: Point) -> Point {
    Point::new((2 * y + x) * UNIT / 2, (2 * y - x) * UNIT / 2)
}

/// The column and row of a place.
pub fn cell_of(place: Point) -> (i32, i32) {
    (place.x.div_euclid(TILE), place.y.div_euclid(TILE))
}

/// How long a move is.
pub fn length(Point { x, y }: Point) -> i32 {
    (i64::from(x).pow(2) + i64::from(y).pow(2)).isqrt() as i32
}

/// A move of this length along `way`.
pub fn toward(way: Point, distance: i32) -> Point {
    // Lengthened first, as the root of a short way is too coarse.
    let (x, y) = (i64::from(way.x) << 8, i64::from(way.y) << 8);
    let whole = (x * x + y * y).isqrt().max(1);
    let part = |along: i64| (along * i64::from(distance) / whole) as i32;
    Point::new(part(x), part(y))
}

/// A move turned by this many steps of 15 degrees.
pub fn turned(way: Point, steps: i32) -> Point {
    const COSINES: [i32; 7] = [256, 247, 222, 181, 128, 66, 0];
    let cosine = |steps: i32| match (steps + 12).rem_euclid(24).abs_diff(12) as usize {
        near @ ..=6 => COSINES[near],
        far => -COSINES[12 - far],
    };
    let (cos, sin) = (cosine(steps), cosine(steps - 6));
    Point::new(
        (way.x * cos - way.y * sin) / 256,
        (way.x * sin + way.y * cos) / 256,
    )
}

/// The side of the screen that a move leads to. Along the map's axes it is left or right.
pub fn facing(way: Point) -> Option<Direction> {
    Direction::along(5 * (way.x - way.y), 4 * (way.x + way.y))
}

/// Whether a figure that stood here would touch a solid tile.
pub fn is_walled(map: &Tilemap, place: Point) -> bool {
    let (left, top) = cell_of(place - Point::new(FOOT, FOOT));
    let (right, bottom) = cell_of(place + Point::new(FOOT, FOOT));
    (top..=bottom).any(|row| (left..=right).any(|column| map.is_solid(column, row)))
}

/// Whether a cell is water, which stops feet but not missiles.
pub fn is_water(map: &Tilemap, (column, row): (i32, i32)) -> bool {
    (map.tile(0, column, row)).is_some_and(|tile| tile.kind == "water")
}

/// Where a step of any length ends. What is blocked along one axis goes on along the other.
pub fn slide(from: Point, step: Point, is_blocked: impl Fn(Point) -> bool) -> Point {
    let parts = step.x.abs().max(step.y.abs()) / STRIDE + 1;
    let share = |whole: i32, part: i32| {
        let after = |part: i32| i64::from(whole) * i64::from(part) / i64::from(parts);
        (after(part + 1) - after(part)) as i32
    };
    (0..parts)
        .flat_map(|part| {
            [
                Point::new(share(step.x, part), 0),
                Point::new(0, share(step.y, part)),
            ]
        })
        .fold(from, |at, part| {
            if part == Point::ZERO || is_blocked(at + part) {
                at
            } else {
                at + part
            }
        })
}

/// As [`slide`], but a step that only just catches a corner edges around it.
pub fn walk(from: Point, step: Point, is_blocked: impl Fn(Point) -> bool) -> Point {
    let end = slide(from, step, &is_blocked);
    if end != from {
        return end;
    }
    let mut sidesteps = [6, -6].map(|turn| turned(step, turn)).into_iter();
    let way_around = sidesteps.find(|&aside| !is_blocked(from + toward(aside, TILE / 2) + step));
    way_around.map_or(from, |aside| slide(from, aside, &is_blocked))
}
