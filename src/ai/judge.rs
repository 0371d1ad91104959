//! The network's first impression of a card, and of a board between rounds.

use super::features::{Features, describe};
use super::network::Network;
use super::position::{Position, lead};
use crate::rules::{Board, Card, CardSet, Phase, Team, View};

/// What winning the match is worth, in points: more than any card can gain otherwise.
const WIN: f32 = 100.0;

/// A card that has been tried, before the network has had its say.
pub struct Trial {
    /// The lead of the player's team once it is played.
    pub lead: f32,
    /// The position that follows, or `None` if the card ends the match.
    pub features: Option<Features>,
}

impl Trial {
    /// Tries a card from the hand of the seat to play, which has `forgotten` some captured cards.
    #[inline]
    pub fn new(position: &Position, hand: CardSet, card: Card, forgotten: CardSet) -> Self {
        let seat = position.board.next_to_play();
        let after = position.after(card);
        if after.board.phase() == Phase::Over {
            let won = after.board.winner() == Some(seat.team());
            return Self { lead: if won { WIN } else { -WIN }, features: None };
        }
        let unseen = (CardSet::ALL - after.board.seen() - hand) | forgotten;
        Self {
            lead: lead(&after.board, seat.team()),
            features: Some(describe(&after, seat, hand - card, unseen)),
        }
    }

    /// What the rest of the deck should add to that lead.
    #[inline]
    pub fn future(&self, network: &Network) -> f32 {
        self.features.as_ref().map_or(0.0, |features| network.activate(features).value)
    }
}

/// What each rank in the hand of the seat to play looks worth, before any search.
pub fn first_impressions(
    view: &View,
    foresight: f32,
    forgotten: CardSet,
) -> impl Iterator<Item = (Card, f32)> + use<> {
    let network = Network::trained(view.board().mode());
    let position = Position::of(view.board());
    let hand = view.hand();
    hand.one_of_each_rank().iter().map(move |card| {
        let trial = Trial::new(&position, hand, card, forgotten);
        (card, trial.lead + foresight * trial.future(network))
    })
}

/// The inputs for a board between rounds. They speak for the dealer.
pub fn describe_between_rounds(board: &Board) -> Features {
    describe(
        &Position::opening(*board),
        board.dealer(),
        CardSet::EMPTY,
        CardSet::ALL - board.seen(),
    )
}

impl Network {
    /// The lead that the seat to play can expect at the deck's end, for each rank in its hand.
    #[inline]
    pub fn impressions(
        &self,
        position: &Position,
        hand: CardSet,
    ) -> impl Iterator<Item = (Card, f32)> {
        hand.one_of_each_rank().iter().map(move |card| {
            let trial = Trial::new(position, hand, card, CardSet::EMPTY);
            (card, trial.lead + trial.future(self))
        })
    }

    /// The lead that a team can expect at the deck's end, on a board between rounds.
    pub fn outlook(&self, board: &Board, team: Team) -> f32 {
        let for_dealer = self.activate(&describe_between_rounds(board)).value;
        lead(board, team) + if board.dealer().team() == team { for_dealer } else { -for_dealer }
    }
}
