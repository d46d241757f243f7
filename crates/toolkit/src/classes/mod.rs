//! Class files with their constant pools spelled out, so that they can be changed freely.
//!
//! Writing one makes a new pool, which holds nothing that the class no longer uses.

mod code;
mod read;
mod types;
mod world;
mod write;

use ristretto_classfile::Constant;

pub use code::{Access, ClassUse, Code, Frame, Handler, Op, Reference, Slot, Step};
pub use types::{Descriptor, element_class};
pub use world::World;
pub use write::{Edition, TooLarge};

pub const OBJECT: &str = "java/lang/Object";
pub const CONSTRUCTOR: &str = "<init>";

/// The access flags of classes and members.
pub mod flag {
    pub const PUBLIC: u16 = 0x0001;
    pub const PROTECTED: u16 = 0x0004;
    pub const STATIC: u16 = 0x0008;
    pub const SUPER: u16 = 0x0020;
    pub const NATIVE: u16 = 0x0100;
    pub const INTERFACE: u16 = 0x0200;
    pub const ABSTRACT: u16 = 0x0400;
    pub const SYNTHETIC: u16 = 0x1000;
    pub const ANNOTATION: u16 = 0x2000;
    pub const ENUM: u16 = 0x4000;
}

/// A number, or a string as its `Utf8`, since Java's strings need not be Unicode.
pub type Literal = Constant<'static>;

/// A class or an interface. Names are written with slashes.
#[derive(Clone, Debug, Default)]
pub struct Class {
    pub flags: u16,
    pub name: String,
    pub parent: Option<String>,
    pub interfaces: Vec<String>,
    pub members: Vec<Member>,
    /// The name of its source file, without a folder.
    pub source: Option<String>,
    /// Its generic type, which only stubs have.
    pub signature: Option<String>,
}

/// A field or a method.
#[derive(Clone, Debug, Default)]
pub struct Member {
    pub flags: u16,
    pub name: String,
    pub descriptor: String,
    /// Its generic type, which only stubs have.
    pub signature: Option<String>,
    pub value: Option<Literal>,
    pub throws: Vec<String>,
    pub code: Option<Code>,
}

impl Class {
    /// Whether it has any of these flags.
    pub fn is(&self, flags: u16) -> bool {
        self.flags & flags != 0
    }

    /// A member that it declares itself.
    pub fn member(&self, name: &str, descriptor: &str) -> Option<&Member> {
        let mut members = self.members.iter();
        members.find(|it| it.name == name && it.descriptor == descriptor)
    }

    /// Its parent, then its interfaces.
    pub fn supertypes(&self) -> impl Iterator<Item = &String> {
        self.parent.iter().chain(&self.interfaces)
    }

    /// The steps of all its methods.
    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.members.iter().flat_map(Member::steps)
    }

    /// Gives a class another name, wherever this one mentions it.
    pub fn rename(&mut self, old: &str, new: &str) {
        let (old_type, new_type) = (format!("L{old};"), format!("L{new};"));
        let mut rename = |text: &mut String| {
            if text == old {
                new.clone_into(text);
            } else if text.contains(&old_type) {
                *text = text.replace(&old_type, &new_type);
            }
        };
        rename(&mut self.name);
        (self.parent.iter_mut().chain(&mut self.interfaces)).for_each(&mut rename);
        for member in &mut self.members {
            rename(&mut member.descriptor);
            member.throws.iter_mut().for_each(&mut rename);
            if let Some(code) = &mut member.code {
                code.edit_types(&mut rename);
            }
        }
    }
}

impl Member {
    /// Whether it has any of these flags.
    pub fn is(&self, flags: u16) -> bool {
        self.flags & flags != 0
    }

    pub fn is_method(&self) -> bool {
        self.descriptor.starts_with('(')
    }

    pub fn steps(&self) -> &[Step] {
        self.code.as_ref().map_or(&[], |code| &code.steps)
    }
}
