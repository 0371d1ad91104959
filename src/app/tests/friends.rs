//! Two games at one table, over a network that exists only in memory.

use std::time::{Duration, Instant};

use super::*;
use crate::app::hud::Say;
use crate::app::play::{Feedback, FriendsTable, Rejected, SendRequest};
use crate::app::screens::{
    ChooseRules, CopyInvitation, ForgetTable, JoinAction, LookNearby, TakeBreak,
};
use crate::app::shell::Flags;
use crate::app::table::{Marks, Step, perform};
use crate::host::{Move, Phrase, Refusal, Request};
use crate::net::{Dismissal, Ending, GuestRequest, InviterRequest, Verdict};
use crate::notation::read_rules;
use crate::rules::{Mode, Seat};
use crate::store::Change;

const HOST: usize = 0;
const GUEST: usize = 1;
/// Far longer than any wait needs, so that reaching it means a stall.
const PATIENCE: Duration = Duration::from_secs(240);

/// Waits in real time, for what another thread does.
pub fn until(
    games: &mut [&mut TestGame],
    what: &str,
    mut has_happened: impl FnMut(&mut [&mut TestGame]) -> bool,
) {
    let deadline = Instant::now() + PATIENCE;
    while !has_happened(games) {
        assert!(Instant::now() < deadline, "stalled before {what}");
        for game in games.iter_mut() {
            game.frames(1);
        }
    }
    for game in games {
        game.frames(3);
    }
}

fn table(game: &TestGame) -> &FriendsTable {
    &game.get::<Friends>().table
}

pub fn hosting(flags: &str) -> TestGame {
    open_table(TestGame::new(flags))
}

fn open_table(mut host: TestGame) -> TestGame {
    // A seed would leave the guests no share in the shuffle.
    host.app.world_mut().resource_mut::<Flags>().seed = None;
    host.click(Nav::Open(Dialog::Friends));
    host.click(FriendsAction::Host);
    until(&mut [&mut host], "the lobby", |games| table(games[HOST]).lobby.is_some());
    host
}

/// The guest pastes a message that holds the invitation, and waits for a seat.
fn join(host: &mut TestGame, guest: &mut TestGame) {
    host.click(CopyInvitation);
    *guest.clipboard() = format!("[12:01] Nadia: {} 🙂", host.clipboard());
    guest.click(Nav::Open(Dialog::Friends));
    guest.click(JoinAction::Submit);
    until(&mut [host, guest], "a seat", |games| table(games[GUEST]).lobby.is_some());
}

/// A host and a guest who have been dealt their first cards in 1v1.
fn head_to_head() -> (TestGame, TestGame) {
    let mut host = hosting("--speed 50");
    let mut rules = table(&host).lobby.as_ref().unwrap().table.clone();
    rules.mode = Mode::OneVsOne;
    host.intend(FriendsAction::Inviter(InviterRequest::Change(rules)));
    let mut guest = TestGame::new("--speed 50");
    join(&mut host, &mut guest);
    host.click(FriendsAction::Inviter(InviterRequest::Start));
    until(&mut [&mut host, &mut guest], "the deal", |games| {
        games.iter().all(|game| game.is_idle() && game.get::<Scene>().turn.is_some())
    });
    (host, guest)
}

/// Everyone plays their leftmost card, and goes on from every summary.
fn press_on(games: &mut [&mut TestGame]) {
    for game in games.iter_mut().filter(|game| game.dialog() != Some(Dialog::Result)) {
        let key = if game.get::<Scene>().is_my_turn() { KeyCode::Digit1 } else { KeyCode::Space };
        game.type_key(key, None);
    }
}

#[test]
fn two_friends_play_a_match_as_partners_and_both_keep_it() {
    let mut host = hosting("--speed 50");
    let mut guest = TestGame::new("--speed 50 --lang ar");
    host.intend(ChooseRules(read_rules("target=11").unwrap()));
    assert_eq!(host.get::<Preferences>().rules.0, default(), "the lobby's rules are its own");
    join(&mut host, &mut guest);
    guest.click(FriendsAction::Guest(GuestRequest::Sit(Some(Seat::ALL[2]))));
    guest.intend(Say(Phrase::Hello));
    until(&mut [&mut host, &mut guest], "a greeting", |games| games[HOST].shows("Salam!"));
    host.click(FriendsAction::Inviter(InviterRequest::Start));
    let both = &mut [&mut host, &mut guest];
    until(both, "the match", |games| games.iter().all(|game| game.table().is_match()));
    assert_eq!(both[GUEST].get::<Scene>().viewer, Seat::ALL[2]);
    assert!(both[GUEST].control(AskHint).is_none());

    until(both, "the phrase, in its reader's language", |games| {
        // One that comes too soon after the greeting is ignored.
        games[GUEST].intend(Say(Phrase::GoodLuck));
        std::thread::sleep(Duration::from_millis(100));
        games[HOST].shows("Good luck!")
    });
    until(both, "the result", |games| {
        press_on(games);
        games.iter().all(|game| game.dialog() == Some(Dialog::Result))
    });
    assert_eq!(table(both[GUEST]).verdict, Some(Verdict::Fair));
    let actions =
        |game: &TestGame| game.get::<Rules>().finished_record().unwrap().actions().to_vec();
    assert_eq!(actions(both[HOST]), actions(both[GUEST]));
    assert!(both.iter().all(|game| game.path("history").read_dir().unwrap().count() == 1));

    both[HOST].seconds(1.0);
    both[HOST].click(OpenReplay::Review);
    both[HOST].intend(Playback::PlayFromHere);
    assert_eq!(both[HOST].dialog(), Some(Dialog::Leave));
    both[HOST].intend(FriendsAction::Return);
    assert_eq!(both[HOST].dialog(), Some(Dialog::Lobby));
    until(both, "the tally", |games| !games[HOST].shows("No match yet"));
    both[HOST].click(FriendsAction::Inviter(InviterRequest::Start));
    until(both, "the wait", |games| games[HOST].shows("Don’t start yet"));
    both[GUEST].seconds(1.0);
    assert_eq!(both[GUEST].dialog(), Some(Dialog::Result));

    both[GUEST].click(FriendsAction::Return);
    both[GUEST].click(FriendsAction::Guest(GuestRequest::Ready(true)));
    until(both, "the next match", |games| games.iter().all(|game| game.dialog().is_none()));
    assert!(both.iter().all(|game| game.table().is_with_friends()));
}

#[test]
fn closing_the_hosts_window_asks_and_adjourns_and_one_click_each_goes_on() {
    let (mut host, mut guest) = head_to_head();
    let hands = [host.hand(), guest.hand()];
    let window = host.window;
    host.app.world_mut().write_message(bevy::window::WindowCloseRequested { window });
    host.frames(3);
    assert_eq!(host.dialog(), Some(Dialog::Quit));
    assert_eq!(host.app.should_exit(), None);

    let mut host = host.restart("");
    until(&mut [&mut guest], "the news", |games| games[0].dialog() == Some(Dialog::Parted));
    assert_eq!(table(&guest).ending, Some(Ending::Dismissed(Dismissal::Adjourned)));
    guest.click(FriendsAction::Leave);

    let reopen = FriendsAction::Reopen(host.path("friends/table-0.json"));
    let rejoin = FriendsAction::Join(guest_invitation(&guest));
    for (game, way_back) in [(&mut host, reopen), (&mut guest, rejoin)] {
        game.click(Nav::Open(Dialog::Friends));
        until(&mut [game], "the list", |games| games[0].control(way_back.clone()).is_some());
        game.click(way_back);
        until(&mut [game], "the table", |games| table(games[0]).lobby.is_some());
    }
    until(&mut [&mut host, &mut guest], "the same cards", |games| {
        games.iter().all(|game| game.table().is_with_friends())
    });
    assert_eq!([host.hand(), guest.hand()], hands);

    host.intend(FriendsAction::Leave);
    host.click(Nav::Open(Dialog::Friends));
    let forget = ForgetTable(host.path("friends/table-0.json"));
    until(&mut [&mut host], "the list", |games| games[0].control(forget.clone()).is_some());
    host.click(forget.clone());
    assert!(forget.0.exists());
    host.click(forget.clone());
    assert!(!forget.0.exists());
    assert_eq!(host.path("history").read_dir().unwrap().count(), 1);
}

fn guest_invitation(guest: &TestGame) -> crate::net::Invitation {
    let saved: serde_json::Value =
        serde_json::from_slice(&std::fs::read(guest.path("friends/seat-0.json")).unwrap()).unwrap();
    serde_json::from_value(saved["invitation"].clone()).unwrap()
}

#[test]
fn a_stand_in_plays_during_a_break_and_a_card_chosen_ahead_goes_with_its_turn() {
    let (host, guest) = head_to_head();
    let (mut player, mut resting) =
        if host.get::<Scene>().is_my_turn() { (host, guest) } else { (guest, host) };
    resting.press(KeyCode::Digit4);
    assert!(resting.get::<Marks>().waiting.is_some());
    resting.press(KeyCode::Escape);
    resting.click(TakeBreak);
    let back = FriendsAction::Guest(GuestRequest::Break(false));
    let both = &mut [&mut player, &mut resting];
    until(both, "the break", |games| games[1].control(back.clone()).is_some());

    both[0].press(KeyCode::Digit1);
    until(both, "the stand-in's card", |games| games[1].hand().len() == 3 && games[1].is_idle());
    assert!(!both[1].get::<Rules>().terms().stood_in.is_empty());
    assert_eq!(both[1].get::<Marks>().waiting, None);
    both[1].click(back);
    until(both, "the seat", |games| games[1].table().is_playing());
}

#[test]
fn a_late_guest_watches_with_no_card_in_sight_and_has_a_name() {
    let (mut host, mut guest) = head_to_head();
    let mut late = TestGame::new("--speed 50");
    late.intend(Set(Change::Name("\u{200B}ـ".into())));
    late.intend(FriendsAction::Join(table(&host).invitation.clone().unwrap()));
    let all = &mut [&mut host, &mut guest, &mut late];
    until(all, "the match", |games| games[2].table() == TableKind::Watching);
    assert_eq!(all[2].hand(), []);
    assert_eq!(table(all[HOST]).lobby.as_ref().unwrap().watchers()[0].name, "Friend 3");
    until(all, "the result", |games| {
        press_on(games);
        games.iter().all(|game| game.dialog() == Some(Dialog::Result))
    });
    assert!(!all[2].shows("Victory") && !all[2].shows("Not this time"));
}

#[test]
fn a_neighbour_is_let_in_and_comes_back_unasked_after_a_restart() {
    let mut host = hosting("");
    let mut guest = TestGame::new("");
    guest.click(Nav::Open(Dialog::Friends));
    guest.click(LookNearby);
    until(&mut [&mut guest], "the list", |games| games[0].shows("Join the table of"));
    // Its button has taken the place of the last, so a press at once would be a double click.
    guest.seconds(1.0);
    let is_way_in = |spot: &&_| format!("{spot:?}").contains("Join(Invitation");
    guest.click_at(guest.get::<Hotspots>().iter().find(is_way_in).unwrap().rect.center());
    until(&mut [&mut host, &mut guest], "a knock", |games| !table(games[HOST]).knocks.is_empty());
    assert!(table(&guest).lobby.is_none());
    host.click(FriendsAction::Inviter(InviterRequest::Admit(table(&host).knocks[0].peer)));
    until(&mut [&mut host, &mut guest], "a seat", |games| table(games[GUEST]).lobby.is_some());
    host.click(FriendsAction::Inviter(InviterRequest::Start));
    until(&mut [&mut host, &mut guest], "cards", |games| games[GUEST].hand().len() == 4);

    let hand = guest.hand();
    let mut guest = guest.restart("");
    until(&mut [&mut host, &mut guest], "the same cards", |games| games[GUEST].hand() == hand);
}

#[test]
fn a_card_that_the_host_refuses_goes_back_to_the_hand_and_can_be_played() {
    let (host, guest) = head_to_head();
    let (mut player, mut other) =
        if host.get::<Scene>().is_my_turn() { (host, guest) } else { (guest, host) };
    let hand = player.hand();
    let seat = player.get::<Rules>().seat();

    // The card leaves the hand as it does for any move, but its request answers an old position.
    let world = player.app.world_mut();
    perform(world, &Step::Hold { seat, card: hand[0] });
    world.trigger(SendRequest(Request::Move { made: Move::Play(hand[0]), position: 0 }));
    assert_eq!(player.hand(), hand[1..]);

    let late = Some(Rejected::Move(Refusal::Late));
    let both = &mut [&mut player, &mut other];
    until(both, "the refusal", |games| games[0].get::<Feedback>().rejected == late);
    assert_eq!(both[0].hand(), hand);
    assert!(both[0].get::<Scene>().is_my_turn());
    both[0].press(KeyCode::Digit1);
    until(both, "the card", |games| games[1].get::<Rules>().board().played(seat).contains(hand[0]));
}

#[test]
fn a_host_that_was_killed_reopens_its_table_at_the_same_card() {
    let (mut host, mut guest) = head_to_head();
    until(&mut [&mut host, &mut guest], "three cards", |games| {
        let has_three = games[HOST].get::<Rules>().position() >= 4;
        if !has_three {
            press_on(games);
        }
        has_three
    });
    let invitation = table(&host).invitation.clone();
    let view = *host.get::<Rules>().view();
    let crashed = host.files_as_they_are();
    drop(guest);
    drop(host);

    let mut host = TestGame::at_home(crashed, "--speed 50");
    until(&mut [&mut host], "the table", |games| games[HOST].table().is_with_friends());
    assert!(table(&host).is_host);
    assert_eq!(table(&host).invitation, invitation);
    assert_eq!(*host.get::<Rules>().view(), view);
    assert_eq!(host.hand().len(), usize::from(view.hand().len()));
}

#[test]
fn under_autoplay_a_bot_plays_the_seat_at_a_table_with_friends() {
    let mut game = TestGame::new("--speed 100");
    // At launch the flag would start a match against bots.
    game.app.world_mut().resource_mut::<Flags>().autoplay = true;
    let mut host = open_table(game);
    host.intend(ChooseRules(read_rules("target=11").unwrap()));
    host.click(FriendsAction::Inviter(InviterRequest::Start));
    until(&mut [&mut host], "the result", |games| games[HOST].dialog() == Some(Dialog::Result));
    assert!(host.get::<Rules>().finished_record().unwrap().header.practice);
}

#[test]
fn a_friend_has_the_gender_of_her_portrait() {
    let mut host = hosting("--lang fr");
    let mut guest = TestGame::new("");
    guest.intend(Set(Change::Portrait("player-5".into())));
    join(&mut host, &mut guest);
    let seat = table(&guest).lobby.as_ref().unwrap().seat.unwrap();
    host.click(FriendsAction::Inviter(InviterRequest::Start));
    until(&mut [&mut host, &mut guest], "the table", |games| games[HOST].table().is_with_friends());
    assert_eq!(genders::said_of(&host, "dealer", seat.number().into()), "Donneuse");
}
