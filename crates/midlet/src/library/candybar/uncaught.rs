//! Exceptions that a program does not catch are recorded for the user's report.

use candybar_jvm::{Native, Ref, Vm, natives};

use crate::Host;
use crate::library::java::lang::charge_characters;

pub(super) const NATIVES: &[Native<Host>] = natives!["candybar/Uncaught" {
    "report(Ljava/lang/Throwable;)V" => report,
}];

fn report(vm: &mut Vm, host: &mut Host, thrown: Ref) {
    let description = vm.describe_exception(thrown);
    charge_characters(vm, description.len());
    host.report_uncaught(vm, description);
}
