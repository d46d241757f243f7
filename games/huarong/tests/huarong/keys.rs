//! Play by the keys.

use candybar_engine::prelude::*;
use candybar_huarong::geometry::origin;
use candybar_huarong::rules::{Cell, levels};
use candybar_huarong::scenes::{Grip, Phase};

use crate::player::*;
use crate::random;

#[test]
fn every_level_is_won_in_its_optimal_count() {
    let mut phone = Phone::new();
    for level in levels() {
        // "Play" on the title screen, and then "Next level".
        phone.keys("FIRE");
        assert_eq!(phone.play().layout, level.layout);
        phone.win();
        assert_eq!(phone.moves(), level.optimum, "{}", level.english);
        assert_eq!(phone.victory().stars, 3);
    }
    phone.restart();
    for level in levels() {
        let record = phone.game().progress.record(&level.layout.board);
        assert_eq!((record.best, record.stars), (Some(level.optimum), 3));
    }
}

#[test]
fn the_cursor_is_black_the_selection_green_and_the_destination_red() {
    let frame = |phone: &Phone, cell| {
        let Point { x, y } = origin(cell) + Point::new(24, 0);
        phone.screenshot().pixels()[(y * 240 + x) as usize] & 0xFF_FFFF
    };
    let mut phone = start(CLASSIC);
    assert_eq!(frame(&phone, cell(1, 4)), palette::INK);
    phone.keys("LEFT FIRE");
    assert_eq!(frame(&phone, cell(0, 4)), palette::LEAF);
    phone.keys("RIGHT RIGHT");
    assert_eq!(frame(&phone, cell(2, 4)), palette::RED);
    assert_eq!(phone.moves(), 0);
    phone.keys("FIRE");
    assert_eq!(phone.position(), "fa1c 2232 bd1e 2gg2 hhgg");

    let at_first = phone.screenshot();
    phone.wait(60);
    let midway = phone.screenshot();
    phone.wait(500);
    assert!(at_first.pixels() != midway.pixels() && midway.pixels() != phone.screenshot().pixels());
    assert_eq!(frame(&phone, cell(2, 4)), palette::INK);
}

#[test]
fn each_shape_slides_to_each_edge_and_no_further() {
    let push = |phone: &mut Phone, way: &str| {
        phone.keys(&format!("FIRE {} FIRE", format!("{way} ").repeat(6)));
        let piece = phone
            .play()
            .attempt
            .board()
            .piece_at(phone.play().hand.cursor);
        piece
            .map(|piece| (piece.corner.x(), piece.corner.y()))
            .unwrap()
    };
    // Each start has the cursor left of the piece, and Cao Cao out of its way.
    for (rows, ways, ends) in [
        (
            "hhhh ha1h h23h hhig hhhh",
            "DOWN LEFT UP RIGHT",
            [(3, 4), (0, 4), (0, 0), (3, 0)],
        ),
        (
            "a1ie 23h2 hhhh hhhh hhhh",
            "DOWN LEFT RIGHT UP",
            [(3, 3), (0, 3), (3, 3), (3, 0)],
        ),
        (
            "a1hh 23hh hid1 hhhh hhhh",
            "DOWN LEFT RIGHT UP",
            [(2, 4), (0, 4), (2, 4), (2, 0)],
        ),
        (
            "hhhh ia1h h23h hhhh hhhh",
            "UP LEFT RIGHT DOWN",
            [(1, 0), (0, 0), (2, 0), (2, 3)],
        ),
    ] {
        let mut phone = start(rows);
        phone.keys("RIGHT");
        for (way, end) in ways.split(' ').zip(ends) {
            assert_eq!(push(&mut phone, way), end, "{rows}, {way}");
        }
        assert_eq!(
            phone.moves(),
            usize::from(phone.position() != rows.replace('i', "h"))
        );
    }
}

#[test]
fn the_cursor_stops_at_the_edges() {
    let mut phone = start(CLASSIC);
    for (way, end) in [
        ("LEFT ", (0, 4)),
        ("UP ", (0, 1)),
        ("RIGHT ", (3, 1)),
        ("DOWN ", (3, 4)),
    ] {
        phone.keys(&way.repeat(6));
        assert_eq!(phone.play().hand.cursor, cell(end.0, end.1));
    }
}

#[test]
fn a_move_may_turn_a_corner() {
    let mut phone = start(CLASSIC);
    phone.keys("UP FIRE DOWN RIGHT FIRE");
    assert_eq!(phone.position(), "fa1c 2232 bd1e 2hg2 ghgg");
    assert_eq!(phone.moves(), 1);
}

#[test]
fn the_same_piece_again_is_the_same_move() {
    let mut phone = start(CLASSIC);
    phone.keys("LEFT FIRE RIGHT FIRE FIRE RIGHT FIRE");
    assert_eq!(phone.position(), "fa1c 2232 bd1e 2gg2 hhgg");
    assert_eq!(phone.moves(), 1);
    phone.keys("FIRE LEFT LEFT FIRE");
    assert_eq!(phone.position(), "fa1c 2232 bd1e 2gg2 ghhg");
    assert_eq!(phone.moves(), 0);
    phone.keys(&"FIRE ".repeat(10));
    assert_eq!((phone.moves(), phone.play().hand.grip), (0, Grip::Empty));
}

#[test]
fn illegal_choices_change_nothing() {
    for keys in [
        "FIRE",                                  // an empty cell
        "SOFT2",                                 // nothing to undo
        "UP UP UP FIRE UP DOWN LEFT RIGHT FIRE", // Cao Cao is hemmed in
        "UP UP FIRE DOWN FIRE",                  // through the soldiers
        "UP FIRE RIGHT FIRE",                    // onto another piece
        "UP FIRE DOWN SOFT2",                    // cancelled
        "UP FIRE DOWN UP FIRE",                  // aimed back at its own place
    ] {
        let mut phone = start(CLASSIC);
        phone.keys(keys);
        assert_eq!(phone.position(), "fa1c 2232 bd1e 2gg2 ghhg", "{keys}");
        assert_eq!((phone.moves(), phone.play().hand.grip), (0, Grip::Empty));
    }
    // A long piece does not fit through a gap of one cell.
    let mut phone = start("a1hh 23hh d1hi ghgg hhhh");
    phone.keys("LEFT LEFT FIRE DOWN RIGHT DOWN DOWN FIRE");
    assert_eq!(phone.position(), "a1hh 23hh hd1h ghgg hhhh");
}

#[test]
fn the_cursor_reaches_every_piece_from_anywhere() {
    let mut rng = fastrand::Rng::with_seed(5);
    for empty in (0..4).cycle().take(200) {
        let board = random::board(&mut rng, empty);
        for (cursor, piece) in Cell::all().zip(board.pieces().iter().cycle()) {
            let keys = arrows_to(&board, cursor, piece.corner);
            assert!(keys.is_some(), "{}", rows(&board));
        }
    }
}

#[test]
fn undo_goes_back_to_the_start() {
    let mut phone = start(CLASSIC);
    let mut positions = Vec::new();
    for _ in 0..12 {
        positions.push(phone.position());
        phone.keys("STAR FIRE");
    }
    while let Some(position) = positions.pop() {
        phone.keys("SOFT2");
        assert_eq!(
            (phone.position(), phone.moves()),
            (position, positions.len())
        );
    }
}

#[test]
fn hints_lead_out_from_any_position_and_cost_a_star() {
    let mut phone = start(CLASSIC);
    let mut rng = fastrand::Rng::with_seed(9);
    for _ in 0..25 {
        let moves: Vec<_> = phone.play().attempt.board().moves().collect();
        phone.make(rng.choice(moves).unwrap());
    }
    phone.keys("STAR");
    let (_, distance) = phone.play().hint.unwrap();
    for remaining in (1..=distance).rev() {
        phone.keys("STAR");
        assert_eq!(phone.play().hint.unwrap().1, remaining);
        phone.keys("FIRE");
    }
    assert_eq!(phone.victory().stars, 2);

    let mut phone = start(EASY);
    phone.keys("STAR FIRE STAR FIRE");
    assert_eq!((phone.moves(), phone.victory().stars), (2, 2));
}

#[test]
fn a_layout_with_no_solution_plays_but_has_no_hint() {
    let mut phone = start("fa1c 2232 bdge 22g2 gihg");
    phone.keys("STAR LEFT FIRE RIGHT FIRE");
    assert_eq!((phone.play().hint, phone.moves()), (None, 1));
}

#[test]
fn a_pause_holds_the_pieces_still() {
    let mut phone = start(CLASSIC);
    phone.keys("LEFT FIRE RIGHT FIRE SOFT1 STAR LEFT");
    assert!(matches!(phone.play().phase, Phase::Paused(_)));
    phone.keys("FIRE");
    assert!(matches!(phone.play().phase, Phase::Moving));
    assert_eq!(phone.moves(), 1);

    phone.input(candybar_engine::phone::Input::Pause);
    phone.input(candybar_engine::phone::Input::Resume);
    phone.keys("DOWN FIRE");
    assert_eq!(phone.position(), "fa1c 2232 bd1e 2gg2 ghhg", "started over");
}
