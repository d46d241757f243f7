//! Several sounds, volumes, loops and time.

use candybar_audio::{Action, Clip, Mixer, Passes};

use crate::listen::{Sound, assert_near, cue, hear, mix, play, score};
use crate::recordings::{ENCODED, hum};

/// The steepest step of [`hum`], and a little.
const SMOOTH: f32 = 0.034;

#[test]
fn a_sound_starts_on_the_sample_of_its_cue() {
    let clip = hum(44_100);
    let late = mix([cue(30, 0, play(&clip, 0, Passes::ONCE))], 130);
    assert_eq!(late.part(0, 30).peak(), 0.0);
    assert!(late.part(30, 130) == hear(&clip, 100));
}

#[test]
fn loops_are_counted_and_have_no_seam() {
    for rate in [4000, 8000, 44_100] {
        let sound = mix([cue(0, 0, play(&hum(rate), 0, Passes::Times(3)))], 400);
        assert_near(sound.span().1, 300.0, 0.5);
        assert!(sound.part(5, 295).steepest() < SMOOTH);
    }
}

#[test]
fn volume_and_stop_touch_one_line_and_do_not_click() {
    let cues = [
        cue(0, 1, play(&hum(8000), 0, Passes::Forever)),
        cue(53, 2, Action::Stop),
        cue(103, 1, Action::Volume(50)),
        cue(203, 1, Action::Volume(0)),
        cue(303, 1, Action::Volume(100)),
        cue(403, 1, Action::Stop),
        cue(404, 1, Action::Volume(100)),
    ];
    let sound = mix(cues, 500);
    for (start, peak) in [(60, 0.5), (110, 0.25), (210, 0.0), (310, 0.5), (410, 0.0)] {
        assert_near(sound.part(start, start + 40).peak(), peak, 0.01);
    }
    assert!(sound.part(5, 500).steepest() < SMOOTH);
}

#[test]
fn sounds_add_up_and_too_many_are_turned_down_not_clipped() {
    let together = |count| {
        mix(
            (0..count).map(|n| cue(0, n, play(&hum(8000), 0, Passes::Forever))),
            200,
        )
    };
    assert_near(together(2).peak(), 1.0, 0.01);
    let (one, six) = (
        together(1).part(50, 200).mono(),
        together(6).part(50, 200).mono(),
    );
    assert!(
        one.iter()
            .zip(six)
            .all(|(one, six)| (2.0 * one - six).abs() < 0.01)
    );
}

#[test]
fn a_flood_of_effects_leaves_the_music_playing() {
    let effects = (0..100).map(|_| {
        cue(
            10,
            1,
            Action::Beep {
                note: 90,
                millis: 20,
                volume: 10,
            },
        )
    });
    let music = cue(0, 0, play(&hum(8000), 0, Passes::Forever));
    assert_near(
        mix([music].into_iter().chain(effects), 400)
            .part(300, 400)
            .key(),
        69.0,
        0.05,
    );
}

#[test]
fn slicing_time_changes_no_sample() {
    let tune = score("tempo 200 track piano ff c4+e4/8 g4 drums ff kick snare");
    let mut cues = vec![
        cue(3, 0, play(&tune, 40, Passes::Forever)),
        cue(700, 0, Action::Stop),
    ];
    for (line, (_, _, file)) in (1..).zip(ENCODED) {
        cues.push(cue(
            line * 17,
            line,
            play(&Clip::new(file), line * 30, Passes::ONCE),
        ));
        cues.push(cue(line * 41, line, Action::Volume(70)));
    }
    cues.sort_by_key(|cue| cue.at);
    let whole = mix(cues.clone(), 1200);

    let (mut mixer, mut frames, mut now) = (Mixer::new(None, 0), Vec::new(), 0);
    let mut random = fastrand::Rng::with_seed(1);
    while now < 1_200_000_000 {
        now = (now + random.u64(..5_000_000)).min(1_200_000_000);
        mixer.render(cues.extract_if(.., |cue| cue.at <= now), now, &mut frames);
    }
    assert!(whole.peak() > 0.9 && Sound(frames) == whole && mixer.is_idle());
}

#[test]
fn live_notes_sound_until_released_and_then_free_their_synthesizer() {
    let send = |millis, bytes: [u8; 3]| {
        let (message, setup) = (bytes.into(), vec![[0xC0, 73, 0].into()]);
        cue(
            millis,
            1,
            Action::Midi {
                message,
                setup,
                volume: 100,
            },
        )
    };
    let cues = [
        send(0, [0xB0, 10, 64]),
        send(100, [0x90, 69, 100]),
        send(500, [0x80, 69, 0]),
    ];
    let sound = mix(cues.clone(), 1500);
    assert_eq!(sound.part(0, 100).peak(), 0.0);
    assert_near(sound.part(200, 450).key(), 69.0, 0.3);
    assert!(sound.part(1400, 1500).peak() < sound.part(200, 450).peak() / 20.0);

    let mut mixer = Mixer::new(None, 0);
    mixer.render(cues, 10_000_000_000, &mut Vec::new());
    assert!(mixer.is_idle());
}
