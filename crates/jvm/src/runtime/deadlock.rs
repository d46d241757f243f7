//! Finds threads that wait for each other, and says who waits for what.

use super::{Status, ThreadId};
use crate::class::InitState;
use crate::{Ref, Vm};

impl Vm {
    /// Notes a deadlock, if the thread that has just blocked closes a circle.
    pub(super) fn look_for_deadlock(&mut self, thread: ThreadId) {
        let chain = std::iter::successors(self.holds_up(thread), |&it| self.holds_up(it));
        let mut circle = vec![thread];
        for next in chain.take(self.threads.all.len()) {
            if next == thread {
                self.threads.deadlock = Some(self.describe_waits(circle));
                return;
            }
            circle.push(next);
        }
    }

    /// For when no thread can run, and nothing from outside can change that.
    pub(super) fn describe_standstill(&self) -> String {
        self.describe_waits(self.threads.live().map(|(id, _)| id).collect())
    }

    /// The thread that has to go on before this one can.
    fn holds_up(&self, thread: ThreadId) -> Option<ThreadId> {
        match self.threads.get(thread)?.status {
            Status::Blocked { object, .. } => self.lock_of(object).owner(),
            Status::AwaitingClass(class) => match self.classes[class].state {
                InitState::Initializing(other) => Some(other),
                _ => None,
            },
            _ => None,
        }
    }

    fn describe_waits(&self, threads: Vec<ThreadId>) -> String {
        let waits: Vec<String> = threads
            .into_iter()
            .map(|it| self.describe_wait(it))
            .collect();
        format!("deadlock: {}", waits.join("; "))
    }

    fn describe_wait(&self, id: ThreadId) -> String {
        let thread = &self.threads[id];
        let class_name = |object: Ref| match self.class_of(object) {
            Ok(class) => self.classes[class].dotted_name(),
            Err(_) => "damaged object".into(),
        };
        let other = self.holds_up(id).unwrap_or(id).0;
        let reason = match thread.status {
            Status::Blocked { object, .. } => {
                format!(
                    "for a {} that thread {other} has locked",
                    class_name(object)
                )
            }
            Status::AwaitingClass(class) => {
                let class = self.classes[class].dotted_name();
                format!("for thread {other} to initialize {class}")
            }
            Status::Waiting { object, .. } => format!("on a {}", class_name(object)),
            _ => "to run".into(),
        };
        let frame = thread.top();
        let place = self.trace_line(frame.method, self.pc(frame));
        format!("thread {} waits in {place} {reason}", id.0)
    }
}
