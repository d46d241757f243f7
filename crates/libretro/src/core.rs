//! A loaded game: its frames, its states, and when its saves may reach the disk.

mod content;
mod past;

use std::mem;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use candybar_desktop::Volume;
use candybar_phone::{Input, Profile, Status};
use candybar_player::FixedStates;

use crate::abi::{self, AvInfo};
use crate::controls::Controls;
use crate::frontend::Frontend;
use crate::run::Run;
use crate::screen::Screen;
use crate::sound::Sound;
use crate::{clock, options};
use content::{Content, Setup};
use past::Past;

pub(crate) struct Core {
    content: Content,
    setup: Setup,
    run: Run,
    past: Past,
    controls: Controls,
    screen: Screen,
    sound: Sound,
    states: FixedStates,
    state_size: usize,
    /// Whether the user knows that states fail, which with rewind they do on every frame.
    has_complained: bool,
    /// The last status that the user has been told of.
    told: Status,
    /// Whether a panic has left the game in a condition that nobody knows.
    is_halted: bool,
}

impl Core {
    pub fn load(frontend: Frontend, path: Option<&Path>) -> Result<Self> {
        let has_color = frontend.use_true_color();
        ensure!(has_color, "this front end cannot show 32-bit colour");
        Controls::describe(frontend);
        let content = Content::open(frontend, path)?;
        let setup = content.setup(frontend)?;
        let run = content.start(frontend, &setup)?;
        Ok(Self {
            screen: Screen::new(run.handset.frame(), setup.rotation()),
            content,
            setup,
            run,
            past: Past::default(),
            controls: Controls::default(),
            sound: Sound::new(),
            states: FixedStates::default(),
            state_size: options::state_size(frontend),
            has_complained: false,
            told: Status::Running,
            is_halted: false,
        })
    }

    pub fn av_info(&self) -> AvInfo {
        self.screen.av_info()
    }

    pub fn state_size(&self) -> usize {
        self.state_size
    }

    pub fn halt(&mut self) {
        self.is_halted = true;
    }

    /// Ends the game, and waits until its saves are on disk.
    pub fn close(&mut self, frontend: Frontend) -> Result<()> {
        if self.past.has_been_played() && self.is_halted {
            self.run.save();
        } else if self.past.has_been_played() {
            self.run.close();
        }
        self.content.flush(frontend)
    }

    pub fn restart(&mut self, frontend: Frontend) -> Result<()> {
        let setup = self.content.setup(frontend)?;
        // What the disk refuses is told, and is still there for the next run.
        let _ = self.close(frontend);
        self.run = self.content.start(frontend, &setup)?;
        (self.setup, self.past) = (setup, Past::default());
        (self.controls, self.sound) = (Controls::default(), Sound::new());
        (self.told, self.is_halted) = (Status::Running, false);
        Ok(())
    }

    pub fn run_frame(&mut self, frontend: Frontend) -> Result<()> {
        frontend.poll();
        let before = self.run.handset.now();
        let outcome = match frontend.have_options_changed() {
            true => self.content.revise(frontend, &mut self.setup),
            false => Ok(()),
        };
        if !self.is_halted {
            self.play(frontend);
        }

        let handset = &mut self.run.handset;
        (self.screen).show(frontend, handset.frame(), self.setup.rotation());
        if self.is_halted || handset.status() != Status::Running {
            self.sound.hush(handset);
        }
        let (span, is_heard) = (handset.now() - before, frontend.has_flag(abi::ENABLE_AUDIO));
        let samples = self.sound.follow(handset, span, is_heard);
        if is_heard {
            let volume = Volume::default();
            volume.set(self.setup.settings.volume);
            volume.apply(samples.as_flattened_mut());
            frontend.play(samples);
        }
        outcome
    }

    fn play(&mut self, frontend: Frontend) {
        let is_never_heard = frontend.has_flag(abi::HARD_DISABLE_AUDIO);
        if self.past.begin_frame(is_never_heard) {
            self.settle(frontend);
        }
        // A shadow is given a new state, with the input in it, whenever the input changes.
        if !self.past.is_shadow() {
            self.give_input(frontend);
        }
        let end = clock::end_of_frame_at(self.run.handset.now());
        self.run.advance_to(end, self.past.is_for_real());
        if self.past.is_for_real() {
            self.settle(frontend);
        }

        let phone = self.run.handset.phone_mut();
        for text in [phone.stdout.take_text(), phone.log.take_text()] {
            if !text.is_empty() && !self.past.is_shadow() {
                frontend.log(abi::LOG_INFO, text.trim_end());
            }
        }
    }

    fn give_input(&mut self, frontend: Frontend) {
        let handset = &mut self.run.handset;
        let phone = handset.phone();
        let mut inputs = self.controls.read(frontend, &self.setup.settings, phone);
        let pace = self.setup.profile.pace;
        if phone.profile.pace != pace {
            let profile = phone.profile.clone();
            inputs.push(Input::Profile(Box::new(Profile { pace, ..profile })));
        }
        inputs.into_iter().for_each(|input| handset.input(input));
    }

    /// Acts on what the game has done, now that it will not be taken back.
    fn settle(&mut self, frontend: Frontend) {
        self.run.save();
        self.content.pass_on_notices(frontend);
        let status = self.run.handset.status();
        if mem::replace(&mut self.told, status) != self.told {
            match &self.told {
                Status::Running => {}
                Status::Exited => frontend.shut_down(),
                Status::Crashed(cause) => {
                    frontend.log(abi::LOG_WARN, cause.trim_end());
                    let summary = cause.lines().next().unwrap_or_default();
                    frontend.tell(&format!("the game crashed: {summary}"));
                }
            }
        }
    }

    pub fn save_state(&mut self, frontend: Frontend, buffer: &mut [u8]) -> bool {
        let Some(buffer) = (buffer.get_mut(..self.state_size)).filter(|_| !self.is_halted) else {
            return false;
        };
        if self.run.uses_files && frontend.is_running_ahead() {
            frontend.tell("this game uses files, and so cannot be run ahead");
            return false;
        }
        let saved = self.states.save(&self.run.handset, buffer);
        let has_complained = mem::replace(&mut self.has_complained, saved.is_err());
        // Where the user asks for a state, the front end itself says each time that it failed.
        if let Err(overflow) = saved
            && !has_complained
        {
            frontend.tell(&format!(
                "{overflow}, but has {}; raise the core option \"State size\" and load the game again",
                self.state_size >> 20
            ));
        }
        saved.is_ok()
    }

    pub fn load_state(&mut self, frontend: Frontend, buffer: &[u8]) -> Result<()> {
        const REFUSAL: &str = "cannot load the state";
        let state = self.states.unpack(buffer).context(REFUSAL)?;
        let handset = &mut self.run.handset;
        if frontend.is_running_ahead() {
            handset.roll_back(state).context(REFUSAL)?;
            self.sound.after_rollback(handset.now());
            self.controls.after_rollback();
            self.past.note_rollback();
            return Ok(());
        }

        let loaded = match self.past.is_passing() {
            true => handset.load_state_in_passing(state),
            false => handset.load_state(state),
        };
        loaded.context(REFUSAL)?;
        self.run.world.restart(handset);
        self.sound.hush(handset);
        self.controls.after_jump();
        self.past.note_jump();
        self.is_halted = false;
        // A front end that saves as it closes and loads as it starts would close again for ever.
        match handset.status() {
            Status::Exited => self.restart(frontend),
            _ => Ok(()),
        }
    }
}
