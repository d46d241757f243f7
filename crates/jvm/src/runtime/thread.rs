//! Threads and their frames, as plain data.

use serde::{Deserialize, Serialize};

use super::Entry;
use crate::api::native::Returned;
use crate::class::{ClassId, MethodId};
use crate::op::{Ordinal, Reg};
use crate::{Ref, Result, Signal};

pub(crate) const MAX_THREADS: usize = 512;
pub(crate) const MAX_DEPTH: usize = 10_000;
const MAX_SLOTS: usize = 1 << 18;

/// A live thread. A later thread may get the same number.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ThreadId(pub(crate) u16);

#[derive(Debug, Clone, Copy)]
pub(crate) struct Frame {
    pub method: MethodId,
    /// Its first slot.
    pub base: u32,
    /// The operation that it runs next, or the call that it waits in.
    pub ip: u32,
    /// The first bytecode that has not been paid for.
    pub at: Ordinal,
    /// While it waits in a call, where the result goes.
    pub result: Reg,
}

impl Frame {
    #[inline(always)]
    pub fn entering(method: MethodId, entry: &Entry, base: u32) -> Self {
        Self {
            method,
            base,
            ip: entry.start,
            at: 0,
            result: 0,
        }
    }
}

/// What a thread is doing. A snapshot names objects and classes in its own way.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Status<O = Ref, C = ClassId> {
    /// There is no such thread.
    #[default]
    Vacant,
    Runnable,
    Sleeping {
        until: u64,
    },
    Parked {
        until: Option<u64>,
    },
    /// In `wait`, having let go of a monitor that it had entered `entries` times.
    Waiting {
        object: O,
        entries: u32,
        until: Option<u64>,
    },
    /// In line for a monitor, to get it with that many entries.
    Blocked {
        object: O,
        entries: u32,
    },
    /// Until another thread has initialized the class.
    AwaitingClass(C),
}

impl<O, C> Status<O, C> {
    pub fn wake_time(&self) -> Option<u64> {
        match *self {
            Self::Sleeping { until } => Some(until),
            Self::Parked { until } | Self::Waiting { until, .. } => until,
            _ => None,
        }
    }

    /// The same status, with its object and class named in another way.
    pub fn try_map<P, D, E>(
        self,
        rename_object: impl FnOnce(O) -> std::result::Result<P, E>,
        rename_class: impl FnOnce(C) -> std::result::Result<D, E>,
    ) -> std::result::Result<Status<P, D>, E> {
        Ok(match self {
            Self::Vacant => Status::Vacant,
            Self::Runnable => Status::Runnable,
            Self::Sleeping { until } => Status::Sleeping { until },
            Self::Parked { until } => Status::Parked { until },
            Self::Waiting {
                object,
                entries,
                until,
            } => Status::Waiting {
                object: rename_object(object)?,
                entries,
                until,
            },
            Self::Blocked { object, entries } => Status::Blocked {
                object: rename_object(object)?,
                entries,
            },
            Self::AwaitingClass(class) => Status::AwaitingClass(rename_class(class)?),
        })
    }
}

/// How the native call that a thread has stopped in will end.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Pending {
    Return(Returned),
    Interrupted,
}

#[derive(Default)]
pub(crate) struct Thread {
    pub status: Status,
    /// When it got its status. Threads run, lock and are notified in this order.
    pub ticket: u64,
    /// Its `java.lang.Thread`.
    pub object: Ref,
    pub frames: Vec<Frame>,
    pub slots: Vec<u32>,
    pub pending: Option<Pending>,
    pub interrupted: bool,
    /// The jump back at which its fuel ran out. It is only a hint, and no part of the state.
    pub loop_end: Option<u32>,
}

impl Thread {
    pub fn top(&self) -> &Frame {
        &self.frames[self.frames.len() - 1]
    }

    pub fn top_mut(&mut self) -> &mut Frame {
        let depth = self.frames.len();
        &mut self.frames[depth - 1]
    }

    /// The top frame's slots from a register on.
    pub fn registers(&mut self, first: Reg) -> &mut [u32] {
        let first = self.top().base as usize + usize::from(first);
        &mut self.slots[first..]
    }

    pub fn push(&mut self, method: MethodId, entry: &Entry, base: u32) -> Result<()> {
        let end = base as usize + entry.frame_size as usize;
        if end > MAX_SLOTS || self.frames.len() >= MAX_DEPTH {
            return Err(Signal::throw_bare("java/lang/StackOverflowError"));
        }
        if end > self.slots.len() {
            self.slots.resize(end.next_power_of_two(), 0);
        }
        self.frames.push(Frame::entering(method, entry, base));
        Ok(())
    }
}
