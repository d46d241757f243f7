//! Which of the phone's keys are down, given all that the user holds.

use candybar_phone::{Input, Key, KeySet};

use crate::Rotation;

/// Each corner of the number pad, with the two directions that lead to it.
const CORNERS: [(Key, Key, Key); 4] = [
    (Key::Num1, Key::Up, Key::Left),
    (Key::Num3, Key::Up, Key::Right),
    (Key::Num7, Key::Down, Key::Left),
    (Key::Num9, Key::Down, Key::Right),
];

/// The fingers on the phone's keys. An `F` tells one finger from another, such as a key of the
/// keyboard from a button, and a key stays down while any is on it.
#[derive(Clone, Debug)]
pub struct Fingers<F> {
    /// How the screen is turned. Directions are given as the user sees them.
    pub rotation: Rotation,
    /// Whether two directions together are 1, 3, 7 or 9, the only diagonals that many games know.
    pub diagonals: bool,
    held: Vec<(F, Key)>,
    down: KeySet,
}

impl<F> Default for Fingers<F> {
    fn default() -> Self {
        Self {
            rotation: Rotation::default(),
            diagonals: false,
            held: Vec::new(),
            down: KeySet::EMPTY,
        }
    }
}

impl<F: PartialEq> Fingers<F> {
    /// Puts a finger on a key, and gives the input that follows.
    pub fn press(&mut self, finger: F, key: Key) -> Vec<Input> {
        self.held.retain(|(other, _)| *other != finger);
        self.held.push((finger, key));
        self.settle()
    }

    /// Lifts a finger.
    pub fn release(&mut self, finger: &F) -> Vec<Input> {
        self.held.retain(|(other, _)| other != finger);
        self.settle()
    }

    /// Lifts them all.
    pub fn release_all(&mut self) -> Vec<Input> {
        self.held.clear();
        self.settle()
    }

    /// The keys under the fingers, as the user sees them.
    pub fn held(&self) -> KeySet {
        self.held.iter().map(|&(_, key)| key).collect()
    }

    fn settle(&mut self) -> Vec<Input> {
        let held = self.held().iter();
        let mut wanted: KeySet = held.map(|key| self.rotation.key(key)).collect();
        for (corner, vertical, horizontal) in CORNERS {
            if self.diagonals && wanted.contains(vertical) && wanted.contains(horizontal) {
                wanted.remove(vertical);
                wanted.remove(horizontal);
                wanted.insert(corner);
            }
        }
        let before = std::mem::replace(&mut self.down, wanted);
        // Many games stop at any release, so those come first.
        let released = before.iter().filter(|&key| !wanted.contains(key));
        let pressed = wanted.iter().filter(|&key| !before.contains(key));
        let released = released.map(Input::KeyUp);
        released.chain(pressed.map(Input::KeyDown)).collect()
    }
}
