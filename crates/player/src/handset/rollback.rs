//! Loading for a front end that keeps the past itself, and so loads a state on every frame.

use candybar_phone::state::LoadError;

use super::Handset;
use crate::timeline::file;

impl Handset {
    /// Like [`load_state`](Self::load_state), but what the game has stored since its stores were
    /// last saved goes nowhere: it ran only to be seen on the way back.
    pub fn load_state_in_passing(&mut self, state: &[u8]) -> Result<(), LoadError> {
        let file = self.open(file::STATE, state)?;
        let program = file.read(|parts| self.restore(parts, file.about.time))?;
        self.phone_mut().rms.forget_changes();
        self.stop_replaying();
        self.start_over(program, file.about.time);
        Ok(())
    }

    /// Takes back all that has happened since this handset saved `state`, a few frames ago. Unlike
    /// a load, this is no jump in time to the game, its saves or its sound.
    ///
    /// It ends any history, recording or replay.
    pub fn roll_back(&mut self, state: &[u8]) -> Result<(), LoadError> {
        let file = self.open(file::STATE, state)?;
        let mut program = file.read(|parts| self.restore(parts, file.about.time))?;
        self.gather_output();
        self.stop_replaying();
        (self.history, self.recording) = (None, None);
        let (phone, old) = (program.phone_mut(), self.program.phone_mut());
        phone.rms.take_back(&mut old.rms);
        if old.media.has_listener() {
            phone.media.listen(phone.now());
            // What is under way is being heard already.
            phone.media.take_cues();
        }
        (self.program, self.now, self.fault) = (program, file.about.time, None);
        self.inputs.jump_to(self.now);
        Ok(())
    }
}
