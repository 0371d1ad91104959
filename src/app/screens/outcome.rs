//! A deck's summary, and the result of the match.

use bevy::prelude::*;

use crate::app::hud::wording::{self, award_key, team_colour, team_name};
use crate::app::play::{Performed, Rules};
use crate::app::shell::{Clock, Dialog, Dialogs, Flags, Intent, Screen, Stage, Tuning};
use crate::app::table::{DeckReport, PLAYER, Scene, Step};
use crate::app::theme::widgets::{button, dialog, footer, main_button};
use crate::app::theme::{El, Look, Panel, Type, Ui, Words, palette, say};
use crate::rules::{Award, Team};

/// How long the summary or the result has been up, in the table's seconds.
#[derive(Resource, Default)]
struct Shown(f32);

pub fn plugin(app: &mut App) {
    app.init_resource::<Shown>()
        .add_systems(Update, go_on_unattended.in_set(Stage::Act))
        .add_systems(Update, describe.in_set(Stage::Describe))
        .add_observer(open);
}

fn open(
    step: On<Performed>,
    mut commands: Commands,
    (mut dialogs, mut shown): (ResMut<Dialogs>, ResMut<Shown>),
    (screen, clock, tuning): (Res<State<Screen>>, Res<Clock>, Res<Tuning>),
) {
    let dialog = match (&step.0, screen.get()) {
        (Step::Summary(_), Screen::Match) => Dialog::Summary,
        (Step::Result, Screen::Match) => Dialog::Result,
        _ => return,
    };
    shown.0 = 0.0;
    dialogs.deaf_until = clock.now + f64::from(tuning.animation.player.fresh_press.0);
    commands.trigger(Intent::Open(dialog));
}

fn go_on_unattended(
    mut commands: Commands,
    (mut shown, mut clock): (ResMut<Shown>, ResMut<Clock>),
    (dialogs, flags, tuning): (Res<Dialogs>, Res<Flags>, Res<Tuning>),
) {
    let (pause, intent) = match dialogs.top() {
        Some(Dialog::Summary) if flags.autoplay => (tuning.animation.pauses.summary, Intent::Close),
        Some(Dialog::Result) if flags.quit_when_over => {
            (tuning.animation.pauses.result, Intent::Quit)
        }
        _ => return,
    };
    clock.keep_awake();
    // It is tested before it grows, so that even at top speed the dialog is drawn once.
    if shown.0 > pause.0 {
        commands.trigger(intent);
    }
    shown.0 += clock.show;
}

fn describe(mut ui: Ui, (dialogs, scene, rules): (Res<Dialogs>, Res<Scene>, Res<Rules>)) {
    let shown = match dialogs.top() {
        Some(Dialog::Summary) => summary(&ui, &scene, &rules),
        Some(Dialog::Result) => result(&ui, &scene),
        _ => return,
    };
    ui.show(Panel::Dialog, [shown]);
}

/// A line of a table with a column for each team.
fn line(label: String, style: Type, cell: impl Fn(Team) -> String) -> El {
    let cells = [PLAYER.team(), !PLAYER.team()].map(|team| {
        let cell = El::label(cell(team), style).ink(team_colour(team));
        El::row(0.0).centred().width(110.0).with([cell])
    });
    El::row(0.0).pad(14.0, 2.0).with([El::prose(label, Type::Body).grow()]).with(cells)
}

fn head(words: &Words, scene: &Scene) -> El {
    line(String::new(), Type::Strong, |team| team_name(words, scene.board.mode(), team))
}

fn total(words: &Words, scene: &Scene) -> El {
    let label = say!(words, "score-to", target = scene.board.target());
    line(label, Type::Title, |team| scene.score[team].to_string()).filled(palette::RAISED, 10.0)
}

fn or_dash(text: Option<String>) -> String {
    text.unwrap_or_else(|| "–".into())
}

fn summary(words: &Words, scene: &Scene, rules: &Rules) -> El {
    let DeckReport { swept, piles, count, five, dealer } = scene.report;
    let points = |award: Option<Award>| {
        move |team| or_dash(award.filter(|a| a.team == team).map(|a| format!("+{}", a.points)))
    };
    let swept = |team| or_dash(swept.filter(|&(to, _)| to == team).map(|(_, n)| n.to_string()));
    let table = El::column(4.0).with([
        head(words, scene),
        line(say!(words, "summary-swept"), Type::Strong, swept),
        line(say!(words, "summary-piles"), Type::Strong, |team| piles[team].to_string()),
        line(say!(words, "award-count"), Type::Strong, points(count)),
    ]);
    let dealer = dealer.into_iter().flat_map(|(seat, verdict)| {
        let label = say!(words, "summary-dealer", name = wording::seat_name(words, rules, seat));
        let why = El::prose(wording::verdict(words, verdict), Type::Small).muted();
        [line(label, Type::Strong, points(five)), El::column(0.0).pad(14.0, 0.0).with([why])]
    });
    let body = [
        table.with(dealer),
        total(words, scene),
        footer([main_button(say!(words, "continue"), Intent::Close)]),
    ];
    dialog(say!(words, "summary", deck = scene.board.deck()), 620.0, Intent::Close, body)
}

fn result(words: &Words, scene: &Scene) -> El {
    let has_won = scene.board.winner() == Some(PLAYER.team());
    let mut kinds: Vec<_> = scene.awards.iter().map(|award| award_key(award.kind)).collect();
    kinds.sort_unstable();
    kinds.dedup();
    let stripes = [palette::NIGHT, Color::NONE].into_iter().cycle();
    let lines = kinds.into_iter().zip(stripes).map(|(kind, stripe)| {
        line(say!(words, kind), Type::Strong, |team| {
            let own = scene.awards.iter().filter(|a| a.team == team && award_key(a.kind) == kind);
            or_dash(own.map(|award| award.points).reduce(|a, b| a + b).map(|sum| sum.to_string()))
        })
        .filled(stripe, 6.0)
    });
    let (key, colour) =
        if has_won { ("victory", palette::SAFFRON) } else { ("defeat", palette::IVORY) };
    let crown = has_won.then(|| El::icon("crown", 48.0));
    let verdict = El::row(14.0).centred().ink(colour).with(crown);
    let leave = Intent::Go(Screen::Menu);
    let plain = |key, intent| button(Look::Plain, say!(words, key), intent);
    let body = [
        verdict.with([El::label(say!(words, key), Type::Title)]),
        El::column(0.0).with([head(words, scene)]).with(lines),
        total(words, scene),
        footer([
            plain("main-menu", leave.clone()),
            plain("replay", Intent::Replay),
            plain("review", Intent::Review),
            main_button(say!(words, "rematch"), Intent::Rematch),
        ]),
    ];
    dialog(say!(words, "result"), 720.0, leave, body)
}
