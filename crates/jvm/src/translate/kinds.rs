//! Infers, by data flow, which slots hold references at each instruction.
//!
//! This is all the verification there is, and all that the collector needs. Mixing up two numbers,
//! or two classes, can only give the guest a wrong value. `StackMap` is ignored, because shipped
//! games get it wrong.

use super::Budget;
use super::decode::Instr;
use super::flow::Flow;
use crate::class::descriptor::Signature;
use crate::class::file::Bytecode;
use crate::op::{Flaw, Ordinal, Reg};
use crate::value::Shape::{self, Reference, Word};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Never set, or set differently on different paths.
    Unusable,
    /// A number, or half of a wide one.
    Number,
    Reference,
}

impl Kind {
    fn of(shape: Shape) -> Self {
        match shape {
            Reference => Self::Reference,
            _ => Self::Number,
        }
    }
}

/// The kinds of a frame's slots before some instruction.
#[derive(Debug, Clone, Default)]
pub(super) struct Kinds {
    /// The locals, then the operand stack.
    pub slots: Vec<Kind>,
    pub locals: usize,
    /// Whether paths meet here with stacks of different heights.
    pub conflicted: bool,
}

impl Kinds {
    pub fn on_entry(signature: &Signature, locals: usize) -> Self {
        let mut kinds = Self::default();
        signature.arguments.iter().for_each(|&it| kinds.push(it));
        kinds.slots.resize(locals, Kind::Unusable);
        Self { locals, ..kinds }
    }

    /// Steps over `instr`, in a method that returns `result`.
    pub fn apply(&mut self, instr: &Instr, result: Option<Shape>) -> Result<(), Flaw> {
        if self.conflicted {
            return Err(Flaw::StackHeight);
        }
        match *instr {
            Instr::Const(shape, _) | Instr::GetStatic(shape, _) => self.replace(&[], shape),
            Instr::Literal(_) | Instr::New(_) => self.replace(&[], Reference),
            Instr::Load(shape, local) => {
                self.expect_local(shape, local)?;
                self.replace(&[], shape)
            }
            Instr::Store(shape, local) => self.store(shape, local),
            Instr::Increment(local, _) => self.expect_local(Word, local),
            Instr::Shuffle(count, order) => {
                let first = self.below(count.into())?;
                let end = self.slots.len();
                for &position in order {
                    self.slots.push(self.slots[first + usize::from(position)]);
                }
                self.slots.drain(first..end);
                Ok(())
            }
            Instr::Unary(from, to, _) => self.replace(&[from], to),
            Instr::Binary(it) => self.replace(&[it.left, it.right], it.result),
            Instr::Compare(comparison) => self.replace(&[comparison.shape(); 2], Word),
            Instr::ArrayLoad(element) => self.replace(&[Reference, Word], element.shape()),
            Instr::ArrayStore(element) => self.pop(&[Reference, Word, element.shape()]),
            Instr::If(shape, count, ..) => self.pop(&[shape; 2][..count.into()]),
            Instr::Goto(_) => Ok(()),
            // Nothing reads a return address, since each clone knows where it returns.
            Instr::Jsr(_) => self.replace(&[], Word),
            Instr::Ret => Err(Flaw::Subroutine),
            Instr::Switch(..) => self.pop(&[Word]),
            Instr::Return(shape) if shape != result => Err(Flaw::Return),
            Instr::Return(shape) => self.pop(shape.as_slice()),
            Instr::PutStatic(shape, _) => self.pop(&[shape]),
            Instr::GetField(shape, _) => self.replace(&[Reference], shape),
            Instr::PutField(shape, _) => self.pop(&[Reference, shape]),
            Instr::Invoke(_, _, ref signature) => match signature.result {
                Some(result) => self.replace(&signature.arguments, result),
                None => self.pop(&signature.arguments),
            },
            Instr::NewPrimitiveArray(_) | Instr::NewArray(_) => self.replace(&[Word], Reference),
            Instr::NewArrays(_, count) => self.replace(&[Word; 255][..count.into()], Reference),
            Instr::CheckCast(_) => self.replace(&[Reference], Reference),
            Instr::InstanceOf(_) => self.replace(&[Reference], Word),
            Instr::MonitorEnter | Instr::MonitorExit | Instr::Throw => self.pop(&[Reference]),
            Instr::Invalid(flaw) => Err(flaw),
        }
    }

    fn push(&mut self, shape: Shape) {
        let kinds = std::iter::repeat_n(Kind::of(shape), shape.slots());
        self.slots.extend(kinds);
    }

    /// The first of the top `count` slots of the operand stack.
    fn below(&self, count: usize) -> Result<usize, Flaw> {
        let first = self.slots.len().checked_sub(count);
        first.filter(|&it| it >= self.locals).ok_or(Flaw::Operand)
    }

    fn holds(&self, shape: Shape, first: usize) -> bool {
        let slots = &self.slots[first..first + shape.slots()];
        slots.iter().all(|&kind| kind == Kind::of(shape))
    }

    fn pop(&mut self, shapes: &[Shape]) -> Result<(), Flaw> {
        for &shape in shapes.iter().rev() {
            let first = self.below(shape.slots())?;
            if !self.holds(shape, first) {
                return Err(Flaw::Operand);
            }
            self.slots.truncate(first);
        }
        Ok(())
    }

    fn replace(&mut self, taken: &[Shape], left: Shape) -> Result<(), Flaw> {
        self.pop(taken).map(|()| self.push(left))
    }

    fn expect_local(&self, shape: Shape, local: Reg) -> Result<(), Flaw> {
        let holds = self.holds(shape, local.into());
        holds.then_some(()).ok_or(Flaw::Local)
    }

    /// Stores whatever is there, because `astore` also takes return addresses.
    fn store(&mut self, shape: Shape, local: Reg) -> Result<(), Flaw> {
        let first = self.below(shape.slots())?;
        self.slots.copy_within(first.., local.into());
        self.slots.truncate(first);
        Ok(())
    }

    /// Keeps only what also holds on another path, and says whether that changed anything.
    fn merge(&mut self, other: &[Kind]) -> bool {
        let mut changed = false;
        if other.len() != self.slots.len() && !self.conflicted {
            self.slots.truncate(self.locals);
            (self.conflicted, changed) = (true, true);
        }
        for (ours, theirs) in self.slots.iter_mut().zip(other) {
            if ours != theirs && *ours != Kind::Unusable {
                (*ours, changed) = (Kind::Unusable, true);
            }
        }
        changed
    }
}

/// The kinds at each instruction that a jump or an exception reaches, and at the first.
pub(super) fn infer(
    flow: &Flow,
    code: &Bytecode,
    entry: Kinds,
    result: Option<Shape>,
    budget: &mut Budget,
) -> Result<Vec<Option<Box<Kinds>>>, Flaw> {
    let mut is_target = vec![false; flow.instrs.len()];
    for (at, instr) in flow.instrs.iter().enumerate() {
        let handlers = flow.map.handlers(code, at as Ordinal);
        let handlers = handlers.map(|(_, start)| start.into());
        for target in instr.targets().chain(handlers) {
            is_target[target as usize] = true;
        }
    }
    is_target[0] = true;

    let mut solver = Solver {
        known: vec![None; flow.instrs.len()],
        pending: std::collections::BTreeSet::new(),
        locals: entry.locals,
        budget,
    };
    solver.arrive(0, &entry.slots)?;
    let mut caught = Vec::new();
    while let Some(start) = solver.pending.pop_first() {
        let mut kinds = solver.known[start].as_deref().cloned().unwrap_or_default();
        for (at, instr) in flow.instrs.iter().enumerate().skip(start) {
            if at > start && is_target[at] {
                solver.arrive(at, &kinds.slots)?;
                break;
            }
            solver.budget.spend(1 + code.handlers.len())?;
            for (_, handler) in flow.map.handlers(code, at as Ordinal) {
                caught.clear();
                caught.extend_from_slice(&kinds.slots[..kinds.locals]);
                caught.push(Kind::Reference);
                solver.arrive(handler.into(), &caught)?;
            }
            if kinds.apply(instr, result).is_err() {
                break;
            }
            for target in instr.targets() {
                solver.arrive(target as usize, &kinds.slots)?;
            }
            if !instr.falls_through() {
                break;
            }
        }
    }
    Ok(solver.known)
}

struct Solver<'a> {
    known: Vec<Option<Box<Kinds>>>,
    /// Taken lowest first, which settles ordinary code in few passes.
    pending: std::collections::BTreeSet<usize>,
    locals: usize,
    budget: &'a mut Budget,
}

impl Solver<'_> {
    fn arrive(&mut self, at: usize, slots: &[Kind]) -> Result<(), Flaw> {
        self.budget.spend(slots.len())?;
        let changed = match &mut self.known[at] {
            Some(known) => known.merge(slots),
            unknown => {
                *unknown = Some(Box::new(Kinds {
                    slots: slots.to_vec(),
                    locals: self.locals,
                    conflicted: false,
                }));
                true
            }
        };
        if changed {
            self.pending.insert(at);
        }
        Ok(())
    }
}
