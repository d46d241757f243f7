//! A player who sees the world, and can only press keys.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use candybar_engine::phone::{Input, Program};
use candybar_engine::prelude::*;
use candybar_maple::rules::space::{self, TILE};
use candybar_maple::rules::story::STORY;
use candybar_maple::rules::{FULL_WIND, Role, Site, World};
use candybar_maple::{Page, Scene};

use crate::fixtures::{Player, world};

const REACTION_MS: u64 = 80;
/// About how long a person takes over a line of dialogue.
const READING_MS: u64 = 3000;
/// Each key, and where it leads along the map's axes.
const WAYS: [(Key, (i32, i32)); 8] = [
    (Key::Up, (-7, -7)),
    (Key::Down, (7, 7)),
    (Key::Left, (-7, 7)),
    (Key::Right, (7, -7)),
    (Key::Num1, (-10, 0)),
    (Key::Num9, (10, 0)),
    (Key::Num3, (0, -10)),
    (Key::Num7, (0, 10)),
];

type Square = (i32, i32);

fn middle((column, row): Square) -> Point {
    Point::new(column * TILE + TILE / 2, row * TILE + TILE / 2)
}

/// For each cell that can be reached from `goal`, the next cell on the way there.
pub fn routes(map: &Tilemap, goal: Square, sites: &[Site]) -> BTreeMap<Square, Square> {
    let taken: BTreeSet<_> = (sites.iter().filter(|site| site.blocks(site.at)))
        .map(|site| space::cell_of(site.at))
        .collect();
    let (mut next, mut queue) = (BTreeMap::from([(goal, goal)]), VecDeque::from([goal]));
    while let Some((x, y)) = queue.pop_front() {
        for cell in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)] {
            if !map.is_solid(cell.0, cell.1) && !next.contains_key(&cell) {
                next.insert(cell, (x, y));
                queue.extend((!taken.contains(&cell)).then_some(cell));
            }
        }
    }
    next
}

#[derive(Default)]
pub struct Bot {
    pub player: Player,
    pub defeats: u32,
    held: Option<Key>,
    /// The maps and stages at which it has been shopping.
    shopped: BTreeSet<(String, i32)>,
    /// By map, stage and goal.
    routes: BTreeMap<((String, i32), Square), BTreeMap<Square, Square>>,
}

impl Bot {
    /// Makes one decision, and lets it play out.
    pub fn act(&mut self) {
        let Scene::Play(play) = self.player.game().scene() else {
            let is_tale = matches!(
                self.player.game().scene(),
                Scene::Prologue | Scene::Epilogue(_)
            );
            self.hold(None);
            return if is_tale {
                self.player.wait(1000)
            } else {
                self.player.tap(Key::Fire)
            };
        };
        match play.page() {
            Page::Shop(_) => self.shop(),
            Page::Field if play.world().talk.is_none() => self.roam(),
            page => {
                self.defeats += u32::from(matches!(page, Page::Defeat));
                self.hold(None);
                self.player.wait(READING_MS);
                self.player.tap(Key::Fire);
            }
        }
    }

    fn roam(&mut self) {
        let world = world(&self.player);
        let (hero, at) = (&world.progress.hero, world.figure.at);
        if hero.health * 3 < hero.full_health() && hero.snack().is_some() && hero.health > 0 {
            return self.player.tap(Key::Soft2);
        }
        let foe = (world.nearest_enemy().filter(|enemy| enemy.is_chasing)).map(|it| it.figure.at);
        let key = match foe.or_else(|| self.errand(world)) {
            Some(goal) if foe.is_some() && space::length(goal - at) < 350 => {
                Some(if hero.wind == FULL_WIND {
                    Key::Num0
                } else {
                    Key::Fire
                })
            }
            Some(goal) => self.steer(goal),
            None => None,
        };
        self.hold(key);
        self.player.wait(REACTION_MS);
    }

    fn errand(&self, world: &World) -> Option<Point> {
        let has_shopped = self.shopped.contains(&visit(world));
        let mut chores = world.sites.iter().filter(|site| match site.role {
            Role::Chest { .. } => !world.is_open(site),
            Role::Person { .. } if ["smith", "peddler"].contains(&site.name.as_str()) => {
                !has_shopped
            }
            Role::Person { .. } => world.has_news(site),
            _ => false,
        });
        let (_, main, _) = world.log().next()?;
        Some(chores.next().or(world.mark(main))?.at)
    }

    fn steer(&mut self, goal: Point) -> Option<Key> {
        let world = world(&self.player);
        let (at, square) = (world.figure.at, space::cell_of(goal));
        let routes = (self.routes.entry((visit(world), square)))
            .or_insert_with(|| routes(&world.land, square, &world.sites));
        let way = middle(*routes.get(&space::cell_of(at))?) - at;
        let best = WAYS
            .into_iter()
            .max_by_key(|(_, (x, y))| x * way.x + y * way.y);
        best.map(|(key, _)| key)
    }

    fn shop(&mut self) {
        self.hold(None);
        self.shopped.insert(visit(world(&self.player)));
        for item in STORY.wares() {
            let wanted = match item.id.as_str() {
                "tea" => 3,
                _ => i32::from(item.is_gear()),
            };
            for _ in world(&self.player).progress.hero.count(&item.id)..wanted {
                self.player.tap(Key::Fire);
            }
            self.player.tap(Key::Right);
        }
        self.player.tap(Key::Soft2);
    }

    fn hold(&mut self, key: Option<Key>) {
        if self.held != key {
            let inputs = [self.held.map(Input::KeyUp), key.map(Input::KeyDown)];
            for input in inputs.into_iter().flatten() {
                self.player.runner().input(input);
            }
            self.held = key;
        }
    }
}

fn visit(world: &World) -> (String, i32) {
    (world.progress.map.clone(), world.stage("main") / 8)
}
