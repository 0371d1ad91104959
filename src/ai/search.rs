//! The search: each card is tried on many deals that explain the round so far, and each deal is
//! played to the round's end, every seat choosing in its own style from its own hand. The last
//! round of a deck in 1v1 hides nothing, and is solved exactly.

use arrayvec::ArrayVec;
use rand::Rng;

use super::belief::{Belief, World, unannounced_pairs};
use super::chance::Prospect;
use super::position::{Position, apply_unless_over, best};
use super::style::{Style, Whims};
use super::waiting::chance_to_wait;
use crate::config::{Announcing, ChanceModel};
use crate::rules::{Action, Board, BySeat, Card, CardSet, Game, Mode, RankSet, Seat, View};

/// How often a player is believed to leave a pair unannounced.
const HIDDEN_PAIR: f32 = 0.04;
/// A point of lead is worth this much winning chance on its own, so that play stays sound in a
/// match that is all but decided.
const CHANCE_PER_POINT: f32 = 0.002;
/// The network's first impression counts as much as so many searched deals.
const IMPRESSION_IN_DEALS: f32 = 120.0;

/// What the search found for one card.
pub struct Finding {
    /// The chance of winning the match.
    pub chance: f32,
    /// The card's worth in points. Only differences between cards mean anything.
    pub worth: f32,
    /// What a point is worth in winning chance.
    pub chance_per_point: f32,
    /// Whether that is against the best defence, with no card unknown.
    pub is_exact: bool,
}

impl Finding {
    /// The card's worth by a search of so many deals and by the network's first impression.
    pub fn weighed(&self, impression: f32, deals: usize) -> f32 {
        // Beside an exact result, the impression only parts cards that are as good.
        let deals = if self.is_exact { 50.0 * IMPRESSION_IN_DEALS } else { deals as f32 };
        let trust = deals / (deals + IMPRESSION_IN_DEALS);
        impression + trust * (self.worth - impression)
    }
}

/// One card, tried on one deal to the round's end.
pub struct Playout<'a> {
    /// The place of the card's rank among those in the hand.
    pub place: usize,
    /// The deal's share of all that were drawn.
    pub weight: f32,
    pub deal: &'a Game,
    /// The board after the round's last card.
    pub end: &'a Board,
    /// What the search makes as great as it can: little else than the chance of winning.
    pub merit: f32,
}

/// Where a round led.
#[derive(Clone, Copy)]
struct RoundEnd {
    /// The board after its last card.
    board: Board,
    /// The searching team's, once it is settled.
    prospect: Prospect,
}

/// What a search takes the seats to be like.
#[derive(Clone, Copy)]
pub struct Assumptions {
    pub styles: BySeat<Style>,
    pub announcing: Announcing,
    pub chance_model: ChanceModel,
}

/// A search from the view of the seat to play.
pub struct Search<'a> {
    view: &'a View,
    assumptions: Assumptions,
    root: Position,
    belief: Belief<'a>,
}

impl<'a> Search<'a> {
    pub fn new(view: &'a View, assumptions: Assumptions) -> Self {
        let belief = Belief::new(view, likelihood(view, assumptions));
        Self { view, assumptions, root: Position::of(view.board()), belief }
    }

    /// Tries each of these cards on the same `deals` deals, and shows `watch` each playout. Finds
    /// nothing in the rare case that no deal fits the announcements.
    pub fn try_cards(
        &self,
        cards: CardSet,
        deals: usize,
        rng: &mut impl Rng,
        mut watch: impl FnMut(Playout),
    ) -> ArrayVec<Finding, 4> {
        let worlds = self.belief.imagine(deals, rng);
        if worlds.is_empty() {
            return ArrayVec::new();
        }

        let styles = self.assumptions.styles;
        let whims: Vec<_> =
            worlds.iter().map(|_| BySeat::from_fn(|seat| Whims::roll(styles[seat], rng))).collect();
        let board = self.view.board();
        let is_exact = board.mode() == Mode::OneVsOne && board.stock_size() == 0;
        let mut chance_per_point = CHANCE_PER_POINT;
        let mut findings = ArrayVec::new();
        for (place, card) in cards.iter().enumerate() {
            let mut finding = Finding { chance: 0.0, worth: 0.0, chance_per_point, is_exact };
            for (World { game, draws }, whims) in worlds.iter().zip(&whims) {
                let held_back = self.held_back(game);
                let end = if is_exact {
                    self.solve(game.clone(), card, held_back)
                } else {
                    self.play_out(game, card, held_back, whims)
                };
                let weight = *draws as f32 / deals as f32;
                let merit = merit(end.prospect);
                watch(Playout { place, weight, deal: game, end: &end.board, merit });
                finding.chance += weight * end.prospect.chance;
                finding.worth += weight * merit;
                chance_per_point += weight * end.prospect.slope / f32::from(cards.len());
            }
            findings.push(finding);
        }
        for finding in &mut findings {
            finding.worth /= chance_per_point;
            finding.chance_per_point = chance_per_point;
        }
        findings
    }

    /// The pairs that each seat will announce as it plays from them.
    fn held_back(&self, game: &Game) -> BySeat<RankSet> {
        match self.assumptions.announcing {
            Announcing::AtOnce => BySeat::default(),
            Announcing::Late => BySeat::from_fn(|seat| game.unannounced(seat)),
        }
    }

    /// Where the round leads if this card is played next, and both sides then play it perfectly.
    fn solve(&self, mut game: Game, card: Card, held_back: BySeat<RankSet>) -> RoundEnd {
        announce_and_play(&mut game, card, held_back);
        let best_reply = game.board().turn().and_then(|next| {
            let sign = if next.team() == self.view.seat().team() { 1.0 } else { -1.0 };
            let replies = game.hand(next).one_of_each_rank().iter();
            let ends = replies.map(|reply| self.solve(game.clone(), reply, held_back));
            best(ends.map(|end| (end, sign * merit(end.prospect))))
        });
        best_reply.unwrap_or_else(|| RoundEnd { board: *game.board(), prospect: self.settle(game) })
    }

    fn play_out(
        &self,
        game: &Game,
        card: Card,
        held_back: BySeat<RankSet>,
        whims: &BySeat<Whims>,
    ) -> RoundEnd {
        let choose = |position: &Position, hand| {
            let seat = position.board.next_to_play();
            self.assumptions.styles[seat].choose(position, hand, &whims[seat])
        };
        let seat = self.view.seat();
        let mut position = self.root;
        position.announce_if_due(card, game.hand(seat), held_back[seat]);
        position.play(card);
        position.play_out_announcing(&BySeat::from_fn(|seat| game.hand(seat)), held_back, choose);
        // The board knows no ranks behind the announcements, so the game itself must settle them.
        let mut game = game.clone();
        let already_played = game.board().plays().count();
        for (_, card) in position.board.plays().skip(already_played) {
            announce_and_play(&mut game, card, held_back);
        }
        RoundEnd { board: position.board, prospect: self.settle(game) }
    }

    fn settle(&self, mut game: Game) -> Prospect {
        apply_unless_over(&mut game, Action::Settle);
        Prospect::of(game.board(), self.view.seat().team(), self.assumptions.chance_model)
    }
}

fn merit(prospect: Prospect) -> f32 {
    prospect.chance + CHANCE_PER_POINT * prospect.lead
}

/// The second card of a pair that was held back is refused its announcement, which changes nothing.
#[inline]
fn announce_and_play(game: &mut Game, card: Card, held_back: BySeat<RankSet>) {
    let seat = game.board().next_to_play();
    if held_back[seat].contains(card.rank()) {
        apply_unless_over(game, Action::Announce { seat, rank: card.rank() });
    }
    apply_unless_over(game, Action::Play { seat, card });
}

/// How well a seat's holding a hand would explain what it has announced and played in this round.
fn likelihood(view: &View, assumptions: Assumptions) -> impl FnMut(Seat, CardSet) -> f32 {
    struct PastPlay {
        seat: Seat,
        card: Card,
        before: Position,
    }

    let mut history = Vec::new();
    let mut position = Position::opening(view.board().rewound());
    for (seat, card) in view.board().plays() {
        history.push(PastPlay { seat, card, before: position });
        position.play(card);
    }
    let Assumptions { styles, announcing, .. } = assumptions;
    let waiting = BySeat::from_fn(|seat| chance_to_wait(view, seat).max(HIDDEN_PAIR));
    move |seat, hand| {
        let dealt = hand | view.board().played(seat);
        let own_plays = history.iter().filter(|play| play.seat == seat);
        let chances = own_plays.map(|play| {
            let held = dealt - play.before.board.played(seat);
            styles[seat].chance_to_play(&play.before, held, play.card)
        });
        let unannounced = unannounced_pairs(view, seat, hand);
        let may_yet_be = match announcing {
            Announcing::AtOnce => 0,
            Announcing::Late => unannounced.min(view.board().intact_pairs(seat, hand).len().into()),
        };
        chances.product::<f32>()
            * HIDDEN_PAIR.powi(unannounced - may_yet_be)
            * waiting[seat].powi(may_yet_be)
    }
}
