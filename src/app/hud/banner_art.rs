//! The banners: where each stands, and what it looks like.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::bubbles::{BubbleSpot, burst};
use super::scoreboard::score_spot;
use super::wording::Wording;
use crate::app::art::palette;
use crate::app::table::events::{CallMade, ChallengeMade};
use crate::app::table::{Grips, Layout, ease};
use crate::app::widgets::{self, El, TextStyle};
use crate::app::words::say;
use crate::config::AnimationConfig;
use crate::rules::{Award, Call, Card, DarbaLevel, DealerVerdict, Rank, Seat, Suit};

/// The width of a card in a banner, at which it fits the prompt's room.
const CARD_WIDTH: f32 = 44.0;
/// The scale at which a ribbon fits the prompt's room.
const RIBBON_SCALE: f32 = 0.72;
/// How far below its spot a banner appears, if the config's arc is 1.
const FULL_RISE: f32 = 200.0;
/// Room for the largest banner.
const ROOM: Vec2 = Vec2::new(1100.0, 200.0);

#[derive(Clone, Copy)]
pub enum Banner {
    Darba(DarbaLevel),
    DealerCapture(DealerVerdict),
    Victory,
    Call(CallMade),
    /// The player is not in the picture, so their call has no tail.
    OwnCall(Call),
    Challenge(ChallengeMade),
    Tie(Option<Rank>),
    Award {
        award: Award,
        is_under_calls: bool,
    },
    FlyingPoints(Award),
    LandedPoints(Award),
}

/// Where a banner stands. None of these covers a card on the table, a face or a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BannerSpot {
    Prompt,
    Speech(Seat),
    /// Under the cards of a contest, where the player's hand was.
    UnderCalls,
    /// On the scoreboard, or on the way there.
    Scoreboard,
}

impl Banner {
    pub fn spot(self) -> BannerSpot {
        match self {
            Self::Darba(_)
            | Self::DealerCapture(_)
            | Self::Victory
            | Self::OwnCall(_)
            | Self::Challenge(_)
            | Self::Tie(_)
            | Self::Award { is_under_calls: false, .. } => BannerSpot::Prompt,
            Self::Award { .. } => BannerSpot::UnderCalls,
            Self::Call(call) => BannerSpot::Speech(call.seat),
            Self::FlyingPoints(_) | Self::LandedPoints(_) => BannerSpot::Scoreboard,
        }
    }
}

pub struct BannerArt<'a> {
    pub words: Wording<'a>,
    pub layout: &'a Layout,
    pub grips: &'a Grips,
    pub config: &'a AnimationConfig,
    pub reduces_motion: bool,
}

impl BannerArt<'_> {
    /// A banner at this age in seconds, if any of it is to be seen.
    pub fn draw(&self, banner: Banner, age: f32) -> Option<El> {
        let (content, scale) = match banner {
            Banner::Darba(DarbaLevel::One) => (self.shout("shout-1", palette::IVORY), 0.55),
            Banner::Darba(DarbaLevel::Five) => (self.shout("shout-5", palette::SAFFRON), 0.8),
            Banner::Darba(DarbaLevel::Ten) => (self.shout_on_ribbon("shout-10"), RIBBON_SCALE),
            Banner::DealerCapture(verdict) => (self.dealer_capture(verdict), RIBBON_SCALE),
            Banner::Victory => (self.shout_on_ribbon("victory"), RIBBON_SCALE),
            Banner::OwnCall(call) => (burst(self.exclaim(call)), 0.9),
            Banner::Call(made) => return Some(self.call(made, age)),
            Banner::Challenge(challenge) => (self.challenge(challenge), 1.0),
            Banner::Tie(rank) => (self.tie(rank), 1.0),
            Banner::Award { award, .. } => (self.award(award), 1.0),
            Banner::FlyingPoints(award) => return self.flying_points(award, age),
            Banner::LandedPoints(award) => return self.landed_points(award, age),
        };
        Some(self.pop_up(content, scale, banner.spot(), age))
    }

    /// Grows from half of its `scale`, as it rises and turns into place.
    fn pop_up(&self, content: El, scale: f32, spot: BannerSpot, age: f32) -> El {
        let home = match spot {
            BannerSpot::UnderCalls => self.layout.contest() + Vec2::Y * 116.0,
            _ => self.layout.prompt().center(),
        };
        let pop = &self.config.effects.pop;
        let progress = if self.reduces_motion { 1.0 } else { ease(pop, age) };
        let still_to_go = 1.0 - progress;
        let at = home + Vec2::Y * FULL_RISE * pop.arc.0 * still_to_go;
        let angle = pop.spin.0.to_radians() * still_to_go;
        centred_on(at, content.scaled(scale * (0.5 + 0.5 * progress)).turned(angle))
    }

    fn shout(&self, key: &str, colour: Color) -> El {
        El::label(say!(self.words, key), TextStyle::Shout).ink(colour)
    }

    fn shout_on_ribbon(&self, key: &str) -> El {
        ribbon(self.shout(key, palette::SAFFRON), palette::SAFFRON)
    }

    fn dealer_capture(&self, verdict: DealerVerdict) -> El {
        let between_two = |rank, key, colour| {
            let card = || widgets::cards([Card::new(rank, Suit::Coins)], 60.0).turned(0.12);
            ribbon(El::row(26.0).with([card(), self.shout(key, colour), card()]), colour)
        };
        match verdict {
            DealerVerdict::King => between_two(Rank::KING, "shout-king", palette::SAFFRON),
            _ => between_two(Rank::ACE, "shout-ace", palette::THEM),
        }
    }

    fn exclaim(&self, call: Call) -> String {
        say!(self.words, "exclaim", word = self.words.call(call))
    }

    fn call(&self, made: CallMade, age: f32) -> El {
        let progress = if self.reduces_motion { 1.0 } else { ease(&self.config.effects.pop, age) };
        let spot = BubbleSpot::of(self.layout.side(made.seat), self.layout, self.grips);
        spot.shout(self.exclaim(made.call), 0.3.lerp(1.0, progress))
    }

    fn tie(&self, rank: Option<Rank>) -> El {
        let text = match rank {
            Some(rank) => say!(self.words, "tie-arises", rank = rank.number()),
            None => say!(self.words, "tie-lifted"),
        };
        bubble(El::row(0.0).pad(18.0, 8.0)).with([El::label(text, TextStyle::Strong)])
    }

    fn challenge(&self, challenge: ChallengeMade) -> El {
        let words = self.words;
        let key = if challenge.is_right() { "challenge-right" } else { "challenge-wrong" };
        let sentence = say!(
            words,
            key,
            name = words.seat(challenge.seat),
            accused = words.seat(challenge.accused),
            rank = challenge.rank.number(),
        );
        let text = El::prose(sentence, TextStyle::Strong);
        let frame = bubble(El::row(14.0).pad(14.0, 6.0))
            .style(|node| node.max_width = px(self.layout.row_width()));
        if challenge.is_right() {
            let proof = widgets::cards(challenge.caught.iter(), CARD_WIDTH).unshrinkable();
            frame.with([proof, text])
        } else {
            let cross = El::row(0.0)
                .centred()
                .size(40.0, 40.0)
                .filled(palette::IVORY, 20.0)
                .with([El::icon("close", 28.0).ink(palette::WRONG)]);
            frame.filled(palette::WRONG, 10.0).ink(palette::IVORY).with([cross, text])
        }
    }

    fn award(&self, award: Award) -> El {
        let words = self.words;
        let colour = words.colour(award.team);

        let number = El::label(format!("+{}", award.points), TextStyle::Title)
            .style(|node| node.margin.bottom = px(-8));
        let points = El::column(0.0)
            .centred()
            .pad(14.0, 0.0)
            .filled(colour, 6.0)
            .with([number, El::label(words.team(award.team), TextStyle::Small)]);

        let what = El::label(words.award_title(award.kind), TextStyle::Heading);
        let who = El::label(words.earner(award), TextStyle::Strong);
        let why = El::label(words.award_about(award), TextStyle::Small);
        let text = El::column(0.0)
            .align(AlignItems::FlexStart)
            .with([El::row(14.0).with([what, who]), why]);

        let end_gap = El::row(0.0);
        bubble(El::row(14.0).pad(6.0, 6.0)).with([points, text, end_gap])
    }

    /// A coin that flies in an arc from the prompt to the team's score.
    fn flying_points(&self, award: Award, age: f32) -> Option<El> {
        if self.reduces_motion || award.points == 0 {
            return None;
        }
        let flight = &self.config.effects.points;
        let from = self.layout.prompt().center();
        let to = score_spot(self.layout, award.team);
        let progress = ease(flight, age);
        let height = (PI * progress.clamp(0.0, 1.0)).sin();
        let at = from.lerp(to, progress) - Vec2::Y * from.distance(to) * flight.arc.0 * height;

        let points =
            El::label(format!("+{}", award.points), TextStyle::Heading).ink(palette::NIGHT);
        let coin = El::row(0.0)
            .centred()
            .size(58.0, 58.0)
            .filled(self.words.colour(award.team), 29.0)
            .edged(palette::IVORY, 2.5)
            .turned(flight.spin.0.to_radians() * height)
            .with([points]);
        Some(centred_on(at, coin))
    }

    /// A ring that spreads from the score as it changes.
    fn landed_points(&self, award: Award, age: f32) -> Option<El> {
        let seconds = self.config.pauses.score.0;
        if self.reduces_motion || age >= seconds {
            return None;
        }
        let progress = age / seconds;
        let ring = El::icon("ring", 96.0)
            .ink(self.words.colour(award.team))
            .scaled(0.6 + 0.7 * progress)
            .faded(1.0 - progress);
        Some(centred_on(score_spot(self.layout, award.team), ring))
    }
}

fn centred_on(at: Vec2, content: El) -> El {
    El::column(0.0).centred().at(Rect::from_center_size(at, ROOM)).with([content])
}

/// A bubble of paper, in dark ink.
fn bubble(content: El) -> El {
    content.filled(palette::IVORY, 10.0).edged(palette::NIGHT, 2.0).ink(palette::NIGHT)
}

fn ribbon(content: El, colour: Color) -> El {
    let star = || El::icon("khatam", 48.0).ink(palette::TERRACOTTA);
    let ribbon = El::row(22.0).pad(34.0, 0.0).filled(palette::NIGHT, 26.0).edged(colour, 3.0);
    ribbon.with([star(), content, star()])
}
