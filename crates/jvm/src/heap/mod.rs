//! The heap: one linear memory, in which a reference is an offset.
//!
//! Bad code can turn any number into a reference, so every use is checked against the end of the
//! memory, and whatever is read from it is distrusted. The worst that it can do is spoil the heap.

mod collector;

use std::ops::Range;

use crate::class::{ClassId, Classes, Layout};
use crate::{Ref, Result, Signal};
pub(crate) use collector::Collection;

const _: () = assert!(cfg!(target_endian = "little"));

// Byte offsets within an object.
pub(crate) const CLASS: u32 = 0;
pub(crate) const LOCK: u32 = 4;
pub(crate) const HASH: u32 = 8;
pub(crate) const FIELDS: u32 = 12;
pub(crate) const LENGTH: u32 = 12;
pub(crate) const ELEMENTS: u32 = 16;

pub(crate) const ALIGNMENT: usize = 8;
/// The memory grows, and so is zeroed, in steps small enough to stay in the cache.
const GROWTH: usize = 32 << 10;

/// How much room an object takes.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Size {
    /// In the memory.
    pub actual: usize,
    /// Against the guest's limit. Saved states depend on it, so it is no property of the layout.
    pub counted: usize,
}

impl Size {
    const COUNTED_HEADER: usize = 16;

    #[inline(always)]
    pub fn of_fields(bytes: u32) -> Self {
        Self::new(FIELDS, bytes as usize)
    }

    #[inline(always)]
    pub fn of_array(length: u32, element: usize) -> Self {
        // Far past any limit, yet safe to add to.
        let bytes = (u64::from(length) * element as u64).min(1 << 31);
        Self::new(ELEMENTS, bytes as usize)
    }

    #[inline(always)]
    fn new(header: u32, bytes: usize) -> Self {
        Self {
            actual: (header as usize + bytes + ALIGNMENT - 1) & !(ALIGNMENT - 1),
            counted: Self::COUNTED_HEADER + bytes,
        }
    }
}

pub(crate) struct Heap {
    /// Zero from `usage.top` on, and always at least one word longer than that.
    pub words: Vec<u64>,
    /// What the last collection copied from, kept for the next to copy to.
    spare: Vec<u64>,
    pub usage: Usage,
}

pub(crate) struct Usage {
    /// Where the next object goes.
    pub top: usize,
    /// The counted bytes that survived the last collection, and all that were allocated since.
    pub used: usize,
    /// A collection is due when `used` would pass this.
    pub trigger: usize,
}

impl Heap {
    pub fn new(trigger: usize) -> Self {
        Self {
            words: vec![0; GROWTH / 8],
            spare: Vec::new(),
            usage: Usage {
                top: ALIGNMENT,
                used: 0,
                trigger,
            },
        }
    }

    /// A zeroed object. The caller has checked it against the limit.
    pub fn allocate(&mut self, class: ClassId, size: Size, length: u32) -> Ref {
        let start = self.usage.top;
        self.usage.top += size.actual;
        self.usage.used += size.counted;
        if self.usage.top / 8 >= self.words.len() {
            self.words.resize((self.usage.top + GROWTH) / 8, 0);
        }
        self.words[start / 8] = class.0.into();
        self.words[start / 8 + 1] = u64::from(length) << 32;
        Ref(start as u32)
    }

    pub fn bytes(&self) -> &[u8] {
        bytemuck::cast_slice(&self.words)
    }

    pub fn bytes_mut(&mut self) -> &mut [u8] {
        bytemuck::cast_slice_mut(&mut self.words)
    }

    /// Where `count` slots at `offset` in an object are, among the memory's slots.
    #[inline]
    fn locate(&self, object: Ref, offset: u32, count: usize) -> Result<Range<usize>> {
        let start = (object.0 / 4 + offset / 4) as usize;
        if object.is_null() || start + count > self.usage.top / 4 {
            return Err(Signal::bad_reference(object));
        }
        Ok(start..start + count)
    }

    #[inline]
    pub fn slots(&self, object: Ref, offset: u32, count: usize) -> Result<&[u32]> {
        Ok(&bytemuck::cast_slice(&self.words)[self.locate(object, offset, count)?])
    }

    #[inline]
    pub fn slots_mut(&mut self, object: Ref, offset: u32, count: usize) -> Result<&mut [u32]> {
        let range = self.locate(object, offset, count)?;
        Ok(&mut bytemuck::cast_slice_mut(&mut self.words)[range])
    }

    #[inline]
    pub fn word(&self, object: Ref, offset: u32) -> Result<u32> {
        Ok(self.slots(object, offset, 1)?[0])
    }

    #[inline]
    pub fn word_mut(&mut self, object: Ref, offset: u32) -> Result<&mut u32> {
        Ok(&mut self.slots_mut(object, offset, 1)?[0])
    }

    /// The object that a reference leads to, if a whole one of a known class is there.
    #[inline]
    pub fn inspect<'c>(&self, classes: &'c Classes, object: Ref) -> Option<Object<'c>> {
        let start = object.0 as usize;
        if start == 0 || !start.is_multiple_of(ALIGNMENT) {
            return None;
        }
        let &[first, second] = self.words.get(start / 8..)?.first_chunk()?;
        let class = ClassId(first as u32);
        let layout = &classes.get(class)?.layout;
        let length = (second >> 32) as u32;
        let size = match *layout {
            Layout::Fields { bytes, .. } => Size::of_fields(bytes),
            Layout::Array(element) => Size::of_array(length, element.size()),
        };
        (start + size.actual <= self.usage.top).then_some(Object {
            class,
            layout,
            start,
            size,
        })
    }
}

/// An object that lies wholly within the memory.
pub(crate) struct Object<'c> {
    pub class: ClassId,
    pub layout: &'c Layout,
    start: usize,
    pub size: Size,
}

impl Object<'_> {
    /// Where an array's elements are, in bytes.
    pub fn elements(&self) -> Range<usize> {
        let first = self.start + ELEMENTS as usize;
        first..first + self.size.counted - Size::COUNTED_HEADER
    }
}
