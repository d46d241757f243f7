//! Names, and the words that several screens share.

use candybar_engine::prelude::*;

use crate::Progress;
use crate::rules::editing::Verdict;
use crate::rules::{Board, Character, levels};

pub const BACK: Text = Text::new("Back", "返回");
pub const BEST: Text = Text::new("Your best", "最好成绩");
pub const EDITOR: Text = Text::new("Editor", "自制布局");
pub const LEVELS: Text = Text::new("Levels", "选择关卡");
pub const MOVES: Text = Text::new("Moves", "步数");
pub const OPTIMUM: Text = Text::new("Fewest", "最少步数");

/// What a character is called.
pub fn character_name(character: Character) -> Text {
    match character {
        Character::CaoCao => Text::new("Cao Cao", "曹操"),
        Character::MaChao => Text::new("Ma Chao", "马超"),
        Character::HuangZhong => Text::new("Huang Zhong", "黄忠"),
        Character::GuanYu => Text::new("Guan Yu", "关羽"),
        Character::ZhangFei => Text::new("Zhang Fei", "张飞"),
        Character::ZhaoYun => Text::new("Zhao Yun", "赵云"),
        Character::Soldier => Text::new("Soldier", "卒"),
    }
}

/// `text` with a number in place of its `{}`.
pub fn counted(text: Text, number: usize, language: Language) -> String {
    text.get(language).replace("{}", &number.to_string())
}

/// The number and name of the level that starts at `board`.
pub fn level_name(progress: &Progress, board: &Board, language: Language) -> String {
    let own = Text::new("Your layout", "自制布局");
    let Some(index) = progress.index_of(board) else {
        return own.get(language).to_owned();
    };
    let level = levels().get(index);
    let name = level.map_or(own, |level| Text::new(level.english, level.chinese));
    format!("{}. {}", index + 1, name.get(language))
}

/// Why a board is no puzzle.
pub fn objection(verdict: Verdict) -> Option<Text> {
    match verdict {
        Verdict::NoCaoCao => Some(Text::new("Add Cao Cao", "还缺曹操")),
        Verdict::AlreadyWon => Some(Text::new("He is out already", "曹操已在出口")),
        Verdict::Unsolvable => Some(Text::new("No way out", "此局无解")),
        Verdict::Solvable(_) => None,
    }
}
