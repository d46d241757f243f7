use candybar_phone::screens::{Constraints, InputMode, Notice, Screen, TextEditor};
use candybar_phone::{Input, Key, Time};

use super::Bench;

/// Presses keys at one instant; `_` lets the last letter settle.
fn typed(constraints: Constraints, keys: &str) -> TextEditor {
    let (mut editor, mut now) = (TextEditor::new(12, constraints), Time::ZERO);
    for name in keys.split_whitespace() {
        match name.parse() {
            Ok(key) => _ = editor.press(key, now),
            Err(_) => now += Time::from_secs(1),
        }
    }
    editor
}

#[test]
fn multi_tap() {
    let any = |keys| typed(Constraints::ANY, keys).text();
    assert_eq!(any("4 4 3 3 5 5 5 _ 5 5 5 6 6 6"), "hello");
    assert_eq!(any("2 2 2 2"), "2");
    assert_eq!(any("2 2 2 2 2"), "a");
    assert_eq!(any("2 RIGHT 2 0 1"), "aa .");
    assert_eq!(any("POUND 2 POUND 2 2"), "A22");
    assert_eq!(any("2 3 4 LEFT CLEAR 9"), "awg");
}

#[test]
fn capitals_follow_the_modifiers() {
    let keys = "2 3 0 4 1 0 5";
    assert_eq!(
        typed(Constraints::CAPITALIZE_SENTENCES, keys).text(),
        "Ad g. J"
    );
    assert_eq!(typed(Constraints::CAPITALIZE_WORDS, keys).text(), "Ad G. J");
    let secret = Constraints::CAPITALIZE_WORDS | Constraints::PASSWORD;
    assert_eq!(typed(secret, keys).text(), "ad g. j");
}

#[test]
fn a_number_is_always_empty_or_whole() {
    assert_eq!(typed(Constraints::NUMERIC, "4 2 STAR 7").text(), "-427");
    assert_eq!(
        typed(Constraints::NUMERIC, "9 9 9 9 9 9 9 9 9 9").text(),
        "999999999"
    );
    assert_eq!(typed(Constraints::DECIMAL, "POUND 5 POUND 1").text(), ".51");
    assert_eq!(
        typed(Constraints::PHONE_NUMBER, "STAR STAR 8 6 POUND").text(),
        "+86#"
    );
    let sign = typed(Constraints::NUMERIC, "STAR");
    assert_eq!((sign.shown().as_str(), sign.text().as_str()), ("-", ""));
}

#[test]
fn the_program_is_held_to_the_constraints_too() {
    let accepts = |constraints, text| TextEditor::new(12, constraints).set_text(text).is_ok();
    for text in ["-", "1.5", "+1", " 1", "2147483648", "１"] {
        assert!(!accepts(Constraints::NUMERIC, text), "{text}");
    }
    for text in ["-", ".", "-.", "1.2.3", "1e3", "1-"] {
        assert!(!accepts(Constraints::DECIMAL, text), "{text}");
    }
    assert!(
        ["", "-2147483648", "007"]
            .iter()
            .all(|text| accepts(Constraints::NUMERIC, text))
    );
    assert!(
        ["1.", "-.5", "12"]
            .iter()
            .all(|text| accepts(Constraints::DECIMAL, text))
    );
    assert!(!accepts(Constraints::ANY, "thirteen long"));
}

#[test]
fn a_password_shows_only_the_letter_being_chosen() {
    let mut editor = typed(Constraints::PASSWORD, "2 3 3");
    assert_eq!(editor.shown(), "*e");
    assert!(editor.tick(editor.deadline()));
    assert_eq!(editor.shown(), "**");
}

#[test]
fn a_full_editor_still_cycles_its_last_letter() {
    let mut editor = TextEditor::new(1, Constraints::ANY);
    let taken = [Key::Num2, Key::Num2, Key::Num3].map(|key| editor.press(key, Time::ZERO));
    assert_eq!((taken, editor.text().as_str()), ([true, true, false], "b"));
}

#[test]
fn a_text_box_takes_keys_and_typed_text() {
    let mut editor = TextEditor::new(20, Constraints::ANY);
    editor.set_initial_mode(InputMode::for_subset("MIDP_UPPERCASE_LATIN"));
    let mut bench = Bench::new(Screen::text_box(editor));
    assert!(bench.phone.display.wants_text);
    bench.keys("2");
    bench.hold(Key::Num7, 600);
    "曹操\nxy\u{8}"
        .chars()
        .for_each(|character| bench.input(Input::Text(character)));
    assert_eq!(bench.body::<TextEditor>(0).text(), "A7曹操\nx");
    assert_eq!(bench.heard().last(), Some(&Notice::Changed(0)));
    bench.keys("UP");
    assert_eq!(bench.body::<TextEditor>(0).caret(), 1);
    assert_eq!(bench.heard(), []);
}

#[test]
fn an_uneditable_text_stays_as_it_is() {
    let mut editor = TextEditor::new(20, Constraints::UNEDITABLE);
    editor.set_text("fixed").unwrap();
    let mut bench = Bench::new(Screen::text_box(editor));
    bench.keys("2 CLEAR");
    bench.input(Input::Text('x'));
    assert_eq!(bench.body::<TextEditor>(0).text(), "fixed");
}
