//! What a guest has witnessed of one match, against which its record is checked at the end.

use serde::{Deserialize, Serialize};

use super::bytes::Bytes32;
use super::lobby::{Lobby, TableStage};
use super::recollection::Sitting;
use super::shuffle::{Shuffle, pledge};
use crate::config::HouseRules;
use crate::host::{Knowledge, Terms, as_text};
use crate::notation::Record;
use crate::rules::{Action, Mode, Seat, Seen, Setup};

/// What the guest remembers beside the actions themselves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Witness {
    pub(super) commitment: Bytes32,
    /// `None` if the match had begun before the guest could add any.
    pub(super) share: Option<Bytes32>,
    fixed_deals: bool,
    pledges: Vec<Bytes32>,
    drawn_for: Option<Seating>,
    /// Whether the host has changed anything that picks the guest's cards after it had their share.
    was_redrawn: bool,
    shares: Vec<Bytes32>,
    /// Whether the host has ever taken back what it had shown.
    was_contradicted: bool,
    /// Whether a bot has played cards while the guest was away. Only with a host of protocol 1,
    /// which does not tell what a stand-in has done, must the guest go by this.
    pub(super) was_covered: bool,
    /// Whether the finished match is in the guest's History.
    pub(super) has_record: bool,
    /// The commitment of the last match before this one that has gone there.
    #[serde(default)]
    pub(super) kept_before: Option<Bytes32>,
}

/// A witness as it goes to disk, to outlive a crash.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedWitness {
    #[serde(flatten)]
    pub(super) witness: Witness,
    pub(super) seen: Vec<Seen>,
    /// There is none before the first deal, nor in a file of version 1.
    #[serde(default)]
    pub(super) sitting: Option<Sitting>,
}

impl SavedWitness {
    /// The match as far as it was seen, unless it is in the History already.
    pub(super) fn recollect(&self) -> Option<Record> {
        self.sitting.as_ref().filter(|_| !self.witness.has_record)?.recollect(&self.seen)
    }
}

/// What decides, beside the seed, which cards are a guest's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Seating {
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
    /// Of the shuffle that this lobby commits to. `last` is that of the one before.
    pub(super) fn new(lobby: &Lobby, last: Option<&SavedWitness>) -> Self {
        Self {
            commitment: lobby.commitment,
            share: (lobby.stage == TableStage::Gathering).then(Bytes32::random),
            fixed_deals: lobby.fixed_deals,
            pledges: Vec::new(),
            drawn_for: None,
            // A host that drops a shuffle before it has dealt from it may be trying for better.
            was_redrawn: last
                .is_some_and(|last| last.seen.is_empty() && last.witness.drawn_for.is_some()),
            shares: Vec::new(),
            was_contradicted: false,
            was_covered: false,
            has_record: false,
            kept_before: last.and_then(|last| last.witness.last_kept()),
        }
    }

    fn last_kept(&self) -> Option<Bytes32> {
        if self.has_record { Some(self.commitment) } else { self.kept_before }
    }

    pub(super) fn note_draw(&mut self, pledges: &[Bytes32], lobby: &Lobby, seat: Seat) {
        let seating = Seating { seat, mode: lobby.table.mode, rules: lobby.table.rules };
        if let Some(last_seating) = self.drawn_for
            && (last_seating != seating || self.pledges != pledges)
        {
            self.was_redrawn = true;
        }
        self.pledges = pledges.to_vec();
        self.drawn_for = Some(seating);
    }

    /// Holds a snapshot against what was seen of the match before it came.
    pub(super) fn note_snapshot(
        &mut self,
        snapshot: &Knowledge,
        shares: &[Bytes32],
        seen_before: &[Seen],
    ) {
        let seat = snapshot.view().seat();
        let Terms { mode, rules, .. } = *snapshot.terms();
        if self.drawn_for != Some(Seating { seat, mode, rules }) {
            self.was_redrawn = true;
        }

        let has_other_actions = !snapshot.seen().starts_with(seen_before);
        let has_other_shares = !seen_before.is_empty() && shares != self.shares;
        if has_other_actions || has_other_shares {
            self.was_contradicted = true;
        }
        self.shares = shares.to_vec();

        let missed = snapshot.seen().iter().skip(seen_before.len());
        let own_cards_missed = missed
            .filter(|seen| matches!(seen, Seen::Play { seat: player, .. } if *player == seat))
            .count();
        // One card may have been on its way when the connection was lost.
        if own_cards_missed > 1 {
            self.was_covered = true;
        }
    }

    /// Holds the finished record against the commitment, and against all that was seen.
    pub(super) fn judge(&self, record: &Record, secret: Bytes32, knowledge: &Knowledge) -> Verdict {
        let is_true = !self.was_contradicted
            && self.is_agreed_setup(record.header.setup, secret, knowledge.terms())
            && is_dealt_by_its_seed(record)
            && record.seen_by(knowledge.view().own_seat()) == knowledge.seen();
        if !is_true {
            Verdict::Differs
        } else if self.had_a_share() {
            Verdict::Fair
        } else {
            Verdict::HostsDeals
        }
    }

    /// Whether the seed follows from the commitment and the shares, and nothing else is unusual.
    fn is_agreed_setup(&self, setup: Setup, secret: Bytes32, terms: &Terms) -> bool {
        let shuffle = Shuffle { secret, fixed: self.fixed_deals.then_some(setup.seed) };
        let usual_setup = Setup { rules: terms.rules.0, ..Setup::new(setup.mode, setup.seed) };
        shuffle.commitment() == self.commitment
            && shuffle.seed(&self.shares) == setup.seed
            && setup == usual_setup
    }

    /// Whether the guest's share went into the seed, with the host unable to choose around it.
    fn had_a_share(&self) -> bool {
        let is_counted = self.share.is_some_and(|share| self.shares.contains(&share));
        let are_shares_as_pledged = self.shares.iter().map(pledge).eq(self.pledges.iter().copied());
        is_counted && are_shares_as_pledged && !self.fixed_deals && !self.was_redrawn
    }
}

fn is_dealt_by_its_seed(record: &Record) -> bool {
    record.replay().all(|(before, action, _)| match action {
        Action::DealCards(deal) => deal == before.shuffled_deal(),
        _ => true,
    })
}
