//! The sound card.
//!
//! A thread of its own opens it at the first sound and lets it go after a long silence, so the game
//! never waits for it and a quiet game costs nothing. With no card, cues are dropped unheard.

use std::path::Path;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use candybar_audio::{Cue, LiveMixer};
use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use super::{SoundOptions, Volume};

/// How much the card asks for at a time; it holds about three times that.
const PERIOD_MILLIS: u32 = 15;
/// How long after the last cue a silent card is closed.
const PATIENCE: Duration = Duration::from_secs(20);

/// The library's own list ends with a pretend card, which would have us mix for nobody.
const BACKENDS: [Backend; 8] = [
    Backend::Wasapi,
    Backend::DSound,
    Backend::CoreAudio,
    Backend::Sndio,
    Backend::Audio4,
    Backend::Oss,
    Backend::PulseAudio,
    Backend::Alsa,
];

/// The game's end of the thread. Dropping it ends the sound.
pub(super) struct Card {
    cues: Sender<Vec<Cue>>,
}

impl Card {
    pub(super) fn new(options: SoundOptions) -> Self {
        let (cues, inbox) = channel();
        thread::spawn(move || serve(&inbox, &options));
        Self { cues }
    }

    pub(super) fn play(&self, cues: &[Cue]) {
        if !cues.is_empty() {
            let _ = self.cues.send(cues.into());
        }
    }
}

/// Plays until the game ends, or the card cannot be opened.
fn serve(inbox: &Receiver<Vec<Cue>>, options: &SoundOptions) -> MaResult<()> {
    while let Ok(mut cues) = inbox.recv() {
        let mixer = Arc::new(Mutex::new(LiveMixer::new(options.bank.clone())));
        let _device = open(mixer.clone(), options.volume.clone())?;
        loop {
            let mut playing = lock(&mixer);
            cues.drain(..).for_each(|cue| playing.send(cue));
            drop(playing);
            match inbox.recv_timeout(PATIENCE) {
                Ok(more) => cues = more,
                Err(RecvTimeoutError::Timeout) if !lock(&mixer).is_idle() => {}
                Err(_) => break,
            }
        }
    }
    Ok(())
}

fn open(mixer: Arc<Mutex<LiveMixer>>, volume: Volume) -> MaResult<Device<i16>> {
    // With no card to find, ALSA fills the terminal with complaints.
    let is_worth_trying =
        |backend: &_| !matches!(backend, Backend::Alsa) || Path::new("/dev/snd").exists();
    let backends = BACKENDS.into_iter().filter(is_worth_trying);
    let context = ContextBuilder::new().preferred_backends(backends).build()?;
    let mut device = DeviceBuilder::playback()
        .i16()
        .context(&context)
        .playback_channels(2)
        .sample_rate(SampleRate::Sr44100)
        .period_size_millis(PERIOD_MILLIS)
        .with_callback(move |_, samples| {
            lock(&mixer).fill(samples.as_chunks_mut().0);
            volume.apply(samples);
        })?;
    device.device_start()?;
    Ok(device)
}

fn lock(mixer: &Mutex<LiveMixer>) -> MutexGuard<'_, LiveMixer> {
    mixer.lock().unwrap_or_else(PoisonError::into_inner)
}
