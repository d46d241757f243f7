//! `System.out` goes to the phone's standard output, and `System.err` to its log.

use candybar_jvm::{Field, Native, Ref, Result, Vm, natives};

use crate::Host;
use crate::library::text::read_text;

pub(super) const NATIVES: &[Native<Host>] = natives!["candybar/Console" {
    "print(Ljava/lang/String;)V" => print,
}];

static IS_ERROR: Field<bool> = Field::new("candybar/Console", "isError");

fn print(vm: &mut Vm, host: &mut Host, this: Ref, text: Ref) -> Result<()> {
    let text = read_text(vm, text)?;
    if vm.get(this, &IS_ERROR)? {
        host.phone.log.push_str(&text);
    } else {
        host.phone.stdout.push_str(&text);
    }
    Ok(())
}
