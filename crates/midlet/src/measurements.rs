//! The JVM's profile, in the phone's terms.

use candybar_gfx::Image;
use candybar_jvm::Vm;
use candybar_phone::{HeldImage, Measurements, Time};

use crate::{Host, Suite};

/// Profiles a machine from now on, with any images that a loaded state has brought.
pub(crate) fn start(vm: &mut Vm, host: &Host) {
    let images = host.peers.all::<Image>();
    vm.start_profiling(images.map(|(handle, image)| (handle, describe(image))));
}

/// An image, as the profile lists it.
pub(crate) fn describe(image: &Image) -> String {
    format!("{}x{}", image.width(), image.height())
}

/// What a machine has done since it began to be profiled.
pub(crate) fn read(vm: &Vm, suite: &Suite) -> Option<Measurements> {
    let profile = vm.profile()?;
    let is_own = |method: &&String| {
        let class = method.rsplit_once('.').map_or("", |(class, _)| class);
        suite.class(&class.replace('.', "/")).is_some()
    };
    let images = profile.held.into_iter().map(|image| {
        let maker = image.stack.iter().rfind(is_own).or(image.stack.last());
        HeldImage {
            bytes: image.bytes,
            maker: maker.cloned().unwrap_or_default(),
            description: image.label,
        }
    });
    let stacks = profile.stacks.into_iter();
    Some(Measurements {
        stacks: (stacks.map(|(stack, nanos)| (stack, Time::from_nanos(nanos)))).collect(),
        span: Time::from_nanos(profile.span),
        peak_heap: profile.peak_bytes,
        peak_time: Time::from_nanos(profile.peak_time),
        images: images.collect(),
    })
}
