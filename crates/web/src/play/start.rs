//! Switching the phone on.

use std::sync::Arc;

use anyhow::{Context, Result};
use candybar_phone::{Phone, Time};
use candybar_player::controls::Hands;
use candybar_player::{Document, Guess, Pacer, Settings};
use serde::Deserialize;
use serde_bytes::ByteBuf;

use super::files::Files;
use super::stores::{StoredStore, Stores};
use super::{Play, Resume, Session};
use crate::library::GameFiles;

/// A game, and all that the browser has kept for it.
#[derive(Deserialize)]
pub struct Start {
    game: GameFiles,
    /// Which of the suite's MIDlets.
    choice: usize,
    /// As TOML.
    settings: String,
    /// The last one that was made, which spares the trial runs.
    guess: Option<Guess>,
    /// Every suite's, since a game may open another's.
    stores: Vec<StoredStore>,
    files: Option<ByteBuf>,
    /// In milliseconds since 1970.
    date: i64,
    /// As `GMT+01:00`.
    zone: String,
    /// A replay to watch, on scratch saves.
    replay: Option<ByteBuf>,
}

impl Start {
    /// Loads the game, which rests until it is told not to.
    pub fn begin(self, real_time: fn() -> Time) -> Result<Play> {
        let mut game = self.game.open()?;
        game.choose(self.choice);
        let settings = Settings::from_toml(&self.settings).context("its settings")?;
        let guess = self.guess.filter(Guess::is_current);
        let guess = guess.unwrap_or_else(|| game.guess());
        let mut profile = settings.apply(&guess)?;
        (profile.properties.entry(Settings::TIME_ZONE.into())).or_insert(self.zone);

        let mut phone = Phone::new(profile.clone(), self.date);
        phone.media.listen(Time::ZERO);
        let stores = Arc::new(Stores::new(self.stores));
        let mut handset = game.start(phone, Some(stores.clone()))?;
        let files = Files::new(self.files.as_ref().map(|it| &it[..]), &mut handset)?;
        handset.keep_settings();
        if let Some(replay) = &self.replay {
            handset.replay(replay)?;
        }
        handset.keep_history();

        let mut hands = Hands::default();
        hands.obey(&settings);
        let session = Session {
            handset,
            stores,
            files,
        };
        Ok(Play {
            pacer: Pacer::new(session, real_time),
            real_time,
            hands,
            guess,
            settings,
            started_on: profile,
            new_profile: None,
            is_resting: true,
            is_paused: false,
            is_slow: false,
            resume: Resume::new(real_time),
            hotkeys: Vec::new(),
            owes_frame: false,
            has_sounded: false,
            told: None,
        })
    }
}
