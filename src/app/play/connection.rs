//! A network session as the game holds it: its news waits for a frame, and wakes the game.

use std::sync::mpsc::{self, Receiver};

use bevy::platform::cell::SyncCell;
use bevy::prelude::*;

use crate::app::shell::{Flags, Waker};
use crate::net::{Network, News, Session, SessionInput};

/// What the game may contact. Tests put a network in memory in its place.
#[derive(Resource, Clone)]
pub struct NetworkInUse(pub Network);

impl FromWorld for NetworkInUse {
    fn from_world(world: &mut World) -> Self {
        Self(Network::real(world.resource::<Flags>().listen))
    }
}

pub struct Connection {
    session: Session,
    news: SyncCell<Receiver<News>>,
}

impl Connection {
    /// `start` starts the session, with the function to which it is to give its news.
    pub fn open(
        waker: &Waker,
        start: impl FnOnce(Box<dyn Fn(News) + Send + Sync>) -> Session,
    ) -> Self {
        let (sender, receiver) = mpsc::channel();
        let waker = waker.clone();
        let session = start(Box::new(move |news| {
            // These are the same news again, as `ronda-cli` prints it.
            if matches!(news, News::Message(_)) {
                return;
            }
            // The receiver goes only when nobody is listening any more.
            let _ = sender.send(news);
            waker.wake();
        }));
        Self { session, news: SyncCell::new(receiver) }
    }

    pub(super) fn send(&self, input: SessionInput) {
        self.session.send(input);
    }

    /// The news that has come since the last call.
    pub fn take_news(&mut self) -> Vec<News> {
        self.news.get().try_iter().collect()
    }
}
