use std::process::Command;

use candybar_engine::gfx::{Anchor, Image, Point};

use crate::samples::{ENCODINGS, Folder, map};

#[test]
fn maps_look_as_they_do_in_tmxrasterizer() {
    let folder = Folder::new();
    for (seed, encoding) in (0..8).zip(ENCODINGS.iter().cycle()) {
        // Tiled 1.8's rasterizer does not read templates.
        let tmx = map(seed, (9, 7), encoding).replace(r#"template="boulder.tx""#, r#"gid="2""#);
        let tilemap = folder.open(&tmx).unwrap();
        let output = Command::new("tmxrasterizer")
            .env("QT_QPA_PLATFORM", "offscreen")
            .args([folder.path("map.tmx"), folder.path("theirs.png")])
            .output()
            .expect("the tests need tmxrasterizer, which comes with Tiled");
        assert!(output.status.success(), "{output:?}");
        let rendered = Image::decode(&std::fs::read(folder.path("theirs.png")).unwrap()).unwrap();

        // It makes room for the layers' offsets.
        let bounds = tilemap.bounds();
        assert_eq!(
            (rendered.width(), rendered.height()),
            (bounds.width + 3, bounds.height + 5)
        );
        let mut theirs = Image::new(rendered.width(), rendered.height());
        let mut ours = theirs.clone();
        theirs
            .graphics()
            .draw_image(&rendered, 0, 0, Anchor::TOP_LEFT);
        tilemap.draw(&mut ours.graphics(), Point::ZERO, 0);
        let differing = ours
            .pixels()
            .iter()
            .zip(theirs.pixels())
            .filter(|(a, b)| a != b);
        assert_eq!(differing.count(), 0, "seed {seed}, {encoding}");
    }
}
