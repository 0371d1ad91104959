//! Opens the result when a match ends, and remembers the match.

use bevy::prelude::*;

use crate::app::play::Rules;
use crate::app::screens::auto_dialog::AutoDialog;
use crate::app::screens::daily::daily_date;
use crate::app::screens::reviewer::StartReview;
use crate::app::shell::{Dialog, Flags, Nav, Stage, TableKind, Tuning, at_match, in_dialog};
use crate::app::table::events::MatchEnded;
use crate::store::Entry;

#[derive(Resource, Deref)]
pub struct EndedMatch(Entry);

pub fn plugin(app: &mut App) {
    let quit = quit_when_over.run_if(in_dialog(Dialog::Result));
    app.add_systems(Update, quit.in_set(Stage::Act)).add_observer(open.run_if(at_match));
}

fn open(
    _: On<MatchEnded>,
    mut commands: Commands,
    mut dialog: AutoDialog,
    rules: Res<Rules>,
    kind: Res<TableKind>,
) {
    let Some(record) = rules.finished_record() else { return };
    commands.insert_resource(EndedMatch(Entry::unsaved(record)));
    // A daily deck ends on a sheet of its own.
    if daily_date(&rules).is_none() {
        dialog.open(Dialog::Result);
    }
    if kind.is_playing() {
        commands.trigger(StartReview { record: record.clone(), keeps_mistakes: true });
    }
}

fn quit_when_over(mut dialog: AutoDialog, flags: Res<Flags>, tuning: Res<Tuning>) {
    if flags.quit_when_over {
        dialog.leave_after(tuning.animation.pauses.result.0, Nav::Quit);
    }
}
