//! Watches what a game draws in a trial run, for the size of screen that it has in mind.

use std::collections::BTreeMap;

use candybar_gfx::{Anchor, Image, Rect};
use candybar_jvm::{Ref, Result, Vm};
use candybar_phone::Time;

use crate::library::javax::microedition::lcdui::graphics::{Context, context_of};
use crate::library::javax::microedition::lcdui::image;
use crate::library::javax::microedition::lcdui::screen_peers::ScreenPeer;
use crate::{Host, cost};

/// No phone that ran Java had a smaller screen.
const SMALLEST: Rect = Rect::sized(96, 64);
const MOST_BACKDROPS: usize = 256;
const MOST_TEXT: usize = 4096;

/// What a game has shown so far. Watching changes nothing that it can see.
#[derive(Clone, Debug, Default)]
pub struct Survey {
    /// All that was large enough to be meant for a whole screen, by kind, width and height.
    pub backdrops: BTreeMap<(Backdrop, (i32, i32)), Placing>,
    /// The size of the back buffer that it last showed. Its backdrops are what it draws on that.
    pub buffer: Option<(i32, i32)>,
    /// The start of what it wrote in the phone's fonts.
    pub text: String,
    /// The kind of screen that is showing.
    pub showing: Showing,
    /// How many frames its canvases have presented.
    pub canvas_frames: u64,
    /// The virtual time that it was charged for calls which give the host no work.
    pub idled: Time,
}

/// A way to name the whole screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Backdrop {
    /// A filled rectangle.
    Fill,
    /// An image, or an array of pixels.
    Picture,
    /// A clip.
    Clip,
}

/// Where a backdrop has been put.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Placing {
    /// At the top left.
    pub in_corner: bool,
    /// Against the left edge, at any height.
    pub at_left: bool,
    /// In the middle.
    pub centred: bool,
    /// Neither at the top left nor in the middle, as a background that scrolls is.
    pub elsewhere: bool,
}

/// A kind of screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Showing {
    /// A canvas.
    Canvas,
    /// An alert.
    Alert,
    /// A list, a form, a text box or nothing.
    #[default]
    Other,
}

/// Notes an area that is filled, covered or clipped to.
#[inline]
pub(crate) fn note_area(vm: &Vm, host: &mut Host, g: Ref, kind: Backdrop, area: Rect) {
    if host.survey.is_some() {
        // The drawing itself throws for whatever is wrong.
        let _ = record(vm, host, g, kind, area);
    }
}

/// Notes that an image, or a part of it of this size, is drawn at an anchor.
#[inline]
pub(crate) fn note_image(
    vm: &Vm,
    host: &mut Host,
    g: Ref,
    image: Ref,
    part: Option<Rect>,
    (x, y, anchor): (i32, i32, Anchor),
) {
    if host.survey.is_some()
        && let Ok(pixels) = image::image_of(vm, host, image)
    {
        let is_buffer = is_screen(host, pixels) && image::is_mutable(vm, image).unwrap_or(false);
        let Rect { width, height, .. } = part.unwrap_or(pixels.bounds());
        if !is_buffer {
            let area = Rect::sized(width, height) + anchor.place(x, y, width, height);
            let _ = record(vm, host, g, Backdrop::Picture, area);
        } else if let Some(survey) = &mut host.survey {
            survey.buffer = Some((width, height));
        }
    }
}

/// Notes a text that is drawn.
#[inline]
pub(crate) fn note_text(vm: &Vm, host: &mut Host, text: Ref) {
    if let Some(survey) = &mut host.survey
        && survey.text.len() < MOST_TEXT
        && let Ok(chars) = vm.chars(text)
    {
        survey.text += &String::from_utf16_lossy(&chars[..chars.len().min(MOST_TEXT)]);
        survey.text.push('\n');
    }
}

/// Notes that a canvas presents a frame.
#[inline]
pub(crate) fn note_frame(host: &mut Host) {
    if let Some(survey) = &mut host.survey {
        survey.canvas_frames += 1;
    }
}

/// Charges for a call that only lets time pass.
#[inline]
pub(crate) fn idle(vm: &mut Vm, host: &mut Host, cost: u64) {
    vm.charge(cost);
    if let Some(survey) = &mut host.survey {
        survey.idled += Time::from_nanos(cost * u64::from(cost::MACHINE.nanos_per_bytecode));
    }
}

/// Notes that another screen has come up.
pub(crate) fn note_screen(host: &mut Host) {
    let Some(survey) = &mut host.survey else {
        return;
    };
    let peer = host
        .dispatcher
        .screen
        .map(|it| host.peers.get_mut::<ScreenPeer>(it));
    survey.showing = match peer.map(|peer| peer.is_ok_and(|it| it.screen.alert_mut().is_some())) {
        None => Showing::Canvas,
        Some(true) => Showing::Alert,
        Some(false) => Showing::Other,
    };
}

/// Whether an image is the screen, or a buffer that was made to its measure.
fn is_screen(host: &Host, image: &Image) -> bool {
    let screen = host.phone.display.frame();
    image.width() == screen.width()
        && (screen.height() * 3 / 4..=screen.height()).contains(&image.height())
}

#[cold]
fn record(vm: &Vm, host: &mut Host, g: Ref, kind: Backdrop, mut area: Rect) -> Result<()> {
    let Context { target, state, .. } = *context_of(vm, host, g)?;
    if !is_screen(host, host.peers.get(target)?) {
        return Ok(());
    }
    let canvas = host.phone.display.content_area();
    let clip = state.clip();
    // Sheets of sprites are drawn through a small clip.
    if kind != Backdrop::Clip && clip.width < canvas.width {
        area = area.intersection(clip);
    }
    let area = area + state.origin;
    if let Some(survey) = &mut host.survey
        && Rect::sized(area.width, area.height).encloses(SMALLEST)
        && survey.backdrops.len() < MOST_BACKDROPS
    {
        let is_centred = |start: i32, size: i32, room: i32| start.abs_diff((room - size) / 2) <= 1;
        let placing = survey
            .backdrops
            .entry((kind, (area.width, area.height)))
            .or_default();
        placing.at_left |= area.x == 0;
        if (area.x, area.y) == (0, 0) {
            placing.in_corner = true;
        } else if is_centred(area.x, area.width, canvas.width)
            && is_centred(area.y, area.height, canvas.height)
        {
            placing.centred = true;
        } else {
            placing.elsewhere = true;
        }
    }
    Ok(())
}
