//! What `System.gc` needs of the machine.

use candybar_jvm::{Native, Vm, natives};

use crate::{Host, cost, survey};

pub(super) const NATIVES: &[Native<Host>] = natives!["candybar/Collector" {
    "used()J" => used,
    "pause(Z)V" => pause,
}];

fn used(vm: &mut Vm) -> i64 {
    vm.used_memory() as i64
}

fn pause(vm: &mut Vm, host: &mut Host, collect: bool) {
    if collect {
        vm.charge(cost::COLLECTION_REQUEST);
        vm.request_collection();
    } else {
        survey::idle(vm, host, cost::COLLECTION_REQUEST);
    }
}
