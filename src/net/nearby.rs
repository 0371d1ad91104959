//! The session that looks for tables on the local network.

use super::news::{Ending, News};
use super::session::Session;
use super::transport::Network;

/// Tells of the tables nearby whenever they change, until it is given any input.
pub fn browse(network: Network, on_news: impl Fn(News) + Send + Sync + 'static) -> Session {
    Session::spawn(on_news, async move |mut inputs, news| {
        let on_tables = |tables| news.send(News::Nearby(tables));
        tokio::select! {
            Err(error) = network.browse(&on_tables) => error.into(),
            _ = inputs.recv() => Ending::Done,
        }
    })
}
