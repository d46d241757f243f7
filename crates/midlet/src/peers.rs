//! The Rust values behind Java objects, by the handle that each such object keeps.

use candybar_gfx::Image;
use candybar_jvm::{Handle, Result, Signal};
use serde::{Deserialize, Serialize};

use crate::library::javax::microedition::lcdui::game::{LayerManager, LayerPeer};
use crate::library::javax::microedition::lcdui::graphics::Context;
use crate::library::javax::microedition::lcdui::screen_peers::{ItemPeer, ScreenPeer};

/// A type that the table can hold.
pub(crate) trait Kind: Sized {
    fn wrap(self) -> Peer;
    fn of(peer: &Peer) -> Option<&Self>;
    fn of_mut(peer: &mut Peer) -> Option<&mut Self>;
}

macro_rules! peers {
    ($($name:ident($kind:ty)),* $(,)?) => {
        /// One entry of the table.
        #[derive(Clone, Default, Serialize, Deserialize)]
        pub(crate) enum Peer {
            #[default]
            Vacant,
            $($name(Box<$kind>)),*
        }

        $(impl Kind for $kind {
            fn wrap(self) -> Peer {
                Peer::$name(Box::new(self))
            }

            fn of(peer: &Peer) -> Option<&Self> {
                if let Peer::$name(value) = peer { Some(value) } else { None }
            }

            fn of_mut(peer: &mut Peer) -> Option<&mut Self> {
                if let Peer::$name(value) = peer { Some(value) } else { None }
            }
        })*
    };
}

peers! {
    Graphics(Context),
    Image(Image),
    Item(ItemPeer),
    Screen(ScreenPeer),
    Layer(LayerPeer),
    LayerManager(LayerManager),
}

/// The table. A handle comes from the guest's heap, so a wrong one is the guest's error.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Peers(Vec<Peer>);

impl Peers {
    /// Keeps a value under a handle from `Vm::attach`.
    pub fn insert<T: Kind>(&mut self, handle: Handle, value: T) {
        if self.0.len() <= handle.index() {
            self.0.resize_with(handle.index() + 1, Peer::default);
        }
        self.0[handle.index()] = value.wrap();
    }

    /// Every value of one type.
    pub fn all<'a, T: Kind + 'a>(&'a self) -> impl Iterator<Item = (Handle, &'a T)> {
        let entries = self.0.iter().zip(0..);
        entries.filter_map(|(peer, number)| Some((Handle(number), T::of(peer)?)))
    }

    pub fn remove(&mut self, handle: Handle) {
        if let Some(peer) = self.0.get_mut(handle.index()) {
            *peer = Peer::Vacant;
        }
    }

    #[inline]
    pub fn get<T: Kind>(&self, handle: Handle) -> Result<&T> {
        self.0
            .get(handle.index())
            .and_then(T::of)
            .ok_or_else(bad_handle)
    }

    #[inline]
    pub fn get_mut<T: Kind>(&mut self, handle: Handle) -> Result<&mut T> {
        self.0
            .get_mut(handle.index())
            .and_then(T::of_mut)
            .ok_or_else(bad_handle)
    }

    /// Every value of one kind.
    pub fn all_mut<'a, T: Kind + 'a>(&'a mut self) -> impl Iterator<Item = &'a mut T> {
        self.0.iter_mut().filter_map(T::of_mut)
    }

    /// One value to change, and all the others to read meanwhile.
    #[inline]
    pub fn split<T: Kind>(&mut self, handle: Handle) -> Result<(&mut T, Others<'_>)> {
        let (before, rest) = self
            .0
            .split_at_mut_checked(handle.index())
            .ok_or_else(bad_handle)?;
        let (peer, after) = rest.split_first_mut().ok_or_else(bad_handle)?;
        Ok((
            T::of_mut(peer).ok_or_else(bad_handle)?,
            Others { before, after },
        ))
    }
}

/// The table but for the one value that is being changed.
#[derive(Clone, Copy)]
pub(crate) struct Others<'a> {
    before: &'a [Peer],
    after: &'a [Peer],
}

impl<'a> Others<'a> {
    #[inline]
    pub fn get<T: Kind>(self, handle: Handle) -> Result<&'a T> {
        let peer = match handle.index().checked_sub(self.before.len() + 1) {
            Some(index) => self.after.get(index),
            None => self.before.get(handle.index()),
        };
        peer.and_then(T::of).ok_or_else(bad_handle)
    }
}

#[cold]
fn bad_handle() -> Signal {
    Signal::throw(
        "java/lang/InternalError",
        "an object is not of the kind that it claims",
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_live_handles_other_than_the_one_borrowed_are_good() {
        let mut peers = Peers::default();
        for number in 1..=4 {
            peers.insert(Handle(number), Image::new(number as i32, 1));
        }
        peers.remove(Handle(4));
        assert!(peers.split::<Image>(Handle(4)).is_err());
        assert!(peers.split::<Image>(Handle(u32::MAX)).is_err());

        let (image, others) = peers.split::<Image>(Handle(2)).unwrap();
        assert_eq!(image.width(), 2);
        let width = |number| others.get(Handle(number)).map_or(0, Image::width);
        assert_eq!([0, 1, 2, 3, 4, u32::MAX].map(width), [0, 1, 0, 3, 0, 0]);
    }
}
