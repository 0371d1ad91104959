//! How many messages a peer may send.

use std::time::Duration;

/// A bucket that fills with time, and with each message that calls for an answer.
pub struct Allowance {
    left: f64,
    most: f64,
    per_second: f64,
    filled_at: Option<Duration>,
}

impl Allowance {
    pub const fn of_a_guest() -> Self {
        Self { left: 200.0, most: 200.0, per_second: 20.0, filled_at: None }
    }

    pub const fn of_a_host() -> Self {
        Self { left: 5000.0, most: 5000.0, per_second: 200.0, filled_at: None }
    }

    pub fn grant(&mut self, messages: f64) {
        self.left = (self.left + messages).min(self.most);
    }

    /// Whether one more is within the limit.
    pub fn spend(&mut self, now: Duration) -> bool {
        let passed = now.saturating_sub(self.filled_at.replace(now).unwrap_or(now));
        self.grant(passed.as_secs_f64() * self.per_second);
        self.left -= 1.0;
        self.left >= 0.0
    }
}
