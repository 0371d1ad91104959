//! The inviter's own seat. They sit at their table as any guest does, but need no network.

use tokio::sync::mpsc::{Sender, UnboundedSender, unbounded_channel};
use tokio::task::JoinSet;

use super::news::Ending;
use super::session::SessionInput;
use super::transport::{Arrival, InProcessDialer};
use super::visit::Visit;

/// By default it is empty, as at a table with no inviter.
#[derive(Default)]
pub struct InviterSeat {
    inputs: Option<UnboundedSender<SessionInput>>,
    visit: JoinSet<Ending>,
}

impl InviterSeat {
    /// Starts the inviter's visit, which comes to the table among its other `arrivals`.
    pub fn take(visit: Visit, arrivals: Sender<Arrival>) -> Self {
        let dialer = InProcessDialer { identity: visit.identity(), arrivals };
        let (inputs, received_inputs) = unbounded_channel();
        let mut task = JoinSet::new();
        task.spawn(async move { visit.run(&dialer, received_inputs).await });
        Self { inputs: Some(inputs), visit: task }
    }

    pub fn send(&self, input: SessionInput) {
        if let Some(inputs) = &self.inputs {
            inputs.send(input).ok();
        }
    }

    /// Waits for the visit to end. It gives `None` at once if there is no visit.
    pub async fn ended(&mut self) -> Option<Ending> {
        let outcome = self.visit.join_next().await?;
        // A visit that has panicked is over too.
        Some(outcome.unwrap_or(Ending::Done))
    }
}
