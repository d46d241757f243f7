//! The home view: the built-in games, and a place to drop others.

use candybar_phone::{Phone, Time};
use candybar_player::{BuiltIn, Game};
use eframe::egui::text::LayoutJob;
use eframe::egui::{
    Align, Align2, Color32, Context, CursorIcon, FontId, Painter, Rect, Sense, Shape, Stroke,
    TextureHandle, Ui, Vec2, pos2, vec2,
};

use super::viewport::{FILTER, Viewport, to_color_image};
use super::{logo, look};

const MARGIN: f32 = 32.0;
const GAP: f32 = 20.0;
const HEADER_HEIGHT: f32 = 108.0;
const DROP_HEIGHT: f32 = 104.0;
const FOOTER_HEIGHT: f32 = 44.0;

/// A card's picture at its best, the border around it, and the words under it.
const PICTURE: Vec2 = vec2(240.0, 320.0);
const PADDING: f32 = 10.0;
const CAPTION_HEIGHT: f32 = 68.0;

pub(super) struct Home {
    cards: Vec<Card>,
    selected: usize,
}

struct Card {
    game: BuiltIn,
    /// Its title screen.
    picture: Option<TextureHandle>,
}

impl Home {
    pub(super) fn new(games: &[BuiltIn], ctx: &Context) -> Self {
        let card = |&game| Card {
            game,
            picture: title_screen(game, ctx),
        };
        Self {
            cards: games.iter().map(card).collect(),
            selected: 0,
        }
    }

    /// Shows the view, and returns the game that the user has just chosen.
    pub(super) fn show(&mut self, ui: &mut Ui) -> Option<BuiltIn> {
        let page = ui.max_rect().shrink2(vec2(MARGIN, 0.0));
        let (header, rest) = page.split_top_bottom_at_y(page.top() + HEADER_HEIGHT);
        let (rest, footer) = rest.split_top_bottom_at_y(page.bottom() - FOOTER_HEIGHT);
        let (shelf, drop_zone) = rest.split_top_bottom_at_y(rest.bottom() - DROP_HEIGHT);
        paint_header(ui.painter(), header);
        paint_drop_zone(
            ui.painter(),
            drop_zone,
            ui.input(|i| !i.raw.hovered_files.is_empty()),
        );
        let keys = [("Arrows", "choose"), ("Enter", "play")];
        look::hints(ui.painter(), footer.center(), Align2::CENTER_CENTER, &keys);

        self.selected = look::steer(ui, self.selected, self.cards.len());
        let mut chosen = look::confirmed(ui);
        let places = card_places(shelf.with_max_y(shelf.bottom() - GAP), self.cards.len());
        for (index, place) in places.clone().enumerate() {
            let card = ui.interact(place, ui.scope_id().with(index), Sense::CLICK);
            let card = card.on_hover_cursor(CursorIcon::PointingHand);
            if look::points_at(ui, &card) {
                self.selected = index;
            }
            chosen |= card.clicked();
        }
        for (index, (card, place)) in self.cards.iter().zip(places).enumerate() {
            card.paint(ui, place, index == self.selected);
        }
        self.cards
            .get(self.selected)
            .filter(|_| chosen)
            .map(|card| card.game)
    }
}

impl Card {
    fn paint(&self, ui: &Ui, place: Rect, selected: bool) {
        let painter = ui.painter_at(place);
        look::card(&painter, place, selected);
        let inside = place.shrink(PADDING);
        let (top, caption) = inside.split_top_bottom_at_y(inside.bottom() - CAPTION_HEIGHT);
        if let Some(picture) = &self.picture {
            let viewport = Viewport::fit(picture.resolution_vec2(), top, ui.pixels_per_point());
            viewport.paint(&painter, picture, Color32::WHITE);
        }
        let line = look::lines(&painter, caption.center_top(), Align2::CENTER_TOP);
        line(
            9.0,
            self.game.title,
            19.0,
            if selected { look::ACCENT } else { look::TEXT },
        );
        let (text, font) = (self.game.blurb.to_owned(), FontId::proportional(13.0));
        let mut blurb = LayoutJob::simple(text, font, look::MUTED, caption.width());
        blurb.halign = Align::Center;
        let top = caption.center_top() + vec2(0.0, 35.0);
        painter.galley(top, painter.layout_job(blurb), look::MUTED);
    }
}

/// The picture is the game itself, run past its logo with no saves.
fn title_screen(game: BuiltIn, ctx: &Context) -> Option<TextureHandle> {
    let mut handset = Game::from(game).start(Phone::default(), None).ok()?;
    handset.advance(Time::from_secs(3));
    Some(ctx.load_texture(game.id, to_color_image(handset.frame()), FILTER))
}

/// A row of cards in the middle of the shelf, shrunk if they would not fit.
fn card_places(shelf: Rect, count: usize) -> impl Iterator<Item = Rect> + Clone {
    let trim = vec2(2.0 * PADDING, 2.0 * PADDING + CAPTION_HEIGHT);
    let room = vec2((shelf.width() + GAP) / count as f32 - GAP, shelf.height());
    let size = PICTURE * ((room - trim) / PICTURE).min_elem().clamp(0.0, 1.0) + trim;
    (0..count).map(move |index| {
        let offset = (index as f32 - (count as f32 - 1.0) / 2.0) * (size.x + GAP);
        Rect::from_center_size(shelf.center() + vec2(offset, 0.0), size)
    })
}

fn paint_header(painter: &Painter, header: Rect) {
    let corner = pos2(header.center().x - 136.0, header.center().y - 28.0);
    logo::paint(painter, corner);
    let line = look::lines(painter, corner + vec2(48.0, 0.0), Align2::LEFT_TOP);
    line(-3.0, "Candybar", 34.0, look::TEXT);
    line(38.0, "Phone games, as you remember them", 14.0, look::MUTED);
}

fn paint_drop_zone(painter: &Painter, zone: Rect, hovered: bool) {
    let zone = Rect::from_center_size(zone.center(), zone.size().min(vec2(540.0, DROP_HEIGHT)));
    let (edge, words) = if hovered {
        (look::ACCENT, look::ACCENT)
    } else {
        (look::BORDER, look::TEXT)
    };
    let outline = [
        zone.left_top(),
        zone.right_top(),
        zone.right_bottom(),
        zone.left_bottom(),
        zone.left_top(),
    ];
    painter.extend(Shape::dashed_line(
        &outline,
        Stroke::new(2.0, edge),
        8.0,
        6.0,
    ));
    let line = look::lines(painter, zone.center(), Align2::CENTER_CENTER);
    line(-12.0, "Drop a .jar or .jad here to play it", 18.0, words);
    line(15.0, "or run  candybar game.jar", 13.0, look::MUTED);
}
