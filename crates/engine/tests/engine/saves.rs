//! What outlives a run: records, settings and states.

use candybar_engine::phone::{Phone, Profile, Program};
use candybar_engine::prelude::*;
use candybar_engine::{LoadError, Stored};
use serde::{Deserialize, Serialize};

use crate::game;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct Coins {
    coins: u32,
}

/// What [`Coins`] became in a later release.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct Cents {
    cents: u32,
}

impl Saved for Coins {
    const STORE: &str = "purse";
}

impl Saved for Cents {
    const STORE: &str = "purse";
    const VERSION: u32 = 2;

    fn upgrade(old: &Stored) -> Result<Self, LoadError> {
        Ok(Self {
            cents: 100 * old.read::<Coins>()?.coins,
        })
    }
}

game!(Options { settings: Option<Settings>, audible: bool }
|game, cx| {
    if cx.pressed(Key::Star) {
        cx.toggle_language();
    }
    if cx.pressed(Key::Pound) {
        cx.toggle_sound();
    }
    (game.settings, game.audible) = (Some(cx.settings()), cx.phone().sound().is_enabled());
});

fn on_a_new_phone(test: impl FnOnce(&mut Context)) {
    Runner::with(Phone::default(), |cx| {
        test(cx);
        Options::default()
    });
}

#[test]
fn an_old_record_is_upgraded() {
    on_a_new_phone(|cx| {
        assert_eq!(cx.load::<Coins>(), Coins { coins: 0 });
        cx.save(&Coins { coins: 3 });
        assert_eq!(cx.load::<Cents>(), Cents { cents: 300 });
    });
}

#[test]
fn the_first_record_format_still_opens() {
    on_a_new_phone(|cx| {
        let record = b"\x82\xa7version\x01\xa5value\xc4\x08\x81\xa5coins\x07";
        cx.phone().rms.write("purse", record, 0).unwrap();
        assert_eq!(cx.load::<Coins>(), Coins { coins: 7 });
    });
}

#[test]
fn a_record_from_a_newer_release_is_set_aside_and_not_lost() {
    on_a_new_phone(|cx| {
        cx.save(&Cents { cents: 250 });
        let newer = cx.phone().rms.read("purse").unwrap().to_vec();
        assert_eq!(cx.load::<Coins>(), Coins::default());
        cx.save(&Coins { coins: 1 });
        assert_eq!(cx.phone().rms.read("purse.old"), Some(&newer[..]));
        assert!(cx.phone().log.take_text().contains("newer release"));
    });
}

#[test]
fn language_and_sound_are_remembered() {
    let mut tester = Tester::<Options>::new();
    assert_eq!(
        tester.game().settings,
        Some(Settings {
            language: Language::English,
            sound: true
        })
    );
    tester.tap(Key::Star);
    tester.tap(Key::Pound);
    tester.restart();
    assert_eq!(
        tester.game().settings,
        Some(Settings {
            language: Language::Chinese,
            sound: false
        })
    );
    assert!(!tester.game().audible);
}

#[test]
fn the_first_language_is_the_phones() {
    let mut profile = Profile::default();
    profile
        .properties
        .insert("microedition.locale".into(), "zh-CN".into());
    assert_eq!(
        Tester::<Options>::on(profile)
            .game()
            .settings
            .unwrap()
            .language,
        Language::Chinese
    );
}

macro_rules! purse_game {
    ($type:ident, $($upgrade:item)?) => {
        impl Game for $type {
            const NAME: &str = "Purse";
            const VERSION: u32 = <Self as Saved>::VERSION;

            fn new(_: &mut Context) -> Self {
                Self::default()
            }

            fn update(&mut self, _: &mut Context) {}

            fn draw(&self, _: &mut Screen) {}

            $($upgrade)?
        }
    };
}
purse_game!(Coins,);
purse_game!(
    Cents,
    fn upgrade(old: &Stored) -> Result<Self, LoadError> {
        Saved::upgrade(old)
    }
);

#[test]
fn a_state_is_upgraded_or_refused_with_the_reason() {
    let old = Tester::with(|_| Coins { coins: 2 }).runner().save_state();
    let upgraded = Runner::<Cents>::from_state(&old).unwrap();
    assert_eq!(upgraded.game(), &Cents { cents: 200 });
    assert_eq!(upgraded.phone().display.frame_count(), 1);

    let newer = Runner::<Coins>::from_state(&upgraded.save_state());
    assert!(matches!(
        newer,
        Err(LoadError::Newer { found: 2, known: 1 })
    ));
    let foreign = Runner::<Options>::from_state(&old);
    assert!(matches!(foreign, Err(LoadError::OtherGame(name)) if name == "Purse"));
    let cut = Runner::<Coins>::from_state(&old[..old.len() / 2]);
    assert!(matches!(cut, Err(LoadError::Damaged(_))));
}
