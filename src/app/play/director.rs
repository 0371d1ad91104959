//! Performs the steps in order, as many in a frame as their times allow, and triggers their events.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy::time::TimeSystems;

use crate::app::shell::{
    Ambience, Clock, Dialog, Dialogs, Flags, Preferences, Stage, TableKind, Tuning, at_table,
};
use crate::app::table::events::{
    AwardEarned, AwardShown, CallMade, CallRevealed, CardDealt, CardLanded, CardLifted, CardPlayed,
    CardRaised, CardsCollected, CardsCounted, CardsTaken, ChallengeMade, ContestDecided, DarbaMade,
    DealerCaptured, DeckEnded, LineAdded, MatchEnded, MatchWon, MissaMade, PointsSent, RoundBegan,
    RunGathered, Scored, ShuffleBegan, TieChanged, TurnBegan,
};
use crate::app::table::{Curtain, Scene, Step, perform};

/// The workshop's slow motion runs at this share of the speed.
const SLOW_MOTION: f32 = 0.25;

/// Whether the player has asked to hurry what is on screen.
#[derive(Resource, Default)]
pub struct Hurry(pub bool);

#[derive(Resource, Default)]
pub struct Director {
    steps: VecDeque<Step>,
    /// Seconds until the next step may begin.
    wait: f32,
}

impl Director {
    pub(super) fn queue(&mut self, steps: impl IntoIterator<Item = Step>) {
        self.steps.extend(steps);
    }

    /// Whether the screen has caught up with the rules.
    pub fn is_idle(&self) -> bool {
        self.steps.is_empty()
    }

    /// Takes the next step off the queue, if its time has come.
    fn take_due_step(&mut self) -> Option<Step> {
        if self.wait > 0.0 {
            return None;
        }
        self.steps.pop_front()
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Director>()
        .init_resource::<Hurry>()
        .add_systems(First, set_speed.after(TimeSystems))
        .add_systems(Update, direct.run_if(at_table).in_set(Stage::Direct));
}

fn set_speed(
    mut clock: ResMut<Clock>,
    hurry: Res<Hurry>,
    kind: Res<TableKind>,
    flags: Res<Flags>,
    preferences: Res<Preferences>,
    tuning: Res<Tuning>,
) {
    let hurry = if hurry.0 { tuning.animation.player.hurry.0 } else { 1.0 };
    // Nobody may slow the others' table down.
    let least_percent = if kind.is_with_friends() { 100 } else { 0 };
    let percent = preferences.speed.max(least_percent);
    let slowness = if *kind == (TableKind::Workshop { is_slow: true }) { SLOW_MOTION } else { 1.0 };
    clock.table_speed = flags.speed * f32::from(percent) / 100.0 * hurry * slowness;
}

fn direct(world: &mut World) {
    if !can_go_on(world) {
        return;
    }
    world.resource_mut::<Clock>().keep_awake();
    world.resource_mut::<Ambience>().stir();
    let elapsed = world.resource::<Clock>().table_delta();
    world.resource_mut::<Director>().wait -= elapsed;

    while let Some(step) = world.resource_mut::<Director>().take_due_step() {
        perform(world, &step);
        let seconds = step.seconds(&world.resource::<Tuning>().animation);
        world.resource_mut::<Director>().wait += seconds;
        trigger_event(world, &step);
        // An observer may have asked for a dialog, which must be open before the next step.
        world.flush();

        if !can_go_on(world) {
            world.resource_mut::<Director>().wait = 0.0;
            world.resource_mut::<Hurry>().0 = false;
            break;
        }
    }
}

fn can_go_on(world: &World) -> bool {
    let dialogs = world.resource::<Dialogs>();
    let waits_for_dialog = world.resource::<TableKind>().pauses_for_dialogs() && dialogs.is_open();
    let is_paused = waits_for_dialog || dialogs.holds(Dialog::Summary);
    let is_hidden = world.resource::<Curtain>().is_down();
    !world.resource::<Director>().is_idle() && !is_paused && !is_hidden
}

/// Triggers the event of a step that has just been performed.
fn trigger_event(world: &mut World, step: &Step) {
    let dealer = world.resource::<Scene>().board.dealer();
    match *step {
        Step::BeginRound { deck, round } => world.trigger(RoundBegan { deck, round }),
        Step::Cut { is_first: true, .. } => world.trigger(ShuffleBegan),
        Step::Deal { is_last, .. } => world.trigger(CardDealt { dealer, is_last }),
        Step::BeginTurn(seat) => world.trigger(TurnBegan { seat }),
        Step::Hold { seat, .. } => world.trigger(CardLifted { seat }),
        Step::WindUp { seat, .. } => world.trigger(CardRaised { seat }),
        Step::Play { seat, card, darba, .. } => world.trigger(CardPlayed { seat, card, darba }),
        Step::Land { seat, card, captures } => world.trigger(CardLanded { seat, card, captures }),
        Step::Darba(darba) => world.trigger(DarbaMade(darba)),
        Step::Gather { seat, to, .. } => world.trigger(RunGathered { seat, to }),
        Step::Take { by, cards, .. } => world.trigger(CardsTaken { by, cards }),
        Step::Missa => world.trigger(MissaMade),
        Step::Call { seat, call } => world.trigger(CallMade { seat, call }),
        Step::Tie(rank) => world.trigger(TieChanged(rank)),
        Step::Challenge { seat, accused, rank, caught } => {
            world.trigger(ChallengeMade { seat, accused, rank, caught });
        }
        Step::Reveal { seat, call, cards } => world.trigger(CallRevealed { seat, call, cards }),
        Step::Contest(winner) => world.trigger(ContestDecided { winner }),
        Step::Count(_) => world.trigger(CardsCounted),
        Step::DealerCapture(verdict) => world.trigger(DealerCaptured { verdict }),
        Step::EarnAward(award) => world.trigger(AwardEarned(award)),
        Step::ShowAward(award) => world.trigger(AwardShown(award)),
        Step::SendPoints(award) => world.trigger(PointsSent(award)),
        Step::Score(award) => world.trigger(Scored(award)),
        Step::EndDeck(_) => world.trigger(DeckEnded),
        Step::Collect => world.trigger(CardsCollected),
        Step::Win { team, is_ours } => world.trigger(MatchWon { team, is_ours }),
        Step::EndMatch => world.trigger(MatchEnded),
        Step::AddLine(line) => world.trigger(LineAdded(line)),
        Step::Cut { is_first: false, .. }
        | Step::PlaceStock
        | Step::TakeStock(_)
        | Step::TakeBack(_)
        | Step::EndAction(_) => {}
    }
}
