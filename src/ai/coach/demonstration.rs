//! A deal that shows a reason at work: the round played on from the same hands, once after the
//! advised card and once after the other.

use std::cmp::Reverse;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::forecast::{Forecast, actions_up_to};
use super::key_rank::merit_of_rank;
use super::{Coach, Reason};
use crate::ai::belief::unannounced_pairs;
use crate::ai::search::{Assumptions, Playout, Search};
use crate::ai::style::Style;
use crate::config::{Announcing, ChanceModel};
use crate::notation::Record;
use crate::rules::{Action, BySeat, ByTeam, Card, Event, Game, Team, View};

#[derive(Clone, Debug, PartialEq)]
pub struct Demonstration {
    /// The position, with the hands that show the point. Its player cannot tell it from the true one.
    pub start: Record,
    pub advised: Continuation,
    pub other: Continuation,
    /// Whether what the reason speaks of happens, and the advised card ends ahead.
    pub shows_the_point: bool,
}

/// The rest of a round, after one card.
#[derive(Clone, Debug, PartialEq)]
pub struct Continuation {
    pub card: Card,
    /// From that card to the settlement, or to the match's end.
    pub actions: Vec<Action>,
    pub points: ByTeam<u16>,
    /// The cards that each team takes. `None` at the deck's end, where they have become points.
    pub cards: Option<ByTeam<u8>>,
    forecast: Forecast,
}

impl Continuation {
    /// The search plays the lowest card of a rank, for which `card` may stand in.
    fn of(playout: &Playout, lowest: Card, card: Card) -> Self {
        let mut game = playout.deal.clone();
        let mut actions = Vec::new();
        let mut points = ByTeam([0; 2]);
        let mut cards = ByTeam([0; 2]);
        let mut is_counted = false;
        for action in actions_up_to(playout.deal, playout.end) {
            let action = with_cards_swapped(action, lowest, card);
            // Refused only once the match is over.
            let Ok(events) = game.apply(action) else { break };
            actions.push(action);
            for &event in events.iter() {
                match event {
                    Event::Captured { seat, taken, .. } => cards[seat.team()] += taken.len() + 1,
                    Event::DarbaClosed { darba } => cards[darba.seat.team()] += darba.cards.len(),
                    Event::Counted { .. } => is_counted = true,
                    Event::Awarded(award) => points[award.team] += award.points,
                    _ => {}
                }
            }
        }
        let forecast = Forecast::of(playout.deal, playout.end);
        Self { card, actions, points, cards: (!is_counted).then_some(cards), forecast }
    }

    /// How far it puts a team ahead, in half points, which is what the count makes of a card.
    pub fn lead(&self, team: Team) -> i32 {
        let cards = self.cards.unwrap_or(ByTeam([0; 2]));
        let worth = |team| 2 * i32::from(self.points[team]) + i32::from(cards[team]);
        worth(team) - worth(!team)
    }
}

fn with_cards_swapped(action: Action, one: Card, another: Card) -> Action {
    match action {
        Action::Play { seat, card } if card == one => Action::Play { seat, card: another },
        Action::Play { seat, card } if card == another => Action::Play { seat, card: one },
        _ => action,
    }
}

/// Both cards, tried on one deal.
struct Trial {
    deal: Game,
    advised: Continuation,
    other: Continuation,
}

/// How well a trial shows a reason. The earlier fields matter more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Clarity {
    advised_ends_ahead: bool,
    bears_out_the_chances: bool,
    turns_on_the_key_rank: bool,
    hides_no_pair: bool,
}

impl Trial {
    fn gain(&self, team: Team) -> i32 {
        self.advised.lead(team) - self.other.lead(team)
    }

    fn clarity(&self, view: &View, reason: &Reason) -> Clarity {
        let bears_out = |measure| {
            let change = self.advised.forecast[measure] - self.other.forecast[measure];
            change * (reason.chance - reason.other_chance) > 0.0
        };
        let merit = |after: &Continuation| {
            merit_of_rank(reason.why, view, &after.forecast, reason.key.rank)
        };
        let mut others = view.board().order().filter(|&seat| seat != view.seat());
        Clarity {
            advised_ends_ahead: self.gain(view.seat().team()) > 0,
            bears_out_the_chances: reason.why.measure().is_none_or(bears_out),
            turns_on_the_key_rank: merit(&self.advised) > merit(&self.other),
            hides_no_pair: others
                .all(|seat| unannounced_pairs(view, seat, self.deal.hand(seat)) == 0),
        }
    }
}

impl Coach {
    /// Shows why one card beats another, at the end of a record. Of the deals that show it most
    /// clearly it takes the one of median gain, and not the most flattering. `None` if it finds
    /// no deal that fits.
    pub fn demonstrate(
        &self,
        record: &Record,
        reason: &Reason,
        advised: Card,
        other: Card,
    ) -> Option<Demonstration> {
        let view = record.game().view(record.game().board().turn()?);
        let trials = self.try_both(&view, advised, other).into_iter();
        let mut trials: Vec<_> =
            trials.map(|trial| (trial.clarity(&view, reason), trial)).collect();
        trials.sort_by_key(|(clarity, trial)| (Reverse(*clarity), trial.gain(view.seat().team())));
        for equally_clear in trials.chunk_by_mut(|(one, _), (next, _)| one == next) {
            equally_clear.rotate_left(equally_clear.len() / 2);
        }
        trials.into_iter().find_map(|(clarity, Trial { deal, advised, other })| {
            let start = redealt(record, &view, &deal)?;
            let shows_the_point = clarity.advised_ends_ahead && clarity.bears_out_the_chances;
            Some(Demonstration { start, advised, other, shows_the_point })
        })
    }

    fn try_both(&self, view: &View, advised: Card, other: Card) -> Vec<Trial> {
        let searched: Vec<_> = view.hand().one_of_each_rank().iter().collect();
        let mut after_advised = Vec::new();
        let mut after_other = Vec::new();
        let watch = |playout: Playout| {
            let lowest = searched[playout.place];
            if lowest.rank() == advised.rank() {
                let continuation = Continuation::of(&playout, lowest, advised);
                after_advised.push((playout.deal.clone(), continuation));
            } else if lowest.rank() == other.rank() {
                after_other.push(Continuation::of(&playout, lowest, other));
            }
        };
        let styles = BySeat::from_fn(|_| Style::SOUND);
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        // A deal is played on with the announcements that have been made, and no more.
        let assumptions = Assumptions {
            styles,
            announcing: Announcing::AtOnce,
            chance_model: ChanceModel::Corrected,
        };
        let search = Search::new(view, assumptions);
        search.try_cards(view.hand().one_of_each_rank(), self.deals, &mut rng, watch);

        // Every card is tried on the same deals, in the same order.
        let pairs = after_advised.into_iter().zip(after_other);
        pairs.map(|((deal, advised), other)| Trial { deal, advised, other }).collect()
    }
}

/// The record with its last round dealt as in the `supposed` game. `None` if the round could not
/// then have looked the same from the `view`.
fn redealt(record: &Record, view: &View, supposed: &Game) -> Option<Record> {
    let board = view.board();
    let is_deal = |action: &Action| matches!(action, Action::DealCards(_));
    let round_start = record.actions().iter().rposition(is_deal)?;
    let mut to_announce =
        BySeat::from_fn(|seat| board.ranks_behind_calls(seat, supposed.hand(seat)));

    let mut redealt = record.truncated(round_start);
    for mut action in record.actions()[round_start..].iter().copied() {
        match &mut action {
            Action::DealCards(deal) => {
                deal.hands = BySeat::from_fn(|seat| supposed.hand(seat) | board.played(seat));
            }
            Action::Announce { seat, rank } if *seat != view.seat() => {
                let ranks = to_announce[*seat].as_mut()?;
                *rank = ranks.last()?;
                *ranks -= *rank;
            }
            _ => {}
        }
        redealt.apply(action).ok()?;
    }
    (redealt.game().view(view.seat()) == *view).then_some(redealt)
}
