//! `candybar pack`, on pictures.

use std::collections::BTreeSet;

use candybar_engine::Atlas;
use candybar_engine::assets::{Format, SheetIndex};
use candybar_gfx::{Color, Image, Rect, Transform};

use crate::support::{Folder, printed, refusal};

/// A disc of many colours with a soft edge, on nothing.
fn disc(side: i32) -> Image {
    Image::from_fn(side, side, |x, y| {
        let distance = f64::from(2 * x - side).hypot(f64::from(2 * y - side)) / f64::from(side);
        let color = Color::new((x * 255 / side) as u8, (y * 255 / side) as u8, 90);
        match ((1.0 - distance) * 1500.0) as u8 {
            0 => Color::TRANSPARENT,
            alpha => color.with_alpha(alpha),
        }
    })
}

fn stripes(width: i32, height: i32) -> Image {
    let colors = [Color::WHITE, Color::BLACK, Color::TRANSPARENT];
    Image::from_fn(width, height, |x, y| colors[((x + y) / 3 % 3) as usize])
}

/// A written picture, which must have only what every phone reads.
#[track_caller]
fn open(folder: &Folder, name: &str) -> Image {
    let file = folder.read(name);
    let (depth, kind, interlace) = (file[24], file[25], file[28]);
    assert!(depth <= 8 && interlace == 0 && kind != 4, "{name}");
    let mut chunks = &file[8..];
    while let Some((length, rest)) = chunks.split_first_chunk() {
        let chunk = str::from_utf8(&rest[..4]).unwrap();
        assert!(["IHDR", "PLTE", "IDAT", "IEND"].contains(&chunk) || (chunk, kind) == ("tRNS", 3));
        chunks = &rest[u32::from_be_bytes(*length) as usize + 8..];
    }
    Image::decode(&file).unwrap()
}

#[test]
fn recompressing_keeps_every_pixel_and_says_what_it_saved() {
    let folder = Folder::new();
    let pictures = [("disc", disc(40)), ("图 1", stripes(50, 20))];
    for (name, image) in &pictures {
        folder.write(&format!("art/{name}.png"), image.to_png());
    }
    folder.write("art/notes.txt", "not a picture");
    let report = printed(&mut folder.command("pack art --out res"));
    let (mut before, mut after) = (0, 0);
    for (name, image) in &pictures {
        let name = format!("res/{name}.png");
        assert_eq!(open(&folder, &name).pixels(), image.pixels());
        before += image.to_png().len();
        after += folder.read(&name).len();
    }
    assert!(report.contains("50x20, 4000 bytes of heap"), "{report}");
    let saving = format!("became {after}: {} saved", before - after);
    assert!(report.contains(&saving), "{report}");
}

#[test]
fn a_palette_keeps_what_is_clear_what_is_solid_and_the_look_of_the_rest() {
    let folder = Folder::new();
    let source = disc(48);
    folder.write("disc.png", source.to_png());
    for (colors, tolerance) in [(256, 9), (16, 36), (2, 255)] {
        printed(&mut folder.command(&format!("pack disc.png --colors {colors} --out {colors}")));
        let name = format!("{colors}/disc.png");
        assert_eq!(folder.read(&name)[25], 3, "it has a palette");
        let packed = open(&folder, &name);
        assert!(packed.pixels().iter().collect::<BTreeSet<_>>().len() <= colors);
        let mut error = 0;
        for (&old, &new) in source.pixels().iter().zip(packed.pixels()) {
            assert!(![0, 0xff].contains(&(old >> 24)) || old >> 24 == new >> 24);
            let [old, new] = [old, new].map(|it| Color(it).over(Color::rgb(0x808080)).0);
            let channels = old.to_be_bytes().into_iter().zip(new.to_be_bytes());
            error += channels.map(|(a, b)| a.abs_diff(b) as usize).max().unwrap();
        }
        assert!(error / (48 * 48) <= tolerance, "{colors}: {error}");
    }
}

#[test]
fn the_pieces_of_a_split_picture_make_it_up() {
    let folder = Folder::new();
    let source = disc(25);
    folder.write("sky.png", source.to_png());
    let report = printed(&mut folder.command("pack sky.png --split 10x20"));
    assert_eq!(report.matches("sky-").count(), 6);
    for (row, column) in (0..2).flat_map(|row| (0..3).map(move |column| (row, column))) {
        let place = Rect::new(column * 10, row * 20, 10, 20).intersection(source.bounds());
        let piece = open(&folder, &format!("sky-{row}-{column}.png"));
        let expected = source.region(place, Transform::None).unwrap();
        assert_eq!(piece.pixels(), expected.pixels());
    }
    assert!(refusal(&mut folder.command("pack sky.png --split 0x5")).contains("size"));
}

#[test]
fn a_sheet_is_read_by_the_engine_and_by_the_java_in_the_manual() {
    let folder = Folder::new();
    let pictures = [
        ("walk2", stripes(130, 9)),
        ("walk10", disc(12)),
        ("英雄", stripes(5, 30)),
    ];
    for (name, image) in &pictures {
        folder.write(&format!("art/{name}.png"), image.to_png());
    }
    // The second time, the sheet is in the folder and must not be merged into itself.
    for _ in 0..2 {
        printed(&mut folder.command("pack art --sheet art/all.png"));
    }
    open(&folder, "art/all.png");
    let [picture, index] = ["art/all.png", "art/all.sheet"].map(|it| &*folder.read(it).leak());
    let atlas = Atlas::new(picture, index);
    let mut places = String::new();
    for (name, image) in &pictures {
        let part = atlas.part(name).unwrap();
        let cut = atlas.image().region(part, Transform::None).unwrap();
        assert_eq!(cut.pixels(), image.pixels());
        places += &format!("{} {} {} {}\n", part.x, part.y, part.width, part.height);
    }
    let parts = SheetIndex::from_bytes(index).unwrap().parts;
    assert!(parts.iter().map(|it| &it.name).eq(pictures.map(|it| it.0)));

    let manual = include_str!("../../docs/publishing.md");
    let java = manual.split("```java").nth(1).unwrap();
    folder.write("java/Atlas.java", java.split("```").next().unwrap());
    folder.write("java/Reader.java", READER);
    let cache = env!("CARGO_TARGET_TMPDIR").as_ref();
    let javac = candybar_testkit::Compiler::Javac;
    let mut classes = candybar_testkit::Classes::compile(&folder.path("java"), javac, cache);
    classes.files.insert("all.png".into(), picture.into());
    classes.files.insert("all.sheet".into(), index.into());
    folder.write("reader.jar", classes.midlet_jar("Reader"));
    let read = printed(&mut folder.command("run reader.jar --headless"));
    assert_eq!(read, places);
}

const READER: &str = r#"
public class Reader extends javax.microedition.midlet.MIDlet {
    protected void startApp() {
        try {
            Atlas atlas = new Atlas("/all");
            for (String name : new String[] {"walk2", "walk10", "英雄"}) {
                int[] part = atlas.part(name);
                System.out.println(part[0] + " " + part[1] + " " + part[2] + " " + part[3]);
            }
        } catch (java.io.IOException e) {
            System.out.println(e);
        }
        notifyDestroyed();
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
"#;

#[test]
fn the_first_version_of_the_index_opens() {
    let index = SheetIndex::from_bytes(b"CBSH\x01\x01\x04hero\x00\x80\x02\x20\x30").unwrap();
    let part = &index.parts[0];
    assert_eq!(part.name, "hero");
    assert_eq!([part.x, part.y, part.width, part.height], [0, 128, 16, 24]);
}

#[test]
fn no_picture_is_replaced_unasked() {
    let folder = Folder::new();
    let source = stripes(40, 40).to_png();
    for name in ["a.png", "b.png", "other/a.png"] {
        folder.write(name, &source);
    }
    folder.write("cut.png", &disc(40).to_png()[..900]);
    for (arguments, cause) in [
        ("a.png", "a.png: this would be replaced"),
        ("a.png --out other/..", "would be replaced"),
        ("a.png --out other", "would be replaced"),
        ("a.png --sheet b.png", "b.png: this would be replaced"),
        ("a.png b.png --sheet ./b --overwrite", "its own pictures"),
        ("a.png other --sheet c.png", "named \"a\" too"),
        (
            "a.png cut.png --overwrite",
            "cut.png: the picture is damaged",
        ),
        ("a.png samples.jar --overwrite", "samples.jar: "),
        ("a.png absent.png --overwrite", "absent.png: no such file"),
    ] {
        let complaint = refusal(&mut folder.command(&format!("pack {arguments}")));
        assert!(complaint.contains(cause), "{arguments}: {complaint}");
        for name in ["a.png", "b.png", "other/a.png"] {
            assert!(folder.read(name) == source, "{arguments}");
        }
    }
    printed(&mut folder.command("pack a.png --overwrite"));
    assert!(folder.read("a.png").len() < source.len());
    assert_eq!(open(&folder, "a.png").pixels(), stripes(40, 40).pixels());
}
