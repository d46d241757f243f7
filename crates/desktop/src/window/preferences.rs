//! The user's choices for all games alike, and the pages on which they are made.

use std::rc::Rc;

use candybar_player::Document;
use candybar_player::controls::{Action, Bindings, Source};
use eframe::egui::Ui;
use serde::{Deserialize, Serialize};

use super::desk::{Desk, is_full_screen, toggle_full_screen};
use super::menu::{Page, Row};
use super::scaling::Scaling;
use super::shape::Shape;
use super::signals::Step;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct Preferences {
    pub(super) scaling: Scaling,
    pub(super) lcd: bool,
    pub(super) keypad: bool,
    pub(super) pause_in_background: bool,
    pub(super) animated_png: bool,
    pub(super) library: Shape,
    pub(super) bindings: Bindings,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            scaling: Scaling::default(),
            lcd: false,
            keypad: false,
            pause_in_background: true,
            animated_png: false,
            library: Shape::default(),
            bindings: Bindings::default(),
        }
    }
}

impl Document for Preferences {
    const VERSION: u32 = 1;
}

/// A change to one field. Only that is written, so the file keeps whatever else has changed in it.
pub(super) type Change<D> = Rc<dyn Fn(&mut D)>;

/// A row that turns one field of a document through named values.
pub(super) fn field<D: Clone + 'static, V: Clone + PartialEq + 'static, T: From<Change<D>>>(
    label: &str,
    document: &D,
    field: fn(&mut D) -> &mut V,
    values: &[(V, impl AsRef<str>)],
) -> Row<T> {
    Row::choice(label, field(&mut document.clone()), values, |value| {
        let change: Change<D> = Rc::new(move |document| *field(document) = value.clone());
        change.into()
    })
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Topic {
    Display,
    Controls,
}

/// An open page of preferences.
pub(super) struct Panel {
    topic: Topic,
    selected: usize,
    /// The action that the next key or button is for.
    awaited: Option<Action>,
}

#[derive(Clone)]
enum Pick {
    Back,
    Change(Change<Preferences>),
    FullScreen,
    Await(Action),
}

impl From<Change<Preferences>> for Pick {
    fn from(change: Change<Preferences>) -> Self {
        Self::Change(change)
    }
}

impl Panel {
    pub(super) fn new(topic: Topic) -> Self {
        Self {
            topic,
            selected: 0,
            awaited: None,
        }
    }

    /// False once the user has left it.
    pub(super) fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> bool {
        if let Some(action) = self.awaited {
            self.await_press(action, ui, desk);
            return true;
        }
        let page = match self.topic {
            Topic::Display => display(&desk.preferences, is_full_screen(ui.ctx())),
            Topic::Controls => controls(&desk.preferences.bindings),
        };
        let step = desk.signals.next_step();
        if let Some(Step::Other(source)) = &step {
            desk.obey_anywhere(source, ui.ctx());
        }
        match page.show(ui, &mut self.selected, step) {
            Some(Pick::Back) => return false,
            Some(Pick::Change(change)) => desk.prefer(&*change),
            Some(Pick::FullScreen) => toggle_full_screen(ui.ctx()),
            Some(Pick::Await(action)) => self.awaited = Some(action),
            None => {}
        }
        true
    }

    fn await_press(&mut self, action: Action, ui: &mut Ui, desk: &mut Desk) {
        let page = Page::new(
            action.label(),
            vec![Row::new("Cancel", ()).value("Esc")],
            (),
        )
        .text("Press the key or the gamepad button that should do this.");
        let is_cancelled = page.show(ui, &mut 0, None).is_some();
        let pressed = desk.signals.next_press();
        if is_cancelled || pressed.is_some() {
            self.awaited = None;
            ui.ctx().request_repaint();
        }
        let Some(source) = pressed.filter(|source| *source != Source::key("Escape")) else {
            return;
        };
        let before = desk.preferences.bindings.action(&source);
        if let Some(robbed) = before.filter(|&before| before != action) {
            let (key, robbed) = (source.label(), robbed.label());
            desk.herald.say(&format!("{key} is no longer “{robbed}”"));
        }
        desk.prefer(|it| it.bindings.bind(source.clone(), action));
    }
}

fn display(now: &Preferences, is_full_screen: bool) -> Page<Pick> {
    const SWITCH: &[(bool, &str)] = &[(false, "Off"), (true, "On")];
    let scalings = [
        (Scaling::Integer, "Integer"),
        (Scaling::Sharp, "Sharp"),
        (Scaling::Smooth, "Smooth"),
        (Scaling::PixelArt, "Pixel art"),
    ];
    let scaling_help = match now.scaling {
        Scaling::Integer => "Every pixel is the same whole size.",
        Scaling::Sharp => "Fills the window, and keeps the pixels square.",
        Scaling::Smooth => "Fills the window, and blends the pixels.",
        Scaling::PixelArt => "Fills the window, and redraws steps as slopes.",
    };
    let clips = [(false, "GIF"), (true, "Animated PNG")];
    let rows = vec![
        field("Scaling", now, |it| &mut it.scaling, &scalings).help(scaling_help),
        field("LCD look", now, |it| &mut it.lcd, SWITCH).help("Shows the gaps between pixels."),
        field("On-screen keypad", now, |it| &mut it.keypad, SWITCH)
            .help("Keys to click, which also name the keys to press."),
        Row::choice("Full screen", &is_full_screen, SWITCH, |_| Pick::FullScreen),
        field(
            "Pause in the background",
            now,
            |it| &mut it.pause_in_background,
            SWITCH,
        ),
        field("Clips", now, |it| &mut it.animated_png, &clips)
            .help("A GIF plays anywhere; a PNG keeps every colour."),
    ];
    Page {
        shows_game: true,
        ..Page::new("Display", rows, Pick::Back)
    }
}

fn controls(bindings: &Bindings) -> Page<Pick> {
    let row = |action: Action| {
        let sources = bindings.sources(action);
        let names = |on_pad| {
            let on_device = sources.iter().filter(|source| source.is_pad() == on_pad);
            let names = on_device.map(Source::label).collect::<Vec<_>>().join(", ");
            if names.is_empty() {
                "–".into()
            } else {
                names
            }
        };
        Row::new(action.label(), Pick::Await(action)).columns([names(false), names(true)])
    };
    let reset = Pick::Change(Rc::new(|it| it.bindings = Bindings::default()));
    let reset = (*bindings != Bindings::default()).then_some(reset);
    let rows = Action::all()
        .map(row)
        .chain([Row::new("Back to the usual controls", reset)]);
    Page::new("Controls", rows.collect(), Pick::Back)
        .text("Keyboard on the left, gamepad on the right. Choose a row to change either.")
}

#[cfg(test)]
mod tests {
    use candybar_phone::Key;
    use candybar_player::controls::{Button, Hotkey};

    use super::*;

    #[test]
    fn a_file_of_the_first_version_is_read_whole_and_written_back() {
        let text = r#"
            version = 1
            scaling = "pixel-art"
            lcd = true
            keypad = true
            pause-in-background = false
            animated-png = true
            library = { size = [900, 700], maximized = true }
            bindings = [
                { source.keyboard = "Enter" },
                { source.keyboard = "J", action.key = "Fire" },
                { source.pad = "North", action.hotkey = "QuickSave" },
            ]
        "#;
        let read = Preferences::from_toml(text).unwrap();
        assert_eq!(read.scaling, Scaling::PixelArt);
        assert!(read.library.maximized && read.library.size().x == 900.0);
        assert!(read.lcd && read.keypad && read.animated_png && !read.pause_in_background);
        let sources = [
            Source::key("Enter"),
            Source::key("J"),
            Source::Pad(Button::North),
        ];
        let actions = [
            None,
            Some(Action::Key(Key::Fire)),
            Some(Action::Hotkey(Hotkey::QuickSave)),
        ];
        assert_eq!(sources.map(|source| read.bindings.action(&source)), actions);
        assert_eq!(Preferences::from_toml(&read.to_toml().unwrap()), Ok(read));
    }
}
