//! A simulated sound card, with a clock of its own and a game that is not on time.

use std::collections::VecDeque;

use candybar_audio::{Action, Cue, LiveMixer, Passes};
use fastrand::Rng;

use crate::listen::{Sound, assert_near, cue, mix, play};
use crate::recordings::hum;

/// Plays cues that each arrive at a real millisecond, on a card that takes 2 to 12 ms at a time
/// and runs at `speed`.
fn on_card(arrivals: impl IntoIterator<Item = (f64, Cue)>, speed: f64, millis: usize) -> Sound {
    let mut arrivals: VecDeque<_> = arrivals.into_iter().collect();
    let (mut mixer, mut frames, mut random) = (LiveMixer::new(None), Vec::new(), Rng::with_seed(5));
    while frames.len() < millis * 441 / 10 {
        let (start, now) = (frames.len(), frames.len() as f64 / 44.1 / speed);
        while let Some((_, cue)) = arrivals.pop_front_if(|(arrival, _)| *arrival <= now) {
            mixer.send(cue);
        }
        frames.resize(start + random.usize(88..530), [0; 2]);
        mixer.fill(&mut frames[start..]);
    }
    Sound(frames).part(0, millis)
}

fn beep(millis: u64) -> Cue {
    cue(
        millis,
        1,
        Action::Beep {
            note: 81,
            millis: 10,
            volume: 100,
        },
    )
}

/// The card's millisecond at which each beep starts.
fn onsets(sound: &Sound) -> Vec<f64> {
    let loud = sound
        .0
        .iter()
        .enumerate()
        .filter(|(_, frame)| frame[0] != 0);
    let mut onsets: Vec<_> = loud.map(|(index, _)| index as f64 / 44.1).collect();
    onsets.dedup_by(|later, onset| *later - *onset < 12.0);
    onsets
}

#[test]
fn music_plays_through_a_stall_without_losing_a_sample() {
    let music = cue(0, 0, play(&hum(8000), 0, Passes::Forever));
    // Half a second goes by before the game gets to its hundredth millisecond.
    let arrivals = [(0.0, music.clone()), (500.0, cue(100, 7, Action::Stop))];
    assert!(on_card(arrivals, 1.0, 1000) == mix([music], 1000));
}

#[test]
fn drift_builds_up_no_delay() {
    for speed in [0.995, 1.0, 1.005] {
        let times = (0..150).map(|index| index * 200);
        let sound = on_card(
            times.clone().map(|time| (time as f64, beep(time))),
            speed,
            30_200,
        );
        assert_eq!(onsets(&sound).len(), 150);
        for (onset, time) in onsets(&sound).into_iter().zip(times) {
            assert_near((onset / speed - time as f64) as f32, 7.0, 7.0);
        }
    }
}

#[test]
fn jitter_is_evened_out() {
    let mut random = Rng::with_seed(2);
    let arrivals = (0..100).map(|n| (n as f64 * 50.0 + 20.0 * random.f64(), beep(n * 50)));
    let onsets = onsets(&on_card(arrivals, 1.0, 5100));
    let is_even = |pair: &&[f64]| (pair[1] - pair[0] - 50.0).abs() < 2.0;
    assert!(onsets.windows(2).filter(is_even).count() > 85, "{onsets:?}");
}

#[test]
fn the_delay_after_a_stall_is_bounded_and_wears_off() {
    // The game stalls at one second, and then catches up on 300 ms at once.
    let arrival = |time: u64| {
        if (1000..1300).contains(&time) {
            1300.0
        } else {
            time as f64
        }
    };
    let arrivals = (0..80)
        .map(|index| index * 100)
        .map(|time| (arrival(time), beep(time)));
    let onsets = onsets(&on_card(arrivals, 1.0, 8000));
    let delays: Vec<_> = onsets.iter().map(|onset| onset % 100.0).collect();
    assert!(delays.iter().all(|&delay| delay < 65.0), "{delays:?}");
    assert!(delays[delays.len() - 1] < 14.0, "{delays:?}");
}

#[test]
fn cues_keep_their_order_however_they_bunch() {
    let start = |millis| cue(millis, 0, play(&hum(8000), 0, Passes::Forever));
    let cues = [
        start(0),
        cue(900, 0, Action::Stop),
        start(901),
        cue(5000, 0, Action::Stop),
    ];
    let sound = on_card(cues.map(|cue| (0.0, cue)), 1.0, 200);
    assert!(sound.part(0, 40).peak() > 0.4 && sound.part(60, 200).peak() == 0.0);
}
