//! Whole sessions on their threads, over the network in memory.

use std::fs;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use tempfile::TempDir;
use tokio::sync::Notify;

use crate::config::{ConfigFile, HouseRules, NetworkConfig};
use crate::host::{Request, Update};
use crate::net::simulation::{ROOM_CONFIG, short_match};
use crate::net::{
    self, Dismissal, Ending, HostPlan, HostedBy, Introduction, Invitation, InviterRequest,
    JoinPlan, Network, News, NoAnswer, RoomConfig, Session, SessionInput, TableFile, TableRules,
    WayBack,
};
use crate::notation::read_rules;
use crate::store::Store;

/// A test fails if a session has no news for so long.
const PATIENCE: Duration = Duration::from_secs(120);

struct Person {
    session: Session,
    news: Receiver<News>,
    home: TempDir,
}

impl Person {
    fn start(begin: impl FnOnce(Store, Box<dyn Fn(News) + Send + Sync>) -> Session) -> Self {
        let home = TempDir::new().unwrap();
        let (sender, news) = mpsc::channel();
        let on_news = move |news| {
            sender.send(news).ok();
        };
        let session = begin(Store::new(Some(home.path().into())), Box::new(on_news));
        Self { session, news, home }
    }

    /// At their table a bot plays each person's card at once.
    fn hosting(network: &Network) -> Self {
        let rules = HouseRules(read_rules("target=11").unwrap());
        Self::start(|store, on_news| {
            let plan = HostPlan {
                file: TableFile::new(&store, &mut Vec::new()),
                rules: TableRules { rules, turn_clock: Some(0), ..short_match() },
                seed: Some(1),
                hosted_by: HostedBy::Inviter(Introduction::default()),
                room_config: RoomConfig {
                    speed: 1000.0,
                    challenge_window: Duration::ZERO,
                    ..ROOM_CONFIG.clone()
                },
                network: network.clone(),
                config: NetworkConfig::built_in(),
                store,
                record_copy: None,
            };
            net::host(plan, on_news)
        })
    }

    fn joining(network: &Network, invitation: Invitation, config: NetworkConfig) -> Self {
        Self::start(|store, on_news| {
            let plan = JoinPlan {
                invitation,
                introduction: Introduction::default(),
                network: network.clone(),
                config,
                store,
                record_copy: None,
            };
            net::join(plan, on_news)
        })
    }

    fn next_news(&self) -> News {
        self.news.recv_timeout(PATIENCE).unwrap()
    }

    /// Skips news until some is wanted, and shows each action meanwhile.
    fn until(&self, is_wanted: impl Fn(&News) -> bool) -> News {
        loop {
            let news = self.next_news();
            if let News::Update(Update::Applied { position, .. }) = news {
                self.session.send(SessionInput::Request(Request::Shown(position)));
            }
            if is_wanted(&news) {
                return news;
            }
        }
    }

    fn invitation(&self) -> Invitation {
        let News::Invitation(invitation, _) = self.next_news() else { panic!("it comes first") };
        invitation
    }

    fn wait_for_seat(&self) {
        self.until(|news| matches!(news, News::Lobby(_)));
    }

    fn ending(&self) -> News {
        self.until(|news| matches!(news, News::Ended(_)))
    }

    fn ways_back(&self) -> Vec<WayBack> {
        let known = net::known_tables(&Store::new(Some(self.home.path().into())), &mut Vec::new());
        known.into_iter().map(|table| table.way_back).collect()
    }

    /// The names of the files in a folder of their data, without the locks.
    fn files_in(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.home.path().join(folder)).unwrap();
        let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
        names.filter(|name| !name.ends_with(".lock")).collect()
    }
}

#[test]
fn a_finished_match_is_in_the_history_once_and_the_table_is_a_lobby_again() {
    let inviter = Person::hosting(&Network::in_memory());
    inviter.wait_for_seat();
    inviter.session.send(SessionInput::Inviter(InviterRequest::Start));
    inviter.until(|news| matches!(news, News::Finished(..)));
    inviter.until(
        |news| matches!(news, News::Lobby(lobby) if lobby.stage == net::TableStage::Gathering),
    );
    assert_eq!(inviter.files_in("history").len(), 1);
}

#[test]
fn a_host_that_leaves_keeps_its_table_unless_it_forgets_it_and_so_does_its_guest() {
    for (input, dismissal, is_kept) in [
        (SessionInput::Leave, Dismissal::Adjourned, true),
        (SessionInput::Forget, Dismissal::HostLeft, false),
    ] {
        let network = Network::in_memory();
        let inviter = Person::hosting(&network);
        let invitation = inviter.invitation();
        inviter.wait_for_seat();
        let guest = Person::joining(&network, invitation.clone(), NetworkConfig::built_in());
        guest.wait_for_seat();

        inviter.session.send(input);
        assert_eq!(guest.ending(), News::Ended(Ending::Dismissed(dismissal)));
        assert_eq!(inviter.ending(), News::Ended(Ending::Done));
        assert_eq!(inviter.ways_back(), Vec::from_iter(is_kept.then_some(WayBack::Reopen)));
        assert_eq!(
            guest.ways_back(),
            Vec::from_iter(is_kept.then_some(WayBack::Rejoin(invitation)))
        );
    }
}

#[test]
fn a_renewed_invitation_takes_the_old_ones_place() {
    let network = Network::in_memory();
    let inviter = Person::hosting(&network);
    let old = inviter.invitation();
    inviter.session.send(SessionInput::RenewInvitation);
    let News::Invitation(new, _) = inviter.until(|news| matches!(news, News::Invitation(..)))
    else {
        unreachable!()
    };
    let late = Person::joining(&network, old, NetworkConfig::built_in());
    assert_eq!(late.ending(), News::Ended(Ending::Dismissed(Dismissal::NotInvited)));
    Person::joining(&network, new, NetworkConfig::built_in()).wait_for_seat();
}

#[test]
fn a_guest_who_loses_the_host_dials_by_its_latest_invitation() {
    let (sender, dials) = mpsc::channel();
    let cut = Arc::new(Notify::new());
    let network = Network::in_memory_tapped(sender, cut.clone());
    let inviter = Person::hosting(&network);
    let first = inviter.invitation();
    let guest = Person::joining(&network, first.clone(), NetworkConfig::built_in());
    guest.wait_for_seat();
    assert_eq!(dials.recv_timeout(PATIENCE), Ok(first.clone()));

    inviter.session.send(SessionInput::RenewInvitation);
    let tells_of_another = |lobby: &net::Lobby| {
        lobby.evening.as_ref().is_some_and(|evening| evening.invitation != first.to_string())
    };
    guest.until(|news| matches!(news, News::Lobby(lobby) if tells_of_another(lobby)));
    cut.notify_one();
    assert_ne!(dials.recv_timeout(PATIENCE).unwrap(), first);
}

#[test]
fn a_guest_gives_up_on_a_table_that_is_not_there() {
    let invitation = Person::hosting(&Network::in_memory()).invitation();
    let mut config = NetworkConfig::built_in();
    config.limits.first_visit.0 = Duration::from_millis(100);
    let guest = Person::joining(&Network::in_memory(), invitation, config);
    assert_eq!(guest.next_news(), News::Ended(Ending::Unreachable(NoAnswer::Addresses)));
}
