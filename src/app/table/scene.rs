//! What is on screen beside the cards. It lags behind the rules, and changes only by [`Step`]s.

use bevy::prelude::*;

use super::step::{DeckReport, Line, Step};
use crate::rules::{Award, Board, BySeat, ByTeam, Call, Card, CardSet, Darba, Game, Mode, Phase};
use crate::rules::{Rank, Seat, Setup, Team};

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Scene {
    /// The seat at the bottom of the screen.
    pub viewer: Seat,
    /// The board as of the last action that has been shown in full.
    pub board: Board,
    /// Whose card the table is waiting for.
    pub turn: Option<Seat>,
    pub score: ByTeam<u16>,
    pub calls: BySeat<Vec<Call>>,
    pub tie: Option<Rank>,
    pub darba: Option<Darba>,
    /// The card that has just been laid, while a darba can hit it, and who laid it.
    pub open_card: Option<(Seat, Card)>,
    pub counted: Option<ByTeam<u8>>,
    pub report: DeckReport,
    pub awards: Vec<Award>,
    /// How many of the awards came before this deck.
    pub earlier_awards: usize,
    pub lines: Vec<Line>,
    /// Each seat's cards in this round.
    pub trails: BySeat<Vec<Card>>,
    pub last_capture: Option<(Seat, CardSet)>,
}

impl Default for Scene {
    fn default() -> Self {
        let game = Game::new(Setup::new(Mode::default(), 0)).expect("a match can start");
        Self::new(*game.board(), Seat::ALL[0])
    }
}

impl Scene {
    /// The table before a match's first deal.
    pub fn new(board: Board, viewer: Seat) -> Self {
        Self {
            viewer,
            board,
            turn: None,
            score: board.score(),
            calls: BySeat::default(),
            tie: None,
            darba: None,
            open_card: None,
            counted: None,
            report: DeckReport::default(),
            awards: Vec::new(),
            earlier_awards: 0,
            lines: Vec::new(),
            trails: BySeat::default(),
            last_capture: None,
        }
    }

    /// The viewer's team, and then the other.
    pub fn sides(&self) -> [Team; 2] {
        [self.viewer.team(), !self.viewer.team()]
    }

    pub fn is_my_turn(&self) -> bool {
        self.turn == Some(self.viewer)
    }

    pub(super) fn apply(&mut self, step: &Step) {
        match *step {
            Step::Collect => (self.counted, self.last_capture) = (None, None),
            Step::Square => self.earlier_awards = self.awards.len(),
            Step::Play { seat, card, .. } => {
                (self.turn, self.open_card) = (None, None);
                if !self.trails[seat].contains(&card) {
                    self.trails[seat].push(card);
                }
            }
            Step::TakeBack(seat) => {
                self.trails[seat].retain(|&card| self.board.played(seat).contains(card));
                self.rest(self.board);
            }
            Step::Take { cards, by: Some(seat), .. } => {
                (self.last_capture, self.darba) = (Some((seat, cards)), None);
            }
            Step::Shout(darba) => self.darba = Some(darba),
            Step::Call { seat, call } => self.calls[seat].push(call),
            Step::Tie(rank) => self.tie = rank,
            Step::Count(counted) => self.counted = Some(counted),
            Step::Score(award) => {
                self.score[award.team] += award.points;
                self.awards.push(award);
            }
            Step::Note(line) => self.lines.push(line),
            Step::Summary(report) => self.report = report,
            Step::Rest(ref board) => self.rest(**board),
            _ => {}
        }
    }

    fn rest(&mut self, board: Board) {
        (self.board, self.turn) = (board, board.turn());
        if board.phase() == Phase::Deal {
            (self.calls, self.tie, self.trails) = Default::default();
        }
        self.open_card = board.open_card();
    }
}
