//! The drawing of every screen.

mod art;
mod field;
mod front;
mod goods;
mod hud;
mod journal;
mod minimap;

use candybar_engine::prelude::*;

pub use field::{FIELD, HERO_FEET};
pub use front::{
    TITLE_MENU_TOP, end, epilogue, help, logo, overwrite, prologue, tale_steps, title,
};
pub use goods::{SLOTS_ACROSS, slot};
pub use journal::PAUSE_MENU_TOP;

use crate::{Page, Play};

/// Where the dialogue box shows what is said.
pub(crate) const SPEECH: Rect = Rect::new(12, 223, 216, 70);

const BACK: Text = Text::new("Back", "返回");

/// What is kept from one frame to the next, only to draw faster.
#[derive(Default)]
pub struct Canvas {
    scroller: Scroller,
    chart: minimap::Chart,
}

pub fn play(screen: &mut Screen, play: &Play) {
    match &play.page {
        Page::Field => {
            field::draw(screen, play);
            hud::draw(screen, play);
        }
        Page::Pause(menu) => journal::pause(screen, play, menu),
        Page::Bag(cursor) => goods::bag(screen, play, *cursor),
        Page::Shop(cursor) => goods::shop(screen, play, *cursor),
        Page::Quests => journal::quests(screen, &play.world),
        Page::Map => journal::map(screen, play),
        Page::Defeat => journal::defeat(screen, play),
    }
}

/// Covers the screen with a sheet of paper under a title.
fn page(screen: &mut Screen, title: impl Words) {
    screen.clear(palette::NIGHT);
    screen.panel(Rect::new(2, 14, 236, 284), Panel::Paper);
    screen.banner(title, 4);
}
