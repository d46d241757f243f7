//! The way into a plain Java program.

use candybar_jvm::{Array, Native, Ref, Result, Signal, Vm, natives};

use crate::Host;

pub(super) const NATIVES: &[Native<Host>] = natives!["candybar/Main" {
    "callMain([Ljava/lang/String;)V" => call_main,
}];

fn call_main(vm: &mut Vm, host: &mut Host, _arguments: Array<Ref>) -> Result<()> {
    let name = host.life.class();
    let class = vm.find_class(&name.replace('.', "/"))?;
    let class = class.ok_or_else(|| Signal::throw("java/lang/NoClassDefFoundError", name))?;
    vm.initialize(class)?;
    Err(vm.forward(class, "main([Ljava/lang/String;)V"))
}
