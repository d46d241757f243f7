//! What a game is.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Context, LoadError, Screen, Stored};

/// A game, which is also its whole state.
///
/// Save states and replays need nothing more of it than that it keeps all that changes in `self`,
/// and learns of time, chance and input from its [`Context`] alone. Art and music never change, so
/// they are statics ([`Sheet`](crate::Sheet), [`Score`](candybar_phone::media::Score)).
pub trait Game: Serialize + DeserializeOwned + 'static {
    /// Its title, by which its saves and states are known.
    const NAME: &'static str;

    /// Raise this when old save states no longer fit the type, and read them in
    /// [`upgrade`](Self::upgrade). A new field with `#[serde(default)]` needs neither.
    const VERSION: u32 = 1;

    /// The width and height that it draws on. On any other screen it is scaled and centred.
    const SIZE: (i32, i32) = (240, 320);

    /// The time from one update to the next, in milliseconds.
    const STEP_MS: u32 = 20;

    /// The game as it starts.
    fn new(cx: &mut Context) -> Self;

    /// Reads the input and moves on by one step.
    fn update(&mut self, cx: &mut Context);

    /// Draws the screen, which starts out dark. This is skipped for frames that nobody will see.
    fn draw(&self, screen: &mut Screen);

    /// Makes today's state from that of an earlier version.
    fn upgrade(old: &Stored) -> Result<Self, LoadError> {
        old.read()
    }
}
