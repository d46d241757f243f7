//! The natives of `java.lang`.

mod character;
mod class;
mod floating;
mod growing_text;
mod integer;
mod math;
mod object;
pub(in crate::library) mod string;
mod system;
pub(crate) mod thread;
mod throwable;

use candybar_jvm::Vm;

use crate::cost;
use crate::library::Package;

pub(in crate::library) const NATIVES: Package = &[
    character::NATIVES,
    class::NATIVES,
    floating::DOUBLE,
    floating::FLOAT,
    growing_text::BUFFER,
    growing_text::BUILDER,
    integer::BYTE,
    integer::INTEGER,
    integer::LONG,
    integer::SHORT,
    math::NATIVES,
    object::NATIVES,
    string::NATIVES,
    system::RUNTIME,
    system::SYSTEM,
    thread::NATIVES,
    throwable::NATIVES,
];

/// Charges for work on this many characters or bytes.
pub(in crate::library) fn charge_characters(vm: &mut Vm, count: usize) {
    vm.charge(count as u64 * cost::CHARACTER);
}
