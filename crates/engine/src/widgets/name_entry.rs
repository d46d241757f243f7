//! Asks for the player's name.

use candybar_gfx::Rect;
use candybar_phone::screens::{Constraints, TextEditor};
use candybar_phone::{Event, Key};
use serde::{Deserialize, Serialize};

use crate::{Context, Direction, Icon, Panel, Saved, Screen, Style, Text, palette, sounds};

const TITLE: Text = Text::new("Your name", "请输入姓名");
const NAMELESS: Text = Text::new("Player", "玩家");
const DONE: Text = Text::new("OK", "确定");

const MAX_LENGTH: usize = 8;
/// The keys of the board, row by row. The last one erases, and under them all lies OK.
const BOARD: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ-\x08";
const COLUMNS: usize = 7;
const DONE_ROW: usize = BOARD.len() / COLUMNS;
const KEY_SIZE: i32 = 26;

/// The name that was given last time.
#[derive(Default, Serialize, Deserialize)]
struct LastName {
    name: String,
}

impl Saved for LastName {
    const STORE: &str = "name";
}

/// A dialog of 212 by 226 pixels that takes a name: from a board of letters by arrows or touch, by
/// multi-tap on the digits, or typed on a keyboard in any script. It starts with the last name.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct NameEntry {
    editor: TextEditor,
    column: usize,
    row: usize,
    /// Whether the name is still the remembered one, which a new letter replaces.
    untouched: bool,
}

impl NameEntry {
    /// The dialog, with its cursor on OK.
    pub fn new(cx: &Context) -> Self {
        let mut editor = blank_editor();
        let untouched = editor.set_text(&cx.load::<LastName>().name).is_ok();
        Self {
            editor,
            column: COLUMNS / 2,
            row: DONE_ROW,
            untouched,
        }
    }

    /// Takes this step's input, and returns the name once it is confirmed. It is never empty. The
    /// clear key erases here, so look for [`cancelled`](Self::cancelled) as the way back.
    pub fn update(&mut self, cx: &mut Context) -> Option<String> {
        cx.phone.display.wants_text = true;
        self.editor.tick(cx.phone.now());
        let mut strokes = cx.controls.strokes().to_vec();
        let mut places =
            (0..=DONE_ROW).flat_map(|row| (0..COLUMNS).map(move |column| (column, row)));
        if let Some(place) = places.find(|&place| cx.tapped(key_area(panel_area(cx.size), place))) {
            (self.column, self.row) = place;
            strokes.push(Event::KeyPressed(Key::Fire));
        }
        if !(strokes.iter().any(|stroke| self.take(stroke, cx)) || cx.soft_left()) {
            return None;
        }
        cx.play(&sounds::CONFIRM);
        let name = self.editor.text().trim().to_owned();
        cx.save(&LastName { name: name.clone() });
        Some(if name.is_empty() {
            NAMELESS.get(cx.settings().language).to_owned()
        } else {
            name
        })
    }

    /// Whether the player asked in this step to go back without a name.
    pub fn cancelled(cx: &Context) -> bool {
        cx.soft_right() && !cx.pressed(Key::Clear)
    }

    /// Takes one stroke, and says whether it confirms the name.
    fn take(&mut self, stroke: &Event, cx: &mut Context) -> bool {
        let now = cx.phone.now();
        let written = match *stroke {
            Event::Text('\n' | '\r') => return true,
            Event::Text(character) => self.write(character),
            Event::KeyPressed(Key::Fire) => match BOARD.get(self.row * COLUMNS + self.column) {
                Some(&letter) => self.write(letter.into()),
                None => return true,
            },
            Event::KeyPressed(Key::Clear) | Event::KeyRepeated(Key::Clear) => self.write('\x08'),
            Event::KeyPressed(key) if key.digit().is_some() => {
                self.start_afresh();
                self.editor.press(key, now)
            }
            Event::KeyRepeated(key) if key.digit().is_some() => {
                self.editor.hold(key, now);
                return false;
            }
            Event::KeyPressed(key) | Event::KeyRepeated(key) => {
                if let Some(direction) = Direction::of(key) {
                    self.move_cursor(direction);
                    cx.play(&sounds::MOVE);
                }
                return false;
            }
            _ => return false,
        };
        // Whoever types expects fire to finish, and not to add the letter under the cursor.
        if !matches!(
            stroke,
            Event::KeyPressed(Key::Fire | Key::Clear) | Event::KeyRepeated(_)
        ) {
            self.row = DONE_ROW;
        }
        cx.play(if written {
            &sounds::MOVE
        } else {
            &sounds::DENY
        });
        false
    }

    fn write(&mut self, character: char) -> bool {
        if character == '\x08' {
            self.untouched = false;
        } else if character.is_control() {
            return false;
        }
        self.start_afresh();
        self.editor.type_char(character)
    }

    fn start_afresh(&mut self) {
        if std::mem::take(&mut self.untouched) {
            self.editor = blank_editor();
        }
    }

    fn move_cursor(&mut self, direction: Direction) {
        let wrap = |at: usize, by: i32, count: usize| (at as i32 + by).rem_euclid(count as i32);
        let (dx, dy) = direction.delta();
        self.column = wrap(self.column, dx, COLUMNS) as usize;
        self.row = wrap(self.row, dy, DONE_ROW + 1) as usize;
    }

    /// Draws the dialog and its soft keys over whatever is there.
    pub fn draw(&self, screen: &mut Screen) {
        let panel = panel_area((screen.bounds().width, screen.bounds().height));
        screen.panel(panel, Panel::Paper);
        screen.banner(TITLE, panel.y - 9);
        self.draw_name(
            screen,
            Rect::new(panel.x + 15, panel.y + 28, panel.width - 30, 36),
        );
        for (index, &letter) in BOARD.iter().enumerate() {
            let place = (index % COLUMNS, index / COLUMNS);
            let (area, selected) = (key_area(panel, place), place == (self.column, self.row));
            if letter.is_ascii_graphic() {
                screen.button(area, char::from(letter).to_string(), selected);
            } else {
                screen.button(area, "", selected);
                screen.icon(Icon::ArrowLeft, area.x + 6, area.y + 5);
            }
        }
        screen.button(key_area(panel, (0, DONE_ROW)), DONE, self.row == DONE_ROW);
        screen.soft_keys(DONE, Text::new("Back", "返回"));
    }

    fn draw_name(&self, screen: &mut Screen, area: Rect) {
        screen.panel(area, Panel::Dark);
        let name = self.editor.text();
        let large = screen.text_width(&name, Style::HEADING) < area.width - 16;
        let style = if large {
            Style::HEADING
        } else {
            Style::LIGHT.color(palette::GOLD)
        };
        let (x, y) = (area.center().x, area.center().y - style.height() / 2);
        if name.is_empty() {
            screen.text(NAMELESS, x, y, style.color(palette::WOOD).centered());
            return;
        }
        screen.text(&name, x, y, style.centered());
        if !self.editor.is_composing() && screen.cycle(2, 20) == 0 {
            let end = x + screen.text_width(&name, style) / 2;
            screen.fill(
                Rect::new(end + 2, area.y + 8, 2, area.height - 16),
                palette::CREAM,
            );
        }
    }
}

fn blank_editor() -> TextEditor {
    TextEditor::new(MAX_LENGTH, Constraints::ANY | Constraints::CAPITALIZE_WORDS)
}

fn panel_area((width, height): (i32, i32)) -> Rect {
    Rect::new(width / 2 - 106, height / 2 - 122, 212, 226)
}

fn key_area(panel: Rect, (column, row): (usize, usize)) -> Rect {
    let (x, y) = (panel.x + 15, panel.y + 74 + row as i32 * KEY_SIZE);
    if row == DONE_ROW {
        Rect::new(x, y + 6, COLUMNS as i32 * KEY_SIZE, KEY_SIZE)
    } else {
        Rect::new(x + column as i32 * KEY_SIZE, y, KEY_SIZE - 1, KEY_SIZE - 1)
    }
}
