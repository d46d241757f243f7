//! `candybar.Missing`.

use candybar_jvm::{Native, Ref, Result, Vm, natives};

use crate::library::text::read_text;
use crate::{Host, cost};

pub(super) const NATIVES: &[Native<Host>] = natives!["candybar/Missing" {
    "report(Ljava/lang/String;)V" => report,
}];

fn report(vm: &mut Vm, what: Ref) -> Result<()> {
    let what = read_text(vm, what)?;
    vm.charge(cost::LOOKUP);
    vm.report_missing(&what);
    Ok(())
}
