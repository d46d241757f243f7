//! Keep the ball in the air: `cargo run` plays it, and `cargo test` tests it.

use candybar_engine::prelude::*;
use serde::{Deserialize, Serialize};

static BOUNCE: Score = Score::new("tempo 240\n track square-lead\n g5/16 c6/16");

const WIDTH: i32 = 240;
const HEIGHT: i32 = 320;
const BALL: i32 = 8;
const BAT: i32 = 48;
const BAT_TOP: i32 = 296;

/// All that changes. Deriving serde is all that save states need.
#[derive(Default, Serialize, Deserialize)]
struct Rally {
    bat: i32,
    ball: Option<Ball>,
    score: u32,
}

#[derive(Serialize, Deserialize)]
struct Ball {
    at: Point,
    speed: Point,
}

impl Game for Rally {
    // Saves are filed under this name.
    const NAME: &str = env!("CARGO_PKG_NAME");

    fn new(_: &mut Context) -> Self {
        Self {
            bat: (WIDTH - BAT) / 2,
            ..Self::default()
        }
    }

    fn update(&mut self, cx: &mut Context) {
        let way = i32::from(cx.held(Direction::Right)) - i32::from(cx.held(Direction::Left));
        self.bat = (self.bat + 5 * way).clamp(0, WIDTH - BAT);

        let Some(Ball { at, speed }) = &mut self.ball else {
            if cx.confirmed() {
                let (at, speed) = (Point::new(self.bat + BAT / 2, 40), Point::new(0, 3));
                (self.ball, self.score) = (Some(Ball { at, speed }), 0);
            }
            return;
        };
        let was_above = at.y + BALL <= BAT_TOP;
        *at = Point::new(at.x + speed.x, at.y + speed.y);
        if !(0..WIDTH - BALL).contains(&at.x) {
            speed.x = -speed.x;
        }
        if at.y < 0 {
            speed.y = speed.y.abs();
        }
        let is_over_bat = (self.bat - BALL..self.bat + BAT).contains(&at.x);
        if was_above && is_over_bat && at.y + BALL > BAT_TOP {
            self.score += 1;
            *speed = Point::new(cx.random().range(-4..5), -3 - self.score as i32 / 2);
            cx.play(&BOUNCE);
        } else if at.y > HEIGHT {
            self.ball = None;
        }
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clear(palette::SKY);
        screen.fill(Rect::new(self.bat, BAT_TOP, BAT, 6), palette::INK);
        let heading = Style::HEADING.centered();
        screen.text(self.score.to_string(), WIDTH / 2, 8, heading);
        match &self.ball {
            Some(Ball { at, .. }) => screen.fill(Rect::new(at.x, at.y, BALL, BALL), 0xD9_3A3A),
            None => screen.text("Fire to serve", WIDTH / 2, 140, heading),
        }
    }
}

fn main() -> std::process::ExitCode {
    candybar_desktop::run::<Rally>()
}

#[test]
fn the_bat_returns_a_serve() {
    let mut tester = Tester::<Rally>::with(Rally::new);
    tester.tap(Key::Fire);
    tester.wait_until(|game| game.score == 1);
    assert!(tester.game().ball.as_ref().unwrap().speed.y < 0);
}
