//! The road from café to café, and the page of each.

use bevy::prelude::*;

use super::house_rules::unusual;
use super::standing::Standing;
use crate::app::art::{Mood, Picture, Venue, palette};
use crate::app::hud::regular;
use crate::app::play::{Begin, Rules};
use crate::app::shell::{Dialog, Dialogs, Nav, Screen, Stage, asset_id};
use crate::app::widgets::{El, Intent, Look, Sheet, Type, Ui, button, control, main_button};
use crate::app::words::{Words, say};
use crate::cafe::{Cafe, Goal, Tour};
use crate::rules::Mode;

const ROAD: f32 = 1000.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, set_venue.in_set(Stage::Act))
        .add_systems(Update, describe.in_set(Stage::Describe));
}

/// A match of the tour is played in its own café, whatever table the player has chosen.
fn set_venue(mut venue: ResMut<Venue>, (rules, screen): (Res<Rules>, Res<State<Screen>>)) {
    let tour = Tour::built_in();
    let place = tour.place_of(rules.terms().occasion.as_ref()).filter(|_| *screen != Screen::Menu);
    venue.set_if_neq(Venue(place.map(|place| tour.cafes[place].id.as_str())));
}

fn describe(mut ui: Ui, (dialogs, standing): (Res<Dialogs>, Res<Standing>)) {
    let sheet = match dialogs.top() {
        Some(Dialog::Tour) => road(&ui, &standing),
        Some(Dialog::Cafe(place)) => page(&ui, &standing, place),
        _ => return,
    };
    sheet.show(&mut ui);
}

pub fn star(is_earned: bool, size: f32) -> El {
    let (icon, colour) =
        if is_earned { ("star", palette::SAFFRON) } else { ("star-outline", palette::MUTED) };
    El::icon(icon, size).ink(colour)
}

fn road(words: &Words, standing: &Standing) -> Sheet {
    let cafes = &Tour::built_in().cafes;
    let stops = cafes.iter().enumerate().map(|(place, cafe)| {
        let (stars, is_open) = (standing.stars(place), standing.is_open(place));
        let town = say!(words, &format!("theme-{}", cafe.id));
        let count = stars.iter().filter(|&&star| star).count();
        let (marks, spoken) = match is_open {
            true => (
                stars.map(|it| star(it, 20.0)).into(),
                say!(words, "spoken-stars", name = town.clone(), count = count),
            ),
            false => {
                (vec![El::icon("lock", 20.0)], say!(words, "spoken-locked", name = town.clone()))
            }
        };
        let stop = control(Look::Plain, Nav::Open(Dialog::Cafe(place))).spoken(spoken);
        let stop =
            stop.style(|node| (node.flex_direction, node.row_gap) = (FlexDirection::Column, px(0)));
        let room =
            Rect::from_center_size(Vec2::from(cafe.place) + Vec2::Y * 20.0, Vec2::new(148.0, 64.0));
        stop.at(room).with([El::label(town, Type::Body).within(140.0), El::row(2.0).with(marks)])
    });
    let picture = El::picture(Picture::Road, ROAD);
    let road = El::row(0.0).size(ROAD, 260.0).unmirrored().with([picture]).with(stops);
    let body = [
        El::prose(say!(words, "tour-about"), Type::Body).muted().centred(),
        El::row(0.0).centred().with([road]),
    ];
    let next = standing.next_cafe(Tour::built_in());
    let go = main_button(
        say!(words, &format!("cafe-{}", cafes[next].id)),
        Nav::Open(Dialog::Cafe(next)),
    );
    Sheet::new(say!(words, "tour"), ROAD + 60.0, body).footer([go])
}

pub fn goal_line(words: &Words, goal: Goal, is_earned: bool) -> El {
    let (key, count) = match goal {
        Goal::Win => ("goal-win", 0),
        Goal::Darbas(count) => ("goal-darbas", count),
        Goal::Answer => ("goal-answer", 0),
        Goal::Missas(count) => ("goal-missas", count),
        Goal::Catches(count) => ("goal-catches", count),
        Goal::Count(points) => ("goal-count", points),
        Goal::King => ("goal-king", 0),
        Goal::Margin(points) => ("goal-margin", points.into()),
        Goal::NoHints => ("goal-no-hints", 0),
    };
    let text = say!(words, key, count = count);
    let spoken = format!("{text}: {}", say!(words, if is_earned { "yes" } else { "no" }));
    El::row(8.0).with([star(is_earned, 24.0), El::prose(text, Type::Small).grow()]).spoken(spoken)
}

fn person(words: &Words, id: &str, width: f32) -> El {
    let face = regular(id).map(|id| El::picture(Picture::Portrait(id, Mood::Calm), 104.0));
    let rating =
        Tour::built_in().ratings.get(id).map(|&rating| say!(words, "rated", rating = rating));
    let name =
        El::row(10.0).with([El::label(words.name("name", id), Type::Strong).ink(palette::THEM)]);
    El::row(12.0).width(width).align(AlignItems::FlexStart).with(face).with([El::column(2.0)
        .width(width - 116.0)
        .with([
            name.with(rating.map(|rating| El::label(rating, Type::Small).muted())),
            El::prose(words.name("about", id), Type::Small).muted(),
            El::prose(words.name("habit", id), Type::Small),
        ])])
}

fn page(ui: &Ui, standing: &Standing, place: usize) -> Sheet {
    const WIDTH: f32 = 880.0;
    let (words, width): (&Words, _) = (ui, ui.grown(WIDTH).min(ui.canvas.size.x - 72.0));
    let cafe @ Cafe { id, regulars, .. } = &Tour::built_in().cafes[place];
    let postcard = asset_id("scenes", id)
        .map(|id| El::row(0.0).centred().with([El::picture(Picture::Postcard(id), WIDTH)]));
    let rules = unusual(words, cafe.rules.0, Mode::TwoVsTwo).into_iter();
    let rules = rules.map(|about| {
        El::prose(say!(words, "cafe-rule", rule = about), Type::Body).ink(palette::PALE_SAFFRON)
    });
    let goals = cafe
        .stars
        .into_iter()
        .zip(standing.stars(place))
        .map(|(goal, is_earned)| goal_line(words, goal, is_earned).width((width - 28.0) / 3.0));
    let prize = if standing.is_open(place) { "cafe-prize" } else { "cafe-locked" };
    let body = postcard.into_iter().chain([El::row(16.0)
        .align(AlignItems::FlexStart)
        .with(regulars.iter().map(|id| person(words, id, (width - 28.0) / 2.0)))]);
    let body = body
        .chain(rules)
        .chain([El::row(12.0).with(goals), El::prose(say!(words, prize), Type::Small).muted()]);
    let buttons = [
        button(Look::Plain, say!(words, "back"), Nav::Close),
        main_button(
            say!(words, "cafe-sit"),
            Intent::when(standing.is_open(place), Begin::Cafe(place)),
        ),
    ];
    Sheet::new(say!(words, &format!("cafe-{id}")), WIDTH + 56.0, body).footer(buttons)
}
