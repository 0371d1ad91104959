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

    pub fn count_message(&mut self, now: Duration) -> Result<(), TooFast> {
        let passed = now.saturating_sub(self.refilled_at.unwrap_or(now));
        self.refilled_at = Some(now);
        self.allow_more(passed.as_secs_f64() * self.per_second);
        self.tokens -= 1.0;
        if self.tokens >= 0.0 { Ok(()) } else { Err(TooFast) }
    }
}
