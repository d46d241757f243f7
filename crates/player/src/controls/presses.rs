//! The timing of live input.

use std::mem;

use candybar_phone::{Input, Key, KeySet, Time};

/// Input reaches the game's thread in bursts, and a game that polls would miss a press of no length.
const SHORTEST_PRESS: Time = Time::from_millis(40);

#[derive(Default)]
pub(crate) struct Presses {
    last: Time,
    keys: [Time; Key::ALL.len()],
    pointer: Time,
    /// The keys that the game has been told are down.
    down: KeySet,
    withheld: Vec<Input>,
}

impl Presses {
    /// Gives input its time: in order, and with no press shorter than [`SHORTEST_PRESS`].
    pub fn schedule(&mut self, input: &Input, now: Time) -> Time {
        self.last = self.last.max(now);
        match *input {
            Input::KeyDown(key) => {
                self.down.insert(key);
                self.keys[key as usize] = self.last;
            }
            Input::KeyUp(key) => {
                self.down.remove(key);
                self.last = self.last.max(self.keys[key as usize] + SHORTEST_PRESS);
            }
            Input::PointerDown { .. } => self.pointer = self.last,
            Input::PointerUp { .. } => self.last = self.last.max(self.pointer + SHORTEST_PRESS),
            _ => {}
        }
        self.last
    }

    /// Takes input while time stands still. What is over before time goes on never happened.
    pub fn withhold(&mut self, input: Input) {
        match input {
            Input::Text(_) | Input::PointerDown { .. } | Input::PointerMove { .. } => {}
            Input::KeyUp(key) if !self.down.contains(key) => {
                self.withheld.retain(|other| *other != Input::KeyDown(key));
            }
            Input::KeyUp(key) => {
                self.withheld.retain(|other| *other != Input::KeyDown(key));
                self.down.remove(key);
                self.withheld.push(input);
            }
            _ => self.withheld.push(input),
        }
    }

    pub fn take_withheld(&mut self) -> Vec<Input> {
        mem::take(&mut self.withheld)
    }

    /// Begins again at another moment, where the keys that are still held have yet to be pressed.
    pub fn start_over(&mut self) {
        let old = mem::take(self);
        self.withheld = old.withheld;
        self.withheld.extend(old.down.iter().map(Input::KeyDown));
    }
}

#[cfg(test)]
mod tests {
    use Input::{KeyDown, KeyUp};

    use super::*;

    #[test]
    fn a_burst_of_input_keeps_its_order_and_each_press_a_length() {
        let mut presses = Presses::default();
        let (down, up) = (KeyDown(Key::Clear), KeyUp(Key::Clear));
        let burst = [&down, &up, &down, &up, &Input::Text('a')];
        let times = burst.map(|input| presses.schedule(input, Time::from_millis(100)).millis());
        assert_eq!(times, [100, 140, 140, 180, 180]);
        assert_eq!(
            presses.schedule(&down, Time::from_millis(500)).millis(),
            500
        );
    }

    #[test]
    fn a_pause_drops_taps_and_a_rewind_keeps_what_is_held() {
        let mut presses = Presses::default();
        for key in [Key::Left, Key::Up] {
            presses.schedule(&KeyDown(key), Time::from_secs(9));
        }
        for input in [KeyDown(Key::Fire), KeyUp(Key::Fire), KeyUp(Key::Up)] {
            presses.withhold(input);
        }
        assert_eq!(presses.take_withheld(), [KeyUp(Key::Up)]);
        presses.start_over();
        presses.start_over();
        assert_eq!(presses.take_withheld(), [KeyDown(Key::Left)]);
        assert_eq!(
            presses.schedule(&KeyDown(Key::Left), Time::ZERO),
            Time::ZERO
        );
    }
}
