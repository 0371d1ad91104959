//! From what the rules announce to the steps that show it.

use super::step::{DeckReport, Happening, Line, Step};
use super::zones::Zone;
use crate::rules::{
    AwardKind, Board, BySeat, Card, CardSet, Darba, DealerVerdict, Event, Seat, Seen, View,
};

/// The steps that show the action which led to this position and this view.
pub fn script(position: usize, seen: Seen, events: &[Event], view: &View) -> Vec<Step> {
    let (mut steps, board) = (Vec::new(), view.board());
    let mut report = DeckReport::default();
    let mut player = board.dealer();
    for (place, &event) in events.iter().enumerate() {
        steps.extend(
            happening(event, player, board).map(|what| Step::Note(Line { position, what })),
        );
        match event {
            Event::Dealt { cards_each, table } => {
                deal(&mut steps, cards_each, hands_in_sight(seen, view.seat()), table, board);
            }
            Event::Announced { seat, call } => steps.push(Step::Call { seat, call }),
            Event::Tie { rank } => steps.push(Step::Tie(rank)),
            Event::Played { seat, card } => {
                player = seat;
                // The card waits in the air while the darba that it declines is scored.
                if let Some(Event::DarbaClosed { .. }) = events.get(place + 1) {
                    steps.push(Step::Play { seat, card, to: Zone::Held(seat), slap: false });
                }
            }
            Event::Laid { card } => steps.extend(lay(player, card, false)),
            Event::Captured { seat, card, taken } => {
                steps.extend(lay(seat, card, true).into_iter().chain(gather(taken)));
                let to = Zone::Pile(seat.team());
                steps.push(Step::Take { cards: taken | card, to, by: Some(seat) });
            }
            Event::DarbaCalled { card, taken, darba } => {
                let to = if taken.is_empty() { Zone::Darba } else { Zone::Table(card.rank()) };
                steps.push(Step::Play { seat: darba.seat, card, to, slap: true });
                steps.push(Step::Shout(darba));
                steps.extend(gather(taken));
                if !taken.is_empty() && board.darba().is_some() {
                    steps.push(Step::Take { cards: darba.cards, to: Zone::Darba, by: None });
                }
            }
            Event::DarbaClosed { darba: Darba { cards, seat, .. } } => {
                steps.push(Step::Take { cards, to: Zone::Pile(seat.team()), by: Some(seat) });
            }
            Event::Challenged { seat, accused, rank, caught } => {
                steps.push(Step::Challenge { seat, accused, rank, caught });
            }
            Event::Revealed { seat, call, cards } => steps.push(Step::Reveal { seat, call, cards }),
            Event::Swept { cards, .. } if cards.is_empty() => {}
            Event::Swept { team, cards } => {
                report.swept = Some((team, cards.len()));
                steps.push(Step::Take { cards, to: Zone::Pile(team), by: None });
            }
            Event::Counted { piles } => {
                report.piles = piles;
                let reached = 1..=piles.0[0].max(piles.0[1]);
                steps.extend(reached.map(|count| Step::Count(piles.map(|all| all.min(count)))));
            }
            Event::Awarded(award) => {
                match award.kind {
                    AwardKind::Missa | AwardKind::Darba { missa: true, .. } => {
                        steps.push(Step::Missa);
                    }
                    AwardKind::Dealer {
                        verdict: verdict @ (DealerVerdict::King | DealerVerdict::Ace),
                    } => {
                        steps.push(Step::Flourish(verdict));
                    }
                    _ => {}
                }
                steps.extend([Step::Banner(award), Step::Fly(award), Step::Score(award)]);
            }
            Event::DeckEnded { dealer, verdict } => {
                report.dealer = verdict.map(|verdict| (dealer, verdict));
                steps.extend([Step::Summary(report), Step::Collect]);
            }
            Event::Won { team } => steps.push(Step::Won(team == view.seat().team())),
        }
    }
    steps.push(Step::Rest(Box::new(*board)));
    let starts_a_turn = matches!(seen, Seen::Deal { .. } | Seen::Play { .. });
    steps.extend(board.turn().filter(|_| starts_a_turn).map(Step::Turn));
    steps
}

/// What an event adds to the list of moves. `player` is who has just played a card.
fn happening(event: Event, player: Seat, board: &Board) -> Option<Happening> {
    let played = |card, takes, darba| Happening::Played { seat: player, card, takes, darba };
    Some(match event {
        Event::Dealt { .. } => Happening::Dealt { deck: board.deck(), round: board.round() },
        Event::Laid { card } => played(card, 0, None),
        Event::Captured { card, taken, .. } => played(card, taken.len(), None),
        Event::DarbaCalled { card, darba, .. } => {
            played(card, darba.cards.len() - 1, Some(darba.level))
        }
        Event::Announced { seat, call } => Happening::Called { seat, call },
        Event::Tie { rank } => Happening::Tie(rank),
        Event::Challenged { seat, accused, rank, caught } => {
            Happening::Challenged { seat, accused, rank, right: !caught.is_empty() }
        }
        Event::Revealed { seat, call, cards } => {
            Happening::Shown { seat, call, rank: cards.first()?.rank() }
        }
        Event::Awarded(award) => Happening::Scored(award),
        _ => return None,
    })
}

fn hands_in_sight(seen: Seen, viewer: Seat) -> BySeat<CardSet> {
    let Seen::Deal { hand, open, .. } = seen else { return BySeat::default() };
    open.unwrap_or(BySeat::from_fn(|seat| if seat == viewer { hand } else { CardSet::EMPTY }))
}

fn deal(
    steps: &mut Vec<Step>,
    cards_each: u8,
    hands: BySeat<CardSet>,
    table: CardSet,
    board: &Board,
) {
    if board.round() == 1 {
        steps.extend((0..4).map(|cut| Step::Cut { apart: cut % 2 == 0, first: cut == 0 }));
        steps.push(Step::Square);
    }
    let to_hands = (0..usize::from(cards_each)).flat_map(|nth| {
        let face = move |seat| hands[seat].iter().nth(nth);
        board.order().map(move |seat| (Zone::Hand(seat), face(seat)))
    });
    let to_table = table.iter().map(|card| (Zone::Table(card.rank()), Some(card)));
    let mut cards = to_hands.chain(to_table).peekable();
    while let Some((to, face)) = cards.next() {
        steps.push(Step::Deal { to, face, last: cards.peek().is_none() });
    }
}

fn lay(seat: Seat, card: Card, captures: bool) -> [Step; 2] {
    [Step::Play { seat, card, to: Zone::Table(card.rank()), slap: false }, Step::Touch { captures }]
}

fn gather(run: CardSet) -> impl Iterator<Item = Step> {
    let ranks = run.ranks().iter();
    ranks.clone().zip(ranks.skip(1)).map(|(from, to)| Step::Gather { from, to })
}
