//! `com.nokia.mid.ui.DirectUtils`: mutable images that may be transparent, and fonts of any height.

use candybar_gfx::{Color, Rect};
use candybar_jvm::{Array, Native, Ref, Result, Vm, natives};

use crate::Host;
use crate::library::javax::microedition::lcdui::{font, image};

pub(super) const NATIVES: &[Native<Host>] = natives!["com/nokia/mid/ui/DirectUtils" {
    "createImage([BII)Ljavax/microedition/lcdui/Image;" => from_bytes,
    "createImage(III)Ljavax/microedition/lcdui/Image;" => filled,
    "withHeight(Ljavax/microedition/lcdui/Font;I)Ljavax/microedition/lcdui/Font;" => font::with_height,
}];

fn from_bytes(
    vm: &mut Vm,
    host: &mut Host,
    bytes: Array<u8>,
    offset: i32,
    length: i32,
) -> Result<Ref> {
    let image = image::from_bytes(vm, host, bytes, offset, length)?;
    image::make_mutable(vm, image)
}

fn filled(vm: &mut Vm, host: &mut Host, width: i32, height: i32, argb: u32) -> Result<Ref> {
    image::filled(vm, host, Rect::sized(width, height), Color(argb))
}
