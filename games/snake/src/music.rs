//! Tunes and effects.

use candybar_engine::prelude::Score;

pub static TITLE: Score = Score::new(include_str!("../music/title.score"));
pub static PLAY: Score = Score::new(include_str!("../music/play.score"));

pub static READY: Score = Score::new("tempo 150\n track marimba volume 120\n a4/4 a4 d5+d6");
pub static TURN: Score = Score::new("tempo 240\n drums volume 90\n rim/16");
pub static BEAN: Score = Score::new("tempo 240\n track square-lead volume 115\n a5/16 d6/8");
pub static BONUS: Score =
    Score::new("tempo 240\n track glockenspiel volume 127\n d6/16 f6 a6 d7/4");
pub static BOMB: Score = Score::new("tempo 200\n track gunshot volume 127\n g3/2\n drums\n kick/4");
pub static APPEAR: Score = Score::new("tempo 240\n track kalimba volume 120\n d5/16 a5/8");
pub static LEVEL_UP: Score =
    Score::new("tempo 200\n track trumpet volume 127\n ff r/8 a4/16 d5 f5 a5/8 f5/16 a5/4");
pub static CRASH: Score = Score::new(
    "tempo 170
     track clarinet volume 115
       r/8 a4/8t g#4 g4 f4/8 e4 d4/4
     drums volume 110
       kick+low-tom+splash/4",
);
pub static RECORD: Score = Score::new(
    "tempo 170
     track trumpet volume 110
       c5/8t f5 a5 c6/4 a5/8 c6/2
     track french-horn volume 100
       a4/8t c5 f5 a5/4 f5/8 f5+a5/2
     track timpani volume 110
       r/4 f2/4 c2/8 f2/2",
);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_score_is_a_midi_file() {
        let effects = [
            &READY, &TURN, &BEAN, &BONUS, &BOMB, &APPEAR, &LEVEL_UP, &CRASH, &RECORD,
        ];
        for score in effects.into_iter().chain([&TITLE, &PLAY]) {
            assert!(score.midi().unwrap().starts_with(b"MThd"));
        }
    }
}
