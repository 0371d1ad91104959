//! [`Rules`] is one seat's side of a match. Every move passes through it to the host, and what
//! the host tells it becomes the events that the table shows. It never gives out the game.

use std::time::Duration;

use bevy::prelude::*;

use super::director::{Director, Hurry};
use super::link::Link;
use crate::app::shell::{Clock, Disk, SaveStatus};
use crate::app::table::{Scene, Step, clear_table, perform, script};
use crate::host::{self, Host, Knowledge, Move, Phrase, Request, Terms, Update, Wait};
use crate::notation::Record;
use crate::rules::{Action, Board, Mode, Seat, Setup, View};

/// The viewer makes a move.
#[derive(Event, Clone, Copy, Debug)]
pub struct Attempt(pub Move);

/// A lesson or a replay makes an action.
#[derive(Event, Clone, Copy, Debug)]
pub struct Dictate(pub Action);

/// The table has been set at once to another position.
#[derive(Event)]
pub struct TableSet;

#[derive(Event, Clone, Copy, Debug)]
pub struct Said(pub Seat, pub Phrase);

/// Why the player's wish came to nothing.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Host(host::Refusal),
    NothingToAnnounce,
    NoHintNow,
    /// A lesson has more to say or to show first.
    NotYetInLesson,
}

/// What kind of table it is, as far as the viewer can tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Manner {
    /// Whether the cards at the bottom are the viewer's to play.
    pub is_playing: bool,
    /// Whether the table waits while the viewer reads a menu.
    pub pauses_for_dialogs: bool,
    pub gives_hints: bool,
}

impl Manner {
    pub const ALONE: Self = Self { is_playing: true, pauses_for_dialogs: true, gives_hints: true };
    pub const UNAIDED: Self = Self { gives_hints: false, ..Self::ALONE };
    pub const WATCHING: Self = Self { is_playing: false, ..Self::UNAIDED };
}

#[derive(Resource)]
pub struct Rules {
    pub(super) link: Link,
    knowledge: Knowledge,
    pub manner: Manner,
    /// What the table waits for, and when that was heard.
    wait: (Wait, f64),
    finished: Option<Record>,
    /// What the host has been told: how far the screen has got, and whether to wait.
    pub(super) shown: Option<usize>,
    pub(super) is_holding: bool,
}

impl Default for Rules {
    fn default() -> Self {
        let record = Record::new(Setup::new(Mode::default(), 0)).expect("a match can start");
        Self::new(Link::to(Host::scripted(record)), Manner::WATCHING).expect("a host answers")
    }
}

impl Rules {
    /// `None` unless the first thing that the link has to say is a snapshot.
    pub fn new(mut link: Link, manner: Manner) -> Option<Self> {
        let Update::Snapshot { terms, seat, seen } = link.next_update()? else { return None };
        let knowledge = Knowledge::new(terms, seat, &seen).ok()?;
        let (wait, finished, shown, is_holding) = Default::default();
        Some(Self { link, knowledge, manner, wait, finished, shown, is_holding })
    }

    /// Makes this the match on the table, with no animation.
    pub fn put_on_table(self, commands: &mut Commands) {
        commands.queue(|world: &mut World| {
            close_file(world);
            world.insert_resource(self);
            set_table(world);
            receive(world);
        });
    }

    pub fn knowledge(&self) -> &Knowledge {
        &self.knowledge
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

    pub fn terms(&self) -> &Terms {
        self.knowledge.terms()
    }

    /// How many actions there have been.
    pub fn position(&self) -> usize {
        self.knowledge.position()
    }

    /// Whether the viewer is playing, and not watching a bot or a replay.
    pub fn is_playing(&self) -> bool {
        self.manner.is_playing
    }

    pub fn wait(&self, clock: &Clock) -> Wait {
        self.wait.0.after((clock.now - self.wait.1) as f32)
    }

    /// The record, with all its secrets, once the match is over.
    pub fn finished_record(&self) -> Option<&Record> {
        self.finished.as_ref()
    }

    pub fn is_with_friends(&self) -> bool {
        self.link.is_afar()
    }

    /// Whether it is a match of this machine's that has not ended.
    pub fn can_be_continued(&self) -> bool {
        self.link.has_file()
    }

    pub fn ask(&mut self, request: Request, clock: &Clock) {
        self.link.send(request, Duration::from_secs_f64(clock.now));
    }

    pub fn give_up(&mut self) {
        self.link.give_up();
    }

    #[cfg(test)]
    pub fn record(&self) -> &Record {
        self.link.record().expect("the host is in this process")
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Rules>().add_observer(attempt).add_observer(dictate);
}

pub(super) fn close_file(world: &mut World) {
    world.resource_scope(|world, mut rules: Mut<Rules>| {
        rules.link.close_file(world.resource(), world.resource());
    });
}

fn attempt(
    attempt: On<Attempt>,
    mut commands: Commands,
    mut rules: ResMut<Rules>,
    clock: Res<Clock>,
) {
    let (made, seat, position) = (attempt.0, rules.seat(), rules.position());
    if let Err(illegal) = rules.view().check(made.by(seat)) {
        return commands.trigger(Refusal::Host(illegal.into()));
    }
    rules.ask(Request::Move { made, position }, &clock);
    commands.queue(move |world: &mut World| {
        receive(world);
        // A host that is far away has not answered yet, and the card does not wait for it.
        if let Move::Play(card) = made
            && world.resource::<Rules>().view().hand().contains(card)
        {
            perform(world, &Step::Hold { seat, card });
        }
    });
}

fn dictate(dictate: On<Dictate>, mut commands: Commands, mut rules: ResMut<Rules>) {
    rules.link.dictate(dictate.0);
    commands.queue(receive);
}

/// Takes in all that the host has said, and saves what has changed.
pub(super) fn receive(world: &mut World) {
    let now = world.resource::<Clock>().now;
    while let Some(update) = world.resource_mut::<Rules>().link.next_update() {
        world.resource_mut::<Clock>().keep_awake();
        let mut rules = world.resource_mut::<Rules>();
        let steps = match update {
            Update::Snapshot { terms, seat, seen } => {
                // Whatever a wire brings has been checked where it came in.
                let Ok(knowledge) = Knowledge::new(terms, seat, &seen) else { continue };
                (rules.knowledge, rules.shown, rules.is_holding) = (knowledge, None, false);
                rules.finished = None;
                set_table(world);
                continue;
            }
            Update::Applied { position, seen } => {
                let Ok(events) = rules.knowledge.learn(seen) else { continue };
                script(position, seen, &events, rules.view())
            }
            Update::Waiting(wait) => {
                rules.wait = (wait, now);
                continue;
            }
            Update::Refused(refusal) => {
                let seat = rules.seat();
                world.trigger(Refusal::Host(refusal));
                vec![Step::TakeBack(seat)]
            }
            Update::Said { seat, phrase } => {
                world.trigger(Said(seat, phrase));
                continue;
            }
            Update::Finished(record) => {
                rules.finished = Some(*record);
                vec![Step::EndMatch]
            }
        };
        world.resource_mut::<Director>().queue(steps);
    }
    world.resource_scope(|world, mut rules: Mut<Rules>| {
        let (disk, status) = (world.resource::<Disk>(), world.resource::<SaveStatus>());
        rules.link.save(Duration::from_secs_f64(now), disk, status);
    });
    world.flush();
}

/// Builds the table from what the seat knows.
fn set_table(world: &mut World) {
    let rules = world.resource::<Rules>();
    let (knowledge, waits) = (rules.knowledge.clone(), rules.manner.pauses_for_dialogs);
    clear_table(world, Scene::new(*knowledge.first_board(), knowledge.view().seat()));
    for (position, (seen, events, view)) in (1..).zip(knowledge.replay()) {
        script(position, seen, &events, &view).iter().for_each(|step| perform(world, step));
    }
    world.insert_resource(Director::new(waits));
    world.insert_resource(Hurry(false));
    world.trigger(TableSet);
}
