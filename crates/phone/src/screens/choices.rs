//! The elements of a list or a choice group, and which of them are selected.

use std::ops::Range;

use candybar_gfx::{Font, Image};
use serde::{Deserialize, Serialize};

use super::error::{ScreenError, require};
use super::look::MAX_EXTENT;

/// How the user chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ChoiceKind {
    /// One element, by radio buttons.
    Exclusive,
    /// Any elements, by check boxes.
    Multiple,
    /// The element under the cursor, as in a menu.
    Implicit,
    /// One element, from a list that opens on demand.
    Popup,
}

/// One thing to choose.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Element {
    /// Its name.
    pub text: String,
    /// A picture before the name.
    pub image: Option<Image>,
    /// Its font, if not the theme's.
    pub font: Option<Font>,
}

impl From<&str> for Element {
    fn from(text: &str) -> Self {
        Self {
            text: text.to_owned(),
            ..Self::default()
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Entry {
    element: Element,
    checked: bool,
    #[serde(skip)]
    height: Option<i32>,
}

/// Elements to choose from. Unless several may be selected, exactly one is while there are any.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Choices {
    kind: ChoiceKind,
    entries: Vec<Entry>,
    selected: usize,
    cursor: usize,
    wraps: bool,
    /// Where each row ends, as far as they have been measured.
    #[serde(skip)]
    bottoms: Vec<i32>,
    /// The width at which they were.
    #[serde(skip)]
    width: i32,
}

impl Choices {
    /// Choices with the first element selected, or none if several may be.
    pub fn new<E: Into<Element>>(kind: ChoiceKind, elements: impl IntoIterator<Item = E>) -> Self {
        let entries = elements
            .into_iter()
            .map(|element| Entry::new(element.into()))
            .collect();
        Self {
            kind,
            entries,
            selected: 0,
            cursor: 0,
            wraps: true,
            bottoms: Vec::new(),
            width: 0,
        }
    }

    /// How the user chooses.
    pub fn kind(&self) -> ChoiceKind {
        self.kind
    }

    /// How many elements there are.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether there are no elements.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The element at an index.
    pub fn get(&self, index: usize) -> Result<&Element, ScreenError> {
        self.entries
            .get(index)
            .map(|entry| &entry.element)
            .ok_or(ScreenError::Index)
    }

    /// The element at an index, to be changed.
    pub fn get_mut(&mut self, index: usize) -> Result<&mut Element, ScreenError> {
        let entry = self.entries.get_mut(index).ok_or(ScreenError::Index)?;
        entry.height = None;
        self.bottoms.truncate(index);
        Ok(&mut entry.element)
    }

    /// Adds an element before the one at `index`. The selection stays with its element.
    pub fn insert(&mut self, index: usize, element: Element) -> Result<(), ScreenError> {
        if index > self.len() {
            return Err(ScreenError::Index);
        }
        if !self.is_empty() {
            self.selected += usize::from(index <= self.selected);
            self.cursor += usize::from(index <= self.cursor);
        }
        self.entries.insert(index, Entry::new(element));
        self.bottoms.truncate(index);
        Ok(())
    }

    /// Removes an element. If it was the one selected, its neighbour now is.
    pub fn remove(&mut self, index: usize) -> Result<(), ScreenError> {
        self.get(index)?;
        self.entries.remove(index);
        self.bottoms.truncate(index);
        let last = self.len().saturating_sub(1);
        for place in [&mut self.selected, &mut self.cursor] {
            *place = (*place - usize::from(index < *place)).min(last);
        }
        Ok(())
    }

    /// Removes every element.
    pub fn clear(&mut self) {
        self.entries.clear();
        self.bottoms.clear();
        (self.selected, self.cursor) = (0, 0);
    }

    /// The one selected element, if there is such a thing.
    pub fn selected(&self) -> Option<usize> {
        (self.kind != ChoiceKind::Multiple && !self.is_empty()).then_some(self.selected)
    }

    /// Whether there is an element at `index` and it is selected.
    pub fn is_selected(&self, index: usize) -> bool {
        self.selected() == Some(index) || self.entries.get(index).is_some_and(|e| e.checked)
    }

    /// Selects an element, or deselects it if several may be selected.
    pub fn select(&mut self, index: usize, selected: bool) -> Result<(), ScreenError> {
        let entry = self.entries.get_mut(index).ok_or(ScreenError::Index)?;
        if self.kind == ChoiceKind::Multiple {
            entry.checked = selected;
        } else if selected && index != self.selected {
            (self.selected, self.cursor) = (index, index);
        }
        Ok(())
    }

    /// Selects the flagged elements. Where only one may be, it is the first, or else element 0.
    pub fn select_all(&mut self, flags: &[bool]) -> Result<(), ScreenError> {
        require(
            flags.len() >= self.len(),
            "there are fewer flags than elements",
        )?;
        let flags = &flags[..self.len()];
        if self.kind == ChoiceKind::Multiple {
            self.entries
                .iter_mut()
                .zip(flags)
                .for_each(|(entry, &flag)| entry.checked = flag);
        } else if !self.is_empty() {
            self.select(flags.iter().position(|&flag| flag).unwrap_or(0), true)?;
        }
        Ok(())
    }

    /// Whether long elements take several lines, or are cut short.
    pub fn wraps(&self) -> bool {
        self.wraps
    }

    /// Lets long elements take several lines, or cuts them short.
    pub fn set_wraps(&mut self, wraps: bool) {
        self.wraps = wraps;
        self.forget_rows();
    }

    /// The highlighted element.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub(super) fn set_cursor(&mut self, index: usize) {
        self.cursor = index.min(self.len().saturating_sub(1));
        if self.kind == ChoiceKind::Implicit {
            self.selected = self.cursor;
        }
    }

    /// Moves the cursor by one, unless it is at that end.
    pub(super) fn step(&mut self, down: bool) -> bool {
        let before = self.cursor;
        self.set_cursor(if down {
            before + 1
        } else {
            before.saturating_sub(1)
        });
        self.cursor != before
    }

    /// Moves the cursor by one, round the ends.
    pub(super) fn cycle(&mut self, down: bool) {
        if !self.step(down) {
            self.set_cursor(if down { 0 } else { usize::MAX });
        }
    }

    /// Selects or toggles the element under the cursor, and says whether that changed anything.
    pub(super) fn choose(&mut self) -> bool {
        let was = self.is_selected(self.cursor);
        self.select(self.cursor, !was).is_ok() && self.is_selected(self.cursor) != was
    }

    pub(super) fn forget_rows(&mut self) {
        self.bottoms.clear();
        self.entries
            .iter_mut()
            .for_each(|entry| entry.height = None);
    }

    /// Measures the rows that have changed, and returns the height of them all.
    pub(super) fn measure_rows(&mut self, width: i32, height_of: impl Fn(&Element) -> i32) -> i32 {
        if std::mem::replace(&mut self.width, width) != width {
            self.forget_rows();
        }
        let mut bottom = self.height();
        for entry in &mut self.entries[self.bottoms.len()..] {
            let height = *entry
                .height
                .get_or_insert_with(|| height_of(&entry.element));
            bottom = (bottom + height).min(MAX_EXTENT);
            self.bottoms.push(bottom);
        }
        bottom
    }

    pub(super) fn height(&self) -> i32 {
        self.bottoms.last().copied().unwrap_or(0)
    }

    /// The top and the bottom of a row.
    pub(super) fn row(&self, index: usize) -> Range<i32> {
        let bottom = |index: usize| self.bottoms.get(index).copied().unwrap_or(0);
        index.checked_sub(1).map_or(0, bottom)..bottom(index)
    }

    /// The row at a height, or the nearest one.
    pub(super) fn row_at(&self, y: i32) -> usize {
        self.bottoms
            .partition_point(|&bottom| bottom <= y)
            .min(self.len().saturating_sub(1))
    }
}

impl Entry {
    fn new(element: Element) -> Self {
        Self {
            element,
            checked: false,
            height: None,
        }
    }
}
