//! The things that a form is made of.

use std::ops::BitOr;

use candybar_gfx::{Font, Image};
use serde::{Deserialize, Serialize};

use super::error::{ScreenError, require};
use super::measure::Fit;
use super::{Choices, Constraints, Custom, DateField, Gauge, Size, TextEditor};
use crate::Command;

/// Directives, joined with `|`, on where an item goes in its form. The bits are those of `Item`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Layout(i32);

impl Layout {
    /// Rows from here on start at the left.
    pub const LEFT: Self = Self(1);
    /// Rows from here on end at the right.
    pub const RIGHT: Self = Self(2);
    /// Rows from here on are centred.
    pub const CENTER: Self = Self(3);
    /// At the top of its row.
    pub const TOP: Self = Self(0x10);
    /// At the bottom of its row, which is the default.
    pub const BOTTOM: Self = Self(0x20);
    /// In the middle of its row.
    pub const VCENTER: Self = Self(0x30);
    /// First in its row.
    pub const NEWLINE_BEFORE: Self = Self(0x100);
    /// Last in its row.
    pub const NEWLINE_AFTER: Self = Self(0x200);
    /// May be narrower than it prefers.
    pub const SHRINK: Self = Self(0x400);
    /// Takes a share of the room left in its row.
    pub const EXPAND: Self = Self(0x800);
    /// May be shorter than it prefers.
    pub const VSHRINK: Self = Self(0x1000);
    /// As tall as its row.
    pub const VEXPAND: Self = Self(0x2000);
    /// MIDP 2's rules: even a field may share its row.
    pub const SHARE_ROW: Self = Self(0x4000);

    /// The directives that have this value in `Item`.
    pub fn from_bits(bits: i32) -> Result<Self, ScreenError> {
        require(bits & !0x7F33 == 0, "unknown layout directives").map(|()| Self(bits))
    }

    /// Their value in `Item`.
    pub fn bits(self) -> i32 {
        self.0
    }

    pub(super) fn has(self, flag: Self) -> bool {
        self.0 & flag.0 != 0
    }

    pub(super) fn horizontal(self) -> Option<Self> {
        self.has(Self::CENTER)
            .then_some(Self(self.0 & Self::CENTER.0))
    }

    pub(super) fn vertical(self) -> Self {
        Self(self.0 & Self::VCENTER.0)
    }
}

impl BitOr for Layout {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// How a text or a picture looks. It is commands that make one do anything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Appearance {
    /// As it is.
    #[default]
    Plain,
    /// Like a link.
    Hyperlink,
    /// Like a button.
    Button,
}

/// Text to be read.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Text {
    /// The words.
    pub text: String,
    /// Their font, if not the theme's.
    pub font: Option<Font>,
    /// How they look.
    pub appearance: Appearance,
}

/// A picture to be looked at.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Picture {
    /// The pixels. With none, it takes no room.
    pub image: Option<Image>,
    /// How it looks.
    pub appearance: Appearance,
}

/// What an item holds.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Body {
    /// Text to be read.
    Text(Text),
    /// A picture.
    Picture(Picture),
    /// Text to be edited.
    Editor(TextEditor),
    /// Elements to choose from.
    Choices(Choices),
    /// A slider or a progress bar.
    Gauge(Gauge),
    /// A date or a time.
    Date(DateField),
    /// Empty room of at least this size.
    Spacer(Size),
    /// Whatever the program paints.
    Custom(Custom),
}

/// One kind of [`Body`].
pub trait BodyKind: Into<Body> {
    /// The body, if it is of this kind.
    fn of(body: &Body) -> Option<&Self>;
    /// The body, to be changed, if it is of this kind.
    fn of_mut(body: &mut Body) -> Option<&mut Self>;
}

macro_rules! body_kinds {
    ($($variant:ident($kind:ty)),*) => {$(
        impl From<$kind> for Body {
            fn from(body: $kind) -> Self {
                Self::$variant(body)
            }
        }

        impl BodyKind for $kind {
            fn of(body: &Body) -> Option<&Self> {
                if let Body::$variant(body) = body { Some(body) } else { None }
            }

            fn of_mut(body: &mut Body) -> Option<&mut Self> {
                if let Body::$variant(body) = body { Some(body) } else { None }
            }
        }
    )*};
}

body_kinds! {
    Text(Text), Picture(Picture), Editor(TextEditor), Choices(Choices), Gauge(Gauge),
    Date(DateField), Spacer(Size), Custom(Custom)
}

impl From<&str> for Body {
    fn from(text: &str) -> Self {
        Self::Text(Text {
            text: text.to_owned(),
            ..Text::default()
        })
    }
}

/// A body with its label, its place in a form and its commands.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Item {
    /// What it is called, if anything.
    pub label: String,
    /// What it holds.
    pub body: Body,
    /// Where it goes.
    pub layout: Layout,
    /// The width that it prefers, in place of what its body needs.
    pub locked_width: Option<i32>,
    /// The height that it prefers, in place of what its body needs.
    pub locked_height: Option<i32>,
    /// What is on offer while it has the focus.
    pub commands: Vec<Command>,
    /// The id of the one among them that the fire key or a tap gives.
    pub default_command: Option<u32>,
    #[serde(skip)]
    pub(super) fit: Fit,
}

impl Item {
    /// An item with no commands and no directives. The label may be empty.
    pub fn new(label: &str, body: impl Into<Body>) -> Self {
        Self {
            label: label.to_owned(),
            body: body.into(),
            layout: Layout::default(),
            locked_width: None,
            locked_height: None,
            commands: Vec::new(),
            default_command: None,
            fit: Fit::default(),
        }
    }

    /// The same item with other directives.
    pub fn with_layout(self, layout: Layout) -> Self {
        Self { layout, ..self }
    }

    /// The same item with a new default command.
    pub fn with_command(mut self, command: Command) -> Self {
        self.default_command = Some(command.id);
        self.commands.push(command);
        self
    }

    /// Its body, if that is a `T`.
    pub fn body<T: BodyKind>(&self) -> Option<&T> {
        T::of(&self.body)
    }

    /// Its body, to be changed, if that is a `T`.
    pub fn body_mut<T: BodyKind>(&mut self) -> Option<&mut T> {
        T::of_mut(&mut self.body)
    }

    /// The editor in it, unless the user may only read that.
    pub(super) fn editable(&self) -> Option<&TextEditor> {
        self.body::<TextEditor>()
            .filter(|editor| !editor.constraints().has(Constraints::UNEDITABLE))
    }

    pub(super) fn takes_focus(&self) -> bool {
        let interactive = match &self.body {
            Body::Editor(_) => self.editable().is_some(),
            Body::Choices(choices) => !choices.is_empty(),
            Body::Gauge(gauge) => gauge.is_interactive(),
            Body::Date(_) | Body::Custom(_) => true,
            Body::Text(_) | Body::Picture(_) | Body::Spacer(_) => false,
        };
        interactive || !self.commands.is_empty()
    }

    /// Whether it is a control that spans the form unless it is told otherwise.
    pub(super) fn is_field(&self) -> bool {
        matches!(
            self.body,
            Body::Editor(_) | Body::Choices(_) | Body::Gauge(_) | Body::Date(_)
        )
    }

    /// Its text, if that runs on from row to row and does not stand as a block.
    pub(super) fn flowing_text(&self) -> Option<&Text> {
        let locked = self.locked_width.is_some() || self.locked_height.is_some();
        self.body::<Text>()
            .filter(|text| !locked && text.appearance != Appearance::Button)
    }

    /// The command that the fire key gives: the default, or else the only one of a button or link.
    pub(super) fn fire_command(&self) -> Option<&Command> {
        match (&self.body, self.commands.as_slice()) {
            (Body::Text(_) | Body::Picture(_), [only]) => Some(only),
            (_, commands) => commands
                .iter()
                .find(|each| Some(each.id) == self.default_command),
        }
    }
}
