//! The window's colours and its small recurring pieces.

use eframe::egui::{
    Align2, Color32, Context, Event, FontId, Key, KeyboardShortcut, Modifiers, Painter, Pos2, Rect,
    Response, Stroke, StrokeKind, Theme, Ui, Vec2, pos2, vec2,
};

pub(super) const BACKGROUND: Color32 = Color32::from_rgb(0x19, 0x14, 0x21);
pub(super) const SURFACE: Color32 = Color32::from_rgb(0x29, 0x21, 0x36);
pub(super) const BORDER: Color32 = Color32::from_rgb(0x4a, 0x42, 0x62);
pub(super) const MUTED: Color32 = Color32::from_rgb(0xa5, 0xa1, 0xba);
pub(super) const TEXT: Color32 = Color32::from_rgb(0xfb, 0xf3, 0xdf);
pub(super) const ACCENT: Color32 = Color32::from_rgb(0xfb, 0xd1, 0x48);
pub(super) const TROUBLE: Color32 = Color32::from_rgb(0xf0, 0x74, 0x5a);

/// Leaves a game or a choice.
pub(super) const LEAVE: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND, Key::W);

pub(super) fn install(ctx: &Context) {
    ctx.set_theme(Theme::Dark);
    ctx.add_glyph_rasterizer(super::glyphs::rasterizer());
}

/// Whether the user has just chosen what is selected.
pub(super) fn confirmed(ui: &Ui) -> bool {
    // A key still held from the view before must not choose in this one.
    ui.input(|input| {
        input.events.iter().any(|event| {
            matches!(
                event,
                Event::Key {
                    key: Key::Enter | Key::Space,
                    pressed: true,
                    repeat: false,
                    ..
                }
            )
        })
    })
}

/// Moves a selection among `count` things by the arrow keys.
pub(super) fn steer(ui: &Ui, selected: usize, count: usize) -> usize {
    let presses =
        |keys: [Key; 2]| ui.input(|input| keys.map(|key| input.num_presses(key)).iter().sum());
    let back: usize = presses([Key::ArrowLeft, Key::ArrowUp]);
    let forward: usize = presses([Key::ArrowRight, Key::ArrowDown]);
    (selected + forward)
        .saturating_sub(back)
        .min(count.saturating_sub(1))
}

/// Whether the mouse selects something. One that lies still leaves the selection to the keys.
pub(super) fn points_at(ui: &Ui, thing: &Response) -> bool {
    thing.clicked() || (thing.hovered() && ui.input(|input| input.pointer.delta() != Vec2::ZERO))
}

/// A pen for lines of text. It takes a line's distance below `origin`, its words, size and colour.
pub(super) fn lines(
    painter: &Painter,
    origin: Pos2,
    align: Align2,
) -> impl Fn(f32, &str, f32, Color32) {
    move |y, text, size, color| {
        let font = FontId::proportional(size);
        painter.text(origin + vec2(0.0, y), align, text, font, color);
    }
}

/// Paints a card, which stands out when it is selected.
pub(super) fn card(painter: &Painter, rect: Rect, selected: bool) {
    let edge = if selected {
        Stroke::new(2.0, ACCENT)
    } else {
        Stroke::new(1.0, BORDER)
    };
    painter.rect(rect, 10.0, SURFACE, edge, StrokeKind::Inside);
}

/// Paints a row of keys, each with what it does, and returns its place.
pub(super) fn hints(painter: &Painter, at: Pos2, align: Align2, hints: &[(&str, &str)]) -> Rect {
    const GAP: f32 = 12.0;
    const PADDING: f32 = 5.0;
    let lay = |text: &str| painter.layout_no_wrap(text.into(), FontId::proportional(12.0), MUTED);
    let texts: Vec<_> = hints
        .iter()
        .map(|(key, meaning)| (lay(key), lay(meaning)))
        .collect();
    let widths = texts
        .iter()
        .map(|(key, meaning)| key.size().x + meaning.size().x + 3.0 * PADDING);
    let row = align.anchor_size(
        at,
        vec2(widths.map(|width| width + GAP).sum::<f32>() - GAP, 18.0),
    );
    let mut x = row.left();
    for (key, meaning) in texts {
        let size = vec2(key.size().x + 2.0 * PADDING, row.height());
        let cap = Rect::from_min_size(pos2(x, row.top()), size);
        painter.rect(
            cap,
            4.0,
            SURFACE,
            Stroke::new(1.0, BORDER),
            StrokeKind::Inside,
        );
        let top = row.center().y - key.size().y / 2.0;
        x = cap.right() + PADDING + meaning.size().x + GAP;
        painter.galley(pos2(cap.left() + PADDING, top), key, MUTED);
        painter.galley(pos2(cap.right() + PADDING, top), meaning, MUTED);
    }
    row
}
