//! Two games at one table, over a network that exists only in memory.

use super::*;
use crate::app::hud::Say;
use crate::app::screens::{CopyInvitation, JoinAction, LookNearby};
use crate::host::Phrase;
use crate::net::{Dismissal, Ending, InviterRequest, Verdict};
use crate::rules::Seat;

/// The sessions run on threads of their own, in real time.
pub fn until(
    games: &mut [&mut TestGame],
    what: &str,
    mut has_happened: impl FnMut(&mut [&mut TestGame]) -> bool,
) {
    let deadline = std::time::Instant::now() + std::time::Duration::from_secs(240);
    while !has_happened(games) {
        assert!(std::time::Instant::now() < deadline, "stalled before {what}");
        games.iter_mut().for_each(|game| game.frames(1));
    }
    games.iter_mut().for_each(|game| game.frames(3));
}

fn table(game: &TestGame) -> &crate::app::play::FriendsTable {
    &game.get::<Friends>().table
}

pub fn hosting(flags: &str) -> TestGame {
    let mut host = TestGame::new(flags);
    // A seed would leave the guests no share in the shuffle.
    host.app.world_mut().resource_mut::<crate::app::shell::Flags>().seed = None;
    host.click(Nav::Open(Dialog::Friends));
    host.click(FriendsAction::Host);
    until(&mut [&mut host], "the lobby", |games| table(games[0]).lobby.is_some());
    host
}

#[test]
fn two_friends_play_a_match_as_partners_and_both_keep_it() {
    let (mut host, mut guest) = (hosting("--speed 50"), TestGame::new("--speed 50 --lang ar"));
    host.intend(Set(crate::store::Change::Rules(
        crate::notation::read_rules("target=11").unwrap(),
    )));
    host.click(CopyInvitation);
    *guest.clipboard() = format!("[12:01] Nadia: {} 🙂", host.clipboard());
    guest.click(Nav::Open(Dialog::Friends));
    guest.click(JoinAction::Submit);
    until(&mut [&mut host, &mut guest], "a seat", |games| table(games[1]).lobby.is_some());
    host.intend(FriendsAction::Command(InviterRequest::Swap(Seat::ALL[1], Seat::ALL[2])));
    host.click(FriendsAction::Command(InviterRequest::Start));
    let both = &mut [&mut host, &mut guest];
    until(both, "the match", |games| games.iter().all(|game| game.screen() == Screen::Match));
    assert_eq!(both[1].get::<Scene>().viewer, Seat::ALL[2]);
    assert!(both[1].control(AskHint).is_none());

    both[1].intend(Say(Phrase::GoodLuck));
    until(both, "the phrase, in its reader's language", |games| games[0].shows("Good luck!"));
    until(both, "the result", |games| {
        for game in games.iter_mut().filter(|game| game.dialog() != Some(Dialog::Result)) {
            let key =
                if game.get::<Scene>().is_my_turn() { KeyCode::Digit1 } else { KeyCode::Space };
            game.type_key(key, None);
        }
        games.iter().all(|game| game.dialog() == Some(Dialog::Result))
    });
    assert_eq!(table(both[1]).verdict, Some(Verdict::Fair));
    let [ours, theirs] =
        [0, 1].map(|at| both[at].get::<Rules>().finished_record().unwrap().actions().to_vec());
    assert_eq!(ours, theirs);
    assert!(both.iter().all(|game| game.path("history").read_dir().unwrap().count() == 1));

    both[0].seconds(1.0);
    both[0].click(OpenReplay::Review);
    both[0].intend(Playback::PlayFromHere);
    assert_eq!(both[0].dialog(), Some(Dialog::Leave));
    both[0].intend(FriendsAction::Return);
    assert_eq!(both[0].dialog(), Some(Dialog::Result));
    both[0].seconds(1.0);
    both[0].click(FriendsAction::Command(InviterRequest::Start));
    until(both, "the rematch", |games| games.iter().all(|game| game.dialog().is_none()));
    both[0].intend(FriendsAction::Leave);
    until(both, "the news", |games| games[1].dialog() == Some(Dialog::Parted));
    assert_eq!(table(both[1]).ending, Some(Ending::Dismissed(Dismissal::HostLeft)));
}

#[test]
fn a_neighbour_is_let_in_and_comes_back_unasked_after_a_restart() {
    let (mut host, mut guest) = (hosting(""), TestGame::new(""));
    guest.click(Nav::Open(Dialog::Friends));
    guest.click(LookNearby);
    until(&mut [&mut guest], "the list", |games| games[0].shows("Join a table nearby"));
    let is_way_in = |spot: &&_| format!("{spot:?}").contains("Join(Invitation");
    guest.click_at(guest.get::<Hotspots>().iter().find(is_way_in).unwrap().rect.center());
    until(&mut [&mut host, &mut guest], "a knock", |games| !table(games[0]).knocks.is_empty());
    assert!(table(&guest).lobby.is_none());
    host.click(FriendsAction::Command(InviterRequest::Admit(table(&host).knocks[0].peer)));
    until(&mut [&mut host, &mut guest], "a seat", |games| table(games[1]).lobby.is_some());
    host.click(FriendsAction::Command(InviterRequest::Start));
    until(&mut [&mut host, &mut guest], "cards", |games| games[1].hand().len() == 4);

    let hand = guest.hand();
    let mut guest = guest.restart("");
    until(&mut [&mut host, &mut guest], "the same cards", |games| games[1].hand() == hand);
}
