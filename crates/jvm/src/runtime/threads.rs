//! All the threads, and the lines that they stand in.

use std::collections::BTreeSet;
use std::ops::{Index, IndexMut};

use super::{Status, Thread, ThreadId};
use crate::Ref;
use crate::class::ClassId;

/// What threads are in line for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Line {
    Turn,
    Notice(Ref),
    Monitor(Ref),
    Class(ClassId),
    Unparking,
    /// These come last, and so are in the order of their times.
    Time(u64),
}

/// A line, a ticket in it, and the thread that holds that.
type Place = (Line, u64, ThreadId);

fn places(id: ThreadId, thread: &Thread) -> impl Iterator<Item = Place> + use<> {
    let line = match thread.status {
        Status::Vacant | Status::Sleeping { .. } => None,
        Status::Runnable => Some(Line::Turn),
        Status::Parked { .. } => Some(Line::Unparking),
        Status::Waiting { object, .. } => Some(Line::Notice(object)),
        Status::Blocked { object, .. } => Some(Line::Monitor(object)),
        Status::AwaitingClass(class) => Some(Line::Class(class)),
    };
    let (alarm, ticket) = (thread.status.wake_time().map(Line::Time), thread.ticket);
    line.into_iter()
        .chain(alarm)
        .map(move |line| (line, ticket, id))
}

#[derive(Default)]
pub(crate) struct Threads {
    pub all: Vec<Thread>,
    pub current: ThreadId,
    /// When the current thread's turn ends.
    pub turn_end: u64,
    pub tickets: u64,
    /// A deadlock that `run` has yet to report.
    pub deadlock: Option<String>,
    /// What the statuses say, in order, so that no step looks at every thread.
    places: BTreeSet<Place>,
}

impl Threads {
    #[inline]
    pub fn current(&self) -> &Thread {
        &self[self.current]
    }

    #[inline]
    pub fn current_mut(&mut self) -> &mut Thread {
        &mut self.all[usize::from(self.current.0)]
    }

    pub fn get(&self, id: ThreadId) -> Option<&Thread> {
        let thread = self.all.get(usize::from(id.0));
        thread.filter(|thread| thread.status != Status::Vacant)
    }

    pub fn live(&self) -> impl Iterator<Item = (ThreadId, &Thread)> {
        let threads = (0..).map(ThreadId).zip(&self.all);
        threads.filter(|(_, thread)| thread.status != Status::Vacant)
    }

    /// The thread that has been in a line longest.
    pub fn first(&self, line: Line) -> Option<ThreadId> {
        let (found, _, id) = self.first_from(line)?;
        (found == line).then_some(id)
    }

    /// The earliest time that a thread waits for, and that thread.
    pub fn next_alarm(&self) -> Option<(u64, ThreadId)> {
        match self.first_from(Line::Time(0))? {
            (Line::Time(time), _, id) => Some((time, id)),
            _ => None,
        }
    }

    fn first_from(&self, line: Line) -> Option<Place> {
        self.places.range((line, 0, ThreadId(0))..).next().copied()
    }

    pub fn set_status(&mut self, id: ThreadId, status: Status) {
        for place in places(id, &self[id]) {
            self.places.remove(&place);
        }
        self.tickets = self.tickets.wrapping_add(1);
        (self[id].status, self[id].ticket) = (status, self.tickets);
        for place in places(id, &self[id]) {
            self.places.insert(place);
        }
    }

    /// For when statuses have changed in any other way, as when their objects move.
    pub fn line_up(&mut self) {
        self.places = self.live().flat_map(|(id, it)| places(id, it)).collect();
    }
}

impl Index<ThreadId> for Threads {
    type Output = Thread;

    #[inline]
    fn index(&self, id: ThreadId) -> &Thread {
        &self.all[usize::from(id.0)]
    }
}

impl IndexMut<ThreadId> for Threads {
    #[inline]
    fn index_mut(&mut self, id: ThreadId) -> &mut Thread {
        &mut self.all[usize::from(id.0)]
    }
}
