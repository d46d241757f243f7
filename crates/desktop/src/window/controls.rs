//! The keyboard and the mouse as the phone's keys and touch screen.

use candybar_phone::{Input, Key};
use eframe::egui::{Event, ImeEvent, Key as HostKey, PointerButton};

use super::viewport::Viewport;

/// Turns the window's events into input.
#[derive(Default)]
pub(super) struct Controls {
    /// The host's keys that are down, each with the phone's key that it pressed.
    held: Vec<(HostKey, Key)>,
    /// The pixel that is being touched.
    touch: Option<(i32, i32)>,
}

impl Controls {
    /// While the phone `wants_text`, the keys that would type do so and nothing else.
    pub(super) fn read(
        &mut self,
        events: &[Event],
        wants_text: bool,
        viewport: &Viewport,
    ) -> Vec<Input> {
        let mut inputs = Vec::new();
        for (index, event) in events.iter().enumerate() {
            match *event {
                Event::Key {
                    key,
                    physical_key,
                    pressed: false,
                    ..
                } => {
                    let place = physical_key.unwrap_or(key);
                    self.release(|host| host == place, &mut inputs);
                }
                Event::Key {
                    key,
                    physical_key,
                    repeat: false,
                    modifiers,
                    ..
                } if !modifiers.command => {
                    let place = physical_key.unwrap_or(key);
                    let typed = typed_by(events.get(index + 1));
                    let phone_key = match typed {
                        Some(_) if wants_text => None,
                        Some("*") => Some(Key::Star),
                        Some("#") => Some(Key::Pound),
                        _ => by_name(key).or_else(|| by_place(place).filter(|_| !wants_text)),
                    };
                    self.press(place, phone_key, &mut inputs);
                }
                Event::Text(ref text) | Event::Ime(ImeEvent::Commit(ref text)) if wants_text => {
                    inputs.extend(text.chars().filter(|c| !c.is_control()).map(Input::Text));
                }
                // The number pad's star has no key event of its own.
                Event::Text(ref text) if text == "*" && !self.is_down(Key::Star) => {
                    inputs.extend([Input::KeyDown(Key::Star), Input::KeyUp(Key::Star)]);
                }
                Event::PointerButton {
                    pos,
                    button: PointerButton::Primary,
                    pressed,
                    ..
                } => {
                    self.lift(&mut inputs);
                    if pressed && viewport.rect.contains(pos) {
                        let (x, y) = *self.touch.insert(viewport.pixel_at(pos));
                        inputs.push(Input::PointerDown { x, y });
                    }
                }
                Event::PointerMoved(pos) if self.touch.is_some() => {
                    let (x, y) = *self.touch.insert(viewport.pixel_at(pos));
                    inputs.push(Input::PointerMove { x, y });
                }
                Event::WindowFocused(false) => {
                    self.release(|_| true, &mut inputs);
                    self.lift(&mut inputs);
                }
                _ => {}
            }
        }
        inputs
    }

    fn is_down(&self, key: Key) -> bool {
        self.held.iter().any(|&(_, held)| held == key)
    }

    fn press(&mut self, place: HostKey, key: Option<Key>, inputs: &mut Vec<Input>) {
        if let Some(key) = key.filter(|&key| !self.held.contains(&(place, key))) {
            inputs.extend((!self.is_down(key)).then_some(Input::KeyDown(key)));
            self.held.push((place, key));
        }
    }

    /// A phone key stays down while any of the host's keys for it does.
    fn release(&mut self, is_up: impl Fn(HostKey) -> bool, inputs: &mut Vec<Input>) {
        while let Some(index) = self.held.iter().position(|&(host, _)| is_up(host)) {
            let (_, key) = self.held.remove(index);
            inputs.extend((!self.is_down(key)).then_some(Input::KeyUp(key)));
        }
    }

    fn lift(&mut self, inputs: &mut Vec<Input>) {
        inputs.extend(self.touch.take().map(|(x, y)| Input::PointerUp { x, y }));
    }
}

/// What a key types comes straight after its press.
fn typed_by(next: Option<&Event>) -> Option<&str> {
    match next {
        Some(Event::Text(text)) => Some(text),
        _ => None,
    }
}

/// The keys that type nothing, wherever the keyboard has them.
fn by_name(key: HostKey) -> Option<Key> {
    Some(match key {
        HostKey::ArrowUp => Key::Up,
        HostKey::ArrowDown => Key::Down,
        HostKey::ArrowLeft => Key::Left,
        HostKey::ArrowRight => Key::Right,
        HostKey::Enter => Key::Fire,
        HostKey::F1 => Key::Soft1,
        HostKey::F2 | HostKey::Escape => Key::Soft2,
        HostKey::Backspace | HostKey::Delete => Key::Clear,
        _ => return None,
    })
}

/// The others go by their place on a US keyboard, so that they work in any layout.
fn by_place(key: HostKey) -> Option<Key> {
    Some(match key {
        HostKey::W => Key::Up,
        HostKey::S => Key::Down,
        HostKey::A => Key::Left,
        HostKey::D => Key::Right,
        HostKey::Space => Key::Fire,
        HostKey::Q => Key::Soft1,
        HostKey::E => Key::Soft2,
        HostKey::Minus => Key::Star,
        HostKey::Equals | HostKey::Slash => Key::Pound,
        _ => return key.name().parse().ok().and_then(Key::from_digit),
    })
}

#[cfg(test)]
mod tests {
    use Input::{KeyDown, KeyUp, PointerDown, PointerMove, PointerUp, Text};
    use eframe::egui::{Modifiers, Pos2, Rect, pos2, vec2};

    use super::*;

    fn key(key: HostKey, pressed: bool, repeat: bool) -> Event {
        Event::Key {
            key,
            physical_key: Some(key),
            pressed,
            repeat,
            modifiers: Modifiers::NONE,
        }
    }

    fn down(host: HostKey) -> Event {
        key(host, true, false)
    }

    fn up(host: HostKey) -> Event {
        key(host, false, false)
    }

    fn text(text: &str) -> Event {
        Event::Text(text.into())
    }

    fn read(events: &[Event], wants_text: bool) -> Vec<Input> {
        let room = Rect::from_min_size(Pos2::ZERO, vec2(200.0, 200.0));
        Controls::default().read(
            events,
            wants_text,
            &Viewport::fit(vec2(100.0, 100.0), room, 1.0),
        )
    }

    #[test]
    fn auto_repeat_and_a_second_key_for_the_same_press_nothing_more() {
        let events = [
            down(HostKey::ArrowUp),
            key(HostKey::ArrowUp, true, true),
            down(HostKey::W),
            up(HostKey::ArrowUp),
            down(HostKey::Num5),
            up(HostKey::W),
        ];
        assert_eq!(
            read(&events, false),
            [KeyDown(Key::Up), KeyDown(Key::Num5), KeyUp(Key::Up)]
        );
    }

    #[test]
    fn a_typed_star_is_the_star_key_and_not_a_digit() {
        let events = [down(HostKey::Num8), text("*"), up(HostKey::Num8)];
        assert_eq!(read(&events, false), [KeyDown(Key::Star), KeyUp(Key::Star)]);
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
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        let events = [
            down(HostKey::Space),
            Event::PointerButton {
                pos: pos2(20.0, 41.0),
                button,
                pressed: true,
                modifiers,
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
}
