//! [`Rules`] is what the viewer's seat knows of the match.
//!
//! A move comes in as an [`Attempt`], is checked against that knowledge, and goes out in a
//! [`SendRequest`]. Each [`UpdateArrived`] adds to the knowledge, and becomes the steps that show
//! it. The director performs those, and triggers `Scored` and the table's other events.
//!
//! `local_host` or `friends` is at the other end, and it makes no difference here which.

use bevy::prelude::*;

use super::director::{Director, Hurry};
use crate::app::shell::{Clock, TableKind};
use crate::app::table::{Scene, Step, clear_table, perform, script};
use crate::host::{Knowledge, Move, Phrase, Refusal, Request, Terms, Update, Wait};
use crate::notation::{Header, Record};
use crate::rules::{Board, BySeat, Card, Mode, Seat, Setup, View};

/// The viewer makes a move.
#[derive(Event, Clone, Copy, Debug)]
pub struct Attempt(pub Move);

/// A request from the viewer's seat, for whichever host the table has.
#[derive(Event, Clone, Copy, Debug)]
pub struct SendRequest(pub Request);

/// An update for the viewer's seat.
#[derive(Event, Clone, Debug)]
pub struct UpdateArrived(pub Update);

/// The table has been set to another match, or another point in one, with no animation.
#[derive(Event)]
pub struct TableSet;

#[derive(Event, Clone, Copy, Debug)]
pub struct Said(pub Seat, pub Phrase);

/// The player has asked for something that cannot be done.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Rejected {
    Move(Refusal),
    NothingToAnnounce,
    NoHintNow,
    /// A lesson has more to say or to show first.
    NotYetInLesson,
}

#[derive(Resource)]
pub struct Rules {
    knowledge: Knowledge,
    /// What the table was waiting for at the time `wait_heard_at`.
    wait: Wait,
    wait_heard_at: f64,
    finished_record: Option<Record>,
    /// The portrait that each friend at the table has picked.
    pub portraits: BySeat<String>,
}

/// A match that has not been dealt, which stands in until a table is set.
impl Default for Rules {
    fn default() -> Self {
        let header = Header::from(Setup::new(Mode::default(), 0));
        let knowledge = Knowledge::new(Terms::of(&header), Some(header.owner), &[]);
        Self::new(knowledge.expect("a standard match can start"))
    }
}

impl Rules {
    fn new(knowledge: Knowledge) -> Self {
        Self {
            knowledge,
            wait: Wait::Nothing,
            wait_heard_at: 0.0,
            finished_record: None,
            portraits: default(),
        }
    }

    pub fn view(&self) -> &View {
        self.knowledge.view()
    }

    pub fn board(&self) -> &Board {
        self.view().board()
    }

    pub fn seat(&self) -> Seat {
        self.view().seat()
    }

    /// Whether the viewer sits there. A watcher sits nowhere.
    pub fn is_viewers(&self, seat: Seat) -> bool {
        self.view().own_seat() == Some(seat)
    }

    pub fn terms(&self) -> &Terms {
        self.knowledge.terms()
    }

    /// How many actions there have been.
    pub fn position(&self) -> usize {
        self.knowledge.position()
    }

    /// What the table waits for, with its timer counted down to now.
    pub fn wait(&self, clock: &Clock) -> Wait {
        self.wait.after((clock.now - self.wait_heard_at) as f32)
    }

    /// Whether it is a match against bots that has not ended.
    pub fn can_be_continued(&self, kind: TableKind) -> bool {
        kind.is_alone() && self.finished_record.is_none()
    }

    /// The record, with every hand and the seed, once the match is over.
    pub fn finished_record(&self) -> Option<&Record> {
        self.finished_record.as_ref()
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Rules>().add_observer(check_move).add_observer(take_update);
}

fn check_move(attempt: On<Attempt>, mut commands: Commands, rules: Res<Rules>) {
    let made = attempt.0;
    if let Err(illegal) = rules.view().check(made.by(rules.seat())) {
        commands.trigger(Rejected::Move(illegal.into()));
        return;
    }
    commands.trigger(SendRequest(Request::Move { made, position: rules.position() }));
    if let Move::Play(card) = made {
        commands.run_system_cached_with(lift_unanswered_card, card);
    }
}

/// A local host has answered by now, since a command's own commands run before the next one.
/// A friend's host has not, and the card leaves the hand meanwhile.
fn lift_unanswered_card(In(card): In<Card>, world: &mut World) {
    let view = world.resource::<Rules>().view();
    let seat = view.seat();
    let is_unanswered = view.hand().contains(card);
    if is_unanswered {
        perform(world, &Step::Hold { seat, card });
    }
}

fn take_update(
    update: On<UpdateArrived>,
    mut commands: Commands,
    mut rules: ResMut<Rules>,
    mut director: ResMut<Director>,
    mut clock: ResMut<Clock>,
) {
    clock.keep_awake();
    match update.0.clone() {
        Update::Snapshot { terms, seat, seen } => match Knowledge::new(*terms, seat, &seen) {
            Ok(knowledge) => {
                *rules = Rules::new(knowledge);
                commands.queue(set_table);
            }
            Err(impossible) => error!("the host's snapshot breaks the rules: {impossible}"),
        },
        Update::Applied { position, seen, by_stand_in } => match rules.knowledge.learn(seen) {
            Ok(events) => {
                if by_stand_in {
                    rules.knowledge.note_stand_in();
                }
                director.queue(script(position, seen, &events, rules.view()));
            }
            Err(impossible) => error!("the host's action breaks the rules: {impossible}"),
        },
        Update::Waiting(wait) => {
            rules.wait = wait;
            rules.wait_heard_at = clock.now;
        }
        Update::Refused(refusal) => {
            commands.trigger(Rejected::Move(refusal));
            director.queue([Step::TakeBack(rules.seat())]);
        }
        Update::Said { seat, phrase } => commands.trigger(Said(seat, phrase)),
        Update::Finished(record) => {
            rules.finished_record = Some(*record);
            director.queue([Step::EndMatch]);
        }
    }
}

/// Lays out the cards by performing every step of the match so far, with no waiting.
fn set_table(world: &mut World) {
    let knowledge = world.resource::<Rules>().knowledge.clone();
    let is_watching = knowledge.view().own_seat().is_none();
    let scene = Scene::new(*knowledge.first_board(), knowledge.view().seat());
    clear_table(world, Scene { is_watching, ..scene });
    for (position, (seen, events, view)) in (1..).zip(knowledge.replay()) {
        for step in script(position, seen, &events, &view) {
            perform(world, &step);
        }
    }
    world.insert_resource(Director::default());
    world.insert_resource(Hurry(false));
    world.trigger(TableSet);
}
