//! Who speaks of a moment, and when. Lines begin one at a time, a beat apart, and a common moment
//! gets one only after a lull.

use std::collections::VecDeque;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::moment::{Moment, Reacted};
use super::reactions::Audience;
use super::repertoire::Repertoire;
use super::speech::{Speech, TableTalk};
use crate::app::hud::faces::character;
use crate::app::play::{Rules, TableSet};
use crate::app::shell::{Clock, Preferences, Screen, Stage, TableKind, Tuning, at_table};
use crate::app::table::Scene;
use crate::app::words::Words;
use crate::rules::{BySeat, Seat, Team};
use crate::store::Talk;

/// The chance that someone at a lively table answers a remark, if they have a line for it.
const ANSWER_CHANCE: f64 = 0.6;
/// The words at a match's end come so many times more slowly, and stay that much longer.
const SLOWER_AT_THE_END: f64 = 1.8;

pub fn plugin(app: &mut App) {
    app.init_resource::<TableTalk>()
        .init_resource::<Repertoire>()
        .insert_resource(SpeakingQueue::new(0.0))
        .add_systems(Update, converse.run_if(at_table).in_set(Stage::Animate))
        .add_systems(OnEnter(Screen::Menu), fall_silent)
        .add_observer(begin_match);
}

/// Who may speak next.
#[derive(Resource)]
struct SpeakingQueue {
    topics: VecDeque<Topic>,
    /// No line begins before this time.
    free_at: f64,
    /// Nor does one about a common moment before this.
    lull_ends_at: f64,
    last_spoke_at: BySeat<f64>,
    rng: ChaCha8Rng,
}

impl SpeakingQueue {
    /// The time seeds the choice of speakers and lines, which so tells nothing of the cards.
    fn new(now: f64) -> Self {
        Self {
            topics: VecDeque::new(),
            free_at: now,
            lull_ends_at: now,
            last_spoke_at: BySeat::default(),
            rng: ChaCha8Rng::seed_from_u64(now.to_bits()),
        }
    }
}

/// Something that is about to be spoken of.
struct Topic {
    /// Those whom it touches, and who have not spoken of it yet.
    touched: Vec<Reacted>,
    voices_left: u8,
    /// Where several speak, the sides take turns.
    side_to_speak: Option<Team>,
}

/// A line that a regular could say.
pub struct Remark {
    pub about: Reacted,
    pub regular: &'static str,
    pub key: String,
}

/// All that it takes to make the people at the table react and speak.
#[derive(SystemParam)]
pub struct Conversation<'w, 's> {
    commands: Commands<'w, 's>,
    talk: ResMut<'w, TableTalk>,
    queue: ResMut<'w, SpeakingQueue>,
    pub repertoire: ResMut<'w, Repertoire>,
    pub clock: ResMut<'w, Clock>,
    pub scene: Res<'w, Scene>,
    pub tuning: Res<'w, Tuning>,
    rules: Res<'w, Rules>,
    kind: Res<'w, TableKind>,
    words: Res<'w, Words>,
    preferences: Res<'w, Preferences>,
}

impl Conversation<'_, '_> {
    pub fn audience(&self) -> Audience {
        Audience::of(&self.scene)
    }

    /// Each of these seats reacts, and some may speak of it.
    pub fn react(&mut self, touched: Vec<Reacted>) {
        self.react_in_silence(&touched);
        let Some(&Reacted { moment, .. }) = touched.first() else { return };
        if !self.is_worth_a_word(moment) {
            return;
        }
        // The talk moves on, but a person's phrase is still answered first.
        let is_owed = |topic: &Topic| topic.touched.iter().any(|each| each.moment.is_reply());
        self.queue.topics.retain(|topic| is_owed(topic) && !moment.is_reply());

        let voices = if self.setting() == Talk::Lively { moment.voices() } else { 1 };
        let opponents = !self.scene.viewer.team();
        let side_to_speak = (moment.voices() > 1).then_some(opponents);
        self.queue.topics.push_back(Topic { touched, voices_left: voices, side_to_speak });
    }

    /// Each of these seats reacts, and one has a word that is for the caller to show.
    pub fn react_aside(&mut self, touched: &[Reacted]) -> Option<Remark> {
        self.react_in_silence(touched);
        let remark = self.choose_remark(touched, None)?;
        self.repertoire.note_said(&remark.key);
        Some(remark)
    }

    /// Shows this message as a seat's words, at once.
    pub fn speak(&mut self, seat: Seat, key: String) {
        self.speak_at_pace(seat, key, 1.0);
    }

    fn react_in_silence(&mut self, touched: &[Reacted]) {
        for &reacted in touched {
            self.commands.trigger(reacted);
        }
    }

    /// Nobody talks over a lesson, a puzzle or a replay.
    fn setting(&self) -> Talk {
        if self.kind.is_match() { self.preferences.talk } else { Talk::Off }
    }

    fn is_worth_a_word(&self, moment: Moment) -> bool {
        let is_quiet = self.queue.topics.is_empty() && self.clock.now >= self.queue.lull_ends_at;
        match self.setting() {
            Talk::Off => false,
            Talk::Little => !moment.is_common(),
            Talk::Lively => !moment.is_common() || is_quiet,
        }
    }

    /// Gives the first topic a line, or drops it if nobody has one.
    fn take_up_topic(&mut self) {
        let Some(mut topic) = self.queue.topics.pop_front() else { return };
        let Some(remark) = self.choose_remark(&topic.touched, topic.side_to_speak) else { return };
        let Reacted { seat, moment } = remark.about;
        if let Some(unread_until) = self.unread_until(seat) {
            self.queue.free_at = unread_until;
            self.queue.topics.push_front(topic);
            return;
        }

        self.repertoire.note_said(&remark.key);
        let slowness = if moment.ends_the_match() { SLOWER_AT_THE_END } else { 1.0 };
        self.speak_at_pace(seat, remark.key, slowness);
        // These are moments only for whoever finds the words.
        if matches!(moment, Moment::Retort | Moment::Agree) {
            self.commands.trigger(remark.about);
        }

        topic.voices_left -= 1;
        if topic.voices_left > 0 {
            topic.touched.retain(|other| other.seat != seat);
            topic.side_to_speak = Some(!seat.team());
            self.queue.topics.push_front(topic);
        } else if self.setting() == Talk::Lively && self.queue.topics.is_empty() {
            self.invite_answer(remark.about);
        }
    }

    fn invite_answer(&mut self, remark: Reacted) {
        let is_answered = self.queue.rng.random_bool(ANSWER_CHANCE);
        if is_answered {
            let touched = self.audience().on_remark(remark);
            self.queue.topics.push_back(Topic { touched, voices_left: 1, side_to_speak: None });
        }
    }

    /// The remark of whoever has been silent the longest, on this side if anyone there has one.
    fn choose_remark(&mut self, touched: &[Reacted], side: Option<Team>) -> Option<Remark> {
        if self.setting() == Talk::Off {
            return None;
        }
        let SpeakingQueue { rng, last_spoke_at, .. } = &mut *self.queue;
        let mut in_order = touched.to_vec();
        in_order.shuffle(rng);
        in_order.sort_by(|a, b| last_spoke_at[a.seat].total_cmp(&last_spoke_at[b.seat]));
        in_order.sort_by_key(|each| side != Some(each.seat.team()));
        in_order.into_iter().find_map(|about| {
            let regular =
                character(&self.words, self.rules.terms(), self.rules.seat(), about.seat)?;
            let key = self.repertoire.next_line(&self.words, regular, about.moment, rng)?;
            Some(Remark { about, regular, key })
        })
    }

    /// When the seat's present words will have been up for two beats, if they have not yet.
    fn unread_until(&self, seat: Seat) -> Option<f64> {
        let beat = f64::from(self.tuning.animation.player.reply.0);
        let read_at = self.talk.speech(seat)?.since + 2.0 * beat;
        (self.clock.now < read_at).then_some(read_at)
    }

    fn speak_at_pace(&mut self, seat: Seat, key: String, slowness: f64) {
        let times = &self.tuning.animation.player;
        let since = self.clock.now;
        let until = since + f64::from(times.talk.0) * slowness;
        self.queue.free_at = since + f64::from(times.reply.0) * slowness;
        self.queue.lull_ends_at = until + f64::from(times.lull.0);
        self.queue.last_spoke_at[seat] = since;
        self.talk.begin(seat, Speech { key, since, until });
    }
}

fn converse(mut conversation: Conversation) {
    if conversation.clock.now >= conversation.queue.free_at {
        conversation.take_up_topic();
    }
    let Conversation { talk, queue, clock, .. } = &mut conversation;
    if !queue.topics.is_empty() {
        clock.wake_at(queue.free_at);
    }
    talk.expire(clock);
}

fn begin_match(_: On<TableSet>, mut commands: Commands, mut repertoire: ResMut<Repertoire>) {
    repertoire.begin_match();
    commands.run_system_cached(fall_silent);
}

fn fall_silent(mut talk: ResMut<TableTalk>, mut queue: ResMut<SpeakingQueue>, clock: Res<Clock>) {
    *talk = TableTalk::default();
    *queue = SpeakingQueue::new(clock.now);
}
