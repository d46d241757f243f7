//! Values that outlive a run: each is stored with named fields, under a version.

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

/// Why a stored value cannot be read.
#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    /// A later release wrote it.
    #[error("it was saved by a newer release, in version {found}; this one reads up to {known}")]
    Newer {
        /// The value's version.
        found: u32,
        /// The latest version that this release knows.
        known: u32,
    },
    /// It is the state of the game with this name.
    #[error("it is a state of another game, {0:?}")]
    OtherGame(String),
    /// Its bytes are not what they should be.
    #[error("it is damaged: {0}")]
    Damaged(#[from] rmp_serde::decode::Error),
}

/// A value as some release stored it.
#[derive(Debug, Serialize, Deserialize)]
pub struct Stored {
    version: u32,
    #[serde(with = "serde_bytes")]
    value: Vec<u8>,
}

impl Stored {
    pub(crate) fn new(version: u32, value: &impl Serialize) -> Self {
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

pub(crate) fn to_record<T: Saved>(value: &T) -> Vec<u8> {
    encode(&Stored::new(T::VERSION, value))
}

pub(crate) fn from_record<T: Saved>(record: &[u8]) -> Result<T, LoadError> {
    decode::<Stored>(record)?.open(T::VERSION, T::upgrade)
}

pub(crate) fn encode(value: &impl Serialize) -> Vec<u8> {
    rmp_serde::to_vec_named(value).expect("plain data can be written to memory")
}

pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, LoadError> {
    Ok(rmp_serde::from_slice(bytes)?)
}
