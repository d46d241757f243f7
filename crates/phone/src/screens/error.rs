//! What a screen or an item refuses.

/// Why a change was refused. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ScreenError {
    /// There is no item or element at an index.
    #[error("the index is out of range")]
    Index,
    /// A value is not allowed, for the reason given.
    #[error("{0}")]
    Illegal(&'static str),
}

/// Refuses with `reason` unless `allowed`.
pub(super) fn require(allowed: bool, reason: &'static str) -> Result<(), ScreenError> {
    allowed.then_some(()).ok_or(ScreenError::Illegal(reason))
}
