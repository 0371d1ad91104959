//! The player's hand: pointing, clicking, dragging and keys, judged against what is on screen.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Director, Rules, TableSet};
use crate::app::shell::{Clock, Dialogs, Flags, Intent, Preferences, Screen, Stage, Tuning};
use crate::app::table::{Layout, Marks, PLAYER, Place, Scene};
use crate::app::theme::{Key, KeyPress, Mouse, TablePointer};
use crate::rules::{Action, Card, CardSet, Illegal, Phase, Rank};
use crate::store::Toggle;

/// A press that moves further than this is a drag.
const CLICK_SLACK: f32 = 14.0;

/// The player has chosen an action. A match passes it to the rules; a lesson looks at it first.
#[derive(Event, Clone, Copy, Debug)]
pub struct Choice(pub Action);

/// Why the player's wish came to nothing.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Illegal(Illegal),
    NothingToAnnounce,
    NoHintNow,
    /// A lesson has more to say or to show first.
    NotYetInLesson,
}

/// The last refusal, and until when it is shown.
#[derive(Resource, Default)]
pub struct Refused(pub Option<(Refusal, f64)>);

#[derive(Resource, Default)]
struct Grip {
    /// The card that the button went down on, where it did, and where the card's middle was.
    pressed: Option<(Card, Vec2, Vec2)>,
    is_dragging: bool,
    /// The card chosen with the arrows, and where the mouse was then.
    selected: Option<(Card, Option<Vec2>)>,
    /// Until this time a press is the tail of a double click.
    deaf_until: f64,
}

#[derive(SystemParam)]
struct Hand<'w, 's> {
    commands: Commands<'w, 's>,
    grip: ResMut<'w, Grip>,
    clock: ResMut<'w, Clock>,
    scene: Res<'w, Scene>,
    layout: Res<'w, Layout>,
    rules: Res<'w, Rules>,
    director: Res<'w, Director>,
    tuning: Res<'w, Tuning>,
    flags: Res<'w, Flags>,
    preferences: Res<'w, Preferences>,
    dialogs: Res<'w, Dialogs>,
    screen: Res<'w, State<Screen>>,
}

impl Hand<'_, '_> {
    /// Whether the cards at the bottom are the player's to touch.
    fn is_live(&self) -> bool {
        let is_own = match self.screen.get() {
            Screen::Match => !self.flags.autoplay,
            screen => *screen == Screen::Lesson,
        };
        is_own && !self.dialogs.is_open()
    }

    /// The card at a point, and its middle. It is judged at rest or lifted, never in flight.
    fn card_at(&self, point: Vec2) -> Option<(Card, Vec2)> {
        let (cards, config) = (self.scene.hand(PLAYER), &self.tuning.animation.cards);
        let count = cards.len() as u8;
        (0..count).zip(cards).rev().find_map(|(index, card)| {
            let pose = Place::Hand { seat: PLAYER, index, count }.pose(&self.layout, config.fan.0);
            let hits = pose.contains(point) || pose.contains(point + Vec2::Y * config.lift.0);
            hits.then_some((card, pose.at))
        })
    }

    /// Whether a card may be played now. If not, the press hurries the table or is explained.
    fn may_play(&mut self) -> bool {
        if self.clock.now < self.grip.deaf_until {
            return false;
        }
        match self.scene.turn {
            Some(PLAYER) => return self.rules.board().turn() == Some(PLAYER),
            Some(other) => self.commands.trigger(Refusal::Illegal(Illegal::OutOfTurn(other))),
            None => {}
        }
        self.hurry();
        false
    }

    fn play(&mut self, card: Card) {
        // A quick player can play before the announcements that are made for them.
        if self.preferences.is_on(Toggle::AnnounceForMe) && *self.screen == Screen::Match {
            for pair in self.rules.view(PLAYER).announceable() {
                self.commands.trigger(Choice(Action::Announce { seat: PLAYER, rank: pair.rank }));
            }
        }
        self.commit(Action::Play { seat: PLAYER, card });
    }

    /// Chooses an action after which a second click or key must play nothing.
    fn commit(&mut self, action: Action) {
        let double_click = self.tuning.animation.player.double_click.0;
        *self.grip = Grip { deaf_until: self.clock.now + f64::from(double_click), ..default() };
        self.commands.trigger(Choice(action));
    }

    fn hurry(&mut self) {
        let bot_is_thinking =
            *self.screen == Screen::Match && self.scene.turn.is_some_and(|seat| seat != PLAYER);
        // The second click of a double click is no wish to hurry.
        if self.clock.now >= self.grip.deaf_until {
            self.clock.hurry = !self.director.is_idle() || bot_is_thinking;
        }
    }

    fn announce(&mut self, rank: Option<Rank>) {
        let on_screen: CardSet = self.scene.hand(PLAYER).into_iter().collect();
        let seen = |rank: &Rank| on_screen.pairs().contains(*rank);
        let higher = self.rules.view(PLAYER).announceable().map(|held| held.rank).find(seen);
        match rank.or(higher) {
            Some(rank) => self.commands.trigger(Choice(Action::Announce { seat: PLAYER, rank })),
            None => self.commands.trigger(Refusal::NothingToAnnounce),
        }
    }

    fn select(&mut self, step: isize, mouse: Option<Vec2>) {
        let cards = self.scene.hand(PLAYER);
        let now = self.grip.selected.and_then(|(card, _)| cards.iter().position(|&c| c == card));
        let next = now.map_or(step.min(0), |place| place as isize + step);
        let card = next.checked_rem_euclid(cards.len() as isize).map(|at| cards[at as usize]);
        self.grip.selected = card.map(|card| (card, mouse));
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Grip>()
        .init_resource::<Refused>()
        .add_systems(Update, mark_cards.in_set(Stage::Act))
        .add_observer(use_pointer)
        .add_observer(use_key)
        .add_observer(follow_intent)
        .add_observer(remember_refusal)
        .add_observer(|_: On<Choice>, mut refused: ResMut<Refused>| refused.0 = None)
        .add_observer(|_: On<TableSet>, mut hand: Hand| {
            (*hand.grip, hand.clock.hurry) = (Grip::default(), false);
        });
}

fn use_pointer(pointer: On<TablePointer>, mut hand: Hand) {
    match *pointer {
        TablePointer::Press(at) => match hand.card_at(at).filter(|_| hand.is_live()) {
            Some((card, middle)) => {
                hand.grip.pressed = hand.may_play().then_some((card, at, middle))
            }
            None => hand.hurry(),
        },
        TablePointer::Release(at) => {
            let was_dragging = std::mem::take(&mut hand.grip.is_dragging);
            let Some(((card, from, _), at)) = hand.grip.pressed.take().zip(at) else { return };
            let is_click = !was_dragging && at.distance(from) <= CLICK_SLACK;
            let is_on_table = at.y < hand.layout.hand(PLAYER).y - 100.0;
            if (is_click || is_on_table) && hand.is_live() && hand.may_play() {
                hand.play(card);
            }
        }
    }
}

fn use_key(press: On<KeyPress>, mut hand: Hand, mouse: Res<Mouse>) {
    if press.key == KeyCode::Space.into() && !hand.dialogs.is_open() {
        hand.commands.trigger(Intent::Continue);
    }
    if !hand.is_live() || press.command {
        return;
    }
    let card = match press.key {
        Key::Letter('r') => return hand.announce(None),
        Key::Code(KeyCode::ArrowLeft) => return hand.select(-1, mouse.at),
        Key::Code(KeyCode::ArrowRight) => return hand.select(1, mouse.at),
        Key::Code(KeyCode::Enter | KeyCode::ArrowUp) => hand.grip.selected.map(|(card, _)| card),
        Key::Digit(digit @ 1..) => hand.scene.hand(PLAYER).get(usize::from(digit) - 1).copied(),
        _ => None,
    };
    if let Some(card) = card.filter(|_| hand.may_play()) {
        hand.play(card);
    }
}

fn follow_intent(intent: On<Intent>, mut hand: Hand) {
    match *intent {
        Intent::Continue => hand.hurry(),
        Intent::Announce(rank) => hand.announce(rank),
        Intent::Challenge(accused, rank) => {
            hand.commands.trigger(Intent::Close);
            hand.commit(Action::Challenge { seat: PLAYER, accused, rank });
        }
        _ => {}
    }
}

fn remember_refusal(
    refusal: On<Refusal>,
    mut refused: ResMut<Refused>,
    (clock, tuning): (Res<Clock>, Res<Tuning>),
) {
    refused.0 = Some((*refusal, clock.now + f64::from(tuning.animation.player.refusal.0)));
}

fn mark_cards(
    mut hand: Hand,
    (mut marks, mut refused): (ResMut<Marks>, ResMut<Refused>),
    mouse: Res<Mouse>,
) {
    let (held, turn) = (hand.scene.hand(PLAYER), hand.scene.turn);
    refused.0.take_if(|&mut (why, until)| {
        let is_overtaken =
            matches!(why, Refusal::Illegal(Illegal::OutOfTurn(s)) if Some(s) != turn);
        is_overtaken || !hand.clock.is_before(until)
    });
    hand.grip.selected.take_if(|(card, was_at)| *was_at != mouse.at || !held.contains(card));
    if !hand.is_live() {
        (hand.grip.pressed, hand.grip.is_dragging) = (None, false);
    }
    let drag = hand.grip.pressed.zip(mouse.at);
    hand.grip.is_dragging |= drag.is_some_and(|((_, from, _), at)| at.distance(from) > CLICK_SLACK);
    let drag = drag.filter(|_| hand.grip.is_dragging);
    marks.dragged_to = drag.map(|((_, from, middle), at)| middle + at - from);

    let gripped = hand.grip.pressed.map(|(card, ..)| card).or(hand.grip.selected.map(|(c, _)| c));
    let hovered = || Some(hand.card_at(mouse.at?)?.0);
    marks.pointed = gripped.or_else(hovered).filter(|_| hand.is_live());
    let board = &hand.scene.board;
    let previews = hand.preferences.is_on(Toggle::CapturePreview)
        && board.phase() == Phase::Play
        && turn == Some(PLAYER);
    let previewed = marks.pointed.filter(|_| previews);
    marks.takes = previewed.map_or(CardSet::EMPTY, |card| board.preview(card.rank()).takes);
}
