//! A machine's parts of a save state.

use candybar_jvm::{Options, Snapshot, Vm};
use candybar_phone::state::{LoadError, Part, Parts, StateWriter};
use candybar_phone::{Phone, Time};

use super::Machine;
use crate::class_path::ClassPath;
use crate::{Host, Suite, library};

const fn part(name: &'static str, version: u32) -> Part {
    Part { name, version }
}

/// The compiled class library. Its version is that of the natives that it may declare.
const LIBRARY: Part = part("library", 1);
/// The suite's attributes, which a JAD or the user may have changed.
const ATTRIBUTES: Part = part("attributes", 1);
const HOST: Part = part("host", 1);
const JVM: Part = part("jvm", Snapshot::VERSION);

impl Machine {
    /// Its whole state, but for its jar.
    pub fn export(&self) -> Vec<u8> {
        let mut state = StateWriter::default();
        self.write_state(&mut state);
        state.into_bytes()
    }

    /// A machine that goes on exactly as the exported one would, given the same jar and costs.
    pub fn import(suite: Suite, state: &[u8], options: Options) -> Result<Self, LoadError> {
        Self::read_state(suite, &Parts::parse(state)?, options)
    }

    /// What changes least comes first, and so stays in place from one state to the next.
    pub(super) fn write_state(&self, state: &mut StateWriter) {
        let library = self.library.as_ref();
        state.bytes(LIBRARY, library.map_or(library::JAR, Suite::jar_bytes));
        state.value(ATTRIBUTES, self.host.suite.attributes());
        self.host.phone.save(state);
        state.value(HOST, &self.host);
        state.value(JVM, &self.vm.export());
    }

    pub(super) fn read_state(
        mut suite: Suite,
        state: &Parts,
        options: Options,
    ) -> Result<Self, LoadError> {
        let jar = state.get(LIBRARY)?.bytes;
        let library = (jar != library::JAR).then(|| Suite::without_midlets(jar));
        let library = library.transpose().map_err(LoadError::damaged)?;
        *suite.attributes_mut() = state.get(ATTRIBUTES)?.read()?;
        let phone = Phone::restore(state)?;
        let mut host: Host = state.get(HOST)?.read()?;

        let classes = ClassPath::new(&suite, &phone.profile).with_library(library.clone());
        let vm = Vm::import(options, Box::new(classes), &state.get(JVM)?.read()?);
        let vm = vm.map_err(LoadError::damaged)?;
        phone.check_clock(Time::from_nanos(vm.now()))?;
        (host.suite, host.phone) = (suite, phone);
        Ok(Self { vm, host, library })
    }
}
