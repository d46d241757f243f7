//! All the stores that one program can reach: names, open counts, room and sharing.

mod link;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::store::STORE_OVERHEAD;
use super::{Access, CAPACITY, Error, MAX_STORES, RecordId, Result, Store, SuiteId};
use link::Link;
pub use link::Sightings;

/// The running suite's place in [`RecordStores::suites`].
const OWN: usize = 0;

/// An open store. Opening a store that is already open gives the same handle; once closed, a
/// handle stays closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct StoreHandle(pub i32);

/// The record stores of the running suite, and of any other suite that it has asked for.
///
/// Methods that change records take the `date`, in milliseconds since 1970, for the time stamp.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RecordStores {
    suites: Vec<Suite>,
    open: BTreeMap<StoreHandle, OpenStore>,
    last_handle: i32,
    #[serde(skip)]
    link: Link,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Suite {
    id: SuiteId,
    stores: BTreeMap<String, Store>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Place {
    suite: usize,
    name: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct OpenStore {
    place: Place,
    count: u32,
}

impl Suite {
    fn room(&self) -> usize {
        self.stores
            .values()
            .fold(CAPACITY, |room, store| room.saturating_sub(store.size()))
    }
}

impl Default for RecordStores {
    /// Scratch stores: they start empty and are kept nowhere.
    fn default() -> Self {
        Self {
            suites: vec![Suite::default()],
            open: BTreeMap::new(),
            last_handle: 0,
            link: Link::default(),
        }
    }
}

impl RecordStores {
    /// The first record of a store: all that most games need.
    pub fn read(&self, name: &str) -> Option<&[u8]> {
        let (_, data) = self.suites.get(OWN)?.stores.get(name)?.records().next()?;
        Some(data)
    }

    /// Sets the first record of a store, making the store and the record if need be.
    pub fn write(&mut self, name: &str, data: &[u8], date: i64) -> Result<()> {
        let handle = self.open_or_create(name, Access::Private, date)?;
        let first = self.store(handle)?.records().next().map(|(id, _)| id);
        let written = match first {
            Some(id) => self.set(handle, id, data, date),
            None => self.add(handle, data, date).map(drop),
        };
        self.close(handle)?;
        written
    }

    /// The names of the running suite's stores.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.suites
            .iter()
            .take(1)
            .flat_map(|own| own.stores.keys())
            .map(String::as_str)
    }

    /// Opens one of the running suite's stores.
    pub fn open(&mut self, name: &str) -> Result<StoreHandle> {
        check_name(name)?;
        self.open_in(OWN, name)
    }

    /// Opens one of the running suite's stores, first making it with `access` if it is absent.
    pub fn open_or_create(&mut self, name: &str, access: Access, date: i64) -> Result<StoreHandle> {
        check_name(name)?;
        if let Some(own) = self
            .suites
            .get_mut(OWN)
            .filter(|own| !own.stores.contains_key(name))
        {
            if own.stores.len() >= MAX_STORES || own.room() < STORE_OVERHEAD {
                return Err(Error::Full);
            }
            own.stores.insert(name.into(), Store::new(access, date));
            self.link.unsaved.insert(Place {
                suite: OWN,
                name: name.into(),
            });
        }
        self.open_in(OWN, name)
    }

    /// Opens a store of the suite with this vendor and name, if its owner allows that.
    pub fn open_shared(&mut self, name: &str, vendor: &str, suite: &str) -> Result<StoreHandle> {
        check_name(name)?;
        if self
            .suites
            .get(OWN)
            .is_some_and(|own| own.id.is_called(vendor, suite))
        {
            return self.open_in(OWN, name);
        }
        self.fetch(vendor, suite)?;
        let mut refusal = Error::NotFound(name.into());
        for (index, other) in self.suites.iter().enumerate() {
            match other
                .stores
                .get(name)
                .filter(|_| other.id.is_called(vendor, suite))
            {
                Some(store) if store.access == Access::Private => refusal = Error::Denied,
                Some(_) => return self.open_in(index, name),
                None => {}
            }
        }
        Err(refusal)
    }

    /// Undoes one opening, and says whether that was the last.
    pub fn close(&mut self, handle: StoreHandle) -> Result<bool> {
        let open = self.open.get_mut(&handle).ok_or(Error::NotOpen)?;
        open.count = open.count.saturating_sub(1);
        Ok(open.count == 0 && self.open.remove(&handle).is_some())
    }

    /// Deletes one of the running suite's stores, which must be closed.
    pub fn delete(&mut self, name: &str) -> Result<()> {
        let place = Place {
            suite: OWN,
            name: name.into(),
        };
        if self.open.values().any(|open| open.place == place) {
            return Err(Error::StillOpen);
        }
        let deleted = self
            .suites
            .get_mut(OWN)
            .and_then(|own| own.stores.remove(name));
        deleted.ok_or_else(|| Error::NotFound(name.into()))?;
        self.link.unsaved.insert(place);
        Ok(())
    }

    /// The name of an open store.
    pub fn name(&self, handle: StoreHandle) -> Result<&str> {
        Ok(&self.locate(handle)?.0.name)
    }

    /// The contents of an open store.
    pub fn store(&self, handle: StoreHandle) -> Result<&Store> {
        let (place, owner) = self.locate(handle)?;
        owner.stores.get(&place.name).ok_or(Error::NotOpen)
    }

    /// By how many bytes an open store may yet grow.
    pub fn room(&self, handle: StoreHandle) -> Result<usize> {
        Ok(self.locate(handle)?.1.room())
    }

    /// Changes what other suites may do with a store. Only its owner can.
    pub fn set_access(&mut self, handle: StoreHandle, access: Access) -> Result<()> {
        if self.locate(handle)?.0.suite != OWN {
            return Err(Error::Denied);
        }
        self.change(handle, |store| {
            store.access = access;
            Ok(())
        })
    }

    /// Appends a record and returns its id.
    pub fn add(&mut self, handle: StoreHandle, data: &[u8], date: i64) -> Result<RecordId> {
        let room = self.room(handle)?;
        self.change_records(handle, date, |store| store.add(data, room))
    }

    /// Replaces a record's data.
    pub fn set(&mut self, handle: StoreHandle, id: RecordId, data: &[u8], date: i64) -> Result<()> {
        let room = self.room(handle)?;
        self.change_records(handle, date, |store| store.set(id, data, room))
    }

    /// Deletes a record.
    pub fn remove(&mut self, handle: StoreHandle, id: RecordId, date: i64) -> Result<()> {
        self.change_records(handle, date, |store| store.remove(id))
    }

    fn locate(&self, handle: StoreHandle) -> Result<(&Place, &Suite)> {
        let place = &self.open.get(&handle).ok_or(Error::NotOpen)?.place;
        Ok((place, self.suites.get(place.suite).ok_or(Error::NotOpen)?))
    }

    fn open_in(&mut self, suite: usize, name: &str) -> Result<StoreHandle> {
        if !self
            .suites
            .get(suite)
            .is_some_and(|suite| suite.stores.contains_key(name))
        {
            return Err(Error::NotFound(name.into()));
        }
        let place = Place {
            suite,
            name: name.into(),
        };
        if let Some((&handle, open)) = self.open.iter_mut().find(|(_, open)| open.place == place) {
            open.count = open.count.saturating_add(1);
            return Ok(handle);
        }
        self.last_handle = self.last_handle.checked_add(1).ok_or(Error::Full)?;
        let handle = StoreHandle(self.last_handle);
        self.open.insert(handle, OpenStore { place, count: 1 });
        Ok(handle)
    }

    fn change_records<T>(
        &mut self,
        handle: StoreHandle,
        date: i64,
        edit: impl FnOnce(&mut Store) -> Result<T>,
    ) -> Result<T> {
        self.change(handle, |store| {
            let result = edit(store)?;
            store.version = store.version.wrapping_add(1);
            store.modified = date;
            Ok(result)
        })
    }

    fn change<T>(
        &mut self,
        handle: StoreHandle,
        edit: impl FnOnce(&mut Store) -> Result<T>,
    ) -> Result<T> {
        let place = &self.open.get(&handle).ok_or(Error::NotOpen)?.place;
        let owner = self.suites.get_mut(place.suite).ok_or(Error::NotOpen)?;
        let store = owner.stores.get_mut(&place.name).ok_or(Error::NotOpen)?;
        if place.suite != OWN && store.access != Access::Write {
            return Err(Error::Denied);
        }
        let result = edit(store)?;
        if !self.link.unsaved.contains(place) {
            self.link.unsaved.insert(place.clone());
        }
        Ok(result)
    }
}

fn check_name(name: &str) -> Result<()> {
    match name.encode_utf16().count() {
        1..=32 => Ok(()),
        _ => Err(Error::InvalidName),
    }
}
