//! The words of a score.

/// Ticks in a quarter note: every dotted and triplet length is a whole number of them.
pub(super) const QUARTER: u64 = 480;

/// Each word with its line. Bar lines and brackets need no spaces around them.
pub(super) fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.trim_start_matches('\u{FEFF}')
        .lines()
        .zip(1..)
        .flat_map(|(line, number)| {
            line.split_whitespace()
                .take_while(|word| !word.starts_with('#'))
                .flat_map(split_marks)
                .map(move |word| (number, word))
        })
}

fn split_marks(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut characters = rest.char_indices();
        let length = match characters.next()?.1 {
            '(' | '|' => 1,
            _ => characters
                .find(|(_, next)| "()|".contains(*next))
                .map_or(rest.len(), |end| end.0),
        };
        let word;
        (word, rest) = rest.split_at(length);
        Some(word)
    })
}

/// The key of a note such as `f#4`.
pub(super) fn pitch(word: &str) -> Option<u8> {
    let (letter, accidental, octave) = match *word.as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let semitone = b"c d ef g a b".iter().position(|&name| name == letter)? as i32;
    let octave = char::from(octave).to_digit(10)? as i32;
    u8::try_from((octave + 1) * 12 + semitone + accidental)
        .ok()
        .filter(|&key| key < 128)
}

/// The ticks in a length such as `4`, `4.`, `8t` or `2~8`.
pub(super) fn length(word: &str) -> Option<u64> {
    let part = |part: &str| {
        let (digits, sixths) = match (part.strip_suffix('.'), part.strip_suffix('t')) {
            (Some(dotted), _) => (dotted, 9),
            (_, Some(triplet)) => (triplet, 4),
            _ => (part, 6),
        };
        Some(fraction(digits)? * sixths / 6)
    };
    word.split('~').map(part).sum()
}

/// The ticks in a bar of a meter such as `6/8`.
pub(super) fn bar(word: &str) -> Option<u64> {
    let (beats, beat) = word.split_once('/')?;
    let beats = beats.parse::<u8>().ok().filter(|&beats| beats > 0)?;
    Some(u64::from(beats) * fraction(beat)?)
}

fn fraction(digits: &str) -> Option<u64> {
    let divisor = digits
        .parse::<u64>()
        .ok()
        .filter(|&n| n.is_power_of_two() && n <= 64)?;
    Some(4 * QUARTER / divisor)
}

/// The velocity of a dynamic mark.
pub(super) fn dynamic(word: &str) -> Option<u8> {
    let marks = [
        ("pp", 48),
        ("p", 64),
        ("mp", 80),
        ("mf", 96),
        ("f", 112),
        ("ff", 127),
    ];
    marks
        .into_iter()
        .find(|mark| mark.0 == word)
        .map(|mark| mark.1)
}

/// The percentage of its length for which a note is held.
pub(super) fn articulation(word: &str) -> Option<u64> {
    let marks = [("staccato", 50), ("normal", 90), ("legato", 100)];
    marks
        .into_iter()
        .find(|mark| mark.0 == word)
        .map(|mark| mark.1)
}
