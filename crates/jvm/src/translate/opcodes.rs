//! The table of bytecodes that work on the operand stack alone.

use super::decode::{Binary, Comparison, Instr};
use crate::op::{Op, Reg};
use crate::value::Shape::{self, Reference, Wide, Word};
use crate::value::Type;

const ELEMENTS: [Type; 8] = [
    Type::Int,
    Type::Long,
    Type::Float,
    Type::Double,
    Type::Reference,
    Type::Byte,
    Type::Char,
    Type::Short,
];

pub(super) fn without_operands(opcode: u8) -> Option<Instr> {
    Some(match opcode {
        0x00 => Instr::Shuffle(0, &[]),

        0x2e..=0x35 => Instr::ArrayLoad(ELEMENTS[usize::from(opcode - 0x2e)]),
        0x4f..=0x56 => Instr::ArrayStore(ELEMENTS[usize::from(opcode - 0x4f)]),
        0xbe => Instr::Unary(Reference, Word, Op::ArrayLength),

        0x57 => Instr::Shuffle(1, &[]),
        0x58 => Instr::Shuffle(2, &[]),
        0x59 => Instr::Shuffle(1, &[0, 0]),
        0x5a => Instr::Shuffle(2, &[1, 0, 1]),
        0x5b => Instr::Shuffle(3, &[2, 0, 1, 2]),
        0x5c => Instr::Shuffle(2, &[0, 1, 0, 1]),
        0x5d => Instr::Shuffle(3, &[1, 2, 0, 1, 2]),
        0x5e => Instr::Shuffle(4, &[2, 3, 0, 1, 2, 3]),
        0x5f => Instr::Shuffle(2, &[1, 0]),

        0x60 => commutative(Word, Op::IAdd, Op::IAddK),
        0x61 => commutative(Wide, Op::LAdd, Op::LAddK),
        0x62 => commutative(Word, Op::FAdd, Op::FAddK),
        0x63 => commutative(Wide, Op::DAdd, Op::DAddK),
        0x64 => ordered(Word, Op::ISub, Op::ISubK),
        0x65 => ordered(Wide, Op::LSub, Op::LSubK),
        0x66 => ordered(Word, Op::FSub, Op::FSubK),
        0x67 => ordered(Wide, Op::DSub, Op::DSubK),
        0x68 => commutative(Word, Op::IMul, Op::IMulK),
        0x69 => commutative(Wide, Op::LMul, Op::LMulK),
        0x6a => commutative(Word, Op::FMul, Op::FMulK),
        0x6b => commutative(Wide, Op::DMul, Op::DMulK),
        0x6c => ordered(Word, Op::IDiv, Op::IDivK),
        0x6d => ordered(Wide, Op::LDiv, Op::LDivK),
        0x6e => ordered(Word, Op::FDiv, Op::FDivK),
        0x6f => ordered(Wide, Op::DDiv, Op::DDivK),
        0x70 => ordered(Word, Op::IRem, Op::IRemK),
        0x71 => ordered(Wide, Op::LRem, Op::LRemK),
        0x72 => ordered(Word, Op::FRem, Op::FRemK),
        0x73 => ordered(Wide, Op::DRem, Op::DRemK),
        0x74 => Instr::Unary(Word, Word, Op::INeg),
        0x75 => Instr::Unary(Wide, Wide, Op::LNeg),
        0x76 => Instr::Unary(Word, Word, Op::FNeg),
        0x77 => Instr::Unary(Wide, Wide, Op::DNeg),
        0x78 => shift(Word, Op::IShl, Op::IShlK),
        0x79 => shift(Wide, Op::LShl, Op::LShlK),
        0x7a => shift(Word, Op::IShr, Op::IShrK),
        0x7b => shift(Wide, Op::LShr, Op::LShrK),
        0x7c => shift(Word, Op::IUshr, Op::IUshrK),
        0x7d => shift(Wide, Op::LUshr, Op::LUshrK),
        0x7e => commutative(Word, Op::IAnd, Op::IAndK),
        0x7f => commutative(Wide, Op::LAnd, Op::LAndK),
        0x80 => commutative(Word, Op::IOr, Op::IOrK),
        0x81 => commutative(Wide, Op::LOr, Op::LOrK),
        0x82 => commutative(Word, Op::IXor, Op::IXorK),
        0x83 => commutative(Wide, Op::LXor, Op::LXorK),

        0x85 => Instr::Unary(Word, Wide, Op::IToL),
        0x86 => Instr::Unary(Word, Word, Op::IToF),
        0x87 => Instr::Unary(Word, Wide, Op::IToD),
        // The first slot of a long is its low half.
        0x88 => Instr::Shuffle(2, &[0]),
        0x89 => Instr::Unary(Wide, Word, Op::LToF),
        0x8a => Instr::Unary(Wide, Wide, Op::LToD),
        0x8b => Instr::Unary(Word, Word, Op::FToI),
        0x8c => Instr::Unary(Word, Wide, Op::FToL),
        0x8d => Instr::Unary(Word, Wide, Op::FToD),
        0x8e => Instr::Unary(Wide, Word, Op::DToI),
        0x8f => Instr::Unary(Wide, Wide, Op::DToL),
        0x90 => Instr::Unary(Wide, Word, Op::DToF),
        0x91 => Instr::Unary(Word, Word, Op::IToB),
        0x92 => Instr::Unary(Word, Word, Op::IToC),
        0x93 => Instr::Unary(Word, Word, Op::IToS),

        0x94 => Instr::Compare(Comparison::Long),
        0x95 => Instr::Compare(Comparison::Float(-1)),
        0x96 => Instr::Compare(Comparison::Float(1)),
        0x97 => Instr::Compare(Comparison::Double(-1)),
        0x98 => Instr::Compare(Comparison::Double(1)),
        _ => return None,
    })
}

type WithRegisters = fn(Reg, Reg, Reg) -> Op;
type WithConstant = fn(Reg, Reg, u64) -> Op;

fn commutative(shape: Shape, op: WithRegisters, with_constant: WithConstant) -> Instr {
    binary([shape; 3], true, op, with_constant)
}

fn ordered(shape: Shape, op: WithRegisters, with_constant: WithConstant) -> Instr {
    binary([shape; 3], false, op, with_constant)
}

fn shift(shape: Shape, op: WithRegisters, with_constant: WithConstant) -> Instr {
    binary([shape, Word, shape], false, op, with_constant)
}

fn binary(
    [left, right, result]: [Shape; 3],
    commutes: bool,
    op: WithRegisters,
    with_constant: WithConstant,
) -> Instr {
    Instr::Binary(Binary {
        left,
        right,
        result,
        commutes,
        op,
        with_constant,
    })
}
