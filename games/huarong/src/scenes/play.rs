//! A level in play, with its pause menu.

use candybar_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::motion::Glide;
use super::{Choice, Grip, Hand, Scene, Victory, VictoryItem, star_pressed};
use crate::geometry::origin;
use crate::rules::editing::Verdict;
use crate::rules::{Attempt, Cell, Layout, Move};
use crate::{Progress, sound};

/// A level in play.
#[derive(Debug, Serialize, Deserialize)]
pub struct Play {
    /// Where it began.
    pub layout: Layout,
    /// Whether it can be won, and in how few moves.
    pub verdict: Verdict,
    /// Where it stands.
    pub attempt: Attempt,
    /// The cursor and the selection.
    pub hand: Hand,
    /// Whether it is going on.
    pub phase: Phase,
    /// While a hint shows: its move, and how many remain by the shortest way.
    pub hint: Option<(Move, usize)>,
    pub(crate) glide: Option<Glide>,
}

/// What a level is at.
#[derive(Debug, Serialize, Deserialize)]
pub enum Phase {
    /// The pieces can be moved.
    Moving,
    /// The pause menu is open.
    Paused(Menu<PauseItem>),
    /// Cao Cao is out.
    Won(Victory),
}

/// A line of the pause menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each is named as its label")]
pub enum PauseItem {
    Resume,
    Restart,
    Levels,
    Language,
    Sound,
}

impl Play {
    /// Opens a layout where the player left it.
    pub(crate) fn open(cx: &mut Context, progress: &mut Progress, layout: Layout) -> Scene {
        let unfinished = progress.record(&layout.board).unfinished.clone();
        let attempt = unfinished.unwrap_or_else(|| Attempt::new(layout.board.clone()));
        let last_moved = attempt.moves().last().map(|last| last.to);
        let cao_cao = layout.board.cao_cao().map(|him| him.corner);
        let cursor = last_moved.or(layout.cursor).or(cao_cao);
        let mut play = Self {
            verdict: Verdict::of(&layout.board),
            layout,
            attempt,
            hand: Hand::new(cursor.unwrap_or(Cell::FIRST)),
            phase: Phase::Moving,
            hint: None,
            glide: None,
        };
        play.save(cx, progress);
        Scene::Play(Box::new(play))
    }

    pub(super) fn update(&mut self, cx: &mut Context, progress: &mut Progress) -> Option<Scene> {
        self.glide.take_if(|glide| !glide.advance());
        match &mut self.phase {
            Phase::Moving => self.take_turn(cx, progress),
            Phase::Paused(_) if cx.soft_left() || cx.soft_right() => {
                cx.play(&sounds::BACK);
                self.phase = Phase::Moving;
            }
            Phase::Paused(menu) => match menu.update(cx)? {
                PauseItem::Resume => self.phase = Phase::Moving,
                PauseItem::Restart => return Some(self.restart(cx, progress)),
                PauseItem::Levels => return Some(Choice::open(progress, &self.layout.board)),
                PauseItem::Language => cx.toggle_language(),
                PauseItem::Sound => cx.toggle_sound(),
            },
            Phase::Won(_) if self.glide.is_some() => {}
            Phase::Won(victory) => {
                return Some(match victory.update(cx)? {
                    VictoryItem::Next => {
                        let next = progress.after(&self.layout.board)?.clone();
                        Self::open(cx, progress, next)
                    }
                    VictoryItem::Again => self.restart(cx, progress),
                    VictoryItem::Levels => Choice::open(progress, &self.layout.board),
                });
            }
        }
        None
    }

    fn take_turn(&mut self, cx: &mut Context, progress: &mut Progress) {
        cx.music(&sound::PLAY);
        if cx.soft_left() || cx.interrupted() {
            self.pause(cx);
        } else if cx.soft_right() {
            self.take_back(cx, progress);
        } else if star_pressed(cx) {
            self.give_hint(cx, progress);
        } else if let Some(slide) = self.hand.update(cx, self.attempt.board()) {
            cx.play(&sound::SLIDE);
            self.slide(cx, progress, slide);
        }
        let grip = self.hand.grip;
        self.hint.take_if(|hint| grip != Grip::Selected(hint.0));
    }

    fn pause(&mut self, cx: &mut Context) {
        use PauseItem::*;
        cx.pause_music();
        if !cx.interrupted() {
            cx.play(&sounds::CONFIRM);
        }
        self.hand.grip = Grip::Empty;
        self.phase = Phase::Paused(Menu::new([Resume, Restart, Levels, Language, Sound], 98));
    }

    /// Drops the selection or, if there is none, undoes a move.
    fn take_back(&mut self, cx: &mut Context, progress: &mut Progress) {
        if self.hand.grip != Grip::Empty {
            self.hand.let_go(cx);
        } else if let Some(undoing) = self.attempt.undoing() {
            cx.play(&sound::UNDO);
            self.slide(cx, progress, undoing);
        } else {
            self.hand.refuse(cx);
        }
    }

    /// Selects and aims the best move, so that fire makes it.
    fn give_hint(&mut self, cx: &mut Context, progress: &mut Progress) {
        let way = self.attempt.hint().unwrap_or_default();
        let Some(&best) = way.first() else {
            return self.hand.refuse(cx);
        };
        cx.play(&sound::HINT);
        self.hand.select(best);
        self.hint = Some((best, way.len()));
        self.save(cx, progress);
    }

    fn slide(&mut self, cx: &mut Context, progress: &mut Progress, slide: Move) {
        self.glide = match self.hand.grip {
            Grip::Dragged(drag) => Glide::new(drag.position, &[slide.to]),
            _ => {
                let route = self.attempt.board().route(slide);
                Glide::new(origin(slide.from), &route.unwrap_or_default())
            }
        };
        self.attempt.slide(slide);
        self.hand = Hand::new(slide.to);
        self.save(cx, progress);
    }

    fn restart(&self, cx: &mut Context, progress: &mut Progress) -> Scene {
        progress.record_mut(&self.layout.board).unfinished = None;
        Self::open(cx, progress, self.layout.clone())
    }

    /// Saves the attempt or, if it has just been won, its result.
    fn save(&mut self, cx: &mut Context, progress: &mut Progress) {
        let start = &self.layout.board;
        if self.attempt.board().is_won() {
            let next = progress.after(start).cloned();
            let moves = self.attempt.moves().len();
            let stars = self.attempt.stars(self.verdict.optimum().unwrap_or(0));
            let is_record = progress.record_mut(start).add_win(moves, stars);
            self.phase = Phase::Won(Victory::new(stars, is_record, next.is_some()));
            progress.current = next;
        } else {
            progress.record_mut(start).unfinished = Some(self.attempt.clone());
            progress.current = Some(self.layout.clone());
        }
        cx.save(progress);
    }
}
