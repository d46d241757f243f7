//! The phone's rules, seen from a program's side.

mod commands;
mod keys;
mod media;
mod pacing;
mod profiles;
mod screens;

use candybar_phone::{Event, Input, Key, Phone};

fn events(phone: &mut Phone) -> Vec<Event> {
    std::iter::from_fn(|| phone.events.pop()).collect()
}

fn tap(phone: &mut Phone, key: Key) -> Vec<Event> {
    phone.input(Input::KeyDown(key));
    phone.input(Input::KeyUp(key));
    events(phone)
}

fn touch(phone: &mut Phone, x: i32, y: i32) -> Vec<Event> {
    phone.input(Input::PointerDown { x, y });
    phone.input(Input::PointerUp { x, y });
    events(phone)
}
