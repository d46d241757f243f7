//! Commands, and the rule that deals them out to the two soft keys.

use serde::{Deserialize, Serialize};

use crate::Key;

/// Something that the user can choose with a soft key or from the menu.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Command {
    /// What [`Event::Command`](crate::Event::Command) will carry.
    pub id: u32,
    /// Its name above a soft key.
    pub label: String,
    /// Its name in the menu, where that has room.
    pub long_label: Option<String>,
    /// What sort of thing it does.
    pub kind: CommandKind,
    /// Lower numbers come first.
    pub priority: i32,
}

impl Command {
    /// A command with no long label, which keeps its place among its like.
    pub fn new(id: u32, label: impl Into<String>, kind: CommandKind) -> Self {
        Self {
            id,
            label: label.into(),
            long_label: None,
            kind,
            priority: 0,
        }
    }
}

/// What sort of thing a command does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "MIDP's own names")]
pub enum CommandKind {
    Screen,
    Back,
    Cancel,
    Ok,
    Help,
    Stop,
    Exit,
    Item,
}

impl CommandKind {
    /// The kind that has this number in `Command`.
    pub fn from_number(number: i32) -> Option<Self> {
        use CommandKind::*;
        let index = usize::try_from(number).ok()?.checked_sub(1)?;
        [Screen, Back, Cancel, Ok, Help, Stop, Exit, Item]
            .get(index)
            .copied()
    }

    /// The ways out have a claim to the right soft key, the gentlest first.
    fn claim_to_right_key(self) -> Option<usize> {
        [Self::Back, Self::Cancel, Self::Stop, Self::Exit]
            .iter()
            .position(|&kind| kind == self)
    }

    /// The menu lists what concerns the focused item first, and help and the ways out last.
    fn menu_group(self) -> u8 {
        match self {
            Self::Item => 0,
            Self::Screen | Self::Ok => 1,
            Self::Help => 2,
            Self::Back | Self::Cancel | Self::Stop | Self::Exit => 3,
        }
    }
}

/// What a soft key does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Binding<'a> {
    Free,
    Command(&'a Command),
    Menu,
}

/// A screen's commands, dealt out.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct SoftKeys {
    /// One is the left key's own; more make a menu.
    left: Vec<Command>,
    right: Option<Command>,
}

impl SoftKeys {
    /// The way out goes on the right and all else on the left. Two commands need no menu.
    pub fn deal(commands: &[Command]) -> Self {
        let mut left = commands.to_vec();
        left.sort_by_key(|command| (command.kind.menu_group(), command.priority));
        let way_out = (left.iter().enumerate())
            .filter_map(|(index, command)| Some((command.kind.claim_to_right_key()?, index)))
            .min()
            .map(|(_, index)| index);
        let right = way_out
            .or((left.len() == 2).then_some(1))
            .map(|index| left.remove(index));
        Self { left, right }
    }

    pub fn binding(&self, key: Key) -> Binding<'_> {
        match (key, self.left.as_slice(), &self.right) {
            (Key::Soft1, [only], _) | (Key::Soft2, _, Some(only)) => Binding::Command(only),
            (Key::Soft1, [_, _, ..], _) => Binding::Menu,
            _ => Binding::Free,
        }
    }

    /// What the menu lists, if the left key opens one.
    pub fn menu(&self) -> &[Command] {
        &self.left
    }
}
