//! The table of both sides' points, by kind, chalked in a deck's summary and in the result.

use bevy::prelude::*;

use crate::app::art::palette;
use crate::app::hud::{Wording, award_key};
use crate::app::table::{DeckReport, Scene};
use crate::app::widgets::{El, TextStyle, chalk_line};
use crate::app::words::say;
use crate::rules::{Award, AwardKind, ByTeam, Team};

/// Both sides' points of one kind.
struct Tally {
    /// The key of the kind's name.
    key: &'static str,
    points: ByTeam<u16>,
}

/// The score before these awards if there was any, their points by kind, and the score now.
pub fn points_table(words: Wording, score: ByTeam<u16>, awards: &[Award]) -> El {
    let tallies = tallies(awards);
    let gained = |team| tallies.iter().map(|tally| tally.points[team]).sum::<u16>();
    let score_before = |team| score[team] - gained(team);

    let head = line(words, String::new(), TextStyle::Strong, |team| words.team(team)).spoken("");
    let mut lines = vec![head, chalk_line()];
    if Team::ALL.into_iter().any(|team| score_before(team) > 0) {
        let label = say!(words, "summary-before");
        let before = line(words, label, TextStyle::Body, |team| score_before(team).to_string());
        lines.push(before.ink(palette::FAINT_CHALK));
    }
    lines.extend(tallies.iter().map(|tally| tally_line(words, tally)));
    let score_now = |team| score[team].to_string();
    lines.push(chalk_line());
    lines.push(line(words, say!(words, "summary-score"), TextStyle::Title, score_now));
    El::column(1.0).with(lines)
}

/// In the order in which the kinds first came. A darba's missa is one award with it, but counts as
/// a missa.
fn tallies(awards: &[Award]) -> Vec<Tally> {
    let mut tallies = Vec::new();
    for award in awards {
        if let AwardKind::Darba { level, missa: true } = award.kind {
            add(&mut tallies, award.kind, award.team, level.points());
            add(&mut tallies, AwardKind::Missa, award.team, award.points - level.points());
        } else {
            add(&mut tallies, award.kind, award.team, award.points);
        }
    }
    tallies
}

fn add(tallies: &mut Vec<Tally>, kind: AwardKind, team: Team, points: u16) {
    let key = award_key(kind);
    if tallies.iter().all(|tally| tally.key != key) {
        tallies.push(Tally { key, points: ByTeam::default() });
    }
    for tally in tallies.iter_mut().filter(|tally| tally.key == key) {
        tally.points[team] += points;
    }
}

fn tally_line(words: Wording, tally: &Tally) -> El {
    line(words, say!(words, tally.key), TextStyle::Strong, |team| match tally.points[team] {
        0 => "–".to_owned(),
        points => format!("+{points}"),
    })
}

/// A line with a cell for each side, the viewer's first.
fn line(words: Wording, label: String, style: TextStyle, text_of: impl Fn(Team) -> String) -> El {
    let own = words.rules.seat().team();
    let sides = [own, !own];
    let cells = sides.map(|team| {
        let text = El::label(text_of(team), style).ink(words.colour(team));
        El::row(0.0).centred().width(110.0).with([text])
    });
    let [ours, theirs] = sides.map(|team| format!("{} {}", words.team(team), text_of(team)));
    El::row(0.0)
        .pad(10.0, 1.0)
        .spoken(format!("{label}: {ours}{}{theirs}", words.comma()))
        .with([El::prose(label, TextStyle::Body).grow()])
        .with(cells)
}

/// The sizes of the piles, who swept the table, and how the dealer did.
pub fn deck_notes(words: Wording, scene: &Scene) -> El {
    let DeckReport { swept, piles, dealer } = scene.report;
    let [us, them] = scene.sides().map(|team| piles[team]);
    let mut notes = vec![say!(words, "summary-piles", us = us, them = them)];
    if let Some(sweep) = swept {
        notes.push(say!(
            words,
            "summary-swept",
            side = words.team(sweep.team),
            count = sweep.count
        ));
    }
    if let Some(dealer) = dealer {
        let name = words.seat(dealer.seat);
        let verdict = words.verdict(dealer.verdict);
        notes.push(say!(words, "summary-dealer", name = name, verdict = verdict));
    }
    let notes = notes.into_iter().map(|note| El::prose(note, TextStyle::Small));
    El::column(0.0).pad(10.0, 0.0).ink(palette::FAINT_CHALK).with(notes)
}
