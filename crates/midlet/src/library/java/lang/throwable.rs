//! Stack traces.

use candybar_jvm::{Field, Native, Ref, Result, Vm, natives};

use super::charge_characters;
use crate::Host;

pub(super) const NATIVES: &[Native<Host>] = natives!["java/lang/Throwable" {
    "captureTrace()V" => Vm::fill_in_trace,
    "formatTrace()Ljava/lang/String;" => format_trace,
}];

static MESSAGE: Field<Ref> = Field::new("java/lang/Throwable", "message");

fn format_trace(vm: &mut Vm, this: Ref) -> Result<Ref> {
    let text = trace_lines(vm, this)?;
    charge_characters(vm, text.len());
    vm.new_string(&text)
}

fn trace_lines(vm: &mut Vm, throwable: Ref) -> Result<String> {
    let lines = vm.trace(throwable)?;
    Ok(lines.iter().map(|line| format!("\n\tat {line}")).collect())
}

/// Its class, message and stack trace, as `printStackTrace` prints them.
pub(crate) fn describe(vm: &mut Vm, throwable: Ref) -> Result<String> {
    let mut text = vm.class_name(vm.class_of(throwable)?).replace('/', ".");
    let message = vm.get(throwable, &MESSAGE)?;
    if let Some(message) = vm.optional_text(message)? {
        text = format!("{text}: {message}");
    }
    Ok(text + &trace_lines(vm, throwable)?)
}
