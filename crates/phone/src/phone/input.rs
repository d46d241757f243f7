//! Who gets each key and touch: the soft keys, the menu or the program.

use candybar_gfx::Point;
use serde::{Deserialize, Serialize};

use super::Phone;
use crate::keypad::{REPEAT_DELAY, REPEAT_INTERVAL};
use crate::{Event, GameAction, Input, Key, Timer};

/// A touch belongs, until it ends, to whatever it began on.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) enum Touch {
    /// The content, where it was last seen.
    Content(Point),
    /// The label of a key.
    Key(Key),
    /// The menu's panel.
    Menu,
}

impl Phone {
    /// Takes input at the current time.
    pub fn input(&mut self, input: Input) {
        match input {
            Input::Pause => self.pause(),
            Input::Resume => self.resume(),
            Input::Profile(profile) => self.change_profile(*profile),
            Input::Close => self.events.push(Event::Close),
            Input::Answer(answer) => self.outside.take_answer(*answer, self.date_millis()),
            Input::KeyUp(key) => self.key_up(key),
            _ if self.paused => {}
            Input::KeyDown(key) => self.key_down(key),
            Input::PointerDown { x, y } => self.pointer_down(Point::new(x, y)),
            Input::PointerMove { x, y } => self.pointer_move(Point::new(x, y)),
            Input::PointerUp { x, y } => self.pointer_up(Point::new(x, y)),
            Input::Text(_) if self.display.is_menu_open() => {}
            Input::Text(character) => self.events.push(Event::Text(character)),
        }
    }

    fn key_down(&mut self, key: Key) {
        if !self.keypad.press(key) {
            return;
        }
        self.timers.set(Timer::KeyRepeat, self.now + REPEAT_DELAY);
        let command = self.display.command_for(key).map(|command| command.id);
        if self.display.is_menu_open() {
            if command.is_some() || matches!(key, Key::Soft2 | Key::Clear) {
                self.close_menu();
            } else {
                self.steer_menu(key);
            }
        } else {
            let opens_menu = self.display.opens_menu(key);
            if self.profile.raw_soft_keys || (command.is_none() && !opens_menu) {
                self.keypad.deliver(key);
                self.events.push(Event::KeyPressed(key));
            }
            if opens_menu {
                self.open_menu();
            }
        }
        if let Some(id) = command {
            self.events.push(Event::Command(id));
        }
    }

    fn key_up(&mut self, key: Key) {
        if self.keypad.release(key) {
            self.events.push(Event::KeyReleased(key));
        }
        if self.keypad.repeating().is_none() {
            self.timers.cancel(Timer::KeyRepeat);
        }
    }

    pub(super) fn repeat_key(&mut self) {
        match self.keypad.repeating() {
            Some(key) if self.display.is_menu_open() => self.steer_menu(key),
            Some(key) if self.keypad.held().contains(key) => {
                self.events.push(Event::KeyRepeated(key));
            }
            _ => return,
        }
        self.timers
            .set(Timer::KeyRepeat, self.now + REPEAT_INTERVAL);
    }

    fn steer_menu(&mut self, key: Key) {
        if let Some(action @ (GameAction::Up | GameAction::Down)) = key.action() {
            self.display
                .update_menu(|menu| menu.step(action == GameAction::Down));
        }
    }

    fn pointer_down(&mut self, point: Point) {
        // A front end may miss the end of a touch outside its window.
        self.end_touch();
        if let Some(key) = self.display.key_at(point) {
            self.key_down(key);
            self.touch = Some(Touch::Key(key));
        } else if let Some(menu) = self.display.menu() {
            if menu.contains(point) {
                self.touch = Some(Touch::Menu);
                self.pointer_move(point);
            } else {
                self.close_menu();
            }
        } else if self.profile.touch && self.display.content_area().contains(point.x, point.y) {
            let point = self.in_content(point);
            self.touch = Some(Touch::Content(point));
            self.events.push(Event::PointerPressed(point));
        }
    }

    fn pointer_move(&mut self, point: Point) {
        let inside = self.in_content(point);
        match self.touch {
            Some(Touch::Content(last)) if last != inside => {
                self.touch = Some(Touch::Content(inside));
                self.events.push(Event::PointerDragged(inside));
            }
            Some(Touch::Menu) => self.display.update_menu(|menu| menu.follow(point)),
            _ => {}
        }
    }

    fn pointer_up(&mut self, point: Point) {
        match self.touch {
            Some(Touch::Content(_)) => self.touch = Some(Touch::Content(self.in_content(point))),
            Some(Touch::Menu) if self.display.menu().is_some_and(|menu| menu.contains(point)) => {
                self.pointer_move(point);
                if let Some(id) = self
                    .display
                    .command_for(Key::Fire)
                    .map(|command| command.id)
                {
                    self.close_menu();
                    self.events.push(Event::Command(id));
                }
            }
            _ => {}
        }
        self.end_touch();
    }

    fn end_touch(&mut self) {
        match self.touch.take() {
            Some(Touch::Content(point)) => self.events.push(Event::PointerReleased(point)),
            Some(Touch::Key(key)) => self.key_up(key),
            Some(Touch::Menu) | None => {}
        }
    }

    /// The nearest point of the content. Games index arrays with these, so none lies outside.
    fn in_content(&self, point: Point) -> Point {
        let area = self.display.content_area();
        Point::new(
            point.x.saturating_sub(area.x).min(area.width - 1).max(0),
            point.y.saturating_sub(area.y).min(area.height - 1).max(0),
        )
    }

    /// Ends every press and touch as far as the program can tell, so that none is left stuck.
    pub(super) fn withdraw_input(&mut self) {
        self.end_touch();
        self.timers.cancel(Timer::KeyRepeat);
        for key in self.keypad.withdraw().iter() {
            self.events.push(Event::KeyReleased(key));
        }
    }
}
