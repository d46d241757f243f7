//! How a run went.

use candybar_phone::Status;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

/// How a run went. It serializes as `docs/cli.md` describes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Report {
    /// Whether the program still runs.
    #[serde(flatten, serialize_with = "status_fields")]
    pub status: Status,
    /// The virtual time since power-on.
    pub virtual_ms: u64,
    /// How many frames were presented.
    pub frames: u64,
    /// How many of them differed, since [`count_distinct_frames`].
    ///
    /// [`count_distinct_frames`]: crate::Handset::count_distinct_frames
    pub distinct_frames: usize,
    /// Exceptions that nothing caught, with their stack traces.
    pub uncaught: Vec<String>,
    /// Classes and members that the program asked for and the phone lacks.
    pub missing: Vec<String>,
}

fn status_fields<S: Serializer>(status: &Status, serializer: S) -> Result<S::Ok, S::Error> {
    let mut fields = serializer.serialize_map(None)?;
    match status {
        Status::Running => fields.serialize_entry("status", "running")?,
        Status::Exited => fields.serialize_entry("status", "exited")?,
        Status::Crashed(cause) => {
            fields.serialize_entry("status", "crashed")?;
            fields.serialize_entry("cause", cause)?;
        }
    }
    fields.end()
}
