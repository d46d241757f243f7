//! A player that looks at the field and only presses keys.

use candybar_engine::phone::{Input, Program};
use candybar_engine::prelude::*;
use candybar_tanks::rules::{Battle, Routes, Tank, Terrain, toward};
use candybar_tanks::{Phase, Play, Scene, Tanks};

pub type Player = Tester<Tanks>;

#[track_caller]
pub fn play(game: &Tanks) -> &Play {
    match game.scene() {
        Scene::Play(play) => play,
        _ => panic!("no battle is on"),
    }
}

pub fn is_fighting(game: &Tanks) -> bool {
    matches!(game.scene(), Scene::Play(play) if matches!(play.phase(), Phase::Fighting))
}

pub fn tap_all(player: &mut Player, keys: &[Key]) {
    keys.iter().for_each(|&key| player.tap(key));
}

/// A new game, in which the player's tank can just move.
pub fn started() -> Player {
    let mut player = Player::new();
    tap_all(&mut player, &[Key::Fire; 3]);
    player.wait_until(|game| play(game).battle().player().is_some_and(Tank::has_arrived));
    player
}

/// Leaves the battle by the pause menu, for the tally.
pub fn give_up(player: &mut Player) {
    tap_all(
        player,
        &[Key::Soft1, Key::Up, Key::Fire, Key::Down, Key::Fire],
    );
    player.wait_until(|game| matches!(game.scene(), Scene::Tally(_)));
}

/// Fights until the battle ends, or `done`. It holds fire throughout.
pub fn fight_until(player: &mut Player, mut done: impl FnMut(&mut Player) -> bool) {
    player.wait_until(is_fighting);
    player.press(Key::Fire);
    let (mut held, mut plan) = (None::<Direction>, None);
    for step in 0.. {
        assert!(step < 30_000, "the battle does not end");
        if !is_fighting(player.game()) || done(player) {
            break;
        }
        let battle = play(player.game()).battle();
        if step % 16 == 0 {
            plan = goal(battle)
                .map(|goal| Routes::to(goal, &battle.layout.field, Some(battle.layout.base)));
        }
        let wanted = battle
            .player()
            .and_then(|tank| steer(battle, tank, plan.as_ref()));
        if wanted != held {
            let inputs = [
                held.map(|way| Input::KeyUp(way.key())),
                wanted.map(|way| Input::KeyDown(way.key())),
            ];
            inputs
                .into_iter()
                .flatten()
                .for_each(|input| player.runner().input(input));
            held = wanted;
        }
        player.step();
    }
    for key in held.map(Direction::key).into_iter().chain([Key::Fire]) {
        player.release(key);
    }
}

fn distance(a: Point, b: Point) -> i32 {
    (a.x - b.x).abs() + (a.y - b.y).abs()
}

/// The enemy nearest to the base, or a prize while there is time for it.
fn goal(battle: &Battle) -> Option<Point> {
    let base = battle.layout.base;
    let threat = battle
        .enemies()
        .map(|tank| tank.at)
        .min_by_key(|&at| distance(at, base));
    let is_calm = threat.is_none_or(|at| distance(at, base) > 130);
    battle
        .pickup
        .filter(|_| is_calm)
        .map(|pickup| pickup.at)
        .or(threat)
}

/// Faces a shell that is coming, or else an enemy in sight, or else follows the plan.
fn steer(battle: &Battle, tank: &Tank, plan: Option<&Routes>) -> Option<Direction> {
    let hostile = battle
        .shells
        .iter()
        .filter(|shell| !shell.owner.is_player());
    let danger = hostile
        .filter(|shell| {
            shell
                .area()
                .union(shell.area() + toward(shell.heading, 70))
                .intersects(tank.area())
        })
        .min_by_key(|shell| distance(shell.at, tank.at));
    if let Some(shell) = danger {
        let offset = shell.area().center() - tank.area().center();
        let aside = if shell.heading.delta().0 == 0 {
            Point::new(offset.x, 0)
        } else {
            Point::new(0, offset.y)
        };
        let dodge = Direction::along(-aside.x, -aside.y).filter(|&way| {
            distance(aside, Point::default()) > 4
                && !battle
                    .layout
                    .field
                    .under(tank.area() + toward(way, 6))
                    .any(Terrain::stops_tanks)
        });
        return dodge.or(Some(shell.heading.opposite()).filter(|&way| way != tank.facing));
    }
    let in_sight = battle.enemies().filter_map(|enemy| {
        Some((
            distance(tank.at, enemy.at),
            battle.line_of_fire(tank.at, enemy.at)?,
        ))
    });
    match in_sight.min_by_key(|&(distance, _)| distance) {
        Some((_, way)) => Some(way).filter(|&way| way != tank.facing),
        None => plan?.way(tank.at),
    }
}
