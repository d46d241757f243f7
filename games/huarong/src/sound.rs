//! The music and the effects, all on five-note scales.

use candybar_engine::prelude::Score;

pub static TITLE: Score = Score::new(include_str!("../music/title.score"));
pub static PLAY: Score = Score::new(include_str!("../music/play.score"));

pub static PICK_UP: Score = Score::new("tempo 240\n track koto volume 115\n a4/16 d5/8");
pub static AIM: Score = Score::new("tempo 240\n drums volume 80\n high-block/16");
pub static SLIDE: Score =
    Score::new("tempo 240\n drums volume 120\n maracas/16 maracas low-block/8");
pub static UNDO: Score = Score::new("tempo 240\n track koto volume 110\n d5/16 b4 f#4/8");
pub static HINT: Score = Score::new("tempo 200\n track celesta volume 110\n a5/16 b5 d6 f#6/4");
pub static STAR: Score = Score::new("tempo 200\n track glockenspiel volume 110\n a5/16 d6/4");
pub static VICTORY: Score = Score::new(
    "tempo 150
     track koto volume 120
       d4/16 e4 f#4 a4 b4 d5 e5 f#5 a5/8 f#5 a5 b5 | d5+a5+d6/1 |
     track flute volume 110
       r/2 a5/8 f#5 a5 b5 | d6/1 |
     track taiko volume 120
       d3/4 d3 d3/8 d3 d3 d3 | d3/1 |
     drums
       r/1 | china/1 |",
);

#[test]
fn every_score_compiles() {
    let effects = [&PICK_UP, &AIM, &SLIDE, &UNDO, &HINT, &STAR, &VICTORY];
    for score in effects.into_iter().chain([&TITLE, &PLAY]) {
        assert!(score.midi().unwrap().starts_with(b"MThd"));
    }
}
