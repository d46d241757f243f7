//! Where tanks can go, and the player's lives.

use candybar_engine::prelude::*;
use candybar_tanks::rules::*;

use crate::arena::{Arena, GRUNT, START};

#[test]
fn brick_steel_and_river_stop_a_tank_at_the_last_pixel_and_grass_does_not() {
    use Terrain::*;
    for (terrain, y) in [
        (Brick, 96),
        (Cracked, 96),
        (Steel, 96),
        (River, 96),
        (Grass, 0),
        (Open, 0),
    ] {
        let mut arena = Arena::behind(terrain);
        arena.drive(Direction::Up, 150);
        assert_eq!(arena.position(), Point::new(START.x, y), "{terrain:?}");
    }
}

#[test]
fn the_border_and_the_base_stop_a_tank() {
    let mut arena = Arena::new();
    arena.drive(Direction::Right, 150);
    arena.drive(Direction::Down, 150);
    assert_eq!(arena.position(), Point::new(224, 240));
}

#[test]
fn a_tank_stops_against_another_and_can_leave_it() {
    let mut arena = Arena::new();
    arena.add_target(GRUNT, START.x + 15, 61);
    arena.drive(Direction::Up, 100);
    assert_eq!(arena.position(), Point::new(START.x, 77));
    arena.drive(Direction::Left, 4);
    arena.drive(Direction::Up, 100);
    assert_eq!(arena.position().y, 0);
}

#[test]
fn a_tank_slides_into_a_gap_of_its_own_width() {
    for offset in -4..4 {
        let mut arena = Arena::behind(Terrain::Steel);
        arena.lay(Rect::new(START.x, 88, 16, 8), Terrain::Open);
        arena.tanks[0].at = Point::new(START.x + offset, 96);
        arena.drive(Direction::Up, 100);
        assert_eq!(arena.position(), Point::new(START.x, 0));
    }
}

fn hit_player(arena: &mut Arena) {
    let Point { x, y } = arena.position();
    arena.shoot(GRUNT, x + 5, y + 5, Direction::Down);
    arena.wait(1);
}

#[test]
fn a_lost_tank_returns_to_the_start_with_a_brief_shield() {
    let mut arena = Arena::new();
    arena.drive(Direction::Left, 20);
    hit_player(&mut arena);
    assert!(arena.player().is_none());
    arena.wait(80);
    assert_eq!(arena.position(), START);
    hit_player(&mut arena);
    assert_eq!(arena.crew.lives, 2);
    arena.wait(150);
    hit_player(&mut arena);
    assert_eq!(arena.crew.lives, 1);
}

#[test]
fn an_enemy_on_the_start_cannot_keep_the_player_out() {
    let mut arena = Arena::new();
    hit_player(&mut arena);
    arena.add_target(GRUNT, START.x + 3, START.y);
    arena.wait(80);
    assert_eq!((arena.position(), arena.enemies().count()), (START, 0));
}

#[test]
fn the_battle_is_lost_with_the_last_tank() {
    let mut arena = Arena::new();
    arena.crew.lives = 1;
    hit_player(&mut arena);
    arena.wait(200);
    assert_eq!(arena.outcome(), Some(Outcome::Lost));
    assert!(arena.player().is_none());
}
