//! No SMS is ever sent. That a game tries is only noted.

use candybar_jvm::{Native, Ref, Result, Vm, natives};

use crate::library::text::read_text;
use crate::{Host, cost};

pub(super) const NATIVES: &[Native<Host>] = natives!["candybar/Radio" {
    "pretendToSend(Ljava/lang/String;)Z" => pretend_to_send,
}];

fn pretend_to_send(vm: &mut Vm, host: &mut Host, address: Ref) -> Result<bool> {
    let address = read_text(vm, address)?;
    vm.charge(cost::LOOKUP);
    vm.report_missing("SMS (none is sent or received)");
    host.phone.log.line(format_args!(
        "The game asked to send a message to {address:?}, which was not done."
    ));
    Ok(host.phone.profile.sms_succeeds)
}
