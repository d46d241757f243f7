//! Closed polygons. No pixel is drawn twice, so a translucent one has an even colour.

use std::ops::Range;

use super::Graphics;
use super::lines::{Edge, Vertex};
use crate::Point;

impl Graphics<'_> {
    /// Draws lines from each corner to the next, and from the last to the first.
    pub fn draw_polygon(&mut self, corners: &[Point]) {
        let sides = self.sides(corners);
        let rows = self.trace_sides(&sides);
        let mut edges: Vec<_> = sides
            .iter()
            .map(|&(top, bottom)| (top.1..=bottom.1, Edge::new(top, bottom, rows.start)))
            .collect();
        let mut runs = Vec::new();
        for y in rows {
            let crossing = edges.iter_mut().filter(|(rows, _)| rows.contains(&y));
            runs.extend(crossing.map(|(_, edge)| (edge.next_run(), edge.shallow)));
            runs.sort_by_key(|(run, _)| run.start);
            let mut drawn = i64::MIN;
            for (run, shallow) in runs.drain(..) {
                self.stroke_run(run.start.max(drawn)..run.end, y, shallow);
                drawn = drawn.max(run.end);
            }
        }
    }

    /// Fills the pixels whose centres are inside by the even-odd rule. As with a rectangle, the
    /// right and bottom edges are left out, so polygons that share a side meet without a seam.
    pub fn fill_polygon(&mut self, corners: &[Point]) {
        let sides = self.sides(corners);
        let mut crossings = Vec::new();
        for y in self.trace_sides(&sides) {
            crossings.clear();
            crossings.extend(sides.iter().filter_map(|&side| crossing(side, y)));
            crossings.sort_unstable();
            for &[start, end] in crossings.as_chunks().0 {
                self.fill_run(start..end, y);
            }
        }
    }

    /// The ends of each side on the target, the upper one first.
    fn sides(&self, corners: &[Point]) -> Vec<(Vertex, Vertex)> {
        let ends = corners.iter().zip(corners.iter().cycle().skip(1));
        ends.map(|(a, b)| (self.locate(a.x, a.y), self.locate(b.x, b.y)))
            .map(|(a, b)| if a.1 <= b.1 { (a, b) } else { (b, a) })
            .collect()
    }

    /// The visible rows that the sides reach, in each of which all are looked at.
    fn trace_sides(&mut self, sides: &[(Vertex, Vertex)]) -> Range<i64> {
        let top = sides.iter().map(|(top, _)| top.1).min();
        let end = sides.iter().map(|(_, bottom)| bottom.1 + 1).max();
        let rows = self.visible_rows(top.unwrap_or(0)..end.unwrap_or(0));
        self.traced += ((rows.end - rows.start).max(0) as u64 + 1) * sides.len() as u64;
        rows
    }
}

/// The first column of row `y` whose centre is not to the left of a side.
fn crossing((top, bottom): (Vertex, Vertex), y: i64) -> Option<i64> {
    (top.1..bottom.1).contains(&y).then(|| {
        let (dx, dy) = (i128::from(bottom.0 - top.0), i128::from(bottom.1 - top.1));
        let half_rows = i128::from(2 * (y - top.1) + 1);
        top.0 + (dx * half_rows + dy - 1).div_euclid(2 * dy) as i64
    })
}
