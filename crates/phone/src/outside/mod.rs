//! What a program asks of the world outside the phone: the network, and its own files.
//!
//! A call waits here until a front end, which only reads the [`pending`](Outside::pending) calls,
//! gives its [`Answer`] as input. So answers are logged like keys, and a replay needs neither
//! socket nor disk. Until a front end says what is within [`Reach`], every call is answered on the
//! spot: there is no signal, and files are scratch ones that live in the state.

mod call;
mod drive;
mod path;
mod scratch;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Time;
pub use call::{
    Answer, CallId, Failure, FileRequest, HttpRequest, MOST_READ, NetRequest, Outcome, Reach,
    Reply, Request, Transport,
};
pub use drive::{Drive, Entry, Volume};
pub use path::FilePath;
pub use scratch::Scratch;

/// How many calls may wait, and how many bytes they may have to send. Past the same limits, the
/// oldest answers that were never collected are dropped.
const MOST_CALLS: usize = 1024;
const MOST_BYTES: usize = 16 << 20;

/// How long a call on the folder takes. Its answer is due at a time that the state decides, so a
/// run with files is repeatable. Like a real card it is slow once it has been idle, and so a front
/// end need not look often at a game that uses no files.
const FOLDER_DELAY: Time = Time::from_millis(1);
const IDLE_FOLDER_DELAY: Time = Time::from_millis(20);
const FOLDER_IDLE_AFTER: Time = Time::from_secs(1);
/// How often a front end looks for the network's answers.
const NETWORK_POLL: Time = Time::from_millis(10);

/// A request that waits for its answer.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Call {
    /// What is asked.
    pub request: Request,
    /// When the front end should carry it out.
    pub due: Time,
}

/// The calls that a program has made and not yet collected.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Outside {
    reach: Reach,
    last_call: CallId,
    pending: BTreeMap<CallId, Call>,
    answered: BTreeMap<CallId, Outcome>,
    last_folder_due: Option<Time>,
    scratch: Drive<Scratch>,
}

impl Outside {
    /// What a front end has said that it will answer.
    pub fn reach(&self) -> Reach {
        self.reach
    }

    /// Makes a call at a time and a date.
    pub fn ask(&mut self, request: Request, now: Time, date: i64) -> Result<CallId, Failure> {
        let waiting: usize = self.pending.values().map(|it| it.request.size()).sum();
        if self.pending.len() >= MOST_CALLS || waiting + request.size() > MOST_BYTES {
            return Err(Failure::io("too much is waiting to be sent"));
        }
        self.last_call = CallId(self.last_call.0.wrapping_add(1));
        let due = match request {
            Request::File(_) if self.reach.folder => {
                let due = self.folder_due(now);
                *self.last_folder_due.insert(due)
            }
            _ => now,
        };
        self.place(self.last_call, Call { request, due }, date);
        Ok(self.last_call)
    }

    /// Whether a call still waits.
    pub fn is_pending(&self, call: CallId) -> bool {
        self.pending.contains_key(&call)
    }

    /// Takes the answer to a call.
    pub fn collect(&mut self, call: CallId) -> Outcome {
        self.answered.remove(&call).unwrap_or(Err(Failure::Broken))
    }

    /// The calls that wait, oldest first.
    pub fn pending(&self) -> impl Iterator<Item = (CallId, &Call)> {
        self.pending.iter().map(|(&id, call)| (id, call))
    }

    /// When a front end next has to attend to the calls that wait.
    pub fn next_due(&self, now: Time) -> Time {
        let due = |call: &Call| match call.request {
            Request::File(_) => call.due,
            Request::Net(_) => now + NETWORK_POLL,
        };
        self.pending.values().map(due).min().unwrap_or(Time::NEVER)
    }

    /// How far a program that is idle until `time` can run with no call falling due unseen.
    pub fn horizon(&self, time: Time) -> Time {
        let soonest_new = match self.reach.folder {
            true => self.folder_due(time),
            false => Time::NEVER,
        };
        self.next_due(time).min(soonest_new)
    }

    fn folder_due(&self, now: Time) -> Time {
        match self.last_folder_due {
            Some(last) if now < last + FOLDER_IDLE_AFTER => last.max(now) + FOLDER_DELAY,
            _ => now + IDLE_FOLDER_DELAY,
        }
    }

    /// Leaves a call for the front end, or answers it if it is out of reach.
    fn place(&mut self, id: CallId, call: Call, date: i64) {
        let outcome = match &call.request {
            Request::Net(_) if !self.reach.network => Err(Failure::NoSignal),
            Request::File(request) if !self.reach.folder => {
                self.scratch.volume_mut().date = date;
                self.scratch.serve(request)
            }
            _ => {
                self.pending.insert(id, call);
                return;
            }
        };
        self.keep(id, outcome);
    }

    fn keep(&mut self, call: CallId, outcome: Outcome) {
        let size = |outcome: &Outcome| outcome.as_ref().map_or(0, Reply::size);
        let mut kept: usize = self.answered.values().map(size).sum();
        while (self.answered.len() >= MOST_CALLS || kept > MOST_BYTES)
            && let Some((_, oldest)) = self.answered.pop_first()
        {
            kept -= size(&oldest);
        }
        self.answered.insert(call, outcome);
    }

    pub(crate) fn take_answer(&mut self, answer: Answer, date: i64) {
        match answer {
            Answer::To { call, outcome } => {
                let asked = self.pending.remove(&call).map(|it| it.request);
                // Nobody waits for a connection to close.
                if asked.is_some_and(|it| !matches!(it, Request::Net(NetRequest::Close(_)))) {
                    self.keep(call, outcome);
                }
            }
            Answer::Reset(reach) => {
                self.reach = reach;
                for (id, call) in std::mem::take(&mut self.pending) {
                    // The server may have acted on it already, so it must not be sent again.
                    if matches!(call.request, Request::Net(_)) && reach.network {
                        self.keep(id, Err(Failure::Broken));
                    } else {
                        self.place(id, call, date);
                    }
                }
            }
        }
    }
}
