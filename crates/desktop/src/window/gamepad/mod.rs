//! Gamepads, which come and go while the window is open.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(target_os = "linux"))]
mod other;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::thread;

use candybar_player::controls::{Axis, Button, Pad};

#[cfg(target_os = "linux")]
pub(super) use linux::System;
#[cfg(not(target_os = "linux"))]
pub(super) use other::System;

/// A way to hear gamepads.
pub(super) trait Driver: Send + 'static {
    /// Tells what each gamepad does, under a number of its own, for as long as anyone listens.
    fn watch(self, tell: Tell);
}

/// Passes on a gamepad's report, and says whether anyone still listens.
pub(super) type Tell = Arc<dyn Fn(usize, Report) -> bool + Send + Sync>;

/// What a driver says of a gamepad.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Report {
    Plugged(String),
    Button(Button, bool),
    Axis(Axis, f32),
    Unplugged,
}

/// What the window hears of all the gamepads together.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum PadEvent {
    Plugged(String),
    Button(Button, bool),
    Unplugged(String),
}

/// Starts a driver on a thread of its own. `wake` is called when there is something to receive,
/// which a trembling stick never is.
pub(super) fn listen(driver: impl Driver, wake: impl Fn() + Send + 'static) -> Receiver<PadEvent> {
    let (reports, inbox) = channel();
    let (events, heard) = channel();
    thread::spawn(|| {
        driver.watch(Arc::new(move |id, report| {
            reports.send((id, report)).is_ok()
        }))
    });
    thread::spawn(move || {
        let mut pads = Pads::default();
        for event in inbox.iter().flat_map(|(id, report)| pads.hear(id, report)) {
            if events.send(event).is_err() {
                return;
            }
            wake();
        }
    });
    heard
}

/// The gamepads that are plugged in, which all play as one.
#[derive(Default)]
struct Pads {
    plugged: BTreeMap<usize, (String, Pad)>,
    /// How many of them hold each button.
    holders: BTreeMap<Button, usize>,
}

impl Pads {
    fn hear(&mut self, id: usize, report: Report) -> Vec<PadEvent> {
        let (changes, last) = match (report, self.plugged.get_mut(&id)) {
            (Report::Plugged(name), None) => {
                self.plugged.insert(id, (name.clone(), Pad::default()));
                (Vec::new(), Some(PadEvent::Plugged(name)))
            }
            (Report::Plugged(_), _) | (_, None) => return Vec::new(),
            (Report::Button(button, is_down), Some((_, pad))) => {
                (Vec::from_iter(pad.set(button, is_down)), None)
            }
            (Report::Axis(axis, position), Some((_, pad))) => (pad.tilt(axis, position), None),
            (Report::Unplugged, Some((_, pad))) => {
                let released = pad.release_all();
                let gone = self.plugged.remove(&id);
                (released, gone.map(|(name, _)| PadEvent::Unplugged(name)))
            }
        };
        let shared = changes.into_iter().filter_map(|(button, is_down)| {
            let holders = self.holders.entry(button).or_default();
            *holders = if is_down { *holders + 1 } else { *holders - 1 };
            (*holders == usize::from(is_down)).then_some(PadEvent::Button(button, is_down))
        });
        shared.chain(last).collect()
    }
}

/// A driver that reports from a list.
#[cfg(test)]
pub(super) struct Mock(pub(super) Vec<(usize, Report)>);

#[cfg(test)]
impl Driver for Mock {
    fn watch(self, tell: Tell) {
        for (id, report) in self.0 {
            tell(id, report);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pads_play_as_one_and_an_unplugged_one_lets_go() {
        let mock = Mock(vec![
            (0, Report::Plugged("One".into())),
            (0, Report::Button(Button::South, true)),
            (0, Report::Axis(Axis::StickX, -0.1)),
            (0, Report::Axis(Axis::StickX, -0.9)),
            (1, Report::Plugged("Two".into())),
            (1, Report::Button(Button::South, true)),
            (0, Report::Unplugged),
            (0, Report::Button(Button::Start, true)),
            (1, Report::Button(Button::South, false)),
        ]);
        let expected = [
            PadEvent::Plugged("One".into()),
            PadEvent::Button(Button::South, true),
            PadEvent::Button(Button::StickLeft, true),
            PadEvent::Plugged("Two".into()),
            PadEvent::Button(Button::StickLeft, false),
            PadEvent::Unplugged("One".into()),
            PadEvent::Button(Button::South, false),
        ];
        assert_eq!(Vec::from_iter(listen(mock, || {})), expected);
    }
}
