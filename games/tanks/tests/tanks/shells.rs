//! What shells hit.

use candybar_engine::prelude::*;
use candybar_tanks::rules::*;

use crate::arena::{Arena, BASE, FIRE, GRUNT, PLAYER, START};

#[test]
fn two_shells_make_a_hole_in_brick_that_just_fits_a_tank() {
    use Terrain::*;
    let mut arena = Arena::behind(Brick);
    for hole in [Cracked, Open] {
        arena.fire();
        let wall: Vec<_> = arena
            .layout
            .field
            .under(Rect::new(START.x - 8, 88, 32, 8))
            .collect();
        assert_eq!(wall, [Brick, hole, hole, Brick]);
    }
}

#[test]
fn steel_stops_shells_and_river_and_grass_do_not() {
    for (terrain, kills) in [
        (Terrain::Steel, 0),
        (Terrain::River, 1),
        (Terrain::Grass, 1),
    ] {
        let mut arena = Arena::behind(terrain);
        let before = arena.layout.field.clone();
        arena.add_target(GRUNT, START.x, 40);
        arena.run(FIRE, 100);
        assert_eq!(arena.kills[0], kills, "{terrain:?}");
        assert_eq!(arena.layout.field, before);
    }
}

#[test]
fn a_shell_hits_a_tanks_pixels_and_not_its_square() {
    // A gunner that faces down has nothing beside its barrel.
    let gunner = Kind::Enemy(Enemy::Gunner);
    for (y, is_hit) in [(49, false), (42, true)] {
        let mut arena = Arena::new();
        arena.add_target(gunner, 40, 36);
        arena.shoot(PLAYER, 34, y, Direction::Right);
        arena.wait(1);
        assert_eq!(arena.enemies().count() == 0, is_hit);
        if !is_hit {
            assert!(arena.shells[0].area().intersects(arena.tanks[1].area()));
        }
    }
}

#[test]
fn shells_of_the_two_sides_cancel_and_the_enemies_pass_each_other() {
    for gap in 30..40 {
        for (owner, left) in [(Kind::Player { rank: 3 }, 0), (GRUNT, 2)] {
            let mut arena = Arena::new();
            arena.shoot(owner, 60, 20, Direction::Right);
            arena.shoot(Kind::Enemy(Enemy::Gunner), 60 + gap, 20, Direction::Left);
            arena.wait(12);
            assert_eq!(arena.shells.len(), left);
        }
    }
}

#[test]
fn enemies_do_not_harm_each_other() {
    let mut arena = Arena::new();
    arena.add_target(GRUNT, 40, 40);
    arena.shoot(GRUNT, 20, 45, Direction::Right);
    arena.wait(30);
    assert_eq!((arena.enemies().count(), arena.shells.len()), (1, 1));
}

#[test]
fn each_kind_of_enemy_has_its_armour_and_its_price() {
    for (enemy, hits, points) in [
        (Enemy::Grunt, 1, 100),
        (Enemy::Scout, 1, 200),
        (Enemy::Gunner, 1, 300),
        (Enemy::Heavy, 3, 400),
    ] {
        let mut arena = Arena::new();
        arena.add_target(Kind::Enemy(enemy), START.x, 40);
        for _ in 0..hits {
            assert_eq!(arena.crew.score, 0);
            arena.fire();
        }
        assert_eq!((arena.crew.score, arena.kills[enemy as usize]), (points, 1));
    }
}

#[test]
fn only_an_enemys_shell_fells_the_base() {
    for (owner, outcome) in [(PLAYER, None), (GRUNT, Some(Outcome::Lost))] {
        let mut arena = Arena::new();
        arena.shoot(owner, BASE.x + 5, BASE.y - 20, Direction::Down);
        arena.wait(20);
        assert_eq!(arena.outcome(), outcome);
    }
}
