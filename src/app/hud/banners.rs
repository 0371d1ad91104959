//! Which events raise a banner, and for how long: shouts, calls, challenges and each award.
//!
//! A banner may outlast the table's wait for its event.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::banner_art::{Banner, BannerArt, BannerSpot};
use super::contest::Contest;
use super::labels::IdleLabels;
use super::wording::Wording;
use crate::app::play::{Rules, TableSet};
use crate::app::shell::{Clock, Stage, TableKind, Tuning, at_table};
use crate::app::table::events::{
    AwardShown, CallMade, ChallengeMade, DarbaMade, DealerCaptured, MatchWon, PointsSent, Scored,
    TieChanged,
};
use crate::app::table::{Grips, Layout, impact};
use crate::app::widgets::{Panel, Ui};
use crate::config::AnimationConfig;
use crate::rules::Seat;
use crate::store::Toggle;

pub fn plugin(app: &mut App) {
    app.init_resource::<RaisedBanners>()
        .add_systems(Update, age.in_set(Stage::Animate))
        .add_systems(Update, describe.run_if(at_table).in_set(Stage::Overlay).before(IdleLabels))
        .add_observer(on_darba)
        .add_observer(on_dealer_capture)
        .add_observer(on_win)
        .add_observer(on_call)
        .add_observer(on_challenge)
        .add_observer(on_tie)
        .add_observer(on_award_shown)
        .add_observer(on_points_sent)
        .add_observer(on_scored)
        .add_observer(remove_all);
}

#[derive(Resource, Default)]
pub struct RaisedBanners(Vec<RaisedBanner>);

impl RaisedBanners {
    pub fn is_shouting(&self, seat: Seat) -> bool {
        self.0.iter().any(|raised| raised.banner.spot() == BannerSpot::Speech(seat))
    }
}

struct RaisedBanner {
    banner: Banner,
    age: f32,
    /// The age at which it starts to fade.
    life: f32,
}

#[derive(SystemParam)]
struct Banners<'w> {
    raised: ResMut<'w, RaisedBanners>,
    tuning: Res<'w, Tuning>,
}

impl Banners<'_> {
    /// Shows a banner, in place of any on its spot.
    fn raise(&mut self, banner: Banner) {
        let life = life(banner, &self.tuning.animation);
        self.raised.0.retain(|other| other.banner.spot() != banner.spot());
        self.raised.0.push(RaisedBanner { banner, age: 0.0, life });
    }
}

/// The seconds for which a banner stands before it starts to fade.
fn life(banner: Banner, config: &AnimationConfig) -> f32 {
    let AnimationConfig { pauses, effects, impacts, .. } = config;
    let fade = effects.fade.0;
    let until_points_land = pauses.banner.0 + effects.points.seconds.0;
    match banner {
        Banner::Darba(level) => impact::of_darba(level, config).hold.0 + fade,
        Banner::DealerCapture(verdict) => impact::of_dealer_capture(verdict, config).hold.0 + fade,
        Banner::Victory => impacts.win.hold.0 + fade,
        Banner::Call(CallMade { call, .. }) | Banner::OwnCall(call) => {
            pauses.call.0 + impact::of_call(call, config).hold.0 + fade
        }
        Banner::Challenge(_) => pauses.challenge.0,
        Banner::Tie(_) => pauses.tie.0,
        // The next hand is dealt to where this one stands.
        Banner::Award { is_under_calls: true, .. } => until_points_land,
        Banner::Award { .. } => until_points_land + pauses.score.0,
        Banner::FlyingPoints(_) => effects.points.seconds.0,
        Banner::LandedPoints(_) => pauses.score.0,
    }
}

fn on_darba(darba: On<DarbaMade>, mut banners: Banners) {
    banners.raise(Banner::Darba(darba.0.level));
}

fn on_dealer_capture(capture: On<DealerCaptured>, mut banners: Banners) {
    banners.raise(Banner::DealerCapture(capture.verdict));
}

fn on_win(won: On<MatchWon>, mut banners: Banners, kind: Res<TableKind>) {
    if won.is_ours && *kind != TableKind::Watching {
        banners.raise(Banner::Victory);
    }
}

fn on_call(made: On<CallMade>, mut banners: Banners, layout: Res<Layout>) {
    let is_own = made.seat == layout.viewer;
    banners.raise(if is_own { Banner::OwnCall(made.call) } else { Banner::Call(*made) });
}

fn on_challenge(challenge: On<ChallengeMade>, mut banners: Banners) {
    banners.raise(Banner::Challenge(*challenge));
}

fn on_tie(tie: On<TieChanged>, mut banners: Banners) {
    banners.raise(Banner::Tie(tie.0));
}

fn on_award_shown(shown: On<AwardShown>, mut banners: Banners, contest: Res<Contest>) {
    banners.raise(Banner::Award { award: shown.0, is_under_calls: contest.is_on_the_table() });
}

fn on_points_sent(sent: On<PointsSent>, mut banners: Banners) {
    banners.raise(Banner::FlyingPoints(sent.0));
}

fn on_scored(scored: On<Scored>, mut banners: Banners) {
    banners.raise(Banner::LandedPoints(scored.0));
}

fn remove_all(_: On<TableSet>, mut raised: ResMut<RaisedBanners>) {
    raised.0.clear();
}

fn age(mut raised: ResMut<RaisedBanners>, mut clock: ResMut<Clock>, tuning: Res<Tuning>) {
    for banner in raised.0.iter_mut() {
        banner.age += clock.table_delta();
        clock.keep_awake();
    }
    let fade = tuning.animation.effects.fade.0;
    raised.0.retain(|banner| banner.age < banner.life + fade);
}

fn describe(
    mut ui: Ui,
    raised: Res<RaisedBanners>,
    rules: Res<Rules>,
    layout: Res<Layout>,
    grips: Res<Grips>,
    tuning: Res<Tuning>,
) {
    let art = BannerArt {
        words: Wording::new(&ui, &rules),
        layout: &layout,
        grips: &grips,
        config: &tuning.animation,
        reduces_motion: ui.preferences.is_on(Toggle::ReducedMotion),
    };
    let is_prompt_taken = ui.shows(Panel::Prompt);
    let mut drawn = Vec::new();
    for &RaisedBanner { banner, age, life } in raised.0.iter() {
        if banner.spot() == BannerSpot::Prompt && is_prompt_taken {
            continue;
        }
        let Some(element) = art.draw(banner, age) else { continue };
        let faded = (age - life) / tuning.animation.effects.fade.0;
        let opacity = (1.0 - faded).clamp(0.0, 1.0);
        // A screen reader hears of these from the list of moves.
        drawn.push(element.faded(opacity).spoken(""));
    }
    ui.show(Panel::Banners, drawn);

    // Claiming the prompt keeps the idle labels out from under the banner.
    if raised.0.iter().any(|raised| raised.banner.spot() == BannerSpot::Prompt) {
        ui.show(Panel::Prompt, []);
    }
}
