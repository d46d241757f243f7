//! What ties stores to storage. None of it is state, so restoring a state writes nothing.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{OWN, Place, RecordStores, Suite};
use crate::rms::{Access, Change, Storage, StorageError, Store, SuiteId};

/// A game that asks for more suites than this, or for longer names, finds none.
const MAX_SIGHTINGS: usize = 1024;
const MAX_NAMES_LENGTH: usize = 4096;

#[derive(Clone, Debug, Default)]
pub(super) struct Link {
    storage: Option<Arc<dyn Storage>>,
    pub unsaved: BTreeSet<Place>,
    sightings: Sightings,
    jump: Option<Jump>,
}

/// What storage answered when it was asked for other suites. It is asked only once for each, so
/// that a rewind or a replay can be given the same answers.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Sightings(Vec<Sighting>);

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Sighting {
    vendor: String,
    name: String,
    suites: Vec<Suite>,
    /// Why they could not be read.
    failure: Option<String>,
}

/// The stores have come from a state, so storage may hold newer ones.
#[derive(Clone, Debug)]
struct Jump {
    /// The running suite's stores as they came, until it first writes.
    own: Option<BTreeMap<String, Store>>,
    /// What storage lets it write to, in each other suite that it has tried: a state can claim
    /// anything.
    writable: BTreeMap<usize, BTreeSet<String>>,
}

impl RecordStores {
    /// Reads a suite's stores from `storage`, to which [`save`](Self::save) returns them.
    pub fn load(id: SuiteId, storage: Arc<dyn Storage>) -> Result<Self, StorageError> {
        let stores = storage.load(&id)?;
        Ok(Self {
            suites: vec![Suite { id, stores }],
            link: Link {
                storage: Some(storage),
                ..Link::default()
            },
            ..Self::default()
        })
    }

    /// Hands storage each store that has changed since the last call.
    pub fn save(&mut self) {
        let mut unsaved = mem::take(&mut self.link.unsaved);
        let Some(storage) = &self.link.storage else {
            return;
        };
        if let Some(jump) = &mut self.link.jump {
            jump.reconcile(&self.suites, &**storage, &mut unsaved);
        }
        // Deletions go last, so that a kill between two changes loses nothing.
        let changes = unsaved.into_iter().map(|Place { suite, name }| Change {
            suite: self.suites[suite].id.clone(),
            store: self.suites[suite].stores.get(&name).cloned(),
            name,
        });
        let (writes, deletions): (Vec<_>, Vec<_>) = changes.partition(|it| it.store.is_some());
        for change in writes.into_iter().chain(deletions) {
            storage.commit(change);
        }
    }

    /// Saves what has changed, and makes these scratch stores from then on.
    pub fn detach(&mut self) {
        self.save();
        self.link.storage = None;
    }

    /// What it has seen of other suites.
    pub fn sightings(&self) -> &Sightings {
        &self.link.sightings
    }

    /// Makes it see this of other suites, whatever storage holds.
    pub fn set_sightings(&mut self, sightings: Sightings) {
        self.link.sightings = sightings;
    }

    /// Takes the place of `old`, whose last changes are saved first.
    pub(crate) fn take_over_from(&mut self, old: &mut Self) {
        old.save();
        if self.suites.is_empty() {
            self.suites.push(Suite::default());
        }
        let own = &mut self.suites[OWN];
        own.id = old
            .suites
            .first()
            .map(|it| it.id.clone())
            .unwrap_or_default();
        self.link = mem::take(&mut old.link);
        self.link.jump = Some(Jump {
            own: Some(own.stores.clone()),
            writable: BTreeMap::new(),
        });
    }

    /// Takes the place of `old`, which has only run on from these stores. What it changed since is
    /// taken back at the next save, so storage holds nothing newer that would need keeping.
    pub fn take_back(&mut self, old: &mut Self) {
        self.link = mem::take(&mut old.link);
        let (unsaved, suites) = (&mut self.link.unsaved, &self.suites);
        unsaved.retain(|place| place.suite < suites.len());
        for (suite, (then, since)) in suites.iter().zip(&old.suites).enumerate() {
            let names = then.stores.keys().chain(since.stores.keys());
            let changed = names.filter(|&name| then.stores.get(name) != since.stores.get(name));
            unsaved.extend(changed.cloned().map(|name| Place { suite, name }));
        }
    }

    /// Leaves what has changed since the last save out of the next.
    pub fn forget_changes(&mut self) {
        self.link.unsaved.clear();
    }

    /// Brings other suites' stores into the state, the first time that they are asked for.
    pub(super) fn fetch(&mut self, vendor: &str, name: &str) -> Result<(), StorageError> {
        if !self.suites.iter().any(|it| it.id.is_called(vendor, name))
            && let Some(sighting) = self.link.look_for(vendor, name)
        {
            if let Some(failure) = &sighting.failure {
                return Err(StorageError(failure.clone()));
            }
            self.suites.extend_from_slice(&sighting.suites);
        }
        Ok(())
    }
}

impl Link {
    fn look_for(&mut self, vendor: &str, name: &str) -> Option<&Sighting> {
        let seen = &mut self.sightings.0;
        if let Some(at) = (seen.iter()).position(|it| it.vendor == vendor && it.name == name) {
            return seen.get(at);
        }
        if seen.len() >= MAX_SIGHTINGS || vendor.len() + name.len() > MAX_NAMES_LENGTH {
            return None;
        }
        let found = read_suites(self.storage.as_deref()?, vendor, name);
        seen.push(Sighting {
            vendor: vendor.into(),
            name: name.into(),
            failure: found.as_ref().err().map(ToString::to_string),
            suites: found.unwrap_or_default(),
        });
        seen.last()
    }
}

fn read_suites(
    storage: &dyn Storage,
    vendor: &str,
    name: &str,
) -> Result<Vec<Suite>, StorageError> {
    let read = |id| {
        let mut stores = storage.load(&id)?;
        // Of a private store, only the name may leave its suite, as in a save state.
        for store in stores.values_mut() {
            if store.access == Access::Private {
                *store = store.blanked();
            }
        }
        Ok(Suite { id, stores })
    };
    storage
        .suites(vendor, name)?
        .into_iter()
        .map(read)
        .collect()
}

impl Jump {
    /// Before the first write to a suite, has storage keep what that would destroy. The running
    /// suite's stores are then all written, because half of one save and half of another is none.
    fn reconcile(&mut self, suites: &[Suite], storage: &dyn Storage, due: &mut BTreeSet<Place>) {
        if due.iter().any(|place| place.suite == OWN)
            && let Some(restored) = self.own.take()
        {
            let id = &suites[OWN].id;
            let stored = storage.load(id);
            if stored.as_ref() != Ok(&restored) {
                storage.keep(id);
                let names = stored.unwrap_or_default().into_keys();
                let names = names.chain(restored.into_keys());
                due.extend(names.map(|name| Place { suite: OWN, name }));
            }
        }
        due.retain(|Place { suite, name }| {
            let ask = || {
                let id = &suites[*suite].id;
                let mut stores = storage.load(id).unwrap_or_default();
                stores.retain(|_, store| store.access == Access::Write);
                if !stores.is_empty() {
                    storage.keep(id);
                }
                stores.into_keys().collect()
            };
            *suite == OWN
                || self
                    .writable
                    .entry(*suite)
                    .or_insert_with(ask)
                    .contains(name)
        });
    }
}
