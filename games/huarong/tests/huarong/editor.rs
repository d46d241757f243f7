//! The editor.

use candybar_huarong::geometry::cell_area;
use candybar_huarong::rules::editing::Verdict;
use candybar_huarong::scenes::{Editor, Scene};

use crate::player::*;

const OPEN: &str = "DOWN DOWN FIRE";

fn editor(phone: &Phone) -> &Editor {
    match &phone.game().scene {
        Scene::Editor(editor) => editor,
        other => panic!("not in the editor: {other:?}"),
    }
}

#[test]
fn fire_goes_through_the_shapes_that_have_room() {
    let mut phone = Phone::new();
    phone.keys(OPEN);
    for (keys, top_rows) in [
        ("FIRE", "ghhh hhhh"),
        ("FIRE", "dhhh 2hhh"),
        ("STAR", "ehhh 2hhh"),
        ("FIRE", "d1hh hhhh"),
        ("FIRE", "a1hh 23hh"),
        ("RIGHT RIGHT FIRE FIRE FIRE", "a1d1 23hh"),
        ("FIRE", "a1hh 23hh"),
        ("RIGHT FIRE FIRE", "a1hd 23h2"),
        ("FIRE", "a1hh 23hh"),
        ("LEFT LEFT DOWN 0", "hhhh hhhh"),
    ] {
        phone.keys(keys);
        assert_eq!(
            rows(&editor(&phone).board),
            format!("{top_rows} hhhh hhhh hhhh")
        );
    }
}

#[test]
fn a_new_layout_is_checked_saved_played_and_deleted() {
    let mut phone = Phone::new();
    phone.keys(OPEN);
    assert_eq!(editor(&phone).verdict, Verdict::NoCaoCao);
    phone.keys("FIRE FIRE FIRE FIRE");
    let soldier = cell_area(cell(1, 4)).center();
    phone.touch(soldier.x, soldier.y);
    assert_eq!(editor(&phone).verdict, Verdict::Solvable(2));
    phone.keys("SOFT1 DOWN FIRE");

    phone.restart();
    phone.keys("DOWN FIRE LEFT FIRE");
    assert_eq!(phone.position(), "a1hh 23hh hhhh hhhh hghh");
    phone.win();
    assert_eq!((phone.moves(), phone.victory().stars), (2, 3));

    phone.keys("DOWN FIRE SOFT1 SOFT1 UP FIRE");
    phone.restart();
    assert_eq!(phone.game().progress.own_layouts, []);
    assert_eq!(
        rows(&phone.game().progress.draft),
        "a1hh 23hh hhhh hhhh hghh"
    );
}

#[test]
fn what_is_no_puzzle_can_be_neither_played_nor_saved() {
    for (keys, verdict) in [
        // The first level, with a soldier in each of its two empty cells.
        (
            "DOWN FIRE SOFT1 DOWN DOWN DOWN DOWN RIGHT RIGHT FIRE RIGHT FIRE",
            Verdict::Unsolvable,
        ),
        (
            "DOWN DOWN FIRE RIGHT DOWN DOWN DOWN FIRE FIRE FIRE FIRE",
            Verdict::AlreadyWon,
        ),
    ] {
        let mut phone = Phone::new();
        phone.keys(keys);
        assert_eq!(editor(&phone).verdict, verdict);
        phone.keys("SOFT1 FIRE SOFT1 DOWN FIRE");
        assert!(
            editor(&phone).board.pieces().is_empty(),
            "the second item clears"
        );
        assert_eq!(phone.game().progress.own_layouts, []);
    }
}
