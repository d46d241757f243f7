//! Lines, and the shapes made of them.

use std::ops::Range;

use super::{Graphics, Stroke};

pub(super) type Vertex = (i64, i64);

impl Graphics<'_> {
    /// Draws a line that includes both its ends.
    pub fn draw_line(&mut self, x1: i32, y1: i32, x2: i32, y2: i32) {
        self.stroke_line(self.locate(x1, y1), self.locate(x2, y2));
    }

    /// Outlines a rectangle, covering `width + 1` by `height + 1` pixels.
    pub fn draw_rect(&mut self, x: i32, y: i32, width: i32, height: i32) {
        if width < 0 || height < 0 {
            return;
        }
        let (left, top) = self.locate(x, y);
        let (right, bottom) = (left + i64::from(width), top + i64::from(height));
        if width == 0 || height == 0 {
            return self.stroke_line((left, top), (right, bottom));
        }
        self.stroke_line((left, top), (right, top));
        self.stroke_line((left, bottom), (right, bottom));
        if height > 1 {
            self.stroke_line((left, top + 1), (left, bottom - 1));
            self.stroke_line((right, top + 1), (right, bottom - 1));
        }
    }

    /// Fills a triangle, including the lines between its corners.
    pub fn fill_triangle(&mut self, x1: i32, y1: i32, x2: i32, y2: i32, x3: i32, y3: i32) {
        let mut corners = [
            self.locate(x1, y1),
            self.locate(x2, y2),
            self.locate(x3, y3),
        ];
        corners.sort_unstable_by_key(|&(_, y)| y);
        let [top, middle, bottom] = corners;
        let rows = self.trace_rows(top.1..bottom.1 + 1);
        let mut long = Edge::new(top, bottom, rows.start);
        let mut upper = Edge::new(top, middle, rows.start);
        let mut lower = Edge::new(middle, bottom, rows.start);
        let span = |a: Range<i64>, b: Range<i64>| a.start.min(b.start)..a.end.max(b.end);
        for y in rows {
            let mut run = long.next_run();
            if y <= middle.1 {
                run = span(run, upper.next_run());
            }
            if y >= middle.1 {
                run = span(run, lower.next_run());
            }
            self.fill_run(run, y);
        }
    }

    fn stroke_line(&mut self, a: Vertex, b: Vertex) {
        let (top, bottom) = if a.1 <= b.1 { (a, b) } else { (b, a) };
        if self.state.stroke == Stroke::Solid && (a.0 == b.0 || a.1 == b.1) {
            return self.fill_block(a.0.min(b.0)..a.0.max(b.0) + 1, top.1..bottom.1 + 1);
        }
        let rows = self.trace_rows(top.1..bottom.1 + 1);
        let columns = a.0.min(b.0)..a.0.max(b.0) + 1;
        if self.state.stroke == Stroke::Solid
            && self.state.color.alpha() == 0xff
            && rows == (top.1..bottom.1 + 1)
            && self.visible_columns(columns.clone()) == columns
        {
            return self.plot_line(top, bottom);
        }
        let mut edge = Edge::new(top, bottom, rows.start);
        for y in rows {
            self.stroke_run(edge.next_run(), y, edge.shallow);
        }
    }

    /// Sets the pixels that an [`Edge`] would give, for a sloping line that shows whole.
    fn plot_line(&mut self, top: Vertex, bottom: Vertex) {
        // Enough that rounding the slope up never reaches the next pixel, on the longest image.
        // The shorter side of an image has at most 12 bits, so nothing overflows.
        const FRACTION: u32 = 50;
        let stride = i64::from(self.bounds.width);
        let across = ((bottom.0 - top.0).abs(), (bottom.0 - top.0).signum());
        let down = (bottom.1 - top.1, stride);
        let (long, short) = if across.0 > down.0 {
            (across, down)
        } else {
            (down, across)
        };
        let slope = ((short.0 as u64) << FRACTION).div_ceil(long.0 as u64) as i64;
        let (mut along, mut aside) = (top.1 * stride + top.0, 1 << (FRACTION - 1));
        let (pixels, color) = (&mut *self.pixels, self.state.color.0);
        for _ in 0..=long.0 {
            pixels[(along + (aside >> FRACTION) * short.1) as usize] = color;
            (along, aside) = (along + long.1, aside + slope);
        }
        self.touched += long.0 as u64 + 1;
    }
}

/// Bresenham's line, a row at a time, able to start at any row.
pub(super) struct Edge {
    start_x: i64,
    leftwards: bool,
    pub shallow: bool,
    /// The number of columns that the line crosses.
    columns: i64,
    /// How far from `start_x` the next run begins: `reach + remainder / divisor`.
    reach: i64,
    remainder: i64,
    divisor: i64,
    /// What a row adds to `reach` and `remainder`.
    step: (i64, i64),
}

impl Edge {
    pub fn new(top: Vertex, bottom: Vertex, first_row: i64) -> Self {
        let (dx, dy) = ((bottom.0 - top.0).abs(), bottom.1 - top.1);
        let (shallow, divisor) = (dx > dy, 2 * dy);
        let (reach, remainder, step) = if dy == 0 {
            (0, 0, (dx + 1, 0))
        } else {
            // A steep line rounds to the nearest column. A shallow one enters a row half a row
            // early, at the first whole column.
            let bias = if shallow { divisor - 1 - dx } else { dy };
            let skipped = (first_row - top.1).clamp(0, dy);
            let step = (dx / dy, 2 * (dx % dy));
            let ahead = skipped as u64 * (dx % dy) as u64;
            let fraction = 2 * (ahead % dy as u64) as i64 + bias;
            let whole = skipped * step.0 + (ahead / dy as u64) as i64;
            (
                whole + fraction.div_euclid(divisor),
                fraction.rem_euclid(divisor),
                step,
            )
        };
        let (start_x, leftwards, divisor) = (top.0, bottom.0 < top.0, divisor.max(1));
        Self {
            start_x,
            leftwards,
            shallow,
            columns: dx + 1,
            reach,
            remainder,
            divisor,
            step,
        }
    }

    /// The columns that the line covers in the next row.
    #[inline]
    pub fn next_run(&mut self) -> Range<i64> {
        let near = self.reach.max(0);
        self.remainder += self.step.1;
        let carry = self.remainder >= self.divisor;
        self.remainder -= if carry { self.divisor } else { 0 };
        self.reach += self.step.0 + i64::from(carry);
        let far = if self.shallow {
            self.reach.min(self.columns)
        } else {
            near + 1
        };
        if self.leftwards {
            self.start_x + 1 - far..self.start_x + 1 - near
        } else {
            self.start_x + near..self.start_x + far
        }
    }
}
