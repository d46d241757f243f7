//! An hour of random keys.

use candybar_engine::phone::{Phone, Status, Time};
use candybar_engine::prelude::*;
use candybar_huarong::Huarong;
use candybar_huarong::scenes::{Phase, Scene};
use candybar_player::Handset;
use serde::{Deserialize, Serialize};

/// The game, with a tally that it prints as it closes.
#[derive(Serialize, Deserialize)]
struct Watched {
    game: Huarong,
    steps_in_play: u64,
    most_moves: usize,
}

impl Game for Watched {
    const NAME: &str = Huarong::NAME;

    fn new(cx: &mut Context) -> Self {
        Self {
            game: Huarong::new(cx),
            steps_in_play: 0,
            most_moves: 0,
        }
    }

    fn update(&mut self, cx: &mut Context) {
        self.game.update(cx);
        if let Scene::Play(play) = &self.game.scene {
            self.steps_in_play += u64::from(matches!(play.phase, Phase::Moving));
            self.most_moves = self.most_moves.max(play.attempt.moves().len());
        }
        if cx.closing() {
            let tally = format!(
                "{} {}",
                100 * self.steps_in_play / cx.steps(),
                self.most_moves
            );
            cx.phone().stdout.push_str(&tally);
        }
    }

    fn draw(&self, screen: &mut Screen) {
        // A sample of the frames keeps the test quick.
        if screen.steps().is_multiple_of(7) {
            self.game.draw(screen);
        }
    }
}

#[test]
fn an_hour_of_random_keys_is_mostly_spent_in_play() {
    let mut handset = Handset::new(Box::new(Runner::<Watched>::new(Phone::default())));
    handset.start_monkey(1);
    handset.advance(Time::from_secs(3600));
    assert_eq!(handset.status(), Status::Running);
    handset.close();
    assert_eq!(handset.phone_mut().log.take_text(), "");
    let tally = handset.phone_mut().stdout.take_text();
    let (percent, most_moves) = tally.split_once(' ').unwrap();
    println!("{percent}% in play; the longest attempt had {most_moves} moves");
    assert!(percent.parse::<u32>().unwrap() > 60);
    assert!(most_moves.parse::<u32>().unwrap() > 1);
}
