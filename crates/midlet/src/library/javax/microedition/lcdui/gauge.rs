//! A gauge's value and range.

use candybar_jvm::{Native, Ref, Result, Vm, natives};
use candybar_phone::screens::Gauge;

use super::screen_peers::{body, change_body, refusal, set_body};
use crate::Host;

pub(super) const NATIVES: &[Native<Host>] = natives!["javax/microedition/lcdui/Gauge" {
    "start(ZII)V" => start,
    "getValue()I" => get_value,
    "setValue(I)V" => set_value,
    "getMaxValue()I" => get_max_value,
    "setMaxValue(I)V" => set_max_value,
    "isInteractive()Z" => is_interactive,
}];

fn start(
    vm: &mut Vm,
    host: &mut Host,
    this: Ref,
    interactive: bool,
    max: i32,
    value: i32,
) -> Result<()> {
    set_body(
        vm,
        host,
        this,
        Gauge::new(interactive, max, value).map_err(refusal)?,
    )
}

fn get_value(vm: &mut Vm, host: &mut Host, this: Ref) -> Result<i32> {
    body(vm, host, this).map(Gauge::value)
}

fn set_value(vm: &mut Vm, host: &mut Host, this: Ref, value: i32) -> Result<()> {
    change_body(vm, host, this, |gauge: &mut Gauge| gauge.set_value(value))
}

fn get_max_value(vm: &mut Vm, host: &mut Host, this: Ref) -> Result<i32> {
    body(vm, host, this).map(Gauge::max)
}

fn set_max_value(vm: &mut Vm, host: &mut Host, this: Ref, max: i32) -> Result<()> {
    change_body(vm, host, this, |gauge: &mut Gauge| gauge.set_max(max))
}

fn is_interactive(vm: &mut Vm, host: &mut Host, this: Ref) -> Result<bool> {
    body(vm, host, this).map(Gauge::is_interactive)
}
