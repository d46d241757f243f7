//! The level file.

use candybar_huarong::rules::{Character, Layout, Level, Shape, levels};

use crate::player::{CLASSIC, cell, layout, rows};
use crate::random;

#[test]
fn letters_say_who_and_marks_say_what_shape() {
    let Layout { board, cursor } = layout("a1f1 23f1 dbg1 2ggh ghgi");
    let at = |x, y| {
        board
            .piece_at(cell(x, y))
            .map(|it| (it.character, it.shape))
    };
    assert_eq!(at(1, 1), Some((Character::CaoCao, Shape::Square)));
    assert_eq!(at(3, 0), Some((Character::ZhaoYun, Shape::Flat)));
    assert_eq!(at(2, 1), Some((Character::ZhaoYun, Shape::Flat)));
    assert_eq!(at(0, 3), Some((Character::GuanYu, Shape::Upright)));
    assert_eq!(at(1, 2), Some((Character::MaChao, Shape::Single)));
    assert_eq!(at(3, 2), Some((Character::Soldier, Shape::Flat)));
    assert_eq!(at(3, 4), None);
    assert_eq!(cursor, Some(cell(3, 4)));
}

#[test]
fn the_way_a_file_was_saved_changes_nothing() {
    for text in [
        "fa1c\r\n2232\r\nbd1e\r\n2gg2\r\ngihg\r\n",
        "fa1c\r2232\rbd1e\r2gg2\rgihg",
        "\u{feff}FA1C\n2232\nBd1E\n2GG2\nGIHG\n",
        "\u{feff}\n\nfa1c\n \n2232\n\t\nbd1e\n2gg2\ngihg\n\n\n",
        "  f a 1 c \n\t2232\t\nbd\u{a0}1e\n2gg2\u{3000}\ngihg ",
    ] {
        assert_eq!(text.parse(), Ok(layout(CLASSIC)), "{text:?}");
    }
}

#[test]
fn an_impossible_layout_is_refused_with_its_place() {
    for (rows, message) in [
        ("", "row 1, column 1: a cell is missing"),
        ("fa1c 2232 bd1e 2gg2", "row 5, column 1: a cell is missing"),
        (
            "fa1c 223 bd1e 2gg2 gihg",
            "row 2, column 4: a cell is missing",
        ),
        (
            "fa1c 2232 bd1eg 2gg2 gihg",
            "row 3, column 5: this lies outside",
        ),
        (
            "fa1c 2232 bd1e 2gg2 gihg hhhh",
            "row 6, column 1: this lies outside",
        ),
        ("fa1c 2232 bd1e 2g卒2 gihg", "row 4, column 3: '卒' is not"),
        (
            "fa1c 2232 bd1e 2gg2 1ihg",
            "row 5, column 1: `1` belongs to no piece",
        ),
        (
            "2a1c h232 bd1e 2gg2 gihg",
            "row 1, column 1: `2` belongs to no piece",
        ),
        (
            "fa1c 2232 bd1e 2gg2 2ihg",
            "row 5, column 1: `2` belongs to no piece",
        ),
        (
            "fa1c 2232 bd11 2ggh gihg",
            "row 3, column 4: `1` belongs to no piece",
        ),
        (
            "fa1c 2232 bd1e 2gg2 gih1",
            "row 5, column 4: `1` belongs to no piece",
        ),
        (
            "fa1c 22h2 bd1e 2gg2 gihg",
            "row 2, column 3: this must be `3`",
        ),
        (
            "fa1c 2h32 bd1e 2gg2 gihg",
            "row 2, column 2: this must be `2`",
        ),
        (
            "fahc 2232 bd1e 2gg2 gihg",
            "row 1, column 3: this must be `1`",
        ),
        (
            "fa1c 2hh2 bd1e 2gg2 gihg",
            "row 1, column 2: Cao Cao must be 2x2",
        ),
        (
            "fa1c 2232 ba1e 2232 gihg",
            "row 3, column 2: a second Cao Cao",
        ),
        ("fa1c 2232 bd1e 2232 gihg", "row 3, column 2: only Cao Cao"),
        ("fhhc 2hh2 bd1e 2gg2 gihg", "Cao Cao is missing"),
    ] {
        let error = rows.replace(' ', "\n").parse::<Layout>().unwrap_err();
        assert!(error.to_string().contains(message), "{rows}: {error}");
    }
}

#[test]
fn a_damaged_file_is_refused_or_read_exactly() {
    let mut rng = fastrand::Rng::with_seed(3);
    let mut accepted = 0;
    for _ in 0..3000 {
        let board = random::board(&mut rng, 4);
        assert_eq!(layout(&rows(&board)).board, board);
        let mut text = Layout::from(board).to_string().into_bytes();
        text[rng.usize(..24)] = rng.choice(*b"abdgh123").unwrap();
        let text = String::from_utf8(text).unwrap();
        if let Ok(layout) = text.parse::<Layout>() {
            assert_eq!(layout.to_string(), text);
            accepted += 1;
        }
    }
    assert!((300..2700).contains(&accepted), "{accepted}");
}

#[test]
fn levels_go_from_easy_to_hard_and_each_has_names_of_its_own() {
    assert!(levels().len() >= 40);
    assert!(levels().is_sorted_by_key(|level| level.optimum));
    for (number, level) in (1..).zip(levels()) {
        for query in [
            &number.to_string(),
            &level.english.to_uppercase(),
            level.chinese,
        ] {
            assert!(std::ptr::eq(Level::find(query).unwrap(), level), "{query}");
        }
    }
    assert_eq!(
        Level::find("blade-and-steed").unwrap().layout,
        layout(CLASSIC)
    );
    assert!(["0", "999", ""].iter().all(|it| Level::find(it).is_none()));
}
