//! Lines to and from a peer, whatever carries them.

use tokio::sync::mpsc::{Receiver, Sender, channel};

/// A peer that leaves so many lines unread is dropped.
pub const MOST_UNREAD: usize = 4096;

/// One end of a connection. Dropping `outgoing` closes it, after what has been sent.
pub struct Pipe {
    pub outgoing: Sender<Vec<u8>>,
    pub incoming: Receiver<Vec<u8>>,
}

impl Pipe {
    /// Both ends of one that stays within the process.
    pub fn pair() -> [Self; 2] {
        let (to_first, at_first) = channel(MOST_UNREAD);
        let (to_second, at_second) = channel(MOST_UNREAD);
        [
            Self { outgoing: to_second, incoming: at_first },
            Self { outgoing: to_first, incoming: at_second },
        ]
    }
}
