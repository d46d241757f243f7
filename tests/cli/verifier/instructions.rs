//! What each instruction needs of a frame, and does to it.

use anyhow::{Context, Result, bail, ensure};
use noak::reader::attributes::RawInstruction::{self, *};
use noak::reader::cpool::Item;

use super::classes::{OBJECT, class_name, element};
use super::frame::{Frame, Type};
use super::method::Checker;

/// The kinds of local, in the order of their opcodes. The last stands for any reference.
const LOCALS: [Type; 5] = [Type::Int, Type::Long, Type::Float, Type::Double, Type::Null];

/// The effect of an instruction that takes and gives fixed types, as a method's descriptor.
fn plain_effect(instruction: &RawInstruction) -> Option<&'static str> {
    Some(match instruction {
        Nop => "()V",
        IConstM1 | IConst0 | IConst1 | IConst2 | IConst3 | IConst4 | IConst5 => "()I",
        BIPush { .. } | SIPush { .. } => "()I",
        LConst0 | LConst1 => "()J",
        FConst0 | FConst1 | FConst2 => "()F",
        DConst0 | DConst1 => "()D",
        IAdd | ISub | IMul | IDiv | IRem | IAnd | IOr | IXor | IShL | IShR | IUShR => "(II)I",
        LAdd | LSub | LMul | LDiv | LRem | LAnd | LOr | LXor => "(JJ)J",
        LShL | LShR | LUShR => "(JI)J",
        FAdd | FSub | FMul | FDiv | FRem => "(FF)F",
        DAdd | DSub | DMul | DDiv | DRem => "(DD)D",
        INeg | I2B | I2C | I2S => "(I)I",
        LNeg => "(J)J",
        FNeg => "(F)F",
        DNeg => "(D)D",
        I2L => "(I)J",
        I2F => "(I)F",
        I2D => "(I)D",
        L2I => "(J)I",
        L2F => "(J)F",
        L2D => "(J)D",
        F2I => "(F)I",
        F2L => "(F)J",
        F2D => "(F)D",
        D2I => "(D)I",
        D2L => "(D)J",
        D2F => "(D)F",
        LCmp => "(JJ)I",
        FCmpL | FCmpG => "(FF)I",
        DCmpL | DCmpG => "(DD)I",
        IALoad => "([II)I",
        LALoad => "([JI)J",
        FALoad => "([FI)F",
        DALoad => "([DI)D",
        CALoad => "([CI)I",
        SALoad => "([SI)I",
        IAStore => "([III)V",
        LAStore => "([JIJ)V",
        FAStore => "([FIF)V",
        DAStore => "([DID)V",
        CAStore => "([CII)V",
        SAStore => "([SII)V",
        AAStore => "([Ljava/lang/Object;ILjava/lang/Object;)V",
        InstanceOf { .. } => "(Ljava/lang/Object;)I",
        MonitorEnter | MonitorExit => "(Ljava/lang/Object;)V",
        _ => return None,
    })
}

impl<'a> Checker<'a> {
    /// Applies an instruction to the frame, and says whether the next one may follow it.
    pub fn execute(&self, at: usize, it: &RawInstruction<'a>, frame: &mut Frame) -> Result<bool> {
        if let Some(effect) = plain_effect(it) {
            self.apply(effect, frame)?;
        } else if !self.move_local(at, frame)? {
            match self.branch(at, it, frame)? {
                Some((offsets, goes_on)) => {
                    (offsets.into_iter()).try_for_each(|offset| self.jump(frame, at, offset))?;
                    return Ok(goes_on);
                }
                None => self.compute(at, it, frame)?,
            }
        }
        Ok(true)
    }

    fn apply(&self, effect: &str, frame: &mut Frame) -> Result<()> {
        let (parameters, result) = Type::signature(effect)?;
        self.pop_all(&parameters, frame)?;
        result.into_iter().for_each(|it| frame.push(it));
        Ok(())
    }

    pub fn pop_all(&self, types: &[Type], frame: &mut Frame) -> Result<()> {
        (types.iter().rev()).try_for_each(|it| frame.pop(it, self.classes).map(drop))
    }

    /// Does a load, a store or an `iinc`, if that is what is at `at`. Their opcodes form a grid.
    fn move_local(&self, at: usize, frame: &mut Frame) -> Result<bool> {
        let byte = |offset: usize| usize::from(*self.bytes.get(at + offset).unwrap_or(&0));
        let (opcode, operand) = match byte(0) {
            0xc4 => (byte(1), byte(2) << 8 | byte(3)),
            opcode => (opcode, byte(1)),
        };
        let (stores, kind, index) = match opcode {
            0x15..=0x19 => (false, opcode - 0x15, operand),
            0x1a..=0x2d => (false, (opcode - 0x1a) / 4, (opcode - 0x1a) % 4),
            0x36..=0x3a => (true, opcode - 0x36, operand),
            0x3b..=0x4e => (true, (opcode - 0x3b) / 4, (opcode - 0x3b) % 4),
            0x84 => {
                return (frame.local(operand)?.must_fit(&Type::Int, self.classes)).map(|()| true);
            }
            _ => return Ok(false),
        };
        if !stores {
            frame.push(frame.local(index)?.clone());
        }
        let value = match &LOCALS[kind] {
            Type::Null => frame.pop_reference()?,
            number => frame.pop(number, self.classes)?,
        };
        match stores {
            true => frame.store(index, value)?,
            false => frame.push(value),
        }
        Ok(true)
    }

    /// If the instruction passes control: where to, and whether also to the next.
    fn branch(
        &self,
        at: usize,
        it: &RawInstruction,
        frame: &mut Frame,
    ) -> Result<Option<(Vec<i32>, bool)>> {
        let maybe = |offset: i16| (vec![offset.into()], true);
        let (operands, outcome) = match *it {
            IfEq { offset } | IfNe { offset } | IfLt { offset } => ("I", maybe(offset)),
            IfGe { offset } | IfGt { offset } | IfLe { offset } => ("I", maybe(offset)),
            IfICmpEq { offset } | IfICmpNe { offset } => ("II", maybe(offset)),
            IfICmpLt { offset } | IfICmpGe { offset } => ("II", maybe(offset)),
            IfICmpGt { offset } | IfICmpLe { offset } => ("II", maybe(offset)),
            IfNull { offset } | IfNonNull { offset } => ("Ljava/lang/Object;", maybe(offset)),
            IfACmpEq { offset } | IfACmpNe { offset } => {
                ("Ljava/lang/Object;Ljava/lang/Object;", maybe(offset))
            }
            Goto { offset } => ("", (vec![offset.into()], false)),
            GotoW { offset } => ("", (vec![offset], false)),
            TableSwitch(ref table) => {
                // The parser's own iterator overflows on a case of `Integer.MAX_VALUE`.
                let (words, _) = self.bytes[(at + 1).next_multiple_of(4) + 12..].as_chunks();
                let words = &words[..=table.high().abs_diff(table.low()) as usize];
                let offsets = words.iter().map(|word| i32::from_be_bytes(*word));
                let offsets = offsets.chain([table.default_offset()]);
                ("I", (offsets.collect(), false))
            }
            LookupSwitch(ref table) => {
                let is_sorted = table.pairs().is_sorted_by(|a, b| a.key() < b.key());
                ensure!(is_sorted, "the keys are out of order");
                let offsets = table.pairs().map(|pair| pair.offset());
                let offsets = offsets.chain([table.default_offset()]);
                ("I", (offsets.collect(), false))
            }
            AThrow => ("Ljava/lang/Throwable;", (Vec::new(), false)),
            Return | IReturn | LReturn | FReturn | DReturn | AReturn => {
                self.leave(it, frame)?;
                ("", (Vec::new(), false))
            }
            _ => return Ok(None),
        };
        self.pop_all(&Type::list(operands)?, frame)?;
        Ok(Some(outcome))
    }

    fn leave(&self, it: &RawInstruction, frame: &mut Frame) -> Result<()> {
        let is_right = matches!(
            (it, &self.result),
            (Return, None)
                | (IReturn, Some(Type::Int))
                | (LReturn, Some(Type::Long))
                | (FReturn, Some(Type::Float))
                | (DReturn, Some(Type::Double))
                | (AReturn, Some(Type::Object(_)))
        );
        ensure!(is_right, "the method returns {:?}", self.result);
        ensure!(!frame.owes_constructor, "no constructor has been called");
        self.pop_all(self.result.as_slice(), frame)
    }

    fn compute(&self, at: usize, it: &RawInstruction<'a>, frame: &mut Frame) -> Result<()> {
        let (classes, pool) = (self.classes, self.pool);
        match *it {
            AConstNull => frame.push(Type::Null),
            LdC { index } | LdCW { index } => frame.push(match pool.get(index)? {
                Item::Integer(_) => Type::Int,
                Item::Float(_) => Type::Float,
                Item::String(_) => Type::Object("java/lang/String".into()),
                other => bail!("phones cannot load {other:?}"),
            }),
            LdC2W { index } => frame.push(match pool.get(index)? {
                Item::Long(_) => Type::Long,
                Item::Double(_) => Type::Double,
                other => bail!("{other:?} is not two words"),
            }),
            Pop => drop(frame.take(1)?),
            Pop2 => drop(frame.take(2)?),
            Dup => frame.duplicate(1, 0)?,
            DupX1 => frame.duplicate(1, 1)?,
            DupX2 => frame.duplicate(1, 2)?,
            Dup2 => frame.duplicate(2, 0)?,
            Dup2X1 => frame.duplicate(2, 1)?,
            Dup2X2 => frame.duplicate(2, 2)?,
            Swap => frame
                .duplicate(1, 1)
                .and_then(|()| frame.take(1).map(drop))?,
            New { .. } => {
                let made = Type::Uninitialized(at);
                ensure!(
                    !self.class_made_at(at)?.starts_with('['),
                    "that is an array"
                );
                ensure!(
                    !frame.stack.contains(&made),
                    "its last object is not made yet"
                );
                frame.replace(&made, &Type::Top);
                frame.push(made);
            }
            CheckCast { index } => {
                frame.pop(&Type::Object(OBJECT.into()), classes)?;
                frame.push(Type::Object(class_name(pool, index)?));
            }
            JSr { .. } | JSrW { .. } | Ret { .. } | RetW { .. } => bail!("phones have no jsr"),
            NewArray { .. } | ANewArray { .. } | MultiANewArray { .. } => {
                self.make_array(at, it, frame)?;
            }
            ArrayLength | AALoad | BALoad | BAStore => self.use_array(it, frame)?,
            _ => self.use_member(it, frame)?,
        }
        Ok(())
    }

    fn make_array(&self, at: usize, it: &RawInstruction<'a>, frame: &mut Frame) -> Result<()> {
        let (array, lengths) = match *it {
            ANewArray { index } => match class_name(self.pool, index)? {
                array if array.starts_with('[') => (format!("[{array}"), 1),
                class => (format!("[L{class};"), 1),
            },
            MultiANewArray { index, dimensions } => (class_name(self.pool, index)?, dimensions),
            _ => {
                let letter = "ZCFDBSIJ".chars().nth(usize::from(self.bytes[at + 1]) - 4);
                (format!("[{}", letter.context("no such kind of array")?), 1)
            }
        };
        let has_them = lengths > 0 && array.starts_with(&"[".repeat(lengths.into()));
        ensure!(has_them, "{array} has no {lengths} dimensions");
        self.apply(&format!("({}){array}", "I".repeat(lengths.into())), frame)
    }

    /// The instructions that take more than one type of array.
    fn use_array(&self, it: &RawInstruction, frame: &mut Frame) -> Result<()> {
        let numbers = match it {
            ArrayLength => "",
            BAStore => "II",
            _ => "I",
        };
        self.pop_all(&Type::list(numbers)?, frame)?;
        let array = match frame.pop_reference()? {
            Type::Null => None,
            Type::Object(array) if array.starts_with('[') => Some(array),
            other => bail!("{other:?} is no array"),
        };
        match (it, array.as_deref()) {
            (AALoad, None) => frame.push(Type::Null),
            (AALoad, Some(array)) => {
                let element = element(array).context("the array holds numbers")?;
                frame.push(Type::Object(element.into()));
            }
            (ArrayLength, _) | (BALoad, None | Some("[B" | "[Z")) => frame.push(Type::Int),
            (BAStore, None | Some("[B" | "[Z")) => {}
            _ => bail!("{array:?} holds no bytes"),
        }
        Ok(())
    }
}
