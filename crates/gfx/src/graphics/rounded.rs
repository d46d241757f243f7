//! Arcs and rounded rectangles. An ellipse is a rectangle that is all corners.

use std::ops::Range;

use super::wedge::Wedge;
use super::{Graphics, Stroke};

impl Graphics<'_> {
    /// Fills a slice of the ellipse in a box, from `start` degrees on for `sweep` more.
    ///
    /// Angles go anticlockwise from three o'clock, and 45 degrees points at the box's corner.
    pub fn fill_arc(&mut self, x: i32, y: i32, width: i32, height: i32, start: i32, sweep: i32) {
        if width > 0 && height > 0 && sweep != 0 {
            let mut shape = Shape::new(self.locate(x, y), width, height, width, height);
            shape.wedge = Wedge::new(shape.width, shape.height, start, sweep);
            self.fill_shape(&shape, 0..shape.height);
        }
    }

    /// Draws the curved edge of what [`fill_arc`](Self::fill_arc) fills.
    pub fn draw_arc(&mut self, x: i32, y: i32, width: i32, height: i32, start: i32, sweep: i32) {
        if width >= 0 && height >= 0 && sweep != 0 {
            let mut shape = Shape::new(self.locate(x, y), width, height, width, height);
            shape.wedge = Wedge::new(shape.width + 1, shape.height + 1, start, sweep);
            self.outline_shape(&shape);
        }
    }

    /// Fills a rectangle whose corners are quarters of an ellipse `arc_width` by `arc_height`.
    pub fn fill_round_rect(
        &mut self,
        x: i32,
        y: i32,
        width: i32,
        height: i32,
        arc_width: i32,
        arc_height: i32,
    ) {
        if width > 0 && height > 0 {
            let shape = Shape::new(self.locate(x, y), width, height, arc_width, arc_height);
            let straight = shape.curved_rows..shape.height - shape.curved_rows;
            self.fill_shape(&shape, 0..straight.start);
            self.fill_shape(&shape, straight.end..shape.height);
            let rows = shape.top + straight.start..shape.top + straight.end;
            self.fill_block(shape.left..shape.left + shape.width, rows);
        }
    }

    /// Outlines what [`fill_round_rect`](Self::fill_round_rect) fills.
    pub fn draw_round_rect(
        &mut self,
        x: i32,
        y: i32,
        width: i32,
        height: i32,
        arc_width: i32,
        arc_height: i32,
    ) {
        if width >= 0 && height >= 0 {
            self.outline_shape(&Shape::new(
                self.locate(x, y),
                width,
                height,
                arc_width,
                arc_height,
            ));
        }
    }

    fn fill_shape(&mut self, shape: &Shape, rows: Range<i64>) {
        for y in self.trace_rows(shape.top + rows.start..shape.top + rows.end) {
            let row = y - shape.top;
            let inset = shape.inset(row);
            shape.place(inset..shape.width - inset, row, |run| self.fill_run(run, y));
        }
    }

    fn outline_shape(&mut self, shape: &Shape) {
        // Rows that are this far from any curve hold only the two sides.
        let straight = shape.curved_rows + 2..shape.height - shape.curved_rows - 1;
        if shape.wedge.is_some() || self.state.stroke != Stroke::Solid {
            return self.outline_rows::<false>(shape, 0..shape.height + 1);
        }
        if straight.is_empty() || shape.width < 2 {
            return self.outline_rows::<true>(shape, 0..shape.height + 1);
        }
        self.outline_rows::<true>(shape, 0..straight.start);
        self.outline_rows::<true>(shape, straight.end..shape.height + 1);
        for x in [shape.left, shape.left + shape.width] {
            self.fill_block(
                x..x + 1,
                shape.top + straight.start..shape.top + straight.end,
            );
        }
    }

    /// The pen hangs below and to the right, so the outline is the edge of the fill smeared by a
    /// pixel that way. It also takes in all that the smear adds, so that no gap is left.
    /// A `PLAIN` one is solid and has no wedge, which halves its cost.
    fn outline_rows<const PLAIN: bool>(&mut self, shape: &Shape, rows: Range<i64>) {
        let rows = self.trace_rows(shape.top + rows.start..shape.top + rows.end);
        let first = rows.start - shape.top;
        let before = |rows| shape.inset(first - rows);
        let mut insets = [0, before(2), before(1), before(0)];
        for y in rows {
            let row = y - shape.top;
            insets = [insets[1], insets[2], insets[3], shape.inset(row + 1)];
            let smeared = |i: usize| insets[i].min(insets[i + 1]);
            let (above, here, below) = (smeared(0), smeared(1), smeared(2));
            let inner = above.max(below).max(here + 1);
            let (end, hole) = (
                shape.width + 1 - here,
                inner..(shape.width + 1 - inner).min(shape.width - insets[2]),
            );
            let solid = row == 0 || row == shape.height || hole.is_empty();
            let runs = if solid {
                [here..end, 0..0]
            } else {
                [here..hole.start, hole.end..end]
            };
            for run in runs {
                if PLAIN {
                    self.fill_run(shape.left + run.start..shape.left + run.end, y);
                } else {
                    let shallow = run.end - run.start > 1;
                    shape.place(run, row, |run| self.stroke_run(run, y, shallow));
                }
            }
        }
    }
}

/// A rectangle with rounded corners, or a slice of one, placed on the target.
struct Shape {
    left: i64,
    top: i64,
    width: i64,
    height: i64,
    radii: (f64, f64),
    /// How many rows at the top, and at the bottom, are narrower than the rest.
    curved_rows: i64,
    wedge: Option<Wedge>,
}

impl Shape {
    fn new(
        (left, top): (i64, i64),
        width: i32,
        height: i32,
        arc_width: i32,
        arc_height: i32,
    ) -> Self {
        let arc_width = arc_width.saturating_abs().min(width);
        let arc_height = arc_height.saturating_abs().min(height);
        let radii = (f64::from(arc_width) / 2.0, f64::from(arc_height) / 2.0);
        let curved_rows = i64::from((arc_height - 1) / 2);
        Self {
            left,
            top,
            width: width.into(),
            height: height.into(),
            radii,
            curved_rows,
            wedge: None,
        }
    }

    /// How many pixels at each end of a row have their middles outside. However thin the shape,
    /// it touches all four sides of its box. Rows outside it repeat the nearest one.
    #[inline]
    fn inset(&self, row: i64) -> i64 {
        let depth = row.min(self.height - 1 - row).max(0);
        if depth >= self.curved_rows {
            return 0;
        }
        let (across, down) = self.radii;
        let rise = 1.0 - (depth as f64 + 0.5) / down;
        // IEEE 754 fixes the result of a square root, so it is the same on every host.
        let inset = across * (1.0 - (1.0 - rise * rise).sqrt());
        ((inset + 0.5) as i64).min((self.width - 1) / 2)
    }

    /// Gives `draw` the target's columns for what the wedge leaves of a run.
    #[inline]
    fn place(&self, run: Range<i64>, row: i64, mut draw: impl FnMut(Range<i64>)) {
        let on_target = |part: Range<i64>| self.left + part.start..self.left + part.end;
        let [first, second] = match &self.wedge {
            Some(wedge) => wedge.cut(run, row),
            None => [run, 0..0],
        };
        draw(on_target(first));
        if !second.is_empty() {
            draw(on_target(second));
        }
    }
}
