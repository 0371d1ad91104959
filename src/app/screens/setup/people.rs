//! Everyone who could take a chair, dealt on the cloth like cards. The regulars of a café that has
//! not been won lie face down.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::choosing::Invite;
use super::places::chosen_look;
use super::strength::Strengths;
use crate::app::art::{Mood, Picture, palette};
use crate::app::play::{Company, HOUSE_PLAYERS};
use crate::app::screens::paging::Pages;
use crate::app::screens::shared_controls::{levels_on_offer, padlock, tea_of};
use crate::app::screens::standing::CurrentStanding;
use crate::app::shell::{CurrentTour, Library, Set, Tuning};
use crate::app::widgets::{El, Intent, Look, TextStyle, control, pill};
use crate::app::words::{Words, say};
use crate::cafe::Cafe;
use crate::store::Chair;

const CARD: Vec2 = Vec2::new(82.0, 126.0);
const CARD_GAP: f32 = 3.0;
/// How far the chosen card stands above the others.
const LIFT: f32 = 6.0;
const LEVELS_IN_A_ROW: usize = 4;
const PAIRS_IN_A_ROW: usize = 6;

#[derive(SystemParam)]
pub struct People<'w> {
    tour: Res<'w, CurrentTour>,
    standing: Res<'w, CurrentStanding>,
    tuning: Res<'w, Tuning>,
    library: Res<'w, Library>,
    pages: Res<'w, Pages>,
}

/// What each card needs to know.
struct Offer<'a> {
    words: &'a Words,
    company: &'a Company,
    chair: Chair,
    strengths: &'a Strengths<'a>,
}

impl People<'_> {
    /// The house players with their levels, and the regulars.
    pub fn rows(
        &self,
        words: &Words,
        company: &Company,
        chair: Chair,
        strengths: &Strengths,
    ) -> [El; 2] {
        let offer = Offer { words, company, chair, strengths };
        let house_players = card_row().with(HOUSE_PLAYERS.map(|face| offer.card(face, None)));
        let levels = self.pages.fit(words, "levels", LEVELS_IN_A_ROW, self.levels(&offer));
        let regulars = self.pages.fit(words, "regulars", PAIRS_IN_A_ROW, self.regulars(&offer));
        [
            El::row(14.0).with([house_players, card_row().with(levels)]),
            El::row(9.0).align(AlignItems::Stretch).with(regulars),
        ]
    }

    fn levels(&self, offer: &Offer) -> Vec<El> {
        let Offer { words, company, chair, strengths } = *offer;
        let seated = company.in_chair(chair).filter(|seated| seated.is_house_player());
        let chosen = seated.map(|seated| &seated.profile);
        let glass = |level| {
            let is_chosen = Some(&level) == chosen;
            let look = if is_chosen { Look::Primary } else { Look::Plain };
            let name = El::label(words.level(&level), TextStyle::Small).truncated(CARD.x - 4.0);
            let rating = El::label(strengths.figure(&level), TextStyle::Small);
            let tea = El::picture(tea_of(&level), 66.0);
            upright(control(look, Set(company.at_level(chair, level))))
                .checked(is_chosen)
                .with([tea, name, rating])
        };
        levels_on_offer(words, &self.tuning.ai, chosen).into_iter().map(glass).collect()
    }

    /// Two by two: those that the player's own files add, and then each café's.
    fn regulars(&self, offer: &Offer) -> Vec<El> {
        if self.standing.get().is_none() {
            let reading = El::label(say!(offer.words, "history-reading"), TextStyle::Body);
            return vec![El::row(0.0).height(CARD.y).with([reading])];
        }
        let mut pairs = Vec::new();
        let profiles = self.tuning.ai.profiles.iter().map(|(name, _)| name);
        let own = profiles.filter(|name| !self.tour.is_regular(name));
        let own: Vec<_> = own.filter_map(|name| offer.words.regular(name)).collect();
        for two in own.chunks(2) {
            pairs.push(card_row().with(two.iter().map(|face| offer.regular_card(face))));
        }
        for cafe in &self.tour.cafes {
            let faces = cafe.regulars.iter().filter_map(|id| offer.words.regular(id));
            let is_seated = faces.clone().any(|face| offer.company.chair_of(face).is_some());
            let is_won = self.standing.won(&self.tour).any(|won| won.id == cafe.id);
            if is_won {
                pairs.push(card_row().with(faces.map(|face| offer.regular_card(face))));
            } else if is_seated {
                // The config, or a history that has since been removed, has put them there.
                let seated = faces.filter(|face| offer.company.chair_of(face).is_some());
                pairs.push(card_row().with(seated.map(|face| offer.regular_card(face))));
            } else {
                pairs.push(self.face_down(offer.words, cafe));
            }
        }
        pairs
    }

    fn face_down(&self, words: &Words, cafe: &Cafe) -> El {
        let picture = Picture::BackOf(self.library.drawing_id("cards/backs", &cafe.id));
        let back = El::picture(picture, CARD.x - 4.0).ink(palette::OUT_OF_REACH);
        let backs = El::row(4.0).with([back.clone(), back]);
        let town = words.name("theme", &cafe.id);
        let name = El::label(&town, TextStyle::Small).truncated(2.0 * CARD.x - 32.0);
        let caption = El::column(4.0).centred().with([padlock(), pill().with([name])]);
        let caption = caption.style(|node| node.position_type = PositionType::Absolute);
        El::row(0.0)
            .centred()
            .width(2.0 * CARD.x + CARD_GAP)
            .on_press(Look::Bare, Intent::NONE)
            .tip(say!(words, "seat-locked", town = town.clone()))
            .spoken(say!(words, "seat-locked", town = town))
            .with([backs, caption])
    }
}

impl Offer<'_> {
    fn regular_card(&self, face: &'static str) -> El {
        self.card(face, Some(self.strengths.figure(face)))
    }

    fn card(&self, face: &'static str, rating: Option<String>) -> El {
        let seated_in = self.company.chair_of(face);
        let is_chosen = seated_in == Some(self.chair);
        let sits_elsewhere = seated_in.is_some() && !is_chosen;
        let mood = if is_chosen { Mood::Glad } else { Mood::Calm };
        let about = if sits_elsewhere {
            say!(self.words, "seat-swap")
        } else {
            self.words.name("about", face)
        };
        let name = El::prose(self.words.name("name", face), TextStyle::Small).centred();
        upright(control(chosen_look(is_chosen), Invite { chair: self.chair, face }))
            .checked(is_chosen)
            .tip(about)
            .moved(Vec2::NEG_Y * if is_chosen { LIFT } else { 0.0 })
            .with([El::picture(Picture::Portrait(face, mood), 70.0), name])
            .with(rating.map(|rating| El::label(rating, TextStyle::Small)))
            .with(sits_elsewhere.then(swap_badge))
    }
}

fn card_row() -> El {
    El::row(CARD_GAP).align(AlignItems::Stretch)
}

/// Gives a control a card's shape, with its parts one above another.
fn upright(control: El) -> El {
    control.width(CARD.x).min_height(CARD.y).pad(1.0, 3.0).style(|node| {
        node.flex_direction = FlexDirection::Column;
        node.row_gap = px(0);
    })
}

/// Marks someone who sits in another chair, and would change places.
fn swap_badge() -> El {
    El::row(0.0)
        .centred()
        .at(Rect::new(1.0, 1.0, 25.0, 25.0))
        .filled(palette::GREEN_INK, 12.0)
        .edged(palette::PAPER, 1.5)
        .with([El::icon("swap", 15.0).ink(palette::PAPER)])
}
