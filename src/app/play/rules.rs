//! The one door. [`Rules`] owns the match, and gives out only views of it.

use bevy::prelude::*;

use super::{Director, Refusal};
use crate::app::shell::{Clock, Notices, Screen, Stage};
use crate::app::table::{PLAYER, Scene, Sight, script};
use crate::notation::{Header, Player, Record};
use crate::rules::{Action, Board, BySeat, Game, Mode, Seat, Setup, View};
use crate::store::Save;

/// A seat asks for an action.
#[derive(Event, Clone, Copy, Debug)]
pub struct Attempt(pub Action);

/// The table has been set at once to another position.
#[derive(Event)]
pub struct TableSet;

#[derive(Resource)]
pub struct Rules {
    record: Record,
    save: Option<Save>,
    /// Whether every hand is shown, as in a replay.
    open_hands: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self::unsaved(Record::new(Setup::new(Mode::default(), 0)).expect("a match can start"))
    }
}

impl Rules {
    pub fn unsaved(record: Record) -> Self {
        Self { record, save: None, open_hands: false }
    }

    pub fn saved(record: Record, mut save: Save) -> Self {
        save.keep(&record);
        Self { record, save: Some(save), open_hands: false }
    }

    pub fn with_open_hands(record: Record) -> Self {
        Self { open_hands: true, ..Self::unsaved(record) }
    }

    /// Makes this the match on the table, with no animation.
    pub fn set_table(self, commands: &mut Commands) {
        let start = self.record.truncated(0);
        let mut scene = Scene::new(*start.game().board());
        let mut game = start.game().clone();
        for events in self.record.actions().iter().filter_map(|&action| {
            let events = game.apply(action).ok()?;
            Some(script(&events, &self.sight(&game)))
        }) {
            events.iter().for_each(|step| scene.apply(step));
        }
        commands.insert_resource(scene);
        commands.insert_resource(Director::default());
        commands.insert_resource(self);
        commands.trigger(TableSet);
    }

    fn sight(&self, game: &Game) -> Sight {
        let shown = |seat| (self.open_hands || seat == PLAYER).then(|| game.hand(seat));
        Sight { board: *game.board(), hands: BySeat::from_fn(shown) }
    }

    pub fn board(&self) -> &Board {
        self.record.game().board()
    }

    pub fn view(&self, seat: Seat) -> View {
        self.record.game().view(seat)
    }

    /// How many actions there have been. Whatever was worked out for another number is stale.
    pub fn position(&self) -> usize {
        self.record.actions().len()
    }

    /// Who sits there, if the record says.
    pub fn player(&self, seat: Seat) -> Option<&Player> {
        self.record.header.seats.get(usize::from(seat.number()))
    }

    pub fn player_name(&self) -> &str {
        &self.record.header.name
    }

    /// The seed of this match's bots, which tells nothing of the shuffle.
    pub fn bot_seed(&self) -> u64 {
        crate::ai::bot_seed(self.record.header.setup.seed)
    }

    /// The record, with all its secrets, once the match is over.
    pub fn finished_record(&self) -> Option<&Record> {
        self.board().winner().map(|_| &self.record)
    }

    pub(super) fn finished_header(&self) -> Option<&Header> {
        self.finished_record().map(|record| &record.header)
    }

    #[cfg(test)]
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Whether the match is still on, and the disk has failed to take its last action.
    pub fn is_only_in_memory(&self) -> bool {
        self.board().winner().is_none() && self.save.as_ref().is_some_and(|save| save.is_behind)
    }

    /// Lets go of the match's file, so that it can be resumed or moved to the history.
    pub(super) fn release(&mut self, notices: &mut Notices) {
        notices.report(self.save.take().into_iter().flat_map(|mut save| save.wait()));
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Rules>()
        .add_systems(Update, report_save.in_set(Stage::Prepare))
        .add_systems(OnEnter(Screen::Menu), release.in_set(Release))
        .add_systems(Last, release.run_if(on_message::<AppExit>))
        .add_observer(apply);
}

/// After this, the match that was left can be found on disk.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Release;

fn apply(
    attempt: On<Attempt>,
    mut commands: Commands,
    mut rules: ResMut<Rules>,
    (mut director, mut notices): (ResMut<Director>, ResMut<Notices>),
) {
    match rules.record.apply(attempt.0) {
        Ok(events) => {
            director.queue(script(&events, &rules.sight(rules.record.game())));
            let Rules { record, save, .. } = &mut *rules;
            notices.report(save.iter_mut().flat_map(|save| save.keep(record)));
        }
        Err(illegal) => commands.trigger(Refusal::Illegal(illegal)),
    }
}

fn report_save(mut rules: ResMut<Rules>, mut notices: ResMut<Notices>, mut clock: ResMut<Clock>) {
    let is_over = rules.board().winner().is_some();
    let Some(save) = &mut rules.save else { return };
    match save.progress() {
        Some(true) if is_over => rules.release(&mut notices),
        Some(true) => notices.report(save.wait()),
        Some(false) => clock.keep_awake(),
        None => {}
    }
}

fn release(mut rules: ResMut<Rules>, mut notices: ResMut<Notices>) {
    notices.report(rules.save.iter_mut().flat_map(Save::wait));
    if !rules.is_only_in_memory() {
        rules.release(&mut notices);
    }
}
