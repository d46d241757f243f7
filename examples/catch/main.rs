//! Catch: the game that docs/rust-games.md builds. Play it with `cargo run --example catch`.

use candybar_engine::prelude::*;
use serde::{Deserialize, Serialize};

static ART: Sheet = Sheet::new(include_bytes!("art.png"), 32, 24);
const BASKET: usize = 0;
const PEACH: usize = 1;
const GRASS: usize = 2;

static TUNE: Score = Score::new("tempo 132\n track marimba\n c5/8 e5 g5 e5 a5 g5 e5 d5");
static CAUGHT: Score = Score::new("tempo 240\n track square-lead\n g5/16 c6/8");

const PLAY: Text = Text::new("Play", "开始");
const GROUND: i32 = 296;

#[derive(Serialize, Deserialize)]
struct Catch {
    scene: Scene,
    scores: ScoreTable,
}

#[derive(Serialize, Deserialize)]
enum Scene {
    Title(Menu<Item>),
    Play(Round),
    Name(NameEntry, u32),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
enum Item {
    Play,
    Language,
}

fn title() -> Scene {
    Scene::Title(Menu::new([Item::Play, Item::Language], 240))
}

#[derive(Default, Serialize, Deserialize)]
struct Round {
    basket: i32,
    peaches: Vec<Point>,
    score: u32,
}

impl Round {
    /// Moves everything on by a step, and says whether a peach has hit the ground.
    fn update(&mut self, cx: &mut Context) -> bool {
        let way = i32::from(cx.held(Direction::Right)) - i32::from(cx.held(Direction::Left));
        self.basket = (self.basket + 5 * way).clamp(16, 224);
        if cx.steps().is_multiple_of(50) {
            let x = cx.random().range(16..224);
            self.peaches.push(Point::new(x, -12));
        }
        for peach in &mut self.peaches {
            peach.y += 2 + self.score as i32 / 5;
        }
        let mouth = Rect::new(self.basket - 20, GROUND - 20, 40, 40);
        for _ in self.peaches.extract_if(.., |at| mouth.contains(at.x, at.y)) {
            self.score += 1;
            cx.play(&CAUGHT);
        }
        self.peaches.iter().any(|peach| peach.y > GROUND)
    }

    fn draw(&self, screen: &mut Screen) {
        for peach in &self.peaches {
            screen.frame_centered(&ART, PEACH, peach.x, peach.y);
        }
        screen.frame_centered(&ART, BASKET, self.basket, GROUND - 6);
        screen.text(self.score.to_string(), 120, 8, Style::HEADING.centered());
    }
}

impl Game for Catch {
    const NAME: &str = "Catch";

    fn new(cx: &mut Context) -> Self {
        let (scene, scores) = (title(), cx.load());
        Self { scene, scores }
    }

    fn update(&mut self, cx: &mut Context) {
        cx.music(&TUNE);
        match &mut self.scene {
            Scene::Title(menu) => match menu.update(cx) {
                Some(Item::Play) => self.scene = Scene::Play(Round::default()),
                Some(Item::Language) => cx.toggle_language(),
                None => {}
            },
            Scene::Play(round) => {
                if round.update(cx) {
                    self.scene = Scene::Name(NameEntry::new(cx), round.score);
                }
            }
            Scene::Name(_, _) if NameEntry::cancelled(cx) => self.scene = title(),
            Scene::Name(entry, score) => {
                if let Some(name) = entry.update(cx) {
                    self.scores.record(cx, &name, *score);
                    self.scene = title();
                }
            }
        }
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clear(palette::SKY);
        screen.tile(&ART, GRASS, Rect::new(0, GROUND, 240, 24));
        match &self.scene {
            Scene::Title(menu) => {
                self.scores.draw(screen, 30, None);
                let language = screen.settings().language_label();
                menu.draw(screen, |item| match item {
                    Item::Play => PLAY,
                    Item::Language => language,
                });
            }
            Scene::Play(round) => round.draw(screen),
            Scene::Name(entry, _) => entry.draw(screen),
        }
    }
}

fn main() -> std::process::ExitCode {
    candybar_desktop::run::<Catch>()
}

#[test]
fn a_caught_peach_is_on_the_table_after_a_restart() {
    let mut tester = Tester::<Catch>::with(|cx| Catch {
        scene: Scene::Play(Round {
            peaches: vec![Point::new(16, 200)],
            ..Round::default()
        }),
        ..Catch::new(cx)
    });
    tester.wait_until(|game| matches!(game.scene, Scene::Name(..)));
    tester.type_text("Ada");
    tester.tap(Key::Fire);
    tester.restart();
    assert_eq!(tester.game().scores.entries()[0].name, "Ada");
}
