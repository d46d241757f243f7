//! Long runs of random keys.

use candybar_engine::phone::{Phone, Program, Status, Time};
use candybar_engine::prelude::*;
use candybar_player::Monkey;
use candybar_snake::{Phase, Scene, Snake};

use crate::bot::is_running;

struct Run {
    runner: Runner<Snake>,
    monkey: Monkey,
}

impl Run {
    fn new(seed: u64) -> Self {
        Self {
            runner: Runner::new(Phone::default()),
            monkey: Monkey::new(seed, Time::ZERO),
        }
    }

    fn until(&mut self, time: Time) {
        while self.monkey.due() <= time {
            self.runner.run_unseen(self.monkey.due());
            if let Some(input) = self.monkey.act(&self.runner.phone().display) {
                self.runner.input(input);
            }
        }
        self.runner.run_until(time);
    }
}

#[test]
fn an_hour_of_random_keys_is_mostly_spent_in_play() {
    let mut run = Run::new(1);
    let (mut on_the_field, mut moving) = (0, 0);
    for second in 1..=3600 {
        run.until(Time::from_secs(second));
        let game = run.runner.game();
        let Scene::Play(play) = game.scene() else {
            continue;
        };
        on_the_field += u32::from(!matches!(play.phase(), Phase::Paused(_)));
        moving += u32::from(is_running(game));
    }
    println!("of 3600 s, {on_the_field} were on the field, {moving} with the snake moving");
    assert_eq!(run.runner.status(), Status::Running);
    assert_eq!(run.runner.phone_mut().log.take_text(), "");
    assert!(moving > 1800);
    assert_eq!(
        run.runner.game().scores().entries().len(),
        ScoreTable::PLACES
    );
}

#[test]
fn a_game_cut_at_random_points_goes_on_identically() {
    const END: Time = Time::from_secs(90);
    let (mut whole, mut cut) = (Run::new(2), Run::new(2));
    whole.until(END);
    let mut random = Random::new(3);
    while cut.runner.now() < END {
        let slice = Time::from_micros(random.below(2_000_000) as u64);
        cut.until(END.min(cut.runner.now() + slice));
        cut.runner = Runner::from_state(&cut.runner.save_state()).unwrap();
    }
    assert!(cut.runner.save_state() == whole.runner.save_state());
}

#[test]
fn frames_that_nobody_sees_can_be_skipped() {
    let (mut watched, mut unwatched) = (Run::new(4), Run::new(4));
    watched.runner.phone_mut().display.track_frames(true);
    for run in [&mut watched, &mut unwatched] {
        run.until(Time::from_secs(20));
    }
    assert_eq!(
        watched.runner.phone_mut().display.take_frame_hashes().len(),
        1001
    );
    assert!(watched.runner.save_state() == unwatched.runner.save_state());
}
