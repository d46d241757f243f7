//! The names of General MIDI's instruments and drums.

/// In order of program, each family of eight from a new line.
const INSTRUMENTS: &str = "
    piano bright-piano electric-grand honky-tonk electric-piano electric-piano-2
        harpsichord clavinet
    celesta glockenspiel music-box vibraphone marimba xylophone tubular-bells dulcimer
    drawbar-organ percussive-organ rock-organ church-organ reed-organ accordion
        harmonica tango-accordion
    nylon-guitar steel-guitar jazz-guitar clean-guitar muted-guitar overdriven-guitar
        distortion-guitar guitar-harmonics
    acoustic-bass finger-bass pick-bass fretless-bass slap-bass slap-bass-2 synth-bass synth-bass-2
    violin viola cello contrabass tremolo-strings pizzicato harp timpani
    strings slow-strings synth-strings synth-strings-2 choir voice-oohs synth-voice orchestra-hit
    trumpet trombone tuba muted-trumpet french-horn brass synth-brass synth-brass-2
    soprano-sax alto-sax tenor-sax baritone-sax oboe english-horn bassoon clarinet
    piccolo flute recorder pan-flute blown-bottle shakuhachi whistle ocarina
    square-lead saw-lead calliope-lead chiff-lead charang-lead voice-lead fifths-lead bass-lead
    new-age-pad warm-pad polysynth-pad choir-pad bowed-pad metallic-pad halo-pad sweep-pad
    rain soundtrack crystal atmosphere brightness goblins echoes sci-fi
    sitar banjo shamisen koto kalimba bagpipe fiddle shanai
    tinkle-bell agogo steel-drums woodblock taiko melodic-tom synth-drum reverse-cymbal
    fret-noise breath-noise seashore bird-tweet telephone helicopter applause gunshot";

/// In order of key, from [`FIRST_DRUM`].
const DRUMS: &str = "
    soft-kick kick rim snare clap electric-snare low-floor-tom hat high-floor-tom pedal-hat
    low-tom open-hat mid-tom high-mid-tom crash high-tom ride china ride-bell tambourine
    splash cowbell crash-2 vibraslap ride-2 high-bongo low-bongo muted-conga high-conga low-conga
    high-timbale low-timbale high-agogo low-agogo cabasa maracas short-whistle long-whistle
    short-guiro long-guiro claves high-block low-block muted-cuica cuica muted-triangle triangle";

const FIRST_DRUM: u8 = 35;

/// The program, from 0, that has this name or this number from 1.
pub(super) fn program(word: &str) -> Option<u8> {
    let numbered = || {
        word.parse::<u8>()
            .ok()?
            .checked_sub(1)
            .filter(|&program| program < 128)
    };
    place(INSTRUMENTS, word).or_else(numbered)
}

/// The key of a drum.
pub(super) fn drum(word: &str) -> Option<u8> {
    place(DRUMS, word).map(|index| FIRST_DRUM + index)
}

fn place(list: &str, word: &str) -> Option<u8> {
    list.split_whitespace()
        .position(|name| name == word)
        .map(|index| index as u8)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_fall_on_general_midi_numbers() {
        let programs = ["piano", "violin", "flute", "koto", "gunshot", "128", "0"].map(program);
        assert_eq!(
            programs,
            [
                Some(0),
                Some(40),
                Some(73),
                Some(107),
                Some(127),
                Some(127),
                None
            ]
        );
        let drums = ["kick", "hat", "crash", "cowbell", "claves", "triangle"].map(drum);
        assert_eq!(drums, [36, 42, 49, 56, 75, 81].map(Some));
    }
}
