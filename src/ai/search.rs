//! The search: each card is tried on many deals that explain the round so far, and each deal is
//! played to the round's end, every seat choosing in its own style from its own hand. The last
//! round of a deck in 1v1 hides nothing, and is solved exactly.

use arrayvec::ArrayVec;
use rand::Rng;

use super::belief::{World, imagine, unannounced_pairs};
use super::chance::Prospect;
use super::network::Network;
use super::position::{Position, best};
use super::style::{Style, Whims};
use crate::rules::{Action, Board, BySeat, Card, CardSet, Game, Mode, Seat, Team, View};

/// How often a player is believed to leave a pair unannounced.
const HIDDEN_PAIR: f32 = 0.04;
/// A point of lead is worth this much winning chance on its own, so that play stays sound in a
/// match that is all but decided.
const CHANCE_PER_POINT: f32 = 0.002;
/// The network's first impression counts as much as so many searched deals.
const IMPRESSION_IN_DEALS: f32 = 120.0;

/// What the search found for one card.
pub struct Finding {
    pub card: Card,
    /// The chance of winning the match.
    pub chance: f32,
    /// The card's worth in points. Only differences between cards mean anything.
    pub worth: f32,
    /// Whether that is against the best defence, with no card unknown.
    is_exact: bool,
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

/// Tries each rank in the hand of the seat to play on `deals` deals, expecting each seat to play
/// as it has so far. Finds nothing in the rare case that no deal fits the announcements.
pub fn search(view: &View, deals: usize, rng: &mut impl Rng) -> ArrayVec<Finding, 4> {
    search_watching(view, Style::of_each_seat(view), deals, rng, |_, _, _, _| {})
}

/// The same search among seats of these styles. `watch` is given each rank's place in the hand,
/// with a deal's weight, the deal, and the board at which its round ended.
pub fn search_watching(
    view: &View,
    styles: BySeat<Style>,
    deals: usize,
    rng: &mut impl Rng,
    mut watch: impl FnMut(usize, f32, &Game, &Board),
) -> ArrayVec<Finding, 4> {
    let root = Position::of(view.board());
    let worlds = imagine(view, deals, rng, explain(view, styles));
    if worlds.is_empty() {
        return ArrayVec::new();
    }

    let whims: Vec<_> =
        worlds.iter().map(|_| BySeat::from_fn(|seat| Whims::roll(styles[seat], rng))).collect();
    let cards = view.hand().one_of_each_rank();
    let is_exact = view.board().mode() == Mode::OneVsOne && view.board().stock_size() == 0;
    let mut slope = CHANCE_PER_POINT;
    let mut findings = ArrayVec::new();
    for card in cards.iter() {
        let mut finding = Finding { card, chance: 0.0, worth: 0.0, is_exact };
        for (World { game, draws }, whims) in worlds.iter().zip(&whims) {
            let weight = *draws as f32 / deals as f32;
            let (prospect, end) = if is_exact {
                solve(game.clone(), card, view.seat().team())
            } else {
                play_out(game, root.after(card), view.seat().team(), |position, hand| {
                    let seat = position.board.next_to_play();
                    styles[seat].choose(position, hand, &whims[seat])
                })
            };
            watch(findings.len(), weight, game, &end);
            finding.chance += weight * prospect.chance;
            finding.worth += weight * merit(prospect);
            slope += weight * prospect.slope / f32::from(cards.len());
        }
        findings.push(finding);
    }
    for finding in &mut findings {
        finding.worth /= slope;
    }
    findings
}

fn merit(prospect: Prospect) -> f32 {
    prospect.chance + CHANCE_PER_POINT * prospect.lead
}

/// A team's prospects if this card is played next, and both sides then play the round perfectly.
fn solve(mut game: Game, card: Card, team: Team) -> (Prospect, Board) {
    let seat = game.board().next_to_play();
    game.apply_with(Action::Play { seat, card }, |_| {}).ok();
    let best_reply = game.board().turn().and_then(|next| {
        let sign = if next.team() == team { 1.0 } else { -1.0 };
        let replies = game.hand(next).one_of_each_rank().iter();
        let ends = replies.map(|reply| solve(game.clone(), reply, team));
        best(ends.map(|end| (end, sign * merit(end.0))))
    });
    best_reply.unwrap_or_else(|| {
        let end = *game.board();
        // Refused only once the match is over.
        game.apply_with(Action::Settle, |_| {}).ok();
        (Prospect::of(game.board(), team), end)
    })
}

/// A team's prospects if a round that has just been dealt is played soundly by everyone.
pub fn prospect_of_the_cards(dealt: &Game, team: Team) -> Prospect {
    let mut game = dealt.clone();
    for held in dealt.board().order().flat_map(|seat| dealt.view(seat).announceable()) {
        game.apply_with(Action::Announce { seat: held.seat, rank: held.rank }, |_| {}).ok();
    }
    let network = Network::trained(game.board().mode());
    let choose = |position: &Position, hand| network.choose(position, hand);
    play_out(&game, Position::opening(*game.board()), team, choose).0
}

fn play_out(
    game: &Game,
    mut position: Position,
    team: Team,
    choose: impl FnMut(&Position, CardSet) -> Option<Card>,
) -> (Prospect, Board) {
    position.play_out(&BySeat::from_fn(|seat| game.hand(seat)), choose);
    // The board knows no ranks behind the announcements, so the game itself must settle them.
    let mut game = game.clone();
    let known = game.board().plays().count();
    let plays = position.board.plays().skip(known).map(|(seat, card)| Action::Play { seat, card });
    for action in plays.chain([Action::Settle]) {
        // Refused only once the match is over.
        game.apply_with(action, |_| {}).ok();
    }
    (Prospect::of(game.board(), team), position.board)
}

/// How well a seat's holding a hand would explain what it has announced and played in this round.
fn explain(view: &View, styles: BySeat<Style>) -> impl FnMut(Seat, CardSet) -> f32 {
    let mut history = Vec::new();
    let mut position = Position::opening(view.board().rewound());
    for (seat, card) in view.board().plays() {
        history.push((seat, card, position));
        position.play(card);
    }
    move |seat, hand| {
        let dealt = hand | view.board().played(seat);
        let own_turns = history.iter().filter(|(player, ..)| *player == seat);
        let plays = own_turns.map(|(_, card, position)| {
            styles[seat].chance_to_play(position, dealt - position.board.played(seat), *card)
        });
        plays.product::<f32>() * HIDDEN_PAIR.powi(unannounced_pairs(view, seat, hand))
    }
}
