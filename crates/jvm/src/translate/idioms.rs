//! Recognizes what the last operations computed, so that the next can do it all by itself.
//!
//! Only a temporary can be left uncomputed: a register above the stack, once the instruction in
//! hand has popped its operands.

use super::emit::Emitter;
use super::operands::Operand;
use crate::op::{Op, Reg};

impl Emitter<'_> {
    /// If `index` has just been computed as a register plus a constant, those two.
    pub fn take_back_sum(&mut self, index: Reg) -> Option<(Reg, i32)> {
        let sum = match *self.producers_of(index) {
            [.., Op::IAddK(to, from, k)] if to == index => (from, k as i32),
            [.., Op::ISubK(to, from, k)] if to == index => (from, (k as i32).wrapping_neg()),
            _ => return None,
        };
        self.take_back(1);
        Some(sum)
    }

    /// If `op` is a step of `(long) a * b >> shift`, those three. CLDC 1.0 has no floats, so games
    /// multiply this way.
    pub fn take_back_fixed_point(&mut self, op: Op) -> Option<(Reg, Reg, u8)> {
        let (Op::LMul(_, left, _) | Op::LShrK(_, left, _)) = op else {
            return None;
        };
        let (count, operands) = match (op, self.producers_of(left)) {
            (Op::LMul(.., right), &[.., Op::IToL(first, a), Op::IToL(second, b)])
                if (first, second) == (left, right)
                    && right == left + 2
                    && !(left..right).contains(&b) =>
            {
                (2, (a, b, 0))
            }
            (Op::LShrK(.., shift), &[.., Op::MulFixed(to, a, b, 0)]) if to == left => {
                (1, (a, b, shift as u8))
            }
            _ => return None,
        };
        self.take_back(count);
        Some(operands)
    }

    /// The array whose length has just been put in `length`.
    pub fn measured_array(&self, length: Operand) -> Option<Reg> {
        let Operand::Register(length) = length else {
            return None;
        };
        match *self.producers_of(length) {
            [.., Op::ArrayLength(to, array)] if to == length => Some(array),
            _ => None,
        }
    }

    /// The operations since the last safepoint, among which nothing can stop or land; or none, if
    /// `register` is no temporary.
    fn producers_of(&self, register: Reg) -> &[Op] {
        if !self.plan.fusion || register < self.stack.top() {
            return &[];
        }
        &self.stack.ops[self.out.safepoints.last_op()..]
    }

    fn take_back(&mut self, count: usize) {
        let kept = self.stack.ops.len() - count;
        self.stack.ops.truncate(kept);
        self.out.origins.truncate(kept);
    }
}
