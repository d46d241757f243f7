//! Gamepads on Linux, read straight from the kernel so that building needs no libudev.

use std::collections::HashMap;
use std::fs;
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use candybar_player::controls::{Axis, Button};
use evdev::{AbsoluteAxisCode as Abs, Device, EventSummary, InputEvent, KeyCode};

use super::{Driver, Report, Tell};

const DEVICES: &str = "/dev/input";
const LOOK_EVERY: Duration = Duration::from_secs(1);

/// The kernel's event devices.
pub(in crate::window) struct System;

/// A device file that has been tried.
struct Tried {
    /// When its file last changed, as it does when the user is given leave to read it.
    changed: (i64, i64),
    /// The thread that reads it, if it is a gamepad.
    reader: Option<JoinHandle<()>>,
}

impl Driver for System {
    fn watch(self, tell: Tell) {
        let mut tried = HashMap::<PathBuf, Tried>::new();
        let mut ids = 0..;
        // Nobody has this number, so the report only finds out whether anyone listens.
        while tell(usize::MAX, Report::Unplugged) {
            for (path, changed) in device_files() {
                let is_known = tried.get(&path).is_some_and(|it| {
                    it.changed == changed || it.reader.as_ref().is_some_and(|it| !it.is_finished())
                });
                if !is_known {
                    let reader = open(&path).zip(ids.next()).map(|((device, layout), id)| {
                        let tell = tell.clone();
                        thread::spawn(move || read(device, &layout, |report| tell(id, report)))
                    });
                    tried.insert(path, Tried { changed, reader });
                }
            }
            thread::sleep(LOOK_EVERY);
        }
    }
}

fn device_files() -> impl Iterator<Item = (PathBuf, (i64, i64))> {
    let entries = fs::read_dir(DEVICES).into_iter().flatten().flatten();
    entries
        .filter(|entry| entry.file_name().as_encoded_bytes().starts_with(b"event"))
        .filter_map(|entry| {
            let file = entry.metadata().ok()?;
            Some((entry.path(), (file.ctime(), file.ctime_nsec())))
        })
}

/// Opens a device if it is a gamepad. Keyboards and the rest are never read.
fn open(path: &Path) -> Option<(Device, Layout)> {
    let device = Device::open(path).ok()?;
    let keys = device.supported_keys()?;
    if !keys.contains(KeyCode::BTN_SOUTH) && !keys.contains(KeyCode::BTN_TRIGGER) {
        return None;
    }
    let axes = device.get_absinfo().ok()?;
    let axes = axes.map(|(code, info)| (code, info.minimum(), info.maximum()));
    let layout = Layout::new(device.input_id().vendor(), &axes.collect::<Vec<_>>());
    Some((device, layout))
}

fn read(mut device: Device, layout: &Layout, tell: impl Fn(Report) -> bool) {
    let mut is_heard = tell(Report::Plugged(device.name().unwrap_or("Gamepad").into()));
    while is_heard {
        is_heard = match device.fetch_events() {
            Ok(events) => events.filter_map(|it| layout.report(it)).all(&tell),
            Err(error) => error.kind() == io::ErrorKind::Interrupted,
        };
    }
    tell(Report::Unplugged);
}

/// What one device means by its codes.
struct Layout {
    /// Each axis with its code and its range.
    axes: Vec<(Axis, Abs, i32, i32)>,
    /// Whether its codes go by the letters on an Xbox pad. `BTN_X` is the same number as
    /// `BTN_NORTH`, though X is in the west.
    by_letter: bool,
}

impl Layout {
    fn new(vendor: u16, ranges: &[(Abs, i32, i32)]) -> Self {
        const SONY: u16 = 0x054c;
        const NINTENDO: u16 = 0x057e;
        // Without RX, the right stick is on Z and RZ, which are otherwise the triggers.
        let has_rx = ranges.iter().any(|&(code, ..)| code == Abs::ABS_RX);
        let axes = ranges.iter().filter_map(|&(code, least, most)| {
            let axis = match code {
                Abs::ABS_X => Axis::StickX,
                Abs::ABS_Y => Axis::StickY,
                Abs::ABS_RX => Axis::RightStickX,
                Abs::ABS_RY => Axis::RightStickY,
                Abs::ABS_HAT0X => Axis::HatX,
                Abs::ABS_HAT0Y => Axis::HatY,
                Abs::ABS_Z if !has_rx => Axis::RightStickX,
                Abs::ABS_RZ if !has_rx => Axis::RightStickY,
                Abs::ABS_Z | Abs::ABS_BRAKE => Axis::L2,
                Abs::ABS_RZ | Abs::ABS_GAS => Axis::R2,
                _ => return None,
            };
            (least < most).then_some((axis, code, least, most))
        });
        Self {
            axes: axes.collect(),
            by_letter: ![SONY, NINTENDO].contains(&vendor),
        }
    }

    fn report(&self, event: InputEvent) -> Option<Report> {
        match event.destructure() {
            EventSummary::Key(_, code, value) => {
                let button = self.button(code)?;
                // A trigger that also has an axis clicks at the lightest touch.
                let twin = |&(axis, ..): &(Axis, _, _, _)| {
                    matches!(
                        (axis, button),
                        (Axis::L2, Button::L2) | (Axis::R2, Button::R2)
                    )
                };
                (!self.axes.iter().any(twin)).then_some(Report::Button(button, value != 0))
            }
            EventSummary::AbsoluteAxis(_, code, value) => {
                let &(axis, _, least, most) = self.axes.iter().find(|it| it.1 == code)?;
                let share = (value as f32 - least as f32) / (most as f32 - least as f32);
                Some(match axis {
                    Axis::L2 | Axis::R2 => Report::Axis(axis, share),
                    _ => Report::Axis(axis, share * 2.0 - 1.0),
                })
            }
            _ => None,
        }
    }

    /// Plain USB pads call themselves joysticks, and number their buttons from `BTN_TRIGGER`.
    fn button(&self, code: KeyCode) -> Option<Button> {
        Some(match code {
            KeyCode::BTN_NORTH if self.by_letter => Button::West,
            KeyCode::BTN_WEST if self.by_letter => Button::North,
            KeyCode::BTN_NORTH | KeyCode::BTN_TRIGGER => Button::North,
            KeyCode::BTN_EAST | KeyCode::BTN_THUMB => Button::East,
            KeyCode::BTN_SOUTH | KeyCode::BTN_THUMB2 => Button::South,
            KeyCode::BTN_WEST | KeyCode::BTN_TOP => Button::West,
            KeyCode::BTN_TL | KeyCode::BTN_TOP2 => Button::L1,
            KeyCode::BTN_TR | KeyCode::BTN_PINKIE => Button::R1,
            KeyCode::BTN_TL2 | KeyCode::BTN_BASE => Button::L2,
            KeyCode::BTN_TR2 | KeyCode::BTN_BASE2 => Button::R2,
            KeyCode::BTN_SELECT | KeyCode::BTN_BASE3 => Button::Select,
            KeyCode::BTN_START | KeyCode::BTN_BASE4 => Button::Start,
            KeyCode::BTN_THUMBL | KeyCode::BTN_BASE5 => Button::L3,
            KeyCode::BTN_THUMBR | KeyCode::BTN_BASE6 => Button::R3,
            KeyCode::BTN_MODE => Button::Guide,
            KeyCode::BTN_DPAD_LEFT | KeyCode::BTN_TRIGGER_HAPPY1 => Button::Left,
            KeyCode::BTN_DPAD_RIGHT | KeyCode::BTN_TRIGGER_HAPPY2 => Button::Right,
            KeyCode::BTN_DPAD_UP | KeyCode::BTN_TRIGGER_HAPPY3 => Button::Up,
            KeyCode::BTN_DPAD_DOWN | KeyCode::BTN_TRIGGER_HAPPY4 => Button::Down,
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use evdev::EventType;

    use super::*;

    fn key(layout: &Layout, code: KeyCode) -> Option<Report> {
        layout.report(InputEvent::new(EventType::KEY.0, code.0, 1))
    }

    fn axis(layout: &Layout, code: Abs, value: i32) -> Option<Report> {
        layout.report(InputEvent::new(EventType::ABSOLUTE.0, code.0, value))
    }

    #[test]
    fn each_make_of_pad_comes_out_the_same_shape() {
        let bytes = |codes: &[Abs]| Vec::from_iter(codes.iter().map(|&code| (code, 0, 255)));
        let full = bytes(&[Abs::ABS_X, Abs::ABS_RX, Abs::ABS_Z]);
        let (xbox, sony) = (Layout::new(0x045e, &full), Layout::new(0x054c, &full));
        let plain = Layout::new(0x0079, &bytes(&[Abs::ABS_X, Abs::ABS_Z]));
        let pressed = |button| Some(Report::Button(button, true));
        let tilted = |axis, position| Some(Report::Axis(axis, position));

        assert_eq!(key(&xbox, KeyCode::BTN_NORTH), pressed(Button::West));
        assert_eq!(key(&sony, KeyCode::BTN_NORTH), pressed(Button::North));
        assert_eq!(key(&sony, KeyCode::BTN_TL2), None);
        assert_eq!(key(&plain, KeyCode::BTN_BASE), pressed(Button::L2));
        assert_eq!(axis(&xbox, Abs::ABS_X, 0), tilted(Axis::StickX, -1.0));
        assert_eq!(axis(&xbox, Abs::ABS_Z, 0), tilted(Axis::L2, 0.0));
        assert_eq!(
            axis(&plain, Abs::ABS_Z, 255),
            tilted(Axis::RightStickX, 1.0)
        );
    }
}
