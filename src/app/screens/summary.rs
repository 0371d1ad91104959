//! A deck's summary: the points by kind, which add up, and apart from them the counts of cards.

use bevy::prelude::*;

use super::unasked::Unasked;
use crate::app::art::palette;
use crate::app::hud::{Scoreboard, Wording, award_key};
use crate::app::play::Rules;
use crate::app::shell::{Dialog, Dialogs, Nav, Screen, Stage};
use crate::app::table::events::DeckEnded;
use crate::app::table::{DeckReport, Scene};
use crate::app::widgets::{El, Sheet, Type, Ui, main_button};
use crate::app::words::say;
use crate::rules::{Award, ByTeam, Team};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, go_on.in_set(Stage::Act))
        .add_systems(Update, describe.in_set(Stage::Describe))
        .add_observer(open);
}

fn open(_: On<DeckEnded>, mut unasked: Unasked, screen: Res<State<Screen>>) {
    // A player who is in a menu is not pulled out of it, and the others do not wait for them.
    if *screen == Screen::Match && !unasked.dialogs.is_open() {
        unasked.open(Dialog::Summary);
    }
}

fn go_on(mut unasked: Unasked, rules: Res<Rules>) {
    if unasked.dialogs.holds(Dialog::Summary)
        && !(rules.is_playing() && rules.manner.pauses_for_dialogs)
    {
        let pause =
            unasked.tuning.animation.pauses.summary.0 * if rules.is_playing() { 2.0 } else { 1.0 };
        unasked.leave_after(pause, Nav::Drop(Dialog::Summary));
    }
}

/// A line of a table with a column for each side.
pub fn line(words: Wording, label: String, style: Type, cell: impl Fn(Team) -> String) -> El {
    let own = words.rules.seat().team();
    let cells = [own, !own].map(|team| {
        let cell = El::label(cell(team), style).ink(words.colour(team));
        El::row(0.0).centred().width(110.0).with([cell])
    });
    let spoken =
        format!("{label}: {} {}, {} {}", words.team(own), cell(own), words.team(!own), cell(!own));
    El::row(0.0)
        .pad(14.0, 1.0)
        .with([El::prose(label, Type::Body).grow()])
        .with(cells)
        .spoken(spoken)
}

/// The score before these awards if there was any, their points by kind, and the score now.
pub fn points_table(words: Wording, score: ByTeam<u16>, awards: &[Award]) -> El {
    let sum = |team: Team, kind: Option<&str>| -> u16 {
        let is_wanted = |award: &&Award| {
            award.team == team && kind.is_none_or(|kind| award_key(award.kind) == kind)
        };
        awards.iter().filter(is_wanted).map(|award| award.points).sum()
    };
    let mut kinds = Vec::new();
    for kind in awards.iter().map(|award| award_key(award.kind)) {
        kinds.extend((!kinds.contains(&kind)).then_some(kind));
    }
    let by_kind = kinds.into_iter().map(|kind| {
        line(words, say!(words, kind), Type::Strong, |team| match sum(team, Some(kind)) {
            0 => "–".to_owned(),
            points => format!("+{points}"),
        })
    });
    let before = |team| score[team] - sum(team, None);
    let earlier = Team::ALL.into_iter().any(|team| before(team) > 0).then(|| {
        line(words, say!(words, "summary-before"), Type::Body, |team| before(team).to_string())
            .muted()
    });
    let stripes = [palette::NIGHT, Color::NONE].into_iter().cycle();
    let lines = earlier
        .into_iter()
        .chain(by_kind)
        .zip(stripes)
        .map(|(line, stripe)| line.filled(stripe, 6.0));
    let total =
        line(words, say!(words, "summary-score"), Type::Title, |team| score[team].to_string());
    El::column(1.0)
        .with([line(words, String::new(), Type::Strong, |team| words.team(team)).spoken("")])
        .with(lines)
        .with([total.filled(palette::RAISED, 10.0)])
}

fn describe(
    mut ui: Ui,
    (dialogs, scene, rules): (Res<Dialogs>, Res<Scene>, Res<Rules>),
    scoreboard: Res<Scoreboard>,
) {
    if dialogs.top() != Some(Dialog::Summary) {
        return;
    }
    let words = Wording::new(&ui, &rules);
    let DeckReport { swept, piles, dealer } = scene.report;
    let [us, them] = scene.sides().map(|team| piles[team]);
    let mut notes = vec![say!(words, "summary-piles", us = us, them = them)];
    notes.extend(swept.map(|sweep| {
        say!(words, "summary-swept", side = words.team(sweep.team), count = sweep.count)
    }));
    notes.extend(dealer.map(|dealer| {
        say!(
            words,
            "summary-dealer",
            name = words.seat(dealer.seat),
            verdict = words.verdict(dealer.verdict)
        )
    }));
    let notes = notes.into_iter().map(|note| El::prose(note, Type::Small).muted());
    let body = [
        points_table(words, scoreboard.score(), &scene.awards[scene.earlier_awards..]),
        El::column(2.0).pad(14.0, 0.0).with(notes),
    ];
    let go_on = main_button(say!(words, "continue"), Nav::Close);
    Sheet::new(say!(words, "summary", deck = scene.board.deck()), 620.0, body)
        .footer([go_on])
        .show(&mut ui);
}
