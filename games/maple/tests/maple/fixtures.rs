//! Small worlds, and short cuts through them.

use candybar_engine::prelude::*;
use candybar_maple::rules::space::TILE;
use candybar_maple::rules::{Enemy, Event, Intent, Site, Species, World};
use candybar_maple::{Maple, Play, Scene};

pub type Player = Tester<Maple>;

pub const IDLE: Intent = Intent {
    way: Point::ZERO,
    attack: false,
    spin: false,
};
pub const ATTACK: Intent = Intent {
    attack: true,
    ..IDLE
};

pub fn play(game: &Maple) -> &Play {
    match game.scene() {
        Scene::Play(play) => play,
        _ => panic!("the game is not being played"),
    }
}

pub fn world(player: &Player) -> &World {
    play(player.game()).world()
}

pub fn playing(world: World) -> Player {
    Player::with(|_| Maple::with_world(world))
}

pub fn hear_out(world: &mut World) {
    while world.talk.is_some() {
        world.listen();
    }
}

/// The hero at the first start of a map, at a stage of the main quest.
pub fn at_stage(map: &str, stage: i32) -> World {
    let mut world = World::new();
    hear_out(&mut world);
    world.progress.stages.insert("main".into(), stage);
    world.travel(map, "");
    world.events.clear();
    world
}

/// The hero in the middle of the empty summit.
pub fn arena() -> World {
    let mut world = at_stage("summit", 12);
    world.figure.at = Point::new(22 * TILE, 22 * TILE);
    world
}

/// The arena, with an enemy this far along its first axis.
pub fn duel(species: Species, level: i32, distance: i32) -> World {
    let mut world = arena();
    let at = world.figure.at + Point::new(distance, 0);
    world.enemies.push(Enemy::new(species, level, at));
    world
}

/// Takes some steps, and returns what happened in them.
pub fn run(world: &mut World, intent: Intent, steps: usize) -> Vec<Event> {
    let mut random = Random::new(world.progress.millis);
    (0..steps).for_each(|_| world.step(intent, &mut random));
    std::mem::take(&mut world.events)
}

pub fn site(world: &World, name: &str) -> Site {
    let site = world.sites.iter().find(|site| site.name == name);
    site.unwrap_or_else(|| panic!("{name} is not here")).clone()
}

/// Walks into a site from close by.
pub fn touch(world: &mut World, name: &str) {
    world.figure.at = site(world, name).at + Point::new(TILE, 0);
    run(
        world,
        Intent {
            way: Point::new(-1, 0),
            ..IDLE
        },
        8,
    );
}

pub fn visit(world: &mut World, name: &str) {
    touch(world, name);
    hear_out(world);
}
