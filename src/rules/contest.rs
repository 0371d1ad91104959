//! What a round's announcements score, and when.

use super::{
    Announcement, AwardKind, Board, BySeat, ByTeam, Call, Calls, CardSet, Event, FourRondas, Rank,
    RankSet, Seat, Team, TieRule,
};

/// So many rondas make the contest that `four-rondas` decides.
const FOUR: usize = 4;

impl Board {
    /// The rank of both teams' strongest announcements, if it is the same.
    pub(super) fn tied_rank(&self, all: &[Announcement]) -> Option<Rank> {
        let strongest = |team| {
            let own = all.iter().filter(|each| each.seat.team() == team);
            own.max_by_key(|each| each.strength(&self.rules)).map(|best| best.rank)
        };
        let even = strongest(Team::Even);
        even.filter(|_| even == strongest(Team::Odd) && !self.is_won_by_the_lowest(all))
    }

    /// The announcement that wins among all those of a round, unless they tie.
    pub(crate) fn winner_among(&self, all: &[Announcement]) -> Option<Announcement> {
        if self.is_won_by_the_lowest(all) {
            return lowest_of_one_team(all).copied();
        }
        let strongest = all.iter().copied().max_by_key(|each| each.strength(&self.rules));
        strongest.filter(|_| self.tied_rank(all).is_none())
    }

    fn is_won_by_the_lowest(&self, all: &[Announcement]) -> bool {
        self.rules.four_rondas == FourRondas::Lowest
            && all.len() == FOUR
            && all.iter().all(|each| each.call == Call::Ronda)
            && all.iter().any(|each| each.seat.team() != all[0].seat.team())
    }

    /// Whether the next card is the one before which the announcements are paid.
    #[inline]
    pub(super) fn pays_calls_now(&self) -> bool {
        self.rules.calls == Calls::Early && self.round.play_count + 1 == self.mode.seat_count()
    }

    /// Whether both teams have announced.
    pub(crate) fn is_contested(&self) -> bool {
        let has_called =
            |team| self.order().any(|seat| seat.team() == team && self.calls(seat).len() > 0);
        Team::ALL.into_iter().all(has_called)
    }

    /// Pays the announcements in mid-round. `shown` has their cards, if they are contested.
    pub(super) fn pay_early(&mut self, shown: BySeat<CardSet>, emit: &mut impl FnMut(Event)) {
        if self.is_contested() {
            self.round.shown = BySeat::from_fn(|seat| shown[seat].ranks());
            let all = self.announcements(self.round.shown, |seat| shown[seat]);
            self.show_and_pay(&all, |seat| shown[seat], emit);
        } else {
            self.pay_unseen(emit);
        }
    }

    /// No rank is shown, so the points go to the first of the seats with the strongest call.
    fn pay_unseen(&mut self, emit: &mut impl FnMut(Event)) {
        let calls = self.order().flat_map(|seat| self.calls(seat).map(move |call| (seat, call)));
        let points = calls.clone().map(|(_, call)| call.points()).sum();
        let first_strongest = calls.reduce(|best, next| if next.1 > best.1 { next } else { best });
        if let Some((seat, call)) = first_strongest {
            self.pay(seat, call, points, emit);
        }
    }

    /// Pays the announcements of a round whose cards are played, unless that is done, and ends it.
    pub(super) fn settle(&mut self, all: &[Announcement], emit: &mut impl FnMut(Event)) {
        if self.rules.calls == Calls::Late {
            let played = self.round.played;
            self.show_and_pay(all, |seat| played[seat], emit);
        }
        self.end_round(emit);
    }

    fn show_and_pay(
        &mut self,
        all: &[Announcement],
        dealt: impl Fn(Seat) -> CardSet,
        emit: &mut impl FnMut(Event),
    ) {
        for &Announcement { seat, rank, call } in all {
            emit(Event::Revealed { seat, call, cards: dealt(seat).of_rank(rank) });
        }
        let count = all.len() as u16;
        if let Some(winner) = self.winner_among(all) {
            let is_uncontested = all.iter().all(|each| each.seat.team() == winner.seat.team());
            let points = if is_uncontested {
                all.iter().map(|each| each.call.points()).sum()
            } else {
                winner.call.points() + count - 1
            };
            self.pay(winner.seat, winner.call, points, emit);
        } else if self.round.tie.is_some() && self.rules.tie == TieRule::Share {
            let dealers = self.dealer.team();
            for team in [!dealers, dealers] {
                self.award(team, None, AwardKind::SharedTie, count / 2, emit);
            }
        }
    }

    fn pay(&mut self, seat: Seat, call: Call, points: u16, emit: &mut impl FnMut(Event)) {
        let kind = match call {
            Call::Ronda => AwardKind::Ronda,
            Call::Tringla => AwardKind::Tringla,
        };
        self.award(seat.team(), Some(seat), kind, points, emit);
    }
}

/// The lowest announcement whose rank the other team does not hold.
fn lowest_of_one_team(all: &[Announcement]) -> Option<&Announcement> {
    let mut held = ByTeam::<RankSet>::default();
    for each in all {
        held[each.seat.team()] |= each.rank;
    }
    let unshared = all.iter().filter(|each| !held[!each.seat.team()].contains(each.rank));
    unshared.min_by_key(|each| each.rank)
}
