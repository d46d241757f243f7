//! Remembered guesses, which spare a jar its trial runs at every start but the first.

use std::collections::BTreeMap;
use std::fs;

use candybar_player::{Game, Guess};
use serde::{Deserialize, Serialize};

use super::Library;
use crate::durable::Turn;

/// A guess, with what it was made from besides the jar: a JAD can change the attributes.
#[derive(Serialize, Deserialize)]
struct Remembered {
    attributes: BTreeMap<String, String>,
    guess: Guess,
}

impl Library {
    /// The phone that a game seems to be made for. The first call for a jar takes trial runs.
    pub fn guess(&self, game: &Game) -> Guess {
        let Some(attributes) = attributes_of(game) else {
            return game.guess();
        };
        let path = self.game_folder(game.hash()).join("guess.json");
        let old = serde_json::from_slice::<Remembered>(&fs::read(&path).unwrap_or_default()).ok();
        if let Some(old) = old.filter(|old| old.guess.is_current() && old.attributes == attributes)
        {
            return old.guess;
        }
        let guess = game.guess();
        let new = Remembered { attributes, guess };
        // If it cannot be kept, it is only made again.
        let _ = Turn::take(&path).and_then(|turn| turn.write(&serde_json::to_vec(&new)?));
        new.guess
    }
}

fn attributes_of(game: &Game) -> Option<BTreeMap<String, String>> {
    match game {
        Game::BuiltIn { .. } => None,
        #[cfg(feature = "midlet")]
        Game::Midlet { suite, .. } => {
            let all = suite.attributes().iter();
            Some(
                all.map(|(name, value)| (name.into(), value.into()))
                    .collect(),
            )
        }
    }
}
