//! At a round's end the announced cards come to the middle, and the strongest beat the others.

use std::f32::consts::PI;

use bevy::prelude::*;

use crate::app::art::{Picture, palette};
use crate::app::play::TableSet;
use crate::app::shell::{Clock, Stage, Tuning, at_table};
use crate::app::table::Scene;
use crate::app::table::events::{
    CallRevealed, CardDealt, CardsCollected, CardsCounted, ContestDecided,
};
use crate::app::table::{Layout, Side, ease};
use crate::app::widgets::{El, Panel, Ui};
use crate::config::AnimationConfig;
use crate::rules::{Announcement, Board, Team};
use crate::store::Toggle;

const CARD_WIDTH: f32 = 84.0;
/// Four of a kind count as a tringla, and are shown as one.
const MOST_CARDS: usize = 3;
/// From one card of a call to the next, and from one call to the next on its side.
const CARD_STEP: f32 = 40.0;
const CALL_STEP: f32 = 132.0;
/// From the middle to each side's first call.
const APART: f32 = 104.0;
/// How far the winner strikes, and how far that knocks the others back.
const LUNGE: f32 = APART;
const KNOCK_BACK: f32 = 76.0;
/// The share of the clash after which the winner lands its blow.
const BLOW_AT: f32 = 0.35;

#[derive(Resource, Default)]
pub struct Contest {
    calls: Vec<ShownCall>,
    clash: Option<Clash>,
}

struct ShownCall {
    revealed: CallRevealed,
    age: f32,
}

struct Clash {
    /// Its place among the calls. A tie has none.
    winner: Option<usize>,
    age: f32,
}

impl Contest {
    pub fn is_on_the_table(&self) -> bool {
        !self.calls.is_empty()
    }

    /// The cards that have won.
    #[cfg(test)]
    pub fn winner(&self) -> Option<CallRevealed> {
        Some(self.calls[self.clash.as_ref()?.winner?].revealed)
    }

    /// The winner's place among the calls.
    fn place_of_winner(&self, board: &Board) -> Option<usize> {
        let announcement = |shown: &ShownCall| {
            let CallRevealed { seat, call, cards } = shown.revealed;
            Some(Announcement { seat, call, rank: cards.first()?.rank() })
        };
        let all: Vec<_> = self.calls.iter().map(announcement).collect::<Option<_>>()?;
        let winner = board.winner_among(&all)?;
        all.iter().position(|&each| each == winner)
    }

    fn count_of(&self, team: Team, before: usize) -> usize {
        self.calls[..before].iter().filter(|call| call.revealed.seat.team() == team).count()
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Contest>()
        .add_systems(Update, age.in_set(Stage::Animate))
        .add_systems(Update, describe.run_if(at_table).in_set(Stage::Describe))
        .add_observer(show_call)
        .add_observer(clash)
        .add_observer(clear::<CardDealt>)
        .add_observer(clear::<CardsCounted>)
        .add_observer(clear::<CardsCollected>)
        .add_observer(clear::<TableSet>);
}

fn show_call(revealed: On<CallRevealed>, mut contest: ResMut<Contest>) {
    contest.calls.push(ShownCall { revealed: *revealed, age: 0.0 });
}

fn clash(_: On<ContestDecided>, mut contest: ResMut<Contest>, scene: Res<Scene>) {
    let winner = contest.place_of_winner(&scene.board);
    contest.clash = Some(Clash { winner, age: 0.0 });
}

fn clear<E: Event>(_: On<E>, mut contest: ResMut<Contest>) {
    *contest = Contest::default();
}

/// The calls go by themselves where no deal follows, as at the end of a lesson or a match.
fn age(mut contest: ResMut<Contest>, mut clock: ResMut<Clock>, tuning: Res<Tuning>) {
    let Some(last) = contest.calls.last() else { return };
    let AnimationConfig { pauses, effects, .. } = &tuning.animation;
    let until_scored =
        pauses.reveal.0 + pauses.contest.0 + pauses.banner.0 + effects.points.seconds.0;
    if last.age > until_scored {
        *contest = Contest::default();
        return;
    }
    clock.keep_awake();
    for call in &mut contest.calls {
        call.age += clock.table_delta();
    }
    if let Some(clash) = &mut contest.clash {
        clash.age += clock.table_delta();
    }
}

fn describe(mut ui: Ui, contest: Res<Contest>, layout: Res<Layout>, tuning: Res<Tuning>) {
    let is_still = ui.preferences.is_on(Toggle::ReducedMotion);
    let config = &tuning.animation;
    let winner = contest.clash.as_ref().and_then(|clash| clash.winner);
    let clash = contest.clash.as_ref().map(|clash| {
        if is_still {
            1.0
        } else {
            (clash.age / config.pauses.contest.0.max(f32::EPSILON)).min(1.0)
        }
    });

    // The winner lies over the rest.
    let mut order: Vec<usize> = (0..contest.calls.len()).collect();
    order.sort_by_key(|&index| winner == Some(index));
    let calls = order.into_iter().map(|index| {
        let ShownCall { revealed, age } = contest.calls[index];
        let team = revealed.seat.team();
        let outwards =
            if team == layout.viewer.team() { -layout.forwards() } else { layout.forwards() };
        let behind = contest.count_of(team, index) as f32;
        let home = layout.contest() + Vec2::X * outwards * (APART + CALL_STEP * behind);
        let start = match layout.side(revealed.seat) {
            Side::Bottom => layout.hand(revealed.seat),
            _ => layout.in_front_of(revealed.seat),
        };
        let arrival = if is_still { 1.0 } else { ease(&config.moves.play, age) };

        let outcome = match clash {
            None => Outcome::default(),
            Some(progress) if winner == Some(index) => Outcome::of_winner(progress, behind),
            Some(progress) if winner.is_some() => Outcome::of_loser(progress),
            Some(progress) => Outcome::of_tie(progress),
        };
        let at = start.lerp(home, arrival) + Vec2::new(outcome.moved.x * outwards, outcome.moved.y);
        fan(revealed, &outcome)
            .at(Rect::from_center_size(at, Vec2::ZERO))
            .turned(outcome.tilt * outwards)
            .scaled(0.6.lerp(1.0, arrival) * (1.0 + outcome.growth))
    });
    let calls: Vec<El> = calls.collect();
    ui.show(Panel::Contest, calls);
}

/// What the clash has done to a call so far. Across is away from the middle.
#[derive(Default)]
struct Outcome {
    moved: Vec2,
    tilt: f32,
    growth: f32,
    shade: f32,
    has_won: bool,
}

impl Outcome {
    fn of_winner(progress: f32, behind: f32) -> Self {
        let strike = EaseFunction::BackIn.sample_clamped(progress / BLOW_AT);
        let moved = Vec2::X * -(LUNGE + CALL_STEP * behind) * strike;
        Self { moved, growth: 0.12 * strike, has_won: progress > BLOW_AT, ..default() }
    }

    fn of_loser(progress: f32) -> Self {
        let fall = EaseFunction::CubicOut.sample_clamped((progress - BLOW_AT) / (1.0 - BLOW_AT));
        let moved = Vec2::new(KNOCK_BACK, 14.0) * fall;
        Self { moved, tilt: 0.3 * fall, growth: -0.2 * fall, shade: 0.45 * fall, has_won: false }
    }

    /// They bump, and neither gives way.
    fn of_tie(progress: f32) -> Self {
        Self { moved: Vec2::X * -36.0 * (PI * progress).sin(), ..default() }
    }
}

/// A call's cards, round the corner of their parent.
fn fan(revealed: CallRevealed, outcome: &Outcome) -> El {
    let count = usize::from(revealed.cards.len()).min(MOST_CARDS);
    let cards = revealed.cards.iter().take(count).enumerate().map(|(index, card)| {
        let offset = index as f32 - (count - 1) as f32 / 2.0;
        let room =
            Rect::from_center_size(Vec2::X * offset * CARD_STEP, Vec2::splat(2.0 * CARD_WIDTH));
        let face = El::picture(Picture::Face(card), CARD_WIDTH)
            .ink(Srgba::gray(1.0 - outcome.shade).into());
        El::row(0.0).centred().with([face]).at(room).turned(offset * 0.12)
    });
    let crown_room = Rect::from_center_size(Vec2::NEG_Y * 84.0, Vec2::splat(44.0));
    let crown = El::row(0.0)
        .centred()
        .at(crown_room)
        .filled(palette::SAFFRON, 22.0)
        .edged(palette::NIGHT, 2.0)
        .with([El::icon("crown", 28.0).ink(palette::NIGHT)]);
    // A screen reader hears of these from the list of moves.
    El::row(0.0).spoken("").with(cards).with(outcome.has_won.then_some(crown))
}
