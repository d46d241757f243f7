//! What tells one model of phone from another.

mod models;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Bar, Key, Pace};
use models::{COMMON_PROPERTIES, MODELS, Model};

/// The sizes that a side of the screen may have, in pixels.
const SIDES: std::ops::RangeInclusive<i32> = 32..=2048;

/// A model of phone, with the settings that a game may need.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    /// The name that [`Profile::named`] knows it by.
    pub name: String,
    /// The width of the screen in pixels.
    pub width: i32,
    /// The height of the screen in pixels.
    pub height: i32,
    /// The codes that its keys send.
    pub keys: KeyCodes,
    /// The heights of the fonts that programs get.
    pub fonts: FontHeights,
    /// What `System.getProperty` answers.
    pub properties: BTreeMap<String, String>,
    /// Whether it has a touch screen.
    pub touch: bool,
    /// When a canvas that is not in full-screen mode gives up room to the soft-key bar.
    pub canvas_bar: Bar,
    /// Whether every canvas has the whole screen, whatever it asks for.
    pub force_full_screen: bool,
    /// Whether drawing a null image does nothing, as on some S60 phones, and throws nothing.
    pub ignore_null_images: bool,
    /// What Nokia's `getNativePixelFormat` answers: 4444 or 565.
    pub nokia_pixel_format: i32,
    /// Whether a soft key that gives a command also reaches the canvas as a key.
    pub raw_soft_keys: bool,
    /// Whether `repaint` paints before it returns, which a few games count on.
    pub immediate_paint: bool,
    /// How fast frames may come.
    pub pace: Pace,
    /// Whether a game is told that its SMS went out. None ever does, but games that were paid for
    /// by SMS stay locked until one seems to.
    pub sms_succeeds: bool,
}

/// Why there is no such profile.
#[derive(Debug, thiserror::Error)]
pub enum ProfileError {
    /// No model has this name.
    #[error("there is no phone {0:?}; the phones are {names}", names = Profile::names().join(", "))]
    UnknownPhone(String),
    /// The screen is too small or too large.
    #[error(
        "a screen cannot be {0}x{1}; each side must be from {min} to {max} pixels",
        min = SIDES.start(),
        max = SIDES.end()
    )]
    ScreenSize(i32, i32),
}

impl Profile {
    /// The names of the known models.
    pub fn names() -> Vec<&'static str> {
        MODELS.iter().map(|model| model.name).collect()
    }

    /// A known model, with its usual screen.
    pub fn named(name: &str) -> Result<Self, ProfileError> {
        let model = MODELS
            .iter()
            .find(|model| model.name.eq_ignore_ascii_case(name));
        model
            .map(Self::of)
            .ok_or_else(|| ProfileError::UnknownPhone(name.to_owned()))
    }

    /// Whether a profile from a file is one that a phone could have.
    pub fn is_sound(&self) -> bool {
        SIDES.contains(&self.width) && SIDES.contains(&self.height)
    }

    /// The same phone with another screen, and fonts to suit it.
    pub fn with_screen(self, width: i32, height: i32) -> Result<Self, ProfileError> {
        if !SIDES.contains(&width) || !SIDES.contains(&height) {
            return Err(ProfileError::ScreenSize(width, height));
        }
        Ok(Self {
            width,
            height,
            fonts: FontHeights::for_screen(width, height),
            ..self
        })
    }

    /// A system property.
    pub fn property(&self, name: &str) -> Option<&str> {
        self.properties.get(name).map(String::as_str)
    }

    fn of(model: &Model) -> Self {
        let (width, height) = model.screen;
        let [soft1, soft2, up, down, left, right, fire, clear] = model.keys;
        let properties = COMMON_PROPERTIES
            .iter()
            .chain(model.properties)
            .copied()
            .chain([("microedition.platform", model.platform)])
            .map(|(name, value)| (name.to_owned(), value.to_owned()));
        Self {
            name: model.name.to_owned(),
            width,
            height,
            keys: KeyCodes {
                soft1,
                soft2,
                up,
                down,
                left,
                right,
                fire,
                clear,
            },
            fonts: FontHeights::for_screen(width, height),
            properties: properties.collect(),
            touch: true,
            canvas_bar: Bar::WithCommands,
            force_full_screen: false,
            ignore_null_images: false,
            nokia_pixel_format: 4444,
            raw_soft_keys: false,
            immediate_paint: false,
            pace: Pace::Automatic,
            sms_succeeds: true,
        }
    }
}

impl Default for Profile {
    /// A Nokia with a screen of 240x320, which most games were made for.
    fn default() -> Self {
        Self::of(&MODELS[0])
    }
}

/// The codes of the keys that MIDP leaves to the maker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeyCodes {
    soft1: i32,
    soft2: i32,
    up: i32,
    down: i32,
    left: i32,
    right: i32,
    fire: i32,
    clear: i32,
}

impl KeyCodes {
    /// The code that a key sends.
    pub fn code(&self, key: Key) -> i32 {
        match key {
            Key::Soft1 => self.soft1,
            Key::Soft2 => self.soft2,
            Key::Up => self.up,
            Key::Down => self.down,
            Key::Left => self.left,
            Key::Right => self.right,
            Key::Fire => self.fire,
            Key::Clear => self.clear,
            Key::Star => '*' as i32,
            Key::Pound => '#' as i32,
            digit => '0' as i32 + digit as i32,
        }
    }

    /// The key that sends a code.
    pub fn key(&self, code: i32) -> Option<Key> {
        Key::ALL.into_iter().find(|&key| self.code(key) == code)
    }
}

/// The line heights of MIDP's three font sizes, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "MIDP's own names")]
pub struct FontHeights {
    pub small: i32,
    pub medium: i32,
    pub large: i32,
}

impl FontHeights {
    /// What a game gets on such a screen. From 240 pixels up that is a step below the phone's own
    /// menus: many games leave fixed room for text, and measured it on an emulator's small fonts.
    pub fn for_screen(width: i32, height: i32) -> Self {
        let narrow = width.min(height);
        let step_below = if narrow < 352 { 176 } else { 240 };
        Self::of_menus(narrow.min(step_below), width.max(height))
    }

    /// What phones with such a screen had, whichever way it is turned.
    pub fn of_menus(width: i32, height: i32) -> Self {
        let [small, medium, large] = match (width.min(height), width.max(height)) {
            (..128, _) | (_, ..160) => [9, 13, 15],
            (..176, _) => [13, 15, 20],
            (..240, _) => [15, 18, 22],
            (..352, _) => [18, 22, 26],
            _ => [22, 26, 30],
        };
        Self {
            small,
            medium,
            large,
        }
    }
}
