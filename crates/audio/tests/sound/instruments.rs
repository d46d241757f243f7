//! The built-in bank.

use candybar_audio::Clip;

use crate::listen::{Sound, hear};
use crate::midi;

fn note(channel: u8, program: u8, key: u8, millis: u64) -> Sound {
    let events = [
        0,
        0xC0 | channel,
        program,
        0,
        0x90 | channel,
        key,
        127,
        0x83,
        0,
        key,
        0,
    ];
    hear(&Clip::new(midi::file(&[&events])), millis)
}

#[test]
fn every_melodic_program_is_in_tune() {
    // Tubular bells, timpani and the lead in fifths have no one pitch, nor have programs from 113.
    let melodic = (0..113).filter(|program| ![14, 47, 86].contains(program));
    // Two organs, the orchestra hit, the muted trumpet and a pad have lower octaves in them.
    let doubled = [17, 18, 55, 59, 88];
    let mut errors = Vec::new();
    for program in melodic {
        for key in [55, 69, 84] {
            let mut error = note(0, program, key, 200).part(100, 200).key() - f32::from(key);
            if doubled.contains(&program) {
                error -= 12.0 * (error / 12.0).round();
            }
            assert!(
                error.abs() < 0.25,
                "program {program}, key {key}: {error} semitones off"
            );
            errors.push(error.abs());
        }
    }
    errors.sort_by(f32::total_cmp);
    let median = errors[errors.len() / 2];
    assert!(
        median < 0.02,
        "half of the notes are {median} semitones off, or more"
    );
}

#[test]
fn every_program_sounds_from_bottom_to_top() {
    for program in 0..128 {
        // The seashore, the helicopter and the applause swell slowly.
        let millis = if program >= 119 { 1000 } else { 150 };
        for key in [24, 48, 72, 84, 96, 108] {
            let peak = note(0, program, key, millis).peak();
            assert!(
                (0.002..0.5).contains(&peak),
                "program {program}, key {key}: {peak}"
            );
        }
    }
}

#[test]
fn every_drum_sounds_and_dies_away() {
    for key in 35..=81 {
        let sound = note(9, 0, key, 5000);
        assert!(sound.peak() > 0.02, "drum {key}: {}", sound.peak());
        assert!(
            sound.span().0 < 30.0 && sound.span().1 < 4000.0,
            "drum {key}: {:?}",
            sound.span()
        );
    }
}
