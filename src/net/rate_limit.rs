//! How many messages a peer may send.

use std::time::Duration;

/// A token bucket. It fills with time, and with each message that calls for an answer.
pub struct RateLimit {
    tokens: f64,
    burst: f64,
    per_second: f64,
    refilled_at: Option<Duration>,
}

/// A peer has sent more than its limit allows.
pub struct TooFast;

impl RateLimit {
    pub const fn for_a_guest() -> Self {
        Self { tokens: 200.0, burst: 200.0, per_second: 20.0, refilled_at: None }
    }

    pub const fn for_a_host() -> Self {
        Self { tokens: 5000.0, burst: 5000.0, per_second: 200.0, refilled_at: None }
    }

    pub fn allow_more(&mut self, messages: f64) {
        self.tokens = (self.tokens + messages).min(self.burst);
    }

    /// Whether it is as good as a new one.
    pub fn is_full(&self, now: Duration) -> bool {
        self.tokens + self.refill(now) >= self.burst
    }

    pub fn count_message(&mut self, now: Duration) -> Result<(), TooFast> {
        self.allow_more(self.refill(now));
        self.refilled_at = Some(now);
        if self.tokens < 1.0 {
            return Err(TooFast);
        }
        self.tokens -= 1.0;
        Ok(())
    }

    fn refill(&self, now: Duration) -> f64 {
        let passed = now.saturating_sub(self.refilled_at.unwrap_or(now));
        passed.as_secs_f64() * self.per_second
    }
}
