//! Long runs of random keys.

use candybar_engine::phone::{Phone, Program, Status, Time};
use candybar_engine::prelude::*;
use candybar_player::Monkey;
use candybar_tanks::rules::{Battle, Crew, Difficulty, MOST_ENEMIES, Orders, footprint, toward};
use candybar_tanks::{STAGES, Stage, Tanks};

use crate::bot::{is_fighting, play};

fn run_until(runner: &mut Runner<Tanks>, monkey: &mut Monkey, time: Time) {
    while monkey.due() <= time {
        runner.run_until(monkey.due());
        if let Some(input) = monkey.act(&runner.phone().display) {
            runner.input(input);
        }
    }
    runner.run_until(time);
}

fn assert_no_overlap(battle: &Battle) {
    assert!(battle.enemies().count() <= MOST_ENEMIES);
    for (index, tank) in battle.tanks.iter().enumerate() {
        let area = tank.area();
        assert!(battle.layout.field.is_open(area), "{tank:?}");
        assert!(!footprint(battle.layout.base).intersects(area));
        assert!(
            !battle.tanks[..index]
                .iter()
                .any(|other| other.area().intersects(area))
        );
    }
}

/// Finds enemies that stand still for five seconds though they have room to move.
#[derive(Default)]
struct StuckWatch(Vec<(Point, u64)>);

impl StuckWatch {
    fn observe(&mut self, battle: &Battle, millis: u64) {
        let has_room = |at: Point| {
            Direction::ALL.into_iter().any(|way| {
                let area = footprint(at + toward(way, 1));
                let others = battle
                    .tanks
                    .iter()
                    .map(|tank| tank.at)
                    .filter(|&other| other != at);
                battle.layout.field.is_open(area)
                    && !others
                        .chain([battle.layout.base])
                        .any(|it| footprint(it).intersects(area))
            })
        };
        let free = battle
            .enemies()
            .filter(|tank| tank.has_arrived() && battle.frozen == 0 && has_room(tank.at));
        let still_for = |at| {
            self.0
                .iter()
                .find(|(place, _)| *place == at)
                .map_or(0, |(_, time)| time + millis)
        };
        self.0 = free.map(|tank| (tank.at, still_for(tank.at))).collect();
        assert!(
            self.0.iter().all(|&(_, time)| time < 5000),
            "{:?}",
            battle.tanks
        );
    }
}

#[test]
fn an_hour_of_random_keys_is_mostly_spent_fighting_and_no_tank_overlaps_or_sticks() {
    const BEAT_MS: u64 = 200;
    let (mut runner, mut monkey) = (Runner::new(Phone::default()), Monkey::new(1, Time::ZERO));
    let (mut watch, mut fought) = (StuckWatch::default(), 0);
    for beat in 1..=3_600_000 / BEAT_MS {
        run_until(&mut runner, &mut monkey, Time::from_millis(beat * BEAT_MS));
        if is_fighting(runner.game()) {
            fought += BEAT_MS;
            assert_no_overlap(play(runner.game()).battle());
            watch.observe(play(runner.game()).battle(), BEAT_MS);
        }
    }
    println!("{} s of 3600 were spent fighting", fought / 1000);
    assert_eq!(runner.status(), Status::Running);
    assert_eq!(runner.phone_mut().log.take_text(), "");
    assert!(fought > 1_800_000);
}

#[test]
fn no_tank_overlaps_or_sticks_at_any_step_of_any_stage() {
    let mut random = Random::new(2);
    for map in &STAGES {
        for difficulty in [Difficulty::Normal, Difficulty::Hard] {
            let layout = Stage::new(Tilemap::clone(map)).unwrap().layout().clone();
            let mut battle = Battle::new(layout, difficulty, Crew::default());
            let (mut watch, mut orders) = (
                StuckWatch::default(),
                Orders {
                    drive: None,
                    fire: true,
                },
            );
            for _ in 0..3000 {
                if random.chance(1, 20) {
                    orders.drive = random.pick(&Direction::ALL).copied();
                }
                battle.step(orders, &mut random);
                assert_no_overlap(&battle);
                watch.observe(&battle, 20);
                if battle.outcome().is_some() {
                    break;
                }
            }
        }
    }
}

#[test]
fn a_game_that_is_saved_and_loaded_goes_on_identically() {
    let [whole, cut] = [false, true].map(|is_cut| {
        let (mut runner, mut monkey) = (Runner::new(Phone::default()), Monkey::new(3, Time::ZERO));
        for second in 1..=60 {
            run_until(&mut runner, &mut monkey, Time::from_secs(second));
            if is_cut {
                runner = Runner::from_state(&runner.save_state()).unwrap();
            }
        }
        runner.save_state()
    });
    assert!(whole == cut);
}
