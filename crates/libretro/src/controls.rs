//! From the RetroPad, the keyboard's digits and the pointer to the phone's input.

use std::ffi::{CStr, c_uint};
use std::mem;

use candybar_phone::{Input, Key, KeySet, Phone};
use candybar_player::controls::{Action, Axis, Bindings, Button, Hands, Pad, Source};
use candybar_player::{Rotation, Settings};

use crate::abi::{
    DEVICE_ANALOG, DEVICE_JOYPAD, DEVICE_KEYBOARD, DEVICE_POINTER, POINTER_PRESSED, POINTER_X,
    POINTER_Y,
};
use crate::frontend::Frontend;

/// The RetroPad's buttons by their ids, each with its name in the front end's menu.
const BUTTONS: [(Button, &CStr); 16] = [
    (Button::South, c"Fire"),
    (Button::West, c"0"),
    (Button::Select, c"#"),
    (Button::Start, c"Left soft key"),
    (Button::Up, c"Up"),
    (Button::Down, c"Down"),
    (Button::Left, c"Left"),
    (Button::Right, c"Right"),
    (Button::East, c"Right soft key"),
    (Button::North, c"*"),
    (Button::L1, c"Left soft key"),
    (Button::R1, c"Right soft key"),
    (Button::L2, c"Hold for 2, 4, 6, 8 and 5"),
    (Button::R2, c"Hold for 1, 3, 7, 9 and Clear"),
    (Button::L3, c"Clear"),
    (Button::R3, c"5"),
];

/// Its axes, each with its stick's index and its own id.
const AXES: [(Axis, c_uint, c_uint, &CStr); 4] = [
    (Axis::StickX, 0, 0, c"Left and right"),
    (Axis::StickY, 0, 1, c"Up and down"),
    (Axis::RightStickX, 1, 0, c"7 and 3"),
    (Axis::RightStickY, 1, 1, c"1 and 9"),
];

/// What a key becomes under L2 and under R2, so that a pad with no sticks reaches every key.
const SHIFTED: [(Key, Key, Key); 5] = [
    (Key::Up, Key::Num2, Key::Num1),
    (Key::Right, Key::Num6, Key::Num3),
    (Key::Down, Key::Num8, Key::Num9),
    (Key::Left, Key::Num4, Key::Num7),
    (Key::Fire, Key::Num5, Key::Clear),
];

/// The keyboard's codes for 0 on its top row and on its number pad. The other digits follow.
const ZEROS: [c_uint; 2] = [48, 256];
/// Its other keys that front ends do not take for the RetroPad or for hotkeys.
const SYMBOLS: [(c_uint, &str); 6] = [
    (8, "Backspace"),
    (45, "Minus"),
    (47, "Slash"),
    (61, "Equals"),
    (267, "Slash"),
    (268, "*"),
];

/// Where the pointer is at the right or the bottom edge of the picture.
const POINTER_EDGE: i32 = 0x7fff;

#[derive(Default)]
pub(crate) struct Controls {
    pad: Pad,
    hands: Hands<Finger>,
    /// The codes of the keyboard's keys that are down.
    typed: Vec<c_uint>,
    is_touching: bool,
    /// The phone's keys that should be down.
    down: KeySet,
    /// Whether the phone has come from a state, and so holds whatever was held then.
    is_stale: bool,
}

#[derive(PartialEq)]
enum Finger {
    Pad(Button),
    Keyboard(c_uint),
}

impl Controls {
    /// Tells the front end what each button is for.
    pub fn describe(frontend: Frontend) {
        let buttons = (BUTTONS.iter().zip(0..)).map(|(it, id)| ([DEVICE_JOYPAD, 0, id], it.1));
        let axes = AXES.map(|(_, stick, id, name)| ([DEVICE_ANALOG, stick, id], name));
        frontend.describe(buttons.chain(axes));
    }

    /// Presses anew on a phone from another moment.
    pub fn after_jump(&mut self) {
        (self.is_stale, self.is_touching) = (true, false);
    }

    /// Puts back any press or release of a key that a rollback has undone.
    pub fn after_rollback(&mut self) {
        self.is_stale = true;
    }

    /// What the user has done since the last frame.
    pub fn read(&mut self, frontend: Frontend, settings: &Settings, phone: &Phone) -> Vec<Input> {
        self.hands.obey(settings);
        self.read_pad(frontend);
        self.read_keyboard(frontend);
        self.read_pointer(frontend, settings.rotation.unwrap_or_default(), phone);
        let inputs = mem::take(&mut self.hands.inputs);
        for input in &inputs {
            match *input {
                Input::KeyDown(key) => _ = self.down.insert(key),
                Input::KeyUp(key) => _ = self.down.remove(key),
                _ => {}
            }
        }
        if !mem::take(&mut self.is_stale) {
            return inputs;
        }
        let releases = phone.releases().into_iter().filter(|input| match *input {
            Input::KeyUp(key) => !self.down.contains(key),
            _ => !self.is_touching,
        });
        // The phone ignores the press of a key that is down.
        let presses = self.down.iter().map(Input::KeyDown);
        releases.chain(inputs).chain(presses).collect()
    }

    fn read_pad(&mut self, frontend: Frontend) {
        let is_down = |id| frontend.input([DEVICE_JOYPAD, 0, id]) != 0;
        let buttons: Vec<_> = (BUTTONS.iter().zip(0..))
            .map(|(&(button, _), id)| (button, is_down(id)))
            .collect();
        let mut changes = Vec::new();
        for &(button, is_down) in &buttons {
            changes.extend(self.pad.set(button, is_down));
        }
        for (axis, stick, id, _) in AXES {
            let position = frontend.input([DEVICE_ANALOG, stick, id]);
            changes.extend(
                self.pad
                    .tilt(axis, f32::from(position) / f32::from(i16::MAX)),
            );
        }
        changes.sort_by_key(|&(_, is_down)| is_down);
        let shifts = [Button::L2, Button::R2].map(|shift| buttons.contains(&(shift, true)));
        for (button, is_down) in changes {
            match key_of_button(button, shifts).filter(|_| is_down) {
                Some(key) => _ = self.hands.press(Finger::Pad(button), key.into()),
                None => self.hands.release(&Finger::Pad(button)),
            }
        }
    }

    fn read_keyboard(&mut self, frontend: Frontend) {
        let digits = ZEROS
            .into_iter()
            .flat_map(|zero| (zero..).zip(["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"]));
        for (code, name) in digits.chain(SYMBOLS) {
            if frontend.input([DEVICE_KEYBOARD, 0, code]) == 0 {
                self.typed.retain(|&other| other != code);
                self.hands.release(&Finger::Keyboard(code));
            } else if !self.typed.contains(&code)
                && let Some(key) = usual_key(&Source::key(name))
            {
                self.typed.push(code);
                self.hands.press(Finger::Keyboard(code), key.into());
            }
        }
    }

    fn read_pointer(&mut self, frontend: Frontend, rotation: Rotation, phone: &Phone) {
        let read = |id| i32::from(frontend.input([DEVICE_POINTER, 0, id]));
        let was_touching = mem::replace(&mut self.is_touching, read(POINTER_PRESSED) != 0);
        if !self.is_touching {
            return self.hands.lift();
        }
        let screen = (phone.profile.width, phone.profile.height);
        let (width, height) = rotation.turn_size(screen);
        // Front ends round down, which would put the first point of each pixel in the one before.
        let along = |id, length: i32| {
            ((read(id) + POINTER_EDGE + 1) * length / (2 * POINTER_EDGE)).min(length - 1)
        };
        let shown = (along(POINTER_X, width), along(POINTER_Y, height));
        let pixel = rotation.pixel_on_phone(shown, screen);
        if was_touching {
            self.hands.drag(pixel);
        } else {
            self.hands.touch(pixel);
        }
    }
}

/// The front end has hotkeys of its own, which frees Start, L2 and R2 for the phone.
fn key_of_button(button: Button, [left_shift, right_shift]: [bool; 2]) -> Option<Key> {
    let start = (button == Button::Start).then_some(Key::Soft1);
    let key = usual_key(&Source::Pad(button)).or(start)?;
    Some(match SHIFTED.into_iter().find(|it| it.0 == key) {
        Some((_, shifted, _)) if left_shift => shifted,
        Some((_, _, shifted)) if right_shift => shifted,
        _ => key,
    })
}

fn usual_key(source: &Source) -> Option<Key> {
    match Bindings::default().action(source)? {
        Action::Key(key) => Some(key),
        Action::Hotkey(_) => None,
    }
}
