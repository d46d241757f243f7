//! Reads what javac writes.

use anyhow::{Context, Result, bail};
use ristretto_classfile::attributes::{Attribute, Instruction, StackFrame, VerificationType};
use ristretto_classfile::{ClassFile, Constant, ConstantPool};

use super::code::byte_offsets;
use super::{
    Access, CONSTRUCTOR, Class, ClassUse, Code, Descriptor, Frame, Handler, Literal, Member, Op,
    Slot, Step, flag,
};

impl Class {
    /// Attributes that mean nothing to a phone, such as annotations, are left behind.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let file = ClassFile::from_bytes(bytes)?;
        let pool = Pool(&file.constant_pool);
        let mut class = Self {
            flags: file.access_flags.bits(),
            name: pool.class(file.this_class)?,
            parent: pool.optional_class(file.super_class)?,
            interfaces: pool.classes(&file.interfaces)?,
            ..Self::default()
        };
        for attribute in &file.attributes {
            if let Attribute::SourceFile {
                source_file_index, ..
            } = attribute
            {
                class.source = Some(pool.text(*source_file_index)?);
            }
        }
        for it in &file.fields {
            let head = [it.access_flags.bits(), it.name_index, it.descriptor_index];
            class
                .members
                .push(pool.member(&class, head, &it.attributes)?);
        }
        for it in &file.methods {
            let head = [it.access_flags.bits(), it.name_index, it.descriptor_index];
            class
                .members
                .push(pool.member(&class, head, &it.attributes)?);
        }
        Ok(class)
    }
}

struct Pool<'a>(&'a ConstantPool<'static>);

impl Pool<'_> {
    fn text(&self, index: u16) -> Result<String> {
        Ok(self.0.try_get_utf8(index)?.to_rust_string())
    }

    fn class(&self, index: u16) -> Result<String> {
        Ok(self.0.try_get_class(index)?.to_rust_string())
    }

    fn optional_class(&self, index: u16) -> Result<Option<String>> {
        (index != 0).then(|| self.class(index)).transpose()
    }

    fn classes(&self, indexes: &[u16]) -> Result<Vec<String>> {
        indexes.iter().map(|&it| self.class(it)).collect()
    }

    fn literal(&self, index: u16) -> Result<Literal> {
        Ok(match self.0.try_get(index)? {
            Constant::String(text) => self.0.try_get(*text)?.clone(),
            number => number.clone(),
        })
    }

    fn member(&self, class: &Class, head: [u16; 3], attributes: &[Attribute]) -> Result<Member> {
        let [flags, name, descriptor] = head;
        let mut member = Member {
            flags,
            name: self.text(name)?,
            descriptor: self.text(descriptor)?,
            ..Member::default()
        };
        for attribute in attributes {
            match attribute {
                Attribute::ConstantValue {
                    constant_value_index,
                    ..
                } => member.value = Some(self.literal(*constant_value_index)?),
                Attribute::Exceptions {
                    exception_indexes, ..
                } => member.throws = self.classes(exception_indexes)?,
                Attribute::Code {
                    max_stack,
                    max_locals,
                    code,
                    exception_table,
                    attributes,
                    ..
                } => {
                    let handlers = exception_table.iter().map(|it| {
                        Ok(Handler {
                            covers: it.range_pc.start.into()..it.range_pc.end.into(),
                            target: it.handler_pc.into(),
                            catches: self.optional_class(it.catch_type)?,
                        })
                    });
                    member.code = Some(Code {
                        max_stack: *max_stack,
                        max_locals: *max_locals,
                        steps: self.steps(code, attributes, arguments(class, &member))?,
                        handlers: handlers.collect::<Result<_>>()?,
                    });
                }
                _ => {}
            }
        }
        Ok(member)
    }

    fn steps(
        &self,
        instructions: &[Instruction],
        attributes: &[Attribute],
        arguments: Vec<Slot>,
    ) -> Result<Vec<Step>> {
        let mut lines = vec![None; instructions.len()];
        let mut frames = vec![None; instructions.len()];
        for attribute in attributes {
            match attribute {
                Attribute::LineNumberTable { line_numbers, .. } => {
                    for it in line_numbers {
                        lines[usize::from(it.start_pc)] = Some(it.line_number);
                    }
                }
                Attribute::StackMapTable { frames: table, .. } => {
                    let offsets = byte_offsets(instructions).context("a method is too long")?;
                    let (mut next, mut locals) = (0, arguments.clone());
                    for change in table {
                        next += usize::from(change.offset_delta()) + 1;
                        frames[next - 1] = Some(self.frame(change, &mut locals, &offsets)?);
                    }
                }
                _ => {}
            }
        }
        let mut line = 0;
        let steps = instructions.iter().zip(lines).zip(frames);
        let steps = steps.map(|((instruction, new_line), frame)| {
            line = new_line.unwrap_or(line);
            let ops = vec![self.op(instruction)?];
            Ok(Step { ops, line, frame })
        });
        steps.collect()
    }

    /// A `StackMapTable` gives each frame as a change to the locals of the one before.
    fn frame(
        &self,
        change: &StackFrame,
        locals: &mut Vec<Slot>,
        offsets: &[usize],
    ) -> Result<Frame> {
        let slot = |it: &VerificationType| {
            Ok(match *it {
                VerificationType::Object { cpool_index } => Slot::Object(self.class(cpool_index)?),
                VerificationType::Uninitialized { offset } => {
                    Slot::Unfinished(offsets.partition_point(|&it| it < offset.into()))
                }
                ref plain => Slot::Plain(plain.clone()),
            })
        };
        let slots = |types: &[VerificationType]| types.iter().map(slot).collect::<Result<Vec<_>>>();
        let (kept, added, stack): (usize, &[_], &[_]) = match change {
            StackFrame::SameFrame { .. } | StackFrame::SameFrameExtended { .. } => {
                (locals.len(), &[], &[])
            }
            StackFrame::SameLocals1StackItemFrame { stack, .. }
            | StackFrame::SameLocals1StackItemFrameExtended { stack, .. } => {
                (locals.len(), &[], stack)
            }
            StackFrame::ChopFrame { frame_type, .. } => {
                let dropped = usize::from(251 - frame_type);
                (locals.len().saturating_sub(dropped), &[], &[])
            }
            StackFrame::AppendFrame { locals: added, .. } => (locals.len(), added, &[]),
            StackFrame::FullFrame { locals, stack, .. } => (0, locals, stack),
        };
        locals.truncate(kept);
        locals.extend(slots(added)?);
        Ok(Frame {
            locals: locals.clone(),
            stack: slots(stack)?,
        })
    }

    fn op(&self, instruction: &Instruction) -> Result<Op> {
        let class = |usage, index| Ok(Op::Class(usage, self.class(index)?));
        let constant = |index| match self.0.try_get(index)? {
            Constant::Class(_) => class(ClassUse::Literal, index),
            _ => self.literal(index).map(Op::Literal),
        };
        match *instruction {
            Instruction::Ldc(it) => constant(it.into()),
            Instruction::Ldc_w(it) | Instruction::Ldc2_w(it) => constant(it),
            Instruction::New(it) => class(ClassUse::New, it),
            Instruction::Anewarray(it) => class(ClassUse::NewArray, it),
            Instruction::Multianewarray(it, lengths) => class(ClassUse::NewArrays(lengths), it),
            Instruction::Checkcast(it) => class(ClassUse::Cast, it),
            Instruction::Instanceof(it) => class(ClassUse::Test, it),
            Instruction::Getstatic(it) => self.access(Access::GetStatic, it),
            Instruction::Putstatic(it) => self.access(Access::PutStatic, it),
            Instruction::Getfield(it) => self.access(Access::GetField, it),
            Instruction::Putfield(it) => self.access(Access::PutField, it),
            Instruction::Invokevirtual(it) => self.access(Access::Virtual, it),
            Instruction::Invokespecial(it) => self.access(Access::Special, it),
            Instruction::Invokestatic(it) => self.access(Access::Static, it),
            Instruction::Invokeinterface(it, _) => self.access(Access::Interface, it),
            Instruction::Invokedynamic(_) => Ok(Op::Dynamic),
            _ => Ok(Op::Plain(instruction.clone())),
        }
    }

    fn access(&self, access: Access, index: u16) -> Result<Op> {
        let (Constant::FieldRef {
            class_index,
            name_and_type_index,
        }
        | Constant::MethodRef {
            class_index,
            name_and_type_index,
        }
        | Constant::InterfaceMethodRef {
            class_index,
            name_and_type_index,
        }) = *self.0.try_get(index)?
        else {
            bail!("constant {index} is not a member");
        };
        let (&name, &descriptor) = self.0.try_get_name_and_type(name_and_type_index)?;
        let (name, descriptor) = (self.text(name)?, self.text(descriptor)?);
        let owner = self.class(class_index)?;
        Ok(Op::member(access, &owner, &name, &descriptor))
    }
}

/// The locals with which a method starts.
fn arguments(class: &Class, method: &Member) -> Vec<Slot> {
    let this = (!method.is(flag::STATIC)).then(|| match &*method.name {
        CONSTRUCTOR => Slot::Plain(VerificationType::UninitializedThis),
        _ => Slot::Object(class.name.clone()),
    });
    let parameters = Descriptor(&method.descriptor).parameters();
    let parameters = parameters.map(|it| match it.as_bytes()[0] {
        b'[' => Slot::Object(it.into()),
        b'L' => Slot::Object(it[1..it.len() - 1].into()),
        b'J' => Slot::Plain(VerificationType::Long),
        b'F' => Slot::Plain(VerificationType::Float),
        b'D' => Slot::Plain(VerificationType::Double),
        _ => Slot::Plain(VerificationType::Integer),
    });
    this.into_iter().chain(parameters).collect()
}
