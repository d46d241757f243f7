//! `candybar pack`, and maps as levels.

use std::path::Path;

use candybar_engine::{Tilemap, Unpack};
use candybar_gfx::Image;

use crate::support::{Folder, printed, refusal};

const MAP: &str = r#"<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
 <tileset firstgid="1" tilewidth="8" tileheight="8"><image source="a.png" width="8" height="8"/></tileset>
 <layer name="floor"><data encoding="csv">1,0</data></layer>
</map>"#;

#[test]
fn pack_writes_every_file_or_none() {
    let folder = Folder::new();
    folder.write("a.png", Image::new(8, 8).to_png());
    folder.write("good.tmx", MAP);
    folder.write("odd.tmx", MAP.replace("orthogonal", "staggered"));

    let complaint = refusal(&mut folder.command("pack good.tmx odd.tmx"));
    assert!(complaint.contains("odd.tmx, line 1") && complaint.contains("staggered"));
    assert!(!folder.path("good.map").exists());

    assert!(printed(&mut folder.command("pack good.tmx --out dist")).contains("good.map"));
    let map = Tilemap::unpack(&folder.read("dist/good.map")).unwrap();
    assert!(map.tile(0, 0, 0).is_some() && map.tile(0, 1, 0).is_none());
}

#[test]
fn a_map_of_the_users_own_plays_or_is_refused_with_what_it_lacks() {
    let folder = Folder::new();
    folder.write("a.png", Image::new(8, 8).to_png());
    folder.write("bare.tmx", MAP);
    for game in ["tanks", "maple"] {
        let run = format!("run {game} --headless --for 5s --screenshot");
        let complaint = refusal(&mut folder.command(&format!("{run} none.png --level bare.tmx")));
        assert!(complaint.contains("bare.tmx: "), "{complaint}");

        let maps = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("games")
            .join(game)
            .join("maps");
        let paths = maps.read_dir().unwrap().map(|entry| entry.unwrap().path());
        let source = paths
            .filter(|path| path.extension() == Some("tmx".as_ref()))
            .max()
            .unwrap();
        for (picture, level) in [
            ("tmx.png", &source),
            ("map.png", &source.with_extension("map")),
        ] {
            printed(
                folder
                    .command(&format!("{run} {picture} --level"))
                    .arg(level),
            );
        }
        printed(&mut folder.command(&format!("{run} title.png")));
        assert!(folder.read("tmx.png") == folder.read("map.png"), "{game}");
        assert!(folder.read("tmx.png") != folder.read("title.png"), "{game}");
    }
}
