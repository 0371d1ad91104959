//! What the player had left when they came home.

use bevy::prelude::*;

use crate::app::play::Rules;
use crate::app::shell::{Disk, Screen, TableKind};
use crate::rules::{Board, Seat};
use crate::store::{Store, Trouble};

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum LeftOff {
    /// A match that can be continued.
    Match {
        us: u16,
        them: u16,
    },
    #[default]
    NoMatch,
    NeverPlayed,
}

impl LeftOff {
    fn in_match(board: &Board, seat: Seat) -> Self {
        let score = board.score();
        Self::Match { us: score[seat.team()], them: score[!seat.team()] }
    }

    fn on_disk(store: &Store, troubles: &mut Vec<Trouble>) -> Self {
        match store.resume(troubles) {
            Some((_, record)) => Self::in_match(record.game().board(), record.header.owner),
            None if store.has_history() => Self::NoMatch,
            None => Self::NeverPlayed,
        }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<LeftOff>().add_systems(OnEnter(Screen::Menu), find);
}

fn find(mut left_off: ResMut<LeftOff>, disk: Res<Disk>, rules: Res<Rules>, kind: Res<TableKind>) {
    if rules.can_be_continued(*kind) {
        *left_off = LeftOff::in_match(rules.board(), rules.seat());
    } else {
        *left_off = LeftOff::NoMatch;
        disk.ask(LeftOff::on_disk, take_found);
    }
}

fn take_found(In(found): In<LeftOff>, mut left_off: ResMut<LeftOff>) {
    *left_off = found;
}
