//! The room's time, which stands still while the host's machine does.

use std::time::Duration;

use tokio::time::Instant;
use tracing::info;

/// While anything is due, the server wakes at least this often, to notice a stall.
const HEARTBEAT: Duration = Duration::from_secs(1);
/// To wake later than planned by more than this is a stall.
const TOLERANCE: Duration = Duration::from_millis(500);

pub struct RoomClock {
    /// It moves on by the length of each stall.
    origin: Instant,
    planned_waking: Option<Instant>,
}

impl RoomClock {
    pub fn starting_at(origin: Instant) -> Self {
        Self { origin, planned_waking: None }
    }

    /// The room's time at this instant. What was lost in a stall is charged to no guest's clock.
    pub fn read(&mut self, instant: Instant) -> Duration {
        let planned = self.planned_waking.take().unwrap_or(instant);
        let stall = instant.saturating_duration_since(planned);
        if stall > TOLERANCE {
            info!(?stall, "the host has stalled, and the table's clocks have waited");
            self.origin += stall;
        }
        instant.saturating_duration_since(self.origin)
    }

    /// When to wake for a deadline in the room's time.
    pub fn plan_waking(&mut self, deadline: Option<Duration>, now: Instant) -> Option<Instant> {
        self.planned_waking = deadline.map(|time| (self.origin + time).clamp(now, now + HEARTBEAT));
        self.planned_waking
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stall_is_left_out_and_a_wait_is_not() {
        let start = Instant::now();
        let at = |seconds| start + Duration::from_secs(seconds);
        let mut clock = RoomClock::starting_at(start);
        assert_eq!(clock.plan_waking(None, start), None);
        assert_eq!(clock.read(at(60)).as_secs(), 60);

        let deadline = Some(Duration::from_secs(75));
        assert_eq!(clock.plan_waking(deadline, at(60)), Some(at(61)));
        assert_eq!(clock.read(at(100)).as_secs(), 61);
        assert_eq!(clock.plan_waking(deadline, at(100)), Some(at(101)));
        assert_eq!(clock.read(at(101)).as_secs(), 62);
    }
}
