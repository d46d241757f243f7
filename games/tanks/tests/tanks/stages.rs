//! The built-in stages, and the player's own files.

use std::fs;

use candybar_engine::Unpack;
use candybar_engine::prelude::*;
use candybar_tanks::rules::*;
use candybar_tanks::{Phase, STAGES, Stage, Tanks, check};

use crate::bot::{Player, fight_until, play};

#[test]
fn the_packed_maps_are_fresh() {
    candybar_toolkit::assert_packed("maps");
}

#[test]
fn in_every_stage_the_gates_the_base_and_all_open_ground_can_be_reached() {
    for (map, number) in STAGES.iter().zip(1..) {
        let stage =
            Stage::new(Tilemap::clone(map)).unwrap_or_else(|error| panic!("{number}: {error}"));
        let layout = stage.layout();
        let routes = Routes::to(layout.start, &layout.field, None);
        for at in cells_in(Field::BOUNDS).map(|cell| Field::area(cell).origin()) {
            assert!(
                routes.cost(at).is_some() || !layout.field.is_open(footprint(at)),
                "{number}: {at:?}"
            );
        }
    }
}

/// The blank stage with some of its text replaced.
fn edited(changes: &[(&str, &str)]) -> Tilemap {
    let folder = tempfile::tempdir().unwrap();
    for name in ["terrain.tsx", "terrain.png"] {
        fs::copy(format!("maps/{name}"), folder.path().join(name)).unwrap();
    }
    let blank = fs::read_to_string("maps/blank.tmx").unwrap();
    let path = folder.path().join("mine.tmx");
    fs::write(
        &path,
        changes
            .iter()
            .fold(blank, |text, (old, new)| text.replace(old, new)),
    )
    .unwrap();
    Tilemap::unpack(&candybar_toolkit::read_level(&path).unwrap()).unwrap()
}

#[test]
fn a_players_file_is_played_with_its_own_places_and_quota() {
    let map = edited(&[
        (r#"x="80" y="256""#, r#"x="41.5" y="199""#),
        (r#"value="4""#, r#"value="0""#),
        (r#"value="6""#, r#"value="0""#),
    ]);
    let mut player = Player::with(|cx| Tanks::with_level(cx, map));
    player.tap(Key::Fire);
    let layout = &play(player.game()).battle().layout;
    assert_eq!(
        (layout.start, &layout.enemies[..]),
        (Point::new(40, 200), &[Enemy::Heavy; 2][..])
    );
    fight_until(&mut player, |_| false);
    assert!(matches!(
        play(player.game()).phase(),
        Phase::Ended(Outcome::Won, _)
    ));
    player.restart();
    assert!(player.game().scores().entries().is_empty());
}

#[test]
fn a_faulty_file_is_refused_with_its_fault() {
    let (empty_row, river) = (["0"; 30].join(","), ["5"; 30].join(","));
    let mut moat = [empty_row.as_str(); 20];
    moat[10] = &river;
    let moat = moat.join(",\n");
    let start = r#"x="80" y="256""#;
    for (old, new, fault) in [
        (
            r#"tilewidth="8""#,
            r#"tilewidth="16""#,
            "30 by 34 tiles of 8 by 8",
        ),
        (
            r#""base""#,
            r#""tree""#,
            r#"one object of class "base", not 0"#,
        ),
        (
            r#""gate""#,
            r#""player""#,
            r#"one object of class "player", not 4"#,
        ),
        (r#""gate""#, r#""tree""#, r#"class "gate""#),
        (
            r#"value="6""#,
            r#"value="-1""#,
            r#""grunts" must be from 0 to 99"#,
        ),
        (
            start,
            r#"x="-16" y="256""#,
            "the player at -16, 256 is outside",
        ),
        (
            start,
            r#"x="96" y="256""#,
            "the player at 96, 256 stands on brick",
        ),
        (
            r#"name="terrain""#,
            r#"name="terrain" offsetx="40""#,
            "may not have an offset",
        ),
        (
            "My stage",
            "The last stand at the old mill by the river",
            "too long for one line",
        ),
        (start, r#"x="8" y="0""#, "the gate at 0, 0 overlaps"),
        (&[empty_row.as_str(); 20].join(",\n"), &moat, "no way leads"),
    ] {
        let error = check(&edited(&[(old, new)])).unwrap_err();
        assert!(error.contains(fault), "{error}");
    }
}
