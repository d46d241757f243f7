//! Candybar in the browser: the calls that the page makes of the player.
//!
//! A call and its reply are MessagePack, and `page/core/calls.ts` has their types. The [`Core`]
//! runs in a worker and stores nothing: it is given what it needs, and its news says what to keep.

#![forbid(unsafe_code)]

mod controls;
mod library;
mod play;

use anyhow::{Context, Result};
use candybar_phone::Time;
use candybar_player::Settings;
use candybar_player::controls::{Action, Bindings, Source};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use controls::Pads;
use library::{Entry, GameFiles};
use play::{Order, Play, Start};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
enum Call {
    BuiltIn {},
    Describe {
        game: GameFiles,
    },
    JarsNamedBy {
        jad: ByteBuf,
        name: String,
    },
    Search {
        entries: Vec<Entry>,
        query: String,
    },
    Preview {
        state: ByteBuf,
    },
    Options {},
    /// Reads a game's settings, and guesses its phone.
    Prepare {
        game: GameFiles,
        settings: String,
    },
    /// Runs a game flat out, unseen and unsaved, and gives what it prints.
    Headless {
        game: GameFiles,
        settings: Settings,
        millis: u64,
    },
    /// Takes the user's bindings, with one more change if there is one.
    Bind {
        bindings: Option<Bindings>,
        change: Option<(Source, Action)>,
    },
    /// Takes all that a gamepad reports; nothing once it is unplugged.
    Pad {
        index: u32,
        buttons: Vec<f32>,
        axes: Vec<f32>,
    },
    Start(Box<Start>),
    Order(Order),
    /// Lets the game catch up with the clock, and gives its news.
    Turn {},
}

/// The player, with the game that it plays.
pub struct Core {
    real_time: fn() -> Time,
    bindings: Bindings,
    pads: Pads,
    play: Option<Play>,
}

impl Core {
    /// A player that tells the real time by this clock.
    pub fn new(real_time: fn() -> Time) -> Self {
        Self {
            real_time,
            bindings: Bindings::default(),
            pads: Pads::default(),
            play: None,
        }
    }

    /// Gives `{Ok: value}`, or `{Err: message}` for the user.
    pub fn answer(&mut self, call: &[u8]) -> Vec<u8> {
        let call = rmp_serde::from_slice(call).context("the page made a bad call");
        let outcome = call.and_then(|call| self.obey(call));
        outcome.unwrap_or_else(|error| pack(&Err::<(), _>(format!("{error:#}"))))
    }

    fn obey(&mut self, call: Call) -> Result<Vec<u8>> {
        match call {
            Call::BuiltIn {} => reply(library::built_in()),
            Call::Describe { game } => reply(library::describe(&game.open()?)),
            Call::JarsNamedBy { jad, name } => {
                reply(candybar_midlet::Suite::jars_named_by(&jad, &name))
            }
            Call::Search { entries, query } => reply(library::search(entries, &query)),
            Call::Preview { state } => reply(library::preview(&state)?),
            Call::Options {} => reply(library::options()),
            Call::Prepare { game, settings } => reply(library::prepare(&game.open()?, &settings)?),
            Call::Headless {
                game,
                settings,
                millis,
            } => reply(library::run_headless(&game.open()?, &settings, millis)?),
            Call::Bind { bindings, change } => {
                self.bindings = bindings.unwrap_or_default();
                if let Some((source, action)) = change {
                    self.bindings.bind(source, action);
                }
                reply((&self.bindings, controls::table(&self.bindings)))
            }
            Call::Pad {
                index,
                buttons,
                axes,
            } => reply(self.pads.read(index, &buttons, &axes)),
            Call::Start(start) => reply(self.play.insert(start.begin(self.real_time)?).setup()?),
            Call::Order(order) => {
                let play = self.play.as_mut().context("no game is running")?;
                play.obey(order, &self.bindings)
            }
            Call::Turn {} => reply(self.play.as_mut().map(Play::turn)),
        }
    }
}

fn reply(value: impl Serialize) -> Result<Vec<u8>> {
    Ok(pack(&Ok::<_, ()>(value)))
}

fn pack(value: &impl Serialize) -> Vec<u8> {
    rmp_serde::to_vec_named(value).expect("plain data can be written to memory")
}
