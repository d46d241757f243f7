//! All that the game remembers between runs.

use std::collections::BTreeMap;

use candybar_engine::Saved;
use serde::{Deserialize, Serialize};

use crate::rules::{Attempt, Board, Layout, levels};

/// Results, unfinished attempts and the player's own layouts.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Progress {
    /// By the text of the starting position, so that levels can be added and reordered.
    records: BTreeMap<String, Record>,
    /// The layouts saved in the editor, which are numbered on from the built-in levels.
    pub own_layouts: Vec<Layout>,
    /// What lies on the editor's board.
    pub draft: Board,
    /// The layout that "Play" opens.
    pub current: Option<Layout>,
}

impl Saved for Progress {
    const STORE: &str = "progress";
}

/// How the player has fared with one layout.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Record {
    /// The fewest moves of any win.
    pub best: Option<usize>,
    /// The most stars of any win.
    pub stars: usize,
    /// The attempt to resume.
    pub unfinished: Option<Attempt>,
}

impl Record {
    /// Ends the attempt with a win, and says whether it beat an earlier one.
    pub(crate) fn add_win(&mut self, moves: usize, stars: usize) -> bool {
        let earlier = self.best;
        self.best = Some(earlier.map_or(moves, |best| best.min(moves)));
        self.stars = self.stars.max(stars);
        self.unfinished = None;
        earlier.is_some_and(|best| moves < best)
    }
}

impl Progress {
    /// The built-in levels, then the player's own.
    pub fn layouts(&self) -> impl Iterator<Item = &Layout> {
        let built_in = levels().iter().map(|level| &level.layout);
        built_in.chain(&self.own_layouts)
    }

    /// Where a starting position comes among the [layouts](Self::layouts).
    pub fn index_of(&self, board: &Board) -> Option<usize> {
        self.layouts().position(|layout| layout.board == *board)
    }

    /// The layout that follows this one.
    pub fn after(&self, board: &Board) -> Option<&Layout> {
        self.layouts().nth(self.index_of(board)? + 1)
    }

    /// The record of a starting position, which is empty until it is played.
    pub fn record(&self, board: &Board) -> &Record {
        static UNPLAYED: Record = Record {
            best: None,
            stars: 0,
            unfinished: None,
        };
        self.records.get(&key(board)).unwrap_or(&UNPLAYED)
    }

    pub(crate) fn record_mut(&mut self, board: &Board) -> &mut Record {
        self.records.entry(key(board)).or_default()
    }
}

fn key(board: &Board) -> String {
    Layout::from(board.clone()).to_string()
}
