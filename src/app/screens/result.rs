//! The result of the match, and what it leads to.

use bevy::prelude::*;

use super::archive::Archive;
use super::friends::ending_key;
use super::replay::{OpenReplay, verdict};
use super::reviewer::{Reviewer, StartReview};
use super::standing::Standing;
use super::summary::points_table;
use super::today::{BackToToday, Daily, daily_result, signed};
use super::tour::goal_line;
use super::unasked::Unasked;
use crate::app::art::{Mood, palette};
use crate::app::hud::{Faces, Scoreboard, Wording};
use crate::app::play::{Begin, Friends, FriendsAction, FriendsTable, Rules};
use crate::app::shell::{Dialog, Dialogs, Disk, Flags, Nav, Screen, Stage};
use crate::app::table::events::MatchEnded;
use crate::app::table::{Happening, Scene};
use crate::app::widgets::{El, Intent, Look, Sheet, Type, Ui, button, cards, control, main_button};
use crate::app::words::say;
use crate::cafe::{Tour, daily, rating};
use crate::net::{InviterRequest, Lobby, Verdict};
use crate::notation::Occasion;
use crate::rules::{AwardKind, CardSet};
use crate::store::Entry;

/// The match that has just ended.
#[derive(Resource, Default)]
struct Ended(Option<Entry>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Ended>()
        .add_systems(Update, quit_when_over.in_set(Stage::Act))
        .add_systems(Update, describe.in_set(Stage::Describe))
        .add_observer(open);
}

fn open(
    _: On<MatchEnded>,
    mut commands: Commands,
    (mut unasked, mut ended): (Unasked, ResMut<Ended>),
    (screen, rules): (Res<State<Screen>>, Res<Rules>),
) {
    if let (Screen::Match, Some(record)) = (screen.get(), rules.finished_record()) {
        ended.0 = Some(Entry::unsaved(record));
        unasked.open(Dialog::Result);
        if rules.is_playing() {
            commands.trigger(StartReview { record: record.clone(), keeps_mistakes: true });
        }
    }
}

fn quit_when_over(mut unasked: Unasked, flags: Res<Flags>) {
    if flags.quit_when_over && unasked.dialogs.top() == Some(Dialog::Result) {
        let pause = unasked.tuning.animation.pauses.result.0;
        unasked.leave_after(pause, Nav::Quit);
    }
}

fn describe(
    mut ui: Ui,
    (dialogs, scene, rules, ended): (Res<Dialogs>, Res<Scene>, Res<Rules>, Res<Ended>),
    (reviewer, standing, archive): (Res<Reviewer>, Res<Standing>, Res<Archive>),
    (friends, cast, mut daily, disk): (Res<Friends>, Res<Faces>, ResMut<Daily>, Res<Disk>),
    scoreboard: Res<Scoreboard>,
) {
    let (Some(Dialog::Result), Some(entry)) = (dialogs.top(), &ended.0) else { return };
    let words = Wording::new(&ui, &rules);
    let has_won = entry.won == Some(true);
    let mut aside = Vec::from_iter(match has_won {
        true => best_moment(words, &scene),
        false => second_look(words, &reviewer).filter(|_| rules.is_playing()),
    });
    let (mut leave, mut title) =
        (Intent::from(Nav::Go(Screen::Menu)), if has_won { "victory" } else { "defeat" });
    let mut last = main_button(say!(words, "rematch"), Begin::Rematch);
    if rules.is_with_friends() {
        aside.extend(friends_notes(words, &friends.table));
        let is_complete = friends.table.lobby.as_ref().is_some_and(|it| it.awaited().is_none());
        let can_start = friends.table.is_host && friends.is_at_a_table() && is_complete;
        last = main_button(
            say!(words, "rematch"),
            Intent::when(can_start, FriendsAction::Command(InviterRequest::Start)),
        );
        leave = if friends.is_at_a_table() {
            Nav::Open(Dialog::Leave).into()
        } else {
            FriendsAction::Leave.into()
        };
    } else if let Some(Occasion::Daily(date)) = entry.header.occasion {
        let first = daily::first_try(date, archive.oldest_first()).unwrap_or(entry);
        aside.extend(
            daily
                .expert(date, &disk)
                .into_iter()
                .flat_map(|expert| daily_result(&words, date, daily::lead(first), expert)),
        );
        (title, last) = ("daily", main_button(say!(words, "today"), BackToToday));
    } else if entry.is_own() && archive.is_up_to_date() {
        aside.extend(progress(words, entry, &standing, &archive));
    }

    let colour = if has_won { palette::SAFFRON } else { palette::IVORY };
    let mood = if has_won { Mood::Glad } else { Mood::Sorry };
    let ours = scene.board.mode().seats().filter(|seat| seat.team() == scene.viewer.team());
    let faces =
        ours.map(|seat| El::picture(cast.picture(&rules, seat, mood), 64.0).ink(Color::WHITE));
    let headline =
        El::row(14.0)
            .centred()
            .with(faces)
            .with([El::label(say!(words, title), Type::Title).ink(colour)]);
    let headline = headline.with(has_won.then(|| El::icon("crown", 48.0).ink(colour)));
    let columns = [
        points_table(words, scoreboard.score(), &scene.awards).grow(),
        El::column(10.0).grow().with(aside),
    ];
    let plain = |key, intent: Intent| button(Look::Plain, say!(words, key), intent);
    let buttons = [
        plain("main-menu", leave.clone()),
        plain("replay", OpenReplay::Finished.into()),
        plain("review", OpenReplay::Review.into()),
        last,
    ];
    let body = [headline, El::row(24.0).align(AlignItems::FlexStart).with(columns)];
    Sheet::new(say!(words, "result"), 1040.0, body)
        .footer(buttons)
        .leaving_by(leave)
        .asking()
        .show(&mut ui);
}

fn note(title: String, text: String, intent: impl Into<Intent>) -> El {
    let words = El::column(0.0)
        .grow()
        .with([El::prose(title, Type::Strong).ink(palette::BRASS), El::prose(text, Type::Small)]);
    control(Look::Plain, intent).pad(12.0, 6.0).with([words])
}

/// The side's richest stroke of play, with its cards, to be watched again.
fn best_moment(words: Wording, scene: &Scene) -> Option<El> {
    let strokes = scene.lines.iter().enumerate().filter_map(|(place, line)| {
        let Happening::Scored(award) = line.what else { return None };
        let is_stroke = matches!(
            award.kind,
            AwardKind::Darba { .. } | AwardKind::Missa | AwardKind::Dealer { .. }
        );
        (award.team == scene.viewer.team() && is_stroke).then_some((place, award))
    });
    let (place, award) =
        strokes.max_by_key(|(_, award)| (award.points, award.seat == Some(scene.viewer)))?;
    let mut plays = scene.lines[..place].iter().rev().filter_map(|line| match line.what {
        Happening::Played { card, takes, .. } => Some((line.position, card, takes)),
        _ => None,
    });
    let last = plays.find(|&(.., takes)| takes > 0)?;
    let chain: Vec<_> = [last]
        .into_iter()
        .chain(plays.take_while(|(_, card, _)| card.rank() == last.1.rank()))
        .collect();
    let (first, shown) =
        (chain.last()?.0, chain.iter().map(|&(_, card, _)| card).collect::<CardSet>());
    let text = format!("{} · {}", words.award_title(award.kind), words.earner(award));
    let watch = OpenReplay::From { position: first.saturating_sub(1), plays: true };
    Some(
        note(say!(words, "best-moment"), text, watch)
            .with([cards(shown.iter(), 44.0), El::icon("play", 22.0)]),
    )
}

fn second_look(words: Wording, reviewer: &Reviewer) -> Option<El> {
    let Some(worst) = reviewer.worst() else {
        let key = if reviewer.review.is_some() { "review-clean" } else { "review-working" };
        return Some(El::prose(say!(words, key), Type::Body).muted());
    };
    let look = OpenReplay::From { position: worst.position, plays: false };
    Some(note(say!(words, "second-look"), verdict(words, worst), look))
}

fn friends_notes(words: Wording, table: &FriendsTable) -> impl Iterator<Item = El> {
    let verdict = table.verdict.filter(|_| !table.is_host).map(|verdict| match verdict {
        Verdict::Fair => ("shuffle-fair", palette::US),
        Verdict::HostsDeals => ("shuffle-hosts", palette::MUTED),
        Verdict::Differs => ("shuffle-differs", palette::THEM),
    });
    let next = match &table.ending {
        Some(ending) => Some(ending_key(ending)),
        None if table.is_host => {
            table.lobby.as_ref().and_then(Lobby::awaited).map(|_| "rematch-missing")
        }
        None => Some("rematch-waiting"),
    };
    let notes = verdict.into_iter().chain(next.map(|key| (key, palette::MUTED)));
    notes.map(move |(key, colour)| El::prose(say!(words, key), Type::Body).ink(colour))
}

/// The stars of a café's match, the new rating, and whom to play next.
fn progress(words: Wording, entry: &Entry, standing: &Standing, archive: &Archive) -> Vec<El> {
    let tour = Tour::built_in();
    let mut rows = Vec::new();
    if let Some(place) = tour.place_of(entry.header.occasion.as_ref()) {
        let goals =
            tour.cafes[place].stars.map(|goal| goal_line(&words, goal, goal.is_met_by(entry)));
        rows.push(El::column(2.0).with(goals));
    }
    // A match that was continued need not be the last to have begun.
    let others = archive.oldest_first().filter(|other| other.header != entry.header);
    let before = rating::history(tour, others).pop().unwrap_or(rating::FIRST);
    let change = signed((standing.rating().round() - before.round()) as i32);
    rows.extend(match rating::is_rated(tour, entry) {
        true => Some(El::prose(
            say!(words, "rating-now", rating = standing.rating().round(), change = change),
            Type::Body,
        )),
        false => entry
            .header
            .hinted
            .then(|| El::prose(say!(words, "rating-hinted"), Type::Small).muted()),
    });
    let next = standing.next_cafe(tour);
    let [one, other] = tour.cafes[next].regulars.each_ref().map(|id| words.name("name", id));
    let town = say!(words, &format!("theme-{}", tour.cafes[next].id));
    let text = say!(words, "next-opponents-about", one = one, other = other, town = town);
    rows.push(note(say!(words, "next-opponents"), text, Nav::Open(Dialog::Cafe(next))));
    rows
}
