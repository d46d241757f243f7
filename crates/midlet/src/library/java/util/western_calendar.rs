//! Between milliseconds of local time and the fields of a `Calendar`.

use candybar_jvm::{Array, Native, Result, Vm, natives};
use time::{Date, Duration, Month, UtcDateTime};

use crate::{Host, cost};

pub(super) const NATIVES: &[Native<Host>] = natives!["java/util/WesternCalendar" {
    "split(J[I)V" => split,
    "join([I)J" => join,
}];

const YEAR: usize = 1;
const MONTH: usize = 2;
const DATE: usize = 5;
const DAY_OF_WEEK: usize = 7;
const AM_PM: usize = 9;
const HOUR: usize = 10;
const HOUR_OF_DAY: usize = 11;
const MINUTE: usize = 12;
const SECOND: usize = 13;
const MILLISECOND: usize = 14;
const FIELD_COUNT: i32 = 15;

const DAY_MILLIS: i64 = 86_400_000;
const EPOCH_YEAR: i64 = 1970;
const EPOCH: Date = UtcDateTime::UNIX_EPOCH.date();

// A long spans far more years than a `Date`, but dates and weekdays repeat with this cycle.
const CYCLE_YEARS: i64 = 400;
const CYCLE_DAYS: i64 = 146_097;

fn split(vm: &mut Vm, local: i64, fields: Array<i32>) -> Result<()> {
    vm.charge(cost::DATE);
    let fields = vm.range_mut(fields, 0, FIELD_COUNT)?;
    let days = local.div_euclid(DAY_MILLIS);
    let date = EPOCH + Duration::days(days.rem_euclid(CYCLE_DAYS));
    fields[YEAR] = date.year() + (days.div_euclid(CYCLE_DAYS) * CYCLE_YEARS) as i32;
    fields[MONTH] = date.month() as i32 - 1;
    fields[DATE] = date.day().into();
    fields[DAY_OF_WEEK] = date.weekday().number_from_sunday().into();

    let millis = local.rem_euclid(DAY_MILLIS) as i32;
    let hour = millis / 3_600_000;
    fields[AM_PM] = hour / 12;
    fields[HOUR] = hour % 12;
    fields[HOUR_OF_DAY] = hour;
    fields[MINUTE] = millis / 60_000 % 60;
    fields[SECOND] = millis / 1000 % 60;
    fields[MILLISECOND] = millis % 1000;
    Ok(())
}

/// A field beyond its range carries into the next: the 32nd of January is the 1st of February.
fn join(vm: &mut Vm, fields: Array<i32>) -> Result<i64> {
    vm.charge(cost::DATE);
    let fields = vm.range(fields, 0, FIELD_COUNT)?;
    let field = |index: usize| i64::from(fields[index]);
    let months = (field(YEAR) - EPOCH_YEAR) * 12 + field(MONTH);
    let years = months.div_euclid(12);
    let year = EPOCH_YEAR + years.rem_euclid(CYCLE_YEARS);
    let month = Month::January.nth_next(months.rem_euclid(12) as u8);
    let first = Date::from_calendar_date(year as i32, month, 1).expect("it is in the first cycle");
    let cycles = years.div_euclid(CYCLE_YEARS);
    let days = cycles * CYCLE_DAYS + (first - EPOCH).whole_days() + field(DATE) - 1;
    let seconds = (field(HOUR_OF_DAY) * 60 + field(MINUTE)) * 60 + field(SECOND);
    let millis = seconds * 1000 + field(MILLISECOND);
    Ok(days.wrapping_mul(DAY_MILLIS).wrapping_add(millis))
}
