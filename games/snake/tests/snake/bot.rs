//! A player that looks at the field and presses keys.

use std::collections::VecDeque;

use candybar_engine::prelude::*;
use candybar_snake::rules::{Cell, Food, Round};
use candybar_snake::{Phase, Play, Scene, Snake};

pub type Player = Tester<Snake>;

pub fn play(game: &Snake) -> &Play {
    match game.scene() {
        Scene::Play(play) => play,
        other => panic!("no round is on, but {other:?}"),
    }
}

pub fn round(game: &Snake) -> &Round {
    play(game).round()
}

pub fn head(game: &Snake) -> Cell {
    round(game).body().head()
}

pub fn is_running(game: &Snake) -> bool {
    matches!(game.scene(), Scene::Play(play) if matches!(play.phase(), Phase::Running))
}

/// A player whose snake has just made its first move.
pub fn started() -> Player {
    let mut player = Player::new();
    player.tap(Key::Fire);
    player.tap(Key::Fire);
    player.wait_until(is_running);
    player
}

/// Waits for the snake's next move, and tells how many milliseconds that took.
pub fn next_move(player: &mut Player) -> u64 {
    let from = head(player.game());
    player.wait_until(|game| head(game) != from)
}

/// Steers to `food` and eats it, and nothing else, circling for as long as there is none. Returns
/// what that added to the score.
pub fn eat(player: &mut Player, food: Food) -> i64 {
    let before = round(player.game()).score();
    steer_until(player, Some(food), |round| round.score() != before);
    i64::from(round(player.game()).score()) - i64::from(before)
}

/// Keeps the snake alive and away from all food but `wanted`, until `done`.
pub fn steer_until(player: &mut Player, wanted: Option<Food>, done: impl Fn(&Round) -> bool) {
    let mut planned_at = None;
    for _ in 0..5000 {
        let round = round(player.game());
        if done(round) {
            return;
        }
        let head = round.body().head();
        let is_new_cell = planned_at.replace(head) != Some(head);
        let heading = round.body().heading();
        match is_new_cell.then(|| plan(round, wanted)) {
            Some(way) if way != heading && round.course() == heading => player.tap(way.key()),
            _ => player.step(),
        }
    }
    panic!("the bot never got there");
}

/// The first move of a shortest way to the food, or else to the farthest cell in reach.
fn plan(round: &Round, wanted: Option<Food>) -> Direction {
    let head = round.body().head();
    let mut seen = vec![head];
    let mut queue: VecDeque<_> = Direction::ALL.map(|way| (head.toward(way), way)).into();
    let mut farthest = round.body().heading();
    while let Some((cell, first)) = queue.pop_front() {
        let food = round.food_at(cell);
        if food.is_some() && food == wanted {
            return first;
        }
        if cell.is_on_field()
            && food.is_none()
            && !round.body().covers(cell)
            && !seen.contains(&cell)
        {
            seen.push(cell);
            farthest = first;
            queue.extend(Direction::ALL.map(|way| (cell.toward(way), first)));
        }
    }
    farthest
}

/// Lets the snake run on to its end, and waits for the leaderboard.
pub fn give_up(player: &mut Player) {
    player.wait_until(|game| matches!(game.scene(), Scene::Scores(_)));
}
