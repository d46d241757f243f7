//! Huarong Dao, the sliding-block puzzle: bring Cao Cao past the generals to the gate.

#![forbid(unsafe_code)]

pub mod rules;
