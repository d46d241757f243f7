//! What a game may ask of the phone while it updates.

use candybar_phone::media::Clip;
use candybar_phone::{Phone, screens};
use serde::{Deserialize, Serialize};

use crate::controls::Controls;
use crate::saved::{from_record, to_record};
use crate::settings::Choices;
use crate::{Answer, Language, Random, Saved, Settings};

/// A game's window on the world: input, time, chance, sound and saves.
#[derive(Debug, Serialize, Deserialize)]
pub struct Context {
    /// A part of its own in a state.
    #[serde(skip)]
    pub(crate) phone: Phone,
    pub(crate) controls: Controls,
    pub(crate) size: (i32, i32),
    pub(crate) steps: u64,
    pub(crate) interrupted: bool,
    pub(crate) exited: bool,
    /// Whether the frame of the last update has yet to be drawn or skipped.
    pub(crate) owes_frame: bool,
    pub(crate) dialog: Option<screens::Screen>,
    pub(crate) answer: Option<Answer>,
    random: Random,
    settings: Settings,
}

impl Context {
    pub(crate) fn new(phone: Phone, size: (i32, i32)) -> Self {
        let locale = phone.profile.property("microedition.locale");
        let is_chinese = locale.is_some_and(|locale| locale.starts_with("zh"));
        let language = if is_chinese {
            Language::Chinese
        } else {
            Language::English
        };
        let mut cx = Self {
            controls: Controls::default(),
            size,
            steps: 0,
            interrupted: false,
            exited: false,
            owes_frame: false,
            dialog: None,
            answer: None,
            random: Random::new(phone.date_millis().cast_unsigned()),
            settings: Settings {
                language,
                sound: true,
            },
            phone,
        };
        cx.apply(&cx.load());
        cx
    }

    /// How many updates came before this one.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The game's source of chance, seeded by the date at power-on.
    pub fn random(&mut self) -> &mut Random {
        &mut self.random
    }

    /// Whether this is the last update before the game goes to the background or is closed: the
    /// moment to pause and to save.
    pub fn interrupted(&self) -> bool {
        self.interrupted
    }

    /// Whether this is the last update of all.
    pub fn closing(&self) -> bool {
        self.exited
    }

    /// Ends the game after this update.
    pub fn exit(&mut self) {
        self.exited = true;
    }

    /// The phone, for whatever else it offers, such as media players and whole record stores.
    pub fn phone(&mut self) -> &mut Phone {
        &mut self.phone
    }

    /// Plays an effect once, over the music: a `Score`, or the `Clip` of a sound file.
    pub fn play(&mut self, effect: &impl AsRef<Clip>) {
        self.phone.sound().effect(effect);
    }

    /// Loops a tune. If it is the current one, it just goes on, also from a pause.
    pub fn music(&mut self, tune: &impl AsRef<Clip>) {
        self.phone.sound().music(tune);
    }

    /// Holds the tune where it is.
    pub fn pause_music(&mut self) {
        self.phone.sound().pause_music();
    }

    /// Ends the tune.
    pub fn stop_music(&mut self) {
        self.phone.sound().stop_music();
    }

    /// The player's language and whether they want sound.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// Changes to the other language, for later runs too.
    pub fn toggle_language(&mut self) {
        let language = match self.settings.language {
            Language::English => Language::Chinese,
            Language::Chinese => Language::English,
        };
        self.choose(Choices {
            language: Some(language),
            silent: !self.settings.sound,
        });
    }

    /// Turns the sound off or on, for later runs too.
    pub fn toggle_sound(&mut self) {
        self.choose(Choices {
            silent: self.settings.sound,
            ..self.load()
        });
    }

    fn choose(&mut self, choices: Choices) {
        self.save(&choices);
        self.apply(&choices);
    }

    fn apply(&mut self, choices: &Choices) {
        self.settings.language = choices.language.unwrap_or(self.settings.language);
        self.settings.sound = !choices.silent;
        self.phone.sound().set_enabled(self.settings.sound);
    }

    /// The value that was last [saved](Self::save), or the default if none can be read.
    pub fn load<T: Saved>(&self) -> T {
        let record = self.phone.rms.read(T::STORE);
        record
            .and_then(|record| from_record(record).ok())
            .unwrap_or_default()
    }

    /// Keeps a value for later runs. A record that this release cannot read, such as a newer
    /// one's, is first copied to a store whose name ends in `.old`. Failures go to the phone's log.
    pub fn save<T: Saved>(&mut self, value: &T) {
        let old = self.phone.rms.read(T::STORE);
        if let Some((old, error)) = old.and_then(|old| Some((old, from_record::<T>(old).err()?))) {
            let (old, spare) = (old.to_vec(), format!("{}.old", T::STORE));
            self.phone.log.line(format!(
                "the store {} moves to {spare}, as {error}",
                T::STORE
            ));
            if !self.write(&spare, &old) {
                return;
            }
        }
        self.write(T::STORE, &to_record(value));
    }

    fn write(&mut self, store: &str, record: &[u8]) -> bool {
        let result = self
            .phone
            .rms
            .write(store, record, self.phone.date_millis());
        if let Err(error) = &result {
            self.phone
                .log
                .line(format!("the store {store} cannot be saved: {error}"));
        }
        result.is_ok()
    }
}
