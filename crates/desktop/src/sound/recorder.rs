//! Writes all that is heard to a WAV file, sample for sample in virtual time.

use std::fs::File;
use std::io::BufWriter;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use candybar_audio::{Bank, Cue, Frame, Mixer, SAMPLE_RATE};
use candybar_phone::Time;
use hound::{SampleFormat, WavSpec, WavWriter};

/// A WAV file's sizes have 32 bits.
const LONGEST: Time = Time::from_secs(6 * 60 * 60);
const TOO_LONG: &str = "a WAV file holds at most 6 hours";

/// How much is mixed at a time, so that a long silence takes no memory.
const SLICE: Time = Time::from_millis(250);

pub(super) struct Recorder {
    path: PathBuf,
    file: WavWriter<BufWriter<File>>,
    mixer: Mixer,
    /// A program may run a little past the time that it was asked for, and cue sounds there.
    early: Vec<Cue>,
    frames: Vec<Frame>,
    start: Time,
    now: Time,
    /// The first failure ends the recording, and the game goes on.
    outcome: Result<()>,
}

impl Recorder {
    /// Starts a recording that will go on until `end` at most.
    pub(super) fn create(path: &Path, bank: Option<Bank>, start: Time, end: Time) -> Result<Self> {
        let create = || {
            ensure!(end == Time::NEVER || end - start <= LONGEST, TOO_LONG);
            let (sample_rate, sample_format) = (SAMPLE_RATE, SampleFormat::Int);
            let spec = WavSpec {
                channels: 2,
                sample_rate,
                bits_per_sample: 16,
                sample_format,
            };
            WavWriter::create(path, spec).map_err(plain)
        };
        Ok(Self {
            path: path.into(),
            file: create().with_context(|| cannot_write(path))?,
            mixer: Mixer::new(bank, start.nanos()),
            early: Vec::new(),
            frames: Vec::new(),
            start,
            now: start,
            outcome: Ok(()),
        })
    }

    pub(super) fn record(&mut self, cues: Vec<Cue>, until: Time) {
        if self.outcome.is_ok() {
            self.early.extend(cues);
            self.outcome = self.write(until);
        }
    }

    pub(super) fn finish(self) -> Result<()> {
        let closed = self.file.finalize().map_err(plain);
        self.outcome
            .and(closed)
            .with_context(|| cannot_write(&self.path))
    }

    fn write(&mut self, until: Time) -> Result<()> {
        while self.now < until {
            ensure!(self.now - self.start < LONGEST, TOO_LONG);
            self.now = until.min(self.now + SLICE);
            let now = self.now.nanos();
            self.frames.clear();
            self.mixer.render(
                self.early.extract_if(.., |cue| cue.at <= now),
                now,
                &mut self.frames,
            );

            let samples = self.frames.as_flattened();
            let mut writer = self.file.get_i16_writer(samples.len() as u32);
            samples
                .iter()
                .for_each(|&sample| writer.write_sample(sample));
            writer.flush().map_err(plain)?;
        }
        Ok(())
    }
}

/// The library's error says the same as its cause, which would then be printed twice.
fn plain(error: hound::Error) -> anyhow::Error {
    anyhow::anyhow!("{error}")
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
