//! Gamepads on Windows, macOS and the BSDs.

use candybar_player::controls::{Axis, Button};
use gilrs::{EventType, Gilrs};

use super::{Driver, Report, Tell};

/// Whatever the system offers through `gilrs`.
pub(in crate::window) struct System;

impl Driver for System {
    fn watch(self, tell: Tell) {
        let Ok(mut gilrs) = Gilrs::new() else { return };
        for (id, pad) in gilrs.gamepads() {
            tell(id.into(), Report::Plugged(pad.name().into()));
        }
        loop {
            let Some(event) = gilrs.next_event_blocking(None) else {
                continue;
            };
            let report = match event.event {
                EventType::Connected => {
                    Some(Report::Plugged(gilrs.gamepad(event.id).name().into()))
                }
                EventType::Disconnected => Some(Report::Unplugged),
                EventType::ButtonPressed(theirs, _) => button(theirs, true),
                EventType::ButtonReleased(theirs, _) => button(theirs, false),
                EventType::AxisChanged(theirs, position, _) => axis(theirs, position),
                _ => None,
            };
            if report.is_some_and(|report| !tell(event.id.into(), report)) {
                return;
            }
        }
    }
}

fn button(theirs: gilrs::Button, is_down: bool) -> Option<Report> {
    let ours = match theirs {
        gilrs::Button::South => Button::South,
        gilrs::Button::East => Button::East,
        gilrs::Button::West => Button::West,
        gilrs::Button::North => Button::North,
        gilrs::Button::LeftTrigger => Button::L1,
        gilrs::Button::RightTrigger => Button::R1,
        gilrs::Button::LeftTrigger2 => Button::L2,
        gilrs::Button::RightTrigger2 => Button::R2,
        gilrs::Button::LeftThumb => Button::L3,
        gilrs::Button::RightThumb => Button::R3,
        gilrs::Button::Select => Button::Select,
        gilrs::Button::Start => Button::Start,
        gilrs::Button::Mode => Button::Guide,
        gilrs::Button::DPadUp => Button::Up,
        gilrs::Button::DPadDown => Button::Down,
        gilrs::Button::DPadLeft => Button::Left,
        gilrs::Button::DPadRight => Button::Right,
        _ => return None,
    };
    Some(Report::Button(ours, is_down))
}

/// Its vertical axes grow upwards.
fn axis(theirs: gilrs::Axis, position: f32) -> Option<Report> {
    Some(match theirs {
        gilrs::Axis::LeftStickX => Report::Axis(Axis::StickX, position),
        gilrs::Axis::LeftStickY => Report::Axis(Axis::StickY, -position),
        gilrs::Axis::RightStickX => Report::Axis(Axis::RightStickX, position),
        gilrs::Axis::RightStickY => Report::Axis(Axis::RightStickY, -position),
        _ => return None,
    })
}
