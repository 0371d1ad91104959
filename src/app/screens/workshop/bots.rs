//! The workshop's page of bots: a bot's habits, its strength, and a seat beside it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::looping::marked;
use super::trial::{MATCHES, Trial};
use super::values::{Value, Values};
use crate::ai::{Bot, Lineup, bot_seed};
use crate::app::art::{Mood, Picture, palette};
use crate::app::play::{Friends, PlayOn};
use crate::app::screens::background::{BackgroundTask, yield_now};
use crate::app::screens::replay::OpenReplay;
use crate::app::screens::setup::Strengths;
use crate::app::screens::shared_controls::tea_of;
use crate::app::shell::{Dialog, Flags, Nav, Stage, Tuning, Waker, dialog_is_open};
use crate::app::widgets::{
    Choice, El, Look, TextStyle, aside, button, choices, meter, ruled_line, stepper,
};
use crate::app::words::{Words, say, signed};
use crate::config::{AiConfig, ConfigFile, Profile};
use crate::notation::{Header, Player, Record};
use crate::rules::{BySeat, Mode, Setup};

/// The seats beside the two that are being compared.
const FILLER: &str = "medium";

#[derive(Event, Clone, Debug, PartialEq)]
pub enum BotAction {
    Pick(String),
    PickRival(String),
    PickMode(Mode),
    Measure,
    Stop,
    Watch,
    SitDown,
}

#[derive(Resource)]
struct Picked {
    bot: String,
    rival: String,
    mode: Mode,
    /// The match that is being played out, to be watched.
    playing_out: Option<BackgroundTask<Record>>,
}

impl Default for Picked {
    fn default() -> Self {
        Self { bot: "hard".into(), rival: FILLER.into(), mode: Mode::OneVsOne, playing_out: None }
    }
}

impl Picked {
    /// The bot sits opposite this player, where it is best seen.
    fn header(&self, first: Player, seed: u64) -> Header {
        let bot = |name: &str| Player::Bot(name.to_owned());
        let seats = match self.mode {
            Mode::OneVsOne => vec![first, bot(&self.bot)],
            Mode::TwoVsTwo => {
                let rival = if self.rival == self.bot { FILLER } else { &self.rival };
                vec![first, bot(rival), bot(&self.bot), bot(FILLER)]
            }
        };
        Header { seats, ..Setup::new(self.mode, seed).into() }
    }
}

pub fn plugin(app: &mut App) {
    let follow = (
        follow_config.run_if(resource_changed::<Tuning>),
        watch,
        give_up_watching.run_if(not(dialog_is_open(Dialog::Workshop))).before(watch),
    );
    app.init_resource::<Picked>().add_systems(Update, follow.in_set(Stage::Act)).add_observer(act);
}

/// A result is of the profiles as they were.
fn follow_config(mut picked: ResMut<Picked>, mut trial: ResMut<Trial>, tuning: Res<Tuning>) {
    *trial = Trial::default();
    if [&picked.bot, &picked.rival].into_iter().any(|name| tuning.ai.profile(name).is_err()) {
        *picked = Picked::default();
    }
}

fn profile_of(ai: &AiConfig, name: &str) -> Profile {
    ai.profile(name).cloned().unwrap_or_default()
}

fn act(
    action: On<BotAction>,
    mut commands: Commands,
    mut picked: ResMut<Picked>,
    mut trial: ResMut<Trial>,
    mut flags: ResMut<Flags>,
    friends: Res<Friends>,
    tuning: Res<Tuning>,
    waker: Res<Waker>,
) {
    // Whatever is asked for, what was under way is no longer wanted.
    trial.stop();
    picked.playing_out = None;
    let ai = &tuning.ai;
    match action.clone() {
        BotAction::Pick(bot) => picked.bot = bot,
        BotAction::PickRival(rival) => picked.rival = rival,
        BotAction::PickMode(mode) => picked.mode = mode,
        BotAction::Measure => {
            *trial = Trial::start(
                &waker,
                profile_of(ai, &picked.bot),
                profile_of(ai, &picked.rival),
                picked.mode,
            );
        }
        BotAction::Stop => {}
        BotAction::Watch if friends.is_at_a_table() => commands.trigger(Nav::Open(Dialog::Leave)),
        BotAction::Watch => {
            let first = if picked.mode == Mode::OneVsOne { &picked.rival } else { FILLER };
            let header = picked.header(Player::Bot(first.to_owned()), flags.next_seed());
            if let Ok(record) = Record::with_header(header) {
                picked.playing_out =
                    Some(BackgroundTask::compute(&waker, play_out(record, ai.clone())));
            }
        }
        BotAction::SitDown => {
            if let Ok(record) = Record::with_header(picked.header(Player::Human, flags.next_seed()))
            {
                commands.trigger(PlayOn(record));
            }
        }
    }
    if matches!(*action, BotAction::Pick(_) | BotAction::PickRival(_) | BotAction::PickMode(_)) {
        *trial = Trial::default();
    }
}

/// How marked a trait is. A field that is no number gets only the room of a bar.
fn strength_bar(value: &Value) -> El {
    const SIZE: Vec2 = Vec2::new(56.0, 10.0);
    let Ok(number) = value.field.value.parse::<f32>() else { return El::row(0.0).width(SIZE.x) };
    let full = match value.name() {
        "foresight" | "memory" | "attention" | "hiding" | "secrecy" => 1.0,
        "deals" => 600.0,
        "second_look" => 3000.0,
        _ => 4.0,
    };
    meter(SIZE, number / full, palette::GREEN_INK, palette::RULED)
}

async fn play_out(mut record: Record, ai: AiConfig) -> Record {
    let lineup = Lineup::new(BySeat::from_fn(|seat| {
        let name = record.header.player(seat).and_then(Player::profile).unwrap_or(FILLER);
        Bot::new(&profile_of(&ai, name), bot_seed(record.header.setup.seed))
    }));
    while let Some(action) = lineup.next_action(record.game()) {
        let applied = record.apply(action);
        if applied.is_err() {
            break;
        }
        yield_now().await;
    }
    record
}

fn give_up_watching(mut picked: ResMut<Picked>) {
    picked.playing_out = None;
}

fn watch(mut commands: Commands, mut picked: ResMut<Picked>) {
    let played = picked.playing_out.as_mut().and_then(BackgroundTask::take_result);
    if let Some(record) = played {
        picked.playing_out = None;
        commands.trigger(OpenReplay::Made(Box::new(record)));
    }
}

#[derive(SystemParam)]
pub struct BotsPage<'w> {
    picked: Res<'w, Picked>,
    trial: Res<'w, Trial>,
    tuning: Res<'w, Tuning>,
    strengths: Strengths<'w>,
}

impl BotsPage<'_> {
    pub fn page(&self, words: &Words, values: &Values) -> El {
        El::row(24.0)
            .align(AlignItems::FlexStart)
            .with([self.habits(words, values).grow(), self.contest(words).grow()])
    }

    fn chooser(&self, words: &Words, chosen: &str, pick: fn(String) -> BotAction) -> El {
        let names = self.tuning.ai.profiles.iter().map(|(name, _)| name.as_str());
        let all =
            names.map(|name| Choice::new(words.level(name), name == chosen, pick(name.to_owned())));
        let face = words
            .regular(chosen)
            .map_or_else(|| tea_of(chosen), |id| Picture::Portrait(id, Mood::Calm));
        El::row(12.0).centred().height(112.0).with([El::picture(face, 100.0), stepper(words, all)])
    }

    fn habits(&self, words: &Words, values: &Values) -> El {
        let bot = &self.picked.bot;
        let path = format!("profiles.{bot}");
        let is_built_in = values.under(AiConfig::NAME, &path).any(|value| !value.is_changed);
        let shown = values.under(AiConfig::NAME, &path).map(|value| {
            let text = format!("{}: {}", value.name(), value.field.value);
            let figure = marked(words, text, is_built_in && value.is_changed);
            let cell = El::row(6.0).min_height(28.0).style(|node| node.width = percent(50));
            cell.with([strength_bar(value), figure])
        });
        let fields =
            El::row(0.0).unmirrored().style(|node| node.flex_wrap = FlexWrap::Wrap).with(shown);
        let habit = words
            .regular(bot)
            .map(|id| El::prose(words.name("habit", id), TextStyle::Body).centred());
        let watch_key = if self.picked.playing_out.is_some() { "bot-playing" } else { "bot-watch" };
        let company = El::row(10.0).centred().with([
            button(Look::Plain, say!(words, watch_key), BotAction::Watch),
            button(Look::Plain, say!(words, "bot-sit-down"), BotAction::SitDown),
        ]);
        El::column(6.0)
            .grouped(say!(words, "bench-bots"))
            .with([self.chooser(words, bot, BotAction::Pick)])
            .with(habit)
            .with([ruled_line(), fields, company])
    }

    fn contest(&self, words: &Words) -> El {
        let picked = &self.picked;
        let modes = Mode::ALL.map(|mode| {
            Choice::new(
                say!(words, &format!("mode-{mode}")),
                mode == picked.mode,
                BotAction::PickMode(mode),
            )
        });
        let start_or_stop = if self.trial.is_running() {
            button(Look::Plain, say!(words, "bot-stop"), BotAction::Stop)
        } else {
            button(Look::Primary, say!(words, "bot-measure", count = MATCHES), BotAction::Measure)
        };
        let heading =
            El::label(say!(words, "bot-against"), TextStyle::Heading).ink(palette::GREEN_INK);
        El::column(10.0)
            .align(AlignItems::Center)
            .grouped(say!(words, "bot-against"))
            .with([
                heading,
                self.chooser(words, &picked.rival, BotAction::PickRival),
                choices(words, modes),
                start_or_stop,
            ])
            .with(self.result(words))
    }

    fn result(&self, words: &Words) -> Vec<El> {
        let tally = &self.trial.tally;
        let played = tally.matches();
        if played == 0 {
            return Vec::new();
        }
        let percent = |share: f64| say!(words, "percent", value = (100.0 * share).round());
        let [low, high] = tally.interval().map(percent);
        let gap = tally.rating_gap().round() as i32;
        let rating = match self.strengths.rating(&self.picked.rival) {
            Some(rivals) => say!(words, "bot-rating", rating = i32::from(rivals) + gap),
            None => say!(words, "bot-rating-gap", gap = signed(gap)),
        };
        vec![
            meter(
                Vec2::new(300.0, 10.0),
                played as f32 / MATCHES as f32,
                palette::BRASS,
                palette::HOVERED,
            ),
            El::prose(
                say!(words, "bot-share", share = percent(tally.share()), count = played),
                TextStyle::Strong,
            )
            .centred(),
            aside(say!(words, "bot-interval", low = low, high = high)).centred(),
            El::prose(rating, TextStyle::Body).centred(),
        ]
    }
}
