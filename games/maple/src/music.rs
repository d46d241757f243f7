//! Tunes and effects.

use candybar_engine::prelude::*;

use crate::rules::{Event, World};

pub static VILLAGE: Score = Score::new(include_str!("../music/village.score"));
pub static DEEPS: Score = Score::new(include_str!("../music/deeps.score"));
static WILDS: Score = Score::new(include_str!("../music/wilds.score"));
static BOSS: Score = Score::new(include_str!("../music/boss.score"));

static SWING: Score = Score::new("tempo 240\n drums volume 90\n cabasa/16");
static SPIN: Score =
    Score::new("tempo 220\n track koto volume 120\n a4/32 c5 d5 e5 g5 a5 c6 d6 e6/8");
static READY: Score = Score::new("tempo 240\n track celesta volume 110\n e6/16 a6/8");
static HIT: Score = Score::new("tempo 240\n drums volume 110\n electric-snare/16");
static CRITICAL: Score = Score::new("tempo 240\n drums volume 120\n snare+kick+splash/8");
static POP: Score = Score::new("tempo 240\n track square-lead volume 70\n g5/32 d5 g4 d4/16");
static ALERT: Score = Score::new("tempo 240\n drums volume 70\n high-block/32 high-block");
static THROW: Score = Score::new("tempo 240\n track blown-bottle volume 100\n a5/32 e5/16");
static ROAR: Score = Score::new("tempo 160\n track orchestra-hit volume 120\n e4/8 f4 e4/4");
static WOUND: Score =
    Score::new("tempo 240\n track saw-lead volume 90\n e3/32 bb2/8\n drums\n kick/8");
static FALL: Score = Score::new("tempo 100\n track shakuhachi volume 120\n e5/8 d5 c5 a4/2");
static HEAL: Score = Score::new("tempo 220\n track harp volume 120\n c5/16 e5 g5 c6 e6/4");
static COIN: Score = Score::new("tempo 240\n track glockenspiel volume 90\n b5/32 e6/8");
static GAIN: Score = Score::new("tempo 220\n track glockenspiel volume 115\n g5/16 c6 e6 g6/4");
static LEVEL: Score =
    Score::new("tempo 190\n track trumpet volume 105\n c5/16 e5 g5 c6/8 g5/16 c6/4");
static QUEST: Score = Score::new("tempo 170\n track koto volume 120\n g4/16 a4 c5 d5 e5+a5/4");
static GATE: Score = Score::new("tempo 200\n track kalimba volume 100\n a4/16 e5/8");

/// The tune of a map, which its property `music` names.
pub fn tune(world: &World) -> &'static Score {
    match world.land.properties().text("music") {
        _ if world.boss().is_some_and(|boss| boss.is_chasing) => &BOSS,
        Some("village") => &VILLAGE,
        Some("deeps") => &DEEPS,
        _ => &WILDS,
    }
}

pub fn effect(event: &Event) -> &'static Score {
    match event {
        Event::Swung => &SWING,
        Event::Spun => &SPIN,
        Event::WindGathered => &READY,
        Event::Struck {
            is_critical: true, ..
        } => &CRITICAL,
        Event::Struck { .. } => &HIT,
        Event::Defeated => &POP,
        Event::Noticed(_) => &ALERT,
        Event::Thrown => &THROW,
        Event::BossEnraged => &ROAR,
        Event::Wounded(_) => &WOUND,
        Event::Fell => &FALL,
        Event::Healed(_) | Event::Rested => &HEAL,
        Event::Equipped | Event::ShopOpened => &sounds::CONFIRM,
        Event::Refused(_) => &sounds::DENY,
        Event::Earned(_) => &COIN,
        Event::Gained { .. } => &GAIN,
        Event::LevelGained | Event::Won => &LEVEL,
        Event::QuestMoved(_) => &QUEST,
        Event::Arrived => &GATE,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_score_is_a_midi_file() {
        let scores = [
            &VILLAGE, &DEEPS, &WILDS, &BOSS, &SWING, &SPIN, &READY, &HIT, &CRITICAL, &POP, &ALERT,
            &THROW, &ROAR, &WOUND, &FALL, &HEAL, &COIN, &GAIN, &LEVEL, &QUEST, &GATE,
        ];
        for score in scores {
            assert!(score.midi().unwrap().starts_with(b"MThd"));
        }
    }
}
