//! The phone's own lists, forms, text boxes and alerts, shown in place of a game.

use candybar_phone::Chrome;
use candybar_phone::screens::{Notice, Screen};
use serde::{Deserialize, Serialize};

use crate::Context;

/// How the player left one of the phone's screens.
#[derive(Debug, Serialize, Deserialize)]
pub struct Answer {
    /// The command or the list element that they chose, or the end of an alert.
    pub notice: Notice,
    /// The screen, with its items as they left them.
    pub screen: Screen,
}

/// # The phone's screens
impl Context {
    /// Shows one of the phone's screens. The game stands still, but for the updates in which it is
    /// [interrupted](Self::interrupted), until the screen has an [answer](Self::answer).
    pub fn show(&mut self, mut screen: Screen) {
        screen.show(&mut self.phone);
        self.dialog = Some(screen);
        self.controls.forget_held();
    }

    /// The answer to the screen that was [shown](Self::show), in the first update after it.
    pub fn answer(&mut self) -> Option<Answer> {
        self.answer.take()
    }

    /// Lets the screen that is showing draw itself, and takes it away once it is answered.
    pub(crate) fn poll_dialog(&mut self) {
        while let Some(notice) = self.dialog.as_mut().and_then(|it| it.poll(&mut self.phone)) {
            let is_answer = !matches!(notice, Notice::Changed(_) | Notice::Custom(..));
            if let Some(mut screen) = self.dialog.take_if(|_| is_answer) {
                screen.hide(&mut self.phone);
                self.phone.change_screen(Chrome::default());
                self.answer = Some(Answer { notice, screen });
            }
        }
    }
}
