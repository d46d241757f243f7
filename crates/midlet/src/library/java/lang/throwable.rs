//! Stack traces.

use candybar_jvm::{Native, Ref, Result, Vm, natives};

use super::charge_characters;
use crate::Host;

pub(super) const NATIVES: &[Native<Host>] = natives!["java/lang/Throwable" {
    "captureTrace()V" => Vm::fill_in_trace,
    "formatTrace()Ljava/lang/String;" => format_trace,
}];

fn format_trace(vm: &mut Vm, this: Ref) -> Result<Ref> {
    let lines = vm.trace(this)?;
    let text: String = lines.iter().map(|line| format!("\n\tat {line}")).collect();
    charge_characters(vm, text.len());
    vm.new_string(&text)
}
