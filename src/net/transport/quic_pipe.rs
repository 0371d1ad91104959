//! A [`Pipe`] over one stream of a QUIC connection.

use std::error::Error;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use iroh::endpoint::{Connection, RecvStream, SendStream};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, BufReader};
use tokio::sync::mpsc::{Receiver, Sender, channel};
use tokio::time::timeout;
use tracing::{Instrument, debug, info, info_span};

use crate::net::pipe::{MOST_UNREAD, Pipe};

/// The most lines that are read ahead of their turn.
const READ_AHEAD: usize = 16;

/// Numbers the connections in the log, which may not hold their keys.
static CONNECTIONS_MADE: AtomicU64 = AtomicU64::new(0);

#[derive(Clone, Copy)]
pub struct PipeLimits {
    /// In bytes. A longer line comes as an empty one, which is no message, and is the last.
    pub longest_line: usize,
    /// How long the peer has to take what is left, once the pipe is dropped.
    pub farewell: Duration,
}

pub fn open(
    connection: Connection,
    send: SendStream,
    receive: RecvStream,
    limits: PipeLimits,
) -> Pipe {
    let number = CONNECTIONS_MADE.fetch_add(1, Ordering::Relaxed);
    let span = info_span!("connection", number);
    let paths: Vec<_> = connection.paths().iter().map(|path| path.remote_addr().clone()).collect();
    info!(parent: &span, ?paths, "a connection is made");

    let (outgoing, lines_to_write) = channel(MOST_UNREAD);
    let (lines_read, incoming) = channel(READ_AHEAD);
    let reader = read_lines(receive, limits.longest_line, lines_read);
    let writer = async move {
        write_lines(send, lines_to_write, limits.farewell).await;
        connection.close(0_u8.into(), b"");
    };
    tokio::spawn(reader.instrument(span.clone()));
    tokio::spawn(writer.instrument(span));
    Pipe { outgoing, incoming }
}

async fn read_lines(stream: RecvStream, longest: usize, lines: Sender<Vec<u8>>) {
    let mut stream = BufReader::new(stream);
    loop {
        let mut line = Vec::new();
        let mut bounded = (&mut stream).take(longest as u64 + 1);
        let read = bounded.read_until(b'\n', &mut line).await;
        if let Err(error) = read {
            info!(error = with_causes(&error), "the connection has ended");
            return;
        }
        if !line.ends_with(b"\n") {
            if line.len() > longest {
                info!("the connection is ended: the peer sent a line that is too long");
                lines.send(Vec::new()).await.ok();
            } else {
                info!("the connection has ended: the peer closed it");
            }
            return;
        }
        line.pop();
        let Ok(()) = lines.send(line).await else {
            info!("the connection has ended: this side closed it");
            return;
        };
    }
}

async fn write_lines(mut stream: SendStream, mut lines: Receiver<Vec<u8>>, farewell: Duration) {
    while let Some(mut line) = lines.recv().await {
        line.push(b'\n');
        let mut write = std::pin::pin!(stream.write_all(&line));
        // A peer that has stopped reading is waited for only while the pipe is wanted.
        loop {
            match timeout(farewell, &mut write).await {
                Ok(Ok(())) => break,
                Ok(Err(error)) => {
                    info!(error = with_causes(&error), "the connection takes no more lines");
                    return;
                }
                Err(_) if lines.is_closed() => {
                    info!("the connection is ended: the peer has stopped reading");
                    return;
                }
                Err(_) => debug!("the peer is slow to read"),
            }
        }
    }
    if let Ok(()) = stream.finish() {
        timeout(farewell, stream.stopped()).await.ok();
    }
}

/// A stream's error says only that its connection is lost, and its causes say why.
fn with_causes(error: &(dyn Error + 'static)) -> String {
    let chain = std::iter::successors(Some(error), |&error| error.source());
    chain.map(ToString::to_string).collect::<Vec<_>>().join(": ")
}
