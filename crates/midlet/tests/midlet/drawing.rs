//! Graphics, images, fonts and layers as Java sees them: the programs in `tests/java/drawing`.

use std::sync::LazyLock;

use candybar_testkit::Classes;

use crate::plain::{Plain, Transcript, assert_same_lines};

static CLASSES: LazyLock<Classes> =
    LazyLock::new(|| candybar_testkit::compile!("tests/java/drawing"));

/// Checks a run of a program against the file `CLASS.out`.
#[track_caller]
fn check<'a>(class: &'a str, run: fn(&Plain<'a>) -> Transcript) {
    let run = run(&Plain::new(&CLASSES, class));
    assert_eq!(run.uncaught, [""; 0]);
    let expected = str::from_utf8(&CLASSES.files[&format!("{class}.out")]).unwrap();
    assert_same_lines(&run.output, expected, class);
}

#[test]
fn images_are_made_in_every_way() {
    check("Images", Plain::run_disturbed);
}

#[test]
fn dropped_images_are_freed() {
    check("Litter", Plain::run);
}

#[test]
fn graphics_draws_shapes_and_pixels() {
    check("Drawing", Plain::run_disturbed);
}

#[test]
fn text_is_measured_and_drawn() {
    check("Text", Plain::run_disturbed);
}

#[test]
fn layers_paint_and_collide() {
    check("Layers", Plain::run_disturbed);
}

#[test]
fn direct_graphics_draws_shapes_and_turned_images() {
    check("NokiaShapes", Plain::run_disturbed);
}

#[test]
fn pixels_are_drawn_and_read_in_every_format() {
    check("NokiaPixels", Plain::run_disturbed);
}

#[test]
fn no_arguments_break_direct_graphics() {
    check("NokiaExtremes", Plain::run);
}
