//! An alert's type, time and sound.

use candybar_jvm::{Native, Ref, Result, Signal, Vm, natives};
use candybar_phone::Time;
use candybar_phone::screens::{Alert, AlertKind};

use super::screen_peers::{change_screen, numbered};
use crate::Host;

pub(super) const NATIVES: &[Native<Host>] = natives![
    "javax/microedition/lcdui/Alert" {
        "getDefaultTimeout()I" => |_: &mut Vm, _this: Ref| millis(Alert::DEFAULT_TIMEOUT),
        "getTimeout()I" => get_timeout,
        "setTimeout(I)V" => set_timeout,
        "putType(I)V" => put_type,
        "restart()V" => restart,
    }
    "javax/microedition/lcdui/AlertType" {
        "sound(I)Z" => sound,
    }
];

const FOREVER: i32 = -2;

fn millis(time: Time) -> i32 {
    i32::try_from(time.millis()).unwrap_or(FOREVER)
}

fn kind(number: i32) -> Option<AlertKind> {
    use AlertKind::*;
    numbered(&[Info, Warning, Error, Alarm, Confirmation], 1, number)
}

fn change(vm: &mut Vm, host: &mut Host, this: Ref, change: impl FnOnce(&mut Alert)) -> Result<()> {
    change_screen(vm, host, this, |screen, _| {
        screen.alert_mut().map_or((), change)
    })
}

fn get_timeout(vm: &mut Vm, host: &mut Host, this: Ref) -> Result<i32> {
    change_screen(vm, host, this, |screen, phone| {
        millis(screen.timeout(&phone.display))
    })
}

fn set_timeout(vm: &mut Vm, host: &mut Host, this: Ref, millis: i32) -> Result<()> {
    let timeout = match millis {
        FOREVER => Time::NEVER,
        1.. => Time::from_millis(millis as u64),
        _ => {
            return Err(Signal::illegal_argument(
                "a timeout must be positive or FOREVER",
            ));
        }
    };
    change(vm, host, this, |alert| alert.set_timeout(timeout))
}

fn put_type(vm: &mut Vm, host: &mut Host, this: Ref, number: i32) -> Result<()> {
    change(vm, host, this, |alert| alert.kind = kind(number))
}

fn restart(vm: &mut Vm, host: &mut Host, this: Ref) -> Result<()> {
    change(vm, host, this, Alert::restart)
}

fn sound(vm: &mut Vm, host: &mut Host, number: i32) -> bool {
    kind(number)
        .map(|kind| kind.play(host.phone_at(vm)))
        .is_some()
}
