//! What one seat knows.

use super::past::Past;
use super::{Announcement, Board, BySeat, Call, CardSet, Game, Phase, RankSet, Seat};

/// What one seat knows of a match: the board, the latest rounds and its own hand. It holds
/// neither the other hands nor the seed, so whoever is given only this cannot peek.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    pub(super) board: Board,
    pub(super) past: Past,
    pub(super) seat: Seat,
    /// A watcher only stands behind the seat, and does not see its cards.
    pub(super) is_watching: bool,
    pub(super) hand: CardSet,
    pub(super) announced: RankSet,
}

impl Game {
    /// What a seat knows.
    pub fn view(&self, seat: Seat) -> View {
        View {
            board: self.board,
            past: self.past,
            seat,
            is_watching: false,
            hand: self.hands[seat],
            announced: self.announced[seat],
        }
    }

    /// What someone with no seat knows.
    pub(crate) fn watchers_view(&self) -> View {
        let behind = self.view(Seat::ALL[0]);
        View { is_watching: true, hand: CardSet::EMPTY, announced: RankSet::EMPTY, ..behind }
    }
}

impl View {
    /// What everyone knows.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The latest settled rounds, each as it stood after its last card.
    pub(crate) fn past_rounds(&self) -> impl Iterator<Item = &Board> {
        self.past.rounds()
    }

    /// Whose view this is.
    pub const fn seat(&self) -> Seat {
        self.seat
    }

    /// The seat whose cards it knows, which a watcher has not.
    pub(crate) fn own_seat(&self) -> Option<Seat> {
        (!self.is_watching).then_some(self.seat)
    }

    /// The seat's own cards.
    pub const fn hand(&self) -> CardSet {
        self.hand
    }

    /// The cards that are in the other hands or the stock.
    pub fn unseen(&self) -> CardSet {
        CardSet::ALL - self.board.seen() - self.hand
    }

    /// Whether the seat is to play a card now.
    pub fn is_my_turn(&self) -> bool {
        !self.is_watching && self.board.turn() == Some(self.seat)
    }

    /// What the seat can announce now, the higher rank first.
    pub fn announceable(&self) -> impl Iterator<Item = Announcement> + Clone + use<> {
        let Self { seat, hand, .. } = *self;
        let ranks = match self.board.phase {
            Phase::Play => self.board.intact_pairs(seat, hand) - self.announced,
            _ => RankSet::EMPTY,
        };
        let higher = ranks.last();
        let lower = ranks.first().filter(|_| ranks.len() > 1);
        higher.into_iter().chain(lower).map(move |rank| Announcement {
            seat,
            rank,
            call: Call::for_copies(hand.count(rank)),
        })
    }

    /// The game in which the other seats hold these of the unseen cards, if this view could be
    /// of such a game: the hands must bear out every announcement, and the tie or its absence.
    pub(crate) fn suppose(&self, mut hands: BySeat<CardSet>) -> Option<Game> {
        hands[self.seat] = self.hand;
        let mut game = Game {
            board: self.board,
            past: self.past,
            hands,
            announced: BySeat::default(),
            stock: hands.0.into_iter().fold(self.unseen(), |stock, hand| stock - hand),
            seed: 0,
        };
        for seat in self.board.mode.seats() {
            game.announced[seat] = if seat == self.seat {
                self.announced
            } else {
                self.board.ranks_behind_calls(seat, hands[seat])?
            };
        }
        (game.tied_rank() == self.board.tie()).then_some(game)
    }
}

impl Board {
    /// The ranks that a seat's calls would stand for if it held this hand, or `None` if it could
    /// not have made them. Of two pairs and one call, it takes the tied or else the higher.
    pub(crate) fn ranks_behind_calls(&self, seat: Seat, hand: CardSet) -> Option<RankSet> {
        let dealt = hand | self.played(seat);
        let mut unspoken = dealt.pairs() - self.caught(seat);
        if !self.shown(seat).is_empty() {
            unspoken = unspoken & self.shown(seat);
        }
        let mut ranks = RankSet::EMPTY;
        for call in self.calls(seat) {
            let tied = self.tie().filter(|&rank| unspoken.contains(rank));
            let rank = tied.or(unspoken.last())?;
            if Call::for_copies(dealt.count(rank)) != call {
                return None;
            }
            unspoken -= rank;
            ranks |= rank;
        }
        Some(ranks)
    }
}
