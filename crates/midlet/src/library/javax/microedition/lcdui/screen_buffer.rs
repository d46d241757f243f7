//! The images that canvases draw on, which follow the size of the screen.
//!
//! Games keep the Graphics of such an image for good, so it changes its size in place.

use candybar_gfx::{Anchor, Color, DrawState, Image, Rect};
use candybar_jvm::{Handle, Ref, Result, Vm};

use super::graphics::Context;
use super::image;
use crate::{Host, cost};

pub(super) fn create(vm: &mut Vm, host: &mut Host) -> Result<Ref> {
    let screen = host.phone.display.frame().bounds();
    let buffer = image::filled(vm, host, screen, Color::WHITE)?;
    host.screen_buffers.insert(image::handle_of(vm, buffer)?.0);
    Ok(buffer)
}

/// Gives each buffer the size of the screen. One that the heap has no room for stays as it is.
pub(super) fn refit(vm: &mut Vm, host: &mut Host) {
    let screen = host.phone.display.frame().bounds();
    for handle in host.screen_buffers.clone() {
        let _ = resize(vm, host, Handle(handle), screen);
    }
}

fn resize(vm: &mut Vm, host: &mut Host, handle: Handle, size: Rect) -> Result<()> {
    let buffer: &mut Image = host.peers.get_mut(handle)?;
    vm.resize(handle, size.area() as usize * size_of::<u32>())?;
    vm.charge(cost::NEW_IMAGE + size.area() / cost::PIXELS_DRAWN);
    let old = std::mem::replace(buffer, Image::filled(size.width, size.height, Color::WHITE));
    buffer.graphics().draw_image(&old, 0, 0, Anchor::TOP_LEFT);

    let contexts = host.peers.all_mut::<Context>();
    for Context { state, .. } in contexts.filter(|context| context.target == handle) {
        let mut new = DrawState::new(size);
        (new.color, new.font, new.stroke) = (state.color, state.font, state.stroke);
        new.origin = state.origin;
        if state.clip() + state.origin != old.bounds() {
            new.set_clip(state.clip());
        }
        *state = new;
    }
    Ok(())
}
