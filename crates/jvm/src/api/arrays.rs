//! Arrays, as slices.

use std::ops::Range;

use crate::class::{ClassId, Layout};
use crate::heap::ELEMENTS;
use crate::value::Type;
use crate::{Array, Element, Ref, Result, Signal, Vm};

impl Vm {
    /// The array's length.
    #[inline]
    pub fn length<T: Element>(&self, array: Array<T>) -> Result<usize> {
        Ok(self.locate(array)?.len() / T::TYPE.size())
    }

    /// All of the array.
    #[inline]
    pub fn slice<T: Element>(&self, array: Array<T>) -> Result<&[T::Stored]> {
        Ok(bytemuck::cast_slice(
            &self.heap.bytes()[self.locate(array)?],
        ))
    }

    /// All of the array, to write to.
    #[inline]
    pub fn slice_mut<T: Element>(&mut self, array: Array<T>) -> Result<&mut [T::Stored]> {
        let bytes = self.locate(array)?;
        Ok(bytemuck::cast_slice_mut(&mut self.heap.bytes_mut()[bytes]))
    }

    /// Part of the array, or an `ArrayIndexOutOfBoundsException`.
    #[inline]
    pub fn range<T: Element>(
        &self,
        array: Array<T>,
        offset: i32,
        length: i32,
    ) -> Result<&[T::Stored]> {
        let all = self.slice(array)?;
        Ok(&all[within(all.len(), offset, length)?])
    }

    /// Part of the array to write to, or an `ArrayIndexOutOfBoundsException`.
    #[inline]
    pub fn range_mut<T: Element>(
        &mut self,
        array: Array<T>,
        offset: i32,
        length: i32,
    ) -> Result<&mut [T::Stored]> {
        let all = self.slice_mut(array)?;
        let range = within(all.len(), offset, length)?;
        Ok(&mut all[range])
    }

    #[inline]
    fn locate<T: Element>(&self, array: Array<T>) -> Result<Range<usize>> {
        match self.heap.inspect(&self.classes, array.0) {
            Some(it) if matches!(it.layout, Layout::Array(ty) if *ty == T::TYPE) => {
                Ok(it.elements())
            }
            _ => Err(Signal::bad_reference(array.0)),
        }
    }

    /// An array of zeros; for [`Ref`], an `Object[]`.
    pub fn new_array<T: Element>(&mut self, length: usize) -> Result<Array<T>> {
        let class = match &mut self.common_classes.arrays[T::TYPE as usize] {
            Some(class) => *class,
            unknown => *unknown.insert(self.classes.load(T::ARRAY_CLASS)?),
        };
        self.new_array_of_class(class, length)
    }

    /// An array with these elements.
    pub fn array_from<T: Element>(&mut self, elements: &[T]) -> Result<Array<T>> {
        let array = self.new_array(elements.len())?;
        for (stored, element) in self.slice_mut(array)?.iter_mut().zip(elements) {
            *stored = element.stored();
        }
        Ok(array)
    }

    /// An array of a class such as `java/lang/String`, with these elements.
    pub fn new_object_array(&mut self, class: &str, elements: &[Ref]) -> Result<Array<Ref>> {
        let class = self.classes.load(class)?;
        let class = self.classes.array_of(class)?;
        let array = self.new_array_of_class(class, elements.len())?;
        self.slice_mut::<Ref>(array)?.copy_from_slice(elements);
        Ok(array)
    }

    fn new_array_of_class<T>(&mut self, class: ClassId, length: usize) -> Result<Array<T>> {
        let length = u32::try_from(length).map_err(|_| Signal::out_of_memory())?;
        Ok(self.allocate_array(class, length)?.into())
    }

    /// A quicker [`array_copy`](Self::array_copy) for a known type. It checks no element's class.
    #[inline]
    pub fn copy_elements<T: Element>(
        &mut self,
        from: Array<T>,
        part: Range<usize>,
        to: Array<T>,
        to_index: i32,
    ) -> Result<()> {
        let (source, target) = (self.locate(from)?, self.locate(to)?);
        let (size, length) = (T::TYPE.size(), part.len() as i32);
        let read = within(source.len() / size, part.start as i32, length)?;
        let written = within(target.len() / size, to_index, length)?;
        let bytes = source.start + read.start * size..source.start + read.end * size;
        self.charge_for_bytes(bytes.len());
        let destination = target.start + written.start * size;
        self.heap.bytes_mut().copy_within(bytes, destination);
        Ok(())
    }

    /// All of `System.arraycopy`, its cost included.
    pub fn array_copy(
        &mut self,
        from: impl Into<Ref>,
        from_index: i32,
        to: impl Into<Ref>,
        to_index: i32,
        length: i32,
    ) -> Result<()> {
        let (from, to) = (from.into(), to.into());
        let inspect = |it| {
            self.heap
                .inspect(&self.classes, it)
                .ok_or_else(|| Signal::bad_reference(it))
        };
        let (source, target) = (inspect(from)?, inspect(to)?);
        let mismatch = || Signal::throw_bare("java/lang/ArrayStoreException");
        let ty = match (source.layout, target.layout) {
            (Layout::Array(a), Layout::Array(b)) if a == b => *a,
            _ => return Err(mismatch()),
        };
        let shift = ty.size().ilog2();
        let read = within(source.elements().len() >> shift, from_index, length)?;
        let written = within(target.elements().len() >> shift, to_index, length)?;

        // What comes before an element of the wrong class is copied all the same.
        let mut count = read.len();
        if let (Type::Reference, Some(wanted)) = (ty, self.classes[target.class].element)
            && source.class != target.class
            && !self.classes.is_assignable(source.class, target.class)
        {
            let fits = |&&it: &&u32| {
                it == 0 || (self.class_of(Ref(it))).is_ok_and(|it| self.is_assignable(it, wanted))
            };
            let elements = self
                .heap
                .slots(from, ELEMENTS + 4 * read.start as u32, count)?;
            count = elements.iter().take_while(fits).count();
        }
        let start = source.elements().start + (read.start << shift);
        let destination = target.elements().start + (written.start << shift);
        let bytes = count << shift;
        self.heap
            .bytes_mut()
            .copy_within(start..start + bytes, destination);
        self.charge_for_bytes(bytes);
        (count == read.len()).then_some(()).ok_or_else(mismatch)
    }
}

#[inline]
fn within(available: usize, offset: i32, length: i32) -> Result<Range<usize>> {
    let end = i64::from(offset) + i64::from(length);
    if offset < 0 || length < 0 || end > available as i64 {
        return Err(Signal::array_index(if offset < 0 {
            offset.into()
        } else {
            end
        }));
    }
    Ok(offset as usize..end as usize)
}
