//! The front end's frames, in virtual time.

use candybar_phone::Time;

/// Frames a second. A game presents at its own pace, and its picture is repeated in between.
pub(crate) const FRAME_RATE: u64 = 60;

/// More frames than any front end runs ahead: RetroArch's limit is 12.
pub(crate) const MOST_AHEAD: u32 = 15;

const SECOND: u64 = 1_000_000_000;

/// When a frame starts. It is rounded up, so that every frame has the same number of samples.
pub(crate) fn start_of(frame: u64) -> Time {
    let seconds = Time::from_secs(frame / FRAME_RATE);
    seconds + Time::from_nanos((frame % FRAME_RATE * SECOND).div_ceil(FRAME_RATE))
}

/// When the frame ends in which a time falls.
pub(crate) fn end_of_frame_at(time: Time) -> Time {
    let (seconds, nanos) = (time.nanos() / SECOND, time.nanos() % SECOND);
    start_of(seconds * FRAME_RATE + nanos * FRAME_RATE / SECOND + 1)
}
