//! What all items share, and the three kinds that are only shown.

use candybar_gfx::{Font, Image};
use candybar_jvm::{Array, Native, Ref, Result, Signal, Vm, natives};
use candybar_phone::FontHeights;
use candybar_phone::screens::{Appearance, Choices, Custom, Item, Layout, Picture, Size, Text};

use super::displayable::{read_command, read_commands};
use super::font::font_among;
use super::image::image_of;
use super::screen_peers::{
    ITEM_HANDLE, ItemPeer, change_item, index, item, numbered, refusal, set_body, text_length,
    with_owner,
};
use crate::library::text::text_or_empty;
use crate::{Host, cost};

pub(super) const NATIVES: &[Native<Host>] = natives![
    "javax/microedition/lcdui/Item" {
        "create(Ljava/lang/String;)V" => create,
        "putLabel(Ljava/lang/String;)V" => put_label,
        "putLayout(I)V" => put_layout,
        "putCommands([Ljavax/microedition/lcdui/Command;Ljavax/microedition/lcdui/Command;)V"
            => put_commands,
        "lock(II)V" => lock,
        "extent(I)I" => extent,
        "goTo()V" => go_to,
    }
    "javax/microedition/lcdui/StringItem" {
        "put(Ljava/lang/String;Ljavax/microedition/lcdui/Font;I)V" => put_text,
    }
    "javax/microedition/lcdui/ImageItem" {
        "put(Ljavax/microedition/lcdui/Image;I)V" => put_picture,
    }
    "javax/microedition/lcdui/Spacer" {
        "resize(II)V" => resize_spacer,
    }
];

/// Makes an empty item, to which its class then gives a body.
fn create(vm: &mut Vm, host: &mut Host, this: Ref, label: Ref) -> Result<()> {
    vm.charge(cost::SCREEN_CHANGE);
    let handle = vm.attach(this, 0)?;
    host.peers.insert(
        handle,
        ItemPeer::Loose(Box::new(Item::new("", Size::default()))),
    );
    vm.set(this, &ITEM_HANDLE, handle)?;
    put_label(vm, host, this, label)
}

fn put_label(vm: &mut Vm, host: &mut Host, this: Ref, label: Ref) -> Result<()> {
    let label = text_or_empty(vm, label)?;
    change_item(vm, host, this, |item| item.label = label)
}

fn put_layout(vm: &mut Vm, host: &mut Host, this: Ref, bits: i32) -> Result<()> {
    let layout = Layout::from_bits(bits).map_err(refusal)?;
    change_item(vm, host, this, |item| item.layout = layout)
}

fn put_commands(
    vm: &mut Vm,
    host: &mut Host,
    this: Ref,
    all: Array<Ref>,
    default: Ref,
) -> Result<()> {
    let commands = read_commands(vm, all)?;
    let default = if default.is_null() {
        None
    } else {
        Some(read_command(vm, default)?.id)
    };
    change_item(vm, host, this, |item| {
        (item.commands, item.default_command) = (commands, default)
    })
}

fn lock(vm: &mut Vm, host: &mut Host, this: Ref, width: i32, height: i32) -> Result<()> {
    change_item(vm, host, this, |item| {
        [item.locked_width, item.locked_height] =
            [width, height].map(|side| (side >= 0).then_some(side));
        if let Some(custom) = item.body_mut::<Custom>() {
            custom.invalidate();
        }
    })
}

fn extent(vm: &mut Vm, host: &mut Host, this: Ref, which: i32) -> Result<i32> {
    let item = item(vm, &host.peers, this)?;
    let elements = item.body::<Choices>().into_iter().flat_map(|choices| {
        (0..choices.len()).filter_map(|index| Some(1 + choices.get(index).ok()?.text.len()))
    });
    let length = text_length(item) + elements.sum::<usize>();
    vm.charge(cost::MEASURE_ITEM + cost::MEASURED_BYTE * length as u64);
    let sizes = item.sizes(&host.phone.display);
    let (minimum, preferred) = (sizes.minimum, sizes.preferred);
    let extents = [
        minimum.width,
        minimum.height,
        preferred.width,
        preferred.height,
        sizes.label_height,
    ];
    extents
        .get(index(which))
        .copied()
        .ok_or_else(Signal::index_out_of_bounds)
}

fn go_to(vm: &mut Vm, host: &mut Host, this: Ref) -> Result<()> {
    with_owner(vm, host, this, |screen, index, _| screen.go_to(index))
}

fn appearance(mode: i32) -> Result<Appearance> {
    numbered(
        &[Appearance::Plain, Appearance::Hyperlink, Appearance::Button],
        0,
        mode,
    )
    .ok_or_else(|| Signal::illegal_argument(format!("no such appearance mode: {mode}")))
}

/// A font that may be null, in the sizes of the phone's own screens.
pub(super) fn optional_font(vm: &Vm, host: &Host, object: Ref) -> Result<Option<Font>> {
    let heights = FontHeights::of_menus(host.phone.profile.width, host.phone.profile.height);
    (!object.is_null())
        .then(|| font_among(vm, heights, object))
        .transpose()
}

/// The pixels of an immutable image that may be null. They are shared, not copied.
pub(super) fn optional_image(vm: &Vm, host: &Host, object: Ref) -> Result<Option<Image>> {
    (!object.is_null())
        .then(|| image_of(vm, host, object).cloned())
        .transpose()
}

fn put_text(
    vm: &mut Vm,
    host: &mut Host,
    this: Ref,
    string: Ref,
    font: Ref,
    mode: i32,
) -> Result<()> {
    let text = Text {
        text: text_or_empty(vm, string)?,
        font: optional_font(vm, host, font)?,
        appearance: appearance(mode)?,
    };
    set_body(vm, host, this, text)
}

fn put_picture(vm: &mut Vm, host: &mut Host, this: Ref, image: Ref, mode: i32) -> Result<()> {
    let picture = Picture {
        image: optional_image(vm, host, image)?,
        appearance: appearance(mode)?,
    };
    set_body(vm, host, this, picture)
}

fn resize_spacer(vm: &mut Vm, host: &mut Host, this: Ref, width: i32, height: i32) -> Result<()> {
    if width < 0 || height < 0 {
        return Err(Signal::illegal_argument("a spacer's size is negative"));
    }
    set_body(vm, host, this, Size::new(width, height))
}
