//! The solver, against known optima and a plain search that shares no code with it.

use std::collections::HashSet;

use candybar_huarong::rules::{Board, levels, solve};

use crate::player::{layout, rows};
use crate::random;

/// Each piece's width, height, x and y.
type Blocks = Vec<[i32; 4]>;

/// The places that one block can slide to, its own first.
fn places(blocks: &Blocks, index: usize) -> Blocks {
    let apart = |[w, h, x, y]: [i32; 4], [w2, h2, x2, y2]: [i32; 4]| {
        x + w <= x2 || x2 + w2 <= x || y + h <= y2 || y2 + h2 <= y
    };
    let mut places = vec![blocks[index]];
    let mut next = 0;
    while let Some(&[w, h, x, y]) = places.get(next) {
        for (x, y) in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)] {
            let place = [w, h, x, y];
            let inside = x >= 0 && y >= 0 && x + w <= 4 && y + h <= 5;
            let clear = || (0..blocks.len()).all(|it| it == index || apart(place, blocks[it]));
            if inside && clear() && !places.contains(&place) {
                places.push(place);
            }
        }
        next += 1;
    }
    places
}

fn blocks(board: &Board) -> Blocks {
    let pieces = board.pieces().iter();
    pieces
        .map(|it| {
            [
                it.shape.width(),
                it.shape.height(),
                it.corner.x(),
                it.corner.y(),
            ]
        })
        .collect()
}

/// The fewest moves, or `Err` if finding out would make the test slow.
fn reference(board: &Board) -> Result<Option<usize>, ()> {
    let mut seen = HashSet::new();
    let mut layer = vec![blocks(board)];
    for moves in 0.. {
        if layer.iter().any(|blocks| blocks.contains(&[2, 2, 1, 3])) {
            return Ok(Some(moves));
        }
        if layer.is_empty() {
            return Ok(None);
        }
        for blocks in std::mem::take(&mut layer) {
            for index in 0..blocks.len() {
                for &place in &places(&blocks, index)[1..] {
                    let mut next = blocks.clone();
                    next[index] = place;
                    next.sort_unstable();
                    if seen.insert(next.clone()) {
                        layer.push(next);
                    }
                }
            }
            if seen.len() > 4000 {
                return Err(());
            }
        }
    }
    Err(())
}

/// The length of the solver's solution, once it has been played out.
fn checked_length(board: &Board) -> Option<usize> {
    let (moves, mut board) = (solve(board)?, board.clone());
    assert!(moves.iter().all(|&slide| board.slide(slide)));
    assert!(board.is_won());
    Some(moves.len())
}

#[test]
fn agrees_with_a_plain_search_on_random_layouts() {
    let mut rng = fastrand::Rng::with_seed(7);
    let (mut solvable, mut unsolvable) = (0, 0);
    for empty in (0..=14).cycle().take(300) {
        let board = random::board(&mut rng, empty);
        let blocks = blocks(&board);
        let moves = (0..blocks.len()).map(|index| places(&blocks, index).len() - 1);
        assert_eq!(
            board.moves().count(),
            moves.sum::<usize>(),
            "{}",
            rows(&board)
        );
        if let Ok(expected) = reference(&board) {
            assert_eq!(checked_length(&board), expected, "{}", rows(&board));
            solvable += usize::from(expected.is_some());
            unsolvable += usize::from(expected.is_none());
        }
    }
    assert!(
        solvable > 100 && unsolvable > 30,
        "{solvable}, {unsolvable}"
    );
}

#[test]
fn finds_the_published_optimum_of_every_level() {
    for level in levels() {
        let length = checked_length(&level.layout.board);
        assert_eq!(length, Some(level.optimum), "{}", level.english);
    }
}

#[test]
fn knows_the_ends_of_the_scale() {
    let length = |rows| checked_length(&layout(rows).board);
    assert_eq!(length("hhhh hhhh hhhh ha1h h23h"), Some(0));
    assert_eq!(length("a1hh 23hh hhhh hhhh hhhh"), Some(1));
    // 走投无路, the traditional layout that has no solution.
    assert_eq!(length("fa1c 2232 bdge 22g2 ghhg"), None);
    assert_eq!(solve(&Board::default()), None);
}
