//! What the time machine is made of. A [`Handset`](crate::Handset) puts it together, and
//! `docs/states.md` describes it.

mod clip;
mod encoding;
pub(crate) mod file;
mod fixed;
pub(crate) mod history;
mod speed;

pub(crate) use clip::Camera;
pub use clip::VideoClip;
pub use encoding::ClipFormat;
pub use file::{MAX_STATE_SIZE, Preview};
pub use fixed::{FixedStates, Overflow};
pub use speed::Speed;

use candybar_phone::{Input, Time};
use serde::{Deserialize, Serialize};

/// Input, and when it lands.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Timed {
    pub time: Time,
    pub input: Input,
}
