//! Walking, walls and what hides what.

use candybar_engine::prelude::*;
use candybar_maple::rules::space::{self, FOOT, TILE};
use candybar_maple::rules::{Action, Enemy, Intent, Species, World};

use crate::bot::routes;
use crate::fixtures::*;

fn wall(place: Point) -> bool {
    (1000..1000 + TILE).contains(&place.x)
}

#[test]
fn a_wall_stops_a_step_of_any_length() {
    for length in [1000, 1300, 5000, 1_000_000] {
        let end = space::slide(Point::ZERO, Point::new(length, 0), wall);
        assert!((1000 - FOOT..1000).contains(&end.x), "{length}: {end:?}");
    }
}

#[test]
fn a_slanting_step_slides_along_a_wall() {
    let end = space::slide(Point::new(990, 0), Point::new(700, 500), wall);
    assert_eq!(end, Point::new(990, 500));
}

#[test]
fn a_walk_that_catches_a_corner_edges_around_it() {
    let walk = |y| {
        let post = |place: Point| wall(place) && place.y > 0;
        (0..20).fold(Point::new(990, y), |at, _| {
            space::walk(at, Point::new(20, 0), post)
        })
    };
    assert!(walk(50).x > 1200);
    assert_eq!(walk(500), Point::new(990, 500));
}

#[test]
fn no_leap_on_a_real_map_ends_in_a_wall_or_beyond_one() {
    let (world, mut random) = (at_stage("mine", 6), Random::new(1));
    let mut at = world.figure.at;
    let open = routes(&world.land, space::cell_of(at), &[]);
    for _ in 0..500 {
        let step = Point::new(random.range(-4000..4000), random.range(-4000..4000));
        at = space::slide(at, step, |place| space::is_walled(&world.land, place));
        assert!(open.contains_key(&space::cell_of(at)));
    }
}

#[test]
fn people_are_in_the_way() {
    let mut world = at_stage("village", 2);
    visit(&mut world, "guard");
    run(
        &mut world,
        Intent {
            way: Point::new(-1, 0),
            ..IDLE
        },
        50,
    );
    assert!(world.figure.at.x > site(&world, "guard").at.x + TILE / 2);
}

#[test]
fn each_arrow_walks_and_faces_its_way_on_the_screen() {
    for direction in Direction::ALL {
        let mut player = playing(arena());
        let before = space::to_screen(world(&player).figure.at);
        player.press(direction.key());
        player.wait(300);
        let figure = world(&player).figure;
        let moved = space::to_screen(figure.at) - before;
        assert_eq!((moved.x.signum(), moved.y.signum()), direction.delta());
        assert_eq!((figure.facing, figure.action), (direction, Action::Walk));
    }
}

#[test]
fn a_finger_leads_the_hero_and_a_tap_on_them_strikes() {
    let mut player = playing(arena());
    player.drag((200, 144), (220, 144));
    assert_eq!(world(&player).figure.facing, Direction::Right);
    player.touch(120, 140);
    assert_eq!(world(&player).figure.action, Action::Attack);
}

/// The pixels of the hero's face, if the hero is in the middle and nothing is in front.
fn face(world: World) -> Vec<u32> {
    let mut player = playing(world);
    player.wait(300);
    let shot = player.screenshot();
    shot.region(Rect::new(116, 124, 8, 8), Transform::None)
        .unwrap()
        .pixels()
        .to_vec()
}

#[test]
fn the_hero_is_centred_and_hidden_only_by_what_is_nearer() {
    let clear = face(arena());
    let beside_the_maple = |offset| {
        let mut world = at_stage("village", 2);
        world.figure.at = Point::new(23 * TILE + offset, 23 * TILE + offset);
        face(world)
    };
    assert_eq!(beside_the_maple(3 * TILE), clear);
    assert_ne!(beside_the_maple(-2 * TILE), clear);
    let beside_a_warden = |offset| {
        let mut world = arena();
        let at = world.figure.at + Point::new(offset, offset);
        world.enemies.push(Enemy::new(Species::Warden, 1, at));
        face(world)
    };
    assert_eq!(beside_a_warden(-40), clear);
    assert_ne!(beside_a_warden(40), clear);
}
