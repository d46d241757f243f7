//! What the soft keys and the fire key offer, and what comes of choosing it.

use serde::{Deserialize, Serialize};

use super::{Kind, Notice, Screen};
use crate::screens::date::DateEditor;
use crate::screens::popup::Popup;
use crate::screens::{Body, ChoiceKind, Choices, DateField};
use crate::{Bar, Chrome, Command, CommandKind, Phone, Theme};

/// Marks the id of a command as the focused item's, since the screen may have that command too.
const OF_ITEM: u32 = 1 << 31;
const ACCEPT: u32 = u32::MAX;
const CANCEL: u32 = u32::MAX - 1;

/// What selecting an element of an implicit list does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Select {
    /// It gives [`Notice::Selected`].
    Notice,
    /// It gives the screen's command with this id.
    Command(u32),
    /// Nothing.
    Nothing,
}

impl Screen {
    /// Replaces the commands. Their ids, like those of items' commands, must be below 2³⁰.
    pub fn set_commands(&mut self, commands: Vec<Command>) {
        self.commands = commands;
        self.dirty = true;
    }

    /// Chooses what selecting does, if this is a list.
    pub fn set_select(&mut self, select: Select) {
        if let Kind::List(old) = &mut self.kind {
            *old = select;
            self.dirty = true;
        }
    }

    pub(super) fn chrome(&self, theme: &Theme) -> Chrome {
        let accept = |label| Command::new(ACCEPT, label, CommandKind::Ok);
        let cancel = Command::new(CANCEL, theme.word("Cancel", "取消"), CommandKind::Cancel);
        let ok = theme.word("OK", "确定");
        let commands = match (&self.popup, &self.kind) {
            (Some(Popup::Date(_)), _) => vec![accept(ok), cancel],
            (Some(_), _) => vec![accept(theme.word("Select", "选择")), cancel],
            (None, Kind::Alert(_)) if self.commands.is_empty() => vec![accept(ok)],
            _ => self.offered(),
        };
        let fire_label = self.fire_label(theme).filter(|_| self.popup.is_none());
        Chrome {
            commands,
            fire_label: fire_label.map(str::to_owned),
            ..self.bare_chrome()
        }
    }

    /// As much of the chrome as decides the size of the content.
    pub(super) fn bare_chrome(&self) -> Chrome {
        let title = self.title.clone().filter(|title| !title.is_empty());
        Chrome {
            title,
            ticker: self.ticker.clone(),
            bar: Bar::Always,
            ..Chrome::default()
        }
    }

    fn offered(&self) -> Vec<Command> {
        let of_item = self.focused().into_iter().flat_map(|item| &item.commands);
        let of_item = of_item.map(|command| Command {
            id: command.id | OF_ITEM,
            kind: CommandKind::Item,
            ..command.clone()
        });
        // An empty list has nothing to select.
        let idle = |command: &Command| {
            self.focus.is_none()
                && matches!(self.kind, Kind::List(Select::Command(id)) if id == command.id)
        };
        of_item
            .chain(
                self.commands
                    .iter()
                    .filter(|command| !idle(command))
                    .cloned(),
            )
            .collect()
    }

    /// What the fire key does to the focused item, unless a soft key's label says so already.
    fn fire_label<'a>(&'a self, theme: &Theme) -> Option<&'a str> {
        let select = theme.word("Select", "选择");
        let item = self.focused()?;
        let has_menu = item.commands.len() + self.commands.len() > 2;
        match (&item.body, &self.kind) {
            (Body::Choices(choices), kind) => match (choices.kind(), kind) {
                (ChoiceKind::Implicit, Kind::List(Select::Nothing)) => None,
                (ChoiceKind::Implicit, &Kind::List(Select::Command(id))) => {
                    let command = self.commands.iter().find(|command| command.id == id);
                    command
                        .filter(|_| has_menu)
                        .map(|command| command.label.as_str())
                }
                (ChoiceKind::Multiple, _) if choices.is_selected(choices.cursor()) => {
                    Some(theme.word("Unmark", "取消"))
                }
                (ChoiceKind::Multiple, _) => Some(theme.word("Mark", "标记")),
                (ChoiceKind::Popup, _) => Some(theme.word("Change", "更改")),
                _ => Some(select),
            },
            (Body::Date(_), _) => Some(theme.word("Change", "更改")),
            _ if has_menu => item.fire_command().map(|command| command.label.as_str()),
            _ => None,
        }
    }

    pub(super) fn command(&mut self, id: u32) {
        match (id, self.focus) {
            (ACCEPT, _) if matches!(self.kind, Kind::Alert(_)) => self.dismiss(),
            (ACCEPT | CANCEL, _) => self.close_popup(id == ACCEPT),
            (..OF_ITEM, _) => self.notices.push_back(Notice::Command(id)),
            (_, Some(item)) => self
                .notices
                .push_back(Notice::ItemCommand(item, id & !OF_ITEM)),
            (_, None) => {}
        }
    }

    /// Ends an alert by its one command.
    pub(super) fn dismiss(&mut self) {
        match self.commands.as_slice() {
            [] => self.notices.push_back(Notice::Dismissed),
            [only] => self.notices.push_back(Notice::Command(only.id)),
            _ => {}
        }
    }

    /// Does what the fire key or a tap does to the focused item, and says whether there was such.
    pub(super) fn activate(&mut self, phone: &Phone) -> bool {
        let Some(index) = self.focus else {
            return false;
        };
        let Some(item) = self.items.get_mut(index) else {
            return false;
        };
        let command = item.fire_command().map(|command| command.id);
        self.dirty = true;
        match &mut item.body {
            Body::Choices(choices) => match (choices.kind(), &self.kind) {
                (ChoiceKind::Implicit, Kind::List(Select::Nothing)) => {}
                (ChoiceKind::Implicit, &Kind::List(Select::Command(id))) => self.command(id),
                (ChoiceKind::Implicit, _) => {
                    self.notices.push_back(Notice::Selected(choices.cursor()))
                }
                (ChoiceKind::Popup, _) => {
                    choices.set_cursor(choices.selected().unwrap_or(0));
                    self.popup = Some(Popup::Choices { scroll: 0 });
                    self.follow_popup(&self.look(&phone.display));
                }
                _ if choices.choose() => self.report_change(index),
                _ => {}
            },
            Body::Date(field) => {
                self.popup = Some(Popup::Date(DateEditor::new(field, phone.date_millis())));
            }
            _ => match command {
                Some(id) => self.notices.push_back(Notice::ItemCommand(index, id)),
                None => return false,
            },
        }
        true
    }

    /// What the fire key does when no item has a use for it: the one obvious thing, if any.
    pub(super) fn confirm(&mut self) {
        let only = |kinds: &[CommandKind]| {
            let mut matching = self
                .commands
                .iter()
                .filter(|command| kinds.contains(&command.kind));
            matching
                .next()
                .filter(|_| matching.next().is_none())
                .map(|command| command.id)
        };
        let forward = only(&[CommandKind::Ok]).or(only(&[CommandKind::Screen, CommandKind::Item]));
        // A player who is still hammering the key when an alert comes up does not mean to quit.
        let quits = only(&[CommandKind::Exit]).is_some();
        match forward {
            Some(id) => self.command(id),
            None if matches!(self.kind, Kind::Alert(_)) && !quits => self.dismiss(),
            None => {}
        }
    }

    pub(super) fn close_popup(&mut self, accept: bool) {
        self.dirty = true;
        let changed = match self.popup.take().filter(|_| accept) {
            Some(Popup::Choices { .. }) => self.focused_mut().is_some_and(Choices::choose),
            Some(Popup::Date(editor)) => self
                .focused_mut::<DateField>()
                .is_some_and(|field| editor.store(field)),
            None => false,
        };
        self.report_if(changed);
    }

    /// Reports a change to the focused item.
    pub(super) fn report_if(&mut self, changed: bool) {
        if let Some(index) = self.focus.filter(|_| changed) {
            self.report_change(index);
        }
    }
}
