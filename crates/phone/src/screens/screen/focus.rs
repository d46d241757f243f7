//! The focus, and the scrolling that keeps it in view.

use std::ops::Range;

use candybar_gfx::Rect;

use super::{Kind, Notice, Screen};
use crate::screens::look::Look;
use crate::screens::popup::{Popup, choices_panel};
use crate::screens::{Body, BodyKind, ChoiceKind, Choices, Custom, CustomEvent, Item, TextEditor};
use crate::{GameAction, Phone};

impl Screen {
    /// Answers [`CustomEvent::Traverse`] with where the item's cursor now is, or with `None` if it
    /// has no cursor or that can go no further.
    pub fn traversed(&mut self, index: usize, spot: Option<Rect>, phone: &Phone) {
        let look = self.lay_out(&phone.display);
        let whole = self.body_area(index);
        let Some(custom) = self.focused_at::<Custom>(index) else {
            return;
        };
        match (spot, custom.leaving.take()) {
            (Some(spot), _) => {
                let y = spot.y.clamp(0, whole.height);
                custom.spot = Some(Rect::new(
                    0,
                    y,
                    whole.width,
                    spot.height.clamp(0, whole.height - y),
                ));
                self.reveal_focus(&look);
            }
            (None, Some(direction)) => self.leave(direction, &look),
            (None, None) => custom.spot = None,
        }
        self.dirty = true;
    }

    pub(super) fn focused(&self) -> Option<&Item> {
        self.items.get(self.focus?)
    }

    /// The focused body, for a change that leaves its size as it is.
    pub(super) fn focused_mut<T: BodyKind>(&mut self) -> Option<&mut T> {
        self.items.get_mut(self.focus?)?.body_mut()
    }

    fn focused_at<T: BodyKind>(&mut self, index: usize) -> Option<&mut T> {
        self.focus.filter(|&focus| focus == index)?;
        self.focused_mut()
    }

    pub(super) fn body_area(&self, index: usize) -> Rect {
        let bounds = self.page.bounds(index);
        self.items
            .get(index)
            .map_or(bounds, |item| item.body_area(bounds))
    }

    /// The part of the page that is in view.
    pub(super) fn window(&self, look: &Look) -> Rect {
        Rect::new(0, self.scroll, look.view.width, look.view.height)
    }

    pub(super) fn is_in_view(&self, index: usize, look: &Look) -> bool {
        self.page.bounds(index).intersects(self.window(look))
    }

    pub(super) fn can_focus(&self, index: usize) -> bool {
        self.items.get(index).is_some_and(Item::takes_focus) && !self.page.bounds(index).is_empty()
    }

    /// Takes the focus from the item that has it.
    pub(super) fn set_focus(&mut self, focus: Option<usize>) {
        if let Some(editor) = self
            .focused_mut::<TextEditor>()
            .filter(|editor| editor.is_composing())
        {
            editor.set_caret(editor.caret());
            self.refit_focus();
        }
        self.tell_custom(CustomEvent::TraverseOut);
        if let Some(custom) = self.focused_mut::<Custom>() {
            (custom.spot, custom.leaving) = (None, None);
        }
        (self.focus, self.popup, self.touch, self.dirty) = (focus, None, None, true);
    }

    /// Gives the focus to an item, which the user enters going some way.
    pub(super) fn enter(&mut self, index: usize, direction: Option<GameAction>, look: &Look) {
        if self.focus == Some(index) {
            return;
        }
        self.set_focus(Some(index));
        match (
            self.items.get_mut(index).map(|item| &mut item.body),
            direction,
        ) {
            (Some(Body::Editor(editor)), _) => editor.begin(),
            (Some(Body::Choices(choices)), Some(GameAction::Up)) => choices.set_cursor(usize::MAX),
            (Some(Body::Choices(choices)), Some(_)) => choices.set_cursor(0),
            _ => self.traverse(direction, look),
        }
    }

    /// Asks the focused item, if it is a custom one, to move its cursor.
    pub(super) fn traverse(&mut self, direction: Option<GameAction>, look: &Look) {
        if let Some(index) = self.focus {
            let area = self.body_area(index);
            let visible = area.intersection(self.window(look)) - area.origin();
            self.retraverse = false;
            self.tell_custom(CustomEvent::Traverse { direction, visible });
        }
    }

    pub(super) fn tell_custom(&mut self, event: CustomEvent) {
        if let (Some(index), Some(_)) = (self.focus, self.focused_mut::<Custom>()) {
            self.notices.push_back(Notice::Custom(index, event));
        }
    }

    pub(super) fn refit_focus(&mut self) {
        if let Some(index) = self.focus {
            self.item_mut(index);
        }
    }

    /// Lays the page out, and puts the focus and the scroll right after the program's changes.
    pub(super) fn settle(&mut self, phone: &Phone) -> Look {
        let look = self.lay_out(&phone.display);
        self.scroll_to(self.scroll, &look);
        if self.focus.is_some_and(|index| !self.can_focus(index)) {
            self.set_focus(None);
        }
        if let Some(index) = self.wanted.take() {
            let bounds = self.page.bounds(index);
            // From below, so that it is the top of a tall item that shows.
            self.reveal(
                bounds.y..bounds.bottom().min(bounds.y + look.room().height),
                &look,
            );
            if self.can_focus(index) {
                self.enter(index, None, &look);
            }
        }
        if self.focus.is_none()
            && let Some(index) = self.first_in(self.window(&look), true)
        {
            self.enter(index, None, &look);
        }
        let cursor = self
            .focused()
            .filter(|_| look.bare)
            .and_then(|item| match &item.body {
                Body::Choices(choices) => Some(choices.cursor()),
                _ => item.editable().map(TextEditor::caret),
            });
        if std::mem::replace(&mut self.followed, cursor) != cursor {
            self.reveal_focus(&look);
        }
        look
    }

    /// The first item in a part of the page that takes the focus, from its top or its bottom.
    fn first_in(&self, area: Rect, down: bool) -> Option<usize> {
        let pieces = self.page.pieces_in(area.y..area.bottom()).iter();
        let mut items = pieces
            .map(|piece| piece.item)
            .filter(|&index| self.can_focus(index));
        if down {
            items.next()
        } else {
            items.next_back()
        }
    }

    /// What the user is at in the focused item: a row, a line, or else all of it.
    pub(super) fn spot(&self, look: &Look) -> Option<Range<i32>> {
        let (index, item) = self.focus.zip(self.focused())?;
        let (bounds, body) = (self.page.bounds(index), self.body_area(index));
        let (span, first, last) = match (&item.body, item.editable()) {
            (Body::Choices(choices), _) if choices.kind() != ChoiceKind::Popup => {
                let cursor = choices.cursor();
                (
                    choices.row(cursor),
                    cursor == 0,
                    cursor + 1 == choices.len(),
                )
            }
            (_, Some(editor)) => {
                let (line, _) = item.caret_place(look, editor.caret());
                let height = look.theme.body.height();
                let top = line as i32 * height;
                (
                    top..top + look.boxed(height),
                    line == 0,
                    line + 1 == item.fit.lines.len(),
                )
            }
            (
                Body::Custom(Custom {
                    spot: Some(spot), ..
                }),
                _,
            ) => (spot.y..spot.bottom(), spot.y == 0, false),
            _ => (0..0, true, true),
        };
        // The label comes into view with the first row, and the frame with the last.
        let top = if first { bounds.y } else { body.y + span.start };
        Some(
            top..if last {
                bounds.bottom()
            } else {
                body.y + span.end
            },
        )
    }

    pub(super) fn reveal_focus(&mut self, look: &Look) {
        if let Some(spot) = self.spot(look) {
            self.reveal(spot, look);
        }
    }

    fn reveal(&mut self, span: Range<i32>, look: &Look) {
        let span = span.start - look.margin()..span.end + look.margin();
        self.scroll_to(nearest_scroll(self.scroll, span, look.view.height), look);
    }

    pub(super) fn scroll_to(&mut self, scroll: i32, look: &Look) {
        let scroll = scroll.min(self.page.height - look.view.height).max(0);
        self.dirty |= std::mem::replace(&mut self.scroll, scroll) != scroll;
    }

    /// Where the open popup's elements lie in the content area.
    pub(super) fn popup_panel(&self, look: &Look) -> Option<(Rect, &Choices)> {
        let choices = self.focused()?.body()?;
        let anchor = self
            .body_area(self.focus?)
            .translated(0, look.view.y - self.scroll);
        Some((choices_panel(look, choices, anchor), choices))
    }

    /// Scrolls the open popup to its cursor.
    pub(super) fn follow_popup(&mut self, look: &Look) {
        let Some((panel, choices)) = self.popup_panel(look) else {
            return;
        };
        let row = choices.row(choices.cursor());
        if let Some(Popup::Choices { scroll }) = &mut self.popup {
            *scroll = nearest_scroll(*scroll, row, panel.height);
        }
    }

    /// Scrolls on through a spot that is taller than the view, and says whether there was more.
    pub(super) fn scroll_through_spot(&mut self, down: bool, look: &Look) -> bool {
        let (Some(spot), window) = (self.spot(look), self.window(look)) else {
            return false;
        };
        let hidden = if down {
            spot.end - window.bottom()
        } else {
            window.y - spot.start
        };
        let step = (hidden + look.margin()).min(look.stride());
        if hidden > 0 {
            self.scroll_to(self.scroll + if down { step } else { -step }, look);
        }
        self.scroll != window.y
    }

    /// Goes on from the focused item. Up and down lead to the next item if that is near, and else
    /// scroll, so that no text between is skipped. Left and right stay in the row.
    pub(super) fn leave(&mut self, direction: GameAction, look: &Look) {
        let forward = matches!(direction, GameAction::Down | GameAction::Right);
        let sideways = matches!(direction, GameAction::Left | GameAction::Right);
        let from = self.focus.filter(|&index| self.is_in_view(index, look));
        let has_cursor = self
            .focused_mut::<Custom>()
            .is_some_and(|custom| custom.spot.is_some());
        if !sideways && from.is_some() && !has_cursor && self.scroll_through_spot(forward, look) {
            return;
        }
        let step = if forward {
            look.stride()
        } else {
            -look.stride()
        };
        let window = self.window(look);
        let reach = match from {
            Some(index) if sideways => self.page.bounds(index),
            _ => window.union(window.translated(0, step)),
        };
        let ahead = |&index: &usize| {
            self.focus.is_none_or(|focus| index != focus)
                && from.is_none_or(|from| (index > from) == forward)
                && self.can_focus(index)
        };
        let pieces = self.page.pieces_in(reach.y..reach.bottom()).iter();
        let mut near = pieces.map(|piece| piece.item).filter(ahead);
        match if forward {
            near.next()
        } else {
            near.next_back()
        } {
            Some(index) => {
                self.enter(index, Some(direction), look);
                self.reveal_focus(look);
            }
            None if sideways && from.is_some() => {}
            None if sideways => self.scroll_to(self.scroll + 3 * step, look),
            None => self.scroll_to(self.scroll + step, look),
        }
    }

    pub(super) fn is_list(&self) -> bool {
        matches!(self.kind, Kind::List(_))
    }
}

/// The scroll nearest to `scroll` that shows as much of `span` as a view of that height can.
fn nearest_scroll(scroll: i32, span: Range<i32>, height: i32) -> i32 {
    let (top, bottom) = (span.start, span.end - height);
    scroll.clamp(top.min(bottom), top.max(bottom))
}
