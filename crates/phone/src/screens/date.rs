//! A date or a time of day, and the editor that the user sets it with.

use ::time::{Date, Month, UtcDateTime};
use serde::{Deserialize, Serialize};

const MINUTE: i64 = 60_000;
const DAY: i64 = 24 * 60 * MINUTE;

/// Which parts of a moment matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DateMode {
    /// The day, at midnight.
    Date,
    /// The hour and the minute, on the first day of 1970.
    Time,
    /// Both.
    DateTime,
}

/// A moment that may be unset, shown as a clock in some time zone would show it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DateField {
    mode: DateMode,
    /// How many milliseconds that clock is ahead of UTC.
    zone_offset: i32,
    /// Milliseconds since 1970, by that clock.
    local: Option<i64>,
}

impl DateField {
    /// A field that is not yet set, in a time zone so many milliseconds ahead of UTC.
    pub fn new(mode: DateMode, zone_offset: i32) -> Self {
        Self {
            mode,
            zone_offset,
            local: None,
        }
    }

    /// Which parts matter.
    pub fn mode(&self) -> DateMode {
        self.mode
    }

    /// Changes which parts matter, and drops the others.
    pub fn set_mode(&mut self, mode: DateMode) {
        self.mode = mode;
        let keep = |millis: i64| {
            if mode == DateMode::Time {
                millis.rem_euclid(DAY)
            } else {
                millis
            }
        };
        self.set_local(self.local.map(keep));
    }

    /// The moment, in milliseconds since 1970.
    pub fn millis(&self) -> Option<i64> {
        self.local?.checked_sub(self.zone_offset.into())
    }

    /// Sets the moment, to the day or the minute. A time of day past the first day unsets it.
    pub fn set_millis(&mut self, millis: Option<i64>) {
        self.set_local(millis.and_then(|millis| millis.checked_add(self.zone_offset.into())));
    }

    fn set_local(&mut self, millis: Option<i64>) {
        let unit = if self.mode == DateMode::Date {
            DAY
        } else {
            MINUTE
        };
        self.local = millis
            .filter(|millis| self.mode != DateMode::Time || (0..DAY).contains(millis))
            .and_then(|millis| millis.checked_sub(millis.rem_euclid(unit)));
    }

    /// The moment as the user sees it.
    pub(super) fn shown(&self) -> Option<String> {
        let editor = self.local.map(|_| DateEditor::new(self, 0))?;
        let write = |&part: &Part| format!("{}{}", part.separator(), editor.digits(part));
        Some(
            editor
                .parts()
                .iter()
                .map(write)
                .collect::<String>()
                .trim_start()
                .to_owned(),
        )
    }
}

/// A number in a date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Year,
    Month,
    Day,
    Hour,
    Minute,
}

impl Part {
    /// How many digits it has.
    pub fn width(self) -> usize {
        if self == Self::Year { 4 } else { 2 }
    }

    /// What is written before it.
    pub fn separator(self) -> &'static str {
        ["", "-", "-", " ", ":"][self as usize]
    }
}

/// A date while it is being edited, one part at a time.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct DateEditor {
    mode: DateMode,
    /// By [`Part`]. One that is half typed may be out of range.
    values: [i32; 5],
    cursor: usize,
    /// How many digits have been typed into the part under the cursor.
    typed: usize,
}

impl DateEditor {
    /// Starts from the field's moment, or else from `today`.
    pub fn new(field: &DateField, today: i64) -> Self {
        let seconds = field
            .local
            .unwrap_or(today.saturating_add(field.zone_offset.into()))
            .div_euclid(1000);
        let moment = UtcDateTime::from_unix_timestamp(seconds).unwrap_or(UtcDateTime::UNIX_EPOCH);
        let [month, day, hour, minute] = [
            moment.month().into(),
            moment.day(),
            moment.hour(),
            moment.minute(),
        ]
        .map(i32::from);
        let values = [moment.year(), month, day, hour, minute];
        Self {
            mode: field.mode,
            values,
            cursor: 0,
            typed: 0,
        }
    }

    pub fn parts(&self) -> &'static [Part] {
        const ALL: &[Part] = &[Part::Year, Part::Month, Part::Day, Part::Hour, Part::Minute];
        match self.mode {
            DateMode::Date => &ALL[..3],
            DateMode::Time => &ALL[3..],
            DateMode::DateTime => ALL,
        }
    }

    /// The part under the cursor.
    pub fn part(&self) -> Part {
        self.parts()[self.cursor % self.parts().len()]
    }

    pub fn digits(&self, part: Part) -> String {
        format!("{:01$}", self.values[part as usize], part.width())
    }

    /// Moves the cursor to the part at an index, round the ends.
    pub fn move_to(&mut self, cursor: usize) {
        self.settle();
        self.cursor = cursor % self.parts().len();
    }

    pub fn step(&mut self, right: bool) {
        self.move_to(self.cursor + if right { 1 } else { self.parts().len() - 1 });
    }

    /// Turns the part under the cursor by one, round the ends.
    pub fn turn(&mut self, up: bool) {
        self.settle();
        let (low, high) = self.limits(self.part());
        let value = &mut self.values[self.part() as usize];
        *value = low + (*value - low + if up { 1 } else { -1 }).rem_euclid(high - low + 1);
        self.settle();
    }

    /// Types into the part under the cursor, and moves on once no other digit would fit.
    pub fn type_digit(&mut self, digit: u8) {
        let (part, (_, high)) = (self.part(), self.limits(self.part()));
        let value = &mut self.values[part as usize];
        *value = if self.typed == 0 { 0 } else { *value * 10 } + i32::from(digit);
        self.typed += 1;
        if self.typed >= part.width() || *value * 10 > high {
            self.step(true);
        }
    }

    /// Puts the moment into the field, and says whether that changed it.
    pub fn store(mut self, field: &mut DateField) -> bool {
        self.settle();
        let [year, _, day, hour, minute] = self.values;
        let midnight = match Date::from_calendar_date(year, self.month(), day as u8) {
            Ok(date) if field.mode != DateMode::Time => date.midnight().as_utc().unix_timestamp(),
            _ => 0,
        };
        let before = field.local;
        field.set_local(Some(
            midnight * 1000 + i64::from(hour * 60 + minute) * MINUTE,
        ));
        field.local != before
    }

    fn month(&self) -> Month {
        Month::try_from(self.values[Part::Month as usize] as u8).unwrap_or(Month::January)
    }

    fn limits(&self, part: Part) -> (i32, i32) {
        match part {
            Part::Year => (1, 9999),
            Part::Month => (1, 12),
            Part::Day => (
                1,
                self.month().length(self.values[Part::Year as usize]).into(),
            ),
            Part::Hour => (0, 23),
            Part::Minute => (0, 59),
        }
    }

    /// Brings every part into range, the month before the day.
    fn settle(&mut self) {
        self.typed = 0;
        for &part in self.parts() {
            let (low, high) = self.limits(part);
            self.values[part as usize] = self.values[part as usize].clamp(low, high);
        }
    }
}
