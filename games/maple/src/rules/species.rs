//! The kinds of figure.

use candybar_engine::prelude::*;
use serde::{Deserialize, Serialize};

/// In the order of [`Species`].
static ANIMATIONS: [Packed<Animations>; 7] = [
    Packed::new(include_bytes!("../../maps/hero.ani")),
    Packed::new(include_bytes!("../../maps/dewdrop.ani")),
    Packed::new(include_bytes!("../../maps/boar.ani")),
    Packed::new(include_bytes!("../../maps/puffcap.ani")),
    Packed::new(include_bytes!("../../maps/warden.ani")),
    Packed::new(include_bytes!("../../maps/wisp.ani")),
    Packed::new(include_bytes!("../../maps/fox.ani")),
];

/// A kind of figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Species {
    /// Fen.
    Hero,
    /// Hops at the hero.
    Dewdrop,
    /// Charges from afar.
    Boar,
    /// Spits a fan of slow spores.
    Puffcap,
    /// Slams the ground around it.
    Warden,
    /// Darts about and throws ice.
    Wisp,
    /// The boss.
    Fox,
}

/// What a species is like at level 1. Speeds are for a step.
pub(super) struct Traits {
    pub health: i32,
    pub attack: i32,
    pub experience: i32,
    pub speed: i32,
    /// From how far it attacks.
    pub range: i32,
    /// Its speed while its blow is out.
    pub lunge: i32,
    /// The steps that it leaves between attacks.
    pub rest: i32,
}

impl Species {
    /// The enemies, under the names that maps know them by.
    pub const ENEMIES: [(&str, Self); 6] = [
        ("dewdrop", Self::Dewdrop),
        ("boar", Self::Boar),
        ("puffcap", Self::Puffcap),
        ("warden", Self::Warden),
        ("wisp", Self::Wisp),
        ("fox", Self::Fox),
    ];

    /// Its clips.
    pub fn animations(self) -> &'static Animations {
        &ANIMATIONS[self as usize]
    }

    pub(super) const fn traits(self) -> Traits {
        let (health, attack, experience, speed, range, lunge, rest) = match self {
            Self::Hero => (0, 0, 0, 21, 640, 0, 0),
            Self::Dewdrop => (30, 7, 5, 10, 330, 22, 30),
            Self::Boar => (60, 11, 9, 11, 820, 48, 45),
            Self::Puffcap => (42, 9, 7, 7, 1000, 0, 75),
            Self::Warden => (110, 16, 14, 8, 400, 0, 30),
            Self::Wisp => (40, 10, 8, 14, 1100, 0, 60),
            Self::Fox => (1200, 12, 60, 15, 1050, 56, 50),
        };
        Traits {
            health,
            attack,
            experience,
            speed,
            range,
            lunge,
            rest,
        }
    }
}
