//! One line of the notation, read and written.

use std::fmt;
use std::str::FromStr;

use super::header::Header;
use super::words::{KeyValue, SyntaxError, Word, normalise};
use crate::rules::{Action, Card, CardSet, Deal, Rank, Seat};

/// A line that is not blank or a comment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Line {
    Match(Box<Header>),
    Action(Action),
    Ask { seat: Seat, level: String, seed: u64 },
}

impl Line {
    /// Reads a line. A blank line or a comment is `None`.
    pub fn read(text: &str) -> Result<Option<Self>, SyntaxError> {
        let text = normalise(text);
        let words = &mut text.split_whitespace();
        let Some(command) = words.next() else { return Ok(None) };
        let line = match command.to_ascii_lowercase().as_str() {
            "match" => Self::Match(Box::new(Header::read(&mut *words)?)),
            "deal" => Self::Action(read_deal(&words.collect::<Vec<_>>())?),
            "play" => {
                Self::Action(Action::Play { seat: Seat::take(words)?, card: Card::take(words)? })
            }
            "announce" => Self::Action(Action::Announce {
                seat: Seat::take(words)?,
                rank: Rank::take(words)?,
            }),
            "challenge" => Self::Action(Action::Challenge {
                seat: Seat::take(words)?,
                accused: Seat::take(words)?,
                rank: Rank::take(words)?,
            }),
            "settle" => Self::Action(Action::Settle),
            "ask" => Self::Ask {
                seat: Seat::take(words)?,
                level: String::take(words)?,
                seed: words.next().map_or(Ok(0), read_seed)?,
            },
            _ => {
                let expected = "match, deal, play, announce, challenge, settle or ask";
                return Err(SyntaxError::unexpected(expected, command));
            }
        };
        match words.next() {
            Some(extra) => Err(SyntaxError::unexpected("the end of the line", extra)),
            None => Ok(Some(line)),
        }
    }
}

fn read_seed(word: &str) -> Result<u64, SyntaxError> {
    let pair = KeyValue::read(word)?;
    if pair.key != "seed" {
        return Err(SyntaxError::unexpected("seed=N", word));
    }
    u64::read(pair.value)
}

fn read_deal(words: &[&str]) -> Result<Action, SyntaxError> {
    if words.is_empty() {
        return Ok(Action::Deal);
    }
    let mut deal = Deal::default();
    let mut dealt = CardSet::EMPTY;
    let mut groups: Vec<_> = words.split(|&word| word == "/").collect();
    if let Some([label, cards @ ..]) = groups.last()
        && label.eq_ignore_ascii_case("table")
    {
        deal.table = read_cards(cards, dealt)?;
        dealt |= deal.table;
        groups.pop();
    }
    if groups.len() > Seat::ALL.len() {
        return Err(SyntaxError::unexpected("at most four hands", "/"));
    }
    for (seat, words) in Seat::ALL.into_iter().zip(groups) {
        deal.hands[seat] = read_cards(words, dealt)?;
        dealt |= deal.hands[seat];
    }
    Ok(Action::DealCards(deal))
}

/// Reads one card or more, of which none is already `dealt`.
fn read_cards(words: &[&str], dealt: CardSet) -> Result<CardSet, SyntaxError> {
    if words.is_empty() {
        return Err(SyntaxError::Missing(Card::NAME));
    }
    let mut cards = CardSet::EMPTY;
    for word in words {
        let card = Card::read(word)?;
        if dealt.contains(card) || cards.contains(card) {
            return Err(SyntaxError::Repeated(card.to_string()));
        }
        cards |= card;
    }
    Ok(cards)
}

impl FromStr for Action {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        match Line::read(text)? {
            Some(Line::Action(action)) => Ok(action),
            _ => Err(SyntaxError::unexpected("deal, play, announce, challenge or settle", text)),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Deal => f.write_str("deal"),
            Self::DealCards(Deal { hands, table }) => {
                let labels = ["deal", " /", " /", " /", " / table"];
                let groups = labels.into_iter().zip(hands.0.into_iter().chain([table]));
                for (label, cards) in groups.filter(|(_, cards)| !cards.is_empty()) {
                    f.write_str(label)?;
                    for card in cards.iter() {
                        write!(f, " {card}")?;
                    }
                }
                Ok(())
            }
            Self::Play { seat, card } => write!(f, "play {seat} {card}"),
            Self::Announce { seat, rank } => write!(f, "announce {seat} {rank}"),
            Self::Challenge { seat, accused, rank } => {
                write!(f, "challenge {seat} {accused} {rank}")
            }
            Self::Settle => f.write_str("settle"),
        }
    }
}
