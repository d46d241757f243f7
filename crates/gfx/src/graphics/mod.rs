//! The drawing context: its settings, and the clipped fills that all shapes come down to.

mod images;
mod lines;
mod polygons;
mod rounded;
mod state;
mod text;
mod wedge;

use std::ops::Range;

pub use state::{DrawState, Stroke};

use crate::blit::{self, Target};
use crate::{Color, Font, Image, ImageKind, Point, Rect};

/// Draws on an [`Image`], by MIDP's rules: a fill covers `width` by `height` pixels, and the
/// outline of the same shape one more of each.
pub struct Graphics<'a> {
    pixels: &'a mut [u32],
    kind: &'a mut ImageKind,
    bounds: Rect,
    /// Its clip is always inside `bounds`.
    state: DrawState,
    touched: u64,
    traced: u64,
}

impl<'a> Graphics<'a> {
    /// Starts drawing on `target`, in black, with no clip and no translation.
    pub fn new(target: &'a mut Image) -> Self {
        let state = DrawState::new(target.bounds());
        Self::with_state(target, state)
    }

    /// Goes on drawing with the settings that an earlier context [had](Self::state).
    #[inline]
    pub fn with_state(target: &'a mut Image, state: DrawState) -> Self {
        let bounds = target.bounds();
        let (pixels, kind) = target.edit();
        let mut graphics = Self {
            pixels,
            kind,
            bounds,
            state,
            touched: 0,
            traced: 0,
        };
        graphics.confine_clip();
        graphics
    }

    /// The width of the target.
    pub fn width(&self) -> i32 {
        self.bounds.width
    }

    /// The height of the target.
    pub fn height(&self) -> i32 {
        self.bounds.height
    }

    /// How many pixels this context has covered, as a measure of its work.
    pub fn pixels_touched(&self) -> u64 {
        self.touched
    }

    /// How many rows of shapes and text it has worked out, whether or not any pixel showed.
    pub fn rows_traced(&self) -> u64 {
        self.traced
    }

    /// All the settings.
    pub fn state(&self) -> DrawState {
        self.state
    }

    /// Replaces all the settings.
    pub fn set_state(&mut self, state: DrawState) {
        self.state = state;
        self.confine_clip();
    }

    /// Runs `draw`, then puts every setting back as it was.
    pub fn scoped<T>(&mut self, draw: impl FnOnce(&mut Self) -> T) -> T {
        let saved = self.state;
        let result = draw(self);
        self.state = saved;
        result
    }

    /// The colour of shapes and text.
    pub fn color(&self) -> Color {
        self.state.color
    }

    /// Sets the colour of shapes and text. One that is not opaque is blended.
    pub fn set_color(&mut self, color: Color) {
        self.state.color = color;
    }

    /// The font of text.
    pub fn font(&self) -> Font {
        self.state.font
    }

    /// Sets the font of text.
    pub fn set_font(&mut self, font: Font) {
        self.state.font = font;
    }

    /// Sets the style of lines and outlines.
    pub fn set_stroke(&mut self, stroke: Stroke) {
        self.state.stroke = stroke;
    }

    /// Where 0, 0 lies on the target.
    pub fn origin(&self) -> Point {
        self.state.origin
    }

    /// Moves the origin. The clip stays on the same pixels.
    pub fn translate(&mut self, dx: i32, dy: i32) {
        self.state.translate(dx, dy);
    }

    /// The clip, relative to the origin.
    #[inline]
    pub fn clip(&self) -> Rect {
        self.state.clip()
    }

    /// Replaces the clip.
    pub fn set_clip(&mut self, clip: Rect) {
        self.state.set_clip(clip);
        self.confine_clip();
    }

    /// Narrows the clip to the part of it inside `rect`.
    pub fn clip_rect(&mut self, rect: Rect) {
        self.state.clip_rect(rect);
    }

    /// Sets every pixel of the clip to `color`, with no blending.
    pub fn clear(&mut self, color: Color) {
        let clip = self.state.clip;
        if color.alpha() != 0xff {
            *self.kind = ImageKind::Blended;
        }
        if let Some(Target {
            pixels,
            stride,
            width,
            height,
            ..
        }) = self.target(clip)
        {
            pixels
                .chunks_mut(stride)
                .take(height)
                .for_each(|row| row[..width].fill(color.0));
        }
    }

    /// Fills a rectangle.
    #[inline]
    pub fn fill_rect(&mut self, x: i32, y: i32, width: i32, height: i32) {
        let area = Rect::new(x, y, width, height) + self.state.origin;
        self.fill_visible(self.state.clip.intersection(area));
    }

    /// Fills `rect` with `color`, leaving the current colour as it is.
    pub fn fill(&mut self, rect: Rect, color: Color) {
        self.scoped(|g| {
            g.set_color(color);
            g.fill_rect(rect.x, rect.y, rect.width, rect.height);
        });
    }

    #[inline]
    fn confine_clip(&mut self) {
        self.state.clip = self.bounds.intersection(self.state.clip);
    }

    /// Where a point lies on the target, with room to add any size to it.
    #[inline]
    fn locate(&self, x: i32, y: i32) -> (i64, i64) {
        let point = Point::new(x, y) + self.state.origin;
        (point.x.into(), point.y.into())
    }

    /// The part of `rows` that the clip covers.
    #[inline]
    fn visible_rows(&self, rows: Range<i64>) -> Range<i64> {
        let clip = self.state.clip;
        rows.start.max(clip.y.into())..rows.end.min(clip.bottom().into())
    }

    /// The visible part of `rows`, to be worked out one by one.
    #[inline]
    fn trace_rows(&mut self, rows: Range<i64>) -> Range<i64> {
        let rows = self.visible_rows(rows);
        self.traced += (rows.end - rows.start).max(0) as u64;
        rows
    }

    /// The part of `columns` that the clip covers.
    #[inline]
    fn visible_columns(&self, columns: Range<i64>) -> Range<i64> {
        let clip = self.state.clip;
        columns.start.max(clip.x.into())..columns.end.min(clip.right().into())
    }

    /// The pixels of an area inside the clip, unless it is empty.
    #[inline]
    fn target(&mut self, area: Rect) -> Option<Target<'_>> {
        if area.is_empty() {
            return None;
        }
        self.touched += area.area();
        let stride = self.bounds.width as usize;
        Some(Target {
            pixels: &mut self.pixels[area.y as usize * stride + area.x as usize..],
            stride,
            width: area.width as usize,
            height: area.height as usize,
            opaque: *self.kind == ImageKind::Opaque,
        })
    }

    /// Notes that partly transparent pixels are about to be drawn.
    #[inline]
    fn expect_blending(&mut self) {
        if *self.kind == ImageKind::Masked {
            *self.kind = ImageKind::Blended;
        }
    }

    /// The colour, for a shape that is about to be filled with it.
    #[inline]
    fn color_to_fill(&mut self) -> Color {
        if self.state.color.alpha() != 0xff {
            self.expect_blending();
        }
        self.state.color
    }

    fn fill_visible(&mut self, area: Rect) {
        let color = self.color_to_fill();
        if let Some(mut target) = self.target(area) {
            blit::fill(&mut target, color);
        }
    }

    /// Fills a block, given on the target.
    fn fill_block(&mut self, columns: Range<i64>, rows: Range<i64>) {
        let (columns, rows) = (self.visible_columns(columns), self.visible_rows(rows));
        if !columns.is_empty() && !rows.is_empty() {
            self.fill_visible(Rect::spanning(columns, rows));
        }
    }

    /// Fills part of a visible row, given on the target.
    #[inline(always)]
    fn fill_run(&mut self, columns: Range<i64>, y: i64) {
        let columns = self.visible_columns(columns);
        if self.state.color.alpha() != 0xff {
            return self.fill_block(columns, y..y + 1);
        }
        if !columns.is_empty() {
            let row = y as usize * self.bounds.width as usize;
            let run = &mut self.pixels[row + columns.start as usize..row + columns.end as usize];
            blit::fill_run(run, self.state.color.0);
            self.touched += run.len() as u64;
        }
    }

    /// Draws part of a visible row in the stroke style. Dots alternate along x if the run belongs
    /// to a `shallow` line, and otherwise along y.
    #[inline(always)]
    fn stroke_run(&mut self, columns: Range<i64>, y: i64, shallow: bool) {
        if self.state.stroke == Stroke::Solid {
            self.fill_run(columns, y);
        } else {
            self.dot_run(columns, y, shallow);
        }
    }

    fn dot_run(&mut self, columns: Range<i64>, y: i64, shallow: bool) {
        for x in self.visible_columns(columns) {
            if (if shallow { x } else { y }) % 2 == 0 {
                self.fill_run(x..x + 1, y);
            }
        }
    }
}
