//! Strings, and the objects that code holds as constants.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::class::STRING;
use crate::{Array, Field, Ref, Result, Vm};

static VALUE: Field<Array<u16>> = Field::new(STRING, "value");

/// Interned strings and class objects. They are never collected.
#[derive(Default)]
pub(crate) struct Literals {
    pub objects: Vec<Ref>,
    pub interned: FxHashMap<Rc<[u16]>, u32>,
}

impl Literals {
    pub fn add(&mut self, object: Ref) -> u32 {
        self.objects.push(object);
        self.objects.len() as u32 - 1
    }
}

impl Vm {
    /// The array behind a string.
    #[inline]
    pub fn string_chars(&self, string: Ref) -> Result<Array<u16>> {
        self.get(string, &VALUE)
    }

    /// A string's UTF-16 units.
    #[inline]
    pub fn chars(&self, string: Ref) -> Result<&[u16]> {
        self.slice(self.string_chars(string)?)
    }

    /// A string as Rust text, with U+FFFD for an unpaired surrogate.
    pub fn text(&self, string: Ref) -> Result<String> {
        self.chars(string).map(String::from_utf16_lossy)
    }

    /// As [`text`](Self::text), but null is `None`.
    pub fn optional_text(&self, string: Ref) -> Result<Option<String>> {
        (!string.is_null()).then(|| self.text(string)).transpose()
    }

    /// A new string.
    pub fn new_string(&mut self, text: &str) -> Result<Ref> {
        let array = self.new_array::<u16>(text.encode_utf16().count())?;
        for (stored, unit) in self.slice_mut(array)?.iter_mut().zip(text.encode_utf16()) {
            *stored = unit;
        }
        self.string_from_array(array)
    }

    /// A new string of these UTF-16 units.
    pub fn string_from_chars(&mut self, chars: &[u16]) -> Result<Ref> {
        let array = self.array_from(chars)?;
        self.string_from_array(array)
    }

    /// A new string that takes the array as its own. Nothing may write to it afterwards.
    pub fn string_from_array(&mut self, chars: Array<u16>) -> Result<Ref> {
        let class = match &mut self.common_classes.string {
            Some(class) => *class,
            unknown => *unknown.insert(self.classes.load(STRING)?),
        };
        let string = self.allocate_object(class)?;
        self.set(string, &VALUE, chars)?;
        Ok(string)
    }

    /// The one string with these characters that literals also are.
    pub fn intern(&mut self, string: Ref) -> Result<Ref> {
        let literal = self.intern_index(string)?;
        Ok(self.literals.objects[literal as usize])
    }

    fn intern_index(&mut self, string: Ref) -> Result<u32> {
        let chars = self.chars(string)?;
        if let Some(&literal) = self.literals.interned.get(chars) {
            return Ok(literal);
        }
        let key = chars.into();
        let literal = self.literals.add(string);
        self.literals.interned.insert(key, literal);
        Ok(literal)
    }

    pub(crate) fn string_literal(&mut self, chars: &Rc<[u16]>) -> Result<u32> {
        if let Some(&literal) = self.literals.interned.get(chars) {
            return Ok(literal);
        }
        let string = self.string_from_chars(chars)?;
        let literal = self.literals.add(string);
        self.literals.interned.insert(chars.clone(), literal);
        Ok(literal)
    }
}
