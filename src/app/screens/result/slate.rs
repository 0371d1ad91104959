//! The result, on a slate among the players, whose faces and talk stay in sight.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::ceremony::Ceremony;
use super::ended::EndedMatch;
use super::notes::{best_moment_note, friends_notes, rating_note, second_look_note};
use super::prizes::{prizes, stars};
use crate::app::art::Themes;
use crate::app::hud::Wording;
use crate::app::play::{Begin, Friends, FriendsAction, Rules};
use crate::app::screens::replay::OpenReplay;
use crate::app::screens::reviewer::Reviewer;
use crate::app::screens::standing::{CurrentStanding, LastReward};
use crate::app::screens::table_top::table_top;
use crate::app::shell::{CurrentTour, Dialog, Library, Nav, Screen, Stage, TableKind, in_dialog};
use crate::app::table::Scene;
use crate::app::widgets::{El, Intent, Look, Slate, Ui, button, chalk_line, main_button};
use crate::app::words::{Words, say};
use crate::net::TableStage;
use crate::store::Entry;

const WIDTH: f32 = 700.0;

/// What the player's other matches add to this one's result.
#[derive(SystemParam)]
struct Career<'w> {
    tour: Res<'w, CurrentTour>,
    reward: Res<'w, LastReward>,
    standing: Res<'w, CurrentStanding>,
    ceremony: Res<'w, Ceremony>,
    themes: Res<'w, Themes>,
    library: Res<'w, Library>,
}

/// The parts that differ between a match alone and one with friends.
struct Content {
    lines: Vec<El>,
    /// Whether the lines leave room for a look back at the match.
    has_room: bool,
    /// What Esc and the close button do.
    leave: Intent,
    /// The first button.
    way_on: El,
}

pub fn plugin(app: &mut App) {
    let describe = describe.run_if(in_dialog(Dialog::Result)).run_if(resource_exists::<EndedMatch>);
    app.add_systems(Update, describe.in_set(Stage::Describe));
}

fn describe(
    mut ui: Ui,
    career: Career,
    ended: Res<EndedMatch>,
    scene: Res<Scene>,
    rules: Res<Rules>,
    reviewer: Res<Reviewer>,
    friends: Res<Friends>,
    kind: Res<TableKind>,
) {
    let words = Wording::new(&ui, &rules);
    let Content { mut lines, has_room, leave, way_on } = if kind.is_with_friends() {
        content_with_friends(&words, &friends)
    } else {
        content_alone(&words, &ended, &career)
    };
    let has_won = ended.won == Some(true);
    if has_won && has_room && !scene.is_watching {
        lines.extend(best_moment_note(words, &scene));
    } else if !has_won && kind.is_playing() {
        lines.push(second_look_note(words, &reviewer));
    }
    let buttons = [
        way_on,
        button(Look::Chalk, say!(words, "result-figures"), Nav::Open(Dialog::Figures)),
        button(Look::Chalk, say!(words, "review"), OpenReplay::Review),
        button(Look::Chalk, say!(words, "main-menu"), leave.clone()),
    ];
    let verdict = match (scene.is_watching, has_won) {
        (true, _) => scene.sides().map(|team| words.team(team)).join(" · "),
        (false, true) => say!(words, "victory"),
        (false, false) => say!(words, "defeat"),
    };
    let title = format!("{verdict}  {}–{}", ended.score.us, ended.score.them);
    let room = table_top(&ui, WIDTH);
    let slate = Slate::new(title, lines).footer(buttons).leaving_by(leave);
    let slate = if has_won && has_room { slate.loud() } else { slate };
    slate.show(&mut ui, room);
}

fn content_alone(words: &Words, ended: &Entry, career: &Career) -> Content {
    let place = career.tour.place_of(ended.header.occasion.as_ref());
    let mut content = Content {
        lines: Vec::new(),
        has_room: true,
        leave: Nav::Go(Screen::Menu).into(),
        way_on: way_on(words, ended, career, place),
    };
    let known = career.standing.get().zip(career.reward.get()).filter(|_| ended.is_own());
    let Some((standing, reward)) = known else { return content };

    if let Some(place) = place {
        let cafe = &career.tour.cafes[place];
        content.lines.push(stars(words, cafe, reward, standing.stars(place), &career.ceremony));
        if reward.wins_cafe() {
            let Career { ceremony, themes, library, .. } = career;
            content.lines.push(chalk_line());
            content.lines.push(prizes(words, cafe, reward, ceremony, themes, library));
            content.has_room = false;
        }
    }
    content.lines.extend(rating_note(words, &career.tour, ended, reward));
    content
}

/// After a win on the tour that is the road, and otherwise the same table again.
fn way_on(words: &Words, ended: &Entry, career: &Career, place: Option<usize>) -> El {
    let Some(place) = place else { return main_button(say!(words, "rematch"), Begin::Rematch) };
    if ended.won != Some(true) {
        return main_button(say!(words, "result-again"), Begin::Rematch);
    }
    let next = career.standing.get().map(|standing| standing.next_cafe(&career.tour));
    let label = match next.filter(|&next| next == place + 1) {
        Some(next) => {
            say!(words, "result-onward", town = words.name("theme", &career.tour.cafes[next].id))
        }
        None => say!(words, "tour"),
    };
    main_button(label, Nav::MenuWith(Dialog::Tour))
}

fn content_with_friends(words: &Words, friends: &Friends) -> Content {
    let table = &friends.table;
    // A host of the first release has no lobby between matches.
    let has_lobby = table.lobby.as_ref().is_some_and(|lobby| lobby.stage != TableStage::Over);
    let back = Intent::when(has_lobby && friends.is_at_a_table(), FriendsAction::Return);
    let leave = if friends.is_at_a_table() {
        Nav::Open(Dialog::Leave).into()
    } else {
        FriendsAction::Leave.into()
    };
    Content {
        lines: friends_notes(words, table),
        has_room: true,
        leave,
        way_on: main_button(say!(words, "result-to-lobby"), back),
    }
}
