//! What is kept: over a restart, between levels and in a save state.

use candybar_huarong::rules::levels;
use candybar_huarong::scenes::Scene;

use crate::player::*;

#[test]
fn a_restart_resumes_with_the_history_and_the_hint_taken() {
    let mut phone = start(CLASSIC);
    phone.keys(&"STAR FIRE ".repeat(5));
    let attempt = phone.play().attempt.clone();
    phone.restart();
    phone.keys("FIRE");
    assert_eq!(phone.play().attempt, attempt);
    phone.keys(&"SOFT2 ".repeat(5));
    assert_eq!(phone.play().attempt.board(), &layout(CLASSIC).board);
    phone.win();
    assert_eq!((phone.moves(), phone.victory().stars), (81, 2));
}

#[test]
fn a_layout_from_a_file_resumes_too() {
    let mut phone = start(EASY);
    phone.keys("LEFT FIRE LEFT FIRE");
    phone.restart();
    phone.keys("FIRE");
    assert_eq!(phone.position(), "ha1h h23h hhhh ghhh hhhh");
}

#[test]
fn each_level_keeps_its_own_attempt() {
    let mut phone = Phone::new();
    phone.keys("FIRE STAR FIRE STAR FIRE");
    phone.keys("SOFT1 DOWN DOWN FIRE RIGHT FIRE STAR FIRE");
    assert_eq!(
        (&phone.play().layout, phone.moves()),
        (&levels()[1].layout, 1)
    );
    phone.keys("SOFT1 DOWN DOWN FIRE LEFT FIRE");
    assert_eq!(
        (&phone.play().layout, phone.moves()),
        (&levels()[0].layout, 2)
    );
}

#[test]
fn only_a_better_result_replaces_the_best() {
    let mut phone = start(EASY);
    let result = |phone: &mut Phone, keys| {
        phone.keys(keys);
        phone.win();
        let record = phone.game().progress.record(&layout(EASY).board);
        let result = (phone.victory().is_record, record.best, record.stars);
        phone.keys("FIRE");
        result
    };
    let waste_a_move = "UP UP FIRE LEFT FIRE";
    assert_eq!(result(&mut phone, waste_a_move), (false, Some(3), 2));
    assert_eq!(result(&mut phone, ""), (true, Some(2), 3));
    assert_eq!(result(&mut phone, waste_a_move), (false, Some(2), 3));
}

#[test]
fn the_choice_of_level_wraps_round() {
    let mut phone = Phone::new();
    phone.keys("DOWN FIRE");
    for (keys, index) in [
        ("LEFT", 44),
        ("DOWN", 4),
        ("DOWN DOWN DOWN", 19),
        ("RIGHT UP", 15),
    ] {
        phone.keys(keys);
        assert!(matches!(&phone.game().scene, Scene::Choice(it) if it.selected == index));
    }
}

#[test]
fn a_save_state_changes_nothing_on_any_screen() {
    let tour = "UP FIRE FIRE DOWN DOWN FIRE FIRE DOWN FIRE SOFT1 SOFT2 SOFT2 DOWN FIRE FIRE STAR \
                FIRE SOFT1 FIRE";
    let (mut plain, mut reloaded) = (Phone::new(), Phone::new());
    for key in tour.split(' ').chain(["STAR", "FIRE"].repeat(20)) {
        reloaded.reload();
        plain.keys(key);
        reloaded.keys(key);
        assert!(plain.screenshot().pixels() == reloaded.screenshot().pixels());
    }
    assert_eq!(reloaded.victory().stars, 2);
}
