//! Identity and monitors.

use candybar_jvm::{Native, Ref, Result, Vm, natives};

use super::thread;
use crate::Host;

pub(super) const NATIVES: &[Native<Host>] = natives!["java/lang/Object" {
    "getClass()Ljava/lang/Class;" => get_class,
    "hashCode()I" => Vm::identity_hash,
    "notify()V" => Vm::notify,
    "notifyAll()V" => Vm::notify_all,
    "wait(J)V" => wait,
}];

fn get_class(vm: &mut Vm, this: Ref) -> Result<Ref> {
    let class = vm.class_of(this)?;
    vm.mirror(class)
}

fn wait(vm: &mut Vm, host: &mut Host, this: Ref, millis: i64) -> Result<()> {
    let timeout = thread::note_delay(vm, host, millis)?;
    vm.wait(this, (millis != 0).then_some(timeout.nanos()))
}
