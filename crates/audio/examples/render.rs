//! Renders a score or any sound file as raw 16-bit stereo at 44.1 kHz, and says how long that took.
//!
//! `cargo run --release -p candybar-audio --example render tune.score | aplay -f cd`

use std::error::Error;
use std::io::Write;
use std::time::Instant;

use candybar_audio::{Action, Clip, Cue, Line, Mixer, Passes, Score};

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("usage: render FILE")?;
    let clip = Clip::new(match path.ends_with(".score") {
        true => Score::compile(&std::fs::read_to_string(&path)?).map_err(|e| e.to_string())?,
        false => std::fs::read(&path)?,
    });
    let (format, micros) = (clip.format(), clip.duration());
    let action = Action::Play {
        clip,
        from: 0,
        passes: Passes::ONCE,
        volume: 100,
    };

    let (started, mut frames) = (Instant::now(), Vec::new());
    Mixer::new(None, 0).render(
        [Cue {
            at: 0,
            line: Line(0),
            action,
        }],
        micros * 1000,
        &mut frames,
    );
    let (seconds, took) = (micros as f64 / 1e6, started.elapsed().as_secs_f64());
    eprintln!(
        "{format:?}, {seconds:.3} s, in {:.2}% of that time",
        100.0 * took / seconds
    );

    let bytes: Vec<u8> = frames
        .as_flattened()
        .iter()
        .flat_map(|s| s.to_le_bytes())
        .collect();
    Ok(std::io::stdout().write_all(&bytes)?)
}
