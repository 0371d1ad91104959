//! What the player does with their hand, judged against what is on screen.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::director::{Director, Hurry};
use super::rules::{Attempt, Rejected, Rules, TableSet};
use crate::app::shell::{Clock, Dialogs, Nav, Preferences, Screen, Stage, TableKind, Tuning};
use crate::app::table::events::CardPlayed;
use crate::app::table::{Cards, Marks, Scene};
use crate::host::Move;
use crate::rules::{Card, Phase, Rank, Seat};
use crate::store::Toggle;

/// A forced last card lies in the hand for so many of the table's seconds first.
const BEFORE_A_LAST_CARD: f32 = 0.3;

/// The player has chosen a move. A match passes it to the rules; a lesson looks at it first.
#[derive(Event, Clone, Copy, Debug)]
pub struct PlayerMove(pub Move);

/// Plays a card if it is the player's turn. Before that it chooses the card, or takes it back.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct PlayCard(pub Card);

/// `None` is the higher pair.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct Announce(pub Option<Rank>);

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct Challenge(pub Seat, pub Rank);

/// Hurries what is on screen, or goes on from it.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct Continue;

#[derive(Resource, Default)]
pub(super) struct Timing {
    /// Until this time a press is the second half of a double click.
    double_click_until: f64,
    /// For how many of the table's seconds it has been the player's turn.
    turn_lasted: f32,
}

/// The player's cards, and all that decides what a press on one does.
#[derive(SystemParam)]
pub(super) struct PlayerHand<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub marks: ResMut<'w, Marks>,
    pub cards: Cards<'w, 's>,
    pub scene: Res<'w, Scene>,
    pub tuning: Res<'w, Tuning>,
    pub preferences: Res<'w, Preferences>,
    pub dialogs: Res<'w, Dialogs>,
    timing: ResMut<'w, Timing>,
    clock: ResMut<'w, Clock>,
    hurry: ResMut<'w, Hurry>,
    rules: Res<'w, Rules>,
    director: Res<'w, Director>,
    screen: Res<'w, State<Screen>>,
    kind: Res<'w, TableKind>,
}

impl PlayerHand<'_, '_> {
    /// Whether the cards at the bottom can be touched now.
    pub fn can_be_touched(&self) -> bool {
        self.kind.is_playing() && !self.dialogs.is_open() && *self.screen == Screen::Table
    }

    pub fn held(&self) -> Vec<Card> {
        self.cards.hand(self.scene.viewer)
    }

    fn is_my_turn(&self) -> bool {
        self.scene.is_my_turn() && self.rules.view().is_my_turn()
    }

    fn is_double_click(&self) -> bool {
        self.clock.now < self.timing.double_click_until
    }

    /// Whether a press on a card means anything now. Cards that are being dealt are not yet held.
    pub fn accepts_a_card(&self) -> bool {
        let may_choose_ahead = self.kind.is_match() && self.scene.board.phase() == Phase::Play;
        self.can_be_touched() && !self.is_double_click() && (self.is_my_turn() || may_choose_ahead)
    }

    fn play(&mut self, card: Card) {
        // A quick player can play before the announcements that are made for them.
        if self.preferences.is_on(Toggle::AnnounceForMe) && self.kind.is_match() {
            for pair in self.rules.view().announceable() {
                self.commands.trigger(PlayerMove(Move::Announce(pair.rank)));
            }
        }
        self.marks.waiting = None;
        self.commit(Move::Play(card));
    }

    /// Makes a move after which a second click or key must play nothing.
    fn commit(&mut self, made: Move) {
        self.ignore_double_click();
        self.commands.trigger(PlayerMove(made));
    }

    fn ignore_double_click(&mut self) {
        let double_click = self.tuning.animation.player.double_click.0;
        self.timing.double_click_until = self.clock.now + f64::from(double_click);
    }

    pub fn hurry(&mut self) {
        if self.is_double_click() {
            return;
        }
        let is_anothers_turn = self.scene.turn.is_some() && !self.scene.is_my_turn();
        let bot_is_thinking = self.rules.can_be_continued(*self.kind) && is_anothers_turn;
        self.hurry.0 = !self.director.is_idle() || bot_is_thinking;
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Timing>()
        .add_systems(Update, play_automatically.in_set(Stage::Act))
        .add_observer(play_card)
        .add_observer(announce)
        .add_observer(challenge)
        .add_observer(hurry)
        .add_observer(attempt_in_a_match)
        .add_observer(drop_choice_with_its_turn)
        .add_observer(forget);
}

/// With friends a stand-in may have played, while the player was not there to.
fn drop_choice_with_its_turn(
    played: On<CardPlayed>,
    mut marks: ResMut<Marks>,
    scene: Res<Scene>,
    kind: Res<TableKind>,
) {
    if kind.is_with_friends() && played.seat == scene.viewer {
        marks.waiting = None;
    }
}

fn forget(_: On<TableSet>, mut timing: ResMut<Timing>, mut marks: ResMut<Marks>) {
    *timing = Timing::default();
    *marks = Marks::default();
}

fn play_card(play: On<PlayCard>, mut hand: PlayerHand) {
    let card = play.0;
    if !hand.accepts_a_card() {
        hand.hurry();
    } else if hand.is_my_turn() {
        hand.play(card);
    } else {
        let was_chosen = hand.marks.waiting == Some(card);
        hand.marks.waiting = if was_chosen { None } else { Some(card) };
        hand.ignore_double_click();
    }
}

/// Plays the card that was chosen ahead, or a last one that leaves no choice.
fn play_automatically(mut hand: PlayerHand) {
    let held = hand.held();
    hand.marks.waiting = hand.marks.waiting.filter(|card| held.contains(card));
    let can_play = hand.can_be_touched() && hand.is_my_turn() && hand.director.is_idle();
    if !can_play {
        hand.timing.turn_lasted = 0.0;
        return;
    }
    let plays_last_card = hand.preferences.is_on(Toggle::PlayLastCard) && hand.kind.is_match();
    if let Some(card) = hand.marks.waiting {
        hand.play(card);
    } else if plays_last_card && let [last] = held[..] {
        hand.clock.keep_awake();
        hand.timing.turn_lasted += hand.clock.table_delta();
        if hand.timing.turn_lasted >= BEFORE_A_LAST_CARD {
            hand.play(last);
        }
    }
}

fn announce(announce: On<Announce>, mut hand: PlayerHand) {
    let held = hand.held();
    let is_on_screen = |rank: &Rank| held.iter().filter(|card| card.rank() == *rank).count() > 1;
    let higher = hand.rules.view().announceable().map(|pair| pair.rank).find(is_on_screen);
    match announce.0.or(higher) {
        Some(rank) => hand.commands.trigger(PlayerMove(Move::Announce(rank))),
        None => hand.commands.trigger(Rejected::NothingToAnnounce),
    }
}

fn challenge(challenge: On<Challenge>, mut hand: PlayerHand) {
    let Challenge(accused, rank) = *challenge;
    hand.commands.trigger(Nav::Close);
    hand.commit(Move::Challenge { accused, rank });
}

fn hurry(_: On<Continue>, mut hand: PlayerHand) {
    hand.hurry();
}

fn attempt_in_a_match(made: On<PlayerMove>, mut commands: Commands, kind: Res<TableKind>) {
    if kind.is_match() {
        commands.trigger(Attempt(made.0));
    }
}
