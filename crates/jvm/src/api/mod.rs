//! What natives, and the embedder, can do with the machine.

mod arrays;
pub(crate) mod native;
mod objects;
mod peers;
mod profiler;
mod strings;
mod traces;

pub use objects::Field;
pub(crate) use objects::{CommonClasses, FieldOffsets};
pub(crate) use peers::{Peer, Peers};
pub(crate) use profiler::Profiler;
pub use profiler::{Held, Profile};
pub(crate) use strings::Literals;
pub use traces::TraceLine;
pub(crate) use traces::{MESSAGE, TracedMethods};
