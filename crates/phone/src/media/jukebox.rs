//! One tune and any number of effects: all the sound that a game in Rust needs.

use candybar_audio::{Action, Clip, Passes};
use serde::{Deserialize, Serialize};

use super::playback::Playback;
use super::{EFFECTS, MUSIC, Media};
use crate::{Phone, Time};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Jukebox {
    /// It keeps time while the sound is off, so that it can come in when that is turned on.
    music: Option<Playback>,
    off: bool,
}

impl Jukebox {
    pub fn sounding(&self, now: Time) -> Option<Action> {
        self.music
            .as_ref()
            .filter(|_| !self.off)?
            .sounding(now, 100)
    }
}

/// A game's music and effects. It plays a [`Score`](super::Score) or a [`Clip`].
pub struct Sound<'a> {
    media: &'a mut Media,
    now: Time,
}

impl Phone {
    /// Its loudspeaker, for a game in Rust.
    pub fn sound(&mut self) -> Sound<'_> {
        Sound {
            now: self.now(),
            media: &mut self.media,
        }
    }
}

impl Sound<'_> {
    /// Loops a tune in place of the last. If it is the same one, it plays on or resumes.
    pub fn music(&mut self, tune: &impl AsRef<Clip>) {
        let tune = tune.as_ref();
        if self.current_music() != Some(tune) {
            self.stop_music();
            self.media.jukebox.music = Some(Playback::new(Some(tune.clone()), Passes::Forever));
        }
        self.resume_music();
    }

    /// The tune that plays or is paused.
    pub fn current_music(&self) -> Option<&Clip> {
        self.media.jukebox.music.as_ref()?.clip.as_ref()
    }

    /// Plays a sound once, over the music and the other effects.
    pub fn effect(&mut self, effect: &impl AsRef<Clip>) {
        if self.is_enabled() {
            let clip = effect.as_ref().clone();
            let play = Action::Play {
                clip,
                from: 0,
                passes: Passes::ONCE,
                volume: 100,
            };
            self.media.cues.push(self.now, EFFECTS, play);
        }
    }

    /// Holds the tune where it is.
    pub fn pause_music(&mut self) {
        if let Some(music) = self
            .media
            .jukebox
            .music
            .as_mut()
            .filter(|music| music.is_playing())
        {
            music.stop(self.now);
            self.media.cues.push(self.now, MUSIC, Action::Stop);
        }
    }

    /// Plays a paused tune on.
    pub fn resume_music(&mut self) {
        if let Some(music) = self
            .media
            .jukebox
            .music
            .as_mut()
            .filter(|music| !music.is_playing())
        {
            music.start(self.now);
            self.cue_music();
        }
    }

    /// Ends the tune.
    pub fn stop_music(&mut self) {
        self.pause_music();
        self.media.jukebox.music = None;
    }

    /// Turns the game's sound on or off.
    pub fn set_enabled(&mut self, enabled: bool) {
        if enabled != self.is_enabled() {
            self.media.jukebox.off = !enabled;
            self.media.cues.push(self.now, MUSIC, Action::Stop);
            self.media.cues.push(self.now, EFFECTS, Action::Stop);
            self.cue_music();
        }
    }

    /// Whether the game's sound is on, as it is at first.
    pub fn is_enabled(&self) -> bool {
        !self.media.jukebox.off
    }

    fn cue_music(&mut self) {
        if let Some(play) = self.media.jukebox.sounding(self.now) {
            self.media.cues.push(self.now, MUSIC, play);
        }
    }
}
