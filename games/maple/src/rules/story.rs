//! Quests, dialogue and items, as the files in `story/` have them.

use std::collections::BTreeMap;
use std::mem::discriminant;
use std::sync::LazyLock;

use candybar_engine::assets::Properties;
use candybar_engine::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The story, read when it is first needed.
pub static STORY: LazyLock<Story> = LazyLock::new(|| Story {
    quests: read(include_str!("../../story/quests.json")),
    scenes: read(include_str!("../../story/scenes.json")),
    speakers: read(include_str!("../../story/speakers.json")),
    items: read(include_str!("../../story/items.json")),
    tales: read(include_str!("../../story/tales.json")),
});

fn read<T: DeserializeOwned>(file: &str) -> T {
    serde_json::from_str(file).expect("the story's files are part of the program")
}

/// Numbers by the name of a quest or of an item.
pub type Tally = BTreeMap<String, i32>;

/// All that is written.
pub struct Story {
    /// The main quest, then the side quests.
    pub quests: Vec<Quest>,
    /// By name. The first branch that applies is played.
    pub scenes: BTreeMap<String, Vec<Branch>>,
    /// The names of those who speak, by their clips in `folk.tsx`.
    pub speakers: BTreeMap<String, Phrase>,
    /// In the order of the bag and the shop.
    pub items: Vec<Item>,
    /// What scrolls by before and after the game.
    pub tales: Tales,
}

impl Story {
    /// The item of this name.
    pub fn item(&self, id: &str) -> Option<&Item> {
        self.items.iter().find(|item| item.id == id)
    }

    /// What shops sell.
    pub fn wares(&self) -> impl Iterator<Item = &Item> {
        self.items.iter().filter(|item| item.price.is_some())
    }
}

/// Words in both languages.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Phrase {
    /// In English.
    pub en: String,
    /// In Chinese.
    pub zh: String,
}

impl Phrase {
    /// A text property of a map or an object, with its translation under `NAME_zh` if it has one.
    pub fn from_property(properties: &Properties, name: &str) -> Option<Self> {
        let en = properties.text(name)?;
        let zh = properties.text(&format!("{name}_zh")).unwrap_or(en);
        Some(Self {
            en: en.to_owned(),
            zh: zh.to_owned(),
        })
    }
}

impl Words for Phrase {
    fn spell(&self, language: Language) -> &str {
        match language {
            Language::English => &self.en,
            Language::Chinese => &self.zh,
        }
    }
}

/// The paragraphs that frame the game.
#[derive(Deserialize)]
pub struct Tales {
    /// Before it.
    pub prologue: Vec<Phrase>,
    /// After it.
    pub epilogue: Vec<Phrase>,
}

/// A quest. Stage 0 is before it is given, and at its last stage it is done.
#[derive(Deserialize)]
pub struct Quest {
    /// What scenes and maps call it.
    pub id: String,
    /// What the log calls it.
    pub title: Phrase,
    /// From stage 1.
    pub stages: Vec<Stage>,
}

/// A stage of a quest.
#[derive(Deserialize)]
pub struct Stage {
    /// Its entry in the log.
    #[serde(flatten)]
    pub task: Phrase,
    /// Names of objects. The minimap points to the first that is on the hero's map.
    #[serde(default)]
    pub marks: Vec<String>,
    /// An item whose count the log shows.
    pub counts: Option<String>,
}

/// One way for a scene to go.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Branch {
    /// It applies only at these stages of quests.
    pub at: Tally,
    /// It applies only with these items.
    pub has: Tally,
    /// What is said. All that follows happens after it.
    pub lines: Vec<Line>,
    /// The stages that quests move to.
    pub set: Tally,
    /// Items gained.
    pub give: Tally,
    /// Items lost.
    pub take: Tally,
    /// Experience gained.
    pub experience: i32,
    /// What happens last.
    pub then: Option<Sequel>,
}

/// Something said.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Line {
    /// The speaker.
    pub who: String,
    /// Their words.
    #[serde(flatten)]
    pub words: Phrase,
}

/// What a scene leads to.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Sequel {
    /// The shop opens.
    Shop,
    /// The hero is healed, and will wake here after a defeat.
    Rest,
    /// The hero is carried off.
    Travel {
        /// The map's name.
        map: String,
        /// The name of a start on it.
        to: String,
    },
    /// The game is won.
    Ending,
}

/// A thing to carry.
#[derive(Deserialize)]
pub struct Item {
    /// What scenes and maps call it.
    pub id: String,
    /// Its frame in `items.png`.
    pub icon: usize,
    /// What the player calls it.
    pub name: Phrase,
    /// What it does.
    pub purpose: Purpose,
    /// What it costs, if it is sold.
    pub price: Option<i32>,
}

/// What an item does. One weapon, one armor and one charm are worn at a time.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Purpose {
    /// Gives back this much health.
    Heals(i32),
    /// Adds this to attack.
    Weapon(i32),
    /// Adds this to defense.
    Armor(i32),
    /// Adds this to attack.
    Charm(i32),
    /// Someone wants it.
    Keepsake,
}

impl Item {
    /// What it adds to attack when worn.
    pub fn attack(&self) -> i32 {
        match self.purpose {
            Purpose::Weapon(attack) | Purpose::Charm(attack) => attack,
            _ => 0,
        }
    }

    /// What it adds to defense when worn.
    pub fn defense(&self) -> i32 {
        match self.purpose {
            Purpose::Armor(defense) => defense,
            _ => 0,
        }
    }

    /// Whether it can be worn.
    pub fn is_gear(&self) -> bool {
        self.attack() + self.defense() > 0
    }

    pub(super) fn shares_slot(&self, other: &Self) -> bool {
        discriminant(&self.purpose) == discriminant(&other.purpose)
    }
}
