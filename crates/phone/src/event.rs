//! What the user does to the phone, and what the phone tells its program.

use std::collections::VecDeque;

use candybar_gfx::Point;
use serde::{Deserialize, Serialize};

use crate::outside::Answer;
use crate::{Key, Profile, Timer};

/// Something that happens to the phone. Positions are in pixels of the whole screen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the fields are coordinates")]
pub enum Input {
    /// A key goes down. While it stays down, more of these are ignored.
    KeyDown(Key),
    /// A key goes up.
    KeyUp(Key),
    /// The screen is touched.
    PointerDown { x: i32, y: i32 },
    /// The pointer moves. This is ignored unless it is down.
    PointerMove { x: i32, y: i32 },
    /// The touch ends.
    PointerUp { x: i32, y: i32 },
    /// A character is typed on a real keyboard.
    Text(char),
    /// The outside world answers.
    Answer(Box<Answer>),
    /// The user changes the phone's settings.
    Profile(Box<Profile>),
    /// The program is sent to the background, as by an incoming call.
    Pause,
    /// The program comes back to the foreground.
    Resume,
    /// The user ends the program.
    Close,
}

/// Something that the program should know. Positions are relative to the content area.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    /// A key was pressed.
    KeyPressed(Key),
    /// The key pressed last is still down.
    KeyRepeated(Key),
    /// A pressed key was released.
    KeyReleased(Key),
    /// The content was touched.
    PointerPressed(Point),
    /// The touch moved.
    PointerDragged(Point),
    /// The touch ended.
    PointerReleased(Point),
    /// A character was typed.
    Text(char),
    /// The user chose the command with this id.
    Command(u32),
    /// The command menu or a pause hides the content.
    Hidden,
    /// The content can be seen again.
    Shown,
    /// The screen has another size or look, so its content must be laid out and drawn again.
    Refitted,
    /// The program should come to rest.
    Pause,
    /// The program may carry on.
    Resume,
    /// The program must save what it has and end.
    Close,
    /// A timer that the phone does not handle itself is due.
    Timer(Timer),
}

impl Event {
    /// Whether the user aimed this at the screen that was showing.
    pub fn is_from_user(&self) -> bool {
        matches!(
            self,
            Self::KeyPressed(_)
                | Self::KeyRepeated(_)
                | Self::KeyReleased(_)
                | Self::PointerPressed(_)
                | Self::PointerDragged(_)
                | Self::PointerReleased(_)
                | Self::Text(_)
                | Self::Command(_)
        )
    }
}

/// The events that wait for the program, oldest first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Events {
    queue: VecDeque<Event>,
}

impl Events {
    /// A program that has stopped listening loses its oldest events past this many.
    const LIMIT: usize = 4096;

    /// Adds an event. A busy program gets one repeat and one drag, not a backlog of them.
    pub fn push(&mut self, event: Event) {
        let supersedes = match (self.queue.back(), &event) {
            (Some(Event::PointerDragged(_)), Event::PointerDragged(_)) => true,
            (Some(last), Event::KeyRepeated(_) | Event::Timer(_)) => *last == event,
            _ => false,
        };
        if supersedes {
            self.queue.pop_back();
        } else if self.queue.len() >= Self::LIMIT {
            self.queue.pop_front();
        }
        self.queue.push_back(event);
    }

    /// Takes the oldest event.
    pub fn pop(&mut self) -> Option<Event> {
        self.queue.pop_front()
    }

    /// How many events wait.
    pub fn len(&self) -> usize {
        self.queue.len()
    }

    /// Whether no event waits.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    pub(crate) fn drop_user_events(&mut self) {
        self.queue.retain(|event| !event.is_from_user());
    }
}
