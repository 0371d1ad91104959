//! What is on screen. It lags behind the rules, and changes only by [`Step`]s.

use bevy::prelude::*;

use super::{DeckReport, Place, Step};
use crate::rules::{Award, Board, BySeat, ByTeam, Call, Card, CardSet, Darba, Game, Mode, Rank};
use crate::rules::{RankSet, Seat, Setup, Team};

/// Where cards can lie. Each is also an entity, which [`Holds`](super::Holds) its cards.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Zone {
    Stock,
    Hand(Seat),
    /// Played, but still in the air.
    Held(Seat),
    /// The table's place for this rank.
    Table(Rank),
    /// The spot where a darba waits to see whether it grows.
    Darba,
    Pile(Team),
}

/// Which of the config's moves last brought a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Deal,
    Play,
    Slap,
    Gather,
    Collect,
}

/// One of the forty pieces of card. It has a face only while the viewer can see it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Token {
    pub zone: Zone,
    pub face: Option<Card>,
    pub motion: Motion,
    /// When it arrived; later ones lie on top.
    pub arrival: u32,
}

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Scene {
    pub tokens: [Token; 40],
    /// The ranks that have a place on the table. A run keeps its places until it is carried off.
    slots: RankSet,
    /// While the deck is in the middle, whether it is cut apart.
    shuffle: Option<bool>,
    moves_made: u32,

    /// The board as of the last action that has been shown in full.
    pub board: Board,
    /// Whose card the table is waiting for.
    pub turn: Option<Seat>,
    pub score: ByTeam<u16>,
    pub calls: BySeat<Vec<Call>>,
    pub tie: Option<Rank>,
    pub darba: Option<Darba>,
    pub counted: Option<ByTeam<u8>>,
    pub report: DeckReport,
    pub awards: Vec<Award>,
    pub last_plays: BySeat<Option<Card>>,
    pub last_capture: Option<(Seat, CardSet)>,
}

impl Default for Scene {
    fn default() -> Self {
        Self::new(*Game::new(Setup::new(Mode::default(), 0)).expect("a match can start").board())
    }
}

impl Scene {
    /// The table before a match's first deal.
    pub fn new(board: Board) -> Self {
        let token = Token { zone: Zone::Stock, face: None, motion: Motion::Collect, arrival: 0 };
        Self {
            tokens: [token; 40],
            slots: RankSet::EMPTY,
            shuffle: Some(false),
            moves_made: 0,
            board,
            turn: None,
            score: board.score(),
            calls: BySeat::default(),
            tie: None,
            darba: None,
            counted: None,
            report: DeckReport::default(),
            awards: Vec::new(),
            last_plays: BySeat::default(),
            last_capture: None,
        }
    }

    pub fn apply(&mut self, step: &Step) {
        match *step {
            Step::Collect => {
                self.carry(|_| true, Zone::Stock, Motion::Collect);
                (self.shuffle, self.counted, self.last_capture) = (Some(false), None, None);
            }
            Step::Cut { apart, .. } => self.shuffle = Some(apart),
            Step::Square => {
                self.carry(|token| token.zone == Zone::Stock, Zone::Stock, Motion::Collect);
                self.shuffle = None;
            }
            Step::Deal { to, face, .. } => self.draw(Zone::Stock, face, to, Motion::Deal),
            Step::Play { seat, card, to, slap } => {
                let motion = if slap { Motion::Slap } else { Motion::Play };
                self.draw(Zone::Hand(seat), Some(card), to, motion);
                (self.turn, self.last_plays[seat]) = (None, Some(card));
            }
            Step::Gather { from, to } => {
                let on_it = |token: &Token| token.zone == Zone::Table(from);
                self.carry(on_it, Zone::Table(to), Motion::Gather);
            }
            Step::Take { cards, to, by } => {
                let taken = |token: &Token| token.face.is_some_and(|card| cards.contains(card));
                self.carry(taken, to, Motion::Collect);
                self.slots =
                    Rank::all().filter(|&rank| self.count(Zone::Table(rank)) > 0).collect();
                if let Some(seat) = by {
                    (self.last_capture, self.darba) = (Some((seat, cards)), None);
                }
            }
            Step::Shout(darba) => self.darba = Some(darba),
            Step::Call { seat, call } => self.calls[seat].push(call),
            Step::Tie(rank) => self.tie = rank,
            Step::Count(counted) => self.counted = Some(counted),
            Step::Score(award) => {
                self.score[award.team] += award.points;
                self.awards.push(award);
            }
            Step::Summary(report) => self.report = report,
            Step::Rest(ref board) => {
                (self.board, self.turn) = (**board, board.turn());
                if board.phase() == crate::rules::Phase::Deal {
                    (self.calls, self.tie, self.last_plays) = Default::default();
                }
            }
            _ => {}
        }
    }

    /// Moves one card: the one that shows this face, or else the top face-down one of a zone.
    fn draw(&mut self, from: Zone, face: Option<Card>, to: Zone, motion: Motion) {
        let known = self.tokens.iter().position(|token| face.is_some() && token.face == face);
        let top = || self.stack(from).into_iter().rfind(|&at| self.tokens[at].face.is_none());
        if let Some(place) = known.or_else(top) {
            self.tokens[place].face = face;
            self.send(place, to, motion);
        }
    }

    /// Moves several cards, keeping their order.
    fn carry(&mut self, which: impl Fn(&Token) -> bool, to: Zone, motion: Motion) {
        let mut places: Vec<_> = (0..40).filter(|&place| which(&self.tokens[place])).collect();
        places.sort_by_key(|&place| self.tokens[place].arrival);
        places.into_iter().for_each(|place| self.send(place, to, motion));
    }

    fn send(&mut self, place: usize, zone: Zone, motion: Motion) {
        self.moves_made += 1;
        let face = self.tokens[place].face.filter(|_| !matches!(zone, Zone::Stock | Zone::Pile(_)));
        self.tokens[place] = Token { zone, face, motion, arrival: self.moves_made };
        if let Zone::Table(rank) = zone {
            self.slots |= rank;
        }
    }

    fn count(&self, zone: Zone) -> u8 {
        self.tokens.iter().filter(|token| token.zone == zone).count() as u8
    }

    /// The tokens of a zone from first to last: by rank in a hand or a darba, else by arrival.
    fn stack(&self, zone: Zone) -> Vec<usize> {
        let mut places: Vec<_> = (0..40).filter(|&at| self.tokens[at].zone == zone).collect();
        places.sort_by_key(|&place| {
            let Token { face, arrival, .. } = self.tokens[place];
            let sorted = matches!(zone, Zone::Hand(_) | Zone::Darba);
            (face.filter(|_| sorted).map(Card::rank), arrival)
        });
        places
    }

    /// The cards that can be seen in a hand, from left to right.
    pub fn hand(&self, seat: Seat) -> Vec<Card> {
        self.stack(Zone::Hand(seat)).into_iter().filter_map(|at| self.tokens[at].face).collect()
    }

    /// Where a token lies.
    pub fn place(&self, token: usize) -> Place {
        let zone = self.tokens[token].zone;
        let stack = self.stack(zone);
        let (index, count) =
            (stack.iter().take_while(|&&other| other != token).count() as u8, stack.len() as u8);
        match (zone, self.shuffle) {
            (Zone::Stock, Some(apart)) => Place::Shuffle { index, apart },
            (Zone::Stock, None) => Place::Stock { index, count },
            (Zone::Hand(seat), _) => Place::Hand { seat, index, count },
            (Zone::Held(seat), _) => Place::Held(seat),
            (Zone::Table(rank), _) => Place::Table { slots: self.slots, rank, layer: index },
            (Zone::Darba, _) => Place::Darba { index, count },
            (Zone::Pile(team), _) => {
                let left = count.saturating_sub(self.counted.map_or(0, |counted| counted[team]));
                if index < left {
                    Place::Pile { team, index, count: left }
                } else {
                    Place::Counted { team, index: count - 1 - index }
                }
            }
        }
    }
}
