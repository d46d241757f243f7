//! One pass over a method's code, holding it to its `StackMap`.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use noak::AccessFlags;
use noak::reader::attributes::{Code, RawInstruction};
use noak::reader::cpool::{ConstantPool, Index};
use noak::reader::{Class, Method};

use super::classes::{Classes, Member, class_name, text};
use super::frame::{Frame, Type};

const THROWABLE: &str = "java/lang/Throwable";

/// All that is known of a method while it is checked.
pub struct Checker<'a> {
    pub classes: &'a Classes,
    pub pool: &'a ConstantPool<'a>,
    pub class: String,
    pub result: Option<Type>,
    pub bytes: &'a [u8],
    pub instructions: BTreeMap<usize, RawInstruction<'a>>,
    frames: BTreeMap<usize, Frame>,
}

pub fn check<'a>(class: &'a Class<'a>, method: &Method<'a>, classes: &'a Classes) -> Result<()> {
    let pool = class.pool();
    let this = Member {
        class: class_name(pool, class.this_class())?,
        name: text(pool, method.name())?,
        descriptor: text(pool, method.descriptor())?,
    };
    let name = format!("{}.{}{}", this.class, this.name, this.descriptor);
    (check_override(&this, classes))
        .and_then(|()| check_code(pool, method, this, classes))
        .context(name)
}

/// The contents of each `StackMap` attribute, as a part of the file.
pub fn stack_maps(file: &[u8]) -> Vec<&[u8]> {
    let class = Class::new(file).unwrap();
    let map = |method: Method<'_>| {
        let code = method.attributes().find_attribute(class.pool()).unwrap()?;
        let map = stack_map(class.pool(), &code).unwrap()?;
        Some(&file[map.as_ptr().addr() - file.as_ptr().addr()..][..map.len()])
    };
    class
        .methods()
        .into_iter()
        .flatten()
        .filter_map(map)
        .collect()
}

fn check_override(this: &Member, classes: &Classes) -> Result<()> {
    let key = (this.name.clone(), this.descriptor.clone());
    for parent in &classes.lineage(&this.class)?[1..] {
        let flags = classes.get(parent)?.members.get(&key);
        let is_final = flags.is_some_and(|it| {
            it.contains(AccessFlags::FINAL)
                && !it.intersects(AccessFlags::PRIVATE | AccessFlags::STATIC)
        });
        ensure!(!is_final, "it overrides a final method of {parent}");
    }
    Ok(())
}

fn check_code<'a>(
    pool: &'a ConstantPool<'a>,
    method: &Method<'a>,
    this: Member,
    classes: &'a Classes,
) -> Result<()> {
    let flags = method.access_flags();
    let mut attributes = method.attributes().into_iter().flatten();
    let attribute = attributes.find(|it| text(pool, it.name()).is_ok_and(|name| name == "Code"));
    let code: Option<Code> = method.attributes().find_attribute(pool)?;
    let Some((attribute, code)) = attribute.zip(code) else {
        ensure!(flags.contains(AccessFlags::ABSTRACT), "it has no code");
        return Ok(());
    };
    let (length, bytes) = attribute.content()[4..].split_first_chunk().unwrap();
    let (mut arguments, result) = Type::signature(&this.descriptor)?;
    if this.name == "<init>" {
        arguments.insert(0, Type::UninitializedThis);
    } else if !flags.contains(AccessFlags::STATIC) {
        arguments.insert(0, Type::Object(this.class.clone()));
    }
    let instructions = code.raw_instructions();
    let instructions = instructions.map(|it| it.map(|(at, it)| (at.as_u32() as usize, it)));
    let mut checker = Checker {
        classes,
        pool,
        class: this.class,
        result,
        bytes: &bytes[..u32::from_be_bytes(*length) as usize],
        instructions: instructions.collect::<Result<_, _>>()?,
        frames: BTreeMap::new(),
    };
    if let Some(map) = stack_map(pool, &code)? {
        checker.read_frames(map, &code).context("in its StackMap")?;
    }
    let arguments = arguments.into_iter().flat_map(Type::slots).collect();
    let first = Frame::new(arguments, Vec::new(), code.max_locals().into())?;
    checker.walk(first, &code)
}

fn stack_map<'a>(pool: &ConstantPool<'a>, code: &Code<'a>) -> Result<Option<&'a [u8]>> {
    for attribute in code.attributes() {
        let attribute = attribute?;
        if text(pool, attribute.name())? == "StackMap" {
            return Ok(Some(attribute.content()));
        }
    }
    Ok(None)
}

impl<'a> Checker<'a> {
    fn read_frames(&mut self, mut map: &[u8], code: &Code) -> Result<()> {
        for _ in 0..number(&mut map)? {
            let at = usize::from(number(&mut map)?);
            let is_next = self.frames.keys().all(|&earlier| earlier < at);
            ensure!(is_next, "the frame at {at} is out of order");
            ensure!(
                self.instructions.contains_key(&at),
                "{at} is no instruction"
            );
            let (locals, stack) = (self.read_types(&mut map)?, self.read_types(&mut map)?);
            ensure!(
                stack.len() <= code.max_stack().into(),
                "the stack overflows"
            );
            let frame = Frame::new(locals, stack, code.max_locals().into())?;
            self.frames.insert(at, frame);
        }
        ensure!(map.is_empty(), "there are bytes left over");
        Ok(())
    }

    fn read_types(&self, map: &mut &[u8]) -> Result<Vec<Type>> {
        let mut slots = Vec::new();
        for _ in 0..number(map)? {
            let value = match map.split_off_first().context("it is cut short")? {
                0 => Type::Top,
                1 => Type::Int,
                2 => Type::Float,
                3 => Type::Double,
                4 => Type::Long,
                5 => Type::Null,
                6 => Type::UninitializedThis,
                7 => Type::Object(class_name(self.pool, Index::new(number(map)?)?)?),
                8 => {
                    let at = number(map)?.into();
                    self.class_made_at(at).map(|_| Type::Uninitialized(at))?
                }
                tag => bail!("{tag} is no type"),
            };
            slots.extend(value.slots());
        }
        Ok(slots)
    }

    pub fn class_made_at(&self, at: usize) -> Result<String> {
        match self.instructions.get(&at) {
            Some(&RawInstruction::New { index }) => class_name(self.pool, index),
            _ => bail!("there is no `new` at {at}"),
        }
    }

    fn walk(&self, first: Frame, code: &Code<'a>) -> Result<()> {
        let mut handlers = Vec::new();
        for handler in code.exception_handlers() {
            let [start, end, target] =
                [handler.start(), handler.end(), handler.handler()].map(|it| it.as_u32() as usize);
            let is_boundary = |at| self.instructions.contains_key(&at) || at == self.bytes.len();
            let is_sound = start < end && is_boundary(start) && is_boundary(end);
            ensure!(is_sound, "a handler covers {start} to {end}");
            let name = handler.catch_type().map(|it| class_name(self.pool, it));
            let caught = Type::Object(name.unwrap_or(Ok(THROWABLE.into()))?);
            caught.must_fit(&Type::Object(THROWABLE.into()), self.classes)?;
            handlers.push((start..end, target, caught));
        }

        let mut arriving = Some(first);
        for (&at, instruction) in &self.instructions {
            let step = || {
                let mut frame = match (arriving, self.frames.get(&at)) {
                    (Some(frame), Some(stated)) => frame
                        .must_fit(stated, self.classes)
                        .map(|()| stated.clone())?,
                    (frame, stated) => frame.or(stated.cloned()).context("it has no frame")?,
                };
                for (_, target, caught) in handlers.iter().filter(|it| it.0.contains(&at)) {
                    let mut thrown = frame.clone();
                    thrown.stack = vec![caught.clone()];
                    self.land(&thrown, *target)?;
                }
                let goes_on = self.execute(at, instruction, &mut frame)?;
                let has_room = frame.stack.len() <= code.max_stack().into();
                ensure!(has_room, "the stack overflows");
                Ok(goes_on.then_some(frame))
            };
            arriving = step().with_context(|| format!("at {at}, {instruction:?}"))?;
        }
        ensure!(arriving.is_none(), "it runs off its end");
        Ok(())
    }

    pub fn jump(&self, frame: &Frame, from: usize, offset: i32) -> Result<()> {
        let mut slots = frame.locals.iter().chain(&frame.stack);
        ensure!(
            offset >= 0 || !slots.any(|it| matches!(it, Type::Uninitialized(_))),
            "an uninitialized object goes round a loop"
        );
        self.land(frame, from.wrapping_add_signed(offset as isize))
    }

    fn land(&self, frame: &Frame, target: usize) -> Result<()> {
        let stated = self.frames.get(&target).context("it has no frame");
        let fits = stated.and_then(|stated| frame.must_fit(stated, self.classes));
        fits.with_context(|| format!("going to {target}"))
    }
}

fn number(map: &mut &[u8]) -> Result<u16> {
    let bytes = map.split_off(..2).context("it is cut short")?;
    Ok(u16::from_be_bytes([bytes[0], bytes[1]]))
}
