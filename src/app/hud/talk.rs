//! What is said round the table: the regulars' reactions, and people's set phrases.
//!
//! A reaction comes from a line of the list of moves and from the score, which everyone sees.

use std::collections::BTreeSet;

use bevy::prelude::*;
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::cast::{Cast, character};
use super::phrases::phrase_key;
use super::reactions::{Moment, Onlooker};
use crate::app::art::{Mood, palette};
use crate::app::play::{Performed, Rules, Said, TableSet};
use crate::app::shell::{Clock, Preferences, Screen, Stage, Tuning};
use crate::app::table::{Layout, Scene, Step};
use crate::app::widgets::{El, Panel, Type, Ui};
use crate::app::words::{Words, say};
use crate::rules::{BySeat, Seat};
use crate::store::{Talk, Toggle};

#[derive(Resource)]
pub struct Chatter {
    onlooker: Onlooker,
    /// The key of each seat's words, and its face, each with the time at which it passes.
    words: BySeat<Option<(String, f64)>>,
    faces: BySeat<Option<(Mood, f64)>>,
    /// The keys of the lines that have been said in this match.
    pub said: BTreeSet<String>,
    dice: ChaCha8Rng,
    /// When someone will remark on the player's long thought.
    impatient_at: Option<f64>,
}

impl Chatter {
    /// Its dice know nothing of the cards.
    fn new(now: f64) -> Self {
        let (onlooker, words, faces, said, impatient_at) = Default::default();
        Self {
            onlooker,
            words,
            faces,
            said,
            dice: ChaCha8Rng::seed_from_u64(now.to_bits()),
            impatient_at,
        }
    }

    /// Everyone's face changes, and at most one of them speaks.
    fn react(
        &mut self,
        moments: Vec<(Seat, Moment)>,
        (rules, words): (&Rules, &Words),
        talk: Talk,
        until: f64,
    ) {
        let mut lines = Vec::new();
        for (seat, moment) in moments {
            self.faces[seat] = Some((moment.mood(), until));
            let Some(id) = character(rules.terms(), rules.seat(), seat) else { continue };
            let is_willing = match talk {
                Talk::Off => false,
                Talk::Little => moment.is_rare(),
                Talk::Lively => moment.is_rare() || self.dice.random_bool(0.5),
            };
            let all = (1..).map(|number| format!("talk-{id}-{}-{number}", moment.id()));
            let fresh = all
                .take_while(|key| is_willing && words.has(key))
                .filter(|key| !self.said.contains(key));
            lines.extend(fresh.map(|key| (seat, key)));
        }
        let is_quiet = |&(seat, _): &(Seat, String)| self.words[seat].is_none();
        if let Some((seat, key)) = lines.into_iter().filter(is_quiet).choose(&mut self.dice) {
            self.said.insert(key.clone());
            self.words[seat] = Some((key, until));
        }
    }
}

pub fn plugin(app: &mut App) {
    let in_match = || in_state(Screen::Match);
    app.insert_resource(Chatter::new(0.0))
        .add_systems(
            Update,
            (grow_impatient.run_if(in_match()), pull_faces).chain().in_set(Stage::Animate),
        )
        .add_systems(Update, describe.run_if(in_match()).in_set(Stage::Describe))
        .add_observer(|_: On<TableSet>, mut chatter: ResMut<Chatter>, clock: Res<Clock>| {
            *chatter = Chatter::new(clock.now);
        })
        .add_observer(react)
        .add_observer(hear);
}

fn until(clock: &Clock, tuning: &Tuning) -> f64 {
    clock.now + f64::from(tuning.animation.player.talk.0)
}

fn react(
    step: On<Performed>,
    mut chatter: ResMut<Chatter>,
    (rules, words, scene): (Res<Rules>, Res<Words>, Res<Scene>),
    (preferences, clock, tuning): (Res<Preferences>, Res<Clock>, Res<Tuning>),
) {
    if let Step::Note(line) = step.0 {
        let moments = chatter.onlooker.see(line.what, &scene.board, scene.score, scene.viewer);
        chatter.react(moments, (&rules, &words), preferences.talk, until(&clock, &tuning));
    } else if let Step::Won(is_ours) = step.0 {
        let seats = scene.board.mode().seats();
        let moment = |seat: Seat| {
            if (seat.team() == scene.viewer.team()) == is_ours { Moment::Win } else { Moment::Loss }
        };
        chatter.words = default();
        chatter.react(
            seats.map(|seat| (seat, moment(seat))).collect(),
            (&rules, &words),
            preferences.talk,
            until(&clock, &tuning),
        );
    } else if step.0 == Step::Turn(scene.viewer) {
        chatter.impatient_at = Some(clock.now + f64::from(tuning.animation.player.long_think.0));
    }
}

fn grow_impatient(
    (mut chatter, mut clock): (ResMut<Chatter>, ResMut<Clock>),
    (rules, words, scene): (Res<Rules>, Res<Words>, Res<Scene>),
    (preferences, tuning): (Res<Preferences>, Res<Tuning>),
) {
    let is_over =
        chatter.impatient_at.take_if(|&mut time| !scene.is_my_turn() || !clock.is_before(time));
    if is_over.is_some() && scene.is_my_turn() {
        let others = scene.board.mode().seats().filter(|&seat| seat != scene.viewer);
        let moments = others.map(|seat| (seat, Moment::Wait)).collect();
        chatter.react(moments, (&rules, &words), preferences.talk, until(&clock, &tuning));
    }
}

fn hear(
    said: On<Said>,
    mut chatter: ResMut<Chatter>,
    (rules, preferences): (Res<Rules>, Res<Preferences>),
    (clock, tuning): (Res<Clock>, Res<Tuning>),
) {
    let Said(seat, phrase) = *said;
    if seat == rules.seat() || !preferences.is_on(Toggle::MutePhrases) {
        chatter.words[seat] = Some((phrase_key(phrase).into(), until(&clock, &tuning)));
    }
}

fn pull_faces(
    mut chatter: ResMut<Chatter>,
    mut cast: ResMut<Cast>,
    mut clock: ResMut<Clock>,
    scene: Res<Scene>,
) {
    for seat in Seat::ALL {
        chatter.words[seat].take_if(|(_, until)| !clock.is_before(*until));
        chatter.faces[seat].take_if(|(_, until)| !clock.is_before(*until));
        let at_rest = if scene.turn == Some(seat) { Mood::Thinking } else { Mood::Calm };
        cast.moods[seat] = chatter.faces[seat].map_or(at_rest, |(mood, _)| mood);
    }
}

fn describe(mut ui: Ui, chatter: Res<Chatter>, layout: Res<Layout>) {
    let bubbles = layout.mode.seats().filter_map(|seat| {
        let (key, _) = chatter.words[seat].as_ref()?;
        let bubble = El::row(0.0).pad(9.0, 2.0).filled(palette::IVORY, 12.0).ink(palette::NIGHT);
        let bubble = bubble.style(|node| node.max_width = percent(100));
        let room = El::column(0.0).align(AlignItems::Center).at(layout.speech(seat));
        Some(room.with([bubble.with([El::prose(say!(ui, key), Type::Small).centred()])]))
    });
    let bubbles: Vec<_> = bubbles.collect();
    ui.show(Panel::Seats, bubbles);
}
