//! Music written as text, for games in Rust.

mod names;
mod notation;
mod parser;

use std::sync::OnceLock;

use crate::Clip;

/// A tune or an effect in source, compiled to a Standard MIDI File when it is first played.
///
/// ```
/// use candybar_audio::Score;
///
/// static FANFARE: Score = Score::new(
///     "tempo 120   meter 3/4
///      track trumpet volume 110 pan -20
///        c5/8t c5 c5 f e5/4 g5 | c6/2. |   # lengths carry over to later notes
///      track strings
///        ( c4+e4+g4/2. | )x2
///      drums
///        kick+crash/4 snare snare |",
/// );
/// assert!(FANFARE.midi().unwrap().starts_with(b"MThd"));
/// assert_eq!(FANFARE.as_ref().duration(), 3_000_000);
/// ```
///
/// | word | meaning |
/// | --- | --- |
/// | `tempo 132`, `meter 3/4` | quarter notes a minute and the length of a bar, before the tracks |
/// | `track flute`, `drums` | starts a track: a General MIDI name, or its number from 1 to 128 |
/// | `volume 100`, `pan -20` | the track's, from here on: 0 to 127, and -64 to 63 |
/// | `c4`, `f#5`, `bb3`, `r` | notes (`c4` is middle C) and a rest |
/// | `kick`, `snare`, `hat`... | the notes of `drums` |
/// | `c4+e4+g4` | a chord |
/// | `/4`, `/4.`, `/8t`, `/2~8` | after a note: a quarter, dotted, a triplet, tied |
/// | `pp p mp mf f ff` | how hard the next notes are struck |
/// | `staccato normal legato` | how long they are held |
/// | `( ... )x4` | plays it four times |
/// | `\|` | a bar line, which is checked |
/// | `#` | starts a comment |
///
/// All tracks start together, and the tune is as long as the longest, rests included.
#[derive(Debug)]
pub struct Score {
    text: &'static str,
    clip: OnceLock<Clip>,
}

/// A mistake in a score.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line} of the score, at `{word}`: {problem}")]
pub struct ScoreError {
    /// Counted from 1.
    pub line: usize,
    /// The word at fault.
    pub word: String,
    /// What is wrong with it.
    pub problem: String,
}

impl Score {
    /// Keeps the text, and does nothing with it yet.
    pub const fn new(text: &'static str) -> Self {
        Self {
            text,
            clip: OnceLock::new(),
        }
    }

    /// The score as a Standard MIDI File.
    pub fn midi(&self) -> Result<Vec<u8>, ScoreError> {
        Self::compile(self.text)
    }

    /// Makes a Standard MIDI File of any text.
    pub fn compile(text: &str) -> Result<Vec<u8>, ScoreError> {
        parser::compile(text)
    }
}

impl AsRef<Clip> for Score {
    /// # Panics
    ///
    /// If the score has a mistake, which a test that calls [`Score::midi`] finds first.
    fn as_ref(&self) -> &Clip {
        self.clip
            .get_or_init(|| Clip::new(self.midi().unwrap_or_else(|error| panic!("{error}"))))
    }
}
