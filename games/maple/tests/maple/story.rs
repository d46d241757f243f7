//! Scenes and quests.

use candybar_engine::gfx::{Font, Point};
use candybar_engine::phone::screens::wrap;
use candybar_maple::rules::atlas::{FOLK, Land, MAPS};
use candybar_maple::rules::story::STORY;
use candybar_maple::rules::{Intent, Species, World};

use crate::fixtures::*;

#[test]
fn scenes_name_only_what_exists_and_their_lines_fit() {
    for branch in STORY.scenes.values().flatten() {
        for (id, &stage) in branch.at.iter().chain(&branch.set) {
            let quest = STORY.quests.iter().find(|quest| quest.id == *id).unwrap();
            assert!(stage <= quest.stages.len() as i32);
        }
        for id in [&branch.has, &branch.give, &branch.take]
            .into_iter()
            .flat_map(|it| it.keys())
        {
            assert!(STORY.item(id).is_some(), "{id}");
        }
        for line in &branch.lines {
            assert!(STORY.speakers.contains_key(&line.who) && FOLK.clip(&line.who).is_some());
            assert!(!line.words.zh.is_ascii());
            for words in [&line.words.en, &line.words.zh] {
                assert!(wrap(words, Font::new(14), 216).len() <= 5, "{words}");
            }
        }
    }
}

#[test]
fn every_mark_is_on_some_map() {
    let names: Vec<_> = (0..MAPS.len())
        .flat_map(|index| {
            Land::Story(index)
                .sites()
                .map(|site| site.name)
                .collect::<Vec<_>>()
        })
        .collect();
    for stage in STORY.quests.iter().flat_map(|quest| &quest.stages) {
        assert!(
            stage.marks.iter().all(|mark| names.contains(mark)),
            "{:?}",
            stage.marks
        );
    }
}

#[test]
fn touching_a_person_opens_a_dialogue_once_and_stops_the_world() {
    let mut world = at_stage("village", 1);
    touch(&mut world, "elder");
    assert_eq!(world.talk.as_ref().unwrap().line().unwrap().who, "elder");
    let millis = world.progress.millis;
    run(&mut world, ATTACK, 10);
    assert_eq!(world.progress.millis, millis);
    hear_out(&mut world);
    assert_eq!(
        (world.stage("main"), world.progress.hero.count("tea")),
        (2, 3)
    );
    run(&mut world, IDLE, 10);
    assert!(world.talk.is_none());
}

#[test]
fn a_trigger_advances_the_quest_and_its_ambush_ends_in_a_scene() {
    let mut world = at_stage("woods", 2);
    world.enemies.clear();
    visit(&mut world, "woods-lantern");
    assert_eq!((world.stage("main"), world.enemies.len()), (3, 4));
    world.progress.hero.learn(9000);
    while let Some(enemy) = world.nearest_enemy() {
        world.figure.at = enemy.figure.at;
        run(&mut world, ATTACK, 60);
    }
    run(&mut world, IDLE, 50);
    hear_out(&mut world);
    assert_eq!(
        (world.stage("main"), world.progress.hero.count("ember")),
        (4, 1)
    );
}

#[test]
fn ice_bars_an_exit_until_its_stage() {
    let mut world = at_stage("village", 1);
    visit(&mut world, "see-elder");
    run(
        &mut world,
        Intent {
            way: Point::new(-1, 0),
            ..IDLE
        },
        30,
    );
    assert_eq!(world.progress.map, "village");
    let mut world = at_stage("village", 2);
    visit(&mut world, "to-woods");
    assert_eq!(world.progress.map, "woods");
}

#[test]
fn the_herbalist_wants_five_glowcaps_and_the_log_follows() {
    let done = |world: &World| world.log().map(|(.., is_done)| is_done).collect::<Vec<_>>();
    let mut world = at_stage("village", 2);
    assert_eq!(done(&world), [false]);
    for (glowcaps, expected) in [(0, false), (4, false), (1, true)] {
        world.progress.hero.gain("glowcap", glowcaps);
        visit(&mut world, "herbalist");
        assert_eq!(done(&world), [false, expected]);
    }
    let hero = &world.progress.hero;
    assert_eq!((hero.count("glowcap"), hero.count("mooncake")), (0, 3));
}

#[test]
fn puffcaps_drop_glowcaps_only_while_more_are_wanted() {
    for (carried, expected) in [(4, 5), (5, 5)] {
        let mut world = duel(Species::Puffcap, 1, 100);
        world.progress.hero.gain("glowcap", carried);
        world.enemies[0].health = 1;
        run(&mut world, ATTACK, 100);
        assert_eq!(world.progress.hero.count("glowcap"), expected);
    }
}

#[test]
fn the_cat_can_be_found_before_it_is_missed() {
    let mut world = at_stage("marsh", 4);
    visit(&mut world, "cat");
    assert!(world.sites.iter().all(|site| site.name != "cat"));
    world.travel("village", "home");
    visit(&mut world, "child");
    assert!(world.progress.hero.wears("bell"));
}

#[test]
fn a_chest_opens_once() {
    let mut world = at_stage("village", 2);
    for _ in 0..2 {
        visit(&mut world, "chest-1");
        assert_eq!(world.progress.hero.count("tea"), 1);
        world.travel("village", "home");
    }
}
