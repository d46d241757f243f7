//! The phone's ready-made screens: lists, forms, text boxes and alerts.
//!
//! There is one kind of [`Screen`], a page of [`Item`]s that scrolls. A list is a screen of one
//! [`Choices`], a text box of one [`TextEditor`], and an alert of a picture and a text.
//!
//! ```
//! use candybar_phone::screens::{ChoiceKind, Choices, Notice, Screen};
//! use candybar_phone::{Input, Key, Phone};
//!
//! let mut phone = Phone::default();
//! let mut menu = Screen::list(Choices::new(ChoiceKind::Implicit, ["Play", "Scores"]));
//! menu.show(&mut phone);
//!
//! phone.input(Input::KeyDown(Key::Down));
//! phone.input(Input::KeyDown(Key::Fire));
//! while let Some(event) = phone.events.pop() {
//!     menu.handle(&event, &phone);
//! }
//! assert_eq!(menu.poll(&mut phone), Some(Notice::Selected(1)));
//! ```

mod alert;
mod choices;
mod constraints;
mod custom;
mod date;
mod editor;
mod error;
mod gauge;
mod item;
mod look;
mod measure;
mod multitap;
mod page;
mod paint;
mod popup;
mod screen;
mod wrap;

pub use alert::{Alert, AlertKind};
pub use choices::{ChoiceKind, Choices, Element};
pub use constraints::Constraints;
pub use custom::{Custom, CustomEvent};
pub use date::{DateField, DateMode};
pub use editor::TextEditor;
pub use error::ScreenError;
pub use gauge::Gauge;
pub use item::{Appearance, Body, BodyKind, Item, Layout, Picture, Text};
pub use look::Size;
pub use measure::Sizes;
pub use multitap::InputMode;
pub use screen::{Notice, Screen, Select, Style};
pub use wrap::{Line, wrap};
