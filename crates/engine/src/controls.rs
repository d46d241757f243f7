//! Keys and the pointer, gathered into what happened in one step.

use candybar_gfx::{Point, Rect};
use candybar_phone::{Event, Key, KeySet};
use serde::{Deserialize, Serialize};

use crate::viewport::Viewport;
use crate::{Context, Direction, skin, sounds};

/// The finger or mouse, in the game's own coordinates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pointer {
    /// How far right it is, or was last.
    pub x: i32,
    /// How far down it is, or was last.
    pub y: i32,
    /// Where it came down.
    pub start: Point,
    /// Whether it came down in this step.
    pub pressed: bool,
    /// Whether it is down.
    pub held: bool,
    /// Whether it was lifted in this step.
    pub released: bool,
}

impl Pointer {
    /// Where it is, or was last.
    pub fn point(self) -> Point {
        Point::new(self.x, self.y)
    }
}

/// The input since the last step.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Controls {
    /// Presses, repeats and typed characters, in order.
    strokes: Vec<Event>,
    held: KeySet,
    released: KeySet,
    pointer: Pointer,
}

impl Controls {
    /// Forgets what was true of the last step only.
    pub fn begin_step(&mut self) {
        self.strokes.clear();
        self.released = KeySet::EMPTY;
        (self.pointer.pressed, self.pointer.released) = (false, false);
    }

    /// Lets go of everything, as the releases will go elsewhere.
    pub fn forget_held(&mut self) {
        (self.held, self.pointer.held) = (KeySet::EMPTY, false);
    }

    pub fn take(&mut self, event: Event, viewport: &Viewport) {
        let pointer = &mut self.pointer;
        match event {
            Event::KeyPressed(key) => {
                self.held.insert(key);
                self.strokes.push(event);
            }
            Event::KeyRepeated(_) | Event::Text(_) => self.strokes.push(event),
            Event::KeyReleased(key) => {
                self.held.remove(key);
                self.released.insert(key);
            }
            Event::PointerPressed(at) | Event::PointerDragged(at) | Event::PointerReleased(at) => {
                let point = viewport.to_game(at);
                (pointer.x, pointer.y) = (point.x, point.y);
                if let Event::PointerPressed(_) = event {
                    (pointer.start, pointer.pressed, pointer.held) = (point, true, true);
                } else if let Event::PointerReleased(_) = event {
                    (pointer.released, pointer.held) = (true, false);
                }
            }
            _ => {}
        }
    }

    pub fn strokes(&self) -> &[Event] {
        &self.strokes
    }
}

/// # Input
///
/// `keys` is a [`Key`], a mask such as `Key::Fire | Key::Star`, or a [`Direction`], which stands for
/// its arrow and its digit. Any one of them will do.
impl Context {
    /// Whether a key went down in this step, however briefly.
    pub fn pressed(&self, keys: impl Into<KeySet>) -> bool {
        let keys = keys.into();
        self.presses().any(|key| keys.contains(key))
    }

    /// Whether a key is down, or was for a moment since the last step.
    pub fn held(&self, keys: impl Into<KeySet>) -> bool {
        let keys = keys.into();
        self.controls.held.intersects(keys) || self.pressed(keys)
    }

    /// Whether a key came up in this step.
    pub fn released(&self, keys: impl Into<KeySet>) -> bool {
        self.controls.released.intersects(keys.into())
    }

    /// Whether a key went down or, being held, repeated.
    pub fn repeated(&self, keys: impl Into<KeySet>) -> bool {
        let keys = keys.into();
        self.repeats().any(|key| keys.contains(key))
    }

    /// The keys that went down in this step, in order.
    pub fn presses(&self) -> impl Iterator<Item = Key> {
        self.controls
            .strokes
            .iter()
            .filter_map(|stroke| match stroke {
                Event::KeyPressed(key) => Some(*key),
                _ => None,
            })
    }

    /// The way to move a cursor: the direction that was pressed or repeated in this step.
    pub fn direction(&self) -> Option<Direction> {
        self.repeats().filter_map(Direction::of).last()
    }

    /// Whether fire or 5 was pressed.
    pub fn confirmed(&self) -> bool {
        self.pressed(Key::Fire | Key::Num5)
    }

    /// Whether the left soft key was pressed, or its label tapped.
    pub fn soft_left(&self) -> bool {
        self.pressed(Key::Soft1) || self.tapped(skin::soft_key_areas(self.size)[0])
    }

    /// Whether the right soft key or clear was pressed, or the right label tapped.
    pub fn soft_right(&self) -> bool {
        self.pressed(Key::Soft2 | Key::Clear) || self.tapped(skin::soft_key_areas(self.size)[1])
    }

    /// Whether the player has done with a page that is only there to be read. It sounds if so.
    pub fn dismissed(&mut self) -> bool {
        let dismissed = self.confirmed() || self.soft_right() || self.pointer().released;
        if dismissed {
            self.play(&sounds::BACK);
        }
        dismissed
    }

    /// The finger or mouse.
    pub fn pointer(&self) -> Pointer {
        self.controls.pointer
    }

    /// Whether a touch that began in `area` ended there in this step.
    pub fn tapped(&self, area: Rect) -> bool {
        let pointer = self.pointer();
        pointer.released
            && area.contains(pointer.start.x, pointer.start.y)
            && area.contains(pointer.x, pointer.y)
    }

    fn repeats(&self) -> impl Iterator<Item = Key> {
        self.controls
            .strokes
            .iter()
            .filter_map(|stroke| match stroke {
                Event::KeyPressed(key) | Event::KeyRepeated(key) => Some(*key),
                _ => None,
            })
    }
}
