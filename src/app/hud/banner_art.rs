//! What each banner looks like.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::score::score_spot;
use super::wording::Wording;
use crate::app::art::palette;
use crate::app::table::{Layout, Step, ease};
use crate::app::widgets::{self, El, Type, plate};
use crate::app::words::say;
use crate::config::AnimationConfig;
use crate::rules::{Award, Call, Card, CardSet, DarbaLevel, DealerVerdict, Rank, Seat, Suit};

/// The width of a card in a banner, at which it fits the prompt's room.
const CARD: f32 = 44.0;

/// Where a banner stands. None of these covers a card on the table, a plate or a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Prompt,
    Speech(Seat),
    /// Where a hand was, once it is empty.
    Hand(Seat),
    /// On its way to the scoreboard.
    Air,
}

pub struct BannerArt<'a> {
    pub words: Wording<'a>,
    pub layout: &'a Layout,
    pub config: &'a AnimationConfig,
    pub calm: bool,
}

/// Centres something on a point.
fn on(at: Vec2, content: El) -> El {
    let room = Rect::from_center_size(at, Vec2::new(1100.0, 200.0));
    El::column(0.0).centred().at(room).with([content])
}

impl BannerArt<'_> {
    pub fn draw(&self, step: &Step, room: Slot, age: f32) -> Option<El> {
        let (size, content) = match *step {
            Step::Fly(award) => return self.flying_points(award, age),
            Step::Score(award) => return self.landing(award, age),
            _ => self.content(step)?,
        };
        let at = match room {
            Slot::Speech(seat) => self.layout.speech(seat).center(),
            Slot::Hand(seat) => self.layout.hand(seat),
            Slot::Prompt | Slot::Air => self.layout.prompt().center(),
        };
        let pop = &self.config.effects.pop;
        let grown = if self.calm { 1.0 } else { ease(pop, age) };
        let content = content.scaled(size * (0.5 + 0.5 * grown));
        let risen = at + Vec2::Y * 200.0 * pop.arc.0 * (1.0 - grown);
        Some(on(risen, content.turned(pop.spin.0.to_radians() * (1.0 - grown))))
    }

    /// A banner, and how much it is scaled.
    fn content(&self, step: &Step) -> Option<(f32, El)> {
        let words = self.words;
        let shout = |key: &str, colour| El::label(say!(words, key), Type::Shout).ink(colour);
        Some(match *step {
            Step::Shout(darba) => match darba.level {
                DarbaLevel::One => (0.55, shout("shout-1", palette::IVORY)),
                DarbaLevel::Five => (0.8, shout("shout-5", palette::SAFFRON)),
                DarbaLevel::Ten => {
                    (0.72, ribbon(shout("shout-10", palette::SAFFRON), palette::SAFFRON))
                }
            },
            Step::Flourish(verdict) => {
                let (rank, key, colour) = match verdict {
                    DealerVerdict::King => (Rank::KING, "shout-king", palette::SAFFRON),
                    _ => (Rank::ACE, "shout-ace", palette::THEM),
                };
                let card = || widgets::cards([Card::new(rank, Suit::Coins)], 60.0).turned(0.12);
                (0.72, ribbon(El::row(26.0).with([card(), shout(key, colour), card()]), colour))
            }
            Step::Won(_) => (0.72, ribbon(shout("victory", palette::SAFFRON), palette::SAFFRON)),
            Step::Call { call, .. } => {
                let cry = El::label(say!(words, "exclaim", word = words.call(call)), Type::Strong);
                let bubble = El::row(0.0).pad(14.0, 0.0).filled(palette::SAFFRON, 16.0);
                let bubble = bubble.edged(palette::NIGHT, 2.0).ink(palette::NIGHT).with([cry]);
                (if call == Call::Ronda { 1.1 } else { 1.25 }, bubble)
            }
            Step::Reveal { cards, .. } => {
                let shown = El::row(0.0).pad(8.0, 6.0).filled(palette::SAFFRON, 12.0);
                (1.0, shown.with([widgets::cards(cards.iter().take(3), CARD)]))
            }
            Step::Challenge { seat, accused, rank, caught } => {
                (1.0, self.challenge([seat, accused], rank, caught))
            }
            Step::Tie(rank) => {
                let key = if rank.is_some() { "tie-arises" } else { "tie-lifted" };
                let text = say!(words, key, rank = rank.map_or(0, Rank::number));
                let banner = plate(El::row(0.0).pad(18.0, 8.0)).edged(palette::SAFFRON, 2.5);
                (1.0, banner.with([El::label(text, Type::Strong)]))
            }
            Step::Banner(award) => (1.0, self.award(award)),
            _ => return None,
        })
    }

    fn challenge(&self, [seat, accused]: [Seat; 2], rank: Rank, caught: CardSet) -> El {
        let key = if caught.is_empty() { "challenge-wrong" } else { "challenge-right" };
        let [name, accused] = [seat, accused].map(|seat| self.words.seat(seat));
        let text = El::prose(
            say!(self.words, key, name = name, accused = accused, rank = rank.number()),
            Type::Strong,
        );
        let banner = plate(El::row(14.0).pad(14.0, 6.0))
            .style(|node| node.max_width = px(self.layout.row_width()));
        if caught.is_empty() {
            let cross = El::row(0.0).centred().size(40.0, 40.0).filled(palette::IVORY, 20.0);
            let cross = cross.with([El::icon("close", 28.0).ink(palette::WRONG)]);
            banner.filled(palette::WRONG, 12.0).edged(palette::NIGHT, 2.5).with([cross, text])
        } else {
            let proof = widgets::cards(caught.iter(), CARD).style(|node| node.flex_shrink = 0.0);
            banner.edged(self.words.colour(seat.team()), 2.5).with([proof, text])
        }
    }

    fn award(&self, award: Award) -> El {
        let (words, colour) = (self.words, self.words.colour(award.team));
        let who = El::label(words.earner(award), Type::Strong).ink(colour);
        let what = El::label(words.award_title(award.kind), Type::Heading);
        let text = El::column(0.0).align(AlignItems::FlexStart).with([
            El::row(14.0).with([what, who]),
            El::label(words.award_about(award), Type::Small).muted(),
        ]);
        let points = El::column(0.0).centred().pad(14.0, 0.0).filled(colour, 10.0).with([
            El::label(format!("+{}", award.points), Type::Title)
                .style(|n| n.margin.bottom = px(-8)),
            El::label(words.team(award.team), Type::Small),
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
        let coin =
            El::row(0.0).centred().size(58.0, 58.0).filled(self.words.colour(award.team), 29.0);
        let points = El::label(format!("+{}", award.points), Type::Heading).ink(palette::NIGHT);
        let coin = coin.edged(palette::IVORY, 2.5).turned(how.spin.0.to_radians() * swell);
        (!self.calm && award.points > 0).then(|| on(at, coin.with([points])))
    }

    /// A ring that spreads from the score as it changes.
    fn landing(&self, award: Award, age: f32) -> Option<El> {
        let done = age / self.config.pauses.score.0;
        let ring =
            El::icon("ring", 96.0).ink(self.words.colour(award.team)).scaled(0.6 + 0.7 * done);
        let at = score_spot(self.layout, award.team);
        (!self.calm && done < 1.0).then(|| on(at, ring.faded(1.0 - done)))
    }
}

fn ribbon(content: El, colour: Color) -> El {
    let star = || El::icon("star", 48.0).ink(palette::TERRACOTTA);
    let ribbon = El::row(22.0).pad(34.0, 0.0).filled(palette::NIGHT, 26.0).edged(colour, 3.0);
    ribbon.with([star(), content, star()])
}
