//! Decodes one bytecode into an [`Instr`], which says only what differs between instructions.

use crate::class::descriptor::{Signature, field_type};
use crate::class::file::Constant;
use crate::op::{Flaw, Op, Outcomes, Reg};
use crate::value::Shape::{self, Reference, Wide, Word};
use crate::value::Type;

/// Where a branch goes: a byte offset at first, and an ordinal once the method is laid out.
pub(super) type Target = u32;

/// An index into the constant pool.
pub(super) type PoolIndex = u16;

#[derive(Debug)]
pub(super) enum Instr {
    Const(Shape, u64),
    Literal(PoolIndex),
    Load(Shape, Reg),
    Store(Shape, Reg),
    Increment(Reg, i16),
    /// Takes this many slots, and puts back those at the given positions among them.
    Shuffle(u8, &'static [u8]),
    /// From one shape to another.
    Unary(Shape, Shape, fn(Reg, Reg) -> Op),
    Binary(Binary),
    Compare(Comparison),
    ArrayLoad(Type),
    ArrayStore(Type),
    /// Compares one operand with zero or null, or two with each other.
    If(Shape, u8, Outcomes, Target),
    Goto(Target),
    Jsr(Target),
    Ret,
    /// The cases sorted by key, and the default.
    Switch(Box<[(i32, Target)]>, Target),
    Return(Option<Shape>),
    GetStatic(Shape, PoolIndex),
    PutStatic(Shape, PoolIndex),
    GetField(Shape, PoolIndex),
    PutField(Shape, PoolIndex),
    Invoke(Dispatch, PoolIndex, Signature),
    New(PoolIndex),
    /// With the letter of its element type.
    NewPrimitiveArray(u8),
    NewArray(PoolIndex),
    NewArrays(PoolIndex, u8),
    CheckCast(PoolIndex),
    InstanceOf(PoolIndex),
    MonitorEnter,
    MonitorExit,
    Throw,
    Invalid(Flaw),
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Binary {
    pub left: Shape,
    pub right: Shape,
    pub result: Shape,
    pub commutes: bool,
    pub op: fn(Reg, Reg, Reg) -> Op,
    pub with_constant: fn(Reg, Reg, u64) -> Op,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Comparison {
    Long,
    /// With the result for a NaN.
    Float(i8),
    Double(i8),
}

impl Comparison {
    pub fn shape(self) -> Shape {
        match self {
            Self::Float(_) => Word,
            Self::Long | Self::Double(_) => Wide,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Dispatch {
    Static,
    Special,
    Virtual,
}

impl Instr {
    pub fn falls_through(&self) -> bool {
        use Instr::{Goto, Invalid, Jsr, Ret, Return, Switch, Throw};
        !matches!(
            self,
            Goto(_) | Jsr(_) | Ret | Switch(..) | Return(_) | Throw | Invalid(_)
        )
    }

    pub fn targets_mut(&mut self) -> impl Iterator<Item = &mut Target> {
        let (cases, last): (&mut [_], _) = match self {
            Self::If(.., target) | Self::Goto(target) | Self::Jsr(target) => {
                (&mut [], Some(target))
            }
            Self::Switch(cases, default) => (cases, Some(default)),
            _ => (&mut [], None),
        };
        cases.iter_mut().map(|(_, target)| target).chain(last)
    }

    pub fn targets(&self) -> impl Iterator<Item = Target> {
        let (cases, last): (&[_], _) = match self {
            Self::If(.., target) | Self::Goto(target) | Self::Jsr(target) => (&[], Some(target)),
            Self::Switch(cases, default) => (cases, Some(default)),
            _ => (&[], None),
        };
        cases.iter().map(|(_, target)| target).chain(last).copied()
    }
}

/// The instruction at `pc`, and where the next one starts.
pub(super) fn decode(code: &[u8], constants: &[Constant], pc: u32) -> (Instr, u32) {
    let mut decoder = Decoder {
        code,
        constants,
        start: pc,
        next: pc as usize,
    };
    let instr = decoder.instr().unwrap_or_else(Instr::Invalid);
    (instr, decoder.next as u32)
}

/// The order of `int`, `long`, `float`, `double` and reference in each family of opcodes.
const SHAPES: [Shape; 5] = [Word, Wide, Word, Wide, Reference];

const CONDITIONS: [Outcomes; 6] = [
    Outcomes::EQUAL,
    Outcomes::UNEQUAL,
    Outcomes::LESS,
    Outcomes::AT_LEAST,
    Outcomes::GREATER,
    Outcomes::AT_MOST,
];

struct Decoder<'a> {
    code: &'a [u8],
    constants: &'a [Constant],
    start: u32,
    next: usize,
}

impl Decoder<'_> {
    fn instr(&mut self) -> Result<Instr, Flaw> {
        let opcode = self.byte()?;
        let nth = |first: u8| usize::from(opcode - first);
        Ok(match opcode {
            0x01 => Instr::Const(Reference, 0),
            0x02..=0x08 => int(i32::from(opcode) - 0x03),
            0x09..=0x0a => Instr::Const(Wide, nth(0x09) as u64),
            0x0b..=0x0d => Instr::Const(Word, (nth(0x0b) as f32).to_bits().into()),
            0x0e..=0x0f => Instr::Const(Wide, (nth(0x0e) as f64).to_bits()),
            0x10 => int((self.byte()? as i8).into()),
            0x11 => int((self.short()? as i16).into()),
            0x12 => self.byte().and_then(|at| self.constant(at.into()))?,
            0x13 | 0x14 => self.short().and_then(|at| self.constant(at))?,
            0x15..=0x19 => Instr::Load(SHAPES[nth(0x15)], self.byte()?.into()),
            0x1a..=0x2d => Instr::Load(SHAPES[nth(0x1a) / 4], nth(0x1a) as Reg % 4),
            0x36..=0x3a => Instr::Store(SHAPES[nth(0x36)], self.byte()?.into()),
            0x3b..=0x4e => Instr::Store(SHAPES[nth(0x3b) / 4], nth(0x3b) as Reg % 4),
            0x84 => Instr::Increment(self.byte()?.into(), (self.byte()? as i8).into()),
            0x99..=0x9e => Instr::If(Word, 1, CONDITIONS[nth(0x99)], self.near()?),
            0x9f..=0xa4 => Instr::If(Word, 2, CONDITIONS[nth(0x9f)], self.near()?),
            0xa5..=0xa6 => Instr::If(Reference, 2, CONDITIONS[nth(0xa5)], self.near()?),
            0xa7 => Instr::Goto(self.near()?),
            0xa8 => Instr::Jsr(self.near()?),
            0xa9 => self.byte().map(|_| Instr::Ret)?,
            0xaa | 0xab => self.switch(opcode == 0xaa)?,
            0xac..=0xb0 => Instr::Return(Some(SHAPES[nth(0xac)])),
            0xb1 => Instr::Return(None),
            0xb2 => self.field(Instr::GetStatic)?,
            0xb3 => self.field(Instr::PutStatic)?,
            0xb4 => self.field(Instr::GetField)?,
            0xb5 => self.field(Instr::PutField)?,
            0xb6 => self.invoke(Dispatch::Virtual)?,
            0xb7 => self.invoke(Dispatch::Special)?,
            0xb8 => self.invoke(Dispatch::Static)?,
            0xb9 => {
                let invoke = self.invoke(Dispatch::Virtual)?;
                self.short().map(|_redundant_count| invoke)?
            }
            0xbb => Instr::New(self.class()?),
            0xbc => {
                let letter = b"ZCFDBSIJ".get(usize::from(self.byte()?.wrapping_sub(4)));
                Instr::NewPrimitiveArray(*letter.ok_or(Flaw::Opcode)?)
            }
            0xbd => Instr::NewArray(self.class()?),
            0xbf => Instr::Throw,
            0xc0 => Instr::CheckCast(self.class()?),
            0xc1 => Instr::InstanceOf(self.class()?),
            0xc2 => Instr::MonitorEnter,
            0xc3 => Instr::MonitorExit,
            0xc4 => self.wide()?,
            0xc5 => match (self.class()?, self.byte()?) {
                (_, 0) => return Err(Flaw::Operand),
                (class, dimensions) => Instr::NewArrays(class, dimensions),
            },
            0xc6..=0xc7 => Instr::If(Reference, 1, CONDITIONS[nth(0xc6)], self.near()?),
            0xc8 => Instr::Goto(self.far()?),
            0xc9 => Instr::Jsr(self.far()?),
            _ => super::opcodes::without_operands(opcode).ok_or(Flaw::Opcode)?,
        })
    }

    fn wide(&mut self) -> Result<Instr, Flaw> {
        let (opcode, local) = (self.byte()?, self.short()?);
        Ok(match opcode {
            0x15..=0x19 => Instr::Load(SHAPES[usize::from(opcode - 0x15)], local),
            0x36..=0x3a => Instr::Store(SHAPES[usize::from(opcode - 0x36)], local),
            0x84 => Instr::Increment(local, self.short()? as i16),
            0xa9 => Instr::Ret,
            _ => return Err(Flaw::Opcode),
        })
    }

    fn switch(&mut self, is_table: bool) -> Result<Instr, Flaw> {
        self.next = self.next.next_multiple_of(4);
        let default = self.far()?;
        let mut cases = Vec::new();
        if is_table {
            for key in self.int()?..=self.int()? {
                cases.push((key, self.far()?));
            }
        } else {
            for _ in 0..self.int()? {
                cases.push((self.int()?, self.far()?));
            }
            cases.sort_by_key(|&(key, _)| key);
            cases.dedup_by_key(|&mut (key, _)| key);
        }
        Ok(Instr::Switch(cases.into(), default))
    }

    fn constant(&self, at: PoolIndex) -> Result<Instr, Flaw> {
        match self.constants.get(usize::from(at)) {
            Some(&Constant::Word(bits)) => Ok(Instr::Const(Word, bits.into())),
            Some(&Constant::Wide(bits)) => Ok(Instr::Const(Wide, bits)),
            Some(Constant::String(_) | Constant::Class(_)) => Ok(Instr::Literal(at)),
            _ => Err(Flaw::Constant),
        }
    }

    fn class(&mut self) -> Result<PoolIndex, Flaw> {
        let at = self.short()?;
        match self.constants.get(usize::from(at)) {
            Some(Constant::Class(_)) => Ok(at),
            _ => Err(Flaw::Constant),
        }
    }

    /// A member's index and descriptor.
    fn member(&mut self) -> Result<(PoolIndex, &str), Flaw> {
        let at = self.short()?;
        match self.constants.get(usize::from(at)) {
            Some(Constant::Member(it)) if &*it.name != "<clinit>" => Ok((at, &it.descriptor)),
            _ => Err(Flaw::Constant),
        }
    }

    fn field(&mut self, instr: fn(Shape, PoolIndex) -> Instr) -> Result<Instr, Flaw> {
        let (at, descriptor) = self.member()?;
        let ty = field_type(descriptor).ok_or(Flaw::Constant)?;
        Ok(instr(ty.shape(), at))
    }

    fn invoke(&mut self, dispatch: Dispatch) -> Result<Instr, Flaw> {
        let (at, descriptor) = self.member()?;
        let signature = Signature::parse(descriptor, dispatch == Dispatch::Static);
        let signature = signature.ok_or(Flaw::Constant)?;
        Ok(Instr::Invoke(dispatch, at, signature))
    }

    fn near(&mut self) -> Result<Target, Flaw> {
        let offset = self.short()? as i16;
        Ok(self.target(offset.into()))
    }

    fn far(&mut self) -> Result<Target, Flaw> {
        let offset = self.int()?;
        Ok(self.target(offset))
    }

    /// Anywhere outside the code becomes its end, which fails only if the branch is taken.
    fn target(&self, offset: i32) -> Target {
        let end = self.code.len() as u32;
        self.start.wrapping_add_signed(offset).min(end)
    }

    fn bytes<const N: usize>(&mut self) -> Result<[u8; N], Flaw> {
        let bytes = self.code.get(self.next..).and_then(<[u8]>::first_chunk);
        self.next += N;
        bytes.copied().ok_or(Flaw::Truncated)
    }

    fn byte(&mut self) -> Result<u8, Flaw> {
        self.bytes().map(u8::from_be_bytes)
    }

    fn short(&mut self) -> Result<u16, Flaw> {
        self.bytes().map(u16::from_be_bytes)
    }

    fn int(&mut self) -> Result<i32, Flaw> {
        self.bytes().map(i32::from_be_bytes)
    }
}

fn int(value: i32) -> Instr {
    Instr::Const(Word, (value as u32).into())
}
