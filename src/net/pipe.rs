//! Lines to and from a peer, whatever carries them.

use iroh::endpoint::{Connection, RecvStream, SendStream};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, BufReader};
use tokio::sync::mpsc::{Receiver, Sender, channel};

/// A peer that leaves so many lines unread is dropped.
const UNREAD: usize = 4096;
/// The most lines that are read ahead of their turn.
const READ_AHEAD: usize = 16;

/// Dropping `outgoing` closes it, after what has been sent.
pub struct Pipe {
    pub outgoing: Sender<Vec<u8>>,
    pub incoming: Receiver<Vec<u8>>,
}

impl Pipe {
    /// Both ends of one that stays within the process.
    pub fn pair() -> [Self; 2] {
        let ((to_one, at_one), (to_other, at_other)) = (channel(UNREAD), channel(UNREAD));
        [
            Self { outgoing: to_other, incoming: at_one },
            Self { outgoing: to_one, incoming: at_other },
        ]
    }

    /// A line that is longer than `longest` comes as an empty one, which is nonsense, and is the
    /// last. Once the pipe is dropped, the peer has `farewell` to take what is left.
    pub fn over(
        connection: Connection,
        (send, receive): (SendStream, RecvStream),
        longest: usize,
        farewell: std::time::Duration,
    ) -> Self {
        let ((outgoing, to_write), (read, incoming)) = (channel(UNREAD), channel(READ_AHEAD));
        tokio::spawn(read_lines(receive, longest, read));
        tokio::spawn(async move {
            write_lines(send, to_write, farewell).await;
            connection.close(0_u8.into(), b"");
        });
        Self { outgoing, incoming }
    }
}

async fn read_lines(stream: RecvStream, longest: usize, lines: Sender<Vec<u8>>) {
    let mut stream = BufReader::new(stream);
    loop {
        let mut line = Vec::new();
        let read = (&mut stream).take(longest as u64 + 1).read_until(b'\n', &mut line).await;
        if read.is_err() || line.pop_if(|last| *last == b'\n').is_none() {
            if line.len() > longest {
                lines.send(Vec::new()).await.ok();
            }
            return;
        }
        if lines.send(line).await.is_err() {
            return;
        }
    }
}

async fn write_lines(
    mut stream: SendStream,
    mut lines: Receiver<Vec<u8>>,
    farewell: std::time::Duration,
) {
    while let Some(mut line) = lines.recv().await {
        line.push(b'\n');
        let mut write = std::pin::pin!(stream.write_all(&line));
        // A peer that has stopped reading is waited for only while the pipe is wanted.
        loop {
            match tokio::time::timeout(farewell, &mut write).await {
                Ok(Ok(())) => break,
                Err(_) if !lines.is_closed() => {}
                _ => return,
            }
        }
    }
    if stream.finish().is_ok() {
        tokio::time::timeout(farewell, stream.stopped()).await.ok();
    }
}
