//! The menu that holds the commands for which there is no soft key.

use candybar_gfx::{Anchor, Graphics, Image, Point, Rect};
use serde::{Deserialize, Serialize};

use crate::{Command, Theme, fit_text};

/// The open menu: a panel above the left soft key, over the dimmed screen.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Menu {
    /// The screen as it was, to be put back.
    pub beneath: Image,
    /// Never empty.
    commands: Vec<Command>,
    cursor: usize,
    first_visible: usize,
    /// Where the visible rows lie.
    rows: Rect,
    row_height: i32,
}

impl Menu {
    pub fn open(beneath: Image, commands: Vec<Command>, theme: &Theme) -> Self {
        let margin = theme.padding + 1;
        let room = beneath.width() - 2 * margin;
        let widest = commands
            .iter()
            .map(|command| theme.body.text_width(label(command)));
        let wanted = widest.max().unwrap_or(0).saturating_add(5 * theme.padding);
        let width = wanted.max(room * 3 / 5).min(room);

        let bottom = beneath.height() - theme.bar_height - margin;
        let fitting = ((bottom - margin) / theme.row_height).max(1);
        let height = commands.len().min(fitting as usize) as i32 * theme.row_height;
        Self {
            beneath,
            commands,
            cursor: 0,
            first_visible: 0,
            rows: Rect::new(margin, bottom - height, width, height),
            row_height: theme.row_height,
        }
    }

    /// The command under the cursor.
    pub fn selected(&self) -> Option<&Command> {
        self.commands.get(self.cursor)
    }

    /// Moves the cursor by a row, round the ends.
    pub fn step(&mut self, down: bool) {
        let count = self.commands.len().max(1);
        self.move_to((self.cursor + if down { 1 } else { count - 1 }) % count);
    }

    pub fn contains(&self, point: Point) -> bool {
        self.rows.contains(point.x, point.y)
    }

    /// Moves the cursor to the pointer. Above or below the panel, that scrolls by a row.
    pub fn follow(&mut self, point: Point) {
        let row = point
            .y
            .saturating_sub(self.rows.y)
            .div_euclid(self.row_height);
        let row = row.clamp(-1, self.visible_rows() as i32);
        let index = self.first_visible.saturating_add_signed(row as isize);
        self.move_to(index.min(self.commands.len().saturating_sub(1)));
    }

    fn move_to(&mut self, index: usize) {
        self.cursor = index;
        let lowest = (index + 1).saturating_sub(self.visible_rows());
        self.first_visible = self.first_visible.max(lowest).min(index);
    }

    fn visible_rows(&self) -> usize {
        (self.rows.height / self.row_height) as usize
    }

    /// Where the menu's own soft-key bar lies. It has one even over a full-screen canvas.
    pub fn bar(&self, theme: &Theme) -> Rect {
        let top = self.beneath.height() - theme.bar_height;
        Rect::new(0, top, self.beneath.width(), theme.bar_height)
    }

    /// The whole screen with the menu on it.
    pub fn render(&self, theme: &Theme) -> Image {
        let dimmed = self
            .beneath
            .pixels()
            .iter()
            .map(|pixel| pixel >> 1 & 0x7F7F7F | 0xFF << 24);
        let mut screen = Image::from_argb(
            self.beneath.width(),
            self.beneath.height(),
            dimmed.collect(),
        );
        let mut g = screen.graphics();
        self.draw_panel(&mut g, theme);
        let labels = [
            theme.word("Select", "选择"),
            "",
            theme.word("Cancel", "取消"),
        ];
        theme.draw_soft_keys(&mut g, self.bar(theme), labels);
        screen
    }

    fn draw_panel(&self, g: &mut Graphics, theme: &Theme) {
        let Rect {
            x,
            y,
            width,
            height,
        } = self.rows;
        let mut fill = |color, x, y, width, height| g.fill(Rect::new(x, y, width, height), color);
        // Two crossed rectangles make a border with clipped corners.
        fill(theme.border, x - 1, y, width + 2, height);
        fill(theme.border, x, y - 1, width, height + 2);
        fill(theme.background, x, y, width, height);
        let cursor_y = y + self.cursor.saturating_sub(self.first_visible) as i32 * self.row_height;
        fill(theme.accent, x, cursor_y, width, self.row_height);

        let (count, visible) = (self.commands.len(), self.visible_rows());
        if count > visible {
            let thickness = theme.padding.max(2);
            let share = |rows: usize| (height as usize * rows).div_ceil(count) as i32;
            let thumb = share(visible);
            let thumb_y = y + share(self.first_visible).min(height - thumb);
            fill(theme.track, x + width - thickness, y, thickness, height);
            fill(
                theme.muted,
                x + width - thickness,
                thumb_y,
                thickness,
                thumb,
            );
        }

        g.set_font(theme.body);
        let room = width - 4 * theme.padding;
        let mut top = y + (self.row_height - theme.body.height()) / 2;
        let rows = self
            .commands
            .iter()
            .enumerate()
            .skip(self.first_visible)
            .take(visible);
        for (index, command) in rows {
            g.set_color(if index == self.cursor {
                theme.on_accent
            } else {
                theme.foreground
            });
            let fits = theme.body.text_width(label(command)) <= room;
            let text = if fits { label(command) } else { &command.label };
            let text = fit_text(theme.body, text, room);
            g.draw_text(&text, x + 2 * theme.padding, top, Anchor::TOP_LEFT);
            top += self.row_height;
        }
    }
}

fn label(command: &Command) -> &str {
    command.long_label.as_deref().unwrap_or(&command.label)
}
