//! The steps in which the table shows what the rules have announced.

use super::Zone;
use crate::config::{AnimationConfig, Impact};
use crate::rules::{Award, AwardKind, Board, BySeat, ByTeam, Call, Card, CardSet, Darba};
use crate::rules::{DarbaLevel, DealerVerdict, Event, Rank, Seat, Team};

/// What the table may show after an action: the board, and the hands that the viewer can see.
pub struct Sight {
    pub board: Board,
    pub hands: BySeat<Option<CardSet>>,
}

/// How a deck ended.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DeckReport {
    pub swept: Option<(Team, u8)>,
    pub piles: ByTeam<u8>,
    /// The points of the count, and of the dealer's 5.
    pub count: Option<Award>,
    pub five: Option<Award>,
    pub dealer: Option<(Seat, DealerVerdict)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    /// Every card goes to the middle, face down.
    Collect,
    /// The deck is cut in two, or joined.
    Cut {
        apart: bool,
        first: bool,
    },
    /// The shuffled deck goes to its corner.
    Square,
    Deal {
        to: Zone,
        face: Option<Card>,
        last: bool,
    },
    /// A card leaves a hand. On a darba it is slapped down.
    Play {
        seat: Seat,
        card: Card,
        to: Zone,
        slap: bool,
    },
    /// That card lands.
    Touch {
        captures: bool,
    },
    /// The cards lying on one rank of a run move onto the next.
    Gather {
        from: Rank,
        to: Rank,
    },
    /// Face-up cards go to the darba's spot or, with who took them, to a pile.
    Take {
        cards: CardSet,
        to: Zone,
        by: Option<Seat>,
    },
    Shout(Darba),
    Missa,
    Call {
        seat: Seat,
        call: Call,
    },
    Tie(Option<Rank>),
    Challenge {
        seat: Seat,
        accused: Seat,
        rank: Rank,
        caught: CardSet,
    },
    Reveal {
        seat: Seat,
        call: Call,
        cards: CardSet,
    },
    /// The count has reached so many cards of each pile.
    Count(ByTeam<u8>),
    /// An award's banner appears, its points fly, and they land.
    Banner(Award),
    Fly(Award),
    Score(Award),
    Summary(DeckReport),
    Won(Team),
    /// The action has been shown in full, and this is the board now.
    Rest(Box<Board>),
    Result,
}

impl Step {
    /// How hard it strikes, if at all.
    pub fn impact<'a>(&self, config: &'a AnimationConfig) -> Option<&'a Impact> {
        let impacts = &config.impacts;
        Some(match *self {
            Self::Shout(darba) => match darba.level {
                DarbaLevel::One => &impacts.darba,
                DarbaLevel::Five => &impacts.darba_five,
                DarbaLevel::Ten => &impacts.darba_ten,
            },
            Self::Missa => &impacts.missa,
            Self::Call { call: Call::Ronda, .. } => &impacts.ronda,
            Self::Call { call: Call::Tringla, .. } => &impacts.tringla,
            Self::Won(team) if team == super::PLAYER.team() => &impacts.win,
            _ => return None,
        })
    }

    /// How long the table stays on it.
    pub fn seconds(&self, config: &AnimationConfig) -> f32 {
        let AnimationConfig { moves, pauses, effects, .. } = config;
        let pause = match *self {
            Self::Collect | Self::Square | Self::Take { .. } => moves.collect.seconds,
            Self::Cut { .. } => pauses.shuffle,
            Self::Deal { last: true, .. } => moves.deal.seconds,
            Self::Deal { .. } => pauses.deal,
            Self::Play { slap: true, .. } => moves.slap.seconds,
            Self::Play { .. } => moves.play.seconds,
            Self::Touch { captures: true } => pauses.twin,
            Self::Gather { .. } => moves.gather.seconds,
            Self::Call { .. } => pauses.call,
            Self::Tie(_) => pauses.tie,
            Self::Challenge { .. } => pauses.challenge,
            Self::Reveal { .. } => pauses.reveal,
            Self::Count(ByTeam([even, odd])) if even.max(odd) > 20 => pauses.count_past_twenty,
            Self::Count(_) => pauses.count,
            Self::Banner(_) => pauses.banner,
            Self::Fly(_) => effects.points.seconds,
            Self::Score(_) => pauses.score,
            _ => Default::default(),
        };
        pause.0 + self.impact(config).map_or(0.0, |impact| impact.hold.0)
    }
}

/// The steps that show one action's events.
pub fn script(events: &[Event], sight: &Sight) -> Vec<Step> {
    let mut steps = Vec::new();
    let mut report = DeckReport::default();
    let mut player = sight.board.dealer();
    for (place, &event) in events.iter().enumerate() {
        match event {
            Event::Dealt { cards_each, table } => deal(&mut steps, cards_each, table, sight),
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
                if !taken.is_empty() && sight.board.darba().is_some() {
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
                    AwardKind::Count => report.count = Some(award),
                    AwardKind::Dealer { .. } => report.five = Some(award),
                    _ => {}
                }
                steps.extend([Step::Banner(award), Step::Fly(award), Step::Score(award)]);
            }
            Event::DeckEnded { dealer, verdict } => {
                report.dealer = verdict.map(|verdict| (dealer, verdict));
                steps.extend([Step::Summary(report), Step::Collect]);
            }
            Event::Won { team } => steps.push(Step::Won(team)),
        }
    }
    steps.push(Step::Rest(Box::new(sight.board)));
    steps.extend(sight.board.winner().map(|_| Step::Result));
    steps
}

fn deal(steps: &mut Vec<Step>, cards_each: u8, table: CardSet, sight: &Sight) {
    if sight.board.round() == 1 {
        steps.extend((0..4).map(|cut| Step::Cut { apart: cut % 2 == 0, first: cut == 0 }));
        steps.push(Step::Square);
    }
    let to_hands = (0..usize::from(cards_each)).flat_map(|nth| {
        let face = move |seat| sight.hands[seat].and_then(|hand| hand.iter().nth(nth));
        sight.board.order().map(move |seat| (Zone::Hand(seat), face(seat)))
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
