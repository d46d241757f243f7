//! What makes a screen an alert: its kind and its time.

use serde::{Deserialize, Serialize};

use crate::media::Score;
use crate::{Phone, Time};

/// What sort of news an alert brings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AlertKind {
    /// Something to know.
    Info,
    /// Something may go wrong.
    Warning,
    /// Something has gone wrong.
    Error,
    /// The time has come.
    Alarm,
    /// Something has been done.
    Confirmation,
}

impl AlertKind {
    /// Plays its jingle.
    pub fn play(self, phone: &mut Phone) {
        static JINGLES: [Score; 5] = [
            Score::new("tempo 200\ntrack vibraphone\ne6/4"),
            Score::new("tempo 200\ntrack vibraphone\na5/8 a5/4"),
            Score::new("tempo 200\ntrack vibraphone\neb5/8 a4/4"),
            Score::new("tempo 200\ntrack glockenspiel\n( c6/16 e6 c6 e6 r/4 )x3"),
            Score::new("tempo 200\ntrack vibraphone\nc6/8 g6/4"),
        ];
        phone.sound().effect(&JINGLES[self as usize]);
    }
}

/// The kind and the timer of an alert.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Alert {
    /// Chooses the sign that is shown when there is no picture.
    pub kind: Option<AlertKind>,
    timeout: Time,
    /// When it ends; `None` until the timer starts.
    due: Option<Time>,
}

impl Alert {
    /// How long an alert stays unless it is told otherwise.
    pub const DEFAULT_TIMEOUT: Time = Time::from_secs(2);
    /// The index of an alert's picture among its items.
    pub const PICTURE: usize = 0;
    /// The index of its text. A gauge may follow.
    pub const TEXT: usize = 1;

    pub(super) fn new(kind: Option<AlertKind>) -> Self {
        Self {
            kind,
            timeout: Self::DEFAULT_TIMEOUT,
            due: None,
        }
    }

    /// Makes it stay this long from now, or for [`Time::NEVER`] until the user dismisses it.
    pub fn set_timeout(&mut self, timeout: Time) {
        self.timeout = timeout;
        self.restart();
    }

    pub(super) fn timeout(&self) -> Time {
        self.timeout
    }

    /// Makes its time start again.
    pub fn restart(&mut self) {
        self.due = None;
    }

    pub(super) fn deadline(&self) -> Time {
        self.due.unwrap_or(Time::NEVER)
    }

    /// Runs the timer unless the alert is modal, and says, once, that its time is up.
    pub(super) fn expire(&mut self, now: Time, modal: bool) -> bool {
        self.due = (!modal).then(|| self.due.unwrap_or(now + self.timeout));
        let expired = self.deadline() <= now;
        if expired {
            self.due = Some(Time::NEVER);
        }
        expired
    }
}
