//! The body of a method.

use std::io::Cursor;
use std::ops::Range;

use ristretto_classfile::attributes::{Instruction, VerificationType};

use super::{CONSTRUCTOR, Descriptor, Literal, element_class};

/// A body. Jumps, handlers and frames name a place by the index of its step, so a step's
/// operations can be replaced with nothing else to adjust.
#[derive(Clone, Debug)]
pub struct Code {
    pub max_stack: u16,
    pub max_locals: u16,
    pub steps: Vec<Step>,
    pub handlers: Vec<Handler>,
}

/// One of the compiler's instructions, or what has taken its place.
#[derive(Clone, Debug)]
pub struct Step {
    pub ops: Vec<Op>,
    pub line: u16,
    /// The types before it. The compiler gives them wherever a jump or a throw may land.
    pub frame: Option<Frame>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Op {
    /// An instruction that needs no constant.
    Plain(Instruction),
    Literal(Literal),
    /// A use of a class, or of an array type by its descriptor.
    Class(ClassUse, String),
    Member(Access, Reference),
    /// `invokedynamic`.
    Dynamic,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ClassUse {
    Literal,
    New,
    /// Makes an array of the class.
    NewArray,
    /// Makes the array type itself, from this many lengths.
    NewArrays(u8),
    Cast,
    Test,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Access {
    GetStatic,
    PutStatic,
    GetField,
    PutField,
    Virtual,
    Special,
    Static,
    Interface,
}

/// A member, as code names it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reference {
    pub owner: String,
    pub name: String,
    pub descriptor: String,
}

#[derive(Clone, Debug)]
pub struct Handler {
    pub covers: Range<usize>,
    pub target: usize,
    pub catches: Option<String>,
}

/// The types of the locals and the stack. A `long` or a `double` is one entry.
#[derive(Clone, Debug)]
pub struct Frame {
    pub locals: Vec<Slot>,
    pub stack: Vec<Slot>,
}

#[derive(Clone, Debug)]
pub enum Slot {
    /// A type that names no class and no place.
    Plain(VerificationType),
    Object(String),
    /// What the `new` of this step made, before its constructor has run.
    Unfinished(usize),
}

impl Code {
    /// Visits each class name and descriptor.
    pub(super) fn edit_types(&mut self, edit: &mut impl FnMut(&mut String)) {
        let caught = self
            .handlers
            .iter_mut()
            .filter_map(|it| it.catches.as_mut());
        caught.for_each(&mut *edit);
        for step in &mut self.steps {
            for op in &mut step.ops {
                match op {
                    Op::Class(_, name) => edit(name),
                    Op::Member(_, member) => {
                        edit(&mut member.owner);
                        edit(&mut member.descriptor);
                    }
                    Op::Plain(_) | Op::Literal(_) | Op::Dynamic => {}
                }
            }
            let frame = step.frame.iter_mut();
            for slot in frame.flat_map(|it| it.locals.iter_mut().chain(&mut it.stack)) {
                if let Slot::Object(name) = slot {
                    edit(name);
                }
            }
        }
    }

    /// In a constructor, the step that calls `super(..)` or `this(..)`, and what it calls.
    pub fn chained_constructor(&self) -> Option<(usize, &Reference)> {
        let mut unfinished = 0;
        for (index, step) in self.steps.iter().enumerate() {
            for op in &step.ops {
                match op {
                    Op::Class(ClassUse::New, _) => unfinished += 1,
                    Op::Member(_, called) if called.name == CONSTRUCTOR => match unfinished {
                        0 => return Some((index, called)),
                        _ => unfinished -= 1,
                    },
                    _ => {}
                }
            }
        }
        None
    }
}

impl Step {
    /// The classes that its operations and its frame name.
    pub fn classes(&self) -> Vec<&str> {
        let mut classes = Vec::new();
        for op in &self.ops {
            match op {
                Op::Class(_, name) => classes.extend(element_class(name)),
                Op::Member(_, member) => {
                    classes.extend(element_class(&member.owner));
                    classes.extend(Descriptor(&member.descriptor).classes());
                }
                Op::Plain(_) | Op::Literal(_) | Op::Dynamic => {}
            }
        }
        for slot in (self.frame.iter()).flat_map(|it| it.locals.iter().chain(&it.stack)) {
            if let Slot::Object(name) = slot {
                classes.extend(element_class(name));
            }
        }
        classes
    }

    /// The members that it uses.
    pub fn references(&self) -> impl Iterator<Item = &Reference> {
        self.ops.iter().filter_map(|op| match op {
            Op::Member(_, member) => Some(member),
            _ => None,
        })
    }
}

impl Op {
    pub fn member(access: Access, owner: &str, name: &str, descriptor: &str) -> Self {
        let [owner, name, descriptor] = [owner, name, descriptor].map(String::from);
        let member = Reference {
            owner,
            name,
            descriptor,
        };
        Self::Member(access, member)
    }
}

/// Moves an instruction from one index to another, and its targets as `place` says.
pub(super) fn relocate(
    instruction: &mut Instruction,
    (from, to): (usize, usize),
    place: impl Fn(usize) -> usize,
) {
    use Instruction::*;

    // Only the targets of a switch count from the instruction itself.
    let relative = |offset: &mut i32| {
        *offset = place(from.wrapping_add_signed(*offset as isize)) as i32 - to as i32;
    };
    match instruction {
        Ifeq(it) | Ifne(it) | Iflt(it) | Ifge(it) | Ifgt(it) | Ifle(it) | If_icmpeq(it)
        | If_icmpne(it) | If_icmplt(it) | If_icmpge(it) | If_icmpgt(it) | If_icmple(it)
        | If_acmpeq(it) | If_acmpne(it) | Ifnull(it) | Ifnonnull(it) | Goto(it) => {
            *it = place(usize::from(*it)) as u16;
        }
        Goto_w(it) => *it = place(*it as usize) as i32,
        Tableswitch(it) => (it.offsets.iter_mut().chain([&mut it.default])).for_each(relative),
        Lookupswitch(it) => (it.pairs.values_mut().chain([&mut it.default])).for_each(relative),
        _ => {}
    }
}

/// Where each instruction starts in bytes, and then where the last one ends.
pub(super) fn byte_offsets(instructions: &[Instruction]) -> Option<Vec<usize>> {
    let mut bytes = Cursor::new(Vec::new());
    let mut offsets = vec![0];
    for instruction in instructions {
        // Only its size matters, and a jump to itself is always in range.
        let (mut instruction, here) = (instruction.clone(), bytes.get_ref().len());
        relocate(&mut instruction, (0, 0), |_| here);
        instruction.to_bytes(&mut bytes).ok()?;
        offsets.push(bytes.get_ref().len());
    }
    Some(offsets)
}
