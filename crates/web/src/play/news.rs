//! What a game has for the page after a turn.

use std::mem;

use candybar_gfx::Image;
use candybar_phone::media::Action;
use candybar_phone::{Key, Status, Time};
use candybar_player::controls::Hotkey;
use candybar_player::{Motion, Rotation, Run};
use serde::Serialize;
use serde_bytes::ByteBuf;

use super::Play;
use super::resume::Snapshot;
use super::stores::Write;
use crate::pack;

/// For how long a game that is behind may work before the page hears from it.
const LONGEST_TURN: Time = Time::from_millis(12);

#[derive(Serialize)]
pub struct News {
    frame: Option<Frame>,
    /// For the speaker's module, which alone reads them.
    cues: Option<ByteBuf>,
    writes: Vec<Write>,
    files: Option<ByteBuf>,
    resume: Option<Snapshot>,
    hotkeys: Vec<Hotkey>,
    /// If they have changed.
    tidings: Option<Tidings>,
    /// What the game has printed, and the phone's remarks.
    log: String,
    /// The milliseconds until the next turn, unless an order comes first.
    idle: f64,
}

#[derive(Serialize)]
struct Frame {
    width: i32,
    height: i32,
    /// Red, green, blue and alpha, as a canvas takes them.
    pixels: ByteBuf,
}

#[derive(Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Tidings {
    /// Going back in time can undo it.
    ending: Option<Ending>,
    /// How time moves, if not as usual.
    time: Option<&'static str>,
    held: Vec<Key>,
    wants_text: bool,
    is_filming: bool,
    is_recording: bool,
    is_replaying: bool,
}

#[derive(Clone, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum Ending {
    Exited,
    Crashed {
        cause: String,
        trace: Option<String>,
    },
    Replayed {
        divergence: Option<String>,
    },
}

impl Play {
    pub fn turn(&mut self) -> News {
        let started = (self.real_time)();
        self.pacer.turn();
        while self.pacer.idle() == Time::ZERO && (self.real_time)() - started < LONGEST_TURN {
            self.pacer.turn();
        }

        let is_new = self.pacer.take_frame().is_some() | mem::take(&mut self.owes_frame);
        let tidings = Some(self.tidings()).filter(|it| self.told.as_ref() != Some(it));
        if let Some(tidings) = &tidings {
            self.told = Some(tidings.clone());
        }
        let session = &mut self.pacer.run;
        let phone = session.handset.phone_mut();
        phone.rms.save();
        let log = phone.stdout.take_text() + &phone.log.take_text();
        let (writes, files) = (session.stores.take_writes(), session.files.take_changed());
        if !writes.is_empty() || files.is_some() {
            self.resume.note_save();
        } else if is_new || tidings.is_some() {
            self.resume.note_change();
        }

        let cues = session.handset.take_cues();
        self.has_sounded |= cues.iter().any(|cue| cue.action != Action::Stop);
        let has_frame = is_new && session.handset.phone().display.frame_count() > 0;
        let rotation = self.settings.rotation.unwrap_or_default();
        News {
            frame: has_frame.then(|| Frame::of(session.handset.frame(), rotation)),
            cues: (self.has_sounded && !cues.is_empty()).then(|| pack(&cues).into()),
            writes,
            files: files.map(ByteBuf::from),
            resume: self.resume.take(session),
            hotkeys: mem::take(&mut self.hotkeys),
            tidings,
            log,
            idle: self.idle().nanos() as f64 / 1e6,
        }
    }

    fn idle(&self) -> Time {
        let until_snapshot = self.resume.due() - (self.real_time)();
        self.pacer.idle().min(until_snapshot)
    }

    fn tidings(&self) -> Tidings {
        let session = &self.pacer.run;
        let handset = &session.handset;
        let ending = || match handset.status() {
            _ if session.is_replay() => Ending::Replayed {
                divergence: handset.divergence().map(|it| it.to_string()),
            },
            Status::Crashed(cause) => Ending::Crashed {
                cause,
                trace: handset.report().uncaught.pop(),
            },
            _ => Ending::Exited,
        };
        Tidings {
            ending: session.is_over().then(ending),
            time: match self.pacer.motion() {
                Motion::Backward if handset.history_span() > Time::ZERO => Some("rewinding"),
                Motion::Backward => Some("rewound"),
                Motion::STILL if self.is_paused => Some("paused"),
                Motion::SLOW => Some("slow"),
                Motion::FAST => Some("fast"),
                Motion::Forward(_) => None,
            },
            held: self.hands.held().iter().collect(),
            wants_text: handset.phone().display.wants_text,
            is_filming: handset.is_filming(),
            is_recording: handset.is_recording(),
            is_replaying: handset.is_replaying(),
        }
    }
}

impl Frame {
    fn of(image: &Image, rotation: Rotation) -> Self {
        let (size, source) = ((image.width(), image.height()), image.pixels());
        let (width, height) = rotation.turn_size(size);
        let mut pixels = vec![[0; 4]; source.len()];
        // Each row as it is shown is a straight line through the source.
        let index = |shown| {
            let (x, y) = rotation.pixel_on_phone(shown, size);
            (y * size.0 + x) as usize
        };
        let step = index((1, 0)).wrapping_sub(index((0, 0)));
        for (y, row) in (0..).zip(pixels.chunks_exact_mut(width as usize)) {
            let mut at = index((0, y));
            for pixel in row {
                *pixel = (source[at] << 8 | 0xff).to_be_bytes();
                at = at.wrapping_add(step);
            }
        }
        Self {
            width,
            height,
            pixels: pixels.into_flattened().into(),
        }
    }
}
