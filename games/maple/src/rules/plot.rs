//! How touches bring scenes, and scenes move quests.

use std::mem;

use serde::{Deserialize, Serialize};

use super::story::{Branch, Line, Phrase, Quest, STORY, Sequel, Stage};
use super::{Enemy, Event, Role, Site, World};

/// A scene that is being played.
#[derive(Debug, Serialize, Deserialize)]
pub struct Talk {
    branch: Branch,
    said: usize,
}

impl Talk {
    /// What is being said.
    pub fn line(&self) -> Option<&Line> {
        self.branch.lines.get(self.said)
    }
}

impl World {
    /// The stage of a quest; 0 before it is given.
    pub fn stage(&self, quest: &str) -> i32 {
        self.progress.stages.get(quest).copied().unwrap_or(0)
    }

    /// The quests that were given, each with its stage and whether it is done.
    pub fn log(&self) -> impl Iterator<Item = (&'static Quest, &'static Stage, bool)> {
        STORY.quests.iter().filter_map(|quest| {
            let stage = usize::try_from(self.stage(&quest.id)).ok()?;
            let entry = quest.stages.get(stage.checked_sub(1)?)?;
            Some((quest, entry, stage == quest.stages.len()))
        })
    }

    /// Where on this map a stage of a quest leads.
    pub fn mark(&self, stage: &Stage) -> Option<&Site> {
        (stage.marks.iter()).find_map(|name| self.sites.iter().find(|site| site.name == *name))
    }

    /// Whether a site is a chest that has been emptied.
    pub fn is_open(&self, site: &Site) -> bool {
        matches!(site.role, Role::Chest { .. })
            && (self.progress.opened.iter())
                .any(|(map, id)| *id == site.id && *map == self.progress.map)
    }

    /// Whether to touch a site would move a quest on.
    pub fn has_news(&self, site: &Site) -> bool {
        (self.branch(&site.name)).is_some_and(|branch| !branch.set.is_empty())
    }

    /// Whether some scene, still to come, asks for more of an item than the hero has.
    pub(super) fn wants(&self, item: &str) -> bool {
        let carried = self.progress.hero.count(item);
        STORY.scenes.values().flatten().any(|branch| {
            branch.has.get(item).is_some_and(|&count| count > carried)
                && (branch.at.iter()).all(|(quest, &stage)| self.stage(quest) <= stage)
        })
    }

    /// Starts the scene of this name.
    pub fn play_scene(&mut self, name: &str) {
        let branch = self.branch(name).cloned();
        self.talk = branch.map(|branch| Talk { branch, said: 0 });
    }

    /// Goes on to the next line. After the last, the scene takes effect.
    pub fn listen(&mut self) {
        let ended = self.talk.take_if(|talk| {
            talk.said += 1;
            talk.line().is_none()
        });
        if let Some(talk) = ended {
            self.conclude(talk.branch);
        }
    }

    fn branch(&self, scene: &str) -> Option<&'static Branch> {
        let hero = &self.progress.hero;
        STORY.scenes.get(scene)?.iter().find(|branch| {
            (branch.at.iter()).all(|(quest, &stage)| self.stage(quest) == stage)
                && (branch.has.iter()).all(|(item, &count)| hero.count(item) >= count)
        })
    }

    fn conclude(&mut self, branch: Branch) {
        for (item, count) in branch.take {
            self.progress.hero.gain(&item, -count);
        }
        for (item, count) in branch.give {
            self.gain(item, count);
        }
        self.learn(branch.experience);
        for (quest, stage) in branch.set {
            self.progress.stages.insert(quest.clone(), stage);
            self.events.push(Event::QuestMoved(quest));
            self.populate();
        }
        match branch.then {
            Some(Sequel::Shop) => self.events.push(Event::ShopOpened),
            Some(Sequel::Ending) => self.events.push(Event::Won),
            Some(Sequel::Travel { map, to }) => self.travel(&map, &to),
            Some(Sequel::Rest) => {
                self.progress.hero.rest();
                self.progress.camp = self.figure.at;
                self.missiles.clear();
                self.events.push(Event::Rested);
            }
            None => {}
        }
    }

    /// Brings in the objects whose time has come, and takes away those whose time is past.
    pub(super) fn populate(&mut self) {
        let (before, hero) = (mem::take(&mut self.sites), self.figure.at);
        let present = |site: &Site| site.is_present(&self.progress.stages);
        for mut site in self.land.sites().filter(present) {
            let old = before.iter().find(|old| old.id == site.id);
            // Someone who is already beside the hero waits to be touched anew.
            let is_person = matches!(site.role, Role::Person { .. });
            site.is_touched = old.map_or(is_person && site.area.contains(hero.x, hero.y), |old| {
                old.is_touched
            });
            if let Role::Enemy {
                species,
                level,
                scene,
            } = &site.role
                && old.is_none()
                && !self.progress.defeated.contains(&site.id)
            {
                let mut enemy = Enemy::new(*species, *level, site.at);
                (enemy.object, enemy.scene) = (Some(site.id), scene.clone());
                self.enemies.push(enemy);
            }
            self.sites.push(site);
        }
    }

    /// Acts on the first site that the hero has newly touched.
    pub(super) fn touch_sites(&mut self) {
        let at = self.figure.at;
        let touched = self.sites.iter_mut().find_map(|site| {
            let is_inside = site.area.contains(at.x, at.y);
            let was_inside = mem::replace(&mut site.is_touched, is_inside);
            (is_inside && !was_inside).then(|| site.clone())
        });
        let Some(site) = touched else { return };
        match site.role {
            Role::Exit { map, to } => self.travel(&map, &to),
            Role::Person { say: Some(words) } | Role::Trigger { say: Some(words) } => {
                self.say(site.look, words);
            }
            Role::Person { .. } | Role::Trigger { .. } => self.play_scene(&site.name),
            Role::Chest { item, gold } => {
                if (self.progress.opened).insert((self.progress.map.clone(), site.id)) {
                    self.earn(gold);
                    if let Some(item) = item {
                        self.gain(item, 1);
                    }
                }
            }
            Role::Start | Role::Enemy { .. } => {}
        }
    }

    fn say(&mut self, look: Option<String>, words: Phrase) {
        let who = look.unwrap_or_else(|| "fen".to_owned());
        let branch = Branch {
            lines: vec![Line { who, words }],
            ..Branch::default()
        };
        self.talk = Some(Talk { branch, said: 0 });
    }

    pub(super) fn gain(&mut self, item: String, count: i32) {
        self.progress.hero.gain(&item, count);
        self.events.push(Event::Gained { item, count });
    }

    pub(super) fn earn(&mut self, gold: i32) {
        if gold > 0 {
            self.progress.hero.earn(gold);
            self.events.push(Event::Earned(gold));
        }
    }

    pub(super) fn learn(&mut self, experience: i32) {
        if self.progress.hero.learn(experience) {
            self.events.push(Event::LevelGained);
        }
    }
}
