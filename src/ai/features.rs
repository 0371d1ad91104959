//! What the network is told of a position: one-hot facts, from the side of the seat that has
//! just played. Changing anything here calls for `ronda-cli train`.

use arrayvec::ArrayVec;

use super::block::Block;
use super::guess::{CLUES, Guess};
use super::position::Position;
use crate::rules::{Board, CardSet, DarbaLevel, Mode, Rank, RankSet, Seat};

/// The inputs that are on.
pub type Features = ArrayVec<u16, 96>;

/// How many steps of [`Guess::odds`] are told apart.
const ODDS: usize = 10;

/// Rounds left, cards in hand, where the dealer sits.
const STAGE: Block<3> = Block::first([7, 4, 4]);
/// Rank, on the table, copies unseen, copies in hand.
const RANK: Block<4> = STAGE.then([10, 2, 5, 4]);
/// A table card: copies unseen, copies in hand, length of its run, takes all, in the last round.
const TABLE_CARD: Block<5> = RANK.then([4, 3, 4, 2, 2]);
/// The same card: next seat's odds of holding it, length of its run, takes all.
const THREAT: Block<3> = TABLE_CARD.then([ODDS, 4, 2]);
/// A rank in hand: copies, copies unseen, on the table, previous seat's odds of holding it.
const HELD: Block<4> = THREAT.then([3, 4, 2, ODDS]);
/// Another seat, a rank, what its plays suggest about that rank, on the table.
const CLUE: Block<4> = HELD.then([3, 10, CLUES - 1, 2]);
/// Another seat, its open announcement, its cards in hand.
const CALL: Block<3> = CLUE.then([3, 3, 5]);
/// The darba on offer: its level, copies unseen, copies in hand, cards in hand.
const DARBA: Block<4> = CALL.then([3, 4, 4, 4]);
/// Its level, another seat, that seat's odds of holding the rank, copies unseen, one in hand.
const DARBA_ODDS: Block<5> = DARBA.then([3, 3, ODDS, 4, 2]);
/// Its level, the cards at stake, a missa at stake, the next seat's odds.
const DARBA_STAKE: Block<4> = DARBA_ODDS.then([3, 5, 2, ODDS]);
/// Who captured last, with an ace or a king or else, where the dealer sits, in the last round.
const LAST_CAPTURE: Block<4> = DARBA_STAKE.then([5, 3, 4, 2]);
/// In the last round, for the ace and the king: where the dealer sits, on the table, the
/// dealer's odds of holding it.
const DEALER_CARD: Block<4> = LAST_CAPTURE.then([2, 4, 2, ODDS]);
/// Cards on the table, cards in hand, in the last round.
const TABLE_SIZE: Block<3> = DEALER_CARD.then([8, 4, 2]);
/// A tie, a tie on the darba's rank, and the house rules that change what a position is worth.
const FLAG: Block<1> = TABLE_SIZE.then([6]);

/// How many inputs there are.
pub const INPUTS: usize = FLAG.end();

/// Describes a position to the `seat` that has just played, holds `hand`, and has not seen (or
/// has forgotten) the cards `unseen`. Between rounds, that seat is the dealer.
pub fn describe(position: &Position, seat: Seat, hand: CardSet, unseen: CardSet) -> Features {
    let viewpoint = Viewpoint::new(position, seat, hand, unseen);
    // The network adds its inputs up in this order, and another would round differently.
    let mut on = Features::new();
    viewpoint.describe_ranks(&mut on);
    viewpoint.describe_stage(&mut on);
    let others = viewpoint.describe_others(&mut on);
    viewpoint.describe_table(&others, &mut on);
    viewpoint.describe_hand(&others, &mut on);
    viewpoint.describe_darba(&others, &mut on);
    viewpoint.describe_dealers_card(&others, &mut on);
    viewpoint.describe_flags(&mut on);
    on
}

/// What one seat knows, as the small numbers that index a block.
struct Viewpoint<'a> {
    position: &'a Position,
    board: &'a Board,
    seat: Seat,
    hand: CardSet,
    unseen: CardSet,
    unseen_copies: [usize; Rank::COUNT],
    table_ranks: RankSet,
    hand_size: usize,
    /// How many seats on the dealer sits.
    dealer: usize,
    is_last_round: bool,
}

impl<'a> Viewpoint<'a> {
    #[inline]
    fn new(position: &'a Position, seat: Seat, hand: CardSet, unseen: CardSet) -> Self {
        let board = &position.board;
        let mut unseen_copies = [0; Rank::COUNT];
        for rank in Rank::all() {
            unseen_copies[rank.index()] = unseen.count(rank).into();
        }
        Self {
            position,
            board,
            seat,
            hand,
            unseen,
            unseen_copies,
            table_ranks: board.table().ranks(),
            hand_size: board.hand_size(seat).into(),
            dealer: board.mode().steps(seat, board.dealer()).into(),
            is_last_round: board.rounds_left() == 0,
        }
    }

    #[inline]
    fn on_table(&self, rank: Rank) -> usize {
        self.table_ranks.contains(rank).into()
    }

    #[inline]
    fn in_hand(&self, rank: Rank) -> usize {
        self.hand.count(rank).into()
    }

    #[inline]
    fn unseen(&self, rank: Rank) -> usize {
        self.unseen_copies[rank.index()]
    }

    #[inline]
    fn describe_ranks(&self, on: &mut Features) {
        for rank in Rank::all() {
            on.push(RANK.at([
                rank.index(),
                self.on_table(rank),
                self.unseen(rank),
                self.in_hand(rank),
            ]));
        }
    }

    #[inline]
    fn describe_stage(&self, on: &mut Features) {
        const NOBODY: usize = 4;
        let last_round = self.is_last_round.into();
        on.push(STAGE.at([self.board.rounds_left().into(), self.hand_size, self.dealer]));
        on.push(TABLE_SIZE.at([self.table_ranks.len().into(), self.hand_size, last_round]));

        let last = self.board.last_capture();
        let capturer =
            last.map_or(NOBODY, |last| self.board.mode().steps(self.seat, last.seat).into());
        let with = match last.map(|last| last.rank) {
            Some(Rank::ACE) => 1,
            Some(Rank::KING) => 2,
            _ => 0,
        };
        on.push(LAST_CAPTURE.at([capturer, with, self.dealer, last_round]));
    }

    /// Returns a guess at each other hand, from the next seat's on.
    #[inline]
    fn describe_others(&self, on: &mut Features) -> ArrayVec<Guess, 3> {
        let Position { passed, spared, board } = self.position;
        let mut guesses = ArrayVec::new();
        for (place, steps) in (1..board.mode().seat_count()).enumerate() {
            let other = board.mode().after(self.seat, steps);
            let guess = Guess::new(self.position, other, &self.unseen_copies);
            if board.hand_size(other) > 0 {
                let hinted = passed[other] | spared[other] | board.played(other).ranks();
                for rank in (hinted & self.unseen.ranks()).iter() {
                    let clue = guess.clues[rank.index()] as usize;
                    on.push(CLUE.at([place, rank.index(), clue, self.on_table(rank)]));
                }
                let call = guess.open_call.map_or(0, |call| 1 + call as usize);
                on.push(CALL.at([place, call, board.hand_size(other).into()]));
            }
            guesses.push(guess);
        }
        guesses
    }

    #[inline]
    fn describe_table(&self, others: &[Guess], on: &mut Features) {
        let table = self.board.table();
        let last_round = self.is_last_round.into();
        let next = &others[0];
        for rank in self.table_ranks.iter() {
            let run = table.run_from(rank);
            let length = usize::from(run.len()) - 1;
            let takes_all = usize::from(run == table);
            let unseen = self.unseen(rank);
            on.push(TABLE_CARD.at([unseen, self.in_hand(rank), length, takes_all, last_round]));
            if next.odds(rank) > 0 {
                on.push(THREAT.at([next.odds(rank), length, takes_all]));
            }
        }
    }

    #[inline]
    fn describe_hand(&self, others: &[Guess], on: &mut Features) {
        let previous = &others[others.len() - 1];
        for rank in self.hand.ranks().iter() {
            let twins = self.in_hand(rank) - 1;
            on.push(HELD.at([twins, self.unseen(rank), self.on_table(rank), previous.odds(rank)]));
        }
    }

    #[inline]
    fn describe_darba(&self, others: &[Guess], on: &mut Features) {
        let Some(rank) = self.board.darba_rank() else { return };
        let stake = self.board.preview(rank);
        let level = stake.darba.unwrap_or(DarbaLevel::One) as usize;
        let unseen = self.unseen(rank);
        let in_hand = self.in_hand(rank);
        on.push(DARBA.at([level, unseen, in_hand, self.hand_size]));

        let run = usize::from(stake.takes.len()).saturating_sub(1);
        let next = &others[0];
        on.push(DARBA_STAKE.at([level, run, stake.missa.into(), next.odds(rank)]));
        for (place, guess) in others.iter().enumerate() {
            on.push(DARBA_ODDS.at([level, place, guess.odds(rank), unseen, in_hand]));
        }
    }

    #[inline]
    fn describe_dealers_card(&self, others: &[Guess], on: &mut Features) {
        if !self.is_last_round || !self.board.rules().dealer_five {
            return;
        }
        for (which, rank) in [Rank::ACE, Rank::KING].into_iter().enumerate() {
            let odds = match self.dealer {
                0 => self.in_hand(rank),
                steps => others[steps - 1].odds(rank),
            };
            on.push(DEALER_CARD.at([which, self.dealer, self.on_table(rank), odds]));
        }
    }

    #[inline]
    fn describe_flags(&self, on: &mut Features) {
        let board = self.board;
        let rules = board.rules();
        let usually_chains = board.mode() == Mode::TwoVsTwo;
        let flags = [
            board.tie().is_some(),
            board.tie().is_some() && board.tie() == board.darba_rank(),
            rules.chains(board.mode()) != usually_chains,
            rules.darba_across_deal,
            !rules.dealer_five,
            !rules.last_missa,
        ];
        for (flag, is_on) in flags.into_iter().enumerate() {
            if is_on {
                on.push(FLAG.at([flag]));
            }
        }
    }
}
