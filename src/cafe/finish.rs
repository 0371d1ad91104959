//! What is written into a record as its match ends, so that nothing later can change its worth.

use jiff::{SignedDuration, Timestamp};

use super::Tour;
use crate::notation::{Finish, Record};
use crate::store::{Entry, Store, Trouble, this_second};

/// Notes the end in the record of a match that has just ended, unless it counts for nothing. It
/// reads the history, so keep it off the main thread. `experts_lead` is that of a daily deck.
pub fn note_finish(
    record: &mut Record,
    tour: &Tour,
    experts_lead: Option<i32>,
    store: &Store,
    troubles: &mut Vec<Trouble>,
) {
    if record.header.is_own() {
        let now = this_second();
        let history = store.read_history(troubles);
        let earlier = history.iter().map(AsRef::as_ref);
        let mut finish = finish_of(&Entry::unsaved(record), tour, now, earlier);
        finish.expert = experts_lead;
        record.header.finish = Some(finish);
    }
}

/// The end of a match that ends `now`, after the `earlier` ones.
pub(super) fn finish_of<'a>(
    ended: &Entry,
    tour: &Tour,
    now: Timestamp,
    earlier: impl Iterator<Item = &'a Entry>,
) -> Finish {
    let header = &ended.header;
    let mut finish = Finish::at(now);

    let latest = earlier.filter(|entry| entry.won.is_some()).filter_map(Entry::listed_at).max();
    if let Some(latest) = latest.filter(|&latest| latest >= now) {
        finish.counts_at = latest.checked_add(SignedDuration::from_secs(1)).unwrap_or(latest);
    }
    if !header.is_daily() {
        finish.ratings = tour.ratings_at(header);
    }
    if let Some(place) = tour.place_of(header.occasion.as_ref()) {
        finish.stars = tour.cafes[place].stars.map(|goal| goal.is_met_by(ended));
    }
    finish
}
