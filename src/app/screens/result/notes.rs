//! What the result says beside the points.

use super::best_moment::{BestMoment, best_moment};
use crate::app::art::palette;
use crate::app::hud::Wording;
use crate::app::play::FriendsTable;
use crate::app::screens::friends::ending_key;
use crate::app::screens::replay::{OpenReplay, comment_on};
use crate::app::screens::reviewer::Reviewer;
use crate::app::table::Scene;
use crate::app::widgets::{self, El, Intent, Look, TextStyle, control};
use crate::app::words::{Words, say, signed};
use crate::cafe::{Reward, Stakes, Tour};
use crate::net::Lobby;
use crate::net::Verdict;
use crate::store::Entry;

/// A note that can be pressed.
fn link(title: String, text: String, intent: impl Into<Intent>) -> El {
    let title = El::prose(title, TextStyle::Strong).ink(palette::PALE_SAFFRON);
    let content = El::column(0.0).grow().with([title, El::prose(text, TextStyle::Small)]);
    control(Look::Chalk, intent).pad(12.0, 6.0).with([content])
}

/// The winner's own best play, to be watched again.
pub fn best_moment_note(words: Wording, scene: &Scene) -> Option<El> {
    let BestMoment { award, takes, cards, position } = best_moment(&scene.lines, scene.viewer)?;
    let text = match award {
        Some(award) => words.award_title(award),
        None => say!(words, "preview-takes", count = takes),
    };
    let watch = OpenReplay::From { position, plays: true };
    let note = link(say!(words, "best-moment"), text, watch);
    Some(note.with([widgets::cards(cards.iter(), 44.0), El::icon("play", 22.0)]))
}

/// The loser's costliest decision, to be looked at again.
pub fn second_look_note(words: Wording, reviewer: &Reviewer) -> El {
    let Some(worst) = reviewer.worst_fault() else {
        let key = if reviewer.review.is_some() { "review-clean" } else { "review-working" };
        return El::prose(say!(words, key), TextStyle::Body).centred().ink(palette::FAINT_CHALK);
    };
    let look = OpenReplay::From { position: worst.position, plays: false };
    link(say!(words, "second-look"), comment_on(words, worst), look)
}

/// For a guest whether the shuffle was fair, and what comes next.
pub fn friends_notes(words: &Words, table: &FriendsTable) -> Vec<El> {
    let note = |key, colour| El::prose(say!(words, key), TextStyle::Body).centred().ink(colour);
    let mut notes = Vec::new();
    if !table.is_host
        && let Some(verdict) = table.verdict
    {
        notes.push(match verdict {
            Verdict::Fair => note("shuffle-fair", palette::US),
            Verdict::HostsDeals => note("shuffle-hosts", palette::FAINT_CHALK),
            Verdict::Differs => note("shuffle-differs", palette::THEM),
        });
    }
    let has_evening = table.lobby.as_ref().is_some_and(Lobby::has_evening);
    if let Some(ending) = &table.ending {
        notes.push(note(ending_key(ending), palette::FAINT_CHALK));
    } else if has_evening {
        notes.push(note("result-no-hurry", palette::FAINT_CHALK));
    } else {
        notes.push(note("rematch-waiting", palette::FAINT_CHALK));
    }
    notes
}

/// The new rating, or why there is none.
pub fn rating_note(words: &Words, tour: &Tour, ended: &Entry, reward: Reward) -> Option<El> {
    let Some(change) = reward.rating else {
        let why_not = match Stakes::of(&ended.header, tour) {
            Stakes::Hinted => "rating-hinted",
            Stakes::Retuned | Stakes::RetunedMidway => "rating-retuned",
            Stakes::Rated | Stakes::Unrated => return None,
        };
        return Some(
            El::prose(say!(words, why_not), TextStyle::Small).centred().ink(palette::FAINT_CHALK),
        );
    };
    let rating = change.after.round();
    let text = say!(words, "rating-now", rating = rating, change = signed(change.points()));
    Some(El::prose(text, TextStyle::Strong).centred())
}
