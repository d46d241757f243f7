//! The story's maps, and a player's own.

use std::path::Path;

use candybar_engine::Unpack;
use candybar_engine::assets::{Format, tiled};
use candybar_engine::prelude::*;
use candybar_maple::rules::atlas::{Land, MAPS};
use candybar_maple::rules::{Role, space};
use candybar_maple::{Maple, Scene, TitleItem, check};

use crate::bot::routes;
use crate::fixtures::*;

#[test]
fn the_packed_files_are_fresh() {
    candybar_toolkit::assert_packed("maps");
}

#[test]
fn every_map_is_large_and_all_on_it_can_be_reached() {
    for (name, map) in &MAPS {
        assert_eq!(check(map), Ok(()), "{name}");
        assert!(map.bounds().width > 4 * 240 && map.bounds().height > 2 * 320);
        let land = Land::named(name);
        let sites: Vec<_> = land.sites().collect();
        let open = routes(map, space::cell_of(land.start("")), &sites);
        for site in sites {
            assert!(
                open.contains_key(&space::cell_of(site.at)),
                "{name}: {}",
                site.name
            );
        }
    }
}

#[test]
fn exits_lead_to_starts_and_join_all_the_maps() {
    let mut reached = vec!["village".to_owned()];
    for index in 0..MAPS.len() {
        for site in Land::named(&reached[index]).sites() {
            let Role::Exit { map, to } = site.role else {
                continue;
            };
            assert!(MAPS.iter().any(|(name, _)| *name == map));
            assert!(
                Land::named(&map).sites().any(|site| site.name == to),
                "{map}: {to}"
            );
            if !reached.contains(&map) {
                reached.push(map);
            }
        }
    }
}

/// An open field of 9 by 9 tiles with these objects.
fn own_map(orientation: &str, objects: &str) -> Tilemap {
    let cells = ["1"; 81].join(",");
    let text = format!(
        r#"<map orientation="{orientation}" width="9" height="9" tilewidth="32" tileheight="16">
             <tileset firstgid="1" source="ground.tsx"/>
             <layer name="ground" width="9" height="9"><data encoding="csv">{cells}</data></layer>
             <objectgroup name="objects">{objects}</objectgroup>
           </map>"#
    );
    let files = |path: &Path| match path.ends_with("own.tmx") {
        true => Ok(text.clone().into_bytes()),
        false => std::fs::read(path),
    };
    Tilemap::unpack(
        &tiled::map(Path::new("maps/own.tmx"), &files)
            .unwrap()
            .to_bytes(),
    )
    .unwrap()
}

const START: &str = r#"<object id="1" type="start" x="24" y="24"/>"#;

#[test]
fn a_players_map_is_won_at_its_exit_and_saves_nothing() {
    let objects = format!(
        r#"{START}<object id="2" type="exit" x="100" y="24"/>
           <object id="3" type="trigger" x="56" y="24">
             <properties><property name="say" value="Hello"/></properties>
           </object>"#
    );
    let map = own_map("isometric", &objects);
    assert_eq!(check(&map), Ok(()));
    let mut player = Player::with(|cx| Maple::with_level(cx, map));
    player.press(Key::Num9);
    player.wait(1000);
    player.reload();
    assert_eq!(
        world(&player)
            .talk
            .as_ref()
            .unwrap()
            .line()
            .unwrap()
            .words
            .zh,
        "Hello"
    );
    player.tap(Key::Fire);
    player.wait_until(|game| matches!(game.scene(), Scene::End(_)));
    player.restart();
    player.tap(Key::Fire);
    let Scene::Title(menu) = player.game().scene() else {
        panic!("no title")
    };
    assert_eq!(menu.selected(), Some(TitleItem::NewGame));
}

#[test]
fn a_map_that_cannot_be_played_is_refused_with_the_cause() {
    let fault = |orientation, objects: &str| check(&own_map(orientation, objects)).unwrap_err();
    assert!(fault("orthogonal", START).contains("isometric"));
    let speech = format!(
        r#"<object id="2" type="person" x="9" y="9">
             <properties><property name="say" value="{}"/></properties>
           </object>"#,
        "And so on. ".repeat(40)
    );
    for (object, cause) in [
        ("", "\"start\""),
        (START, "\"exit\""),
        (
            r#"<object id="2" type="exit" x="9000" y="9"/>"#,
            "outside the map",
        ),
        (&speech, "more than fits"),
        (
            r#"<object id="7" type="start" x="-50" y="9"/>"#,
            "object 7 (start): it touches",
        ),
        (
            r#"<object id="2" type="enemy" name="yeti" x="9" y="9"/>"#,
            "no enemy \"yeti\"",
        ),
        (r#"<object id="2" type="person" x="9" y="9"/>"#, "\"say\""),
        (
            r#"<object id="2" type="door" x="9" y="9"/>"#,
            "no class \"door\"",
        ),
    ] {
        assert!(fault("isometric", object).contains(cause), "{object}");
    }
}
