//! What `System.gc` needs of the machine.

use candybar_jvm::{Native, Vm, natives};

use crate::{Host, cost};

pub(super) const NATIVES: &[Native<Host>] = natives!["candybar/Collector" {
    "used()J" => used,
    "pause(Z)V" => pause,
}];

fn used(vm: &mut Vm) -> i64 {
    vm.used_memory() as i64
}

fn pause(vm: &mut Vm, collect: bool) {
    vm.charge(cost::COLLECTION_REQUEST);
    if collect {
        vm.request_collection();
    }
}
