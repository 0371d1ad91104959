//! A table that is being hosted, visited or looked for, on a thread of its own.

use std::thread::JoinHandle;

use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tracing::{info, warn};

use super::guest::GuestRequest;
use super::news::{Ending, News, NewsSender};
use super::room::InviterRequest;
use crate::host::Request;

/// What the player asks of a session.
#[derive(Clone, Debug, PartialEq)]
pub enum SessionInput {
    /// For the host of the match, from the player's seat.
    Request(Request),
    /// A line of the notation, which goes to the host unchecked.
    Line(String),
    Guest(GuestRequest),
    /// For the room. A guest's session ignores this and the next.
    Inviter(InviterRequest),
    /// Puts a new invitation in the place of the old, which then lets nobody in.
    RenewInvitation,
    /// Asks to be told the match again, as far as it is known: a `Snapshot`, a `Waiting` and, if it
    /// is over, `Finished`. It works while reconnecting. Before the first snapshot it brings nothing.
    ResendMatch,
    /// A guest gives up their seat to a bot, and a host adjourns.
    Leave,
    /// The same, but a host ends its match and deletes its table, and a guest forgets theirs.
    Forget,
    /// The program is ending. A guest may be back, and a host adjourns.
    Stop,
}

pub type Inputs = UnboundedReceiver<SessionInput>;

/// Dropping it stops the session, and waits until its last messages are delivered.
pub struct Session {
    inputs: UnboundedSender<SessionInput>,
    thread: Option<JoinHandle<()>>,
}

impl Session {
    pub(super) fn spawn<F: Future<Output = Ending>>(
        on_news: impl Fn(News) + Send + Sync + 'static,
        work: impl FnOnce(Inputs, NewsSender) -> F + Send + 'static,
    ) -> Self {
        let (inputs, received_inputs) = unbounded_channel();
        let news = NewsSender::new(on_news);
        let thread = std::thread::spawn(move || {
            let ending = run_to_end(work(received_inputs, news.clone()));
            log_ending(&ending);
            news.send(News::Ended(ending));
        });
        Self { inputs, thread: Some(thread) }
    }

    /// A session that has ended has said so, and ignores the input.
    pub fn send(&self, input: SessionInput) {
        self.inputs.send(input).ok();
    }

    /// A way to [`send`](Self::send) from elsewhere.
    pub fn sender(&self) -> impl Fn(SessionInput) + Send + Sync + use<> {
        let inputs = self.inputs.clone();
        move |input| {
            inputs.send(input).ok();
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.send(SessionInput::Stop);
        let Some(thread) = self.thread.take() else { return };
        let outcome = thread.join();
        if outcome.is_err() {
            warn!("a session's thread has panicked");
        }
    }
}

fn run_to_end(work: impl Future<Output = Ending>) -> Ending {
    let runtime = match tokio::runtime::Builder::new_current_thread().enable_all().build() {
        Ok(runtime) => runtime,
        Err(error) => return Ending::NoNetwork(error.to_string()),
    };
    let ending = runtime.block_on(work);
    // A look-up of a relay's name may hang for long after it has ceased to matter.
    runtime.shutdown_background();
    ending
}

fn log_ending(ending: &Ending) {
    match ending {
        // Its words may name a card. The guest has logged what it can of them.
        Ending::BadHost(_) => info!("the session has ended: the host cannot be trusted"),
        _ => info!(reason = ending.to_string(), "the session has ended"),
    }
}
