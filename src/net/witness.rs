//! What a guest has witnessed of one match, against which its record is checked at the end.

use serde::{Deserialize, Serialize};

use super::shuffle::{Shuffle, pledge};
use super::wire::{Bytes, Lobby, TableStage};
use crate::config::HouseRules;
use crate::host::{Knowledge, Terms, as_text};
use crate::notation::Record;
use crate::rules::{Action, Mode, Seat, Seen, Setup};

/// It outlives a crash.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Witness {
    pub(super) commitment: Bytes,
    /// `None` if the match had begun before the guest could add any.
    pub(super) share: Option<Bytes>,
    fixed_deals: bool,
    pledges: Vec<Bytes>,
    drawn_for: Option<Sitting>,
    /// Whether the host has changed anything that picks the guest's cards after it had their share.
    was_redrawn: bool,
    shares: Vec<Bytes>,
    pub(super) seen: Vec<Seen>,
    /// Whether the host has ever taken back what it had shown.
    was_contradicted: bool,
    /// Whether a bot has played cards while the guest was away.
    pub(super) was_covered: bool,
    pub(super) has_record: bool,
}

/// What decides, beside the seed, which cards are a guest's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Sitting {
    seat: Seat,
    #[serde(with = "as_text")]
    mode: Mode,
    rules: HouseRules,
}

/// What the check of a finished record found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Fair,
    /// The deals are those that the host committed to, but the guest had no share in them.
    HostsDeals,
    /// The record is not of the shuffle that was agreed, or not of what the guest saw.
    Differs,
}

impl Witness {
    /// Of the shuffle that this lobby commits to.
    pub(super) fn new(lobby: &Lobby, last: Option<&Self>) -> Self {
        Self {
            commitment: lobby.commitment,
            share: (lobby.stage == TableStage::Gathering).then(Bytes::random),
            fixed_deals: lobby.fixed_deals,
            pledges: Vec::new(),
            drawn_for: None,
            // A host that drops a shuffle which has not been played out may be trying for better.
            was_redrawn: last.is_some_and(|last| !last.has_record && last.drawn_for.is_some()),
            shares: Vec::new(),
            seen: Vec::new(),
            was_contradicted: false,
            was_covered: false,
            has_record: false,
        }
    }

    pub(super) fn note_draw(&mut self, pledges: Vec<Bytes>, lobby: &Lobby) {
        let sitting =
            Sitting { seat: lobby.seat, mode: lobby.table.mode, rules: lobby.table.rules };
        self.was_redrawn |=
            self.drawn_for.is_some_and(|was| was != sitting || self.pledges != pledges);
        (self.pledges, self.drawn_for) = (pledges, Some(sitting));
    }

    pub(super) fn note_snapshot(&mut self, known: &Knowledge, shares: Vec<Bytes>) {
        let (seat, seen, &Terms { mode, rules, .. }) =
            (known.view().seat(), known.seen(), known.terms());
        self.was_redrawn |= self.drawn_for != Some(Sitting { seat, mode, rules });
        self.was_contradicted |=
            !seen.starts_with(&self.seen) || !self.seen.is_empty() && shares != self.shares;
        // One card may have been on its way when the connection was lost.
        let is_own_card =
            |it: &&Seen| matches!(it, Seen::Play { seat: player, .. } if *player == seat);
        self.was_covered |= seen.iter().skip(self.seen.len()).filter(is_own_card).count() > 1;
        (self.seen, self.shares) = (seen.to_vec(), shares);
    }

    /// Holds the finished record against the commitment, and against all that was seen.
    pub(super) fn judge(&self, record: &Record, secret: Bytes, known: &Knowledge) -> Verdict {
        let (seat, setup) = (known.view().seat(), record.header.setup);
        let shuffle = Shuffle { secret, fixed: self.fixed_deals.then_some(setup.seed) };
        let is_agreed = shuffle.commitment() == self.commitment
            && shuffle.seed(&self.shares) == setup.seed
            && setup
                == Setup { rules: known.terms().rules.0, ..Setup::new(setup.mode, setup.seed) };
        let mut seen = Vec::new();
        let is_dealt_by_seed = record.replay().all(|(before, action, _)| {
            let mut after = before.clone();
            seen.extend(after.apply(action).ok().map(|_| after.seen(&before, action, seat)));
            !matches!(action, Action::DealCards(deal) if deal != before.shuffled_deal())
        });
        let is_true =
            is_agreed && is_dealt_by_seed && seen == known.seen() && !self.was_contradicted;
        let is_as_pledged = self.shares.iter().map(pledge).eq(self.pledges.iter().copied());
        match self.share {
            _ if !is_true => Verdict::Differs,
            Some(_) if self.fixed_deals || self.was_redrawn => Verdict::HostsDeals,
            Some(share) if self.shares.contains(&share) && is_as_pledged => Verdict::Fair,
            _ => Verdict::HostsDeals,
        }
    }
}
