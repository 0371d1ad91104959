//! The result's dialog, which opens when a match ends.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use jiff::civil::Date;

use super::notes::{best_moment_note, friends_notes, progress_notes, second_look_note};
use crate::app::art::{Mood, palette};
use crate::app::hud::{Faces, Scoreboard, Wording};
use crate::app::play::{Begin, Friends, FriendsAction, Rules};
use crate::app::screens::auto_dialog::AutoDialog;
use crate::app::screens::daily::{ExpertsLead, daily_result};
use crate::app::screens::points_table::points_table;
use crate::app::screens::replay::OpenReplay;
use crate::app::screens::reviewer::{Reviewer, StartReview};
use crate::app::screens::standing::{CurrentStanding, LastReward};
use crate::app::shell::{
    CurrentTour, Dialog, Flags, Nav, Screen, Stage, TableKind, Tuning, at_match, in_dialog,
};
use crate::app::table::Scene;
use crate::app::table::events::MatchEnded;
use crate::app::widgets::{El, Intent, Look, Sheet, TextStyle, Ui, button, main_button};
use crate::app::words::{Words, say};
use crate::cafe::daily::FirstTry;
use crate::net::InviterRequest;
use crate::notation::Occasion;
use crate::store::Entry;

/// The match that last ended.
#[derive(Resource, Deref)]
struct LastResult(Entry);

/// What the player's other matches add to this one's result.
#[derive(SystemParam)]
struct Career<'w> {
    tour: Res<'w, CurrentTour>,
    reward: Res<'w, LastReward>,
    standing: Res<'w, CurrentStanding>,
    experts_lead: ExpertsLead<'w>,
}

/// The parts of the dialog that differ between a match alone, one with friends and a daily deck.
struct ResultContent {
    title: String,
    notes: Vec<El>,
    /// What Esc and the menu's button do.
    leave: Intent,
    main_button: El,
}

pub fn plugin(app: &mut App) {
    let quit = quit_when_over.run_if(in_dialog(Dialog::Result));
    let describe = describe.run_if(in_dialog(Dialog::Result)).run_if(resource_exists::<LastResult>);
    app.add_systems(Update, quit.in_set(Stage::Act))
        .add_systems(Update, describe.in_set(Stage::Describe))
        .add_observer(open.run_if(at_match));
}

fn open(
    _: On<MatchEnded>,
    mut commands: Commands,
    mut dialog: AutoDialog,
    rules: Res<Rules>,
    kind: Res<TableKind>,
) {
    let Some(record) = rules.finished_record() else { return };
    commands.insert_resource(LastResult(Entry::unsaved(record)));
    dialog.open(Dialog::Result);
    if kind.is_playing() {
        commands.trigger(StartReview { record: record.clone(), keeps_mistakes: true });
    }
}

fn quit_when_over(mut dialog: AutoDialog, flags: Res<Flags>, tuning: Res<Tuning>) {
    if flags.quit_when_over {
        dialog.leave_after(tuning.animation.pauses.result.0, Nav::Quit);
    }
}

fn describe(
    mut ui: Ui,
    mut career: Career,
    ended: Res<LastResult>,
    scene: Res<Scene>,
    rules: Res<Rules>,
    scoreboard: Res<Scoreboard>,
    faces: Res<Faces>,
    reviewer: Res<Reviewer>,
    friends: Res<Friends>,
    kind: Res<TableKind>,
) {
    let words = Wording::new(&ui, &rules);
    let content = if kind.is_with_friends() {
        content_with_friends(&words, &ended, &friends)
    } else if let Some(Occasion::Daily(date)) = ended.header.occasion {
        content_of_daily_deck(&words, &ended, &mut career, date)
    } else {
        content_alone(&words, &ended, &career)
    };

    let has_won = ended.won == Some(true);
    let first_note = if has_won {
        best_moment_note(words, &scene)
    } else {
        kind.is_playing().then(|| second_look_note(words, &reviewer))
    };
    let points = points_table(words, scoreboard.score(), &scene.awards).grow();
    let notes = El::column(10.0).grow().with(first_note).with(content.notes);
    let body = [
        headline(content.title, has_won, &scene, &faces),
        El::row(24.0).align(AlignItems::FlexStart).with([points, notes]),
    ];
    let buttons = [
        button(Look::Plain, say!(words, "main-menu"), content.leave.clone()),
        button(Look::Plain, say!(words, "replay"), OpenReplay::Finished),
        button(Look::Plain, say!(words, "review"), OpenReplay::Review),
        content.main_button,
    ];
    Sheet::new(say!(words, "result"), 1040.0, body)
        .footer(buttons)
        .leaving_by(content.leave)
        .asking()
        .show(&mut ui);
}

/// The faces of the viewer's side, and the title.
fn headline(title: String, has_won: bool, scene: &Scene, faces: &Faces) -> El {
    let colour = if has_won { palette::SAFFRON } else { palette::IVORY };
    let mood = if has_won { Mood::Glad } else { Mood::Sorry };
    let our_seats = scene.board.mode().seats().filter(|seat| seat.team() == scene.viewer.team());
    let face = |seat| El::picture(faces.picture(seat, mood), 64.0).ink(Color::WHITE);
    El::row(14.0)
        .centred()
        .with(our_seats.map(face))
        .with([El::label(title, TextStyle::Title).ink(colour)])
        .with(has_won.then(|| El::icon("crown", 48.0).ink(colour)))
}

fn victory_or_defeat(words: &Words, ended: &Entry) -> String {
    say!(words, if ended.won == Some(true) { "victory" } else { "defeat" })
}

fn content_alone(words: &Words, ended: &Entry, career: &Career) -> ResultContent {
    let notes = match (career.standing.get(), career.reward.get()) {
        (Some(standing), Some(reward)) if ended.is_own() => {
            progress_notes(words, &career.tour, ended, standing, reward)
        }
        _ => Vec::new(),
    };
    ResultContent {
        title: victory_or_defeat(words, ended),
        notes,
        leave: Nav::Go(Screen::Menu).into(),
        main_button: main_button(say!(words, "rematch"), Begin::Rematch),
    }
}

fn content_with_friends(words: &Words, ended: &Entry, friends: &Friends) -> ResultContent {
    let table = &friends.table;
    let is_everyone_here = table.lobby.as_ref().is_some_and(|lobby| lobby.awaited().is_none());
    let can_start = table.is_host && friends.is_at_a_table() && is_everyone_here;
    let rematch = Intent::when(can_start, FriendsAction::Inviter(InviterRequest::Start));
    let leave = if friends.is_at_a_table() {
        Nav::Open(Dialog::Leave).into()
    } else {
        FriendsAction::Leave.into()
    };
    ResultContent {
        title: victory_or_defeat(words, ended),
        notes: friends_notes(words, table),
        leave,
        main_button: main_button(say!(words, "rematch"), rematch),
    }
}

/// The result that is shown is always that of the day's first try.
fn content_of_daily_deck(
    words: &Words,
    ended: &Entry,
    career: &mut Career,
    date: Date,
) -> ResultContent {
    let notes = first_tries_result(words, ended, career, date).map_or(Vec::new(), Vec::from);
    ResultContent {
        title: say!(words, "daily"),
        notes,
        leave: Nav::Go(Screen::Menu).into(),
        main_button: main_button(say!(words, "today"), Nav::MenuWith(Dialog::Today)),
    }
}

fn first_tries_result(
    words: &Words,
    ended: &Entry,
    career: &mut Career,
    date: Date,
) -> Option<[El; 2]> {
    // Until then the standing does not have the deck that has just ended.
    career.reward.get()?;
    let saved = career.standing.get()?.dailies.get(&date).filter(|saved| saved.lead.is_some());
    let first_try = saved.cloned().or_else(|| FirstTry::of(ended))?;
    let experts_lead = career.experts_lead.of(&first_try)?;
    Some(daily_result(words, date, first_try.lead?, experts_lead))
}
