//! Weighs the evidence about a MIDlet.

use candybar_midlet::Suite;
use candybar_phone::Profile;

use super::fitting::Fitting;
use super::label::{self, Label};
use super::screens::{Size, text};
use super::{Guess, maker};

/// The usual screen on its side.
const LANDSCAPE: Size = (320, 240);

/// What a suite says comes first, then what its code shows, then what it does, if it `may_run`.
pub(super) fn guess(suite: &Suite, index: usize, may_run: bool) -> Guess {
    let (label, clues) = (Label::of(suite), suite.clues());
    let mut guess = Guess::default();
    if let Some((phone, reason)) = maker::phone(&clues, &label) {
        (guess.phone, guess.phone_reason) = (phone.to_owned(), Some(reason));
    }
    if let Some((size, reason)) = said_screen(suite, &label) {
        (guess.screen, guess.screen_reason) = (Some(size), Some(reason));
        return guess;
    }
    if label::wants_landscape(suite) {
        guess.screen = Some(LANDSCAPE);
        guess.screen_reason = Some("it asks to be held on its side".to_owned());
    }

    // A game that adapts should not be held to a small phone's screen.
    let (usual, own) = (Profile::default(), guess.profile());
    if guess.screen.is_none() && (own.width, own.height) != (usual.width, usual.height) {
        guess.screen = Some((usual.width, usual.height));
    }

    // The phone's own lists and forms fit any screen.
    if may_run && clues.classes.iter().any(|class| class.ends_with("Canvas")) {
        let mut fitting = Fitting::new(suite, index, guess.profile(), &clues);
        if let Some((size, reason)) = fitting.screen() {
            (guess.screen, guess.screen_reason) = (Some(size), Some(reason));
        }
        if let Some(class) = fitting.changed_phone_for {
            guess.phone = fitting.profile.name;
            guess.phone_reason = Some(format!("it fails without {}", class.replace('/', ".")));
        }
    }
    guess
}

fn said_screen(suite: &Suite, label: &Label) -> Option<(Size, String)> {
    let stated = label::stated_screen(suite).map(|(size, name)| (size, format!("{name} says so")));
    let named = || {
        label
            .screen()
            .map(|size| (size, format!("the name of its file has {}", text(size))))
    };
    let of_model = || {
        let (model, _, size) = label.model()?;
        Some((
            size,
            format!(
                "the name of its file has the model {}",
                model.to_uppercase()
            ),
        ))
    };
    stated.or_else(named).or_else(of_model)
}
