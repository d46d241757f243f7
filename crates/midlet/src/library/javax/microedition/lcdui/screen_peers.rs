//! How natives reach the phone's screens and items.

use candybar_jvm::{Field, Handle, Ref, Result, Signal, Vm};
use candybar_phone::Phone;
use candybar_phone::screens::{Body, BodyKind, Item, Screen, ScreenError};
use serde::{Deserialize, Serialize};

use crate::peers::Peers;
use crate::{Host, cost};

pub(super) static SCREEN_HANDLE: Field<Handle> =
    Field::new("javax/microedition/lcdui/Screen", "handle");
pub(super) static ITEM_HANDLE: Field<Handle> =
    Field::new("javax/microedition/lcdui/Item", "handle");

/// What a byte of text counts for against the heap: itself, and the lines that it may be cut into.
pub(super) const TEXT_WEIGHT: usize = 8;

/// A screen, and the handles of its items in their order.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct ScreenPeer {
    pub screen: Screen,
    pub items: Vec<Handle>,
}

/// An item, or where it has gone: a screen owns its items.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum ItemPeer {
    Loose(Box<Item>),
    Placed { screen: Handle, index: usize },
}

/// The exception for what a screen refuses.
pub(super) fn refusal(error: ScreenError) -> Signal {
    match error {
        ScreenError::Index => Signal::index_out_of_bounds(),
        ScreenError::Illegal(reason) => Signal::illegal_argument(reason),
    }
}

/// A Java index. One that is negative is past the end of anything.
pub(super) fn index(index: i32) -> usize {
    usize::try_from(index).unwrap_or(usize::MAX)
}

/// The one of `options` that has this number, if the first has the number `first`.
pub(super) fn numbered<T: Copy>(options: &[T], first: i32, number: i32) -> Option<T> {
    options
        .get(usize::try_from(number.checked_sub(first)?).ok()?)
        .copied()
}

fn mismatch() -> Signal {
    Signal::throw(
        "java/lang/InternalError",
        "an item is not what it claims to be",
    )
}

/// Changes a screen, and sees that it is drawn again if it is showing.
pub(super) fn change_screen<R>(
    vm: &mut Vm,
    host: &mut Host,
    this: Ref,
    change: impl FnOnce(&mut Screen, &Phone) -> R,
) -> Result<R> {
    change_peer(vm, host, vm.get(this, &SCREEN_HANDLE)?, |peer, phone| {
        change(&mut peer.screen, phone)
    })
}

pub(super) fn change_peer<R>(
    vm: &mut Vm,
    host: &mut Host,
    screen: Handle,
    change: impl FnOnce(&mut ScreenPeer, &Phone) -> R,
) -> Result<R> {
    vm.charge(cost::SCREEN_CHANGE);
    host.phone_at(vm);
    let peer = host.peers.get_mut::<ScreenPeer>(screen)?;
    let was_dirty = peer.screen.is_dirty();
    let result = change(peer, &host.phone);
    if !was_dirty {
        peer.screen.schedule(&mut host.phone);
    }
    Ok(result)
}

/// Calls `act` with an item's screen and its index there, if it is in one.
pub(super) fn with_owner(
    vm: &mut Vm,
    host: &mut Host,
    this: Ref,
    act: impl FnOnce(&mut Screen, usize, &Phone),
) -> Result<()> {
    match *host.peers.get(vm.get(this, &ITEM_HANDLE)?)? {
        ItemPeer::Loose(_) => Ok(()),
        ItemPeer::Placed { screen, index } => change_peer(vm, host, screen, |peer, phone| {
            act(&mut peer.screen, index, phone)
        }),
    }
}

pub(super) fn item<'a>(vm: &Vm, peers: &'a Peers, this: Ref) -> Result<&'a Item> {
    match peers.get(vm.get(this, &ITEM_HANDLE)?)? {
        ItemPeer::Loose(item) => Ok(item),
        &ItemPeer::Placed { screen, index } => peers
            .get::<ScreenPeer>(screen)?
            .screen
            .items()
            .get(index)
            .ok_or_else(mismatch),
    }
}

pub(crate) fn body<'a, T: BodyKind>(vm: &Vm, host: &'a Host, this: Ref) -> Result<&'a T> {
    item(vm, &host.peers, this)?.body().ok_or_else(mismatch)
}

/// Changes an item, wherever it is, and counts its new size against the heap.
pub(super) fn change_item<R>(
    vm: &mut Vm,
    host: &mut Host,
    this: Ref,
    change: impl FnOnce(&mut Item) -> R,
) -> Result<R> {
    let handle = vm.get(this, &ITEM_HANDLE)?;
    let change = |item: &mut Item| (change(item), weight(item));
    let (result, weight) = match host.peers.get_mut(handle)? {
        ItemPeer::Loose(item) => change(item),
        &mut ItemPeer::Placed { screen, index } => change_peer(vm, host, screen, |peer, _| {
            peer.screen.item_mut(index).map(change)
        })?
        .ok_or_else(mismatch)?,
    };
    vm.resize(handle, weight)?;
    Ok(result)
}

/// Changes an item's body, which may refuse.
pub(crate) fn change_body<T: BodyKind, R>(
    vm: &mut Vm,
    host: &mut Host,
    this: Ref,
    change: impl FnOnce(&mut T) -> std::result::Result<R, ScreenError>,
) -> Result<R> {
    let result = change_item(vm, host, this, |item| item.body_mut().map(change))?;
    result.ok_or_else(mismatch)?.map_err(refusal)
}

/// Changes an item's body in a way that cannot be refused.
pub(crate) fn update_body<T: BodyKind>(
    vm: &mut Vm,
    host: &mut Host,
    this: Ref,
    update: impl FnOnce(&mut T),
) -> Result<()> {
    change_item(vm, host, this, |item| item.body_mut().map(update))?.ok_or_else(mismatch)
}

pub(super) fn set_body(
    vm: &mut Vm,
    host: &mut Host,
    this: Ref,
    body: impl Into<Body>,
) -> Result<()> {
    change_item(vm, host, this, |item| item.body = body.into())
}

/// The length of an item's label and text, without a choice's elements.
pub(super) fn text_length(item: &Item) -> usize {
    let body = match &item.body {
        Body::Text(text) => text.text.len(),
        Body::Editor(editor) => editor.units().len(),
        _ => 0,
    };
    item.label.len() + body
}

/// What an item counts for. Images and a choice's elements count for themselves.
fn weight(item: &Item) -> usize {
    let labels = item
        .commands
        .iter()
        .map(|command| command.label.len() + command.long_label.as_ref().map_or(0, String::len));
    512 + TEXT_WEIGHT * (text_length(item) + labels.sum::<usize>())
}
