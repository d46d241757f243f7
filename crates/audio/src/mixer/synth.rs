//! The General MIDI synthesizer, with what phones' files expect of one.

use rustysynth::{Synthesizer, SynthesizerSettings};

use super::bank::{Bank, DRUM_BANK, Preset};
use super::{BLOCK, Block, SAMPLE_RATE};
use crate::sequence::{CONTROLLER, DRUM_CHANNEL, Message, NOTE_ON, PAN, PROGRAM, VOLUME};

/// In semitones.
pub(super) const MAX_BEND_RANGE: u8 = 24;
pub(super) const MAX_TRANSPOSITION: u8 = 12;

/// Brings games' music about level with their recorded effects.
const LOUDNESS: f32 = 0.8;

const BANK_MSB: u8 = 0;
const DATA_ENTRY: u8 = 6;
const BANK_LSB: u8 = 32;
const SUSTAIN: u8 = 64;
const RPN_LSB: u8 = 100;
const RESET_CONTROLLERS: u8 = 121;
const ALL_NOTES_OFF: u8 = 123;

/// Registered parameters.
const BEND_RANGE: u8 = 0;
const COARSE_TUNING: u8 = 2;

/// The bank selections of General MIDI 2 and SP-MIDI, which can put drums on any channel.
const RHYTHM: u8 = 0x78;
const MELODY: u8 = 0x79;
/// In SP-MIDI, this variation of the telephone is the phone's vibrator.
const VIBRATOR: ([u8; 2], u8) = ([MELODY, 6], 124);

pub(super) struct Synth {
    engine: Synthesizer,
    bank: Bank,
    channels: [Channel; 16],
}

#[derive(Clone, Copy, Default)]
struct Channel {
    /// Takes effect at the next change of program.
    bank_select: [u8; 2],
    /// None if the channel makes no sound.
    preset: Option<Preset>,
    parameter: u8,
}

impl Synth {
    pub fn new(bank: &Bank) -> Option<Self> {
        let mut settings = SynthesizerSettings::new(SAMPLE_RATE as i32);
        settings.block_size = BLOCK;
        settings.enable_reverb_and_chorus = bank.has_effects;
        let mut engine = Synthesizer::new(&bank.font, &settings).ok()?;
        engine.set_master_volume(LOUDNESS);
        let mut synth = Self {
            engine,
            bank: bank.clone(),
            channels: Default::default(),
        };
        synth.reset();
        Some(synth)
    }

    /// Sets each channel as a tune expects to find it. Notes ring on.
    pub fn reset(&mut self) {
        for channel in 0..16 {
            self.channels[usize::from(channel)].bank_select = [0, 0];
            self.set_program(channel, 0);
            for (controller, value) in [(RESET_CONTROLLERS, 0), (VOLUME, 100), (PAN, 64)] {
                self.control(channel, controller, value);
            }
        }
    }

    /// Lets go of every key and pedal.
    pub fn release(&mut self) {
        for channel in 0..16 {
            self.control(channel, SUSTAIN, 0);
            self.control(channel, ALL_NOTES_OFF, 0);
        }
    }

    pub fn plays_drums(&self, channel: u8) -> bool {
        self.channels[usize::from(channel)]
            .preset
            .is_some_and(|preset| preset.bank == DRUM_BANK)
    }

    pub fn send(
        &mut self,
        Message {
            command,
            channel,
            data: [first, mut second],
        }: Message,
    ) {
        let state = &mut self.channels[usize::from(channel)];
        match (command, first) {
            (NOTE_ON, key) if second > 0 && !state.preset.is_some_and(|p| p.can_play(key)) => {
                return;
            }
            (PROGRAM, program) => return self.set_program(channel, program),
            (CONTROLLER, BANK_MSB | BANK_LSB) => {
                state.bank_select[usize::from(first == BANK_LSB)] = second;
                return;
            }
            (CONTROLLER, RPN_LSB) => state.parameter = second,
            (CONTROLLER, DATA_ENTRY) if state.parameter == BEND_RANGE => {
                second = second.min(MAX_BEND_RANGE);
            }
            (CONTROLLER, DATA_ENTRY) if state.parameter == COARSE_TUNING => {
                second = second.clamp(64 - MAX_TRANSPOSITION, 64 + MAX_TRANSPOSITION);
            }
            _ => {}
        }
        self.engine.process_midi_message(
            channel.into(),
            command.into(),
            first.into(),
            second.into(),
        );
    }

    pub fn fill(&mut self, block: &mut Block) {
        let (mut left, mut right) = ([0.0; BLOCK], [0.0; BLOCK]);
        self.engine.render(&mut left, &mut right);
        *block = std::array::from_fn(|index| [left[index], right[index]]);
    }

    fn set_program(&mut self, channel: u8, program: u8) {
        let state = &mut self.channels[usize::from(channel)];
        let bank = match state.bank_select {
            _ if channel == DRUM_CHANNEL => DRUM_BANK,
            [RHYTHM, _] => DRUM_BANK,
            [MELODY, variation] | [variation, _] => variation.into(),
        };
        let is_vibrator = (state.bank_select, program) == VIBRATOR;
        state.preset = self
            .bank
            .preset(bank, program.into())
            .filter(|_| !is_vibrator);
        if let Some(Preset { bank, program, .. }) = state.preset {
            // On the drum channel, the engine counts banks from the drums'.
            let first_bank = if channel == DRUM_CHANNEL {
                DRUM_BANK
            } else {
                0
            };
            self.control(channel, BANK_MSB, bank - first_bank);
            self.engine
                .process_midi_message(channel.into(), PROGRAM.into(), program, 0);
        }
    }

    fn control(&mut self, channel: u8, controller: u8, value: i32) {
        self.engine.process_midi_message(
            channel.into(),
            CONTROLLER.into(),
            controller.into(),
            value,
        );
    }
}
