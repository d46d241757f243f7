//! What an embedder chooses about a machine.

/// How a [`Vm`](crate::Vm) runs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Options {
    /// The bytes that live objects, and the host's objects attached to them, may take.
    pub memory_limit: usize,
    /// How work turns into virtual time.
    pub costs: Costs,
    /// Whether several bytecodes may become one operation. The guest cannot tell.
    pub fusion: bool,
    /// Collects at every allocation, free of charge, to expose a root that the collector misses.
    pub collect_always: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            memory_limit: 64 << 20,
            costs: Costs::BYTECODES_ONLY,
            fusion: true,
            collect_always: false,
        }
    }
}

/// The price of the machine's own work. A bytecode is the unit.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Costs {
    /// The virtual time that one bytecode takes.
    pub nanos_per_bytecode: u32,
    /// The bytecodes that a thread runs before another gets its turn.
    pub quantum: u32,
    /// Calling any native, before what the native charges itself.
    pub native_call: u32,
    /// Throwing, for each frame that the exception visits.
    pub unwound_frame: u32,
    /// Recording a stack trace, for each frame in it.
    pub traced_frame: u32,
    /// Handing the processor to a thread.
    pub thread_switch: u32,
    /// Making or copying a kibibyte of array.
    pub array_kibibyte: u32,
    /// Collecting, for each kibibyte that survives.
    pub collected_kibibyte: u32,
}

impl Costs {
    /// A hundred million bytecodes a second, and all else free. Untrusted code needs real prices,
    /// or it can keep the host busy while virtual time hardly moves.
    pub const BYTECODES_ONLY: Self = Self {
        nanos_per_bytecode: 10,
        quantum: 500_000,
        native_call: 0,
        unwound_frame: 0,
        traced_frame: 0,
        thread_switch: 0,
        array_kibibyte: 0,
        collected_kibibyte: 0,
    };
}

/// The cost of `bytes` at a price for each kibibyte.
#[inline(always)]
pub(crate) fn by_kibibyte(bytes: usize, price: u32) -> u64 {
    bytes as u64 * u64::from(price) / 1024
}
