//! What a profile likes or dislikes in a card, beyond what the card is worth.

use crate::config::Profile;
use crate::rules::{Card, Rank, View};

/// In points.
pub fn taste(profile: &Profile, view: &View, card: Card) -> f32 {
    let (board, rank) = (view.board(), card.rank());
    let preview = board.preview(rank);
    let is_darba = preview.darba.is_some();
    let may_be_answered = board.rules().chains(board.mode()) && view.unseen().count(rank) > 0;
    let is_bait = preview.takes.is_empty() && view.hand().count(rank) > 1;
    let height = rank.index() as f32 / (Rank::COUNT - 1) as f32;
    profile.daring.0 * f32::from(is_darba)
        - profile.caution.0 * f32::from(is_darba && may_be_answered)
        + profile.hoarding.0 * f32::from(preview.takes.len())
        + profile.baiting.0 * f32::from(is_bait)
        - profile.thrift.0 * height
}
