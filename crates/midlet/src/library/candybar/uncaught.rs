//! Exceptions that a program does not catch are recorded for the user's report.

use candybar_jvm::{Native, Ref, Result, Vm, natives};

use crate::Host;
use crate::library::java::lang::{charge_characters, throwable};

pub(super) const NATIVES: &[Native<Host>] = natives!["candybar/Uncaught" {
    "report(Ljava/lang/Throwable;)V" => report,
}];

fn report(vm: &mut Vm, host: &mut Host, thrown: Ref) -> Result<()> {
    let description = throwable::describe(vm, thrown)?;
    charge_characters(vm, description.len());
    host.report_uncaught(description);
    Ok(())
}
