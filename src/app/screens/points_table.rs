//! The table of both sides' points, by kind, in a deck's summary and in the result.

use bevy::prelude::*;

use crate::app::art::palette;
use crate::app::hud::{Wording, award_key};
use crate::app::widgets::{El, TextStyle};
use crate::app::words::say;
use crate::rules::{Award, ByTeam, Team};

const STRIPES: [Color; 2] = [palette::NIGHT, Color::NONE];

/// The score before these awards if there was any, their points by kind, and the score now.
pub fn points_table(words: Wording, score: ByTeam<u16>, awards: &[Award]) -> El {
    let mut lines = Vec::new();
    let score_before = |team| score[team] - points_of(team, awards.iter());
    if Team::ALL.into_iter().any(|team| score_before(team) > 0) {
        let label = say!(words, "summary-before");
        lines.push(
            line(words, label, TextStyle::Body, |team| score_before(team).to_string()).muted(),
        );
    }
    for key in kinds_in(awards) {
        lines.push(line_of_kind(words, awards, key));
    }
    let stripes = STRIPES.into_iter().cycle();
    let striped = lines.into_iter().zip(stripes).map(|(line, stripe)| line.filled(stripe, 6.0));

    let head = line(words, String::new(), TextStyle::Strong, |team| words.team(team)).spoken("");
    let score_now = |team| score[team].to_string();
    let total = line(words, say!(words, "summary-score"), TextStyle::Title, score_now);
    El::column(1.0).with([head]).with(striped).with([total.filled(palette::RAISED, 10.0)])
}

fn points_of<'a>(team: Team, awards: impl Iterator<Item = &'a Award>) -> u16 {
    awards.filter(|award| award.team == team).map(|award| award.points).sum()
}

/// The key of each kind of award, in the order in which they first came.
fn kinds_in(awards: &[Award]) -> Vec<&'static str> {
    let mut keys = Vec::new();
    for award in awards {
        let key = award_key(award.kind);
        if !keys.contains(&key) {
            keys.push(key);
        }
    }
    keys
}

fn line_of_kind(words: Wording, awards: &[Award], key: &str) -> El {
    line(words, say!(words, key), TextStyle::Strong, |team| {
        let of_kind = awards.iter().filter(|award| award_key(award.kind) == key);
        match points_of(team, of_kind) {
            0 => "–".to_owned(),
            points => format!("+{points}"),
        }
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
        .pad(14.0, 1.0)
        .spoken(format!("{label}: {ours}, {theirs}"))
        .with([El::prose(label, TextStyle::Body).grow()])
        .with(cells)
}
