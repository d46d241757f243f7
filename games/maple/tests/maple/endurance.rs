//! Long runs of random keys.

use candybar_engine::phone::{Phone, Program, Status, Time};
use candybar_engine::prelude::*;
use candybar_maple::rules::{atlas::MAPS, space};
use candybar_maple::{Maple, Page, Scene};
use candybar_player::Monkey;

use crate::fixtures::at_stage;

fn run_until(runner: &mut Runner<Maple>, monkey: &mut Monkey, time: Time) {
    while monkey.due() <= time {
        runner.run_unseen(monkey.due());
        if let Some(input) = monkey.act(&runner.phone().display) {
            runner.input(input);
        }
    }
    runner.run_until(time);
}

#[test]
fn an_hour_of_random_keys_is_mostly_spent_in_play() {
    let (mut runner, mut monkey) = (Runner::new(Phone::default()), Monkey::new(1, Time::ZERO));
    let mut on_the_field = 0;
    for second in 1..=3600 {
        run_until(&mut runner, &mut monkey, Time::from_secs(second));
        if let Scene::Play(play) = runner.game().scene() {
            on_the_field += u32::from(matches!(play.page(), Page::Field));
        }
    }
    println!("of 3600 s, {on_the_field} were on the field");
    assert_eq!(runner.status(), Status::Running);
    assert_eq!(runner.phone_mut().log.take_text(), "");
    assert!(on_the_field > 1800);
}

#[test]
fn random_keys_break_nothing_on_any_map() {
    for (seed, (name, _)) in (0..).zip(&MAPS) {
        let start = |_: &mut Context| Maple::with_world(at_stage(name, 10));
        let mut runner = Runner::with(Phone::default(), start);
        let mut monkey = Monkey::new(seed, Time::ZERO);
        for second in 1..=120 {
            run_until(&mut runner, &mut monkey, Time::from_secs(second));
            if let Scene::Play(play) = runner.game().scene() {
                let world = play.world();
                assert!(!space::is_walled(&world.land, world.figure.at), "{name}");
            }
        }
    }
}

#[test]
fn a_boss_fight_that_is_saved_and_loaded_goes_on_identically() {
    let states = [false, true].map(|is_cut| {
        let start = |_: &mut Context| Maple::with_world(at_stage("summit", 10));
        let mut runner = Runner::with(Phone::default(), start);
        let mut monkey = Monkey::new(2, Time::ZERO);
        for second in 1..=60 {
            run_until(&mut runner, &mut monkey, Time::from_secs(second));
            if is_cut {
                runner = Runner::from_state(&runner.save_state()).unwrap();
            }
        }
        runner.save_state()
    });
    assert!(states[0] == states[1]);
}
