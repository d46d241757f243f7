use candybar_gfx::Point;
use candybar_phone::screens::{ChoiceKind, Choices, Element, Notice, Screen, Select};
use candybar_phone::{CommandKind, Key, Ticker, Time};

use super::{Bench, command};

fn numbered(kind: ChoiceKind, count: usize) -> Choices {
    Choices::new(
        kind,
        (0..count).map(|index| Element::from(format!("Row {index}").as_str())),
    )
}

fn list(kind: ChoiceKind, count: usize) -> Bench {
    Bench::new(Screen::list(numbered(kind, count)))
}

#[test]
fn a_press_goes_round_the_ends_and_a_held_key_stops() {
    let mut bench = list(ChoiceKind::Implicit, 3);
    bench.keys("UP FIRE DOWN 8 5");
    bench.hold(Key::Down, 2000);
    bench.keys("SOFT1");
    assert_eq!(bench.heard(), [2, 1, 2].map(Notice::Selected));
}

#[test]
fn marks_change_only_on_fire() {
    let mut exclusive = list(ChoiceKind::Exclusive, 3);
    exclusive.keys("DOWN FIRE FIRE DOWN");
    assert_eq!(exclusive.body::<Choices>(0).selected(), Some(1));

    let mut multiple = list(ChoiceKind::Multiple, 3);
    multiple.keys("FIRE DOWN FIRE FIRE DOWN FIRE");
    let choices = multiple.body::<Choices>(0);
    assert_eq!(
        [0, 1, 2].map(|index| choices.is_selected(index)),
        [true, false, true]
    );
    assert_eq!(choices.selected(), None);
}

#[test]
fn the_selection_stays_with_its_element() {
    let mut choices = numbered(ChoiceKind::Exclusive, 3);
    choices.select(2, true).unwrap();
    choices.insert(0, "first".into()).unwrap();
    assert_eq!(choices.selected(), Some(3));
    choices.remove(1).unwrap();
    choices.select(2, false).unwrap();
    assert_eq!(choices.selected(), Some(2));
    choices.remove(2).unwrap();
    assert_eq!(choices.selected(), Some(1));
    choices.select_all(&[false, false, true]).unwrap();
    assert_eq!(choices.selected(), Some(0));
}

#[test]
fn an_empty_list_withholds_its_select_command() {
    let mut bench = list(ChoiceKind::Implicit, 0);
    bench
        .screen
        .set_commands(vec![command(7, CommandKind::Item)]);
    bench.screen.set_select(Select::Command(7));
    bench.wait(50);
    bench.keys("FIRE SOFT1");
    assert_eq!(bench.heard(), []);
    bench
        .body_mut::<Choices>(0)
        .insert(0, "only".into())
        .unwrap();
    bench.wait(50);
    bench.keys("FIRE SOFT1");
    assert_eq!(bench.heard(), [Notice::Command(7); 2]);
}

#[test]
fn a_tap_selects_and_a_drag_only_scrolls() {
    let mut bench = list(ChoiceKind::Implicit, 100);
    let row = bench.area(0).height / 100;
    bench.drag(Point::new(50, 6 * row), Point::new(50, row));
    assert_eq!(bench.heard(), []);
    bench.touch(Point::new(50, row + row / 2));
    assert_eq!(bench.heard(), [Notice::Selected(6)]);
}

#[test]
fn a_long_list_follows_the_programs_selection() {
    let mut bench = list(ChoiceKind::Implicit, 10_000);
    bench.body_mut::<Choices>(0).select(9_999, true).unwrap();
    bench.wait(50);
    assert_eq!(
        bench.area(0).bottom(),
        bench.phone.display.content_area().bottom()
    );
}

#[test]
fn an_idle_screen_draws_nothing_and_sets_no_timer() {
    let mut bench = list(ChoiceKind::Implicit, 3);
    let frames = bench.phone.display.frame_count();
    bench.wait(60_000);
    assert_eq!(bench.phone.display.frame_count(), frames);
    assert_eq!(bench.phone.timers.next_due(), Time::NEVER);
}

#[test]
fn a_ticker_runs_and_takes_room() {
    let mut bench = list(ChoiceKind::Implicit, 3);
    bench
        .screen
        .set_ticker(Some(Ticker::new("News", bench.phone.now())));
    bench.wait(50);
    let before = bench.phone.display.frame_hash();
    bench.wait(100);
    assert_ne!(bench.phone.display.frame_hash(), before);
    assert!(bench.area(0).y > 0);
}
