//! Ties the host's own objects, such as images, to the Java objects that stand for them.
//!
//! The host holds only handles, never references, so its state is plain data that neither a
//! collection nor a snapshot has to touch.

use crate::heap::Collection;
use crate::{Handle, Ref, Result, Signal, Vm};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Peer {
    pub owner: Ref,
    pub bytes: usize,
    pub pinned: bool,
}

pub(crate) struct Peers {
    /// By handle. The first is never used.
    pub all: Vec<Option<Peer>>,
    /// No handle below this is free.
    first_free: usize,
    /// The handles that the host has yet to hear the end of.
    pub released: Vec<Handle>,
}

impl Default for Peers {
    fn default() -> Self {
        Self {
            all: vec![None],
            first_free: 1,
            released: Vec::new(),
        }
    }
}

impl Peers {
    fn get_mut(&mut self, handle: Handle) -> Option<&mut Peer> {
        self.all.get_mut(handle.index())?.as_mut()
    }

    pub fn keep_pinned(&mut self, collection: &mut Collection) {
        for peer in self.all.iter().flatten().filter(|peer| peer.pinned) {
            collection.keep(&mut { peer.owner.0 });
        }
    }

    /// Releases the peers whose owners did not survive, and gives the bytes of the rest.
    pub fn sweep(&mut self, collection: &Collection) -> usize {
        let mut bytes = 0;
        for (entry, handle) in self.all.iter_mut().zip(0..) {
            let Some(peer) = entry else { continue };
            if let Some(owner) = collection.survivor(peer.owner) {
                peer.owner = owner;
                bytes += peer.bytes;
            } else {
                *entry = None;
                self.released.push(Handle(handle));
            }
        }
        self.first_free = 1;
        bytes
    }
}

impl Vm {
    /// A handle for a host object of this size, which lasts for as long as `owner` does.
    pub fn attach(&mut self, owner: Ref, bytes: usize) -> Result<Handle> {
        self.class_of(owner)?;
        // Never nothing, so that the limit also bounds the number of handles.
        let bytes = bytes.max(size_of::<u128>());
        self.check_room(bytes)?;
        self.heap.usage.used += bytes;
        let peers = &mut self.peers;
        let taken = peers.all[peers.first_free..]
            .iter()
            .map_while(Option::as_ref);
        let index = peers.first_free + taken.count();
        if index == peers.all.len() {
            peers.all.push(None);
        }
        peers.all[index] = Some(Peer {
            owner,
            bytes,
            pinned: false,
        });
        peers.first_free = index + 1;
        self.unlabel(Handle(index as u32));
        Ok(Handle(index as u32))
    }

    /// Changes the size that a host object counts for.
    pub fn resize(&mut self, handle: Handle, bytes: usize) -> Result<()> {
        let before = self.peers.get_mut(handle).map(|peer| peer.bytes);
        let before = before.ok_or_else(|| Signal::internal("a handle is not in use"))?;
        let bytes = bytes.max(size_of::<u128>());
        if bytes > before {
            self.check_room(bytes - before)?;
        }
        self.heap.usage.used = (self.heap.usage.used + bytes).saturating_sub(before);
        self.peers
            .get_mut(handle)
            .into_iter()
            .for_each(|peer| peer.bytes = bytes);
        Ok(())
    }

    /// The object that a handle is attached to, or null.
    pub fn owner(&self, handle: Handle) -> Ref {
        let peer = self.peers.all.get(handle.index()).copied().flatten();
        peer.map_or(Ref::NULL, |peer| peer.owner)
    }

    /// Keeps a handle's owner alive though the guest has dropped it, or stops doing so.
    pub fn pin(&mut self, handle: Handle, pinned: bool) {
        if let Some(peer) = self.peers.get_mut(handle) {
            peer.pinned = pinned;
        }
    }
}
