//! What is said aloud: shouts, announcements, challenges, the count, and each award's banner.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::score::score_spot;
use super::wording::{self, team_colour, team_name};
use crate::app::play::{Performed, Rules, TableSet};
use crate::app::shell::{Clock, Preferences, Stage, Tuning};
use crate::app::table::{Layout, PLAYER, Scene, Step, at_table, ease};
use crate::app::theme::widgets::{self, SMALL_CARD, pill, plate};
use crate::app::theme::{El, Panel, Type, Ui, Words, palette, say};
use crate::config::AnimationConfig;
use crate::rules::{Award, Call, CardSet, DarbaLevel, Team};
use crate::store::Toggle;

#[derive(Resource, Default)]
struct Banners(Vec<Banner>);

struct Banner {
    step: Step,
    age: f32,
    /// The age at which it began to fade.
    ended: Option<f32>,
}

impl Banner {
    /// Whether it stays up while this later step is performed.
    fn outlasts(&self, later: &Step) -> bool {
        match (&self.step, later) {
            (Step::Banner(_), Step::Fly(_) | Step::Score(_)) => true,
            (Step::Shout(_), Step::Gather { .. }) => true,
            // Announcements are compared side by side, but a seat's second replaces its first.
            (Step::Reveal { seat, .. }, Step::Reveal { seat: next, .. }) => seat != next,
            (Step::Reveal { .. }, Step::Banner(_) | Step::Fly(_)) => true,
            _ => false,
        }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Banners>()
        .add_systems(Update, age.in_set(Stage::Animate))
        .add_systems(Update, describe.run_if(at_table).in_set(Stage::Describe))
        .add_observer(|_: On<TableSet>, mut banners: ResMut<Banners>| banners.0.clear())
        .add_observer(raise);
}

fn raise(step: On<Performed>, mut banners: ResMut<Banners>) {
    banners.0.retain(|banner| !matches!(banner.step, Step::Fly(_)));
    for banner in banners.0.iter_mut().filter(|banner| !banner.outlasts(&step)) {
        banner.ended.get_or_insert(banner.age);
    }
    if let Step::Shout(_)
    | Step::Call { .. }
    | Step::Reveal { .. }
    | Step::Challenge { .. }
    | Step::Tie(_)
    | Step::Banner(_)
    | Step::Fly(_)
    | Step::Score(_)
    | Step::Won(_) = step.0
    {
        banners.0.push(Banner { step: step.0.clone(), age: 0.0, ended: None });
    }
}

fn age(mut banners: ResMut<Banners>, mut clock: ResMut<Clock>, tuning: Res<Tuning>) {
    let effects = &tuning.animation.effects;
    banners.0.retain_mut(|banner| {
        banner.age += clock.show;
        if banner.ended.is_some() || banner.age < effects.pop.seconds.0 {
            clock.keep_awake();
        }
        banner.ended.is_none_or(|ended| banner.age - ended < effects.fade.0)
    });
}

fn describe(
    mut ui: Ui,
    (banners, scene, rules, layout): (Res<Banners>, Res<Scene>, Res<Rules>, Res<Layout>),
    (tuning, preferences): (Res<Tuning>, Res<Preferences>),
) {
    let stagehand = Stagehand {
        words: &ui,
        rules: &rules,
        layout: &layout,
        config: &tuning.animation,
        calm: preferences.is_on(Toggle::ReducedMotion),
    };
    let mut shown = vec![stagehand.pending_darba(&scene), stagehand.count(&scene)];
    shown.extend(banners.0.iter().filter_map(|banner| stagehand.present(banner)));
    ui.show(Panel::Banners, shown);
}

struct Stagehand<'a> {
    words: &'a Words,
    rules: &'a Rules,
    layout: &'a Layout,
    config: &'a AnimationConfig,
    calm: bool,
}

/// Centres something on a point.
fn on(at: Vec2, content: impl IntoIterator<Item = El>) -> El {
    let room = Rect::from_center_size(at, Vec2::new(900.0, 200.0));
    El::column(0.0).centred().at(room).with(content)
}

fn bubble(text: String, style: Type, cards: CardSet) -> El {
    let shown = (!cards.is_empty()).then(|| widgets::cards(cards.iter(), SMALL_CARD));
    let bubble = El::column(4.0).centred().pad(18.0, 6.0).filled(palette::IVORY, 18.0);
    let bubble =
        bubble.edged(palette::BRASS, 2.0).ink(palette::NIGHT).with([El::label(text, style)]);
    bubble.with(shown.map(|cards| cards.style(|node| node.margin.bottom = px(6))))
}

impl Stagehand<'_> {
    fn present(&self, banner: &Banner) -> Option<El> {
        let Self { words, layout, config, .. } = *self;
        let exclaim = |call| say!(words, "exclaim", word = wording::call(words, call));
        let shout = |text, colour| El::label(text, Type::Shout).ink(colour);
        let (at, size, content) = match banner.step {
            Step::Shout(darba) => {
                let text = wording::shout(words, darba.level);
                match darba.level {
                    DarbaLevel::One => {
                        (layout.prompt().center(), 0.55, shout(text, palette::IVORY))
                    }
                    DarbaLevel::Five => {
                        (layout.prompt().center(), 0.9, shout(text, palette::SAFFRON))
                    }
                    DarbaLevel::Ten => (layout.middle(), 1.45, self.on_ribbon(text)),
                }
            }
            Step::Call { seat, call } => {
                let style = if call == Call::Ronda { Type::Heading } else { Type::Title };
                let cry = bubble(exclaim(call), style, CardSet::EMPTY);
                (
                    layout.hand(seat),
                    1.0,
                    cry.filled(palette::SAFFRON, 18.0).edged(palette::NIGHT, 3.0),
                )
            }
            Step::Reveal { seat, call, cards } => {
                (layout.hand(seat), 1.0, bubble(wording::call(words, call), Type::Strong, cards))
            }
            Step::Challenge { seat, accused, rank, caught } => {
                let key = if caught.is_empty() { "challenge-wrong" } else { "challenge-right" };
                let [name, accused] =
                    [seat, accused].map(|s| wording::seat_name(words, self.rules, s));
                let text = say!(words, key, name = name, accused = accused, rank = rank.number());
                let at = if caught.is_empty() { layout.prompt().center() } else { layout.middle() };
                // Dark, since it lies over the cards on the table.
                let said = bubble(text, Type::Strong, caught).filled(palette::PANEL, 18.0);
                (at, 1.0, said.ink(palette::IVORY).edged(team_colour(seat.team()), 3.0))
            }
            Step::Tie(rank) => {
                let rank = rank.map(|rank| rank.number());
                let key = if rank.is_some() { "tie-arises" } else { "tie-lifted" };
                let text = say!(words, key, rank = rank.unwrap_or(0));
                (layout.prompt().center(), 1.0, bubble(text, Type::Strong, CardSet::EMPTY))
            }
            Step::Banner(award) => (layout.prompt().center(), 1.0, self.award(award)),
            Step::Fly(award) => return self.flying_points(award, banner.age),
            Step::Score(award) => return self.landing(award, banner.age),
            Step::Won(team) if team == PLAYER.team() => {
                (layout.middle(), 1.1, self.on_ribbon(say!(words, "victory")))
            }
            _ => return None,
        };
        let pop = &config.effects.pop;
        let grown = if self.calm { 1.0 } else { ease(pop, banner.age) };
        let fading = banner.ended.map_or(0.0, |ended| (banner.age - ended) / config.effects.fade.0);
        let content = content.scaled(size * (0.5 + 0.5 * grown));
        let content = content.turned(pop.spin.0.to_radians() * (1.0 - grown));
        let risen = at + Vec2::Y * 200.0 * pop.arc.0 * (1.0 - grown);
        Some(on(risen, [content]).faded((1.0 - fading).clamp(0.0, 1.0)))
    }

    fn on_ribbon(&self, text: String) -> El {
        let ribbon = El::row(22.0).pad(34.0, 0.0).filled(palette::NIGHT, 26.0);
        let star = || El::icon("star", 48.0).ink(palette::TERRACOTTA);
        let text = El::label(text, Type::Shout).ink(palette::SAFFRON);
        ribbon.edged(palette::SAFFRON, 3.0).with([star(), text, star()])
    }

    fn award(&self, award: Award) -> El {
        let (words, colour) = (self.words, team_colour(award.team));
        let who = El::label(wording::award_earner(words, self.rules, award), Type::Strong);
        let what = El::label(wording::award_title(words, award.kind), Type::Heading);
        let text = El::column(0.0).align(AlignItems::FlexStart).with([
            El::row(14.0).with([what, who.ink(colour)]),
            El::label(wording::award_about(words, award), Type::Small).muted(),
        ]);
        let points = El::column(0.0).centred().pad(14.0, 0.0).filled(colour, 10.0).with([
            El::label(format!("+{}", award.points), Type::Title)
                .style(|n| n.margin.bottom = px(-8)),
            El::label(team_name(words, self.layout.mode, award.team), Type::Small),
        ]);
        let banner = plate(El::row(16.0).pad(10.0, 8.0)).edged(colour, 2.5);
        banner.with([points.ink(palette::NIGHT), text, El::row(0.0)])
    }

    fn flying_points(&self, award: Award, age: f32) -> Option<El> {
        let how = &self.config.effects.points;
        let (from, to) = (self.layout.prompt().center(), score_spot(self.layout, award.team));
        let done = ease(how, age);
        let swell = (PI * done.clamp(0.0, 1.0)).sin();
        let at = from.lerp(to, done) - Vec2::Y * from.distance(to) * how.arc.0 * swell;
        let coin = El::row(0.0).centred().size(58.0, 58.0).filled(team_colour(award.team), 29.0);
        let points = El::label(format!("+{}", award.points), Type::Heading).ink(palette::NIGHT);
        let coin = coin.edged(palette::IVORY, 2.5).turned(how.spin.0.to_radians() * swell);
        (!self.calm && award.points > 0).then(|| on(at, [coin.with([points])]))
    }

    /// A ring that spreads from the score as it changes.
    fn landing(&self, award: Award, age: f32) -> Option<El> {
        let done = age / self.config.pauses.score.0;
        let ring = El::icon("ring", 96.0).ink(team_colour(award.team)).scaled(0.6 + 0.7 * done);
        let at = score_spot(self.layout, award.team);
        (!self.calm && done < 1.0).then(|| on(at, [ring]).faded(1.0 - done))
    }

    /// What the darba that can still grow is worth, and to whom.
    fn pending_darba(&self, scene: &Scene) -> El {
        let darba = scene.darba.filter(|_| scene.darba == scene.board.darba());
        let label = darba.map(|darba| {
            let name = wording::seat_name(self.words, self.rules, darba.seat);
            let text = say!(self.words, "darba-pending", name = name, points = darba.points());
            let colour = team_colour(darba.seat.team());
            pill().edged(colour, 1.5).with([El::label(text, Type::Small).ink(colour)])
        });
        on(self.layout.darba() + Vec2::Y * 42.0, label)
    }

    fn count(&self, scene: &Scene) -> El {
        let tally = |team: Team| {
            let count = scene.counted?[team];
            let number = El::label(count, Type::Title).ink(team_colour(team));
            let edge = if count > 20 { palette::SAFFRON } else { palette::EDGE };
            let tally = plate(El::row(0.0).centred().size(72.0, 56.0)).edged(edge, 2.5);
            Some(tally.with([number]))
        };
        let start = if self.layout.mirrored { 304.0 } else { -304.0 };
        let both =
            El::column(52.0).with([!PLAYER.team(), PLAYER.team()].into_iter().filter_map(tally));
        on(self.layout.middle() + Vec2::new(start, -34.0), [both])
    }
}
