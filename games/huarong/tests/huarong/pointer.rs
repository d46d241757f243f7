//! Play by dragging and tapping.

use std::collections::BTreeSet;

use candybar_engine::phone::Input;
use candybar_engine::prelude::*;
use candybar_huarong::geometry::{STAR_LABEL, cell_area, level_button};
use candybar_huarong::rules::{Cell, levels, solve};

use crate::player::*;

fn middle(x: i32, y: i32) -> (i32, i32) {
    let Point { x, y } = cell_area(cell(x, y)).center();
    (x, y)
}

fn tap(phone: &mut Phone, area: Rect) {
    phone.touch(area.center().x, area.center().y);
}

#[test]
fn the_classic_layout_is_won_by_dragging_along_each_route() {
    let mut phone = start(CLASSIC);
    for slide in solve(&layout(CLASSIC).board).unwrap() {
        let route = phone.play().attempt.board().route(slide).unwrap();
        let point = |cell: Cell| middle(cell.x(), cell.y());
        let (x, y) = point(slide.from);
        phone.input(Input::PointerDown { x, y });
        for (x, y) in route.into_iter().map(point) {
            phone.input(Input::PointerMove { x, y });
        }
        let (x, y) = point(slide.to);
        phone.input(Input::PointerUp { x, y });
    }
    assert_eq!((phone.moves(), phone.victory().stars), (81, 3));
}

#[test]
fn a_drag_goes_as_far_as_there_is_room() {
    let (x, y) = middle(0, 4);
    for (from, to, bottom_rows) in [
        ((x, y), (5000, y), "2gg2 hhgg"),
        ((x, y), (x + 16, y), "2gg2 hghg"),
        ((x, y), (x + 5, y), "2gg2 ghhg"),
        ((x, y), (-5000, 5000), "2gg2 ghhg"),
        (middle(1, 3), middle(2, 4), "2hg2 ghgg"),
        (middle(1, 0), middle(1, 3), "2gg2 ghhg"),
        (middle(1, 4), middle(1, 3), "2gg2 ghhg"),
    ] {
        let mut phone = start(CLASSIC);
        phone.drag(from, to);
        assert_eq!(
            phone.position(),
            format!("fa1c 2232 bd1e {bottom_rows}"),
            "{to:?}"
        );
    }
}

#[test]
fn a_tap_selects_and_a_second_one_moves() {
    let mut phone = start("a1hh 23hh d1hh gggg hhhh");
    tap(&mut phone, cell_area(cell(1, 2)));
    tap(&mut phone, cell_area(cell(0, 4)));
    assert_eq!(phone.moves(), 0, "that cell is out of reach");
    tap(&mut phone, cell_area(cell(3, 0)));
    assert_eq!(phone.position(), "a1d1 23hh hhhh gggg hhhh");
}

#[test]
fn a_level_is_chosen_hinted_and_undone_with_no_keys() {
    let mut phone = Phone::new();
    phone.touch(120, 235);
    phone.touch(220, 20);
    tap(&mut phone, level_button(17));
    tap(&mut phone, level_button(17));
    assert_eq!(phone.play().layout, levels()[17].layout);
    tap(&mut phone, STAR_LABEL);
    let (hint, _) = phone.play().hint.unwrap();
    let board = phone.play().attempt.board();
    let moved = board.piece_at(hint.from).unwrap().at(hint.to);
    let target = Cell::all().find(|&it| moved.covers(it) && board.piece_at(it).is_none());
    tap(&mut phone, cell_area(target.unwrap()));
    assert_eq!(phone.play().attempt.moves(), [hint]);
    phone.touch(220, 310);
    assert_eq!(phone.moves(), 0);
}

#[test]
fn keys_and_touches_at_once_keep_the_history_true() {
    let mut rng = fastrand::Rng::with_seed(11);
    let mut phone = start("ga1g h23h d1he hgh2 gggg");
    let mut positions = BTreeSet::new();
    for _ in 0..1500 {
        let (x, y) = (rng.i32(-20..260), rng.i32(-20..295));
        match rng.u8(..8) {
            0 | 1 => phone.input(Input::PointerDown { x, y }),
            2 | 3 => phone.input(Input::PointerMove { x, y }),
            4 | 5 => phone.input(Input::PointerUp { x, y }),
            _ => phone.keys(rng.choice(["FIRE", "UP", "LEFT", "DOWN", "SOFT2"]).unwrap()),
        }
        let play = phone.play();
        let mut board = play.layout.board.clone();
        assert!(play.attempt.moves().iter().all(|&slide| board.slide(slide)));
        assert_eq!(&board, play.attempt.board());
        positions.insert(phone.position());
        if board.is_won() {
            break;
        }
    }
    assert!(positions.len() > 15, "{}", positions.len());
}
