//! What the player does with their hand, judged against what is on screen.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::director::{Director, Hurry};
use super::rules::{Attempt, Refusal, Rules, TableSet};
use crate::app::shell::{Clock, Dialogs, Nav, Preferences, Screen, Stage, Tuning};
use crate::app::table::{Cards, Marks, Scene};
use crate::host::{Move, Request, Wait};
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

/// What the player is being told of their own doings.
#[derive(Resource, Default)]
pub struct Feedback {
    /// The last refusal, and until when it is shown.
    pub refusal: Option<(Refusal, f64)>,
    /// When the challenge window opened on screen, until the player passes.
    pub window_opened: Option<f64>,
    has_passed: bool,
}

#[derive(Resource, Default)]
pub(super) struct Timing {
    /// Until this time a press is the tail of a double click.
    echoes_until: f64,
    /// For how many of the table's seconds it has been the player's turn.
    turn_lasted: f32,
}

#[derive(SystemParam)]
pub(super) struct Hand<'w, 's> {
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
}

impl Hand<'_, '_> {
    /// Whether the cards at the bottom can be touched now.
    pub fn is_live(&self) -> bool {
        self.rules.is_playing() && !self.dialogs.is_open() && *self.screen != Screen::Menu
    }

    pub fn held(&self) -> Vec<Card> {
        self.cards.hand(self.scene.viewer)
    }

    fn is_my_turn(&self) -> bool {
        self.scene.is_my_turn() && self.rules.view().is_my_turn()
    }

    fn is_echo(&self) -> bool {
        self.clock.now < self.timing.echoes_until
    }

    /// Whether a press on a card means anything now. Cards that are being dealt are not yet held.
    pub fn takes_a_card(&self) -> bool {
        let may_choose_ahead =
            *self.screen == Screen::Match && self.scene.board.phase() == Phase::Play;
        self.is_live() && !self.is_echo() && (self.is_my_turn() || may_choose_ahead)
    }

    fn play(&mut self, card: Card) {
        // A quick player can play before the announcements that are made for them.
        if self.preferences.is_on(Toggle::AnnounceForMe) && *self.screen == Screen::Match {
            for pair in self.rules.view().announceable() {
                self.commands.trigger(PlayerMove(Move::Announce(pair.rank)));
            }
        }
        self.marks.waiting = None;
        self.commit(Move::Play(card));
    }

    /// Makes a move after which a second click or key must play nothing.
    fn commit(&mut self, made: Move) {
        self.ignore_echoes();
        self.commands.trigger(PlayerMove(made));
    }

    fn ignore_echoes(&mut self) {
        let double_click = self.tuning.animation.player.double_click.0;
        self.timing.echoes_until = self.clock.now + f64::from(double_click);
    }

    pub fn hurry(&mut self) {
        let is_anothers_turn = self.scene.turn.is_some() && !self.scene.is_my_turn();
        let bot_is_thinking = self.rules.can_be_continued() && is_anothers_turn;
        // The second click of a double click is no wish to hurry.
        if !self.is_echo() {
            self.hurry.0 = !self.director.is_idle() || bot_is_thinking;
        }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Timing>()
        .init_resource::<Feedback>()
        .add_systems(Update, (play_unasked, update_feedback).in_set(Stage::Act))
        .add_observer(play_card)
        .add_observer(announce)
        .add_observer(challenge)
        .add_observer(|_: On<Continue>, mut hand: Hand| hand.hurry())
        .add_observer(pass)
        .add_observer(pass_on_move)
        .add_observer(remember_refusal)
        .add_observer(forget_all);
    // These mark cards in every frame, even in one whose table is already the next screen's.
    for screen in [Screen::Lesson, Screen::Puzzle, Screen::Replay] {
        app.add_systems(OnExit(screen), |mut marks: ResMut<Marks>| *marks = Marks::default());
    }
}

fn forget_all(_: On<TableSet>, mut commands: Commands) {
    commands.insert_resource(Timing::default());
    commands.insert_resource(Feedback::default());
    commands.insert_resource(Marks::default());
}

fn play_card(play: On<PlayCard>, mut hand: Hand) {
    let card = play.0;
    if !hand.takes_a_card() {
        hand.hurry();
    } else if hand.is_my_turn() {
        hand.play(card);
    } else {
        hand.marks.waiting = Some(card).filter(|&card| hand.marks.waiting != Some(card));
        hand.ignore_echoes();
    }
}

/// Plays the card that was chosen ahead, or a last one that leaves no choice.
fn play_unasked(mut hand: Hand) {
    let held = hand.held();
    hand.marks.waiting.take_if(|card| !held.contains(card));
    if !(hand.is_live() && hand.is_my_turn() && hand.director.is_idle()) {
        return hand.timing.turn_lasted = 0.0;
    }
    let plays_last = hand.preferences.is_on(Toggle::PlayLastCard) && *hand.screen == Screen::Match;
    match (hand.marks.waiting, &held[..]) {
        (Some(card), _) => hand.play(card),
        (None, &[last]) if plays_last => {
            hand.clock.keep_awake();
            hand.timing.turn_lasted += hand.clock.table_delta();
            if hand.timing.turn_lasted >= BEFORE_A_LAST_CARD {
                hand.play(last);
            }
        }
        _ => {}
    }
}

fn announce(announce: On<Announce>, mut hand: Hand) {
    let held = hand.held();
    let is_on_screen = |rank: &Rank| held.iter().filter(|card| card.rank() == *rank).count() > 1;
    let higher = hand.rules.view().announceable().map(|pair| pair.rank).find(is_on_screen);
    match announce.0.or(higher) {
        Some(rank) => hand.commands.trigger(PlayerMove(Move::Announce(rank))),
        None => hand.commands.trigger(Refusal::NothingToAnnounce),
    }
}

fn challenge(challenge: On<Challenge>, mut hand: Hand) {
    hand.commands.trigger(Nav::Close);
    hand.commit(Move::Challenge { accused: challenge.0, rank: challenge.1 });
}

fn pass(
    _: On<Continue>,
    (mut rules, mut feedback): (ResMut<Rules>, ResMut<Feedback>),
    (clock, tuning): (Res<Clock>, Res<Tuning>),
) {
    // A press as the window opens was meant to hurry the last card.
    let fresh_press = f64::from(tuning.animation.player.fresh_press.0);
    if feedback.window_opened.take_if(|opened| clock.now - *opened >= fresh_press).is_some() {
        feedback.has_passed = true;
        let position = rules.position();
        rules.ask(Request::Pass { position }, &clock);
    }
}

fn pass_on_move(
    made: On<PlayerMove>,
    mut commands: Commands,
    (mut feedback, screen): (ResMut<Feedback>, Res<State<Screen>>),
) {
    feedback.refusal = None;
    if *screen == Screen::Match {
        commands.trigger(Attempt(made.0));
    }
}

fn remember_refusal(
    refusal: On<Refusal>,
    mut feedback: ResMut<Feedback>,
    (clock, tuning): (Res<Clock>, Res<Tuning>),
) {
    feedback.refusal = Some((*refusal, clock.now + f64::from(tuning.animation.player.refusal.0)));
}

fn update_feedback(
    (mut feedback, mut clock): (ResMut<Feedback>, ResMut<Clock>),
    (rules, scene): (Res<Rules>, Res<Scene>),
) {
    feedback.refusal.take_if(|&mut (_, until)| !clock.is_before(until));
    let is_open = matches!(rules.wait(&clock), Wait::Challenges { .. })
        && scene.board.phase() == Phase::Settle;
    feedback.has_passed &= rules.board().phase() == Phase::Settle;
    let is_invited =
        rules.is_playing() && !feedback.has_passed && !rules.board().is_barred(rules.seat());
    feedback.window_opened =
        (is_open && is_invited).then(|| feedback.window_opened.unwrap_or(clock.now));
}
