//! Tunes and effects.

use candybar_engine::prelude::Score;

use crate::rules::{Event, Kind, Prize};

pub static TITLE: Score = Score::new(include_str!("../music/title.score"));
pub static BATTLE: Score = Score::new(include_str!("../music/battle.score"));

pub static BUGLE: Score = Score::new(
    "tempo 170
     track trumpet volume 127
       b4/8. b4/16 e5/8 b4 e5 g5 b5/4
     drums volume 112
       snare/8. snare/16 snare/8 snare snare snare kick+crash/4",
);
pub static VICTORY: Score = Score::new(
    "tempo 160
     track trumpet volume 127
       r/4 d5/8t g5 a5 b5/8. g5/16 c6/8 a5 d6/2
     track french-horn volume 125
       r/4 b4/4 d5+g5 e5+g5 g5+b5/2
     track timpani volume 127
       r/4 g2/4 g2 d2 g2/2",
);
pub static DEFEAT: Score = Score::new(
    "tempo 110
     track muted-trumpet volume 127
       r/4 b4/8 a4 g4/4 f#4/8 d#4 e4/2
     track tuba volume 127
       r/4 e2/4 c2 b1 e2/2",
);
pub static BLAST: Score =
    Score::new("tempo 200\n track gunshot volume 127\n g3/2\n drums\n kick/4");
pub static COUNT: Score = Score::new("tempo 240\n track square-lead volume 81\n b5/16");
pub static LAY: Score = Score::new("tempo 240\n drums volume 125\n low-block/16");

static SHOT: Score =
    Score::new("tempo 300\n track square-lead volume 77\n e5/32 a4 d4\n drums volume 87\n rim/16");
static CRUMBLE: Score = Score::new("tempo 240\n drums volume 100\n low-tom+cabasa/16");
static CLANG: Score = Score::new("tempo 240\n drums volume 81\n high-agogo/16");
static ARRIVAL: Score = Score::new("tempo 240\n track kalimba volume 93\n e5/32 g5 b5 e6/16");
static DISASTER: Score = Score::new(
    "tempo 160\n track gunshot volume 127\n c3/8 g2/2\n drums\n kick+crash/8 low-floor-tom/4",
);
static DROP: Score = Score::new("tempo 240\n track celesta volume 127\n b5/16 e6 b5 e6/8");
static PRIZE: Score = Score::new("tempo 240\n track glockenspiel volume 127\n g5/16 b5 d6 g6/4");
static LIFE: Score =
    Score::new("tempo 220\n track square-lead volume 106\n d5/16 g5 b5 a5 d6 g6/4");

/// The sound of an event. The enemies' shots are silent, or they would drown the player's.
pub fn effect(event: Event) -> Option<&'static Score> {
    Some(match event {
        Event::Arriving(_) => &ARRIVAL,
        Event::Fired(Kind::Player { .. }) => &SHOT,
        Event::Crumbled(Kind::Player { .. }, _) => &CRUMBLE,
        Event::Glanced(Kind::Player { .. }, _) => &CLANG,
        Event::Destroyed(Kind::Player { .. }, ..) | Event::BaseFell(_) => &DISASTER,
        Event::Destroyed(..) => &BLAST,
        Event::Dropped => &DROP,
        Event::Took(Prize::Life, _) => &LIFE,
        Event::Took(..) => &PRIZE,
        Event::Fired(_) | Event::Crumbled(..) | Event::Glanced(..) | Event::Changed(..) => {
            return None;
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_score_is_a_midi_file() {
        let tunes = [&TITLE, &BATTLE, &BUGLE, &VICTORY, &DEFEAT];
        let effects = [
            &BLAST, &COUNT, &LAY, &SHOT, &CRUMBLE, &CLANG, &ARRIVAL, &DISASTER, &DROP, &PRIZE,
            &LIFE,
        ];
        for score in effects.into_iter().chain(tunes) {
            assert!(score.midi().unwrap().starts_with(b"MThd"));
        }
    }
}
