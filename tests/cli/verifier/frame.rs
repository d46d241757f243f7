//! The types of a method's locals and stack at one instruction.

use anyhow::{Context, Result, ensure};

use super::Classes;

/// What one slot holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Type {
    /// Nothing that can be used.
    Top,
    Int,
    Float,
    Long,
    Double,
    /// The slot after a long or a double.
    Half,
    Null,
    UninitializedThis,
    /// What the `new` at this offset made, before its constructor.
    Uninitialized(usize),
    /// A class by its name, or an array by its descriptor.
    Object(String),
}

impl Type {
    /// The types of the descriptors in a row of them, such as `I[JLa/B;`. `V` is none.
    pub fn list(mut descriptors: &str) -> Result<Vec<Self>> {
        let mut types = Vec::new();
        while !["", "V"].contains(&descriptors) {
            let base = descriptors.trim_start_matches('[');
            let rest = match base.starts_with('L') {
                true => base.split_once(';').map(|(_, rest)| rest),
                false => base.get(1..),
            };
            let rest = rest.context("a descriptor is cut short")?;
            types.push(match &descriptors[..descriptors.len() - rest.len()] {
                "Z" | "B" | "C" | "S" | "I" => Self::Int,
                "F" => Self::Float,
                "J" => Self::Long,
                "D" => Self::Double,
                array if array.starts_with('[') => Self::Object(array.into()),
                class => {
                    let name = class.strip_prefix('L').context("a descriptor is wrong")?;
                    Self::Object(name.trim_end_matches(';').into())
                }
            });
            descriptors = rest;
        }
        Ok(types)
    }

    /// The parameters of a method, and its result if it has one.
    pub fn signature(descriptor: &str) -> Result<(Vec<Self>, Option<Self>)> {
        let parts = descriptor
            .strip_prefix('(')
            .and_then(|it| it.split_once(')'));
        let (parameters, result) = parts.context("a method's descriptor is wrong")?;
        Ok((Self::list(parameters)?, Self::list(result)?.pop()))
    }

    pub fn slots(self) -> Vec<Self> {
        match self {
            Self::Long | Self::Double => vec![self, Self::Half],
            _ => vec![self],
        }
    }

    pub fn is_reference(&self) -> bool {
        matches!(
            self,
            Self::Null | Self::UninitializedThis | Self::Uninitialized(_) | Self::Object(_)
        )
    }

    fn fits(&self, wanted: &Self, classes: &Classes) -> Result<bool> {
        match (self, wanted) {
            (_, Self::Top) | (Self::Null, Self::Object(_)) => Ok(true),
            (Self::Object(from), Self::Object(to)) => classes.is_assignable(from, to),
            _ => Ok(self == wanted),
        }
    }

    pub fn must_fit(&self, wanted: &Self, classes: &Classes) -> Result<()> {
        ensure!(self.fits(wanted, classes)?, "{self:?} is no {wanted:?}");
        Ok(())
    }
}

#[derive(Clone, Debug)]
pub struct Frame {
    /// As many as the method may use.
    pub locals: Vec<Type>,
    pub stack: Vec<Type>,
    /// Whether a constructor has yet to call another.
    pub owes_constructor: bool,
}

impl Frame {
    pub fn new(mut locals: Vec<Type>, stack: Vec<Type>, max_locals: usize) -> Result<Self> {
        ensure!(locals.len() <= max_locals, "there are too many locals");
        locals.resize(max_locals, Type::Top);
        Ok(Self {
            owes_constructor: locals.contains(&Type::UninitializedThis),
            locals,
            stack,
        })
    }

    /// Fails unless code that expects `target` may go on from here.
    pub fn must_fit(&self, target: &Self, classes: &Classes) -> Result<()> {
        let (ours, theirs) = (&self.stack, &target.stack);
        ensure!(ours.len() == theirs.len(), "{ours:?} is no {theirs:?}");
        ensure!(
            !self.owes_constructor || target.owes_constructor,
            "the uninitialized `this` is forgotten"
        );
        let locals = self.locals.iter().zip(&target.locals);
        let mut slots = locals.chain(ours.iter().zip(theirs));
        slots.try_for_each(|(ours, theirs)| ours.must_fit(theirs, classes))
    }

    pub fn push(&mut self, value: Type) {
        self.stack.extend(value.slots());
    }

    /// Takes so many slots, which must be whole values.
    pub fn take(&mut self, slots: usize) -> Result<Vec<Type>> {
        let rest = self.stack.len().checked_sub(slots);
        let taken = self.stack.split_off(rest.context("the stack is empty")?);
        let is_whole = taken.first() != Some(&Type::Half) && !taken.contains(&Type::Top);
        ensure!(is_whole, "{taken:?} are not whole values");
        Ok(taken)
    }

    pub fn pop(&mut self, wanted: &Type, classes: &Classes) -> Result<Type> {
        let value = self.take(wanted.clone().slots().len())?.remove(0);
        value.must_fit(wanted, classes).map(|()| value)
    }

    /// Any reference, initialized or not.
    pub fn pop_reference(&mut self) -> Result<Type> {
        let value = self.take(1)?.remove(0);
        ensure!(value.is_reference(), "{value:?} is no reference");
        Ok(value)
    }

    /// Copies the top `slots` to below the `under` slots beneath them.
    pub fn duplicate(&mut self, slots: usize, under: usize) -> Result<()> {
        let (top, below) = (self.take(slots)?, self.take(under)?);
        self.stack.extend([top.clone(), below, top].concat());
        Ok(())
    }

    pub fn local(&self, index: usize) -> Result<&Type> {
        self.locals.get(index).context("there is no such local")
    }

    pub fn store(&mut self, index: usize, value: Type) -> Result<()> {
        for (index, slot) in (index..).zip(value.slots()) {
            // Half of a long is nothing.
            match self.local(index)? {
                Type::Half => self.locals[index - 1] = Type::Top,
                Type::Long | Type::Double => self.locals[index + 1] = Type::Top,
                _ => {}
            }
            self.locals[index] = slot;
        }
        Ok(())
    }

    /// Changes every slot of one type to another.
    pub fn replace(&mut self, old: &Type, new: &Type) {
        let slots = self.locals.iter_mut().chain(&mut self.stack);
        slots
            .filter(|it| *it == old)
            .for_each(|it| *it = new.clone());
    }
}
