//! MIDlets of our own, in `tests/java/canvas`, played by script.

mod frames;
mod life;
mod order;
mod refit;

use std::sync::LazyLock;

use candybar_midlet::Machine;
use candybar_testkit::Classes;

use crate::script::{self, Run, Script, tap};

static CLASSES: LazyLock<Classes> =
    LazyLock::new(|| candybar_testkit::compile!("tests/java/canvas"));

fn launch(class: &str, scene: &str) -> Machine {
    script::launch(&CLASSES, class, scene)
}

fn play(class: &str, scene: &str, script: &Script, millis: u64) -> Run {
    script::play(&CLASSES, class, scene, script, millis)
}
