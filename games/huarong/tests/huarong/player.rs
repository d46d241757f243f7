//! Plays as a person does, by keys and touches alone.

use std::collections::{BTreeSet, VecDeque};

use candybar_engine::prelude::*;
use candybar_huarong::Huarong;
use candybar_huarong::rules::{Board, Cell, Layout, Move, solve};
use candybar_huarong::scenes::{Hand, Phase, Play, Scene, Victory};

pub const CLASSIC: &str = "fa1c 2232 bd1e 2gg2 gihg";
/// Won in two moves: the soldier aside, and Cao Cao down.
pub const EASY: &str = "ha1h h23h hhhh hgih hhhh";

pub type Phone = Tester<Huarong>;

pub fn layout(rows: &str) -> Layout {
    rows.replace(' ', "\n").parse().unwrap()
}

pub fn rows(board: &Board) -> String {
    let text = Layout::from(board.clone()).to_string();
    text.trim().replace('\n', " ")
}

pub fn cell(x: i32, y: i32) -> Cell {
    Cell::new(x, y).unwrap()
}

pub fn start(rows: &str) -> Phone {
    Tester::with(|cx| Huarong::with_layout(cx, layout(rows)))
}

/// The arrows that bring the cursor onto the piece at `corner`.
pub fn arrows_to(board: &Board, cursor: Cell, corner: Cell) -> Option<Vec<Key>> {
    let piece = board.piece_at(corner)?;
    let (mut queue, mut seen) = (VecDeque::from([(cursor, Vec::new())]), BTreeSet::new());
    loop {
        let (cursor, keys) = queue.pop_front()?;
        if piece.covers(cursor) {
            return Some(keys);
        }
        for direction in Direction::ALL {
            let next = Hand::next_stop(board, cursor, direction).filter(|&it| seen.insert(it));
            queue.extend(next.map(|next| (next, [&keys[..], &[direction.key()]].concat())));
        }
    }
}

pub trait Player {
    fn play(&self) -> &Play;
    fn victory(&self) -> &Victory;
    fn position(&self) -> String;
    fn moves(&self) -> usize;
    /// Taps keys named as in a key script.
    fn keys(&mut self, names: &str);
    fn make(&mut self, slide: Move);
    /// Plays a shortest solution, and waits for the result.
    fn win(&mut self);
}

impl Player for Phone {
    fn play(&self) -> &Play {
        match &self.game().scene {
            Scene::Play(play) => play,
            other => panic!("not in play: {other:?}"),
        }
    }

    fn victory(&self) -> &Victory {
        match &self.play().phase {
            Phase::Won(victory) => victory,
            other => panic!("not won: {other:?}"),
        }
    }

    fn position(&self) -> String {
        rows(self.play().attempt.board())
    }

    fn moves(&self) -> usize {
        self.play().attempt.moves().len()
    }

    fn keys(&mut self, names: &str) {
        for name in names.split_whitespace() {
            self.tap(name.parse().unwrap());
        }
    }

    fn make(&mut self, slide: Move) {
        let (board, cursor) = (self.play().attempt.board(), self.play().hand.cursor);
        let mut keys = arrows_to(board, cursor, slide.from).unwrap();
        keys.push(Key::Fire);
        keys.extend(
            board
                .directions(slide)
                .unwrap()
                .into_iter()
                .map(Direction::key),
        );
        keys.push(Key::Fire);
        keys.into_iter().for_each(|key| self.tap(key));
    }

    fn win(&mut self) {
        for slide in solve(self.play().attempt.board()).unwrap() {
            self.make(slide);
        }
        self.wait(3000);
        assert!(self.victory().shows_result());
    }
}
