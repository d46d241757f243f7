use candybar_engine::assets::{AnimationSet, Format, Map};
use candybar_engine::prelude::*;
use candybar_toolkit::{pack, read_level};
use fastrand::Rng;

use crate::samples::{ENCODINGS, Folder, map};

fn sample() -> String {
    map(0, (4, 3), "csv")
}

#[test]
fn every_encoding_and_every_way_of_saving_gives_the_same_map() {
    let folder = Folder::new();
    let packed = |tmx: String| read_level(&folder.write("a map.tmx", tmx)).unwrap();
    let expected = packed(sample());
    for encoding in ENCODINGS {
        assert!(packed(map(0, (4, 3), encoding)) == expected, "{encoding}");
    }
    assert!(packed(format!("\u{feff}\n{}\n\n", sample().replace('\n', "\r\n"))) == expected);
}

fn assert_is_the_sample(map: &Tilemap) {
    let rock = map.find_tile("rock").unwrap();
    assert!(map.tile_of(rock).unwrap().solid);
    for (column, row) in (0..4).flat_map(|column| (0..3).map(move |row| (column, row))) {
        assert_eq!(
            map.is_solid(column, row),
            map.cell(0, column, row).tile() == rock.tile()
        );
    }
    assert!(map.is_solid(4, 0) && map.is_solid(0, -1));
    assert_eq!(
        (map.layer("props"), map.layers()[2].offset),
        (Some(2), (3, 5))
    );

    let exit = map.objects().find(|it| it.kind == "exit").unwrap();
    assert_eq!(
        (&*exit.name, exit.x, exit.y, exit.width, exit.height),
        ("门", 8, 16, 24, 8)
    );
    assert_eq!(exit.properties.text("to"), Some("cave"));
    let boulder = map.objects().find(|it| it.name == "boulder").unwrap();
    assert_eq!(
        (&*boulder.kind, boulder.x, boulder.cell),
        ("rock", 32, rock)
    );
    assert_eq!(boulder.properties.int("weight"), Some(9));
}

fn assert_is_the_ripple(animations: &Animations) {
    let clip = animations.clip("ripple").unwrap();
    assert_eq!((animations.clips().len(), clip.duration()), (1, 150));
    let lefts = [0, 99, 100, 149, 150].map(|millis| clip.looped(millis).region.x);
    assert_eq!(lefts, [1, 1, 19, 19, 1]);
    assert!(clip.once(0).hit_box("body").is_none());
    let body = clip.once(9999).hit_box("body").unwrap();
    assert_eq!((body.x, body.y, body.width, body.height), (2, 1, 10, 6));
}

#[test]
fn a_folder_packs_into_maps_and_animations() {
    let folder = Folder::new();
    folder.write("level.tmx", sample());
    let files = pack(&folder.path("")).unwrap();
    let paths: Vec<_> = files.iter().map(|file| file.path.clone()).collect();
    assert_eq!(paths, [folder.path("ground.ani"), folder.path("level.map")]);
    assert_is_the_ripple(&Animations::unpack(&files[0].bytes).unwrap());
    assert_is_the_sample(&Tilemap::unpack(&files[1].bytes).unwrap());
}

#[test]
fn files_of_version_1_still_open() {
    assert_is_the_ripple(&Animations::unpack(include_bytes!("version-1.ani")).unwrap());
    assert_is_the_sample(&Tilemap::unpack(include_bytes!("version-1.map")).unwrap());
}

#[test]
fn what_cannot_be_used_is_refused_by_name() {
    let folder = Folder::new();
    let exit = r#"height="8">
   <properties>"#;
    for (from, to, complaint) in [
        (
            "orthogonal",
            "hexagonal",
            "line 2: Candybar cannot use a map of the orientation \"hexagonal\"",
        ),
        (
            "infinite=\"0\"",
            "infinite=\"1\"",
            "Candybar cannot use an infinite map",
        ),
        (
            "offsetx=\"2\"",
            "opacity=\"0.5\"",
            "layer \"props\": Candybar cannot use opacity",
        ),
        (
            "offsetx=\"1\"",
            "parallaxx=\"2\"",
            "group \"upper\": Candybar cannot use parallax",
        ),
        (
            "<group",
            "<imagelayer name=\"sky\"/><group",
            "\"sky\": Candybar cannot use an image layer",
        ),
        (
            exit,
            "><ellipse/><properties>",
            "object \"门\": Candybar cannot use the shape \"ellipse\"",
        ),
        (
            "y=\"16.2\"",
            "rotation=\"45\"",
            "Candybar cannot use rotation",
        ),
        (
            "y=\"32\" width=\"20\"",
            "width=\"25\"",
            "Candybar cannot use a tile object that is resized",
        ),
        ("gid=\"7\" x", "gid=\"8\" x", "tile 8 is in no tileset"),
        (
            "height=\"3\" tilew",
            "height=\"4\" tilew",
            "layer \"ground\": it does not have the map's 16 cells",
        ),
        (
            "height=\"3\" tilew",
            "height=\"99999\" tilew",
            "height is 99999, not from 1 to 2048",
        ),
        ("tree.png", "shrub.png", "shrub.png: "),
        (
            "tree.png",
            "log.png",
            "log.png is smaller than its tileset says",
        ),
        ("tree.png", "boulder.tx", "boulder.tx: "),
        ("</map>", "", "map.tmx: not a Tiled map in XML"),
    ] {
        let error = folder
            .open(&sample().replacen(from, to, 1))
            .err()
            .expect(to)
            .to_string();
        assert!(error.contains(complaint), "{error}");
    }
}

#[test]
fn a_packed_file_that_is_damaged_or_newer_is_refused() {
    let file = include_bytes!("version-1.map");
    let error = |bytes: &[u8]| Map::from_bytes(bytes).unwrap_err().to_string();
    assert_eq!(error(&file[..100]), "the .map file is damaged");
    assert_eq!(
        error(b"CBMP\x02"),
        "the .map file has version 2, which needs a newer Candybar"
    );
    assert_eq!(
        AnimationSet::from_bytes(file).unwrap_err().to_string(),
        "not a .ani file"
    );

    let mut random = Rng::with_seed(1);
    for _ in 0..2000 {
        let mut damaged = file.to_vec();
        // The pictures fill the middle, and are the image decoder's business.
        let at = (random.usize(..500) + file.len() - 470) % file.len();
        damaged[at] = random.u8(..);
        if let Ok(map) = Tilemap::unpack(&damaged) {
            let (view, mut screen) = (Rect::sized(40, 30), Image::new(40, 30));
            Scroller::default().draw(&mut screen.graphics(), &map, 0..9, view, 0, 120);
        }
    }
}
