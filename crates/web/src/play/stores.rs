//! Record stores, as the page keeps them: each is the file that it would be on a disk.

use std::collections::BTreeMap;
use std::mem;
use std::sync::{Mutex, MutexGuard, PoisonError};

use candybar_phone::rms::{Change, Storage, StorageError, Store, StoreFile, SuiteId};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

#[derive(Debug, Serialize, Deserialize)]
pub struct StoredStore {
    suite: SuiteId,
    name: String,
    /// None once it is deleted.
    file: Option<ByteBuf>,
}

/// What the page must do to its copy, in order.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Write {
    Store(StoredStore),
    /// Set a suite's stores aside, since the next changes come from an earlier state.
    Keep(SuiteId),
}

/// A copy of all that the page keeps, since storage cannot wait for the browser's.
#[derive(Debug)]
pub struct Stores(Mutex<Contents>);

#[derive(Debug, Default)]
struct Contents {
    suites: BTreeMap<SuiteId, BTreeMap<String, ByteBuf>>,
    writes: Vec<Write>,
}

impl Stores {
    pub fn new(stored: Vec<StoredStore>) -> Self {
        let mut contents = Contents::default();
        stored.iter().for_each(|store| contents.put(store));
        Self(Mutex::new(contents))
    }

    pub fn take_writes(&self) -> Vec<Write> {
        mem::take(&mut self.lock().writes)
    }

    fn lock(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Contents {
    fn put(&mut self, StoredStore { suite, name, file }: &StoredStore) {
        let files = self.suites.entry(suite.clone()).or_default();
        match file {
            Some(file) => files.insert(name.clone(), file.clone()),
            None => files.remove(name),
        };
    }
}

impl Storage for Stores {
    fn load(&self, suite: &SuiteId) -> Result<BTreeMap<String, Store>, StorageError> {
        let read = |(name, file): (&String, &ByteBuf)| match StoreFile::decode(file) {
            Ok(file) => Ok((file.name, file.store)),
            Err(error) => Err(StorageError(format!("its save {name:?} {error}"))),
        };
        let contents = self.lock();
        let files = contents.suites.get(suite).into_iter().flatten();
        files.map(read).collect()
    }

    fn suites(&self, vendor: &str, name: &str) -> Result<Vec<SuiteId>, StorageError> {
        let contents = self.lock();
        let suites = contents.suites.keys();
        let called = suites.filter(|suite| suite.is_called(vendor, name));
        Ok(called.cloned().collect())
    }

    fn commit(&self, Change { suite, name, store }: Change) {
        let file = store.map(|store| {
            let (suite, name) = (suite.clone(), name.clone());
            StoreFile { suite, name, store }.encode().into()
        });
        let (stored, mut contents) = (StoredStore { suite, name, file }, self.lock());
        contents.put(&stored);
        contents.writes.push(Write::Store(stored));
    }

    fn keep(&self, suite: &SuiteId) {
        self.lock().writes.push(Write::Keep(suite.clone()));
    }
}
