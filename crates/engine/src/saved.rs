//! Values that outlive a run: each is stored with named fields, under a version.

use candybar_phone::state::{LoadError, StoredPart};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// A value that a game keeps from one run to the next, as the one record of a record store.
pub trait Saved: Serialize + DeserializeOwned + Default {
    /// The name of the store, of 1 to 24 characters. The engine's own are `settings`, `name` and
    /// `scores`.
    const STORE: &'static str;

    /// Raise this when old records no longer fit the type, and read them in
    /// [`upgrade`](Self::upgrade). A new field with `#[serde(default)]` needs neither.
    const VERSION: u32 = 1;

    /// Makes today's value from that of an earlier version.
    fn upgrade(old: &Stored) -> Result<Self, LoadError> {
        old.read()
    }
}

/// A value as some release stored it.
#[derive(Debug, Serialize, Deserialize)]
pub struct Stored {
    version: u32,
    #[serde(with = "serde_bytes")]
    value: Vec<u8>,
}

impl Stored {
    fn new(version: u32, value: &impl Serialize) -> Self {
        Self {
            version,
            value: encode(value),
        }
    }

    /// The version that it was stored under.
    pub fn version(&self) -> u32 {
        self.version
    }

    /// Reads it as a type that has the fields of that version.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, LoadError> {
        decode(&self.value)
    }

    /// Reads it as the type of version `known`, through `upgrade` if it is older.
    pub(crate) fn open<T: DeserializeOwned>(
        &self,
        known: u32,
        upgrade: fn(&Self) -> Result<T, LoadError>,
    ) -> Result<T, LoadError> {
        match self.version {
            found if found > known => Err(LoadError::Newer { found, known }),
            found if found < known => upgrade(self),
            _ => self.read(),
        }
    }
}

impl From<StoredPart<'_>> for Stored {
    fn from(StoredPart { version, bytes }: StoredPart) -> Self {
        let value = bytes.into();
        Self { version, value }
    }
}

pub(crate) fn to_record<T: Saved>(value: &T) -> Vec<u8> {
    encode(&Stored::new(T::VERSION, value))
}

pub(crate) fn from_record<T: Saved>(record: &[u8]) -> Result<T, LoadError> {
    decode::<Stored>(record)?.open(T::VERSION, T::upgrade)
}

fn encode(value: &impl Serialize) -> Vec<u8> {
    rmp_serde::to_vec_named(value).expect("plain data can be written to memory")
}

fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, LoadError> {
    StoredPart { version: 0, bytes }.read()
}
