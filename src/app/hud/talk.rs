//! What is said round the table, and with what face: the regulars' reactions, and people's set
//! phrases.
//!
//! A reaction follows from the table's events and the scoreboard, which everyone sees.

use std::collections::BTreeSet;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::faces::{Faces, character};
use super::phrases::phrase_key;
use super::reactions::{Audience, Comebacks, Moment, Reaction};
use super::scoreboard::Scoreboard;
use crate::app::art::{Mood, palette};
use crate::app::play::{Rules, Said, TableSet};
use crate::app::shell::{Clock, Preferences, Stage, Tuning, at_match};
use crate::app::table::events::{
    AwardEarned, CardPlayed, ChallengeMade, MatchWon, RoundBegan, TurnBegan,
};
use crate::app::table::{Layout, Scene};
use crate::app::widgets::{El, Panel, TextStyle, Ui};
use crate::app::words::{Words, say};
use crate::rules::{BySeat, Seat};
use crate::store::{Talk, Toggle};

/// The chance that a regular at a lively table has a word for a common moment.
const LIVELY_CHANCE: f64 = 0.5;

pub fn plugin(app: &mut App) {
    let animate = (grow_impatient.run_if(at_match), expire_reactions, set_moods).chain();
    app.insert_resource(TableTalk::new(0.0))
        .add_systems(Update, animate.in_set(Stage::Animate))
        .add_systems(Update, describe.run_if(at_match).in_set(Stage::Describe))
        .add_observer(reset)
        .add_observer(on_round)
        .add_observer(on_card)
        .add_observer(on_challenge)
        .add_observer(on_award)
        .add_observer(on_win)
        .add_observer(on_turn)
        .add_observer(on_phrase);
}

#[derive(Resource)]
pub struct TableTalk {
    /// The key of the message that each seat is saying.
    speech: BySeat<Option<Timed<String>>>,
    moods: BySeat<Option<Timed<Mood>>>,
    /// The keys of the lines that have been said in this match.
    pub said: BTreeSet<String>,
    comebacks: Comebacks,
    /// When someone will remark on the player's long thought.
    impatient_at: Option<f64>,
    rng: ChaCha8Rng,
}

impl TableTalk {
    /// The time seeds the choice of lines, which so tells nothing of the cards.
    fn new(now: f64) -> Self {
        Self {
            speech: BySeat::default(),
            moods: BySeat::default(),
            said: BTreeSet::new(),
            comebacks: Comebacks::default(),
            impatient_at: None,
            rng: ChaCha8Rng::seed_from_u64(now.to_bits()),
        }
    }
}

struct Timed<T> {
    value: T,
    until: f64,
}

/// A line that a regular could say.
struct Remark {
    seat: Seat,
    key: String,
}

/// All that it takes to make the people at the table react.
#[derive(SystemParam)]
struct People<'w> {
    talk: ResMut<'w, TableTalk>,
    clock: ResMut<'w, Clock>,
    rules: Res<'w, Rules>,
    scene: Res<'w, Scene>,
    scoreboard: Res<'w, Scoreboard>,
    words: Res<'w, Words>,
    preferences: Res<'w, Preferences>,
    tuning: Res<'w, Tuning>,
}

impl People<'_> {
    fn audience(&self) -> Audience {
        Audience { mode: self.scene.board.mode(), player: self.scene.viewer }
    }

    /// Makes a word or a face last as long as the config says.
    fn timed<T>(&self, value: T) -> Timed<T> {
        Timed { value, until: self.clock.now + f64::from(self.tuning.animation.player.talk.0) }
    }

    /// Reacts to a move or an award, unless a side has just come back, which matters more.
    fn react_in_play(&mut self, reactions: &[Reaction]) {
        let comeback = self.talk.comebacks.update(self.scoreboard.score());
        match comeback {
            Some(team) => self.react(&self.audience().on_comeback(team)),
            None => self.react(reactions),
        }
    }

    /// Each of these seats changes its face, and at most one of them speaks.
    fn react(&mut self, reactions: &[Reaction]) {
        let mut remarks = Vec::new();
        for &Reaction { seat, moment } in reactions {
            self.talk.moods[seat] = Some(self.timed(moment.mood()));
            let is_speaking = self.talk.speech[seat].is_some();
            let wants_to_speak = self.decide_to_speak(moment);
            if wants_to_speak && !is_speaking {
                remarks.extend(self.unsaid_remarks(seat, moment));
            }
        }
        let chosen = remarks.into_iter().choose(&mut self.talk.rng);
        if let Some(Remark { seat, key }) = chosen {
            self.talk.said.insert(key.clone());
            self.talk.speech[seat] = Some(self.timed(key));
        }
    }

    fn decide_to_speak(&mut self, moment: Moment) -> bool {
        match self.preferences.talk {
            Talk::Off => false,
            Talk::Little | Talk::Lively if moment.is_rare() => true,
            Talk::Little => false,
            Talk::Lively => self.talk.rng.random_bool(LIVELY_CHANCE),
        }
    }

    /// A seat's lines for a moment that have not been said yet. A person has none.
    fn unsaid_remarks(&self, seat: Seat, moment: Moment) -> Vec<Remark> {
        let Some(id) = character(&self.words, self.rules.terms(), self.rules.seat(), seat) else {
            return Vec::new();
        };
        (1..)
            .map(|number| format!("talk-{id}-{}-{number}", moment.id()))
            .take_while(|key| self.words.has(key))
            .filter(|key| !self.talk.said.contains(key))
            .map(|key| Remark { seat, key })
            .collect()
    }
}

fn reset(_: On<TableSet>, mut talk: ResMut<TableTalk>, clock: Res<Clock>) {
    *talk = TableTalk::new(clock.now);
}

fn on_round(began: On<RoundBegan>, mut people: People) {
    let reactions = people.audience().on_round(*began);
    people.react_in_play(&reactions);
}

fn on_card(played: On<CardPlayed>, mut people: People) {
    let reactions = people.audience().on_card(*played);
    people.react_in_play(&reactions);
}

fn on_challenge(challenge: On<ChallengeMade>, mut people: People) {
    let reactions = people.audience().on_challenge(*challenge);
    people.react_in_play(&reactions);
}

fn on_award(earned: On<AwardEarned>, mut people: People) {
    let reactions = people.audience().on_award(earned.0);
    people.react_in_play(&reactions);
}

fn on_win(won: On<MatchWon>, mut people: People) {
    // The last word cuts short whatever was being said.
    people.talk.speech = BySeat::default();
    let reactions = people.audience().on_win(won.team);
    people.react(&reactions);
}

fn on_turn(turn: On<TurnBegan>, mut people: People) {
    if turn.seat == people.scene.viewer {
        let patience = f64::from(people.tuning.animation.player.long_think.0);
        people.talk.impatient_at = Some(people.clock.now + patience);
    }
}

fn on_phrase(said: On<Said>, mut people: People) {
    let Said(seat, phrase) = *said;
    let is_muted = seat != people.rules.seat() && people.preferences.is_on(Toggle::MutePhrases);
    if !is_muted {
        people.talk.speech[seat] = Some(people.timed(phrase_key(phrase).to_owned()));
    }
}

fn grow_impatient(mut people: People) {
    let Some(impatient_at) = people.talk.impatient_at else { return };
    if !people.scene.is_my_turn() {
        people.talk.impatient_at = None;
    } else if people.clock.now < impatient_at {
        people.clock.wake_at(impatient_at);
    } else {
        people.talk.impatient_at = None;
        let reactions = people.audience().on_long_think();
        people.react(&reactions);
    }
}

fn expire_reactions(mut talk: ResMut<TableTalk>, mut clock: ResMut<Clock>) {
    for seat in Seat::ALL {
        expire(&mut talk.speech[seat], &mut clock);
        expire(&mut talk.moods[seat], &mut clock);
    }
}

/// Drops what has had its time, and otherwise asks for a frame then.
fn expire<T>(timed: &mut Option<Timed<T>>, clock: &mut Clock) {
    match *timed {
        Some(Timed { until, .. }) if clock.now < until => clock.wake_at(until),
        _ => *timed = None,
    }
}

fn set_moods(mut faces: ResMut<Faces>, talk: Res<TableTalk>, scene: Res<Scene>) {
    for seat in Seat::ALL {
        faces.moods[seat] = match &talk.moods[seat] {
            Some(mood) => mood.value,
            None if scene.turn == Some(seat) => Mood::Thinking,
            None => Mood::Calm,
        };
    }
}

fn describe(mut ui: Ui, talk: Res<TableTalk>, layout: Res<Layout>) {
    let mut bubbles = Vec::new();
    for seat in layout.mode.seats() {
        if let Some(speech) = &talk.speech[seat] {
            bubbles.push(speech_bubble(say!(ui, &speech.value)).at(layout.speech(seat)));
        }
    }
    ui.show(Panel::Seats, bubbles);
}

fn speech_bubble(text: String) -> El {
    let bubble = El::row(0.0)
        .pad(9.0, 2.0)
        .filled(palette::IVORY, 12.0)
        .ink(palette::NIGHT)
        .style(|node| node.max_width = percent(100))
        .with([El::prose(text, TextStyle::Small).centred()]);
    El::column(0.0).align(AlignItems::Center).with([bubble])
}
