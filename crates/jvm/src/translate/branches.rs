//! Writes jumps, and makes the end of a loop one operation.

use rustc_hash::FxHashMap;

use super::decode::{Comparison, Target};
use super::emit::Emitter;
use super::operands::Operand;
use super::safepoints::Safepoints;
use crate::op::{Flaw, Jump, Op, Ordinal, Outcomes, Reg};
use crate::value::Shape::Word;

#[derive(Default)]
pub(super) struct Branches {
    /// The operations whose jumps are still to be aimed.
    unaimed: Vec<usize>,
    /// What each conditional operation tests.
    tests: FxHashMap<usize, Test>,
}

#[derive(Clone, Copy)]
struct Test {
    /// `None` for words and references.
    comparison: Option<Comparison>,
    left: Reg,
    right: Operand,
    outcomes: Outcomes,
}

impl Test {
    fn op(self, jump: Jump) -> Op {
        let (left, outcomes) = (self.left, self.outcomes);
        type Forms = (fn(Reg, Reg, Jump) -> Op, fn(Reg, i32, Jump) -> Op);
        let (with_register, with_constant): Forms =
            match Outcomes(outcomes.0 & !Outcomes::UNORDERED.0) {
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
        let test = Test {
            comparison: None,
            left: self.stack.register(Word, left, self.stack.top()),
            right,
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
            outcomes,
        };
        self.took_next = true;
        self.test(test, self.at + 1, target);
    }

    /// A jump back to a test at the head of a loop first does that test itself, and so skips it.
    /// The fuel still counts from the head, which is also where a stopped thread goes on.
    pub fn goto(&mut self, target: Target) {
        self.stack.settle_all();
        let mut jump = jump(self.at, target);
        if self.plan.fusion
            && let Some(head) = self.out.safepoints.get(jump.to)
            && let Some(&test) = self.branches.tests.get(&(head.op as usize))
        {
            jump.aim(self.stack.ops.len(), head.op as usize + 1);
            let outcomes = test.outcomes.negated();
            self.push(Test { outcomes, ..test }.op(jump));
        }
        self.push_unaimed(Op::Goto(jump));
    }

    pub fn switch(&mut self, cases: &[(i32, Target)], default: Target) {
        let key = self.stack.pop_register(Word);
        self.stack.settle_all();
        let count = cases.len() as u32;
        self.push(match cases {
            [(low, _), .., (high, _)] if high.abs_diff(*low) == count - 1 => {
                Op::TableSwitch(key, *low, count)
            }
            _ => Op::LookupSwitch(key, count),
        });
        for &(key, target) in cases.iter().chain(&[(0, default)]) {
            self.push_unaimed(Op::Case(key, jump(self.at, target)));
        }
    }

    fn test(&mut self, test: Test, at: usize, target: Target) {
        self.stack.settle_all();
        self.branches.tests.insert(self.stack.ops.len(), test);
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

impl Branches {
    pub fn finish(self, ops: &mut [Op], blocks: &Safepoints, fusion: bool) -> Result<(), Flaw> {
        for at in self.unaimed {
            let jump = ops[at].jump_mut().ok_or(Flaw::Opcode)?;
            let block = blocks.get(jump.to).ok_or(Flaw::Truncated)?;
            jump.aim(at, block.op as usize);
        }
        if fusion {
            for second in 1..ops.len() {
                if let Some(fused) = count_up(ops[second - 1], ops[second]) {
                    ops[second - 1] = fused;
                }
            }
        }
        Ok(())
    }
}

/// Fuses `i++` with `i < n`. The test stays in place too, since other jumps may land on it.
fn count_up(first: Op, second: Op) -> Option<Op> {
    let Op::IAddK(counter, from, 1) = first else {
        return None;
    };
    let from_first = |jump: Jump| Jump {
        offset: jump.offset + size_of::<Op>() as i32,
        ..jump
    };
    match second {
        _ if from != counter => None,
        Op::IfLt(it, end, jump) if it == counter => Some(Op::CountUp(it, end, from_first(jump))),
        Op::IfLtK(it, end, jump) if it == counter => Some(Op::CountUpK(it, end, from_first(jump))),
        _ => None,
    }
}
