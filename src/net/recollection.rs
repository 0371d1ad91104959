//! A record of a match that broke off, from what one seat saw of it.

use serde::{Deserialize, Serialize};

use crate::host::Terms;
use crate::notation::{Header, Record};
use crate::rules::{Action, BySeat, Call, CardSet, Deal, Rank, Seat, Seen, Setup};

/// What a guest needs, beside the actions, to write a match down.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sitting {
    pub terms: Terms,
    pub seat: Seat,
}

impl Sitting {
    /// The header of this seat's own record. It has only what was shown at the table.
    pub fn header(&self, seed: u64) -> Header {
        let Terms { mode, rules, dealer, score, players, names, stood_in, .. } = self.terms.clone();
        let setup = Setup { rules: rules.0, dealer, score, ..Setup::new(mode, seed) };
        Header { seats: players, names, stood_in, owner: self.seat, ..setup.into() }
    }

    /// The rounds whose every card was played, since only of those are all the hands known. `None`
    /// if there is none.
    pub fn recollect(&self, seen: &[Seen]) -> Option<Record> {
        let header = Header { practice: true, ..self.header(rand::random()) };
        let mut record = Record::with_header(header).ok()?;
        for round in seen.split_inclusive(|seen| matches!(seen, Seen::Settle { .. })) {
            let Some(longer) = with_round(record.clone(), round) else { break };
            record = longer;
        }
        let length = record.actions().len();
        record.header.stood_in.retain(|&position| position <= length);
        (length > 0).then_some(record)
    }
}

fn with_round(mut record: Record, round: &[Seen]) -> Option<Record> {
    let &Seen::Settle { mut announced } = round.last()? else { return None };
    let mut hands = BySeat::<CardSet>::default();
    for seen in round {
        if let Seen::Play { seat, card, .. } = *seen {
            hands[seat] |= card;
        }
    }
    for &seen in round {
        let action = match seen {
            Seen::Deal { table, .. } => Action::DealCards(Deal { hands, table }),
            Seen::Play { seat, card, .. } => Action::Play { seat, card },
            Seen::Announce { seat, call, rank, .. } => {
                // Of two rondas it is the one that was played from first.
                let fits = |&rank: &_| {
                    announced[seat].contains(rank)
                        && Call::for_copies(hands[seat].count(rank)) == call
                };
                let rank = rank.or_else(|| ranks_played_by(seat, round).find(fits))?;
                announced[seat] -= rank;
                Action::Announce { seat, rank }
            }
            Seen::Challenge { seat, accused, rank, .. } => {
                Action::Challenge { seat, accused, rank }
            }
            Seen::Settle { .. } => Action::Settle,
        };
        record.apply(action).ok()?;
    }
    Some(record)
}

fn ranks_played_by(player: Seat, round: &[Seen]) -> impl Iterator<Item = Rank> {
    round.iter().filter_map(move |seen| match *seen {
        Seen::Play { seat, card, .. } if seat == player => Some(card.rank()),
        _ => None,
    })
}
