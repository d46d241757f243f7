//! What the user's signals mean while a game is in play.

use candybar_phone::Input;
use candybar_player::controls::{Action, Bindings, Hands, Hotkey, Source};
use eframe::egui::{Pos2, Rect};

use super::viewport::Viewport;
use crate::window::signals::Signal;

/// What is in the window for a signal to land on.
pub(super) struct Scene<'a> {
    pub(super) bindings: &'a Bindings,
    pub(super) viewport: Viewport,
    /// The places that can be clicked.
    pub(super) buttons: &'a [(Rect, Action)],
    /// Whether a text box is open, so that the keys that type do that and nothing else.
    pub(super) wants_text: bool,
}

#[derive(Clone, PartialEq)]
pub(super) enum Finger {
    On(Source),
    Mouse,
}

pub(super) type Controls = Hands<Finger>;

impl Scene<'_> {
    /// Takes in a signal, and gives the hotkey that it presses.
    pub(super) fn read(&self, signal: Signal, controls: &mut Controls) -> Option<Hotkey> {
        match signal {
            Signal::Down { types: true, .. } if self.wants_text => {}
            Signal::Down { source, .. } => {
                // Whatever else opens the menu, Esc does while it has no other use.
                let escape = (source == Source::key("Escape")).then_some(Hotkey::Menu.into());
                let action = self.bindings.action(&source).or(escape)?;
                return controls.press(Finger::On(source), action);
            }
            Signal::Up(source) => controls.release(&Finger::On(source)),
            Signal::Text(text) if self.wants_text => {
                controls.inputs.extend(text.chars().map(Input::Text));
            }
            Signal::MouseDown(at) if self.is_on_screen(at) => {
                controls.touch(self.viewport.pixel_at(at));
            }
            Signal::MouseDown(at) => return controls.press(Finger::Mouse, self.button_at(at)?),
            Signal::MouseMove(at) => controls.drag(self.viewport.pixel_at(at)),
            Signal::MouseUp => {
                controls.release(&Finger::Mouse);
                controls.lift();
            }
            Signal::Blur => controls.release_all(),
            _ => {}
        }
        None
    }

    pub(super) fn is_on_screen(&self, at: Pos2) -> bool {
        self.viewport.rect.contains(at) && self.button_at(at).is_none()
    }

    fn button_at(&self, at: Pos2) -> Option<Action> {
        let mut buttons = self.buttons.iter();
        buttons.find_map(|&(place, action)| place.contains(at).then_some(action))
    }
}

#[cfg(test)]
mod tests {
    use std::time::Instant;

    use Input::{KeyDown, KeyUp, PointerDown, PointerMove, PointerUp, Text};
    use candybar_phone::Key;
    use candybar_player::controls::{Axis, Button};
    use candybar_player::{Rotation, Settings};
    use eframe::egui::{Event, ImeEvent, Key as HostKey, Modifiers, PointerButton, pos2};

    use super::*;
    use crate::window::gamepad::{Mock, PadEvent, Report, listen};
    use crate::window::scaling::Scaling;
    use crate::window::signals::Signals;

    fn key(key: HostKey, pressed: bool) -> Event {
        Event::Key {
            key,
            physical_key: Some(key),
            pressed,
            repeat: false,
            modifiers: Modifiers::NONE,
        }
    }

    fn down(host: HostKey) -> Event {
        key(host, true)
    }

    fn up(host: HostKey) -> Event {
        key(host, false)
    }

    fn text(text: &str) -> Event {
        Event::Text(text.into())
    }

    fn play(mut signals: Signals, settings: &Settings, wants_text: bool) -> Vec<Input> {
        let room = Rect::from_min_max(Pos2::ZERO, pos2(200.0, 200.0));
        let scene = Scene {
            bindings: &Bindings::default(),
            viewport: Viewport::fit((100, 100), Rotation::None, Scaling::Integer, room, 1.0),
            buttons: &[],
            wants_text,
        };
        let mut controls = Controls::default();
        controls.obey(settings);
        while let Some(signal) = signals.next() {
            scene.read(signal, &mut controls);
        }
        controls.inputs
    }

    fn read(events: &[Event], wants_text: bool) -> Vec<Input> {
        let mut signals = Signals::default();
        signals.hear(events);
        play(signals, &Settings::default(), wants_text)
    }

    #[test]
    fn every_usual_key_is_one_that_the_window_can_name() {
        for source in Action::all().flat_map(|action| Bindings::default().sources(action)) {
            if let Source::Keyboard(name) = source {
                let is_named = HostKey::ALL.iter().any(|key| key.name() == name);
                assert!(is_named || name == "*" || name == "#", "{name}");
            }
        }
    }

    #[test]
    fn auto_repeat_and_a_second_key_for_the_same_press_nothing_more() {
        let events = [
            down(HostKey::ArrowUp),
            down(HostKey::ArrowUp),
            down(HostKey::W),
            up(HostKey::ArrowUp),
            down(HostKey::Num5),
            up(HostKey::W),
        ];
        let expected = [KeyDown(Key::Up), KeyDown(Key::Num5), KeyUp(Key::Up)];
        assert_eq!(read(&events, false), expected);
    }

    #[test]
    fn a_typed_star_is_the_star_key_and_not_a_digit() {
        let tap = [KeyDown(Key::Star), KeyUp(Key::Star)];
        assert_eq!(
            read(&[down(HostKey::Num8), text("*"), up(HostKey::Num8)], false),
            tap
        );
        assert_eq!(read(&[text("*")], false), tap);
    }

    #[test]
    fn in_a_text_box_letters_type_and_the_rest_still_steer() {
        let events = [
            down(HostKey::Q),
            text("q"),
            Event::Ime(ImeEvent::Commit("中".into())),
            down(HostKey::Backspace),
        ];
        assert_eq!(
            read(&events, true),
            [Text('q'), Text('中'), KeyDown(Key::Clear)]
        );
        assert_eq!(
            read(&events, false),
            [KeyDown(Key::Soft1), KeyDown(Key::Clear)]
        );
    }

    #[test]
    fn losing_focus_lets_go_of_everything() {
        let events = [
            down(HostKey::Space),
            Event::PointerButton {
                pos: pos2(20.0, 41.0),
                button: PointerButton::Primary,
                pressed: true,
                modifiers: Modifiers::NONE,
            },
            Event::PointerMoved(pos2(30.0, 41.0)),
            Event::WindowFocused(false),
        ];
        let expected = [
            KeyDown(Key::Fire),
            PointerDown { x: 10, y: 20 },
            PointerMove { x: 15, y: 20 },
            KeyUp(Key::Fire),
            PointerUp { x: 15, y: 20 },
        ];
        assert_eq!(read(&events, false), expected);
    }

    #[test]
    fn a_gamepad_plays_diagonals_until_it_is_unplugged() {
        let reports = [
            Report::Plugged("Mock".into()),
            Report::Axis(Axis::StickY, -0.7),
            Report::Axis(Axis::StickX, 0.7),
            Report::Button(Button::South, true),
            Report::Axis(Axis::StickY, 0.0),
            Report::Unplugged,
        ];
        let mut signals = Signals::default();
        for event in listen(Mock(reports.map(|report| (0, report)).into()), || {}) {
            if let PadEvent::Button(button, is_down) = event {
                signals.hear_button(button, is_down, Instant::now());
            }
        }
        let settings = Settings {
            diagonals: Some(true),
            ..Settings::default()
        };
        let expected = [
            KeyDown(Key::Up),
            KeyUp(Key::Up),
            KeyDown(Key::Num3),
            KeyDown(Key::Fire),
            KeyUp(Key::Num3),
            KeyDown(Key::Right),
            KeyUp(Key::Right),
            KeyUp(Key::Fire),
        ];
        assert_eq!(play(signals, &settings, false), expected);
    }
}
