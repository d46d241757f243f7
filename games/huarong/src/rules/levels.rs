//! The built-in levels: traditional layouts, from easy to hard.

use std::sync::LazyLock;

use super::Layout;

/// A built-in level.
#[derive(Debug)]
pub struct Level {
    /// The English name.
    pub english: &'static str,
    /// The traditional name, in Simplified Chinese.
    pub chinese: &'static str,
    /// The starting position.
    pub layout: Layout,
    /// The fewest moves that win.
    pub optimum: usize,
}

/// Every built-in level, in the order of play.
pub fn levels() -> &'static [Level] {
    static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
        let lines = include_str!("../../levels.tsv").lines().skip(1);
        let read = |line| Level::read(line).unwrap_or_else(|| panic!("bad level: {line}"));
        lines.map(read).collect()
    });
    &LEVELS
}

impl Level {
    /// The level with this number (from 1) or name, in either language and any letter case.
    pub fn find(query: &str) -> Option<&'static Self> {
        if let Ok(number) = query.parse::<usize>() {
            return levels().get(number.checked_sub(1)?);
        }
        let plain = |name: &str| name.to_lowercase().replace([' ', '-', '_'], "");
        let query = plain(query);
        let mut levels = levels().iter();
        levels.find(|level| plain(level.english) == query || plain(level.chinese) == query)
    }

    fn read(line: &'static str) -> Option<Self> {
        let mut fields = line.split('\t');
        Some(Self {
            layout: fields.next()?.replace(' ', "\n").parse().ok()?,
            optimum: fields.next()?.parse().ok()?,
            chinese: fields.next()?,
            english: fields.next()?,
        })
    }
}
