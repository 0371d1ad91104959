//! Why a card is the one to play, as a fact that the player can check on the table.

use crate::rules::{Board, Card, DarbaLevel, Phase, Rank, View};

/// The plainest thing that speaks for a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The hand holds no other rank.
    OnlyChoice,
    WinsMatch,
    Darba(DarbaLevel),
    Missa,
    /// The dealer keeps a 12 for the deck's last capture.
    KeepsKing,
    /// The dealer is rid of a 1 before the deck's last capture.
    ShedsAce,
    /// The other card would make a darba that the next player may raise.
    DodgesRaise,
    /// It takes so many cards, its own not counted.
    Takes(u8),
    /// The player holds another of the rank, with which to answer a darba or take it back.
    Bait,
    /// No other card of the rank is in anyone else's hand or the stock.
    Dead,
    /// Only so many of its rank are unseen, which is fewer than of the other card's.
    Safer(u8),
    /// Nothing so simple: it fares best over the deals that fit.
    Outlook,
}

impl Reason {
    /// Why `card` is better than the `others`, which are of the same hand.
    pub fn of(view: &View, card: Card, others: impl IntoIterator<Item = Card>) -> Self {
        let (board, rank) = (view.board(), card.rank());
        let others: Vec<_> = others.into_iter().map(Card::rank).filter(|&r| r != rank).collect();
        let (preview, unseen) = (board.preview(rank), view.unseen().count(rank));
        let takes = preview.takes.len();
        let deals_last_round =
            board.dealer() == view.seat() && board.rounds_left() == 0 && board.rules().dealer_five;
        let can_be_raised = |other: Rank| {
            board.preview(other).darba.is_some()
                && board.rules().chains(board.mode())
                && view.unseen().count(other) > 0
        };

        if others.is_empty() {
            Self::OnlyChoice
        } else if wins(view, *board, card) {
            Self::WinsMatch
        } else if let Some(level) = preview.darba {
            Self::Darba(level)
        } else if preview.missa {
            Self::Missa
        } else if deals_last_round && others.contains(&Rank::KING) {
            Self::KeepsKing
        } else if deals_last_round && rank == Rank::ACE {
            Self::ShedsAce
        } else if others.iter().any(|&other| can_be_raised(other)) {
            Self::DodgesRaise
        } else if takes > 0 && others.iter().all(|&r| board.preview(r).takes.len() <= takes) {
            Self::Takes(takes)
        } else if takes > 0 {
            Self::Outlook
        } else if unseen == 0 {
            Self::Dead
        } else if view.hand().count(rank) > 1 {
            Self::Bait
        } else if others.iter().any(|&other| view.unseen().count(other) > unseen) {
            Self::Safer(unseen)
        } else {
            Self::Outlook
        }
    }
}

fn wins(view: &View, mut board: Board, card: Card) -> bool {
    board.play(card, &mut |_| {});
    board.phase() == Phase::Over && board.winner() == Some(view.seat().team())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::Record;

    fn reason(lines: &str, card: &str) -> Reason {
        let record = Record::read(lines.replace(';', "\n").as_bytes()).unwrap();
        let view = record.game().view(record.game().board().turn().unwrap());
        Reason::of(&view, card.parse().unwrap(), view.hand().iter())
    }

    #[test]
    fn the_reason_is_true_of_the_table() {
        let deal = "deal 5o 1o 1c 12o / 5c 3o 6o 11o";
        let start = format!("match 1v1 dealer=1;{deal}");
        assert_eq!(reason(&start, "1o"), Reason::Bait);
        assert_eq!(reason(&start, "12o"), Reason::Outlook);
        assert_eq!(reason(&format!("{start};play 0 5o"), "5c"), Reason::Darba(DarbaLevel::One));
        let run = format!("{start};play 0 5o;play 1 6o;play 0 12o");
        assert_eq!(reason(&run, "5c"), Reason::Takes(2));
        let close = format!("match 1v1 dealer=1 score=0-20;{deal};play 0 5o");
        assert_eq!(reason(&close, "5c"), Reason::WinsMatch);
    }
}
