//! One round, from the first move to the crash.

use std::collections::VecDeque;

use candybar_engine::{Direction, Random};
use serde::{Deserialize, Serialize};

use super::{Body, Cell};

/// The points from one level to the next.
pub const LEVEL_POINTS: u32 = 100;
/// The last and fastest level.
pub const TOP_LEVEL: u32 = MOVE_MS.len() as u32;
/// How long special food stays in one place, and how long the next takes to come.
pub const SPECIAL_MS: u32 = 5000;

/// How long a move takes at each level.
const MOVE_MS: [u32; 10] = [220, 196, 175, 157, 141, 127, 115, 105, 97, 90];
const BEAN_POINTS: i32 = 10;
/// Enough for a U-turn and one more; a longer queue would feel like lag.
const QUEUED_TURNS: usize = 3;
/// Special food appears at least this far from the head, so that a bomb can always be avoided.
const FAIR_DISTANCE: i32 = 4;

/// What the snake can eat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Food {
    /// Scores, and grows the snake by a cell.
    Bean,
    /// Scores double.
    Bonus,
    /// Takes points away.
    Bomb,
}

impl Food {
    /// What eating it adds to the score.
    pub fn points(self) -> i32 {
        match self {
            Self::Bean => BEAN_POINTS,
            Self::Bonus => 2 * BEAN_POINTS,
            Self::Bomb => -2 * BEAN_POINTS,
        }
    }
}

/// The bonus or bomb that is on the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Special {
    /// Which of the two it is.
    pub food: Food,
    /// Where it lies.
    pub cell: Cell,
}

/// Why a round is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// The snake ran into the border.
    Border,
    /// The snake ran into itself.
    Bite,
    /// The snake covers the whole field.
    Filled,
}

/// Something that the player should see or hear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The snake ate what lay under its head.
    Ate(Food),
    /// Special food came to this cell.
    Appeared(Cell),
    /// Special food left this cell uneaten.
    Vanished(Cell),
    /// The next level was reached.
    LevelUp,
    /// The round is over.
    Ended(Ending),
}

/// The snake, its food and the score.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Round {
    body: Body,
    turns: VecDeque<Direction>,
    growing: bool,
    bean: Option<Cell>,
    special: Option<Special>,
    special_ms_left: u32,
    score: u32,
    level: u32,
    /// How long ago the head started into its cell.
    move_ms: u32,
    ending: Option<Ending>,
}

impl Round {
    /// A short snake that heads right, and a bean.
    pub fn new(random: &mut Random) -> Self {
        let mut round = Self {
            body: Body::new(Cell { x: 1, y: 9 }, Direction::Right, 4),
            turns: VecDeque::new(),
            growing: false,
            bean: None,
            special: None,
            special_ms_left: SPECIAL_MS,
            score: 0,
            level: 1,
            move_ms: MOVE_MS[0],
            ending: None,
        };
        round.sow_bean(random);
        round
    }

    /// The snake.
    pub fn body(&self) -> &Body {
        &self.body
    }

    /// Where the bean lies; there is one until the field is full.
    pub fn bean(&self) -> Option<Cell> {
        self.bean
    }

    /// The bonus or bomb, if one is out.
    pub fn special(&self) -> Option<Special> {
        self.special
    }

    /// How long until special food next comes or changes.
    pub fn special_ms_left(&self) -> u32 {
        self.special_ms_left
    }

    /// What lies in `cell`.
    pub fn food_at(&self, cell: Cell) -> Option<Food> {
        let special = self.special.filter(|special| special.cell == cell);
        let bean = (self.bean == Some(cell)).then_some(Food::Bean);
        bean.or(special.map(|special| special.food))
    }

    /// The points so far.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// From 1 to [`TOP_LEVEL`]. It follows the score up, but not down.
    pub fn level(&self) -> u32 {
        self.level
    }

    /// Why the round is over, once it is.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// How far the head has slid into its cell, out of `whole`.
    pub fn progress(&self, whole: u32) -> u32 {
        (self.move_ms * whole / self.pace_ms()).min(whole)
    }

    /// The way that the snake will head once its queued turns are made.
    pub fn course(&self) -> Direction {
        self.turns.back().copied().unwrap_or(self.body.heading())
    }

    /// Queues a turn for the first move that has none, unless it goes straight on or straight back.
    pub fn steer(&mut self, direction: Direction) -> bool {
        let course = self.course();
        let accepted = direction != course
            && direction != course.opposite()
            && self.turns.len() < QUEUED_TURNS;
        if accepted {
            self.turns.push_back(direction);
        }
        accepted
    }

    /// Lets `ms` pass, which must be under half of a move, and tells what happened.
    pub fn pass(&mut self, ms: u32, random: &mut Random) -> Vec<Event> {
        let mut events = Vec::new();
        if self.ending.is_some() {
            return events;
        }
        self.special_ms_left = self.special_ms_left.saturating_sub(ms);
        // Food that the mouth is closing on does not get away.
        if self.special_ms_left == 0 && self.food_at(self.body.head()).is_none() {
            self.change_special(random, &mut events);
        }
        self.move_ms += ms;
        if self.move_ms >= self.pace_ms() / 2 {
            self.eat(random, &mut events);
        }
        if self.bean.is_none() {
            self.ending = Some(Ending::Filled);
        } else if self.move_ms >= self.pace_ms() {
            self.ending = self.advance().err();
        }
        events.extend(self.ending.map(Event::Ended));
        events
    }

    fn pace_ms(&self) -> u32 {
        MOVE_MS[self.level as usize - 1]
    }

    fn advance(&mut self) -> Result<(), Ending> {
        let direction = self.turns.pop_front().unwrap_or(self.body.heading());
        let next = self.body.head().toward(direction);
        if !next.is_on_field() {
            return Err(Ending::Border);
        }
        if self.body.blocks(next, self.growing) {
            return Err(Ending::Bite);
        }
        self.body
            .advance(direction, std::mem::take(&mut self.growing));
        self.move_ms -= self.pace_ms();
        Ok(())
    }

    fn eat(&mut self, random: &mut Random, events: &mut Vec<Event>) {
        let Some(food) = self.food_at(self.body.head()) else {
            return;
        };
        events.push(Event::Ate(food));
        if food == Food::Bean {
            self.growing = true;
            self.sow_bean(random);
        } else {
            self.special = None;
            self.special_ms_left = SPECIAL_MS;
        }
        self.score = self.score.saturating_add_signed(food.points());
        if self.level < TOP_LEVEL && self.score >= self.level * LEVEL_POINTS {
            self.level += 1;
            events.push(Event::LevelUp);
        }
    }

    fn sow_bean(&mut self, random: &mut Random) {
        // When special food has the last free cell, the bean takes its place.
        self.bean = self
            .free_cell(1, random)
            .or_else(|| Some(self.special.take()?.cell));
    }

    fn change_special(&mut self, random: &mut Random, events: &mut Vec<Event>) {
        let food = match self.special.map(|old| old.food) {
            Some(Food::Bonus) => Food::Bomb,
            None if random.chance(1, 2) => Food::Bomb,
            _ => Food::Bonus,
        };
        let cell = self.free_cell(FAIR_DISTANCE, random);
        events.extend(self.special.map(|old| Event::Vanished(old.cell)));
        events.extend(cell.map(Event::Appeared));
        self.special = cell.map(|cell| Special { food, cell });
        self.special_ms_left = SPECIAL_MS;
    }

    fn free_cell(&self, distance_from_head: i32, random: &mut Random) -> Option<Cell> {
        let free: Vec<_> = Cell::all()
            .filter(|&cell| !self.body.covers(cell) && self.food_at(cell).is_none())
            .filter(|&cell| cell.distance(self.body.head()) >= distance_from_head)
            .collect();
        random.pick(&free).copied()
    }
}
