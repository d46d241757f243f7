//! Fits a game's picture to the phone's screen.

use candybar_gfx::{Anchor, Color, Graphics, Image, Point, Rect};

use crate::palette;

/// Where on the phone's screen a game's picture goes: centred, enlarged by a whole number so that
/// its pixels stay square, or reduced as far as it must be.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Viewport {
    game: (i32, i32),
    screen: (i32, i32),
    place: Rect,
}

impl Viewport {
    pub fn new(game: (i32, i32), screen: (i32, i32)) -> Self {
        let (width, height) = match (screen.0 / game.0).min(screen.1 / game.1) {
            0 if screen.0 * game.1 < screen.1 * game.0 => (screen.0, game.1 * screen.0 / game.0),
            0 => (game.0 * screen.1 / game.1, screen.1),
            zoom => (game.0 * zoom, game.1 * zoom),
        };
        let (x, y) = ((screen.0 - width) / 2, (screen.1 - height) / 2);
        Self {
            game,
            screen,
            place: Rect::new(x, y, width.max(1), height.max(1)),
        }
    }

    /// Whether the game can draw straight on the screen.
    pub fn is_exact(&self) -> bool {
        self.game == self.screen
    }

    /// The point of the game's picture that is nearest to a point of the screen.
    pub fn to_game(self, point: Point) -> Point {
        let along = |offset: i32, shown: i32, size: i32| {
            ((2 * offset + 1) * size / (2 * shown)).clamp(0, size - 1)
        };
        Point::new(
            along(point.x - self.place.x, self.place.width, self.game.0),
            along(point.y - self.place.y, self.place.height, self.game.1),
        )
    }

    /// The point of the screen that shows a point of the game's picture.
    pub fn to_screen(self, point: Point) -> Point {
        Point::new(
            self.place.x + point.x * self.place.width / self.game.0,
            self.place.y + point.y * self.place.height / self.game.1,
        )
    }

    pub fn show(&self, picture: &Image, g: &mut Graphics) {
        let Rect {
            x,
            y,
            width,
            height,
        } = self.place;
        g.set_color(Color::rgb(palette::INK));
        g.fill_rect(0, 0, self.screen.0, self.screen.1);
        if (width, height) == self.game {
            g.draw_image(picture, x, y, Anchor::TOP_LEFT);
        } else {
            g.draw_image(&resize(picture, width, height), x, y, Anchor::TOP_LEFT);
        }
    }
}

/// Makes each new pixel the average of the area that it covers, which keeps thin strokes of text.
fn resize(picture: &Image, width: i32, height: i32) -> Image {
    let (columns, rows) = (
        shares(picture.width(), width),
        shares(picture.height(), height),
    );
    let (source, stride) = (picture.pixels(), picture.width() as usize);
    let mut pixels = Vec::with_capacity(columns.len() * rows.len());
    let mut line = vec![0; stride];
    for row in &rows {
        for (x, pixel) in line.iter_mut().enumerate() {
            *pixel = mix(row, |y| source[y * stride + x]);
        }
        pixels.extend(columns.iter().map(|column| mix(column, |x| line[x])));
    }
    Image::from_argb(width, height, pixels)
}

/// An old pixel's index, and how many 256ths of a new pixel it fills.
type Share = (usize, u32);

/// The shares of each of `new` pixels in a line of `old`.
fn shares(old: i32, new: i32) -> Vec<Vec<Share>> {
    let of_pixel = |index: i32| {
        let (start, end) = (index * old, (index + 1) * old);
        let filled_before = |pixel: i32| ((pixel * new).clamp(start, end) - start) * 256 / old;
        (start / new..=(end - 1) / new)
            .map(|pixel| {
                (
                    pixel as usize,
                    (filled_before(pixel + 1) - filled_before(pixel)) as u32,
                )
            })
            .collect()
    };
    (0..new).map(of_pixel).collect()
}

fn mix(shares: &[Share], pixel_at: impl Fn(usize) -> u32) -> u32 {
    let (mut red_blue, mut green) = (0, 0);
    for &(index, share) in shares {
        let pixel = pixel_at(index);
        red_blue += (pixel & 0xff00ff) * share;
        green += (pixel & 0x00ff00) * share;
    }
    0xff00_0000 | red_blue >> 8 & 0xff00ff | green >> 8 & 0x00ff00
}
