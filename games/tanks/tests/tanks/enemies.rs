//! How enemies arrive and behave.

use std::collections::BTreeSet;

use candybar_engine::prelude::*;
use candybar_tanks::rules::*;

use crate::arena::{Arena, GRUNT, PLAYER, START, layout};

fn invaded(quota: usize) -> Arena {
    let mut layout = layout();
    layout.gates = (0..8).map(|gate| Point::new(24 * gate, 0)).collect();
    layout.enemies = vec![Enemy::Grunt; quota];
    Arena::on(layout, Difficulty::Normal, 1)
}

#[test]
fn an_enemy_is_a_flash_before_it_moves_or_can_be_hit() {
    let mut arena = invaded(1);
    arena.wait(1);
    arena.shoot(PLAYER, 5, 30, Direction::Up);
    arena.wait(40);
    assert_eq!(
        (arena.tanks[1].has_arrived(), arena.tanks[1].at),
        (false, Point::new(0, 0))
    );
    arena.wait(20);
    assert!(arena.tanks[1].has_arrived() && arena.tanks[1].at != Point::new(0, 0));
}

#[test]
fn six_at_most_are_on_the_field_until_the_quota_is_destroyed() {
    let mut arena = invaded(9);
    arena.frozen = u32::MAX;
    for (on_field, left) in [(6, 9), (3, 3)] {
        arena.wait(2000);
        assert_eq!(
            (arena.enemies().count(), arena.enemies_left()),
            (on_field, left)
        );
        assert_eq!(arena.outcome(), None);
        let places: Vec<_> = arena.enemies().map(|tank| tank.at).collect();
        for at in places {
            arena.shoot(PLAYER, at.x + 5, 20, Direction::Up);
        }
    }
    arena.wait(10);
    assert_eq!((arena.outcome(), arena.kills[0]), (Some(Outcome::Won), 9));
}

#[test]
fn an_enemy_drives_a_random_number_of_steps_before_it_chooses_again() {
    let mut legs = BTreeSet::new();
    for seed in 0..20 {
        let mut arena = Arena::on(layout(), Difficulty::Normal, seed);
        arena.add(GRUNT, 160, 128, Direction::Down).steps_left = 0;
        arena.wait(1);
        let Tank {
            facing, steps_left, ..
        } = arena.tanks[1];
        arena.wait(20);
        assert_eq!(
            (arena.tanks[1].facing, arena.tanks[1].steps_left),
            (facing, steps_left - 20)
        );
        legs.insert(steps_left);
    }
    assert!(legs.len() > 10);
}

#[test]
fn an_enemy_turns_at_once_at_an_obstacle() {
    for terrain in [Terrain::Brick, Terrain::Steel, Terrain::River] {
        let mut arena = Arena::behind(terrain);
        arena.add(Kind::Enemy(Enemy::Scout), 16, 72, Direction::Down);
        arena.wait(1);
        assert_ne!(arena.tanks[1].facing, Direction::Down);
    }
}

#[test]
fn meeting_the_player_cuts_an_enemys_steps_to_two_thirds() {
    let mut arena = Arena::new();
    arena.tanks[0].shield = 100;
    arena
        .add(
            Kind::Enemy(Enemy::Scout),
            START.x,
            START.y - 16,
            Direction::Down,
        )
        .steps_left = 91;
    arena.wait(1);
    assert_eq!(
        (arena.tanks[1].steps_left, arena.tanks[1].facing),
        (60, Direction::Down)
    );
    arena.wait(12);
    assert_ne!(arena.tanks[1].facing, Direction::Down);
}

#[test]
fn scouts_drive_fastest_and_gunners_fire_the_fastest_shells() {
    let measures = Enemy::ALL.map(|enemy| {
        let mut arena = Arena::new();
        arena.add(Kind::Enemy(enemy), 0, 0, Direction::Right);
        arena.shoot(Kind::Enemy(enemy), 0, 40, Direction::Right);
        arena.wait(20);
        (arena.tanks[1].at.x, arena.shells[0].at.x)
    });
    assert_eq!(measures, [(15, 40), (30, 40), (15, 80), (10, 40)]);
}

/// In how many of twenty battles the scene comes to pass, on the normal and the hard setting.
fn frequencies(layout: &Layout, scene: impl Fn(&mut Arena) -> bool) -> [usize; 2] {
    [Difficulty::Normal, Difficulty::Hard].map(|difficulty| {
        (0..20)
            .filter(|&seed| scene(&mut Arena::on(layout.clone(), difficulty, seed)))
            .count()
    })
}

#[test]
fn on_hard_an_enemy_turns_to_fire_at_the_player() {
    let [normal, hard] = frequencies(&layout(), |arena| {
        arena.add(GRUNT, 16, START.y - 6, Direction::Down);
        arena.wait(60);
        arena.crew.lives < 3
    });
    assert!(normal == 0 && hard >= 10, "{normal}, {hard}");
}

#[test]
fn on_hard_an_enemy_finds_its_way_round_steel_and_through_brick_to_the_base() {
    let mut maze = layout();
    for (area, terrain) in [
        (Rect::new(0, 40, 224, 8), Terrain::Steel),
        (Rect::new(16, 80, 224, 8), Terrain::River),
        (Rect::new(0, 200, 240, 8), Terrain::Brick),
    ] {
        cells_in(area).for_each(|cell| maze.field.set(cell, terrain));
    }
    let [normal, hard] = frequencies(&maze, |arena| {
        arena.tanks[0].at = Point::new(0, 256);
        arena.add(GRUNT, 0, 0, Direction::Down).steps_left = 0;
        arena.wait(2500);
        arena.base_fell
    });
    assert!(hard >= 15 && hard >= 2 * normal, "{normal}, {hard}");
}
