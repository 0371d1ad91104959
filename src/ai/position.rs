//! The board as a player reads it: with what each seat has let pass in this round.

use crate::rules::{Action, Board, BySeat, Call, Card, CardSet, Game, Phase, RankSet, Team};

/// The board, and what the round's plays suggest about the hands. It is all public knowledge.
#[derive(Clone, Copy)]
pub struct Position {
    pub board: Board,
    /// The ranks that lay on the table when the seat laid a card instead of capturing.
    pub passed: BySeat<RankSet>,
    /// The ranks on which the seat could have made or raised a darba, and did not.
    pub spared: BySeat<RankSet>,
}

impl Position {
    /// A board on which no card of the round has been played.
    pub fn opening(board: Board) -> Self {
        Self { board, passed: BySeat::default(), spared: BySeat::default() }
    }

    /// Reads a board at any point of a round.
    pub fn of(board: &Board) -> Self {
        let opening = Self::opening(board.rewound());
        let replayed = board.plays().fold(opening, |position, (_, card)| position.after(card));
        Self { board: *board, ..replayed }
    }

    #[inline]
    pub fn play(&mut self, card: Card) {
        let seat = self.board.next_to_play();
        let table = self.board.table();
        if let Some(open) = self.board.darba_rank()
            && open != card.rank()
        {
            self.spared[seat] |= open;
        }
        self.board.play(card, &mut |_| {});
        let was_laid = self.board.table().contains(card);
        if was_laid {
            self.passed[seat] |= table.ranks();
        }
    }

    #[inline]
    pub fn after(mut self, card: Card) -> Self {
        self.play(card);
        self
    }

    /// Has the seat to play announce this card's rank first, if that is one that it holds back.
    #[inline]
    pub fn announce_if_due(&mut self, card: Card, hand: CardSet, held_back: RankSet) {
        let seat = self.board.next_to_play();
        if held_back.contains(card.rank())
            && self.board.intact_pairs(seat, hand).contains(card.rank())
        {
            let call = Call::for_copies(hand.count(card.rank()));
            self.board.hear(seat, call, self.board.tie(), &mut |_| {});
        }
    }

    /// Plays the round to its last card, each seat choosing from its own hand alone.
    pub fn play_out(
        &mut self,
        hands: &BySeat<CardSet>,
        choose: impl FnMut(&Self, CardSet) -> Option<Card>,
    ) {
        self.play_out_announcing(hands, BySeat::default(), choose);
    }

    /// The same among seats that hold these pairs back until they play from them.
    pub fn play_out_announcing(
        &mut self,
        hands: &BySeat<CardSet>,
        held_back: BySeat<RankSet>,
        mut choose: impl FnMut(&Self, CardSet) -> Option<Card>,
    ) {
        while self.board.phase() == Phase::Play {
            let seat = self.board.next_to_play();
            let hand = hands[seat] - self.board.played(seat);
            let forced = hand.first().filter(|card| hand.of_rank(card.rank()) == hand);
            let Some(card) = forced.or_else(|| choose(self, hand)) else { return };
            self.announce_if_due(card, hand, held_back[seat]);
            self.play(card);
        }
    }
}

/// Applies an action of an imagined round, which is legal unless the match has just been won.
#[inline]
pub fn apply_unless_over(game: &mut Game, action: Action) {
    game.apply_with(action, |_| {}).ok();
}

/// A team's lead in points, with a card as half a point, which is what the count makes of it.
/// A pending darba counts for whoever holds it.
pub fn lead(board: &Board, team: Team) -> f32 {
    let worth = |team: Team| {
        let pending = board.darba().filter(|darba| darba.seat.team() == team);
        let points = board.score()[team] + pending.map_or(0, |darba| darba.points());
        let cards = board.piles()[team].len() + pending.map_or(0, |darba| darba.cards.len());
        f32::from(points) + f32::from(cards) / 2.0
    };
    worth(team) - worth(!team)
}

/// The first of the items with the greatest value.
pub fn best<T>(valued: impl IntoIterator<Item = (T, f32)>) -> Option<T> {
    let (item, _) =
        valued.into_iter().reduce(
            |(best, top), (next, value)| {
                if value > top { (next, value) } else { (best, top) }
            },
        )?;
    Some(item)
}
