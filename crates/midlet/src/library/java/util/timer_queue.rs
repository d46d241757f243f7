//! Timers take part in frame pacing.

use candybar_jvm::{Native, Result, Vm, natives};

use crate::Host;
use crate::library::java::lang::thread;

pub(super) const NATIVES: &[Native<Host>] = natives!["java/util/TimerQueue" {
    "noteDelay(J)V" => note_delay,
}];

fn note_delay(vm: &mut Vm, host: &mut Host, millis: i64) -> Result<()> {
    thread::note_delay(vm, host, millis).map(drop)
}
