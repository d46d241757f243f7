//! Reads a class file into owned data. Bytecode stays as bytes until its method first runs.

use std::ops::Range;
use std::rc::Rc;

use noak::error::DecodeError;
use noak::reader::attributes::{AttributeContent, Code, ConstantValue, SourceFile};
use noak::reader::cpool::{self, ConstantPool, Index, Item};
use noak::{AccessFlags, MStr, reader};

/// A class, member or descriptor name.
pub(crate) type Name = Rc<str>;

pub(crate) struct ClassFile {
    pub major_version: u16,
    pub flags: AccessFlags,
    pub name: Name,
    pub superclass: Option<Name>,
    pub interfaces: Vec<Name>,
    pub constants: Vec<Constant>,
    pub fields: Vec<Declared<Option<Constant>>>,
    pub methods: Vec<Declared<Option<Bytecode>>>,
    pub source_file: Option<Name>,
}

/// A field with its initial value, or a method with its code.
pub(crate) struct Declared<T> {
    pub flags: AccessFlags,
    pub name: Name,
    pub descriptor: Name,
    pub content: T,
}

/// An entry of the constant pool that an instruction can name.
#[derive(Debug, Clone, Default)]
pub(crate) enum Constant {
    #[default]
    Unusable,
    Word(u32),
    Wide(u64),
    String(Rc<[u16]>),
    Class(Name),
    Member(Rc<Member>),
}

/// A field or method, as code refers to it.
#[derive(Debug)]
pub(crate) struct Member {
    pub class: Name,
    pub name: Name,
    pub descriptor: Name,
}

#[derive(Debug, Default)]
pub(crate) struct Bytecode {
    pub bytes: Box<[u8]>,
    pub handlers: Vec<Handler>,
    /// Where each source line starts, and its number.
    pub lines: Vec<(u32, u16)>,
}

#[derive(Debug)]
pub(crate) struct Handler {
    pub covers: Range<u32>,
    pub target: u32,
    /// `None` catches everything.
    pub catches: Option<Name>,
}

impl Bytecode {
    pub fn line_at(&self, pc: u32) -> Option<u16> {
        let started = self.lines.iter().filter(|(start, _)| *start <= pc);
        started.max().map(|&(_, line)| line)
    }
}

type Decoded<T> = Result<T, DecodeError>;

impl ClassFile {
    pub fn read(bytes: &[u8]) -> Decoded<Self> {
        let class = reader::Class::new(bytes)?;
        let pool = &mut Pool {
            items: class.pool(),
            names: Vec::new(),
        };
        // A damaged debugging attribute is no reason to refuse a class.
        let source = class.attributes().find_attribute::<SourceFile>(pool.items);
        let source = source.ok().flatten();
        Ok(Self {
            major_version: class.version().major,
            flags: class.access_flags(),
            name: pool.class(class.this_class())?,
            superclass: class.super_class().map(|at| pool.class(at)).transpose()?,
            interfaces: (class.interfaces().iter())
                .map(|at| pool.class(at?))
                .collect::<Decoded<_>>()?,
            constants: pool.constants(),
            fields: (class.fields().iter())
                .map(|field| pool.field(&field?))
                .collect::<Decoded<_>>()?,
            methods: (class.methods().iter())
                .map(|method| pool.method(&method?))
                .collect::<Decoded<_>>()?,
            source_file: source.and_then(|source| pool.name(source.source_file()).ok()),
        })
    }
}

/// The constant pool, with each name converted once.
struct Pool<'a, 'input> {
    items: &'a ConstantPool<'input>,
    names: Vec<Option<Name>>,
}

impl<'input> Pool<'_, 'input> {
    fn name(&mut self, at: Index<cpool::Utf8<'input>>) -> Decoded<Name> {
        let text = self.items.get(at)?.content;
        let index = usize::from(at.as_u16());
        if self.names.len() <= index {
            self.names.resize(index + 1, None);
        }
        let convert = || match text.to_str() {
            Some(text) => text.into(),
            None => text.chars_lossy().collect::<String>().into(),
        };
        Ok(self.names[index].get_or_insert_with(convert).clone())
    }

    fn class(&mut self, at: Index<cpool::Class<'input>>) -> Decoded<Name> {
        self.name(self.items.get(at)?.name)
    }

    /// A damaged entry fails only when an instruction uses it.
    fn constants(&mut self) -> Vec<Constant> {
        let mut constants = Vec::new();
        for (at, item) in self.items.iter_indices().take(usize::from(u16::MAX) - 1) {
            constants.resize(at.as_u16().into(), Constant::Unusable);
            constants.push(self.constant(item).unwrap_or_default());
        }
        constants
    }

    fn constant(&mut self, item: &Item<'input>) -> Decoded<Constant> {
        Ok(match item {
            Item::Integer(number) => Constant::Word(number.value as u32),
            Item::Float(number) => Constant::Word(number.value.to_bits()),
            Item::Long(number) => Constant::Wide(number.value as u64),
            Item::Double(number) => Constant::Wide(number.value.to_bits()),
            Item::String(text) => Constant::String(utf16(self.items.get(text.string)?.content)),
            Item::Class(class) => Constant::Class(self.name(class.name)?),
            Item::FieldRef(it) => self.member(it.class, it.name_and_type)?,
            Item::MethodRef(it) => self.member(it.class, it.name_and_type)?,
            Item::InterfaceMethodRef(it) => self.member(it.class, it.name_and_type)?,
            _ => Constant::Unusable,
        })
    }

    fn member(
        &mut self,
        class: Index<cpool::Class<'input>>,
        name_and_type: Index<cpool::NameAndType<'input>>,
    ) -> Decoded<Constant> {
        let name_and_type = self.items.get(name_and_type)?;
        Ok(Constant::Member(Rc::new(Member {
            class: self.class(class)?,
            name: self.name(name_and_type.name)?,
            descriptor: self.name(name_and_type.descriptor)?,
        })))
    }

    fn field(&mut self, field: &reader::Field<'input>) -> Decoded<Declared<Option<Constant>>> {
        let initial: Option<ConstantValue> = field.attributes().find_attribute(self.items)?;
        let initial = initial.map(|initial| self.constant(self.items.get(initial.value())?));
        Ok(Declared {
            flags: field.access_flags(),
            name: self.name(field.name())?,
            descriptor: self.name(field.descriptor())?,
            content: initial.transpose()?,
        })
    }

    fn method(&mut self, method: &reader::Method<'input>) -> Decoded<Declared<Option<Bytecode>>> {
        let mut content = None;
        for attribute in method.attributes().iter() {
            let attribute = attribute?;
            if self.items.get(attribute.name())?.content.as_bytes() == b"Code"
                && let AttributeContent::Code(code) = attribute.read_content(self.items)?
            {
                content = Some(self.bytecode(&code, attribute.content())?);
            }
        }
        Ok(Declared {
            flags: method.access_flags(),
            name: self.name(method.name())?,
            descriptor: self.name(method.descriptor())?,
            content,
        })
    }

    fn bytecode(&mut self, code: &Code<'input>, attribute: &[u8]) -> Decoded<Bytecode> {
        // The reader has checked this layout, but does not hand out the raw instructions.
        let length = u32::from_be_bytes([attribute[4], attribute[5], attribute[6], attribute[7]]);
        let handlers = code.exception_handlers().map(|handler| {
            Ok(Handler {
                covers: handler.start().as_u32()..handler.end().as_u32(),
                target: handler.handler().as_u32(),
                catches: handler.catch_type().map(|at| self.class(at)).transpose()?,
            })
        });
        let handlers = handlers.collect::<Decoded<_>>()?;
        // The reader of noak 0.7 takes a line's start to be four bytes wide, and it is two.
        let attributes = code.attributes().iter().map_while(Result::ok);
        let tables = attributes.filter(|attribute| {
            let name = self.items.retrieve(attribute.name());
            name.is_ok_and(|name| name.as_bytes() == b"LineNumberTable")
        });
        let lines = tables.flat_map(|it| it.content().get(2..).unwrap_or_default().as_chunks().0);
        let line = |&[a, b, c, d]: &[u8; 4]| {
            (
                u16::from_be_bytes([a, b]).into(),
                u16::from_be_bytes([c, d]),
            )
        };
        Ok(Bytecode {
            bytes: attribute[8..][..length as usize].into(),
            handlers,
            lines: lines.map(line).collect(),
        })
    }
}

/// Games pack binary data into literals, so unpaired surrogates must survive.
fn utf16(text: &MStr) -> Rc<[u16]> {
    let mut units = Vec::with_capacity(text.len());
    for character in text.chars() {
        match character {
            Ok(character) => units.extend_from_slice(character.encode_utf16(&mut [0; 2])),
            Err(surrogate) => units.push(surrogate as u16),
        }
    }
    units.into()
}
