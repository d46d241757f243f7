//! What a game draws on.

use candybar_gfx::{Anchor, Color, Graphics, Rect, Sprite, TiledLayer, Transform};

use crate::{Language, Settings, Sheet, palette};

/// The game's picture while it is being drawn. Colours are `0xRRGGBB`, and a position is that of
/// the top left corner unless a method says otherwise.
pub struct Screen<'a, 'image> {
    g: &'a mut Graphics<'image>,
    size: (i32, i32),
    settings: Settings,
    steps: u64,
}

impl<'a, 'image> Screen<'a, 'image> {
    pub(crate) fn new(
        g: &'a mut Graphics<'image>,
        size: (i32, i32),
        settings: Settings,
        steps: u64,
    ) -> Self {
        Self {
            g,
            size,
            settings,
            steps,
        }
    }

    /// All of MIDP's drawing: lines, arcs, clips and the rest.
    pub fn graphics(&mut self) -> &mut Graphics<'image> {
        self.g
    }

    /// The whole picture.
    pub fn bounds(&self) -> Rect {
        Rect::sized(self.size.0, self.size.1)
    }

    /// How many updates there have been.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Which of `frames` an endless animation is at, if each lasts `steps_each`.
    pub fn cycle(&self, frames: usize, steps_each: u64) -> usize {
        (self.steps / steps_each.max(1) % frames.max(1) as u64) as usize
    }

    /// The player's language and whether they want sound.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// The player's language.
    pub fn language(&self) -> Language {
        self.settings.language
    }

    /// Draws with everything moved by `dx`, `dy`, as for a camera or a jolt.
    pub fn shifted(&mut self, dx: i32, dy: i32, draw: impl FnOnce(&mut Screen)) {
        self.g.scoped(|g| {
            g.translate(dx, dy);
            draw(&mut Screen::new(g, self.size, self.settings, self.steps));
        });
    }

    /// Draws inside `area` only.
    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Screen)) {
        self.g.scoped(|g| {
            g.clip_rect(area);
            draw(&mut Screen::new(g, self.size, self.settings, self.steps));
        });
    }

    /// Fills everything with one colour.
    pub fn clear(&mut self, color: u32) {
        self.g.clear(Color::rgb(color));
    }

    /// Darkens everything, so that a dialog stands out.
    pub fn dim(&mut self) {
        self.g
            .fill(self.g.clip(), Color::rgb(palette::INK).with_alpha(0x90));
    }

    /// Fills a rectangle.
    pub fn fill(&mut self, area: Rect, color: u32) {
        self.g.fill(area, Color::rgb(color));
    }

    /// Colours the outermost pixels of a rectangle.
    pub fn outline(&mut self, area: Rect, color: u32) {
        self.g.set_color(Color::rgb(color));
        self.g
            .draw_rect(area.x, area.y, area.width - 1, area.height - 1);
    }

    /// Draws a whole sheet.
    pub fn picture(&mut self, sheet: &Sheet, x: i32, y: i32) {
        self.g.draw_image(sheet.image(), x, y, Anchor::TOP_LEFT);
    }

    /// Draws any part of a sheet.
    pub fn part(&mut self, sheet: &Sheet, part: Rect, x: i32, y: i32) {
        self.g
            .draw_region(sheet.image(), part, Transform::None, x, y, Anchor::TOP_LEFT);
    }

    /// Draws a frame.
    pub fn frame(&mut self, sheet: &Sheet, index: usize, x: i32, y: i32) {
        self.part(sheet, sheet.frame(index), x, y);
    }

    /// Draws a frame with its middle at `x`, `y`.
    pub fn frame_centered(&mut self, sheet: &Sheet, index: usize, x: i32, y: i32) {
        let frame = sheet.frame(index);
        self.part(sheet, frame, x - frame.width / 2, y - frame.height / 2);
    }

    /// Draws a frame, turned or mirrored.
    pub fn frame_turned(&mut self, sheet: &Sheet, index: usize, x: i32, y: i32, turn: Transform) {
        self.g.draw_region(
            sheet.image(),
            sheet.frame(index),
            turn,
            x,
            y,
            Anchor::TOP_LEFT,
        );
    }

    /// Fills `area` with copies of a frame.
    pub fn tile(&mut self, sheet: &Sheet, index: usize, area: Rect) {
        self.tile_part(sheet, sheet.frame(index), area);
    }

    /// Fills `area` with a frame whose corners stay as they are, while its sides and middle repeat.
    pub fn stretch(&mut self, sheet: &Sheet, index: usize, corner: i32, area: Rect) {
        let frame = sheet.frame(index);
        let corner = corner.min(area.width / 2).min(area.height / 2);
        let thirds = |start: i32, length: i32| {
            [
                (start, corner),
                (start + corner, length - 2 * corner),
                (start + length - corner, corner),
            ]
        };
        let ninths = |rect: Rect| {
            thirds(rect.y, rect.height)
                .into_iter()
                .flat_map(move |(y, height)| {
                    thirds(rect.x, rect.width).map(|(x, width)| Rect::new(x, y, width, height))
                })
        };
        for (part, place) in ninths(frame).zip(ninths(area)) {
            self.tile_part(sheet, part, place);
        }
    }

    /// Fills `area` with copies of any part of a sheet.
    pub fn tile_part(&mut self, sheet: &Sheet, part: Rect, area: Rect) {
        if part.is_empty() {
            return;
        }
        for y in (area.y..area.bottom()).step_by(part.height as usize) {
            for x in (area.x..area.right()).step_by(part.width as usize) {
                let room = Rect::new(part.x, part.y, area.right() - x, area.bottom() - y);
                self.part(sheet, part.intersection(room), x, y);
            }
        }
    }

    /// Draws a sprite of this sheet.
    pub fn sprite(&mut self, sheet: &Sheet, sprite: &Sprite) {
        sprite.paint(self.g, sheet.image());
    }

    /// Draws a tiled layer of this sheet.
    pub fn tiled_layer(&mut self, sheet: &Sheet, layer: &TiledLayer) {
        layer.paint(self.g, sheet.image());
    }
}
