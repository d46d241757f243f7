//! Where stores live while the phone is off.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{Store, SuiteId};

/// Keeps stores between runs. The front end supplies it.
pub trait Storage: Debug + Send + Sync {
    /// A suite's stores, by name.
    fn load(&self, suite: &SuiteId) -> Result<BTreeMap<String, Store>, StorageError>;

    /// The suites with this vendor and name that have stores, in a fixed order.
    fn suites(&self, vendor: &str, name: &str) -> Result<Vec<SuiteId>, StorageError>;

    /// Keeps a change, whole or not at all. It may finish later, and reports its own failures.
    fn commit(&self, change: Change);

    /// Sets aside a copy of a suite's stores for the user, since the next changes come from an
    /// earlier state. Storage that does not outlive the process need not.
    fn keep(&self, _suite: &SuiteId) {}
}

/// Why stores that exist cannot be read, as a sentence for the user.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct StorageError(pub String);

/// A store's new contents.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// The store's owner.
    pub suite: SuiteId,
    /// The store's name.
    pub name: String,
    /// Its contents, or `None` if it was deleted.
    pub store: Option<Store>,
}

impl Change {
    /// Makes the change to its suite's stores.
    pub fn apply(self, stores: &mut BTreeMap<String, Store>) {
        match self.store {
            Some(store) => stores.insert(self.name, store),
            None => stores.remove(&self.name),
        };
    }
}

type Suites = BTreeMap<SuiteId, BTreeMap<String, Store>>;

/// Storage that outlives a phone but not the process.
#[derive(Debug, Default)]
pub struct MemoryStorage {
    suites: Mutex<Suites>,
}

impl MemoryStorage {
    fn lock(&self) -> MutexGuard<'_, Suites> {
        self.suites.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for MemoryStorage {
    fn load(&self, suite: &SuiteId) -> Result<BTreeMap<String, Store>, StorageError> {
        Ok(self.lock().get(suite).cloned().unwrap_or_default())
    }

    fn suites(&self, vendor: &str, name: &str) -> Result<Vec<SuiteId>, StorageError> {
        Ok(self
            .lock()
            .keys()
            .filter(|suite| suite.is_called(vendor, name))
            .cloned()
            .collect())
    }

    fn commit(&self, change: Change) {
        let suite = change.suite.clone();
        change.apply(self.lock().entry(suite).or_default());
    }
}
