//! Power-ups.

use candybar_engine::prelude::*;
use candybar_tanks::rules::*;

use crate::arena::{Arena, BASE, FIRE, GRUNT, START};

fn take(arena: &mut Arena, prize: Prize) {
    arena.pickup = Some(Pickup {
        prize,
        at: arena.position(),
        steps_left: 9,
    });
    arena.wait(1);
    assert!(arena.pickup.is_none());
}

#[test]
fn a_carrier_drops_a_prize_within_reach_that_does_not_last() {
    for seed in 0..10 {
        let mut arena = Arena::behind(Terrain::River);
        arena.random = Random::new(seed);
        arena.add_target(GRUNT, START.x, 40).carries_prize = true;
        arena.fire();
        assert!(arena.pickup.unwrap().at.y >= 96);
        arena.wait(750);
        assert!(arena.pickup.is_none());
    }
}

#[test]
fn stars_quicken_the_gun_and_the_third_breaks_brick_at_once() {
    let mut arena = Arena::new();
    let shots = [(); 3].map(|()| {
        arena.events.clear();
        arena.run(FIRE, 140);
        take(&mut arena, Prize::Star);
        arena.count(|event| matches!(event, Event::Fired(_)))
    });
    assert!(shots[0] < shots[1] && shots[1] < shots[2], "{shots:?}");
    arena.wait(40);
    arena.lay(Rect::new(START.x, 88, 16, 8), Terrain::Brick);
    arena.fire();
    assert!(arena.layout.field.is_open(Field::BOUNDS));
}

#[test]
fn a_shield_saves_a_life_and_a_heart_gives_one() {
    let mut arena = Arena::new();
    take(&mut arena, Prize::Shield);
    take(&mut arena, Prize::Life);
    arena.shoot(GRUNT, START.x + 5, START.y - 20, Direction::Down);
    arena.wait(20);
    assert_eq!((arena.crew.lives, arena.crew.score), (4, 2 * Prize::POINTS));
}

#[test]
fn a_clock_stops_the_enemies_for_a_while() {
    let mut arena = Arena::new();
    take(&mut arena, Prize::Clock);
    arena.add(GRUNT, 0, 0, Direction::Down);
    arena.wait(390);
    assert_eq!((arena.tanks[1].at.y, arena.shells.len()), (0, 0));
    arena.wait(20);
    assert!(arena.tanks[1].at.y > 0);
}

#[test]
fn a_bomb_destroys_every_enemy_on_the_field() {
    let mut arena = Arena::new();
    arena.add_target(GRUNT, 0, 0);
    arena.add_target(Kind::Enemy(Enemy::Heavy), 40, 0);
    take(&mut arena, Prize::Bomb);
    assert_eq!((arena.kills, arena.tanks.len()), ([1, 0, 0, 1], 1));
}

#[test]
fn a_shovel_walls_the_base_in_steel_and_then_brick_but_builds_on_no_tank() {
    let mut arena = Arena::new();
    arena.tanks[0].at = BASE - Point::new(16, 0);
    take(&mut arena, Prize::Shovel);
    for wall in [Terrain::Steel, Terrain::Brick] {
        let field = &arena.layout.field;
        assert!(
            field
                .under(Rect::new(BASE.x - 8, BASE.y - 8, 24, 8))
                .all(|it| it == wall)
        );
        assert!(field.is_open(arena.tanks[0].area()));
        arena.wait(900);
    }
}
