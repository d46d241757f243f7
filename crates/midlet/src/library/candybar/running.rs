//! `candybar.Running`.

use candybar_jvm::{Native, Vm, natives};

use crate::host::now;
use crate::{Host, cost};

pub(super) const NATIVES: &[Native<Host>] = natives!["candybar/Running" {
    "screenWidth()I" => screen_width,
    "screenHeight()I" => screen_height,
    "idleSeconds(Z)I" => idle_seconds,
}];

fn screen_width(_: &mut Vm, host: &mut Host) -> i32 {
    host.phone.display.frame().width()
}

fn screen_height(_: &mut Vm, host: &mut Host) -> i32 {
    host.phone.display.frame().height()
}

fn idle_seconds(vm: &mut Vm, host: &mut Host, reset: bool) -> i32 {
    vm.charge(cost::CLOCK);
    if reset {
        host.dispatcher.last_input = now(vm);
    }
    ((now(vm) - host.dispatcher.last_input).micros() / 1_000_000) as i32
}
