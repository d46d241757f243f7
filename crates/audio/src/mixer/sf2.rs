//! Checks the indices in a SoundFont that its loader follows without looking.

/// A table that points into another: its name, the size of its records, where in one the index
/// stands, and the other table's name and record size.
type Link = (&'static [u8; 4], usize, usize, &'static [u8; 4], usize);

const LINKS: [Link; 4] = [
    (b"phdr", 38, 24, b"pbag", 4),
    (b"pbag", 4, 0, b"pgen", 4),
    (b"inst", 22, 20, b"ibag", 4),
    (b"ibag", 4, 0, b"igen", 4),
];

/// Whether an index lies outside its table, or a sample so far out that sums would overflow.
pub(super) fn has_wild_index(file: &[u8]) -> bool {
    let lists = chunks(file.get(12..).unwrap_or_default());
    let tables = lists
        .filter_map(|(_, list)| list.strip_prefix(b"pdta"))
        .flat_map(chunks);
    let tables: Vec<_> = tables.collect();
    let table = |name: &[u8; 4]| {
        tables
            .iter()
            .rfind(|it| it.0 == name)
            .map_or(&[][..], |it| it.1)
    };

    let is_broken = |&(name, size, at, target, target_size)| {
        let count: usize = table(target).len() / target_size;
        let index = |record: &[u8]| u16::from_le_bytes([record[at], record[at + 1]]);
        table(name)
            .chunks_exact(size)
            .any(|record| usize::from(index(record)) >= count.max(1))
    };
    // A sample's header has four places of four bytes, after its name.
    let is_far = |header: &[u8]| header[20..36].chunks(4).any(|place| place[3] >= 0x3F);
    LINKS.iter().any(is_broken) || table(b"shdr").chunks_exact(46).any(is_far)
}

/// The name and body of each chunk in a run of them.
fn chunks(mut rest: &[u8]) -> impl Iterator<Item = (&[u8], &[u8])> {
    std::iter::from_fn(move || {
        let name = rest.split_off(..4)?;
        let size = u32::from_le_bytes(rest.split_off(..4)?.try_into().ok()?) as usize;
        Some((name, rest.split_off(..size.min(rest.len()))?))
    })
}
