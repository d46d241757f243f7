//! Tone sequences and single tones.

use candybar_audio::{Action, Clip, Format, Passes};

use crate::listen::{assert_melody, assert_near, cue, hear, mix, play};

fn sequence(values: &[i8]) -> Clip {
    Clip::new(
        values
            .iter()
            .map(|value| value.cast_unsigned())
            .collect::<Vec<_>>(),
    )
}

/// 240 beats a minute, in eighths: a block played twice, a repeat, half volume, a rest.
pub fn tune() -> Clip {
    sequence(&[
        -2, 1, -3, 60, -4, 8, -5, 3, 60, 2, 64, 2, -6, 3, -7, 3, -7, 3, -9, 2, 72, 2, -8, 50, 72,
        2, -1, 4,
    ])
}

#[test]
fn a_sequence_plays_its_blocks_repeats_and_volumes() {
    assert_eq!(
        (tune().format(), tune().duration()),
        (Format::Tones, 2_250_000)
    );
    let sound = hear(&tune(), 2250);
    assert_melody(&sound, 250, &[60, 64, 60, 64, 72, 72, 72]);
    assert_near(
        sound.part(1650, 1740).peak() / sound.part(1400, 1490).peak(),
        0.5,
        0.05,
    );
    assert!(sound.part(1750, 2250).peak() == 0.0);
}

#[test]
fn a_sequence_resumes_and_loops() {
    let sound = mix([cue(0, 0, play(&tune(), 750, Passes::Times(2)))], 4000);
    assert_melody(&sound, 250, &[64, 72]);
    assert_melody(&sound.part(1500, 2000), 250, &[60, 64]);
    assert_near(sound.span().1, 3250.0, 2.0);
}

#[test]
fn the_defaults_are_120_beats_in_sixty_fourths() {
    assert_eq!(sequence(&[-2, 1, 60, 16]).duration(), 500_000);
}

#[test]
fn what_the_syntax_forbids_is_no_sequence() {
    let invalid: [&[i8]; 12] = [
        &[-2, 1],
        &[-2, 2, 60, 8],
        &[-2, 1, 60],
        &[-2, 1, 60, 0],
        &[-2, 1, -3, 4, 60, 8],
        &[-2, 1, -4, 0, 60, 8],
        &[-2, 1, 60, 8, -3, 30],
        &[-2, 1, -8, 101, 60, 8],
        &[-2, 1, -9, 1, 60, 8],
        &[-2, 1, -7, 0],
        &[-2, 1, -5, 0, 60, 8, -6, 1, 60, 8],
        &[-2, 1, -5, 0, -7, 0, -6, 0, -7, 0],
    ];
    for values in invalid {
        assert_eq!(sequence(values).format(), Format::Unknown, "{values:?}");
    }
}

#[test]
fn blocks_that_double_without_end_are_refused() {
    let mut values = vec![-2, 1, -5, 0, 60, 1, -6, 0];
    for block in 1..100 {
        values.extend([-5, block, -7, block - 1, -7, block - 1, -6, block]);
    }
    values.extend([-7, 99]);
    assert_eq!(sequence(&values).format(), Format::Unknown);
}

#[test]
fn a_single_tone_has_its_pitch_length_and_volume() {
    let beep = |note, volume| {
        mix(
            [cue(
                0,
                0,
                Action::Beep {
                    note,
                    millis: 300,
                    volume,
                },
            )],
            500,
        )
    };
    for key in [36, 57, 69, 81, 96] {
        let sound = beep(key, 100);
        assert_melody(&sound, 300, &[key]);
        assert_near(sound.span().1, 300.0, 2.0);
    }
    let peak = |volume| beep(69, volume).peak();
    assert_near(peak(25) / peak(100), 0.25, 0.02);
    assert_eq!(peak(0), 0.0);
}
