//! A custom item's requests, and its answers to what its screen asks.

use candybar_gfx::Rect;
use candybar_jvm::{Native, Ref, Result, Vm, natives};
use candybar_phone::screens::{Custom, Size};

use super::canvas::get_game_action;
use super::image::image_of;
use super::screen_peers::{body, set_body, update_body, with_owner};
use crate::Host;

pub(super) const NATIVES: &[Native<Host>] = natives!["javax/microedition/lcdui/CustomItem" {
    "start()V" => start,
    "getGameAction(I)I" => get_game_action,
    "getInteractionModes()I" => get_interaction_modes,
    "invalidate()V" => invalidate,
    "repaint(IIII)V" => repaint,
    "putSizes(IIII)V" => put_sizes,
    "painted(Ljavax/microedition/lcdui/Image;)V" => painted,
    "traversed(ZII)V" => traversed,
}];

fn start(vm: &mut Vm, host: &mut Host, this: Ref) -> Result<()> {
    set_body(vm, host, this, Custom::default())
}

fn get_interaction_modes(_: &mut Vm, host: &mut Host, _this: Ref) -> i32 {
    const TRAVERSAL_AND_KEYS: i32 = 0x1F;
    const POINTER: i32 = 0xE0;
    TRAVERSAL_AND_KEYS | if host.phone.profile.touch { POINTER } else { 0 }
}

fn invalidate(vm: &mut Vm, host: &mut Host, this: Ref) -> Result<()> {
    update_body(vm, host, this, Custom::invalidate)
}

fn repaint(
    vm: &mut Vm,
    host: &mut Host,
    this: Ref,
    x: i32,
    y: i32,
    width: i32,
    height: i32,
) -> Result<()> {
    update_body(vm, host, this, |custom: &mut Custom| {
        custom.repaint(Rect::new(x, y, width, height))
    })
}

fn put_sizes(
    vm: &mut Vm,
    host: &mut Host,
    this: Ref,
    min_width: i32,
    min_height: i32,
    width: i32,
    height: i32,
) -> Result<()> {
    let (minimum, preferred) = (Size::new(min_width, min_height), Size::new(width, height));
    // An item that asks for its own size as it paints must not be the cause of another frame.
    if body::<Custom>(vm, host, this)?.has_sizes(minimum, preferred) {
        return Ok(());
    }
    update_body(vm, host, this, |custom: &mut Custom| {
        custom.set_sizes(minimum, preferred)
    })
}

fn painted(vm: &mut Vm, host: &mut Host, this: Ref, content: Ref) -> Result<()> {
    let picture = image_of(vm, host, content)?.clone();
    with_owner(vm, host, this, |screen, index, _| {
        screen.painted(index, picture)
    })
}

fn traversed(
    vm: &mut Vm,
    host: &mut Host,
    this: Ref,
    inside: bool,
    y: i32,
    height: i32,
) -> Result<()> {
    let spot = inside.then(|| Rect::new(0, y, 0, height));
    with_owner(vm, host, this, |screen, index, phone| {
        screen.traversed(index, spot, phone)
    })
}
