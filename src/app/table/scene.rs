//! What is on screen beside the cards. It lags behind the rules, and changes only by [`Step`]s.

use bevy::prelude::*;

use super::step::{DeckReport, Line, Step};
use crate::rules::{
    Award, Board, BySeat, ByTeam, Call, Card, CardSet, Darba, Game, Mode, Phase, Rank, Seat, Setup,
    Team,
};

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Scene {
    /// The seat at the bottom of the screen.
    pub viewer: Seat,
    /// Whether the viewer only stands behind that seat.
    pub is_watching: bool,
    /// The board as of the last action that has been shown in full.
    pub board: Board,
    /// Whose card the table is waiting for.
    pub turn: Option<Seat>,
    pub calls: BySeat<Vec<Call>>,
    pub tie: Option<Rank>,
    pub darba: Option<Darba>,
    pub open_card: Option<OpenCard>,
    /// How far the count of the piles has got, while it is on the table.
    pub counted: Option<ByTeam<u8>>,
    /// How the last deck ended.
    pub report: DeckReport,
    pub awards: Vec<Award>,
    /// How many of the awards came before this deck.
    pub earlier_awards: usize,
    pub lines: Vec<Line>,
    /// The cards that each seat has played in this round.
    pub trails: BySeat<Vec<Card>>,
    pub last_capture: Option<Capture>,
}

/// The card that has just been laid, while a darba can hit it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OpenCard {
    pub laid_by: Seat,
    pub card: Card,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Capture {
    pub seat: Seat,
    pub cards: CardSet,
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
            is_watching: false,
            board,
            turn: None,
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
        self.turn == Some(self.viewer) && !self.is_watching
    }

    pub(super) fn apply(&mut self, step: &Step) {
        match *step {
            Step::Collect => {
                self.counted = None;
                self.last_capture = None;
            }
            Step::BeginRound { round: 1, .. } => self.earlier_awards = self.awards.len(),
            Step::Hold { seat, card }
            | Step::WindUp { seat, card, .. }
            | Step::Play { seat, card, .. } => {
                self.turn = None;
                self.open_card = None;
                // A card that was held first is there already.
                if !self.trails[seat].contains(&card) {
                    self.trails[seat].push(card);
                }
            }
            Step::TakeBack(seat) => {
                let played = self.board.played(seat);
                self.trails[seat].retain(|&card| played.contains(card));
                self.show_board(self.board);
            }
            Step::Take { by: Some(seat), cards, .. } => {
                self.last_capture = Some(Capture { seat, cards });
                self.darba = None;
            }
            Step::Darba(darba) => self.darba = Some(darba),
            Step::Call { seat, call } => self.calls[seat].push(call),
            Step::Tie(rank) => self.tie = rank,
            Step::Count(counted) => self.counted = Some(counted),
            Step::Score(award) => self.awards.push(award),
            Step::AddLine(line) => self.lines.push(line),
            Step::EndDeck(report) => self.report = report,
            Step::EndAction(ref board) => self.show_board(**board),
            _ => {}
        }
    }

    fn show_board(&mut self, board: Board) {
        self.board = board;
        self.turn = board.turn();
        self.open_card = board.open_card().map(|(laid_by, card)| OpenCard { laid_by, card });
        let is_between_rounds = board.phase() == Phase::Deal;
        if is_between_rounds {
            self.calls = BySeat::default();
            self.tie = None;
            self.trails = BySeat::default();
        }
    }
}
