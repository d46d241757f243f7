//! Fighting, and what comes of it.

use candybar_engine::prelude::*;
use candybar_maple::rules::space::{self, TILE};
use candybar_maple::rules::story::STORY;
use candybar_maple::rules::*;

use crate::fixtures::*;

fn count(events: &[Event], is_wanted: fn(&Event) -> bool) -> usize {
    events.iter().filter(|event| is_wanted(event)).count()
}

fn blows(events: &[Event]) -> usize {
    count(events, |event| matches!(event, Event::Struck { .. }))
}

#[test]
fn every_species_has_five_actions_in_four_facings_with_hit_boxes() {
    for species in Species::ENEMIES
        .map(|(_, it)| it)
        .into_iter()
        .chain([Species::Hero])
    {
        for action in ["stand", "walk", "attack", "hurt", "death"] {
            for facing in ["up", "right", "down", "left"] {
                let frames = &species
                    .animations()
                    .clip(&format!("{action}-{facing}"))
                    .unwrap()
                    .frames;
                let has = |name| frames.iter().any(|frame| frame.hit_box(name).is_some());
                assert!(frames.len() > 1);
                assert_eq!(
                    (has("body"), has("attack")),
                    (action != "death", action == "attack")
                );
            }
        }
    }
}

#[test]
fn a_swing_lands_once_and_only_within_its_hit_box() {
    assert_eq!(
        blows(&run(&mut duel(Species::Warden, 1, TILE), ATTACK, 15)),
        1
    );
    assert_eq!(
        blows(&run(&mut duel(Species::Warden, 1, 4 * TILE), ATTACK, 15)),
        0
    );
}

#[test]
fn a_whirlwind_needs_a_full_wind_and_strikes_all_around() {
    let spin = Intent { spin: true, ..IDLE };
    let mut world = duel(Species::Warden, 1, TILE);
    let behind = world.figure.at - Point::new(TILE, 0);
    world.enemies.push(Enemy::new(Species::Warden, 1, behind));
    assert_eq!(blows(&run(&mut world, spin, 3)), 0);
    world.progress.hero.wind = FULL_WIND;
    assert_eq!(blows(&run(&mut world, spin, 20)), 2);
    assert_eq!(world.progress.hero.wind, 0);
}

#[test]
fn each_enemy_patrols_then_chases_then_wounds() {
    for (name, species) in Species::ENEMIES {
        let mut world = duel(species, 1, 0);
        let (home, away) = (world.figure.at, Point::new(7 * TILE, 7 * TILE));
        world.figure.at = home + away;
        run(&mut world, IDLE, 300);
        let enemy = &world.enemies[0];
        let strayed = space::length(enemy.figure.at - home);
        assert!(
            !enemy.is_chasing && (1..3 * TILE).contains(&strayed),
            "{name}"
        );
        world.figure.at = enemy.figure.at + space::toward(away, 4 * TILE + TILE / 2);
        let events = run(&mut world, IDLE, 400);
        assert!(matches!(events[0], Event::Noticed(_)), "{name}");
        assert!(
            count(&events, |it| matches!(it, Event::Wounded(_))) > 0,
            "{name}"
        );
    }
}

#[test]
fn a_wound_brings_a_moment_of_grace() {
    let mut world = duel(Species::Dewdrop, 1, TILE);
    world.enemies = vec![world.enemies[0].clone(); 4];
    while world.progress.hero.health == world.progress.hero.full_health() {
        run(&mut world, IDLE, 1);
    }
    assert_eq!(world.figure.action, Action::Hurt);
    let health = world.progress.hero.health;
    run(&mut world, IDLE, 40);
    assert_eq!(world.progress.hero.health, health);
}

#[test]
fn a_victory_brings_experience_and_gold() {
    let mut world = duel(Species::Dewdrop, 1, TILE);
    let events = run(&mut world, ATTACK, 400);
    assert!(world.enemies.is_empty() && events.contains(&Event::Defeated));
    assert_eq!(world.progress.hero.experience, 5);
    assert!(world.progress.hero.gold > Hero::default().gold);
}

#[test]
fn the_boss_throws_more_with_each_phase() {
    let most_missiles = [3, 2, 1].map(|thirds| {
        let mut world = duel(Species::Fox, 1, 3 * TILE);
        world.enemies[0].health = world.enemies[0].full_health() * thirds / 3;
        let counts = (0..500).map(|_| {
            world.grace = 10;
            run(&mut world, IDLE, 1);
            world.missiles.len()
        });
        counts.max().unwrap()
    });
    assert!(
        most_missiles[0] == 0 && most_missiles.is_sorted_by(|a, b| a < b),
        "{most_missiles:?}"
    );
}

#[test]
fn the_boss_calls_wisps_as_a_phase_begins() {
    let mut world = duel(Species::Fox, 1, TILE);
    world.enemies[0].health = world.enemies[0].full_health() * 2 / 3 + 1;
    assert!(run(&mut world, ATTACK, 8).contains(&Event::BossEnraged));
    assert_eq!(world.enemies.len(), 3);
}

#[test]
fn a_level_heals_and_strengthens() {
    let mut hero = Hero::default();
    hero.health = 1;
    assert!(!hero.learn(hero.experience_needed() - 1));
    assert!(hero.learn(3));
    assert_eq!(
        (hero.level, hero.experience, hero.health, hero.attack()),
        (2, 2, 60, 10)
    );
}

#[test]
fn tea_heals_and_is_not_wasted() {
    let (mut hero, tea) = (Hero::default(), STORY.item("tea").unwrap());
    assert_eq!(hero.apply(tea), Err(Refusal::Lacking));
    hero.gain("tea", 1);
    assert_eq!(hero.apply(tea), Err(Refusal::Healthy));
    hero.health -= 7;
    assert_eq!((hero.apply(tea), hero.count("tea")), (Ok(7), 0));
}

#[test]
fn better_equipment_is_worn_at_once_and_any_can_be_chosen() {
    let mut hero = Hero::default();
    for id in ["river-blade", "iron-sword", "quilted-coat", "bell"] {
        hero.gain(id, 1);
    }
    assert_eq!((hero.attack(), hero.defense()), (6 + 11 + 4, 3));
    hero.apply(STORY.item("iron-sword").unwrap()).unwrap();
    assert_eq!(hero.attack(), 6 + 6 + 4);
}

#[test]
fn a_shop_takes_the_price_and_sells_equipment_once() {
    let (mut hero, sword) = (Hero::default(), STORY.item("iron-sword").unwrap());
    assert_eq!(hero.buy(sword), Err(Refusal::TooDear));
    hero.gold = 200;
    assert_eq!(
        (hero.buy(sword), hero.buy(sword), hero.gold),
        (Ok(()), Err(Refusal::Owned), 110)
    );
}
