//! A game's own files. They are served from memory, and the page keeps them as one value.

use std::mem;

use anyhow::{Context, Result};
use candybar_phone::outside::{Answer, Drive, FileRequest, Reach, Request, Scratch};
use candybar_phone::state::{Part, Parts, StateWriter};
use candybar_phone::{Input, Time};
use candybar_player::Handset;

const FILES: Part = Part {
    name: "files",
    version: 1,
};

pub struct Files {
    drive: Drive<Scratch>,
    has_changed: bool,
    /// When answers were last given. They land only as time goes on.
    answered_at: Option<Time>,
}

impl Files {
    /// Connects a phone that has yet to run. It has no signal.
    pub fn new(stored: Option<&[u8]>, handset: &mut Handset) -> Result<Self> {
        let read = |bytes| Parts::parse(bytes)?.get(FILES)?.read();
        let drive = stored.map(read).transpose().context("its files")?;
        let reach = Reach {
            network: false,
            folder: true,
        };
        (handset.phone_mut()).input(Input::Answer(Box::new(Answer::Reset(reach))));
        Ok(Self {
            drive: drive.unwrap_or_default(),
            has_changed: false,
            answered_at: None,
        })
    }

    /// Answers the calls that are due, and says how far the game may run before the next look.
    pub fn attend(&mut self, handset: &mut Handset) -> Time {
        if handset.replay_end().is_some() {
            return Time::NEVER;
        }
        let (now, elapsed) = (handset.now(), Some(handset.elapsed()));
        if mem::replace(&mut self.answered_at, elapsed) != elapsed {
            self.drive.volume_mut().date = handset.phone().date_millis();
            let calls = handset.phone().outside.pending();
            let answers = calls.filter_map(|(call, asked)| match &asked.request {
                Request::File(request) if asked.due <= now => {
                    self.has_changed |= changes(request);
                    let outcome = self.drive.serve(request);
                    Some(Answer::To { call, outcome })
                }
                _ => None,
            });
            for answer in answers.collect::<Vec<_>>() {
                handset.input(Input::Answer(Box::new(answer)));
            }
        }
        let horizon = handset.phone().outside.horizon(handset.next_activity());
        horizon.max(now + Time::from_nanos(1))
    }

    /// All the files, if they have changed since the last call.
    pub fn take_changed(&mut self) -> Option<Vec<u8>> {
        mem::take(&mut self.has_changed).then(|| {
            let mut file = StateWriter::default();
            file.value(FILES, &self.drive);
            file.into_bytes()
        })
    }
}

fn changes(request: &FileRequest) -> bool {
    use FileRequest::{List, Look, Measure, Read, Space};
    !matches!(
        request,
        Look(_) | List(_) | Measure { .. } | Space | Read { .. }
    )
}
