//! What a MIDlet may ask about the display.

use candybar_jvm::{Native, Ref, Result, Signal, Vm, natives};

use crate::Host;

pub(super) const NATIVES: &[Native<Host>] = natives!["javax/microedition/lcdui/Display" {
    "getColor(I)I" => get_color,
    "getBestImageWidth(I)I" => best_image_side,
    "getBestImageHeight(I)I" => best_image_side,
    "flashBacklight(I)Z" => absent_effect,
    "vibrate(I)Z" => absent_effect,
}];

fn get_color(_: &mut Vm, host: &mut Host, _this: Ref, specifier: i32) -> Result<u32> {
    let theme = host.phone.display.theme();
    let color = match specifier {
        0 => theme.background,
        1 => theme.foreground,
        2 | 5 => theme.accent,
        3 => theme.on_accent,
        4 => theme.border,
        _ => {
            return Err(Signal::illegal_argument(format!(
                "no such colour: {specifier}"
            )));
        }
    };
    Ok(color.0 & 0xFF_FFFF)
}

fn best_image_side(_: &mut Vm, host: &mut Host, _this: Ref, image_type: i32) -> Result<i32> {
    let profile = &host.phone.profile;
    match image_type {
        1 | 2 => Ok(host.phone.display.theme().body.height()),
        3 => Ok(profile.width.min(profile.height) / 2),
        _ => Err(Signal::illegal_argument(format!(
            "no such image type: {image_type}"
        ))),
    }
}

/// The phone has neither a vibrator nor a backlight to control, and says so.
fn absent_effect(_: &mut Vm, _this: Ref, duration: i32) -> Result<bool> {
    if duration < 0 {
        return Err(Signal::illegal_argument("a duration is negative"));
    }
    Ok(false)
}
