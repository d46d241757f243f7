//! What the keys and typed text do.

use super::Screen;
use crate::screens::look::Look;
use crate::screens::popup::Popup;
use crate::screens::{Body, ChoiceKind, Choices, Custom, CustomEvent, Gauge, Item, TextEditor};
use crate::{GameAction, Key, Phone};

fn is_arrow(key: Key) -> bool {
    matches!(key, Key::Up | Key::Down | Key::Left | Key::Right)
}

impl Screen {
    pub(super) fn key(&mut self, key: Key, held: bool, phone: &Phone) {
        let look = self.settle(phone);
        // A left soft key that has no command selects, as on phones with no fire key.
        let key = if key == Key::Soft1 { Key::Fire } else { key };
        if self.popup.is_some() {
            return self.popup_key(key, held, &look);
        }
        let in_view = self
            .focus
            .is_some_and(|index| self.is_in_view(index, &look));
        if !in_view && self.is_list() {
            self.reveal_focus(&look);
        }
        let active = in_view || self.is_list();
        let taken = match self.focused() {
            Some(item) if item.editable().is_some() && (active || !is_arrow(key)) => {
                self.editor_key(key, held, phone)
            }
            Some(Item {
                body: Body::Custom(_),
                ..
            }) if active => self.custom_key(key, held, &look),
            _ => false,
        };
        match key.action().filter(|_| !taken) {
            Some(GameAction::Fire) if held => {}
            Some(GameAction::Fire) if active && self.activate(phone) => {}
            Some(GameAction::Fire) if key == Key::Fire && !self.is_list() => self.confirm(),
            Some(
                way @ (GameAction::Up | GameAction::Down | GameAction::Left | GameAction::Right),
            ) if !(active && self.move_within(way, held, &look)) => {
                self.leave(way, &look);
            }
            _ => {}
        }
    }

    pub(super) fn key_released(&mut self, key: Key) {
        if self
            .focused_mut::<Custom>()
            .is_some_and(|custom| takes_key(custom, key))
        {
            self.tell_custom(CustomEvent::KeyReleased(key));
        }
    }

    pub(super) fn text(&mut self, character: char, phone: &Phone) {
        self.settle(phone);
        match (&mut self.popup, character.to_digit(10)) {
            (Some(Popup::Date(editor)), Some(digit)) => {
                editor.type_digit(digit as u8);
                self.dirty = true;
            }
            _ => self.edit(phone, |editor| editor.type_char(character)),
        }
    }

    /// Gives the focused editor all but the keys that lead out of it.
    fn editor_key(&mut self, key: Key, held: bool, phone: &Phone) -> bool {
        let now = phone.now();
        let taken = !matches!(key, Key::Up | Key::Down | Key::Fire);
        if taken {
            self.edit(phone, |editor| {
                if held {
                    editor.hold(key, now)
                } else {
                    editor.press(key, now)
                }
            });
        }
        taken
    }

    fn edit(&mut self, phone: &Phone, change: impl FnOnce(&mut TextEditor) -> bool) {
        let Some(editor) = self.focused_mut::<TextEditor>() else {
            return;
        };
        let before = editor.units().to_vec();
        change(editor);
        let changed = editor.units() != before;
        self.report_if(changed);
        self.refit_focus();
        let look = self.lay_out(&phone.display);
        self.reveal_focus(&look);
    }

    fn custom_key(&mut self, key: Key, held: bool, look: &Look) -> bool {
        let has_command = self
            .focused()
            .is_some_and(|item| item.fire_command().is_some());
        let Some(custom) = self.focused_mut::<Custom>() else {
            return false;
        };
        if key == Key::Fire && has_command {
            return false;
        }
        let direction = key.action().filter(|_| is_arrow(key));
        custom.leaving = direction;
        if takes_key(custom, key) {
            let event = if held {
                CustomEvent::KeyRepeated
            } else {
                CustomEvent::KeyPressed
            };
            self.tell_custom(event(key));
        }
        if direction.is_some() {
            self.traverse(direction, look);
        }
        true
    }

    /// Moves the focused item's own cursor or value, and says whether the key is spent.
    fn move_within(&mut self, way: GameAction, held: bool, look: &Look) -> bool {
        let forward = matches!(way, GameAction::Down | GameAction::Right);
        if matches!(way, GameAction::Left | GameAction::Right) {
            return self.move_across(forward, held, look);
        }
        if self.scroll_through_spot(forward, look) {
            return true;
        }
        let is_list = self.is_list();
        let Some(item) = self.focus.and_then(|index| self.items.get_mut(index)) else {
            return false;
        };
        let caret = item.editable().and_then(|editor| {
            let (line, x) = item.caret_place(look, editor.caret());
            item.caret_at(
                look,
                if forward {
                    line + 1
                } else {
                    line.checked_sub(1)?
                },
                x,
            )
        });
        let moved = match (&mut item.body, caret) {
            (Body::Editor(editor), Some(caret)) => {
                editor.set_caret(caret);
                self.refit_focus();
                true
            }
            // A held key stops at the end of a list, and a fresh press goes round.
            (Body::Choices(choices), _) if is_list && !held => {
                choices.cycle(forward);
                true
            }
            (Body::Choices(choices), _) => {
                choices.kind() != ChoiceKind::Popup && choices.step(forward)
            }
            _ => false,
        };
        if moved {
            self.dirty = true;
            self.reveal_focus(look);
        }
        moved
    }

    /// Left and right turn a list's pages, slide a gauge, and step through a closed popup.
    fn move_across(&mut self, forward: bool, held: bool, look: &Look) -> bool {
        let is_list = self.is_list();
        let shares_row = self
            .focus
            .is_some_and(|index| self.body_area(index).width < look.room().width);
        let changed = if let Some(gauge) =
            self.focused_mut::<Gauge>().filter(|g| g.is_interactive())
        {
            gauge.nudge(forward, held)
        } else {
            match self.focused_mut::<Choices>() {
                Some(choices) if is_list => {
                    let page = if forward {
                        look.view.height
                    } else {
                        -look.view.height
                    };
                    choices.set_cursor(choices.row_at(choices.row(choices.cursor()).start + page));
                    self.scroll_to(self.scroll + page, look);
                    self.reveal_focus(look);
                    false
                }
                Some(choices) if choices.kind() == ChoiceKind::Popup && !shares_row => {
                    choices.set_cursor(choices.selected().unwrap_or(0));
                    choices.cycle(forward);
                    choices.choose()
                }
                _ => return false,
            }
        };
        self.dirty = true;
        self.report_if(changed);
        true
    }

    fn popup_key(&mut self, key: Key, held: bool, look: &Look) {
        self.dirty = true;
        match (&mut self.popup, key.digit(), key.action()) {
            (Some(Popup::Date(_)), Some(_), _) if held => {}
            (Some(Popup::Date(editor)), Some(digit), _) => editor.type_digit(digit),
            (_, _, Some(GameAction::Fire)) if !held => self.close_popup(true),
            (_, _, None) if key == Key::Clear => self.close_popup(false),
            (Some(Popup::Date(editor)), _, Some(way)) => match way {
                GameAction::Up | GameAction::Down => editor.turn(way == GameAction::Up),
                GameAction::Left | GameAction::Right => editor.step(way == GameAction::Right),
                _ => {}
            },
            (_, _, Some(way @ (GameAction::Up | GameAction::Down))) => {
                if let Some(choices) = self.focused_mut::<Choices>() {
                    choices.cycle(way == GameAction::Down);
                }
                self.follow_popup(look);
            }
            _ => {}
        }
    }
}

/// The arrows reach an item that has a cursor as traversal only, or it would move twice.
fn takes_key(custom: &Custom, key: Key) -> bool {
    custom.spot.is_none() || !is_arrow(key)
}
