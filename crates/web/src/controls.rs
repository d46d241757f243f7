//! The browser's gamepads, and the table of what each key and button does.

use std::collections::BTreeMap;

use candybar_player::controls::{Action, Axis, Bindings, Button, Pad, Source};
use serde::Serialize;

/// The Gamepad API's standard mapping, in its order.
#[rustfmt::skip]
const BUTTONS: [Button; 17] = {
    use Button::*;
    [South, East, West, North, L1, R1, L2, R2, Select, Start, L3, R3, Up, Down, Left, Right, Guide]
};
const AXES: [Axis; 4] = [
    Axis::StickX,
    Axis::StickY,
    Axis::RightStickX,
    Axis::RightStickY,
];

/// The gamepads, by their index.
#[derive(Default)]
pub struct Pads(BTreeMap<u32, Pad>);

impl Pads {
    /// Gives the buttons that have changed, and whether each is now down.
    pub fn read(&mut self, index: u32, buttons: &[f32], axes: &[f32]) -> Vec<(Button, bool)> {
        let pad = self.0.entry(index).or_default();
        if buttons.is_empty() {
            return pad.release_all();
        }
        let mut changes = Vec::new();
        for (button, &value) in BUTTONS.into_iter().zip(buttons) {
            match button {
                Button::L2 => changes.extend(pad.tilt(Axis::L2, value)),
                Button::R2 => changes.extend(pad.tilt(Axis::R2, value)),
                _ => changes.extend(pad.set(button, value > 0.5)),
            }
        }
        for (axis, &position) in AXES.into_iter().zip(axes) {
            changes.extend(pad.tilt(axis, position));
        }
        changes
    }
}

/// An action, and all that does it, each with its name for people.
#[derive(Serialize)]
pub struct Row {
    action: Action,
    label: &'static str,
    sources: Vec<(Source, String)>,
}

pub fn table(bindings: &Bindings) -> Vec<Row> {
    let labelled = |source: Source| (source.clone(), source.label().into());
    let row = |action: Action| Row {
        action,
        label: action.label(),
        sources: bindings.sources(action).into_iter().map(labelled).collect(),
    };
    Action::all().map(row).collect()
}
