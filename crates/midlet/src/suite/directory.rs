//! Mends a jar's directory. Phones read only its names, sizes and places, so games shipped with
//! rubbish in the rest, for which a zip library refuses the whole file.

const ENTRY: &[u8] = b"PK\x01\x02";
const END: &[u8] = b"PK\x05\x06";
/// Where an entry has the lengths of its name, its extra field and its comment, which follow it.
const LENGTHS: [usize; 3] = [28, 30, 32];
const ENTRY_LENGTH: usize = 46;
/// Where the end has the place of the first entry.
const FIRST_ENTRY: usize = 16;

/// The jar with blank extra fields, and an end that tells the truth about the entries.
pub(super) fn mended(jar: &[u8]) -> Option<Vec<u8>> {
    let end = memchr::memmem::rfind(jar, END)?;
    let first = u32::from_le_bytes(*jar.get(end + FIRST_ENTRY..)?.first_chunk()?);

    let mut jar = jar[..end].to_vec();
    let (mut next, mut count) = (first as usize, 0u16);
    while let Some(entry) = jar.get_mut(next..).filter(|it| it.starts_with(ENTRY)) {
        let length = |at: usize| Some(u16::from_le_bytes(*entry.get(at..)?.first_chunk()?).into());
        let [name, extra, comment]: [Option<usize>; 3] = LENGTHS.map(length);
        let extra = ENTRY_LENGTH + name?..ENTRY_LENGTH + name? + extra?;
        next += extra.end + comment?;
        entry.get_mut(extra)?.fill(0);
        count = count.checked_add(1)?;
    }

    let (count, size) = (count.to_le_bytes(), next as u32 - first);
    let (size, first) = (size.to_le_bytes(), first.to_le_bytes());
    jar.extend([END, &[0; 4], &count, &count, &size, &first, &[0; 2]].concat());
    (count != [0; 2]).then_some(jar)
}
