//! The table, as a lobby tells it.

use super::base::Room;
use crate::net::lobby::{Evening, Lobby, Occupant, Watcher};
use crate::net::wire::Wish;
use crate::rules::Seat;

impl Room {
    /// For a watcher, until it is given a seat.
    pub(super) fn lobby(&self) -> Lobby {
        Lobby {
            seat: None,
            stage: self.stage(),
            table: self.state.table.clone(),
            places: self.state.table.mode.seats().map(|seat| self.occupant(seat)).collect(),
            commitment: self.state.shuffle.commitment(),
            fixed_deals: self.state.shuffle.fixed.is_some(),
            evening: Some(self.evening()),
        }
    }

    fn occupant(&self, seat: Seat) -> Occupant {
        let member = self.state.members[seat].as_ref();
        Occupant {
            player: self.player(seat),
            name: member.map(|member| member.name.clone()).unwrap_or_default(),
            portrait: member.map(|member| member.portrait.clone()).unwrap_or_default(),
            connected: self.state.peer_at(seat).is_some(),
            covered: self.is_covered(seat),
        }
    }

    fn evening(&self) -> Evening {
        let inviter = self.people().find(|person| self.is_inviter(person));
        let watchers = self.watchers.iter().map(|(&id, watcher)| Watcher {
            id,
            name: watcher.name.clone(),
            wants_seat: watcher.wish != Wish::Watch,
        });
        Evening {
            invitation: self.invitation.as_ref().map(ToString::to_string).unwrap_or_default(),
            host: inviter.map(|inviter| inviter.name.clone()).unwrap_or_default(),
            not_ready: self.not_ready(),
            on_break: self.state.seats_where(|member| member.is_on_break),
            is_starting: self.is_start_wanted || !self.state.has_inviter(),
            is_adjourned: self.state.is_adjourned,
            watchers: watchers.collect(),
            own_watcher: None,
            tally: self.state.tally.lines(),
        }
    }
}
