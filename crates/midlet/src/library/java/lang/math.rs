//! Functions of real numbers, from `libm` so that every host gives the same bits.

use candybar_jvm::{Native, Vm, natives};

use crate::{Host, cost};

pub(super) const NATIVES: &[Native<Host>] = natives!["java/lang/Math" {
    "sin(D)D" => sin,
    "cos(D)D" => cos,
    "tan(D)D" => tan,
    "asin(D)D" => asin,
    "acos(D)D" => acos,
    "atan(D)D" => atan,
    "atan2(DD)D" => atan2,
    "sqrt(D)D" => sqrt,
    "ceil(D)D" => ceil,
    "floor(D)D" => floor,
}];

macro_rules! from_libm {
    ($cost:expr; $($name:ident($($argument:ident),*)),*) => {$(
        fn $name(vm: &mut Vm, $($argument: f64),*) -> f64 {
            vm.charge($cost);
            libm::$name($($argument),*)
        }
    )*};
}

from_libm!(cost::TRIGONOMETRY; sin(a), cos(a), tan(a), asin(a), acos(a), atan(a), atan2(y, x));
from_libm!(0; sqrt(a), ceil(a), floor(a));
