//! What a map's objects mean.

use candybar_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::Species;
use super::atlas::FOLK;
use super::space::{FOOT, UNIT};
use super::story::{Phrase, STORY, Tally};
use crate::view::SPEECH;

/// How near a figure comes to the middle of a person or a chest.
const GIRTH: i32 = FOOT + 110;
/// From how much further they are touched.
const ARM: i32 = 36;
/// No object lies further out, in Tiled's units.
const FARTHEST: i32 = 1 << 16;

/// What an object is for, by its class in Tiled.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[allow(missing_docs, reason = "fields are named as the properties are")]
pub enum Role {
    /// The hero arrives here.
    Start,
    /// Leads to the start `to` on another map.
    Exit { map: String, to: String },
    /// Is in the way. A touch brings what it has to `say`, or the scene of its name.
    Person { say: Option<Phrase> },
    /// As a person, but is walked into.
    Trigger { say: Option<Phrase> },
    /// Opens once.
    Chest { item: Option<String>, gold: i32 },
    /// An enemy patrols here.
    Enemy {
        species: Species,
        level: i32,
        scene: Option<String>,
    },
}

/// An object of a map.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Site {
    /// Its number on its map.
    pub id: u32,
    /// Its name.
    pub name: String,
    /// What it is for.
    pub role: Role,
    /// Its middle.
    pub at: Point,
    /// Its clip in `folk.tsx`, if it is to be seen.
    pub look: Option<String>,
    /// Where the hero touches it.
    pub(super) area: Rect,
    /// It acts once for each touch.
    pub(super) is_touched: bool,
    /// A quest, and the first and last of its stages at which this is there.
    season: Option<(String, i32, i32)>,
}

impl Site {
    /// Reads an object, or says what is wrong with it.
    pub fn read(object: &Object) -> Result<Self, String> {
        let properties = &object.properties;
        let text = |name| properties.text(name).map(str::to_owned);
        let role = read_role(object)?;
        let look = text("look").or(match role {
            Role::Person { .. } => Some("sign".to_owned()),
            Role::Chest { .. } => Some("chest".to_owned()),
            Role::Exit { .. } => Some("exit".to_owned()),
            _ => None,
        });
        if let Some(look) = look.as_ref().filter(|look| FOLK.clip(look).is_none()) {
            let looks = FOLK.clips().iter().map(|clip| clip.name.as_str());
            return Err(unknown("look", look, looks));
        }
        let [x, y, width, height] = [object.x, object.y, object.width, object.height]
            .map(|units| units.clamp(-FARTHEST, FARTHEST) * UNIT);
        let drawn = Rect::new(x, y, width, height);
        let at = drawn.center();
        let season = text("quest").map(|quest| {
            let from = properties.int("from").unwrap_or(0);
            (quest, from, properties.int("until").unwrap_or(i32::MAX))
        });
        Ok(Self {
            id: object.id,
            name: object.name.clone(),
            role,
            at,
            look,
            area: around(at, GIRTH + ARM).union(drawn),
            is_touched: false,
            season,
        })
    }

    /// Whether it is there at these stages of the quests.
    pub fn is_present(&self, stages: &Tally) -> bool {
        self.season.as_ref().is_none_or(|(quest, from, until)| {
            (from..=until).contains(&stages.get(quest).unwrap_or(&0))
        })
    }

    /// Whether it keeps a figure from standing at a place.
    pub fn blocks(&self, place: Point) -> bool {
        matches!(self.role, Role::Person { .. } | Role::Chest { .. })
            && around(self.at, GIRTH).contains(place.x, place.y)
    }
}

fn read_role(object: &Object) -> Result<Role, String> {
    let properties = &object.properties;
    let text = |name| properties.text(name).map(str::to_owned);
    let say = Phrase::from_property(properties, "say");
    let overflows = |text: &str| {
        Style::BODY.line_count(text, SPEECH.width) as i32 * Style::BODY.height() > SPEECH.height
    };
    if say
        .as_ref()
        .is_some_and(|it| overflows(&it.en) || overflows(&it.zh))
    {
        return Err("it says more than fits in the dialogue box".into());
    }
    let is_mute = say.is_none() && !STORY.scenes.contains_key(&object.name);
    Ok(match object.kind.as_str() {
        "start" => Role::Start,
        "exit" => Role::Exit {
            map: text("map").unwrap_or_default(),
            to: text("to").unwrap_or_default(),
        },
        "person" | "trigger" if is_mute => return Err("it needs the property \"say\"".into()),
        "person" => Role::Person { say },
        "trigger" => Role::Trigger { say },
        "chest" => match text("item") {
            Some(item) if STORY.item(&item).is_none() => {
                let items = STORY.items.iter().map(|item| item.id.as_str());
                return Err(unknown("item", &item, items));
            }
            item => Role::Chest {
                item,
                gold: properties.int("gold").unwrap_or(0).clamp(0, 9999),
            },
        },
        "enemy" => {
            let mut enemies = Species::ENEMIES.into_iter();
            let names = Species::ENEMIES.map(|(name, _)| name);
            let (_, species) = (enemies.find(|&(name, _)| name == object.name))
                .ok_or_else(|| unknown("enemy", &object.name, names))?;
            Role::Enemy {
                species,
                level: properties.int("level").unwrap_or(1).clamp(1, 99),
                scene: text("scene"),
            }
        }
        other => {
            let classes = ["start", "exit", "person", "trigger", "chest", "enemy"];
            return Err(unknown("class", other, classes));
        }
    })
}

fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<_> = known.into_iter().collect();
    format!("there is no {what} {name:?}, only {}", known.join(", "))
}

fn around(middle: Point, reach: i32) -> Rect {
    Rect::new(middle.x - reach, middle.y - reach, 2 * reach, 2 * reach)
}
