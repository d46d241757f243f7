//! The best scores, kept in one record.

use candybar_gfx::Rect;
use serde::{Deserialize, Serialize};

use crate::{Context, Icon, Panel, Saved, Screen, Style, Text, palette};

const TITLE: Text = Text::new("High scores", "积分榜");
const ROW_HEIGHT: i32 = 20;

/// A place in a [`ScoreTable`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScoreEntry {
    /// Who played.
    pub name: String,
    /// What they scored.
    pub score: u32,
}

/// The eight best scores. Read it with [`Context::load`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScoreTable {
    entries: Vec<ScoreEntry>,
}

impl Saved for ScoreTable {
    const STORE: &str = "scores";
}

impl ScoreTable {
    /// How many scores it keeps.
    pub const PLACES: usize = 8;

    /// The scores, best first.
    pub fn entries(&self) -> &[ScoreEntry] {
        &self.entries
    }

    /// The top score, or 0.
    pub fn best(&self) -> u32 {
        self.entries.first().map_or(0, |entry| entry.score)
    }

    /// The place, from 0, that a score would take. It must be above 0, and goes below its equals.
    pub fn place_for(&self, score: u32) -> Option<usize> {
        let place = self.entries.partition_point(|entry| entry.score >= score);
        (score > 0 && place < Self::PLACES).then_some(place)
    }

    /// Enters a score if it earns a place, which it returns, and saves the table. In a full table
    /// it pushes out the last.
    pub fn record(&mut self, cx: &mut Context, name: &str, score: u32) -> Option<usize> {
        let place = self.place_for(score)?;
        self.entries.insert(
            place,
            ScoreEntry {
                name: name.to_owned(),
                score,
            },
        );
        self.entries.truncate(Self::PLACES);
        cx.save(self);
        Some(place)
    }

    /// Draws the table, 212 by 196 pixels, from the y of `top`, with one place lit up.
    pub fn draw(&self, screen: &mut Screen, top: i32, highlight: Option<usize>) {
        let panel = Rect::new(screen.bounds().center().x - 106, top, 212, 196);
        screen.panel(panel, Panel::Paper);
        screen.banner(TITLE, top - 9);
        for place in 0..Self::PLACES {
            let y = top + 24 + place as i32 * ROW_HEIGHT;
            let row = Rect::new(panel.x + 10, y, panel.width - 20, ROW_HEIGHT);
            self.draw_row(screen, place, row, highlight == Some(place));
        }
    }

    fn draw_row(&self, screen: &mut Screen, place: usize, row: Rect, lit: bool) {
        if lit {
            screen.button(
                Rect {
                    height: row.height + 2,
                    ..row.translated(0, -1)
                },
                "",
                true,
            );
        } else if place.is_multiple_of(2) {
            screen.fill(row, palette::STRAW);
        }
        let style = if lit {
            Style::LIGHT.outlined(palette::WINE)
        } else {
            Style::BODY
        };
        let (entry, y) = (self.entries.get(place), row.y + 3);
        if place == 0 && entry.is_some() {
            screen.icon(Icon::Crown, row.x + 7, y + 1);
        } else {
            let style = if lit {
                style
            } else {
                style.color(palette::WOOD)
            };
            screen.text(
                (place + 1).to_string(),
                row.x + 13,
                y,
                style.bold().centered(),
            );
        }
        let Some(entry) = entry else {
            for x in (row.x + 28..row.right() - 8).step_by(6) {
                screen.fill(Rect::new(x, y + 7, 2, 1), palette::TAN);
            }
            return;
        };
        screen.text(&entry.name, row.x + 28, y, style.bold());
        screen.number(entry.score, row.right() - 7, y, style.right());
    }
}
