//! A body in the world. Its animations set how long each action takes, and what it hits.

use candybar_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Species, space};

/// The time from one step of the world to the next.
pub const STEP_MS: u64 = 20;
/// How far above the bottom of its frame a figure stands.
const SOLE: i32 = 10;

/// What a figure is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each is named as its animation is")]
pub enum Action {
    Stand,
    Walk,
    Attack,
    Hurt,
    Death,
    Spin,
}

/// By action, and then in the order of [`Direction::ALL`].
const CLIPS: [[&str; 4]; 6] = [
    ["stand-up", "stand-right", "stand-down", "stand-left"],
    ["walk-up", "walk-right", "walk-down", "walk-left"],
    ["attack-up", "attack-right", "attack-down", "attack-left"],
    ["hurt-up", "hurt-right", "hurt-down", "hurt-left"],
    ["death-up", "death-right", "death-down", "death-left"],
    ["spin"; 4],
];

/// The body of the hero or of an enemy.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Figure {
    /// What it is.
    pub species: Species,
    /// Where it stands.
    pub at: Point,
    /// The side of the screen that it looks to.
    pub facing: Direction,
    /// What it is doing.
    pub action: Action,
    /// For how long it has done so.
    pub millis: u64,
    /// How far a blow will carry it in the next step.
    pub recoil: Point,
}

impl Figure {
    /// One that stands and looks down the screen.
    pub fn new(species: Species, at: Point) -> Self {
        Self {
            species,
            at,
            facing: Direction::Down,
            action: Action::Stand,
            millis: 0,
            recoil: Point::ZERO,
        }
    }

    /// Starts an action, unless it is the current one.
    pub fn begin(&mut self, action: Action) {
        if self.action != action {
            (self.action, self.millis) = (action, 0);
        }
    }

    /// Whether it may start something new.
    pub fn is_free(&self) -> bool {
        matches!(self.action, Action::Stand | Action::Walk)
    }

    /// Whether it has not been struck down.
    pub fn is_alive(&self) -> bool {
        self.action != Action::Death
    }

    /// Whether its death has played to the end.
    pub fn is_gone(&self) -> bool {
        !self.is_alive() && self.millis >= self.clip().duration()
    }

    /// The frame that shows.
    pub fn frame(&self) -> &'static Frame {
        if self.is_free() {
            self.clip().looped(self.millis)
        } else {
            self.clip().once(self.millis)
        }
    }

    /// The pixels that a frame covers when it stands at a place.
    pub fn frame_area(frame: &Frame, at: Point) -> Rect {
        let (feet, width, height) = (
            space::to_screen(at),
            frame.region.width,
            frame.region.height,
        );
        Rect::new(feet.x - width / 2, feet.y + SOLE - height, width, height)
    }

    /// The pixels that its blow covers now.
    pub fn attack_box(&self) -> Option<Rect> {
        (!self.is_free()).then(|| self.hit_box("attack"))?
    }

    /// Whether a blow on these pixels lands on it.
    pub fn is_hit_by(&self, blow: Rect) -> bool {
        (self.hit_box("body")).is_some_and(|body| body.intersects(blow))
    }

    /// Plays a step of its animation and of its recoil.
    pub(super) fn advance(&mut self, is_blocked: impl Fn(Point) -> bool) {
        self.millis += STEP_MS;
        if !self.is_free() && self.is_alive() && self.millis >= self.clip().duration() {
            self.begin(Action::Stand);
        }
        self.at = space::slide(self.at, self.recoil, is_blocked);
        self.recoil = Point::new(self.recoil.x * 3 / 4, self.recoil.y * 3 / 4);
    }

    pub(super) fn face(&mut self, way: Point) {
        self.facing = space::facing(way).unwrap_or(self.facing);
    }

    /// Takes a step along `way`, or stands if that is no way at all.
    pub(super) fn walk(&mut self, way: Point, is_blocked: impl Fn(Point) -> bool) {
        if way == Point::ZERO {
            return self.begin(Action::Stand);
        }
        self.begin(Action::Walk);
        self.face(way);
        let step = space::toward(way, self.species.traits().speed);
        self.at = space::walk(self.at, step, is_blocked);
    }

    fn hit_box(&self, name: &str) -> Option<Rect> {
        let frame = self.frame();
        let (part, area) = (frame.hit_box(name)?, Self::frame_area(frame, self.at));
        Some(Rect::new(part.x, part.y, part.width, part.height).translated(area.x, area.y))
    }

    fn clip(&self) -> &'static Clip {
        let name = CLIPS[self.action as usize][self.facing as usize];
        (self.species.animations().clip(name)).expect("each species has the clips of its actions")
    }
}
