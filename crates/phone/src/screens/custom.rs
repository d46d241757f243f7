//! Items that the program measures, paints and steers itself.

use candybar_gfx::{Image, Point, Rect};
use serde::{Deserialize, Serialize};

use super::look::Size;
use crate::{GameAction, Key};

/// What a screen asks or tells a custom item. Positions are relative to its content.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum CustomEvent {
    /// It should [set its sizes](Custom::set_sizes).
    Measure,
    /// It has been given this size.
    Resized(Size),
    /// Some of it has come into view.
    Shown,
    /// None of it is in view any more.
    Hidden,
    /// This part of it is out of date. Answer with [`Screen::painted`](super::Screen::painted).
    Paint(Rect),
    /// The focus enters it or moves in it. Answer with [`Screen::traversed`](super::Screen::traversed).
    Traverse {
        /// Which way the user is going, if any.
        direction: Option<GameAction>,
        /// The part of it that is in view.
        visible: Rect,
    },
    /// The focus has left it.
    TraverseOut,
    /// A key was pressed.
    KeyPressed(Key),
    /// A key is still down.
    KeyRepeated(Key),
    /// A key was released.
    KeyReleased(Key),
    /// It was touched.
    PointerPressed(Point),
    /// The touch moved.
    PointerDragged(Point),
    /// The touch ended.
    PointerReleased(Point),
}

/// What the screen knows of a custom item.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Custom {
    pub(super) minimum: Size,
    pub(super) preferred: Size,
    pub(super) picture: Option<Image>,
    /// Where the item's own cursor is, if it has one.
    pub(super) spot: Option<Rect>,
    /// The way in which the user is trying to move that cursor, until the item answers.
    pub(super) leaving: Option<GameAction>,
    measured: bool,
    granted: Size,
    shown: bool,
    damage: Option<Rect>,
}

impl Custom {
    /// The most pixels that its content may have either way.
    const MAX_SIDE: i32 = 8192;

    /// Answers [`CustomEvent::Measure`].
    pub fn set_sizes(&mut self, minimum: Size, preferred: Size) {
        (self.minimum, self.preferred) = Self::limit(minimum, preferred);
    }

    /// Whether setting these sizes would change nothing.
    pub fn has_sizes(&self, minimum: Size, preferred: Size) -> bool {
        (self.minimum, self.preferred) == Self::limit(minimum, preferred)
    }

    fn limit(minimum: Size, preferred: Size) -> (Size, Size) {
        let limit = |size: Size, least: Size| Size {
            width: size.width.max(least.width).min(Self::MAX_SIDE),
            height: size.height.max(least.height).min(Self::MAX_SIDE),
        };
        let minimum = limit(minimum, Size::default());
        (minimum, limit(preferred, minimum))
    }

    /// Asks to be measured and painted again.
    pub fn invalidate(&mut self) {
        self.measured = false;
        self.repaint(self.whole());
    }

    /// Asks for a part to be painted again.
    pub fn repaint(&mut self, area: Rect) {
        let area = area.intersection(self.whole());
        if !area.is_empty() {
            self.damage = Some(self.damage.map_or(area, |damage| damage.union(area)));
        }
    }

    /// Whether it is time to ask for its sizes.
    pub(super) fn take_measure(&mut self) -> bool {
        !std::mem::replace(&mut self.measured, true)
    }

    pub(super) fn is_measured(&self) -> bool {
        self.measured
    }

    /// Gives it a size, and returns what it should be told.
    pub(super) fn grant(&mut self, size: Size) -> Option<CustomEvent> {
        (std::mem::replace(&mut self.granted, size) != size).then(|| {
            self.damage = None;
            self.repaint(self.whole());
            CustomEvent::Resized(size)
        })
    }

    /// Notes whether it is in view, and returns what it should be told.
    pub(super) fn expose(&mut self, shown: bool) -> [Option<CustomEvent>; 2] {
        let toggled = std::mem::replace(&mut self.shown, shown) != shown;
        if toggled {
            self.repaint(self.whole());
        }
        let visibility = if shown {
            CustomEvent::Shown
        } else {
            CustomEvent::Hidden
        };
        [
            toggled.then_some(visibility),
            self.damage.take_if(|_| shown).map(CustomEvent::Paint),
        ]
    }

    fn whole(&self) -> Rect {
        Rect::new(0, 0, self.granted.width, self.granted.height)
    }
}
