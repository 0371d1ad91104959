//! The log of awards, and the last capture. Of the round in progress it shows only each seat's
//! last card, because catching a hidden ronda is a feat of memory.

use bevy::prelude::*;

use super::wording::{award_about, award_earner, award_title, emblem, seat_name, team_colour};
use crate::app::play::Rules;
use crate::app::shell::{Dialog, Dialogs, Intent, Preferences, Screen, Stage};
use crate::app::table::{Layout, Scene, at_table};
use crate::app::theme::widgets::{self, SMALL_CARD, dialog, footer, main_button, pager};
use crate::app::theme::{El, Look, Panel, Picture, Type, Ui, Words, palette, say};
use crate::rules::Award;
use crate::store::Toggle;

const IN_PANEL: usize = 4;
const ON_PAGE: usize = 8;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (panel, dialogs).run_if(at_table).in_set(Stage::Describe));
}

fn panel(
    mut ui: Ui,
    (scene, rules, layout): (Res<Scene>, Res<Rules>, Res<Layout>),
    (preferences, screen): (Res<Preferences>, Res<State<Screen>>),
) {
    if !preferences.is_on(Toggle::Log) || *screen != Screen::Match {
        return;
    }
    let last_plays = scene.board.order().map(|seat| {
        let rank = scene.last_plays[seat].map_or("–".into(), |card| card.rank().to_string());
        let rank = El::label(rank, Type::Small).ink(team_colour(seat.team()));
        El::row(3.0).width(52.0).with([El::picture(Picture::Icon(emblem(seat)), 22.0), rank])
    });
    let head = El::row(0.0).with([El::label(say!(ui, "last-cards"), Type::Small).muted()]);
    let lines = scene.awards.iter().rev().take(IN_PANEL).map(|&award| {
        let line = El::label(headline(&ui, &rules, award), Type::Small);
        El::row(6.0).with([points(award, Type::Small, 30.0), line])
    });
    let all = widgets::control(Look::Quiet, Intent::Open(Dialog::Log(0))).style(|node| {
        (node.flex_direction, node.align_items) = (FlexDirection::Column, AlignItems::Stretch);
        (node.row_gap, node.overflow) = (px(1), Overflow::clip());
    });
    let log = widgets::plate(El::column(0.0).pad(2.0, 2.0))
        .with([all.pad(7.0, 5.0).with([head.with([El::spacer()]).with(last_plays)]).with(lines)]);
    ui.show(Panel::Log, [El::column(0.0).at(layout.side_panel()).with([log])]);
}

fn points(award: Award, style: Type, width: f32) -> El {
    let points = El::label(format!("+{}", award.points), style).ink(team_colour(award.team));
    El::row(0.0).width(width).with([points])
}

fn headline(words: &Words, rules: &Rules, award: Award) -> String {
    let (what, who) = (award_title(words, award.kind), award_earner(words, rules, award));
    say!(words, "log-line", what = what, who = who)
}

fn dialogs(mut ui: Ui, (scene, rules, dialogs): (Res<Scene>, Res<Rules>, Res<Dialogs>)) {
    let shown = match (dialogs.top(), scene.last_capture) {
        (Some(Dialog::Log(page)), _) => whole_log(&ui, &scene, &rules, page),
        (Some(Dialog::LastCapture), capture) => {
            let taken = capture.into_iter().flat_map(|(seat, cards)| {
                let name = seat_name(&ui, &rules, seat);
                let by = say!(ui, "last-capture-by", name = name, count = cards.len());
                let width = if cards.len() > 8 { SMALL_CARD } else { 96.0 };
                [El::prose(by, Type::Body).centred(), widgets::cards(cards.iter(), width)]
            });
            let back = footer([main_button(say!(ui, "back"), Intent::Close).key('v')]);
            let width =
                if capture.is_some_and(|(_, cards)| cards.len() > 4) { 920.0 } else { 500.0 };
            dialog(say!(ui, "last-capture"), width, Intent::Close, taken.chain([back]))
        }
        _ => return,
    };
    ui.show(Panel::Dialog, [shown]);
}

fn whole_log(words: &Words, scene: &Scene, rules: &Rules, page: usize) -> El {
    let lines = scene.awards.iter().rev().skip(page * ON_PAGE).take(ON_PAGE).map(|&award| {
        let text = El::column(0.0).grow().with([
            El::prose(headline(words, rules, award), Type::Body),
            El::prose(award_about(words, award), Type::Small).muted(),
        ]);
        El::row(10.0).with([points(award, Type::Heading, 52.0), text])
    });
    let none = El::prose(say!(words, "log-empty"), Type::Body).centred().ink(palette::MUTED);
    let list = El::column(6.0).min_height(440.0).with(lines);
    let pages = scene.awards.len().div_ceil(ON_PAGE);
    dialog(
        say!(words, "log"),
        700.0,
        Intent::Close,
        [
            list.with(scene.awards.is_empty().then_some(none)),
            footer([pager(words, page, pages, |page| Intent::Turn(Dialog::Log(page)))]),
        ],
    )
}
