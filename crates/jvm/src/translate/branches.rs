//! Writes jumps, and makes the end of a loop one operation.

use rustc_hash::FxHashMap;

use super::decode::{Comparison, Target};
use super::emit::Emitter;
use super::operands::Operand;
use super::safepoints::Safepoints;
use crate::op::{FEW_CASES, Flaw, Jump, Op, Ordinal, Outcomes, Reg};
use crate::value::Shape::Word;

#[derive(Default)]
pub(super) struct Branches {
    /// The operations whose jumps are still to be aimed.
    unaimed: Vec<usize>,
    /// By the operation at which it starts, each test and the operation after it.
    tests: FxHashMap<usize, (Test, usize)>,
}

#[derive(Clone, Copy)]
struct Test {
    /// `None` for words and references.
    comparison: Option<Comparison>,
    left: Reg,
    right: Operand,
    /// The array whose length `right` is, if nothing else needs that.
    length_of: Option<Reg>,
    outcomes: Outcomes,
}

impl Test {
    /// The whole test as one operation that cannot throw, if there is one.
    fn shortcut(self, jump: Jump) -> Option<Op> {
        let Some(array) = self.length_of else {
            return Some(self.op(jump));
        };
        (self.ordered_outcomes() == Outcomes::LESS)
            .then_some(Op::IfBelowLength(self.left, array, jump))
    }

    fn ordered_outcomes(self) -> Outcomes {
        Outcomes(self.outcomes.0 & !Outcomes::UNORDERED.0)
    }

    fn op(self, jump: Jump) -> Op {
        let (left, outcomes) = (self.left, self.outcomes);
        type Forms = (fn(Reg, Reg, Jump) -> Op, fn(Reg, i32, Jump) -> Op);
        let (with_register, with_constant): Forms = match self.ordered_outcomes() {
            Outcomes::EQUAL => (Op::IfEq, Op::IfEqK),
            Outcomes::UNEQUAL => (Op::IfNe, Op::IfNeK),
            Outcomes::LESS => (Op::IfLt, Op::IfLtK),
            Outcomes::AT_MOST => (Op::IfLe, Op::IfLeK),
            Outcomes::GREATER => (Op::IfGt, Op::IfGtK),
            _ => (Op::IfGe, Op::IfGeK),
        };
        match (self.right, self.comparison) {
            (Operand::Constant(bits), _) => with_constant(left, bits as i32, jump),
            (Operand::Register(right), None) => with_register(left, right, jump),
            (Operand::Register(right), Some(comparison)) => match comparison {
                Comparison::Long => Op::IfLong(outcomes, left, right, jump),
                Comparison::Float(_) => Op::IfFloat(outcomes, left, right, jump),
                Comparison::Double(_) => Op::IfDouble(outcomes, left, right, jump),
            },
        }
    }
}

impl Emitter<'_> {
    pub fn branch(&mut self, count: u8, mut outcomes: Outcomes, target: Target) {
        let mut right = match count {
            2 => self.stack.pop(Word),
            _ => Operand::Constant(0),
        };
        let mut left = self.stack.pop(Word);
        if let (Operand::Constant(_), Operand::Register(_)) = (left, right) {
            (left, right, outcomes) = (right, left, outcomes.mirrored());
        }
        let left = self.stack.register(Word, left, self.stack.top());
        self.stack.settle_all();
        let test = Test {
            comparison: None,
            left,
            right,
            length_of: self
                .measured_array(right)
                .filter(|_| right != Operand::Register(left)),
            outcomes,
        };
        self.test(test, self.at, target);
    }

    /// Does a comparison, and the `if` after it, as one.
    pub fn compare_and_branch(
        &mut self,
        comparison: Comparison,
        [left, right]: [Reg; 2],
        mut outcomes: Outcomes,
        target: Target,
    ) {
        if let Comparison::Float(nan) | Comparison::Double(nan) = comparison
            && outcomes.hold_for(nan, 0)
        {
            outcomes = outcomes.or(Outcomes::UNORDERED);
        }
        let test = Test {
            comparison: Some(comparison),
            left,
            right: Operand::Register(right),
            length_of: None,
            outcomes,
        };
        self.took_next = true;
        self.stack.settle_all();
        self.test(test, self.at + 1, target);
    }

    /// A jump back to a test at the head of a loop first does that test itself, and so skips it.
    /// The fuel still counts from the head, which is also where a stopped thread goes on.
    pub fn goto(&mut self, target: Target) {
        self.stack.settle_all();
        let mut jump = jump(self.at, target);
        if let Some(head) = self
            .out
            .safepoints
            .get(jump.to)
            .filter(|_| self.plan.fusion)
            && let Some(&(test, body)) = self.branches.tests.get(&(head.op as usize))
        {
            jump.aim(self.stack.ops.len(), body);
            let outcomes = test.outcomes.negated();
            self.stack
                .ops
                .extend(Test { outcomes, ..test }.shortcut(jump));
        }
        self.push_unaimed(Op::Goto(jump));
    }

    pub fn switch(&mut self, cases: &[(i32, Target)], default: Target) {
        let key = self.stack.pop_register(Word);
        self.stack.settle_all();
        let count = cases.len() as u32;
        self.push(match cases {
            [(low, _), .., (high, _)] if count > FEW_CASES && high.abs_diff(*low) == count - 1 => {
                Op::TableSwitch(key, *low, count)
            }
            _ => Op::LookupSwitch(key, count),
        });
        for &(key, target) in cases.iter().chain(&[(0, default)]) {
            self.push_unaimed(Op::Case(key, jump(self.at, target)));
        }
    }

    fn test(&mut self, test: Test, at: usize, target: Target) {
        let here = self.stack.ops.len();
        let start = here - usize::from(test.length_of.is_some());
        self.branches.tests.insert(start, (test, here + 1));
        self.push_unaimed(test.op(jump(at, target)));
    }

    fn push_unaimed(&mut self, op: Op) {
        self.branches.unaimed.push(self.stack.ops.len());
        self.push(op);
    }
}

fn jump(at: usize, target: Target) -> Jump {
    Jump {
        offset: 0,
        from: at as Ordinal + 1,
        to: target as Ordinal,
    }
}

/// A jump ahead to another jump, as `break` and `else` make at the end of a loop, as one.
fn threaded(ops: &[Op], at: usize) -> Option<Op> {
    let Op::Goto(first) = ops[at] else {
        return None;
    };
    let skipped = usize::try_from(first.offset).ok()? / size_of::<Op>();
    let mut op = ops[at + 1 + skipped];
    let (Op::Goto(second) | Op::CountGoto(_, second)) = &mut op else {
        return None;
    };
    // It pays for the bytecodes between the two, and must still stop only on the way back.
    let from = first.from.checked_add(second.from.checked_sub(first.to)?)?;
    let stops_alike = (second.to < from) == (second.to < second.from);
    *second = Jump {
        from,
        ..second.moved_back(1 + skipped)
    };
    (first.to >= first.from && stops_alike).then_some(op)
}

impl Branches {
    pub fn finish(self, ops: &mut [Op], blocks: &Safepoints, fusion: bool) -> Result<(), Flaw> {
        for &at in &self.unaimed {
            let jump = ops[at].jump_mut().ok_or(Flaw::Opcode)?;
            let block = blocks.get(jump.to).ok_or(Flaw::Truncated)?;
            jump.aim(at, block.op as usize);
        }
        for at in (0..ops.len()).filter(|_| fusion) {
            if let Some(shortcut) = self.counting_shortcut(ops, at) {
                ops[at] = shortcut;
            }
        }
        for at in (0..ops.len()).rev().filter(|_| fusion) {
            if let Some(shortcut) = threaded(ops, at) {
                ops[at] = shortcut;
            }
        }
        Ok(())
    }

    /// Fuses `i++` with the jump after it. That stays in place too: other jumps may land on it.
    fn counting_shortcut(&self, ops: &[Op], at: usize) -> Option<Op> {
        let Op::IAddK(counter, from, 1) = ops[at] else {
            return None;
        };
        let mut next = ops[at + 1];
        if let Some(&(test, after)) = self.tests.get(&(at + 1)) {
            let jump = *{ ops[after - 1] }.jump_mut()?;
            next = test.shortcut(jump.moved_back(after - 1 - (at + 1)))?;
        }
        Some(match next {
            _ if from != counter => return None,
            Op::Goto(jump) => Op::CountGoto(counter, jump.moved_back(1)),
            Op::IfLt(it, end, jump) if it == counter => Op::CountIfLt(it, end, jump.moved_back(1)),
            Op::IfLtK(it, end, jump) if it == counter => {
                Op::CountIfLtK(it, end, jump.moved_back(1))
            }
            Op::IfBelowLength(it, array, jump) if it == counter => {
                Op::CountIfBelowLength(it, array, jump.moved_back(1))
            }
            _ => return None,
        })
    }
}
