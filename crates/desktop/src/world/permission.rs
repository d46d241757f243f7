//! Whether a game may use the network. This is never part of a state, which anyone can have made.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};

use candybar_phone::outside::NetRequest;
use url::Url;

/// The user's choice for a game.
#[derive(Clone, Default)]
pub enum Network {
    /// The phone has no signal.
    #[default]
    Off,
    /// The game may connect anywhere.
    On,
    /// The user is asked at the game's first attempt, which waits. The function must not block.
    Ask(Arc<dyn Fn(Question) + Send + Sync>),
}

impl From<bool> for Network {
    fn from(is_allowed: bool) -> Self {
        if is_allowed { Self::On } else { Self::Off }
    }
}

/// May the game use the network? Dropping the question says no.
#[derive(Debug)]
pub struct Question {
    host: String,
    answer: Sender<bool>,
}

impl Question {
    /// The question that a request raises, and where its answer will come.
    pub(super) fn about(request: &NetRequest) -> Option<(Self, Receiver<bool>)> {
        let host = match request {
            NetRequest::Http(request) => Url::parse(&request.url).ok()?.host()?.to_string(),
            NetRequest::Connect { host, .. } => url::Host::parse(host).ok()?.to_string(),
            _ => return None,
        };
        let (answer, answered) = channel();
        (host.len() <= 255).then_some((Self { host, answer }, answered))
    }

    /// The first host that the game wants to reach, in printable ASCII.
    pub fn host(&self) -> &str {
        &self.host
    }

    /// Allows or refuses the network for the rest of the run.
    pub fn answer(self, is_allowed: bool) {
        // The game may have ended.
        let _ = self.answer.send(is_allowed);
    }
}
