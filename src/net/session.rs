//! A table that is being hosted, visited or looked for, on a thread of its own.

use std::thread::JoinHandle;

use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

use super::invitation::Invitation;
use super::nearby::NearbyTable;
use super::room::{InviterRequest, Knock};
use super::wire::{Dismissal, Lobby};
use super::witness::Verdict;
use crate::host::{Request, Update};
use crate::notation::Record;
use crate::store::Trouble;

/// What the player asks of a session.
#[derive(Clone, Debug, PartialEq)]
pub enum SessionInput {
    Request(Request),
    /// A line of the notation, unjudged.
    Line(String),
    Inviter(InviterRequest),
    /// Asks to be told the match again, as far as it is known: a `Snapshot`, a `Waiting` and, if it
    /// is over, `Finished`. It works while reconnecting. Before the first snapshot it brings nothing.
    ResendMatch,
    /// A guest gives up their seat to a bot, and a host closes the table.
    Leave,
    /// The program is ending. A guest may be back, and a host closes the table.
    Stop,
}

/// What a session tells the player.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Invitation(Invitation),
    Nearby(Vec<NearbyTable>),
    Knocks(Vec<Knock>),
    /// The guest is waiting to be admitted.
    Knocked,
    Lobby(Box<Lobby>),
    Update(Update),
    Finished(Box<Record>, Verdict),
    /// A message of the host's, checked and fit to print. What it means follows.
    Message(serde_json::Value),
    Reconnecting,
    Trouble(Trouble),
    /// Always last.
    Ended(Ending),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Ending {
    #[error("the table is closed")]
    Done,
    #[error("{}", dismissal(*.0))]
    Dismissed(Dismissal),
    #[error("the host has a newer version of Ronda: you must update yours")]
    UpdateYours,
    #[error("the host has an older version of Ronda, and must update it")]
    HostMustUpdate,
    #[error("the host could not be reached")]
    Unreachable,
    #[error("the host cannot be trusted: {0}")]
    BadHost(String),
    #[error("the network could not be used: {0}")]
    NoNetwork(String),
}

fn dismissal(reason: Dismissal) -> &'static str {
    match reason {
        Dismissal::HostLeft => "the host has left",
        Dismissal::Removed => "the host has removed you from the table",
        Dismissal::Full => "the table is full, or its match has begun",
        Dismissal::NotInvited => "the host has not admitted you",
        Dismissal::Replaced => "you have taken this seat from another window",
        Dismissal::Misbehaved => "the host dropped you for breaking the protocol or its limits",
        Dismissal::Version => "the host has another version of Ronda",
    }
}

/// Where news goes. It is called on the session's thread.
pub type Tell = std::sync::Arc<dyn Fn(News) + Send + Sync>;

pub struct Session {
    orders: UnboundedSender<SessionInput>,
    thread: Option<JoinHandle<()>>,
}

impl Session {
    pub(super) fn run<F: Future<Output = Ending>>(
        tell: impl Fn(News) + Send + Sync + 'static,
        work: impl FnOnce(UnboundedReceiver<SessionInput>, Tell) -> F + Send + 'static,
    ) -> Self {
        let (orders, queue) = unbounded_channel();
        let tell: Tell = std::sync::Arc::new(tell);
        let thread = std::thread::spawn(move || {
            let ending = match tokio::runtime::Builder::new_current_thread().enable_all().build() {
                Ok(runtime) => {
                    let ending = runtime.block_on(work(queue, tell.clone()));
                    // A look-up of a relay's name may hang for long after it has ceased to matter.
                    runtime.shutdown_background();
                    ending
                }
                Err(error) => Ending::NoNetwork(error.to_string()),
            };
            tell(News::Ended(ending));
        });
        Self { orders, thread: Some(thread) }
    }

    pub fn send(&self, order: SessionInput) {
        // A session that has ended has said so.
        self.orders.send(order).ok();
    }

    /// A way to give orders from elsewhere.
    pub fn sender(&self) -> impl Fn(SessionInput) + Send + Sync + use<> {
        let orders = self.orders.clone();
        move |order| drop(orders.send(order))
    }
}

/// Waits for the last words to be delivered.
impl Drop for Session {
    fn drop(&mut self) {
        self.send(SessionInput::Stop);
        self.thread.take().map(JoinHandle::join);
    }
}
