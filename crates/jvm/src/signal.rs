//! How Rust code leaves the ordinary path: by throwing, or by asking for Java code to run first.

use std::fmt;

use crate::Ref;
use crate::class::{ClassId, MethodId};
use crate::op::Flaw;

/// The result of anything that can throw into the guest.
pub type Result<T> = std::result::Result<T, Signal>;

/// Why a native did not return a value. Pass it on with `?`.
#[derive(Debug, Clone)]
pub struct Signal(pub(crate) Box<Cause>);

#[derive(Debug, Clone)]
pub(crate) enum Cause {
    /// Make an exception of this class, and throw it.
    Throw {
        class: &'static str,
        message: Option<String>,
    },
    /// Throw an object that exists.
    Rethrow(Ref),
    /// Initialize this class, then try the instruction again.
    Initialize(ClassId),
    /// Go on with the same arguments in this method.
    Forward(MethodId),
}

impl Signal {
    /// An exception of the named class, whose constructor is not run.
    #[cold]
    pub fn throw(class: &'static str, message: impl fmt::Display) -> Self {
        let message = Some(message.to_string());
        Cause::Throw { class, message }.into()
    }

    /// An exception of the named class with no message.
    #[cold]
    pub fn throw_bare(class: &'static str) -> Self {
        let message = None;
        Cause::Throw { class, message }.into()
    }

    /// A `NullPointerException`.
    pub fn null_pointer() -> Self {
        Self::throw_bare("java/lang/NullPointerException")
    }

    /// An `IllegalArgumentException`.
    pub fn illegal_argument(message: impl fmt::Display) -> Self {
        Self::throw("java/lang/IllegalArgumentException", message)
    }

    /// An `IllegalStateException`.
    pub fn illegal_state(message: impl fmt::Display) -> Self {
        Self::throw("java/lang/IllegalStateException", message)
    }

    /// An `IndexOutOfBoundsException`.
    pub fn index_out_of_bounds() -> Self {
        Self::throw_bare("java/lang/IndexOutOfBoundsException")
    }

    /// An `ArrayIndexOutOfBoundsException`.
    pub fn array_index(index: impl fmt::Display) -> Self {
        Self::throw("java/lang/ArrayIndexOutOfBoundsException", index)
    }

    /// An `OutOfMemoryError`.
    pub fn out_of_memory() -> Self {
        Self::throw_bare("java/lang/OutOfMemoryError")
    }

    /// The class of the exception that this will make, if it makes one.
    pub fn exception_class(&self) -> Option<&'static str> {
        match *self.0 {
            Cause::Throw { class, .. } => Some(class),
            _ => None,
        }
    }

    /// What using `reference` gives when no fitting object is there.
    #[cold]
    pub(crate) fn bad_reference(reference: Ref) -> Self {
        if reference.is_null() {
            return Self::null_pointer();
        }
        Self::internal("a reference is not to the kind of object expected")
    }

    pub(crate) fn internal(message: impl fmt::Display) -> Self {
        Self::throw("java/lang/InternalError", message)
    }

    pub(crate) fn incompatible(message: impl fmt::Display) -> Self {
        Self::throw("java/lang/IncompatibleClassChangeError", message)
    }

    pub(crate) fn interrupted() -> Self {
        Self::throw_bare("java/lang/InterruptedException")
    }

    pub(crate) fn unverifiable(method: &str, flaw: Flaw) -> Self {
        let message = format!("{method}: {}", flaw.describe());
        Self::throw("java/lang/VerifyError", message)
    }

    pub(crate) fn message(&self) -> Option<&str> {
        match &*self.0 {
            Cause::Throw { message, .. } => message.as_deref(),
            _ => None,
        }
    }
}

impl From<Cause> for Signal {
    fn from(cause: Cause) -> Self {
        Self(Box::new(cause))
    }
}

impl fmt::Display for Signal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(class) = self.exception_class() else {
            return f.write_str("Java code has to run first");
        };
        f.write_str(&class.replace('/', "."))?;
        self.message().map_or(Ok(()), |text| write!(f, ": {text}"))
    }
}

impl std::error::Error for Signal {}
