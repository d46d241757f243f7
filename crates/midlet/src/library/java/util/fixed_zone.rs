//! The names of time zones that spell their offset.

use candybar_jvm::{Native, Ref, Result, Vm, natives};

use crate::Host;
use crate::library::text::read_text;

pub(super) const NATIVES: &[Native<Host>] = natives!["java/util/FixedZone" {
    "parseMinutes(Ljava/lang/String;)I" => parse_minutes,
}];

fn parse_minutes(vm: &mut Vm, id: Ref) -> Result<i32> {
    Ok(minutes_ahead(&read_text(vm, id)?).unwrap_or(0))
}

/// Reads `GMT+8`, `GMT-0330` and `GMT+05:45`.
fn minutes_ahead(id: &str) -> Option<i32> {
    let (sign, clock) = match id.split_at_checked(4)? {
        ("GMT+", clock) => (1, clock),
        ("GMT-", clock) => (-1, clock),
        _ => return None,
    };
    let number = |digits: &str| digits.parse::<u16>().ok().map(i32::from);
    let (hours, minutes) = match clock.split_once(':') {
        Some((hours, minutes)) => (number(hours)?, number(minutes)?),
        None if clock.len() <= 2 => (number(clock)?, 0),
        None => (number(clock)? / 100, number(clock)? % 100),
    };
    (hours < 24 && minutes < 60).then_some(sign * (hours * 60 + minutes))
}
