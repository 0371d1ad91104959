//! What is said aloud, and for how long: shouts, announcements, challenges and each award.

use bevy::prelude::*;

use super::banner_art::{BannerArt, Slot};
use super::labels::IdleLabels;
use super::wording::Wording;
use crate::app::play::{Performed, Rules, TableSet};
use crate::app::shell::{Clock, Stage, Tuning};
use crate::app::table::{Layout, Step, at_table};
use crate::app::widgets::{Panel, Ui};
use crate::config::AnimationConfig;
use crate::store::Toggle;

#[derive(Resource, Default)]
pub struct Banners(Vec<Banner>);

struct Banner {
    step: Step,
    slot: Slot,
    age: f32,
    /// The age at which it starts to fade.
    life: f32,
}

impl Banners {
    /// Whether one stands in this slot.
    pub fn is_showing_in(&self, slot: Slot) -> bool {
        self.0.iter().any(|banner| banner.slot == slot)
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Banners>()
        .add_systems(Update, age.in_set(Stage::Animate))
        .add_systems(Update, describe.run_if(at_table).in_set(Stage::Overlay).before(IdleLabels))
        .add_observer(|_: On<TableSet>, mut banners: ResMut<Banners>| banners.0.clear())
        .add_observer(raise);
}

/// Where a step's banner stands, and for how long. It may outlast the table's wait for the step.
fn billing(step: &Step, config: &AnimationConfig) -> Option<(Slot, f32)> {
    let AnimationConfig { pauses, effects, .. } = config;
    let hold = step.impact(config).map_or(0.0, |impact| impact.hold.0);
    let until_points_land = pauses.banner.0 + effects.points.seconds.0;
    Some(match *step {
        Step::Shout(_) | Step::Flourish(_) | Step::Won(true) => {
            (Slot::Prompt, hold + effects.fade.0)
        }
        Step::Challenge { .. } | Step::Tie(_) => (Slot::Prompt, step.seconds(config)),
        Step::Banner(_) => (Slot::Prompt, until_points_land + pauses.score.0),
        Step::Call { seat, .. } => (Slot::Speech(seat), pauses.call.0 + hold + effects.fade.0),
        Step::Reveal { seat, .. } => (Slot::Hand(seat), pauses.reveal.0 + until_points_land),
        Step::Fly(_) => (Slot::Air, effects.points.seconds.0),
        Step::Score(_) => (Slot::Air, pauses.score.0),
        _ => return None,
    })
}

fn raise(step: On<Performed>, mut banners: ResMut<Banners>, tuning: Res<Tuning>) {
    // A hand is about to be dealt where its announcement was shown.
    if let Step::Deal { .. } | Step::Collect | Step::Count(_) = step.0 {
        banners.0.retain(|banner| !matches!(banner.slot, Slot::Hand(_)));
    }
    if let Some((slot, life)) = billing(&step, &tuning.animation) {
        banners.0.retain(|banner| banner.slot != slot);
        banners.0.push(Banner { step: step.0.clone(), slot, age: 0.0, life });
    }
}

fn age(mut banners: ResMut<Banners>, mut clock: ResMut<Clock>, tuning: Res<Tuning>) {
    banners.0.retain_mut(|banner| {
        clock.keep_awake();
        banner.age += clock.table_delta();
        banner.age < banner.life + tuning.animation.effects.fade.0
    });
}

fn describe(
    mut ui: Ui,
    (banners, rules, layout, tuning): (Res<Banners>, Res<Rules>, Res<Layout>, Res<Tuning>),
) {
    let art = BannerArt {
        words: Wording::new(&ui, &rules),
        layout: &layout,
        config: &tuning.animation,
        calm: ui.preferences.is_on(Toggle::ReducedMotion),
    };
    let is_prompt_free = !ui.shows(Panel::Prompt);
    let shown = banners.0.iter().filter(|banner| banner.slot != Slot::Prompt || is_prompt_free);
    let drawn = shown.filter_map(|banner| {
        let fading = (banner.age - banner.life) / tuning.animation.effects.fade.0;
        let banner_art = art.draw(&banner.step, banner.slot, banner.age)?;
        // A screen reader hears of these from the list of moves.
        Some(banner_art.faded((1.0 - fading).clamp(0.0, 1.0)).spoken(""))
    });
    let drawn: Vec<_> = drawn.collect();
    ui.show(Panel::Banners, drawn);
    if banners.is_showing_in(Slot::Prompt) {
        ui.show(Panel::Prompt, []);
    }
}
