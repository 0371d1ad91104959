//! From what the rules announce to the steps that show it.

use super::step::{DealerOutcome, DeckReport, Happening, Line, Step, Sweep};
use super::zones::Zone;
use crate::rules::{
    Award, AwardKind, Board, BySeat, ByTeam, Call, Card, CardSet, Darba, DealerVerdict, Event,
    Rank, Seat, Seen, Team, View,
};

/// How often a shuffle cuts the deck and joins it again.
const CUTS: usize = 2;

/// The steps that show the action which led to this position and this view.
pub fn script(position: usize, seen: Seen, events: &[Event], view: &View) -> Vec<Step> {
    let board = view.board();
    let mut script = Script {
        steps: Vec::new(),
        board,
        viewer: view.seat(),
        seen,
        player: board.dealer(),
        has_revealed: ByTeam::default(),
        report: DeckReport::default(),
    };
    for (index, &event) in events.iter().enumerate() {
        if let Some(what) = script.happening(event) {
            script.push(Step::AddLine(Line { position, what }));
        }
        script.show(event, events.get(index + 1));
    }
    script.finish()
}

/// The steps of one action, as they are written.
struct Script<'a> {
    steps: Vec<Step>,
    /// The board after the action.
    board: &'a Board,
    viewer: Seat,
    seen: Seen,
    /// Who has played the action's card, once `Event::Played` has said so.
    player: Seat,
    has_revealed: ByTeam<bool>,
    report: DeckReport,
}

impl Script<'_> {
    fn push(&mut self, step: Step) {
        self.steps.push(step);
    }

    /// What an event adds to the list of moves.
    fn happening(&self, event: Event) -> Option<Happening> {
        let played =
            |card, takes, darba| Happening::Played { seat: self.player, card, takes, darba };
        let happening = match event {
            Event::Dealt { .. } => {
                Happening::Dealt { deck: self.board.deck(), round: self.board.round() }
            }
            Event::Laid { card } => played(card, 0, None),
            Event::Captured { card, taken, .. } => played(card, taken.len(), None),
            Event::DarbaCalled { card, darba, .. } => {
                played(card, darba.cards.len() - 1, Some(darba.level))
            }
            Event::Announced { seat, call } => Happening::Called { seat, call },
            Event::Tie { rank } => Happening::Tie(rank),
            Event::Challenged { seat, accused, rank, caught } => {
                Happening::Challenged { seat, accused, rank, is_right: !caught.is_empty() }
            }
            Event::Revealed { seat, call, cards } => {
                Happening::Revealed { seat, call, rank: cards.first()?.rank() }
            }
            Event::Awarded(award) => Happening::Scored(award),
            _ => return None,
        };
        Some(happening)
    }

    fn show(&mut self, event: Event, next: Option<&Event>) {
        match event {
            Event::Dealt { cards_each, table } => self.begin_round(cards_each, table),
            Event::Announced { seat, call } => self.push(Step::Call { seat, call }),
            Event::Tie { rank } => self.push(Step::Tie(rank)),
            Event::Played { seat, card } => {
                self.player = seat;
                if matches!(next, Some(Event::DarbaClosed { .. })) {
                    self.push(Step::Hold { seat, card });
                }
            }
            Event::Laid { card } => self.play(self.player, card, CardSet::EMPTY),
            Event::Captured { seat, card, taken } => {
                self.play(seat, card, taken);
                self.gather(seat, taken);
                self.take_to_pile(seat, taken | card);
            }
            Event::DarbaCalled { card, taken, darba } => self.darba(card, taken, darba),
            Event::DarbaClosed { darba } => self.take_to_pile(darba.seat, darba.cards),
            Event::Challenged { seat, accused, rank, caught } => {
                self.push(Step::Challenge { seat, accused, rank, caught });
            }
            Event::Revealed { seat, call, cards } => self.reveal(seat, call, cards, next),
            Event::Swept { team, cards } => self.sweep(team, cards),
            Event::Counted { piles } => self.count(piles),
            Event::Awarded(award) => self.award(award),
            Event::DeckEnded { dealer, verdict } => {
                self.report.dealer = verdict.map(|verdict| DealerOutcome { seat: dealer, verdict });
                self.push(Step::EndDeck(self.report));
                self.push(Step::Collect);
            }
            Event::Won { team } => {
                self.push(Step::Win { team, is_ours: team == self.viewer.team() });
            }
        }
    }

    fn finish(mut self) -> Vec<Step> {
        self.push(Step::EndAction(Box::new(*self.board)));
        let passes_the_turn = matches!(self.seen, Seen::Deal { .. } | Seen::Play { .. });
        if passes_the_turn && let Some(seat) = self.board.turn() {
            self.push(Step::BeginTurn(seat));
        }
        self.steps
    }

    fn begin_round(&mut self, cards_each: u8, table: CardSet) {
        let round = self.board.round();
        self.push(Step::BeginRound { deck: self.board.deck(), round });
        if round == 1 {
            self.shuffle();
        }
        self.push(Step::TakeStock(self.board.dealer()));
        self.deal(cards_each, table);
        self.push(Step::PlaceStock);
    }

    fn shuffle(&mut self) {
        for cut in 0..CUTS {
            self.push(Step::Cut { is_apart: true, is_first: cut == 0 });
            self.push(Step::Cut { is_apart: false, is_first: false });
        }
    }

    fn deal(&mut self, cards_each: u8, table: CardSet) {
        let hands = self.hands_in_sight();
        for nth in 0..usize::from(cards_each) {
            for seat in self.board.order() {
                let face = hands[seat].iter().nth(nth);
                self.push(Step::Deal { to: Zone::Hand(seat), face, is_last: false });
            }
        }
        for card in table.iter() {
            let to = Zone::Table(card.rank());
            self.push(Step::Deal { to, face: Some(card), is_last: false });
        }
        if let Some(Step::Deal { is_last, .. }) = self.steps.last_mut() {
            *is_last = true;
        }
    }

    /// The dealt hands, of which those that the viewer cannot see are empty.
    fn hands_in_sight(&self) -> BySeat<CardSet> {
        let mut hands = BySeat::default();
        match self.seen {
            Seen::Deal { open: Some(all), .. } => hands = all,
            Seen::Deal { hand, .. } => hands[self.viewer] = hand,
            _ => {}
        }
        hands
    }

    /// Plays a card that makes no darba.
    fn play(&mut self, seat: Seat, card: Card, taken: CardSet) {
        self.push(Step::Play { seat, card, to: Zone::Table(card.rank()), darba: None });
        self.push(Step::Land { seat, card, captures: !taken.is_empty() });
    }

    fn darba(&mut self, card: Card, taken: CardSet, darba: Darba) {
        let seat = darba.seat;
        // A raise takes nothing from the row, since the darba's cards have left it already.
        let hits = taken.of_rank(card.rank());
        let run: CardSet = taken.iter().filter(|&other| !hits.contains(other)).collect();
        self.push(Step::WindUp { seat, card, hits });
        self.push(Step::Play { seat, card, to: Zone::Darba, darba: Some(darba.level) });
        self.push(Step::Darba(darba));
        if !run.is_empty() {
            self.gather(seat, run);
            self.push(Step::Take { by: None, cards: run, to: Zone::Darba });
        }
    }

    /// Shows a call's cards. After the last, if both sides have called, they meet.
    fn reveal(&mut self, seat: Seat, call: Call, cards: CardSet, next: Option<&Event>) {
        self.push(Step::Reveal { seat, call, cards });
        self.has_revealed[seat.team()] = true;
        let is_last = !matches!(next, Some(Event::Revealed { .. }));
        let is_contested = Team::ALL.into_iter().all(|team| self.has_revealed[team]);
        if is_last && is_contested {
            let winner = match next {
                Some(Event::Awarded(Award {
                    seat,
                    kind: AwardKind::Ronda | AwardKind::Tringla,
                    ..
                })) => *seat,
                _ => None,
            };
            self.push(Step::Contest(winner));
        }
    }

    fn gather(&mut self, seat: Seat, run: CardSet) {
        let ranks: Vec<Rank> = run.ranks().iter().collect();
        for &[from, to] in ranks.array_windows() {
            self.push(Step::Gather { seat, from, to });
        }
    }

    fn take_to_pile(&mut self, seat: Seat, cards: CardSet) {
        self.push(Step::Take { by: Some(seat), cards, to: Zone::Pile(seat.team()) });
    }

    fn sweep(&mut self, team: Team, cards: CardSet) {
        if !cards.is_empty() {
            self.report.swept = Some(Sweep { team, count: cards.len() });
            self.push(Step::Take { by: None, cards, to: Zone::Pile(team) });
        }
    }

    /// Counts both piles at once, card by card.
    fn count(&mut self, piles: ByTeam<u8>) {
        self.report.piles = piles;
        let larger = piles[Team::Even].max(piles[Team::Odd]);
        for reached in 1..=larger {
            self.push(Step::Count(piles.map(|size| size.min(reached))));
        }
    }

    fn award(&mut self, award: Award) {
        self.push(Step::EarnAward(award));
        match award.kind {
            AwardKind::Missa | AwardKind::Darba { missa: true, .. } => self.push(Step::Missa),
            AwardKind::Dealer { verdict: verdict @ (DealerVerdict::King | DealerVerdict::Ace) } => {
                self.push(Step::DealerCapture(verdict));
            }
            _ => {}
        }
        self.push(Step::ShowAward(award));
        self.push(Step::SendPoints(award));
        self.push(Step::Score(award));
    }
}
