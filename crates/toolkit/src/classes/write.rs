//! Writes class files, preverified as CLDC asks.

use std::collections::BTreeMap;
use std::fmt;

use anyhow::{Context, Result, bail, ensure};
use ristretto_classfile::attributes::{
    Attribute, ExceptionTableEntry, Instruction, LineNumber, VerificationType,
};
use ristretto_classfile::{
    ClassAccessFlags, ClassFile, Constant, ConstantPool, Field, FieldAccessFlags, FieldType,
    JavaString, Method, MethodAccessFlags, Version,
};

use super::code::{byte_offsets, relocate};
use super::{Access, Class, ClassUse, Code, Descriptor, Literal, Member, Op, Reference, Slot};

/// Sun's KVM, which most phones run, refuses a class with a method past either limit.
const MOST_CODE_BYTES: usize = 0x7FFE;
const MOST_LOCALS_AND_STACK: u16 = 512;

/// Who is to read a class file.
#[derive(Clone, Copy)]
pub enum Edition {
    /// Version 45.3, with only the flags of that time.
    Phone,
    /// Version 49, the first with generics and annotations.
    Compiler,
}

/// A method that a phone would not load.
#[derive(Debug)]
pub struct TooLarge {
    /// Where it starts.
    pub line: u16,
}

impl fmt::Display for TooLarge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(
            "this is too large for a phone, which allows a method or an initializer 32 KB of \
             code and 512 variables; split it, or move its data to a resource",
        )
    }
}

impl std::error::Error for TooLarge {}

impl Class {
    pub fn write(&self, edition: Edition) -> Result<Vec<u8>> {
        let (version, class_flags, field_flags, method_flags) = match edition {
            Edition::Phone => (Version::from(45, 3)?, 0x0631, 0x00DF, 0x053F),
            Edition::Compiler => (Version::from(49, 0)?, !0, !0, !0),
        };
        let mut pool = Pool::default();
        // The short form of `ldc` reaches only the first 255 constants.
        for op in self.steps().flat_map(|step| &step.ops) {
            if let Op::Literal(literal) = op {
                pool.literal(literal)?;
            }
        }
        let mut file = ClassFile {
            version,
            access_flags: ClassAccessFlags::from_bits_truncate(self.flags & class_flags),
            this_class: pool.class(&self.name)?,
            super_class: pool.optional_class(&self.parent)?,
            interfaces: pool.classes(&self.interfaces)?,
            attributes: Vec::from_iter(pool.signature(&self.signature)?),
            ..ClassFile::default()
        };
        if let Some(source) = &self.source {
            file.attributes.push(Attribute::SourceFile {
                name_index: pool.text("SourceFile")?,
                source_file_index: pool.text(source)?,
            });
        }
        for member in &self.members {
            let name_index = pool.text(&member.name)?;
            let descriptor_index = pool.text(&member.descriptor)?;
            let attributes = pool.attributes(member)?;
            if member.is_method() {
                let flags = member.flags & method_flags;
                file.methods.push(Method {
                    access_flags: MethodAccessFlags::from_bits_truncate(flags),
                    name_index,
                    descriptor_index,
                    attributes,
                });
            } else {
                file.fields.push(Field {
                    access_flags: FieldAccessFlags::from_bits_truncate(member.flags & field_flags),
                    name_index,
                    descriptor_index,
                    field_type: FieldType::parse(&member.descriptor)?,
                    attributes,
                });
            }
        }
        file.constant_pool = pool.constants;
        let mut bytes = Vec::new();
        file.to_bytes(&mut bytes)?;
        Ok(bytes)
    }
}

/// A constant pool that holds nothing twice.
#[derive(Default)]
struct Pool {
    constants: ConstantPool<'static>,
    indexes: BTreeMap<Vec<u8>, u16>,
}

impl Pool {
    fn add(&mut self, constant: Constant<'static>) -> Result<u16> {
        let mut key = Vec::new();
        constant.to_bytes(&mut key)?;
        if let Some(&index) = self.indexes.get(&key) {
            return Ok(index);
        }
        let index = self.constants.add(constant).context("too many constants")?;
        self.indexes.insert(key, index);
        Ok(index)
    }

    fn text(&mut self, text: &str) -> Result<u16> {
        self.add(Constant::Utf8(JavaString::from(text).into()))
    }

    fn class(&mut self, name: &str) -> Result<u16> {
        let name = self.text(name)?;
        self.add(Constant::Class(name))
    }

    fn optional_class(&mut self, name: &Option<String>) -> Result<u16> {
        name.as_ref().map_or(Ok(0), |name| self.class(name))
    }

    fn classes(&mut self, names: &[String]) -> Result<Vec<u16>> {
        names.iter().map(|name| self.class(name)).collect()
    }

    fn literal(&mut self, literal: &Literal) -> Result<u16> {
        let index = self.add(literal.clone())?;
        match literal {
            Constant::Utf8(_) => self.add(Constant::String(index)),
            _ => Ok(index),
        }
    }

    fn reference(&mut self, access: Access, member: &Reference) -> Result<u16> {
        let class_index = self.class(&member.owner)?;
        let name_and_type = Constant::NameAndType {
            name_index: self.text(&member.name)?,
            descriptor_index: self.text(&member.descriptor)?,
        };
        let name_and_type_index = self.add(name_and_type)?;
        self.add(match access {
            Access::Interface => Constant::InterfaceMethodRef {
                class_index,
                name_and_type_index,
            },
            Access::Virtual | Access::Special | Access::Static => Constant::MethodRef {
                class_index,
                name_and_type_index,
            },
            _ => Constant::FieldRef {
                class_index,
                name_and_type_index,
            },
        })
    }

    fn signature(&mut self, signature: &Option<String>) -> Result<Option<Attribute>> {
        let Some(signature) = signature else {
            return Ok(None);
        };
        Ok(Some(Attribute::Signature {
            name_index: self.text("Signature")?,
            signature_index: self.text(signature)?,
        }))
    }

    fn attributes(&mut self, member: &Member) -> Result<Vec<Attribute>> {
        let mut attributes = Vec::from_iter(self.signature(&member.signature)?);
        if let Some(value) = &member.value {
            attributes.push(Attribute::ConstantValue {
                name_index: self.text("ConstantValue")?,
                constant_value_index: self.literal(value)?,
            });
        }
        if !member.throws.is_empty() {
            attributes.push(Attribute::Exceptions {
                name_index: self.text("Exceptions")?,
                exception_indexes: self.classes(&member.throws)?,
            });
        }
        if let Some(code) = &member.code {
            attributes.push(self.code(code)?);
        }
        Ok(attributes)
    }

    fn code(&mut self, code: &Code) -> Result<Attribute> {
        // The index of each step's first instruction.
        let mut starts = vec![0];
        for step in &code.steps {
            starts.push(starts[starts.len() - 1] + step.ops.len());
        }
        let mut instructions = Vec::new();
        let mut line_numbers: Vec<LineNumber> = Vec::new();
        for (index, step) in code.steps.iter().enumerate() {
            for op in &step.ops {
                let (mut instruction, here) = (self.instruction(op)?, instructions.len());
                relocate(&mut instruction, (index, here), |step| starts[step]);
                instructions.push(instruction);
                if line_numbers.last().map(|it| it.line_number) != Some(step.line) {
                    line_numbers.push(LineNumber {
                        start_pc: here as u16,
                        line_number: step.line,
                    });
                }
            }
        }
        let too_large = || TooLarge {
            line: code.steps[0].line,
        };
        let offsets = byte_offsets(&instructions).ok_or_else(too_large)?;
        ensure!(
            offsets[instructions.len()] <= MOST_CODE_BYTES
                && code.max_stack.saturating_add(code.max_locals) <= MOST_LOCALS_AND_STACK,
            too_large()
        );

        let mut attributes = vec![Attribute::LineNumberTable {
            name_index: self.text("LineNumberTable")?,
            line_numbers,
        }];
        if code.steps.iter().any(|step| step.frame.is_some()) {
            attributes.push(self.stack_map(code, |step| offsets[starts[step]] as u16)?);
        }
        let handlers = code.handlers.iter().map(|it| {
            Ok(ExceptionTableEntry {
                range_pc: starts[it.covers.start] as u16..starts[it.covers.end] as u16,
                handler_pc: starts[it.target] as u16,
                catch_type: self.optional_class(&it.catches)?,
            })
        });
        Ok(Attribute::Code {
            exception_table: handlers.collect::<Result<_>>()?,
            name_index: self.text("Code")?,
            max_stack: code.max_stack,
            max_locals: code.max_locals,
            code: instructions,
            attributes,
        })
    }

    /// CLDC's `StackMap` is the forerunner of `StackMapTable`: the same frames at the same places,
    /// each written out in full.
    fn stack_map(&mut self, code: &Code, offset: impl Fn(usize) -> u16) -> Result<Attribute> {
        let steps = code.steps.iter().enumerate();
        let frames = steps.filter_map(|(index, step)| Some((index, step.frame.as_ref()?)));
        let mut info = Vec::from((frames.clone().count() as u16).to_be_bytes());
        for (step, frame) in frames {
            info.extend(offset(step).to_be_bytes());
            for slots in [&frame.locals, &frame.stack] {
                info.extend((slots.len() as u16).to_be_bytes());
                for slot in slots {
                    let entry = match slot {
                        Slot::Plain(plain) => plain.clone(),
                        Slot::Object(name) => VerificationType::Object {
                            cpool_index: self.class(name)?,
                        },
                        Slot::Unfinished(step) => VerificationType::Uninitialized {
                            offset: offset(*step),
                        },
                    };
                    entry.to_bytes(&mut info)?;
                }
            }
        }
        let name_index = self.text("StackMap")?;
        Ok(Attribute::Unknown { name_index, info })
    }

    fn instruction(&mut self, op: &Op) -> Result<Instruction> {
        Ok(match op {
            Op::Plain(instruction) => instruction.clone(),
            Op::Literal(wide @ (Constant::Long(_) | Constant::Double(_))) => {
                Instruction::Ldc2_w(self.literal(wide)?)
            }
            Op::Literal(literal) => {
                let index = self.literal(literal)?;
                u8::try_from(index).map_or(Instruction::Ldc_w(index), Instruction::Ldc)
            }
            Op::Class(usage, name) => {
                let index = self.class(name)?;
                match *usage {
                    ClassUse::New => Instruction::New(index),
                    ClassUse::NewArray => Instruction::Anewarray(index),
                    ClassUse::NewArrays(lengths) => Instruction::Multianewarray(index, lengths),
                    ClassUse::Cast => Instruction::Checkcast(index),
                    ClassUse::Test => Instruction::Instanceof(index),
                    ClassUse::Literal => bail!("a class literal was not lowered"),
                }
            }
            Op::Member(access, member) => {
                let index = self.reference(*access, member)?;
                match access {
                    Access::GetStatic => Instruction::Getstatic(index),
                    Access::PutStatic => Instruction::Putstatic(index),
                    Access::GetField => Instruction::Getfield(index),
                    Access::PutField => Instruction::Putfield(index),
                    Access::Virtual => Instruction::Invokevirtual(index),
                    Access::Special => Instruction::Invokespecial(index),
                    Access::Static => Instruction::Invokestatic(index),
                    Access::Interface => {
                        let parameters = Descriptor(&member.descriptor).parameters();
                        let words = parameters.map(|it| 1 + u8::from(matches!(it, "J" | "D")));
                        Instruction::Invokeinterface(index, 1 + words.sum::<u8>())
                    }
                }
            }
            Op::Dynamic => bail!("invokedynamic cannot be lowered"),
        })
    }
}
