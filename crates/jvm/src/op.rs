//! The register instruction set that the interpreter runs.
//!
//! A register is a 32-bit slot of the frame: the locals, then the operand stack. A `long` or a
//! `double` takes two. Operands are written destination first. A name that ends in `K` takes the
//! bits of a constant in place of its last register.
//!
//! # Fuel
//!
//! Time is counted in bytecodes, exactly, at no cost to straight-line code. A method's bytecodes
//! are numbered in order, and while a frame runs the fuel counter is too high by the number of the
//! bytecode that it has reached. So only what leaves the straight line, a taken jump, a call or a
//! return, has to settle up: it subtracts the number where it leaves, and adds the one where it
//! lands.

use crate::class::{ClassId, MethodId, Selector};

pub(crate) type Reg = u16;

/// A switch tries up to this many cases in turn. The processor can guess where that ends and run
/// on, while with a table it has to wait for the key.
pub(crate) const FEW_CASES: u32 = 8;

/// The number of a bytecode within its method, counting from 0.
pub(crate) type Ordinal = u16;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[repr(C)]
pub(crate) struct Jump {
    /// In bytes, from the next operation to the target.
    pub offset: i32,
    /// The bytecode after the jump.
    pub from: Ordinal,
    pub to: Ordinal,
}

impl Jump {
    /// The same jump, from this many operations earlier.
    pub fn moved_back(mut self, ops: usize) -> Self {
        self.offset += (ops * size_of::<Op>()) as i32;
        self
    }

    pub fn aim(&mut self, from_op: usize, to_op: usize) {
        self.offset = (to_op as i32 - from_op as i32 - 1) * size_of::<Op>() as i32;
    }
}

#[derive(Debug, Clone, Copy)]
#[repr(C)]
pub(crate) struct CallSite {
    /// The bytecode after the call.
    pub next: Ordinal,
    pub result: Reg,
    /// The first argument, where the callee's frame begins.
    pub arguments: Reg,
}

/// The outcomes of a comparison for which a branch is taken.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Outcomes(pub u8);

impl Outcomes {
    pub const LESS: Self = Self(1);
    pub const EQUAL: Self = Self(2);
    pub const GREATER: Self = Self(4);
    pub const UNORDERED: Self = Self(8);
    pub const AT_MOST: Self = Self::LESS.or(Self::EQUAL);
    pub const AT_LEAST: Self = Self::GREATER.or(Self::EQUAL);
    pub const UNEQUAL: Self = Self::LESS.or(Self::GREATER);

    pub const fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn negated(self) -> Self {
        Self(self.0 ^ 0b1111)
    }

    /// The same test with its operands exchanged.
    pub fn mirrored(self) -> Self {
        Self(self.0 & 0b1010 | (self.0 & 1) << 2 | (self.0 & 4) >> 2)
    }

    #[inline(always)]
    pub fn hold_for<T: PartialOrd>(self, a: T, b: T) -> bool {
        // Less is bit 0, equal 1, greater 2, and none of them 3.
        let bit = 3 - 2 * u8::from(a <= b) - u8::from(a < b) - u8::from(a > b);
        self.0 >> bit & 1 != 0
    }
}

#[derive(Debug, Clone, Copy)]
#[repr(u8)]
pub(crate) enum Op {
    Const(Reg, u32),
    ConstWide(Reg, u64),
    /// A string or class object, by its index among the literals.
    Literal(Reg, u32),
    Move(Reg, Reg),
    MoveWide(Reg, Reg),
    // These fill consecutive registers, reading every source first.
    Move2(Reg, [Reg; 2]),
    Move3(Reg, [Reg; 3]),
    Move4(Reg, [Reg; 4]),
    Move5(Reg, [Reg; 5]),
    Move6(Reg, [Reg; 6]),

    IAdd(Reg, Reg, Reg),
    IAddK(Reg, Reg, u64),
    ISub(Reg, Reg, Reg),
    ISubK(Reg, Reg, u64),
    IMul(Reg, Reg, Reg),
    IMulK(Reg, Reg, u64),
    IDiv(Reg, Reg, Reg),
    IDivK(Reg, Reg, u64),
    IRem(Reg, Reg, Reg),
    IRemK(Reg, Reg, u64),
    IShl(Reg, Reg, Reg),
    IShlK(Reg, Reg, u64),
    IShr(Reg, Reg, Reg),
    IShrK(Reg, Reg, u64),
    IUshr(Reg, Reg, Reg),
    IUshrK(Reg, Reg, u64),
    IAnd(Reg, Reg, Reg),
    IAndK(Reg, Reg, u64),
    IOr(Reg, Reg, Reg),
    IOrK(Reg, Reg, u64),
    IXor(Reg, Reg, Reg),
    IXorK(Reg, Reg, u64),
    INeg(Reg, Reg),

    LAdd(Reg, Reg, Reg),
    LAddK(Reg, Reg, u64),
    LSub(Reg, Reg, Reg),
    LSubK(Reg, Reg, u64),
    LMul(Reg, Reg, Reg),
    LMulK(Reg, Reg, u64),
    LDiv(Reg, Reg, Reg),
    LDivK(Reg, Reg, u64),
    LRem(Reg, Reg, Reg),
    LRemK(Reg, Reg, u64),
    LShl(Reg, Reg, Reg),
    LShlK(Reg, Reg, u64),
    LShr(Reg, Reg, Reg),
    LShrK(Reg, Reg, u64),
    LUshr(Reg, Reg, Reg),
    LUshrK(Reg, Reg, u64),
    LAnd(Reg, Reg, Reg),
    LAndK(Reg, Reg, u64),
    LOr(Reg, Reg, Reg),
    LOrK(Reg, Reg, u64),
    LXor(Reg, Reg, Reg),
    LXorK(Reg, Reg, u64),
    LNeg(Reg, Reg),
    /// The `long` product of two `int`s, shifted right: a fixed-point multiplication.
    MulFixed(Reg, Reg, Reg, u8),

    FAdd(Reg, Reg, Reg),
    FAddK(Reg, Reg, u64),
    FSub(Reg, Reg, Reg),
    FSubK(Reg, Reg, u64),
    FMul(Reg, Reg, Reg),
    FMulK(Reg, Reg, u64),
    FDiv(Reg, Reg, Reg),
    FDivK(Reg, Reg, u64),
    FRem(Reg, Reg, Reg),
    FRemK(Reg, Reg, u64),
    FNeg(Reg, Reg),

    DAdd(Reg, Reg, Reg),
    DAddK(Reg, Reg, u64),
    DSub(Reg, Reg, Reg),
    DSubK(Reg, Reg, u64),
    DMul(Reg, Reg, Reg),
    DMulK(Reg, Reg, u64),
    DDiv(Reg, Reg, Reg),
    DDivK(Reg, Reg, u64),
    DRem(Reg, Reg, Reg),
    DRemK(Reg, Reg, u64),
    DNeg(Reg, Reg),

    IToL(Reg, Reg),
    IToF(Reg, Reg),
    IToD(Reg, Reg),
    LToF(Reg, Reg),
    LToD(Reg, Reg),
    FToI(Reg, Reg),
    FToL(Reg, Reg),
    FToD(Reg, Reg),
    DToI(Reg, Reg),
    DToL(Reg, Reg),
    DToF(Reg, Reg),
    IToB(Reg, Reg),
    IToC(Reg, Reg),
    IToS(Reg, Reg),

    LCompare(Reg, Reg, Reg),
    /// With the result for a NaN.
    FCompare(Reg, Reg, Reg, i8),
    DCompare(Reg, Reg, Reg, i8),

    Goto(Jump),
    IfEq(Reg, Reg, Jump),
    IfEqK(Reg, i32, Jump),
    IfNe(Reg, Reg, Jump),
    IfNeK(Reg, i32, Jump),
    IfLt(Reg, Reg, Jump),
    IfLtK(Reg, i32, Jump),
    IfLe(Reg, Reg, Jump),
    IfLeK(Reg, i32, Jump),
    IfGt(Reg, Reg, Jump),
    IfGtK(Reg, i32, Jump),
    IfGe(Reg, Reg, Jump),
    IfGeK(Reg, i32, Jump),
    IfLong(Outcomes, Reg, Reg, Jump),
    IfFloat(Outcomes, Reg, Reg, Jump),
    IfDouble(Outcomes, Reg, Reg, Jump),
    // Shortcuts for the end of a loop. Each does what the operations after it would, if that is to
    // jump. If not, it leaves them to run, and so never has to throw.
    /// Index, array.
    IfBelowLength(Reg, Reg, Jump),
    // These first add one to their first register.
    CountGoto(Reg, Jump),
    CountIfLt(Reg, Reg, Jump),
    CountIfLtK(Reg, i32, Jump),
    CountIfBelowLength(Reg, Reg, Jump),

    /// With the lowest key and the number of cases. The cases follow it, then the default.
    TableSwitch(Reg, i32, u32),
    /// With the number of cases. They follow it, sorted by key, then the default.
    LookupSwitch(Reg, u32),
    Case(i32, Jump),

    ArrayLength(Reg, Reg),
    // Result, array, index, and a constant to add to the index. References load as words.
    LoadByte(Reg, Reg, Reg, i32),
    LoadChar(Reg, Reg, Reg, i32),
    LoadShort(Reg, Reg, Reg, i32),
    LoadWord(Reg, Reg, Reg, i32),
    LoadWide(Reg, Reg, Reg, i32),
    LoadByteK(Reg, Reg, i32),
    LoadCharK(Reg, Reg, i32),
    LoadShortK(Reg, Reg, i32),
    LoadWordK(Reg, Reg, i32),
    LoadWideK(Reg, Reg, i32),
    // Array, index, value.
    StoreByte(Reg, Reg, Reg),
    StoreByteK(Reg, Reg, i32),
    StoreShort(Reg, Reg, Reg),
    StoreShortK(Reg, Reg, i32),
    StoreWord(Reg, Reg, Reg),
    StoreWordK(Reg, Reg, i32),
    StoreWide(Reg, Reg, Reg),
    StoreReference(Reg, Reg, Reg),

    // Value, object, byte offset.
    GetField(Reg, Reg, u32),
    GetFieldWide(Reg, Reg, u32),
    PutField(Reg, Reg, u32),
    PutFieldWide(Reg, Reg, u32),
    // Value, slot among the statics.
    GetStatic(Reg, u32),
    GetStaticWide(Reg, u32),
    PutStatic(Reg, u32),
    PutStaticWide(Reg, u32),
    // These get a word as above, then also do the array operation that follows them.
    FieldThenLength(Reg, Reg, u32),
    FieldThenLoadByte(Reg, Reg, u32),
    FieldThenLoadChar(Reg, Reg, u32),
    FieldThenLoadShort(Reg, Reg, u32),
    FieldThenLoadWord(Reg, Reg, u32),
    StaticThenLength(Reg, u32),
    StaticThenLoadByte(Reg, u32),
    StaticThenLoadChar(Reg, u32),
    StaticThenLoadShort(Reg, u32),
    StaticThenLoadWord(Reg, u32),
    // These get an array, then also do the length and the `IfGe` on it that follow them.
    FieldThenBound(Reg, Reg, u32),
    StaticThenBound(Reg, u32),

    /// With the bytes that its fields take.
    New(Reg, ClassId, u32),
    /// Result, length, the array's class, and the bytes of an element.
    NewArray(Reg, Reg, ClassId, u8),
    /// Result, the first length, the array's class, and the number of lengths.
    NewArrays(Reg, Reg, ClassId, u8),
    CheckCast(Reg, ClassId),
    InstanceOf(Reg, Reg, ClassId),
    MonitorEnter(Reg),
    MonitorExit(Reg),
    Throw(Reg),

    CallStatic(CallSite, MethodId),
    CallDirect(CallSite, MethodId),
    /// Through a class or an interface alike.
    CallVirtual(CallSite, Selector),
    // With the bytecode after the return.
    Return(Ordinal),
    ReturnWord(Ordinal, Reg),
    ReturnWide(Ordinal, Reg),
    /// The return of a `<clinit>`.
    Initialized,

    /// An operation that names a class or member, until it first runs. Indexes the links.
    Unlinked(u32),
    /// Bytecode that makes no sense. It throws `VerifyError`.
    Invalid(Flaw),
}

const _: () = assert!(size_of::<Op>() == 16);

impl Op {
    /// What to run in its place, given the operations after it.
    pub fn fused_with(self, next: &[Self]) -> Self {
        let (Self::GetField(got, ..) | Self::GetStatic(got, _)) = self else {
            return self;
        };
        type Forms = (fn(Reg, Reg, u32) -> Op, fn(Reg, u32) -> Op);
        let (field, of_class): Forms = match *next {
            [Self::ArrayLength(length, array), Self::IfGe(_, end, _), ..]
                if array == got && end == length =>
            {
                (Self::FieldThenBound, Self::StaticThenBound)
            }
            [Self::ArrayLength(_, array), ..] if array == got => {
                (Self::FieldThenLength, Self::StaticThenLength)
            }
            [Self::LoadByte(..), ..] => (Self::FieldThenLoadByte, Self::StaticThenLoadByte),
            [Self::LoadChar(..), ..] => (Self::FieldThenLoadChar, Self::StaticThenLoadChar),
            [Self::LoadShort(..), ..] => (Self::FieldThenLoadShort, Self::StaticThenLoadShort),
            [Self::LoadWord(..), ..] => (Self::FieldThenLoadWord, Self::StaticThenLoadWord),
            _ => return self,
        };
        match self {
            Self::GetField(to, object, offset) => field(to, object, offset),
            Self::GetStatic(to, slot) => of_class(to, slot),
            _ => self,
        }
    }

    /// Whether the interpreter, running it, can change anything but registers and frames.
    pub fn writes_memory(&self) -> bool {
        matches!(
            self,
            Self::StoreByte(..)
                | Self::StoreByteK(..)
                | Self::StoreShort(..)
                | Self::StoreShortK(..)
                | Self::StoreWord(..)
                | Self::StoreWordK(..)
                | Self::StoreWide(..)
                | Self::StoreReference(..)
                | Self::PutField(..)
                | Self::PutFieldWide(..)
                | Self::PutStatic(..)
                | Self::PutStaticWide(..)
                | Self::New(..)
                | Self::NewArray(..)
                | Self::NewArrays(..)
                | Self::MonitorEnter(_)
                | Self::MonitorExit(_)
        )
    }

    pub fn jump_mut(&mut self) -> Option<&mut Jump> {
        match self {
            Self::Goto(jump)
            | Self::IfEq(.., jump)
            | Self::IfEqK(.., jump)
            | Self::IfNe(.., jump)
            | Self::IfNeK(.., jump)
            | Self::IfLt(.., jump)
            | Self::IfLtK(.., jump)
            | Self::IfLe(.., jump)
            | Self::IfLeK(.., jump)
            | Self::IfGt(.., jump)
            | Self::IfGtK(.., jump)
            | Self::IfGe(.., jump)
            | Self::IfGeK(.., jump)
            | Self::IfLong(.., jump)
            | Self::IfFloat(.., jump)
            | Self::IfDouble(.., jump)
            | Self::Case(_, jump) => Some(jump),
            _ => None,
        }
    }
}

/// What is wrong with some bytecode.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Flaw {
    Opcode,
    Truncated,
    Constant,
    Operand,
    Local,
    StackHeight,
    Return,
    Subroutine,
    TooComplex,
}

impl Flaw {
    pub fn describe(self) -> &'static str {
        match self {
            Self::Opcode => "an unknown instruction",
            Self::Truncated => "execution leaves the code",
            Self::Constant => "an instruction names the wrong kind of constant",
            Self::Operand => "an operand is missing or of the wrong type",
            Self::Local => "a local variable is unset or of the wrong type",
            Self::StackHeight => "paths meet with stacks of different heights",
            Self::Return => "a return does not match the method",
            Self::Subroutine => "a ret outside any subroutine",
            Self::TooComplex => "the method is too complex",
        }
    }
}
