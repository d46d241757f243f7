//! Turns, by keys and by touch, and the edges of the rules.

use candybar_engine::phone::{Input, Program};
use candybar_engine::prelude::*;
use candybar_snake::rules::{COLUMNS, Cell, Ending, Food, ROWS, Round, TOP_LEVEL};

use crate::bot::{Player, eat, next_move, round, started};

/// The snake's next three moves.
fn moves(player: &mut Player) -> [Direction; 3] {
    [(); 3].map(|()| {
        next_move(player);
        round(player.game()).body().heading()
    })
}

fn moves_after(keys: &[Key]) -> [Direction; 3] {
    let mut player = started();
    keys.iter().for_each(|&key| player.tap(key));
    moves(&mut player)
}

#[test]
fn quick_turns_are_queued_and_never_reverse_the_snake() {
    use Direction::*;
    assert_eq!(moves_after(&[Key::Left]), [Right; 3]);
    assert_eq!(moves_after(&[Key::Up, Key::Left]), [Up, Left, Left]);
    assert_eq!(moves_after(&[Key::Up, Key::Down]), [Up; 3]);
    assert_eq!(
        moves_after(&[Key::Num8, Key::Num8, Key::Num6, Key::Num8]),
        [Down, Right, Down]
    );
}

#[test]
fn two_keys_within_one_step_count_in_their_order() {
    let mut player = started();
    player.runner().input(Input::KeyDown(Key::Down));
    player.press(Key::Left);
    assert_eq!(
        moves(&mut player),
        [Direction::Down, Direction::Left, Direction::Left]
    );
}

#[test]
fn a_swipe_steers_its_way_and_a_tap_to_its_side() {
    let mut player = started();
    player.drag((120, 250), (125, 180));
    assert_eq!(moves(&mut player), [Direction::Up; 3]);
    player.touch(230, 200);
    assert_eq!(moves(&mut player), [Direction::Right; 3]);
}

#[test]
fn the_snake_may_follow_its_tail() {
    let mut player = started();
    for key in [Key::Up, Key::Left, Key::Down, Key::Right].repeat(3) {
        player.tap(key);
        next_move(&mut player);
    }
    assert_eq!(round(player.game()).ending(), None);
}

#[test]
fn every_side_of_the_border_ends_the_round() {
    let ways: [(&[Key], _); 4] = [
        (&[], (COLUMNS - 1, 9)),
        (&[Key::Up], (5, 0)),
        (&[Key::Down], (5, ROWS - 1)),
        (&[Key::Up, Key::Left], (0, 8)),
    ];
    for (keys, (x, y)) in ways {
        let mut player = started();
        keys.iter().for_each(|&key| player.tap(key));
        player.wait_until(|game| round(game).ending().is_some());
        let round = round(player.game());
        assert_eq!(
            (round.ending(), round.body().head()),
            (Some(Ending::Border), Cell { x, y })
        );
    }
}

#[test]
fn a_bomb_takes_no_more_points_than_there_are() {
    let mut player = started();
    eat(&mut player, Food::Bean);
    assert_eq!(eat(&mut player, Food::Bomb), -10);
}

#[test]
fn a_snake_that_fills_the_field_wins() {
    // To and fro up the field, and back down its left side.
    let tour = |Cell { x, y }| match (x, y % 2 == 1) {
        (0, _) if y < ROWS - 1 => Direction::Down,
        (_, true) if x < COLUMNS - 1 => Direction::Right,
        (_, false) if x > 1 || y == 0 => Direction::Left,
        _ => Direction::Up,
    };
    let mut random = Random::new(2);
    let mut round = Round::new(&mut random);
    while round.ending().is_none() {
        round.steer(tour(round.body().head()));
        round.pass(40, &mut random);
    }
    assert_eq!(round.ending(), Some(Ending::Filled));
    assert_eq!(round.body().length(), Cell::all().count());
    assert!(
        round.body().segments().len() <= 2 * ROWS as usize + 1,
        "one for each straight"
    );
    assert_eq!(round.level(), TOP_LEVEL);
}
