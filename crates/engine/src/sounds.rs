//! The sounds of the widgets, for games to use in the same senses.

use candybar_phone::media::Score;

/// A cursor moves.
pub static MOVE: Score = Score::new("tempo 240\n track marimba volume 120\n ff g5/16");
/// A choice is made.
pub static CONFIRM: Score = Score::new("tempo 240\n track marimba volume 127\n ff c6/16 g6/8");
/// A screen is left, or a letter erased.
pub static BACK: Score = Score::new("tempo 240\n track marimba volume 127\n ff g5/16 c5/8");
/// That cannot be done.
pub static DENY: Score = Score::new("tempo 240\n track square-lead volume 100\n d3/16 r/32 c#3/8");
