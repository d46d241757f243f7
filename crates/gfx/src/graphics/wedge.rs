//! The slice of an ellipse between two angles.

use std::ops::Range;

/// Further than any row reaches.
const FAR: i64 = 1 << 40;

/// Tells which pixels of a row lie between two angles, as seen from the middle of a box.
pub(super) struct Wedge {
    /// The half planes that bound the slice, or the gap in it if `inverted`.
    sides: [Side; 2],
    inverted: bool,
    center: (f64, f64),
}

/// A half plane whose edge passes through the centre.
enum Side {
    Above,
    Below,
    /// Holds how many columns the edge moves to the right for each row up.
    LeftOf(f64),
    RightOf(f64),
}

impl Wedge {
    /// The slice of a box that starts at `start` degrees and goes on for `sweep`, anticlockwise
    /// from three o'clock. It is `None` if that is the whole way round.
    pub fn new(width: i64, height: i64, start: i32, sweep: i32) -> Option<Self> {
        let (from, sweep) = (
            i64::from(start) + i64::from(sweep.min(0)),
            i64::from(sweep).abs(),
        );
        if sweep >= 360 {
            return None;
        }
        let inverted = sweep > 180;
        let (from, to) = if inverted {
            (from + sweep, from)
        } else {
            (from, from + sweep)
        };
        let aspect = width as f64 / height as f64;
        let sides = [Side::after(from, aspect), Side::after(to + 180, aspect)];
        let center = ((width - 1) as f64 / 2.0, (height - 1) as f64 / 2.0);
        Some(Self {
            sides,
            inverted,
            center,
        })
    }

    /// The parts of `run` that are in the slice. Coordinates are relative to the box.
    #[inline]
    pub fn cut(&self, run: Range<i64>, row: i64) -> [Range<i64>; 2] {
        let (a, b) = (
            self.columns(&self.sides[0], row),
            self.columns(&self.sides[1], row),
        );
        let between = a.start.max(b.start).max(run.start)..a.end.min(b.end).min(run.end);
        match (self.inverted, between.is_empty()) {
            (false, _) => [between, 0..0],
            (true, true) => [run, 0..0],
            (true, false) => [run.start..between.start, between.end..run.end],
        }
    }

    /// The columns of a row that are on one side. Pixels right on an edge belong to the slice.
    #[inline]
    fn columns(&self, side: &Side, row: i64) -> Range<i64> {
        let slack = if self.inverted { -1e-6 } else { 1e-6 };
        let up = self.center.1 - row as f64;
        let edge = |slope: f64| (self.center.0 + slope * up).clamp(-1.0, FAR as f64);
        // Adding two makes the cast, which rounds towards zero, round down.
        let first_past = |x: f64| (x + 2.0) as i64 - 1;
        match *side {
            Side::Above if up + slack > 0.0 => 0..FAR,
            Side::Below if up - slack < 0.0 => 0..FAR,
            Side::Above | Side::Below => 0..0,
            Side::LeftOf(slope) => 0..first_past(edge(slope) + slack),
            Side::RightOf(slope) => first_past(edge(slope) - slack)..FAR,
        }
    }
}

impl Side {
    /// The half turn that follows an angle.
    fn after(degrees: i64, aspect: f64) -> Self {
        let degrees = degrees.rem_euclid(360);
        let slope = || aspect * libm::tan(((90 - degrees % 180) as f64).to_radians());
        match degrees {
            0 => Self::Above,
            1..180 => Self::LeftOf(slope()),
            180 => Self::Below,
            _ => Self::RightOf(slope()),
        }
    }
}
