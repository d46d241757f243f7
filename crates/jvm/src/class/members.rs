//! Finds the field or method that a name means, and the method that a virtual call reaches.
//!
//! A member is its name and its whole descriptor: obfuscators give one name to methods that differ
//! only in what they return.

use noak::AccessFlags;

use super::{ClassId, Classes, FieldInfo, MethodId, Selector};
use crate::{Result, Signal};

/// Past this many entries in all, the dispatch tables start afresh.
const MAX_DISPATCH_ENTRIES: usize = 1 << 22;

impl Classes {
    pub fn declared_field(&self, class: ClassId, name: &str, ty: &str) -> Option<&FieldInfo> {
        let fields = &self[class].fields;
        let found = fields.binary_search_by(|it| (&*it.name, &*it.descriptor).cmp(&(name, ty)));
        found.ok().map(|index| &fields[index])
    }

    pub fn declared_method(&self, class: ClassId, name: &str, ty: &str) -> Option<MethodId> {
        let range = &self[class].methods;
        let methods = &self.methods[range.start as usize..range.end as usize];
        let found = methods.binary_search_by(|it| (&*it.name, &*it.descriptor).cmp(&(name, ty)));
        found.ok().map(|index| MethodId(range.start + index as u32))
    }

    /// A method by its name and descriptor as one, such as `run()V`.
    pub fn method_by_signature(&self, class: ClassId, signature: &str) -> Option<MethodId> {
        signature.match_indices('(').find_map(|(at, _)| {
            let (name, descriptor) = signature.split_at(at);
            self.declared_method(class, name, descriptor)
        })
    }

    /// The field and the class that declares it. Interfaces come before the superclass.
    pub fn find_field(
        &self,
        class: ClassId,
        name: &str,
        ty: &str,
    ) -> Option<(ClassId, &FieldInfo)> {
        let candidates = self.ancestry(class).flat_map(|class| {
            let interfaces = self[class].interfaces.iter();
            let inherited = interfaces.flat_map(|&interface| &self[interface].supertypes);
            std::iter::once(class).chain(inherited.copied())
        });
        { candidates }.find_map(|class| Some((class, self.declared_field(class, name, ty)?)))
    }

    pub fn find_method(&self, class: ClassId, name: &str, ty: &str) -> Option<MethodId> {
        if name == "<init>" {
            return self.declared_method(class, name, ty);
        }
        self.ancestry(class)
            .find_map(|class| self.declared_method(class, name, ty))
            .or_else(|| self.interface_method(class, name, ty))
    }

    /// The instance fields of a class with their declarers, inherited ones included.
    pub fn instance_fields(&self, class: ClassId) -> impl Iterator<Item = (ClassId, &FieldInfo)> {
        self.ancestry(class).flat_map(|class| {
            let fields = self[class].fields.iter().filter(|field| !field.is_static);
            fields.map(move |field| (class, field))
        })
    }

    /// The most specific declaration among the interfaces of `class`; one with code, if in doubt.
    fn interface_method(&self, class: ClassId, name: &str, ty: &str) -> Option<MethodId> {
        let declarations: Vec<MethodId> = (self[class].supertypes.iter())
            .filter(|&&supertype| self[supertype].is_interface())
            .filter_map(|&interface| self.declared_method(interface, name, ty))
            .filter(|&method| self.is_virtual(method))
            .collect();
        let is_hidden = |&method: &MethodId| {
            declarations.iter().any(|&other| {
                other != method && self.is_assignable(self[other].class, self[method].class)
            })
        };
        let specific = declarations.iter().filter(|method| !is_hidden(method));
        specific
            .max_by_key(|&&it| self[it].bytecode.is_some())
            .copied()
    }

    fn is_virtual(&self, method: MethodId) -> bool {
        let fixed = AccessFlags::STATIC | AccessFlags::PRIVATE;
        !self[method].flags.intersects(fixed)
    }

    /// Whether a call of `method` reaches it whatever the receiver is.
    pub fn is_final(&self, method: MethodId) -> bool {
        let flags = self[method].flags | self[self[method].class].flags;
        !self.is_virtual(method) || flags.contains(AccessFlags::FINAL)
    }

    pub fn selector(&mut self, method: MethodId) -> Selector {
        let selector = &mut self.methods[method.0 as usize].selector;
        *selector.get_or_insert_with(|| {
            self.selected.push(method);
            Selector(self.selected.len() as u32 - 1)
        })
    }

    /// Fills in the dispatch table of `receiver` for one selector.
    pub fn select(&mut self, receiver: ClassId, selector: Selector) -> Result<MethodId> {
        let index = selector.0 as usize;
        let called = self.selected[index];
        if !self.is_assignable(receiver, self[called].class) {
            let (class, method) = (self[receiver].dotted_name(), self.describe(called));
            return Err(Signal::incompatible(format!("{class} has no {method}")));
        }
        let method = self.overrider(receiver, called);
        if self.dispatch_entries > MAX_DISPATCH_ENTRIES {
            self.classes
                .iter_mut()
                .for_each(|it| it.dispatch = Vec::new());
            self.dispatch_entries = 0;
        }
        let table = &mut self.classes[receiver.0 as usize].dispatch;
        if table.len() <= index {
            self.dispatch_entries += index + 1 - table.len();
            table.resize(index + 1, MethodId::UNSELECTED);
        }
        table[index] = method;
        Ok(method)
    }

    fn overrider(&self, receiver: ClassId, called: MethodId) -> MethodId {
        let (name, ty, declarer) = {
            let called = &self[called];
            (&*called.name, &*called.descriptor, called.class)
        };
        let candidates: Vec<MethodId> = (self.ancestry(receiver))
            .take_while(|&class| class != declarer)
            .filter_map(|class| self.declared_method(class, name, ty))
            .filter(|&method| self.is_virtual(method))
            .collect();
        if candidates.is_empty() && self[declarer].is_interface() {
            return self.interface_method(receiver, name, ty).unwrap_or(called);
        }
        // A package's own method is overridden from outside only through one that is open to all.
        let is_open = |method: MethodId| {
            let open = AccessFlags::PUBLIC | AccessFlags::PROTECTED;
            self[method].flags.intersects(open)
        };
        let (mut reached, mut open) = (called, is_open(called) || self[declarer].is_interface());
        for &method in candidates.iter().rev() {
            if open || self[self[method].class].package() == self[declarer].package() {
                reached = method;
                open |= is_open(method);
            }
        }
        reached
    }
}
