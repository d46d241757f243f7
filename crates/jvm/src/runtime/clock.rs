//! Virtual time, kept as fuel so that the interpreter has only to count down.

/// Over a century, and far from overflowing.
const END_OF_TIME: u64 = 1 << 62;
const MAX_CHARGE: u64 = 1 << 30;

pub(crate) struct Clock {
    /// The bytecodes left before `horizon`; negative once past it.
    pub fuel: i64,
    horizon: u64,
    nanos_per_bytecode: u64,
}

impl Clock {
    pub fn new(nanos_per_bytecode: u32) -> Self {
        Self {
            fuel: 0,
            horizon: 0,
            nanos_per_bytecode: nanos_per_bytecode.into(),
        }
    }

    pub fn now(&self) -> u64 {
        let ahead = self.fuel.saturating_mul(self.nanos_per_bytecode as i64);
        self.horizon.saturating_sub_signed(ahead)
    }

    /// Moves to `time`, unless that is as good as never.
    pub fn skip_to(&mut self, time: u64) -> bool {
        if time < END_OF_TIME {
            (self.horizon, self.fuel) = (time, 0);
        }
        time < END_OF_TIME
    }

    /// The time after this many more bytecodes.
    pub fn after(&self, bytecodes: u32) -> u64 {
        let span = u64::from(bytecodes) * self.nanos_per_bytecode;
        self.now().saturating_add(span)
    }

    /// Makes the fuel run out exactly when the time reaches `deadline`.
    pub fn run_until(&mut self, deadline: u64) {
        let now = self.now();
        let span = deadline.saturating_sub(now).min(END_OF_TIME);
        let fuel = span.div_ceil(self.nanos_per_bytecode);
        self.horizon = now.saturating_add(fuel * self.nanos_per_bytecode);
        self.fuel = fuel as i64;
    }

    #[inline]
    pub fn stop_by(&mut self, deadline: u64) {
        if deadline < self.horizon {
            self.run_until(deadline);
        }
    }

    #[inline]
    pub fn charge(&mut self, bytecodes: u64) {
        self.fuel -= bytecodes.min(MAX_CHARGE) as i64;
    }
}
