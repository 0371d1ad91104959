//! The page of past matches, each of which can be replayed or continued.

use bevy::prelude::*;
use jiff::civil::Date;

use super::page::{PAGE, blank, page};
use crate::app::art::{Mood, Picture, palette};
use crate::app::hud::{character, portrait};
use crate::app::play::{Begin, house_player};
use crate::app::screens::dates::{day_and_month, today, whole_date};
use crate::app::screens::past_matches::PastMatches;
use crate::app::screens::replay::OpenReplay;
use crate::app::widgets::{El, Look, Rows, TextStyle, Ui, control, icon_button, ruled_line};
use crate::app::words::{Gender, Words, say, signed};
use crate::cafe::Standing;
use crate::host::Terms;
use crate::notation::{Occasion, Player};
use crate::rules::Seat;
use crate::store::Entry;

const LIST_HEIGHT: f32 = PAGE.y - 54.0;
const ROW_HEIGHT: f32 = 54.0;
const FACE_SIZE: f32 = 42.0;
const FACES_WIDTH: f32 = 70.0;
const SCORE_WIDTH: f32 = 84.0;
const RATING_WIDTH: f32 = 46.0;
const DETAILS_WIDTH: f32 = 240.0;

/// Someone who played against the record's owner.
struct Opponent {
    name: String,
    face: Picture,
    /// That of a house player. A regular has none, and nor has a person.
    level: Option<String>,
}

pub fn matches_page(ui: &Ui, past: &PastMatches, standing: Option<&Standing>) -> El {
    let page = page(say!(ui, "ledger-matches"));
    if past.entries.is_empty() {
        let key = if past.statistics.is_some() { "history-empty" } else { "history-reading" };
        return page.with([blank(say!(ui, key))]);
    }
    let rows = Rows {
        id: "history",
        height: LIST_HEIGHT,
        row_height: ui.scaled_with_text(ROW_HEIGHT),
        count: past.entries.len(),
        current: None,
    };
    let today = today();
    page.with([rows.build(ui, |place| match_row(ui, &past.entries[place], standing, today))])
}

fn match_row(words: &Words, entry: &Entry, standing: Option<&Standing>, today: Date) -> El {
    let opponents = opponents(words, entry);
    let details = El::column(0.0).align(AlignItems::FlexStart).grow().with([
        El::label(title(words, entry, &opponents), TextStyle::Body).truncated(DETAILS_WIDTH),
        El::label(subtitle(words, entry, &opponents, today), TextStyle::Small)
            .ink(palette::FADED_INK)
            .truncated(DETAILS_WIDTH),
    ]);
    let replay = control(Look::QuietInk, OpenReplay::Own(entry.path.clone()))
        .grow()
        .pad(2.0, 0.0)
        .style(|node| node.column_gap = px(6))
        .with([faces(&opponents), details, outcome(words, entry)]);
    let row = if entry.won.is_some() {
        El::row(0.0).with([replay.with([rating_change(words, entry, standing)])])
    } else {
        let go_on = icon_button(Look::Primary, "play", Begin::Reopen(entry.path.clone()));
        El::row(6.0).with([replay, go_on.width(RATING_WIDTH).tip(say!(words, "continue"))])
    };
    El::column(0.0).grow().with([row.grow(), ruled_line()])
}

/// Their faces show how the match went for them.
fn opponents(words: &Words, entry: &Entry) -> Vec<Opponent> {
    let terms = Terms::of(&entry.header);
    let owner = entry.header.owner;
    let mood = match entry.won {
        Some(true) => Mood::Sorry,
        Some(false) => Mood::Glad,
        None => Mood::Calm,
    };
    let opponent = |seat: Seat| match character(words, &terms, owner, seat) {
        Some(id) => {
            let profile = terms.player(seat).and_then(Player::profile);
            let level = profile.filter(|_| house_player(id).is_some()).map(|it| words.level(it));
            Opponent { name: words.name("name", id), face: Picture::Portrait(id, mood), level }
        }
        None => {
            let name = person_name(words, &terms.names[seat], seat);
            Opponent { name, face: portrait("", seat, mood), level: None }
        }
    };
    terms.mode.seats().filter(|seat| seat.team() != owner.team()).map(opponent).collect()
}

fn person_name(words: &Words, name: &str, seat: Seat) -> String {
    let by_number =
        || say!(words, "player-number", number = seat.number() + 1, who = Gender::default());
    words.letters.visible_name(name).unwrap_or_else(by_number)
}

fn faces(opponents: &[Opponent]) -> El {
    let overlap = FACES_WIDTH - 2.0 * FACE_SIZE;
    let faces = opponents.iter().map(|opponent| {
        El::picture(opponent.face, FACE_SIZE)
            .style(|node| node.margin = UiRect::horizontal(px(overlap / 2.0)))
    });
    El::row(0.0).centred().width(FACES_WIDTH).with(faces)
}

/// The café, the daily deck or the people.
fn title(words: &Words, entry: &Entry, opponents: &[Opponent]) -> String {
    match (&entry.header.occasion, opponents) {
        (Some(Occasion::Cafe(id)), _) => words.name("cafe", id),
        (Some(Occasion::Daily(date)), _) => {
            say!(words, "ledger-daily", date = day_and_month(words, *date))
        }
        (None, [one, other]) => {
            say!(words, "ledger-two", one = one.name.clone(), other = other.name.clone())
        }
        (None, _) => opponents.iter().map(|opponent| opponent.name.as_str()).collect(),
    }
}

/// When it was played, and at what level.
fn subtitle(words: &Words, entry: &Entry, opponents: &[Opponent], today: Date) -> String {
    let when = match entry.local_time() {
        Some(time) if time.date() == today => {
            say!(words, "ledger-today", time = time.strftime("%H:%M").to_string())
        }
        Some(time) if time.year() == today.year() => day_and_month(words, time.date()),
        Some(time) => whole_date(words, time.date()),
        None => {
            words.letters.drawable(&entry.path.file_stem().unwrap_or_default().to_string_lossy())
        }
    };
    let mut facts = vec![when];
    if !entry.is_own() {
        facts.push(say!(words, "history-uncounted"));
    } else if entry.header.occasion.is_none() {
        facts.extend(opponents.iter().filter_map(|opponent| opponent.level.clone()));
        facts.dedup();
    }
    facts.join(" · ")
}

fn outcome(words: &Words, entry: &Entry) -> El {
    let is_daily = entry.header.is_daily();
    let (verdict, ink) = match entry.won {
        None => (say!(words, "history-unfinished"), palette::FADED_INK),
        // A daily deck is neither won nor lost.
        Some(_) if is_daily => (signed(entry.score.lead()), palette::INK),
        Some(true) => (say!(words, "history-won"), palette::GREEN_INK),
        Some(false) => (say!(words, "history-lost"), palette::RED_INK),
    };
    let score = El::row(2.0).with([
        El::label(entry.score.us, TextStyle::Strong),
        El::label("–", TextStyle::Small),
        El::label(entry.score.them, TextStyle::Strong),
    ]);
    let score =
        score.spoken(say!(words, "ledger-score", us = entry.score.us, them = entry.score.them));
    let verdict = El::label(verdict, TextStyle::Small).truncated(SCORE_WIDTH);
    El::column(0.0).centred().width(SCORE_WIDTH).ink(ink).with([score, verdict])
}

/// It is blank for a match that was not rated.
fn rating_change(words: &Words, entry: &Entry, standing: Option<&Standing>) -> El {
    let cell = El::row(0.0).centred().width(RATING_WIDTH);
    let rating = standing.and_then(|standing| standing.reward(entry).rating);
    let Some(change) = rating.map(|rating| rating.points()) else { return cell };
    let ink = if change < 0 { palette::RED_INK } else { palette::GREEN_INK };
    cell.filled(ink, 12.0)
        .spoken(say!(words, "ledger-rating-change", change = signed(change)))
        .with([El::label(signed(change), TextStyle::Small).ink(palette::PAPER)])
}
