//! What the network is told of a position: one-hot facts, from the side of the seat that has
//! just played. Changing anything here calls for `ronda-cli train`.

use arrayvec::ArrayVec;

use super::position::Position;
use crate::rules::{Call, CardSet, DarbaLevel, Rank, RankSet, Seat};

/// The inputs that are on.
pub type Features = ArrayVec<u16, 96>;

/// A block of inputs: one for each combination of a few small numbers.
#[derive(Clone, Copy)]
struct Block<const N: usize> {
    start: usize,
    sizes: [usize; N],
}

impl<const N: usize> Block<N> {
    const fn end(self) -> usize {
        let (mut size, mut axis) = (1, 0);
        while axis < N {
            size *= self.sizes[axis];
            axis += 1;
        }
        self.start + size
    }

    const fn then<const M: usize>(self, sizes: [usize; M]) -> Block<M> {
        Block { start: self.end(), sizes }
    }

    /// The input for these numbers. One that is too large counts as its axis's last.
    #[inline]
    fn at(self, values: [usize; N]) -> u16 {
        let axes = self.sizes.into_iter().zip(values);
        (self.start + axes.fold(0, |index, (size, value)| index * size + value.min(size - 1)))
            as u16
    }
}

const ODDS: usize = 10;
const CLUES: usize = 5;

/// Rounds left, cards in hand, where the dealer sits.
const STAGE: Block<3> = Block { start: 0, sizes: [7, 4, 4] };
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

/// What one seat's plays in this round suggest about one rank.
#[derive(Clone, Copy, PartialEq)]
enum Clue {
    Passed,
    Spared,
    Played,
    /// It has played one card of the rank, and has an announcement that it has not yet shown.
    HalfShown,
    Nothing,
}

/// A rough guess at another seat's hand.
struct Guess {
    clues: [Clue; Rank::COUNT],
    expected_copies: [f32; Rank::COUNT],
    open_call: Option<Call>,
}

impl Guess {
    #[inline]
    fn new(position: &Position, seat: Seat, unseen: &[usize; Rank::COUNT]) -> Self {
        let played = position.board.played(seat);
        let open_call = position.board.calls(seat).next().filter(|&call| match call {
            Call::Ronda => position.board.calls(seat).len() > usize::from(played.pairs().len()),
            Call::Tringla => true,
        });
        let mut clues = [Clue::Nothing; Rank::COUNT];
        let mut mark =
            |ranks: RankSet, clue| ranks.iter().for_each(|rank| clues[rank.index()] = clue);
        mark(position.passed[seat], Clue::Passed);
        mark(position.spared[seat], Clue::Spared);
        mark(played.ranks(), if open_call.is_some() { Clue::HalfShown } else { Clue::Played });

        const PLAUSIBILITY: [f32; CLUES] = [0.3, 0.12, 0.03, 4.0, 1.0];
        let weights: [f32; Rank::COUNT] =
            std::array::from_fn(|rank| unseen[rank] as f32 * PLAUSIBILITY[clues[rank] as usize]);
        let scale =
            f32::from(position.board.hand_size(seat)) / (weights.iter().sum::<f32>() + 1e-6);
        Self { clues, expected_copies: weights.map(|weight| weight * scale), open_call }
    }

    /// The odds that the seat holds a rank, in steps that are finer where they are small.
    #[inline]
    fn odds(&self, rank: Rank) -> usize {
        let copies = self.expected_copies[rank.index()];
        if copies > 0.0 { 1 + (copies.sqrt() * 8.0) as usize } else { 0 }
    }
}

/// Describes a position to the `seat` that has just played, holds `hand`, and has not seen (or
/// has forgotten) the cards `unseen`. Between rounds, that seat is the dealer.
pub fn describe(position: &Position, seat: Seat, hand: CardSet, unseen: CardSet) -> Features {
    let board = &position.board;
    let (mode, table) = (board.mode(), board.table());
    let mut on = Features::new();

    let mut unseen_copies = [0; Rank::COUNT];
    let table_ranks = table.ranks();
    let lies = |rank: Rank| usize::from(table_ranks.contains(rank));
    let held = |rank: Rank| usize::from(hand.count(rank));
    for rank in Rank::all() {
        unseen_copies[rank.index()] = unseen.count(rank).into();
        on.push(RANK.at([rank.index(), lies(rank), unseen_copies[rank.index()], held(rank)]));
    }
    let out = |rank: Rank| unseen_copies[rank.index()];

    let hand_size = usize::from(board.hand_size(seat));
    let dealer = usize::from(mode.steps(seat, board.dealer()));
    let last_round = usize::from(board.rounds_left() == 0);
    on.push(STAGE.at([board.rounds_left().into(), hand_size, dealer]));
    on.push(TABLE_SIZE.at([table_ranks.len().into(), hand_size, last_round]));
    let (capturer, capture_rank) = board.last_capture().map_or((4, 0), |last| {
        let rank = usize::from(last.rank == Rank::ACE) + 2 * usize::from(last.rank == Rank::KING);
        (mode.steps(seat, last.seat).into(), rank)
    });
    on.push(LAST_CAPTURE.at([capturer, capture_rank, dealer, last_round]));

    let mut others = ArrayVec::<Guess, 3>::new();
    for (place, steps) in (1..mode.seat_count()).enumerate() {
        let other = mode.after(seat, steps);
        let guess = Guess::new(position, other, &unseen_copies);
        if board.hand_size(other) > 0 {
            let hinted =
                position.passed[other] | position.spared[other] | board.played(other).ranks();
            for rank in (hinted & unseen.ranks()).iter() {
                on.push(CLUE.at([
                    place,
                    rank.index(),
                    guess.clues[rank.index()] as usize,
                    lies(rank),
                ]));
            }
            let call = guess.open_call.map_or(0, |call| 1 + call as usize);
            on.push(CALL.at([place, call, board.hand_size(other).into()]));
        }
        others.push(guess);
    }
    let (next, previous) = (&others[0], &others[others.len() - 1]);

    for rank in table_ranks.iter() {
        let run = table.run_from(rank);
        let (length, all) = (usize::from(run.len()) - 1, usize::from(run == table));
        on.push(TABLE_CARD.at([out(rank), held(rank), length, all, last_round]));
        if next.odds(rank) > 0 {
            on.push(THREAT.at([next.odds(rank), length, all]));
        }
    }
    for rank in hand.ranks().iter() {
        on.push(HELD.at([held(rank) - 1, out(rank), lies(rank), previous.odds(rank)]));
    }
    if let Some(rank) = board.darba_rank() {
        let stake = board.preview(rank);
        let level = stake.darba.unwrap_or(DarbaLevel::One) as usize;
        on.push(DARBA.at([level, out(rank), held(rank), hand_size]));
        on.push(DARBA_STAKE.at([
            level,
            usize::from(stake.takes.len()).saturating_sub(1),
            stake.missa.into(),
            next.odds(rank),
        ]));
        for (place, guess) in others.iter().enumerate() {
            on.push(DARBA_ODDS.at([level, place, guess.odds(rank), out(rank), held(rank)]));
        }
    }
    if last_round == 1 && board.rules().dealer_five {
        for (which, rank) in [Rank::ACE, Rank::KING].into_iter().enumerate() {
            let odds = dealer.checked_sub(1).map_or(held(rank), |place| others[place].odds(rank));
            on.push(DEALER_CARD.at([which, dealer, lies(rank), odds]));
        }
    }

    let rules = board.rules();
    let flags = [
        board.tie().is_some(),
        board.tie().is_some() && board.tie() == board.darba_rank(),
        rules.chains(mode) != (mode.seat_count() == 4),
        rules.darba_across_deal,
        !rules.dealer_five,
        !rules.last_missa,
    ];
    on.extend((0..flags.len()).filter(|&flag| flags[flag]).map(|flag| FLAG.at([flag])));
    on
}
