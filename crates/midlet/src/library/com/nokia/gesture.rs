//! `com.nokia.mid.ui.gestures.Gesture`. CLDC has no arc tangent.

use candybar_jvm::{Native, Vm, natives};

use crate::{Host, cost};

pub(super) const NATIVES: &[Native<Host>] = natives!["com/nokia/mid/ui/gestures/Gesture" {
    "angle(II)F" => angle,
}];

fn angle(vm: &mut Vm, across: i32, down: i32) -> f32 {
    vm.charge(cost::TRIGONOMETRY);
    libm::atan2f(down as f32, across as f32)
}
