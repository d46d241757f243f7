//! A date field's moment and mode.

use candybar_jvm::{Native, Ref, Result, Signal, Vm, natives};
use candybar_phone::screens::{DateField, DateMode};

use super::screen_peers::{body, numbered, set_body, update_body};
use crate::Host;

pub(super) const NATIVES: &[Native<Host>] = natives!["javax/microedition/lcdui/DateField" {
    "start(II)V" => start,
    "millis()J" => millis,
    "put(J)V" => put,
    "getInputMode()I" => get_input_mode,
    "setInputMode(I)V" => set_input_mode,
}];

/// What stands for no moment.
const UNSET: i64 = i64::MIN;

fn mode(number: i32) -> Result<DateMode> {
    numbered(
        &[DateMode::Date, DateMode::Time, DateMode::DateTime],
        1,
        number,
    )
    .ok_or_else(|| Signal::illegal_argument(format!("no such input mode: {number}")))
}

fn start(vm: &mut Vm, host: &mut Host, this: Ref, number: i32, zone_offset: i32) -> Result<()> {
    set_body(vm, host, this, DateField::new(mode(number)?, zone_offset))
}

fn millis(vm: &mut Vm, host: &mut Host, this: Ref) -> Result<i64> {
    Ok(body::<DateField>(vm, host, this)?.millis().unwrap_or(UNSET))
}

fn put(vm: &mut Vm, host: &mut Host, this: Ref, millis: i64) -> Result<()> {
    let millis = (millis != UNSET).then_some(millis);
    update_body(vm, host, this, |field: &mut DateField| {
        field.set_millis(millis)
    })
}

fn get_input_mode(vm: &mut Vm, host: &mut Host, this: Ref) -> Result<i32> {
    Ok(body::<DateField>(vm, host, this)?.mode() as i32 + 1)
}

fn set_input_mode(vm: &mut Vm, host: &mut Host, this: Ref, number: i32) -> Result<()> {
    let mode = mode(number)?;
    update_body(vm, host, this, |field: &mut DateField| field.set_mode(mode))
}
