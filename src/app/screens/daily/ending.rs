//! The one sheet on which a daily deck ends: the day's leaf, beside the deck's points.

use bevy::prelude::*;
use jiff::civil::Date;

use super::calendar::ShowDay;
use super::expert::ExpertsLead;
use super::leaf::{DayResult, leaf};
use crate::app::art::palette;
use crate::app::hud::{Scoreboard, Wording};
use crate::app::play::Rules;
use crate::app::screens::auto_dialog::AutoDialog;
use crate::app::screens::points_table::{deck_notes, points_table};
use crate::app::screens::replay::OpenReplay;
use crate::app::screens::standing::{CurrentStanding, LastReward};
use crate::app::shell::{Dialog, Flags, Nav, Screen, Stage, Tuning, at_match, in_dialog};
use crate::app::table::Scene;
use crate::app::table::events::MatchEnded;
use crate::app::widgets::{El, Intent, Look, TextStyle, Ui, aside, button, main_button, slate};
use crate::app::words::{say, signed};
use crate::notation::Occasion;

const SLATE_WIDTH: f32 = 680.0;

/// Leaves the table for the calendar, open at this date.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct OpenCalendar(pub Date);

/// The date whose deck is on the table, if it is a daily deck.
pub fn daily_date(rules: &Rules) -> Option<Date> {
    let Some(Occasion::Daily(date)) = rules.terms().occasion else { return None };
    Some(date)
}

pub fn plugin(app: &mut App) {
    let is_shown = in_dialog(Dialog::DailyResult);
    app.add_systems(Update, quit_when_over.run_if(is_shown.clone()).in_set(Stage::Act))
        .add_systems(Update, describe.run_if(is_shown).in_set(Stage::Describe))
        .add_observer(open.run_if(at_match))
        .add_observer(open_calendar);
}

fn open(_: On<MatchEnded>, mut dialog: AutoDialog, rules: Res<Rules>) {
    if daily_date(&rules).is_some() {
        dialog.open(Dialog::DailyResult);
    }
}

fn open_calendar(open: On<OpenCalendar>, mut commands: Commands) {
    commands.trigger(Nav::MenuWith(Dialog::Daily));
    commands.trigger(ShowDay(open.0));
}

fn quit_when_over(mut dialog: AutoDialog, flags: Res<Flags>, tuning: Res<Tuning>) {
    if flags.quit_when_over {
        dialog.leave_after(tuning.animation.pauses.result.0, Nav::Quit);
    }
}

/// The leaf always has the day's first try, and the slate the one that has just ended.
fn describe(
    mut ui: Ui,
    mut experts_lead: ExpertsLead,
    standing: Res<CurrentStanding>,
    last_reward: Res<LastReward>,
    scene: Res<Scene>,
    scoreboard: Res<Scoreboard>,
    rules: Res<Rules>,
) {
    let Some(date) = daily_date(&rules) else { return };
    let words = Wording::new(&ui, &rules);
    let first_try = standing.get().and_then(|standing| standing.dailies.get(&date));
    let written = match first_try.and_then(|first_try| Some((first_try, first_try.lead?))) {
        Some((first_try, own)) => {
            DayResult { date, own, expert: experts_lead.of(first_try) }.written(&ui)
        }
        None if last_reward.get().is_none() => vec![aside(say!(ui, "daily-waiting")).centred()],
        None => vec![aside(say!(ui, "daily-uncounted")).centred()],
    };

    let score = scoreboard.score();
    let [us, them] = scene.sides().map(|team| i32::from(score[team]));
    let lead = El::prose(say!(ui, "daily-lead", lead = signed(us - them)), TextStyle::Heading);
    let buttons = El::row(8.0).centred().style(|node| node.flex_wrap = FlexWrap::Wrap).with([
        button(Look::Chalk, say!(ui, "main-menu"), Nav::Go(Screen::Menu)).key(KeyCode::Escape),
        button(Look::Chalk, say!(ui, "replay"), OpenReplay::Finished),
        button(Look::Chalk, say!(ui, "review"), OpenReplay::Review),
        main_button(say!(ui, "daily-calendar"), OpenCalendar(date)),
    ]);
    let chalked = El::column(8.0).pad(14.0, 12.0).with([
        lead.centred().ink(palette::PALE_SAFFRON),
        points_table(words, score, &scene.awards),
        deck_notes(words, &scene),
        buttons,
    ]);
    let sheet = El::row(20.0).with([leaf(&ui, date, written), slate(chalked).width(SLATE_WIDTH)]);
    ui.hold_up(sheet, Intent::NONE);
}
