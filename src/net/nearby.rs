//! The session that looks for tables on the local network.

use std::time::Duration;

use tracing::info;

use super::news::{Ending, News, NewsSender};
use super::session::Session;
use super::transport::{Network, NetworkError};

/// A search that fails is tried so many times in all, this far apart.
const MOST_TRIES: usize = 20;
const BETWEEN_TRIES: Duration = Duration::from_secs(3);

/// Tells of the tables nearby whenever they change, until it is given any input.
pub fn browse(network: Network, on_news: impl Fn(News) + Send + Sync + 'static) -> Session {
    Session::spawn(on_news, async move |mut inputs, news| {
        tokio::select! {
            Err(error) = keep_browsing(&network, &news) => error.into(),
            _ = inputs.recv() => Ending::Done,
        }
    })
}

/// It fails while the machine has no network, as just after it wakes.
async fn keep_browsing(network: &Network, news: &NewsSender) -> Result<(), NetworkError> {
    let on_tables = |tables| news.send(News::Nearby(tables));
    for _ in 1..MOST_TRIES {
        let Err(NetworkError(error)) = network.browse(&on_tables).await else { return Ok(()) };
        info!(error, "the search for tables has failed, and will be tried again");
        tokio::time::sleep(BETWEEN_TRIES).await;
    }
    network.browse(&on_tables).await
}
