//! Writes array loads and stores, folding in the constants that usually come with them.

use super::emit::Emitter;
use super::operands::Operand;
use crate::op::{Op, Reg};
use crate::value::Shape::{Reference, Word};
use crate::value::Type;

impl Emitter<'_> {
    pub fn array_load(&mut self, element: Type) {
        type Forms = (fn(Reg, Reg, Reg, i32) -> Op, fn(Reg, Reg, i32) -> Op);
        let (indexed, fixed): Forms = match element {
            Type::Boolean | Type::Byte => (Op::LoadByte, Op::LoadByteK),
            Type::Char => (Op::LoadChar, Op::LoadCharK),
            Type::Short => (Op::LoadShort, Op::LoadShortK),
            Type::Int | Type::Float | Type::Reference => (Op::LoadWord, Op::LoadWordK),
            Type::Long | Type::Double => (Op::LoadWide, Op::LoadWideK),
        };
        let index = self.stack.pop(Word);
        let array = self.stack.pop_register(Reference);
        let op = match index {
            Operand::Constant(index) => fixed(self.result(element.shape()), array, index as i32),
            Operand::Register(index) => {
                let (index, offset) = self.take_back_sum(index).unwrap_or((index, 0));
                indexed(self.result(element.shape()), array, index, offset)
            }
        };
        self.push(op);
    }

    pub fn array_store(&mut self, element: Type) {
        type Forms = (fn(Reg, Reg, Reg) -> Op, Option<fn(Reg, Reg, i32) -> Op>);
        let (from_register, from_constant): Forms = match element {
            Type::Boolean | Type::Byte => (Op::StoreByte, Some(Op::StoreByteK)),
            Type::Char | Type::Short => (Op::StoreShort, Some(Op::StoreShortK)),
            Type::Int | Type::Float => (Op::StoreWord, Some(Op::StoreWordK)),
            Type::Long | Type::Double => (Op::StoreWide, None),
            Type::Reference => (Op::StoreReference, None),
        };
        let value = self.stack.pop(element.shape());
        let spare = self.stack.top();
        let index = self.stack.pop_register(Word);
        let array = self.stack.pop_register(Reference);
        let op = match (value, from_constant) {
            (Operand::Constant(bits), Some(op)) => op(array, index, bits as i32),
            _ => from_register(
                array,
                index,
                self.stack.register(element.shape(), value, spare),
            ),
        };
        self.push(op);
    }
}
