//! The operand stack during translation.
//!
//! Pushing a local or a constant emits nothing: the stack only notes where the value is, and the
//! operation that consumes it reads it from there. A value is *settled* once it is in the stack's
//! own register for that position. An unsettled one is a constant, a local, or a settled value
//! further down.

use crate::op::{Op, Reg};
use crate::value::Shape;

/// Where the value of one stack slot is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Source {
    Register(Reg),
    Constant(u32),
}

/// A whole value, of one slot or two.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Operand {
    Register(Reg),
    Constant(u64),
}

#[derive(Debug, Clone, Copy)]
struct Slot {
    source: Source,
    /// A wide value is best moved whole: a load that spans two fresh stores stalls the processor.
    starts_wide: bool,
}

pub(super) struct Operands {
    /// The register of the stack's first slot.
    base: usize,
    slots: Vec<Slot>,
    pub ops: Vec<Op>,
}

impl Operands {
    pub fn new(base: usize) -> Self {
        Self {
            base,
            slots: Vec::new(),
            ops: Vec::new(),
        }
    }

    /// Starts a block, with `height` settled slots.
    pub fn reset(&mut self, height: usize) {
        self.slots.clear();
        for _ in 0..height {
            self.push(Shape::Word, Operand::Register(self.top()));
        }
    }

    /// The register just above the stack.
    pub fn top(&self) -> Reg {
        self.home(self.slots.len())
    }

    pub fn sources(&self) -> impl Iterator<Item = Source> {
        self.slots.iter().map(|slot| slot.source)
    }

    pub fn push(&mut self, shape: Shape, operand: Operand) {
        self.slots.extend((0..shape.slots()).map(|half| Slot {
            source: match operand {
                Operand::Register(first) => Source::Register(first + half as Reg),
                Operand::Constant(bits) => Source::Constant((bits >> (32 * half)) as u32),
            },
            starts_wide: shape == Shape::Wide && half == 0,
        }));
    }

    /// The top value, which stays on the stack.
    pub fn peek(&mut self, shape: Shape) -> Operand {
        let first = self.slots.len() - shape.slots();
        self.whole(first, shape)
            .unwrap_or_else(|| Operand::Register(self.settle_top(shape.slots())))
    }

    pub fn pop(&mut self, shape: Shape) -> Operand {
        let operand = self.peek(shape);
        self.discard(shape.slots());
        operand
    }

    /// Pops a value into a register, unless it is in one.
    pub fn pop_register(&mut self, shape: Shape) -> Reg {
        let operand = self.pop(shape);
        self.register(shape, operand, self.top())
    }

    /// The register that holds `operand`; a constant is put into `spare`.
    pub fn register(&mut self, shape: Shape, operand: Operand, spare: Reg) -> Reg {
        match operand {
            Operand::Register(register) => register,
            Operand::Constant(_) => {
                self.copy(shape, spare, operand);
                spare
            }
        }
    }

    pub fn discard(&mut self, count: usize) {
        self.slots.truncate(self.slots.len() - count);
    }

    pub fn copy(&mut self, shape: Shape, to: Reg, from: Operand) {
        self.ops.push(match (shape, from) {
            (_, Operand::Register(from)) if from == to => return,
            (Shape::Wide, Operand::Register(from)) => Op::MoveWide(to, from),
            (Shape::Wide, Operand::Constant(bits)) => Op::ConstWide(to, bits),
            (_, Operand::Register(from)) => Op::Move(to, from),
            (_, Operand::Constant(bits)) => Op::Const(to, bits as u32),
        });
    }

    /// Whether a value on the stack is still to be read from this local.
    pub fn reads(&self, shape: Shape, local: Reg) -> bool {
        (0..shape.slots() as Reg).any(|half| {
            let source = Source::Register(local + half);
            self.sources().any(|it| it == source)
        })
    }

    pub fn settle_all(&mut self) {
        self.settle_top(self.slots.len());
    }

    /// Settles the top `count` slots, and gives the first of their registers.
    pub fn settle_top(&mut self, count: usize) -> Reg {
        let first = self.slots.len() - count;
        let mut at = first;
        while at < self.slots.len() {
            let settled = self.settle_some(at);
            for position in at..at + settled {
                self.slots[position].source = Source::Register(self.home(position));
            }
            at += settled;
        }
        self.home(first)
    }

    /// Emits one operation that settles as many slots from `at` as it can, and says how many.
    fn settle_some(&mut self, at: usize) -> usize {
        let to = self.home(at);
        match self.whole(at, Shape::Wide) {
            Some(both @ Operand::Constant(_)) => self.copy(Shape::Wide, to, both),
            Some(both) if self.slots[at].starts_wide => self.copy(Shape::Wide, to, both),
            _ => return self.settle_words(at),
        }
        2
    }

    fn settle_words(&mut self, at: usize) -> usize {
        let to = self.home(at);
        if let Source::Constant(bits) = self.slots[at].source {
            self.ops.push(Op::Const(to, bits));
            return 1;
        }
        if self.slots[at].source == Source::Register(to) {
            return 1;
        }
        let mut from = Vec::new();
        for slot in self.slots[at..].iter().take(6) {
            match slot.source {
                Source::Register(it) if from.is_empty() || !slot.starts_wide => from.push(it),
                _ => break,
            }
        }
        self.ops.push(moves(to, &from));
        from.len()
    }

    /// Replaces the top `count` slots with those at the positions in `order`.
    pub fn shuffle(&mut self, count: usize, order: &[u8]) {
        let first = self.slots.len() - count;
        let start = self.home(first);
        let stays_in_place = (0..).zip(order).take(count).all(|(at, &from)| at == from);
        let would_be_overwritten =
            |slot: &Slot| matches!(slot.source, Source::Register(it) if it >= start);
        let must_move = !stays_in_place && self.slots[first..].iter().any(would_be_overwritten);
        if must_move {
            self.settle_top(count);
            let from: Vec<Reg> = order.iter().map(|&it| start + Reg::from(it)).collect();
            self.ops.push(moves(start, &from));
        }
        let taken = self.slots.split_off(first);
        for &position in order {
            let mut slot = taken[usize::from(position)];
            if must_move {
                slot.source = Source::Register(self.top());
            }
            self.slots.push(slot);
        }
    }

    fn home(&self, position: usize) -> Reg {
        (self.base + position) as Reg
    }

    /// The value that starts at `first`, unless its halves are apart.
    fn whole(&self, first: usize, shape: Shape) -> Option<Operand> {
        use Source::{Constant, Register};
        let high = match shape {
            Shape::Wide => Some(self.slots.get(first + 1)?.source),
            _ => None,
        };
        match (self.slots[first].source, high) {
            (Register(low), None) => Some(Operand::Register(low)),
            (Register(low), Some(Register(high))) if high == low + 1 => {
                Some(Operand::Register(low))
            }
            (Constant(low), None) => Some(Operand::Constant(low.into())),
            (Constant(low), Some(Constant(high))) => {
                Some(Operand::Constant(Shape::Wide.read(&[low, high])))
            }
            _ => None,
        }
    }
}

fn moves(to: Reg, from: &[Reg]) -> Op {
    match *from {
        [a] => Op::Move(to, a),
        [a, b] => Op::Move2(to, [a, b]),
        [a, b, c] => Op::Move3(to, [a, b, c]),
        [a, b, c, d] => Op::Move4(to, [a, b, c, d]),
        [a, b, c, d, e] => Op::Move5(to, [a, b, c, d, e]),
        [a, b, c, d, e, f] => Op::Move6(to, [a, b, c, d, e, f]),
        _ => unreachable!("one to six slots move at once"),
    }
}
