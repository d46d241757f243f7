//! Music written as text.

use candybar_audio::Score;

use crate::listen::{assert_melody, assert_near, hear, score};

#[test]
fn notes_accidentals_and_nested_repeats_play_as_written() {
    let clip = score("tempo 240 # brisk\ntrack square-lead c4/4 (f#4 (bb4)x2)x2 b#4|");
    assert_eq!(clip.duration(), 2_000_000);
    assert_melody(&hear(&clip, 2000), 250, &[60, 66, 70, 70, 66, 70, 70, 72]);
}

#[test]
fn lengths_add_up_and_the_longest_track_counts() {
    let millis = |text: &str| score(&format!("tempo 60 {text}")).duration() / 1000;
    assert_eq!(millis("track 1 c4/1 c4/2. c4/8"), 7500);
    assert_eq!(millis("track 1 c4/8t c4 c4 c4/2~8"), 3500);
    assert_eq!(millis("track 1 c4+e4+g4 drums kick+hat/2 r"), 4000);
    assert_eq!(millis("meter 6/8 track 1 c4/4. c4 |"), 3000);
}

#[test]
fn marks_change_the_sound() {
    let sound = |marks: &str| hear(&score(&format!("track square-lead {marks} a4/2")), 1200);
    assert!(sound("pp").peak() < sound("ff").peak() / 4.0);
    assert!(sound("volume 50").peak() < sound("").peak() / 3.0);
    assert_eq!(sound("pan -64").channel(1).peak(), 0.0);
    assert_near(
        sound("legato").span().1 - sound("staccato").span().1,
        500.0,
        10.0,
    );
}

#[test]
fn another_reader_agrees_on_the_file() {
    let file = Score::compile("tempo 90 track flute (c5/8 d5)x6 drums kick/1").unwrap();
    let other = rustysynth::MidiFile::new(&mut &file[..]).unwrap();
    assert_near(other.get_length() as f32, 4.0, 0.001);
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let mistakes = [
        (
            "c4",
            "line 1 of the score, at `c4`: expected `track` or `drums` first",
        ),
        (
            "\n\ntrack kazoo",
            "line 3 of the score, at `kazoo`: no such instrument",
        ),
        ("track 1 h4", "at `h4`: expected a note"),
        ("track 1 c4/3", "at `c4/3`: expected a length"),
        (
            "track 1 c4/1 | c4/4. |",
            "at `|`: this is 1.5 quarter notes into bar 2",
        ),
        ("track 1 volume 128", "expected a number from 0 to 127"),
        ("track 1 tempo 90", "it goes before the tracks"),
        ("track 1 ( c4 drums", "still open"),
        ("track 1 ( c4 )", "expected a count"),
        ("drums c4", "no such drum"),
        ("track 1 ((c4)x999)x999", "too long"),
        ("track 1 ((r)x60000)x60000", "too long"),
        (&"track 1 ".repeat(16), "room for 15 instruments"),
    ];
    for (text, expected) in mistakes {
        let error = Score::compile(text).unwrap_err().to_string();
        assert!(error.contains(expected), "{text}: {error}");
    }
}

#[test]
fn line_ends_and_a_byte_order_mark_change_nothing() {
    let saved = Score::compile("\u{FEFF}track 1\r\n\tc4 # é\r\n\r\nd4");
    assert_eq!(saved, Score::compile("track 1 c4 d4"));
}
