//! Writes the operations for a method's instructions.
//!
//! The interpreter trusts two things about the result: every register is below the frame size, and
//! control never leaves the method's operations but by a call, a return or a trap.

use super::branches::Branches;
use super::decode::{Binary, Comparison, Dispatch, Instr};
use super::kinds::Kinds;
use super::operands::{Operand, Operands};
use super::safepoints::Safepoints;
use super::{Budget, Link, LinkTarget, MAX_FRAME_SIZE, SPARE_SLOTS};
use crate::class::descriptor::Signature;
use crate::class::{ClassId, Method, MethodId, Selector};
use crate::op::{CallSite, Flaw, Op, Ordinal, Reg};
use crate::value::Shape::{self, Reference, Wide, Word};

/// What the earlier passes found out.
pub(super) struct Plan<'a> {
    pub method: &'a Method,
    pub result: Option<Shape>,
    pub instrs: &'a [Instr],
    /// The kinds at each instruction that starts a block.
    pub blocks: &'a [Option<Box<Kinds>>],
    pub locals: usize,
    pub lock: Option<Reg>,
    pub first_link: usize,
    pub fusion: bool,
}

#[derive(Default)]
pub(super) struct Emitted {
    pub ops: Vec<Op>,
    pub origins: Vec<Ordinal>,
    pub links: Vec<Link>,
    pub safepoints: Safepoints,
    pub frame_size: usize,
    pub prologue: usize,
}

pub(super) struct Emitter<'a> {
    pub plan: &'a Plan<'a>,
    pub stack: Operands,
    pub out: Emitted,
    pub branches: Branches,
    /// The instruction in hand.
    pub at: usize,
    /// The kinds before it.
    before: Kinds,
    /// Whether it also did the work of the next one.
    pub took_next: bool,
}

// What stands in a template until it is linked.
const ANY_CLASS: ClassId = ClassId(0);
const ANY_METHOD: MethodId = MethodId::UNSELECTED;

pub(super) fn emit(plan: &Plan, budget: &mut Budget) -> Result<Emitted, Flaw> {
    let mut emitter = Emitter {
        plan,
        stack: Operands::new(plan.locals),
        out: Emitted::default(),
        branches: Branches::default(),
        at: 0,
        before: Kinds::default(),
        took_next: false,
    };
    emitter.prologue();
    for (start, kinds) in plan.blocks.iter().enumerate() {
        if let Some(kinds) = kinds {
            emitter.block(start, Kinds::clone(kinds), budget)?;
        }
    }
    emitter.out.ops = emitter.stack.ops;
    let Emitted {
        ops, safepoints, ..
    } = &mut emitter.out;
    emitter.branches.finish(ops, safepoints, plan.fusion)?;
    Ok(emitter.out)
}

impl<'a> Emitter<'a> {
    /// A thread that stops in the prologue starts it again, so it must be harmless to repeat.
    fn prologue(&mut self) {
        if let Some(lock) = self.plan.lock {
            if self.plan.method.is_static() {
                self.link(Op::Literal(lock, 0), LinkTarget::OwnClass);
            } else {
                self.push(Op::Move(lock, 0));
            }
            self.push(Op::MonitorEnter(lock));
        } else if self.plan.method.is_initializer() {
            // Its frame waits here, outside its own handlers, while the superclass initializes.
            self.push(Op::Move(0, 0));
        }
        self.out.prologue = self.stack.ops.len();
        self.out.origins.resize(self.out.prologue, 0);
    }

    fn block(&mut self, start: usize, mut kinds: Kinds, budget: &mut Budget) -> Result<(), Flaw> {
        self.stack.reset(kinds.slots.len() - kinds.locals);
        (self.at, self.took_next) = (start, false);
        loop {
            let size = kinds.slots.len() + SPARE_SLOTS;
            if size > MAX_FRAME_SIZE {
                return Err(Flaw::TooComplex);
            }
            self.out.frame_size = self.out.frame_size.max(size);
            budget.spend(size + 8 * (size - kinds.locals))?;
            self.before.slots.clone_from(&kinds.slots);
            self.before.locals = kinds.locals;
            if self.at == start {
                self.safepoint(None);
            }

            let instr = &self.plan.instrs[self.at];
            let verdict = kinds.apply(instr, self.plan.result);
            match verdict {
                Err(flaw) => self.push(Op::Invalid(flaw)),
                Ok(()) if std::mem::take(&mut self.took_next) => {}
                Ok(()) => self.instruction(instr),
            }
            let goes_on = verdict.is_ok() && instr.falls_through();
            let ends_block = !goes_on || self.plan.blocks[self.at + 1].is_some();
            if goes_on && (ends_block || !self.plan.fusion) {
                self.stack.settle_all();
            }
            let origin = self.at as Ordinal;
            self.out.origins.resize(self.stack.ops.len(), origin);
            if ends_block {
                return Ok(());
            }
            self.at += 1;
        }
    }

    fn instruction(&mut self, instr: &'a Instr) {
        use LinkTarget::{Constant, PrimitiveArray};
        match *instr {
            Instr::Const(shape, bits) => self.stack.push(shape, Operand::Constant(bits)),
            Instr::Literal(at) => {
                let to = self.result(Reference);
                self.link(Op::Literal(to, 0), Constant(at));
            }
            Instr::Load(shape, local) => self.stack.push(shape, Operand::Register(local)),
            Instr::Store(shape, local) => {
                let value = self.stack.pop(shape);
                self.before_writing(shape, local);
                self.stack.copy(shape, local, value);
            }
            Instr::Increment(local, amount) => {
                self.before_writing(Word, local);
                self.push(Op::IAddK(local, local, u64::from(amount as u32)));
            }
            Instr::Shuffle(count, order) => self.stack.shuffle(count.into(), order),
            Instr::Unary(from, to, op) => {
                let operand = self.stack.pop_register(from);
                let to = self.result(to);
                self.push(op(to, operand));
            }
            Instr::Binary(binary) => self.binary(binary),
            Instr::Compare(comparison) => self.compare(comparison),
            Instr::ArrayLoad(element) => self.array_load(element),
            Instr::ArrayStore(element) => self.array_store(element),
            Instr::If(_, count, outcomes, target) => self.branch(count, outcomes, target),
            Instr::Goto(target) => self.goto(target),
            Instr::Jsr(target) => {
                self.stack.push(Word, Operand::Constant(0));
                self.goto(target);
            }
            Instr::Switch(ref cases, default) => self.switch(cases, default),
            Instr::Return(shape) => self.leave(shape),
            Instr::GetStatic(shape, at) => {
                self.safepoint(None);
                let to = self.result(shape);
                let op = by_width(shape, Op::GetStatic(to, 0), Op::GetStaticWide(to, 0));
                self.link(op, Constant(at));
            }
            Instr::PutStatic(shape, at) => {
                let from = self.pop_at_safepoint(shape);
                let op = by_width(shape, Op::PutStatic(from, 0), Op::PutStaticWide(from, 0));
                self.link(op, Constant(at));
            }
            Instr::GetField(shape, at) => {
                let object = self.stack.pop_register(Reference);
                let to = self.result(shape);
                let (word, wide) = (Op::GetField(to, object, 0), Op::GetFieldWide(to, object, 0));
                self.link(by_width(shape, word, wide), Constant(at));
            }
            Instr::PutField(shape, at) => {
                let from = self.stack.pop_register(shape);
                let to = self.stack.pop_register(Reference);
                let (word, wide) = (Op::PutField(from, to, 0), Op::PutFieldWide(from, to, 0));
                self.link(by_width(shape, word, wide), Constant(at));
            }
            Instr::Invoke(dispatch, at, ref signature) => self.call(dispatch, at, signature),
            Instr::New(at) => {
                self.safepoint(None);
                let to = self.result(Reference);
                self.link(Op::New(to, ANY_CLASS, 0), Constant(at));
            }
            Instr::NewPrimitiveArray(letter) => self.new_array(PrimitiveArray(letter)),
            Instr::NewArray(at) => self.new_array(Constant(at)),
            Instr::NewArrays(at, count) => {
                let lengths = self.stack.settle_top(count.into());
                self.safepoint(None);
                self.stack.discard(count.into());
                let to = self.result(Reference);
                self.link(Op::NewArrays(to, lengths, ANY_CLASS, count), Constant(at));
            }
            Instr::CheckCast(at) => {
                let object = self.stack.pop_register(Reference);
                self.stack.push(Reference, Operand::Register(object));
                self.link(Op::CheckCast(object, ANY_CLASS), Constant(at));
            }
            Instr::InstanceOf(at) => {
                let object = self.stack.pop_register(Reference);
                let to = self.result(Word);
                self.link(Op::InstanceOf(to, object, ANY_CLASS), Constant(at));
            }
            Instr::MonitorEnter => {
                let object = self.pop_at_safepoint(Reference);
                self.push(Op::MonitorEnter(object));
            }
            Instr::MonitorExit => {
                let object = self.stack.pop_register(Reference);
                self.push(Op::MonitorExit(object));
            }
            Instr::Throw => {
                let exception = self.stack.pop_register(Reference);
                self.push(Op::Throw(exception));
            }
            Instr::Ret | Instr::Invalid(_) => unreachable!("inferring the kinds refuses these"),
        }
    }

    fn binary(&mut self, binary: Binary) {
        let mut right = self.stack.pop(binary.right);
        let mut left = self.stack.pop(binary.left);
        if let (Operand::Constant(_), Operand::Register(_), true) = (left, right, binary.commutes) {
            (left, right) = (right, left);
        }
        let left = self.stack.register(binary.left, left, self.stack.top());
        let op = |to| match right {
            Operand::Register(right) => (binary.op)(to, left, right),
            Operand::Constant(bits) => (binary.with_constant)(to, left, bits),
        };
        let fixed_point = self.take_back_fixed_point(op(left));
        let to = self.result(binary.result);
        self.push(fixed_point.map_or(op(to), |(a, b, shift)| Op::MulFixed(to, a, b, shift)));
    }

    fn compare(&mut self, comparison: Comparison) {
        let right = self.stack.pop_register(comparison.shape());
        let left = self.stack.pop_register(comparison.shape());
        if let Some(&Instr::If(Word, 1, outcomes, target)) = self.fusable_next() {
            return self.compare_and_branch(comparison, [left, right], outcomes, target);
        }
        let to = self.result(Word);
        self.push(match comparison {
            Comparison::Long => Op::LCompare(to, left, right),
            Comparison::Float(nan) => Op::FCompare(to, left, right, nan),
            Comparison::Double(nan) => Op::DCompare(to, left, right, nan),
        });
    }

    fn call(&mut self, dispatch: Dispatch, at: u16, signature: &Signature) {
        let count = signature.argument_slots();
        let arguments = self.stack.settle_top(count);
        self.safepoint(Some(count as u16));
        self.stack.discard(count);
        let site = CallSite {
            next: self.at as Ordinal + 1,
            result: signature.result.map_or(arguments, |it| self.result(it)),
            arguments,
        };
        let template = match dispatch {
            Dispatch::Static => Op::CallStatic(site, ANY_METHOD),
            Dispatch::Special => Op::CallDirect(site, ANY_METHOD),
            Dispatch::Virtual => Op::CallVirtual(site, Selector(0)),
        };
        self.link(template, LinkTarget::Constant(at));
    }

    fn leave(&mut self, shape: Option<Shape>) {
        let next = self.at as Ordinal + 1;
        let op = match shape {
            None if self.plan.method.is_initializer() => Op::Initialized,
            None => Op::Return(next),
            Some(Wide) => Op::ReturnWide(next, self.stack.pop_register(Wide)),
            Some(shape) => Op::ReturnWord(next, self.stack.pop_register(shape)),
        };
        self.stack.ops.extend(self.plan.lock.map(Op::MonitorExit));
        self.push(op);
    }

    fn new_array(&mut self, target: LinkTarget) {
        let length = self.pop_at_safepoint(Word);
        let to = self.result(Reference);
        self.link(Op::NewArray(to, length, ANY_CLASS, 0), target);
    }

    /// Where the instruction in hand should put its result: straight into a local, if the next
    /// instruction would store it there.
    pub fn result(&mut self, shape: Shape) -> Reg {
        if let Some(&Instr::Store(stored, local)) = self.fusable_next()
            && stored == shape
            && !self.stack.reads(shape, local)
        {
            self.took_next = true;
            return local;
        }
        let top = self.stack.top();
        self.stack.push(shape, Operand::Register(top));
        top
    }

    fn fusable_next(&self) -> Option<&'a Instr> {
        let fusable = self.plan.fusion && self.plan.blocks[self.at + 1].is_none();
        fusable.then(|| &self.plan.instrs[self.at + 1])
    }

    fn before_writing(&mut self, shape: Shape, local: Reg) {
        if self.stack.reads(shape, local) {
            self.stack.settle_all();
        }
    }

    /// Pops the operand of an operation that may stop its thread and then run again.
    fn pop_at_safepoint(&mut self, shape: Shape) -> Reg {
        let register = match self.stack.peek(shape) {
            Operand::Register(register) => register,
            Operand::Constant(_) => self.stack.settle_top(shape.slots()),
        };
        self.safepoint(None);
        self.stack.discard(shape.slots());
        register
    }

    /// Notes that the thread can stop before the next operation.
    fn safepoint(&mut self, arguments: Option<u16>) {
        let (at, op) = (self.at as Ordinal, self.stack.ops.len());
        let sources = self.stack.sources();
        (self.out.safepoints).add(at, op, &self.before, sources, arguments);
    }

    fn link(&mut self, template: Op, target: LinkTarget) {
        let index = self.plan.first_link + self.out.links.len();
        self.out.links.push(Link { template, target });
        self.push(Op::Unlinked(index as u32));
    }

    pub fn push(&mut self, op: Op) {
        self.stack.ops.push(op);
    }
}

fn by_width(shape: Shape, word: Op, wide: Op) -> Op {
    if shape == Wide { wide } else { word }
}
