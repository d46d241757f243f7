//! The menu, the name entry and the score table.

use candybar_engine::phone::Program;
use candybar_engine::prelude::*;

use crate::game;

game!(Chooser { menu: Option<Menu<char>>, chosen: String }
|game, cx| {
    let menu = game.menu.get_or_insert_with(|| Menu::new(['a', 'b', 'c'], 100));
    game.chosen.extend(menu.update(cx));
});

#[test]
fn a_menu_wraps_round_and_takes_touches() {
    let mut tester = Tester::<Chooser>::new();
    for key in [
        Key::Fire,
        Key::Up,
        Key::Num5,
        Key::Down,
        Key::Num8,
        Key::Fire,
    ] {
        tester.tap(key);
    }
    tester.touch(120, 110);
    tester.touch(10, 110);
    tester.drag((120, 110), (120, 160));
    assert_eq!(tester.game().chosen, "acba");
    assert_eq!(tester.game().menu.as_ref().unwrap().selected(), Some('c'));
}

game!(Porter { entry: Option<NameEntry>, name: Option<String> }
|game, cx| {
    if game.name.is_none() {
        game.name = game.entry.get_or_insert_with(|| NameEntry::new(cx)).update(cx);
    }
});

fn name_after(tester: &mut Tester<Porter>, keys: &[Key]) -> String {
    keys.iter().for_each(|&key| tester.tap(key));
    let name = tester.game().name.clone().expect("the name was confirmed");
    tester.restart();
    name
}

#[test]
fn a_name_comes_by_board_multi_tap_touch_or_keyboard() {
    use Key::*;
    let tester = &mut Tester::<Porter>::new();
    assert_eq!(name_after(tester, &[Fire]), "Player");
    assert_eq!(
        name_after(tester, &[Down, Fire, Right, Fire, Up, Fire]),
        "DE"
    );
    assert_eq!(
        name_after(tester, &[Num5, Num6, Num6, Num6, Num9, Clear, Soft1]),
        "Jo"
    );
    tester.touch(40, 125);
    assert_eq!(name_after(tester, &[Soft1]), "A");
    assert!(tester.runner().phone().display.wants_text);
    tester.type_text(" 小\t明abcdefgh");
    assert_eq!(name_after(tester, &[Fire]), "小明abcde");
}

#[test]
fn the_last_name_is_offered_and_can_be_edited() {
    let tester = &mut Tester::<Porter>::new();
    tester.type_text("Anna");
    assert_eq!(name_after(tester, &[Key::Fire]), "Anna");
    assert_eq!(name_after(tester, &[Key::Fire]), "Anna");
    assert_eq!(name_after(tester, &[Key::Clear, Key::Fire]), "Ann");
}

#[test]
fn a_new_score_pushes_out_the_last_and_goes_below_its_equals() {
    Tester::with(|cx| {
        let mut table = ScoreTable::default();
        assert_eq!(table.record(cx, "nil", 0), None);
        for score in 1..=8 {
            assert_eq!(table.record(cx, "old", score * 10), Some(0));
        }
        assert_eq!(table.record(cx, "late", 10), None);
        assert_eq!(table.record(cx, "new", 70), Some(2));
        let scores: Vec<_> = table.entries().iter().map(|entry| entry.score).collect();
        assert_eq!(scores, [80, 70, 70, 60, 50, 40, 30, 20]);
        assert_eq!(cx.load::<ScoreTable>(), table);
        Chooser::default()
    });
}
