//! A player made of a profile and a seed. It is given a [`View`] and nothing else.

use arrayvec::ArrayVec;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::baseline;
use super::habits::taste;
use super::judge::first_impressions;
use super::position::best;
use super::search::search;
use crate::config::{AiConfig, ConfigFile, Method, Profile};
use crate::rules::{Action, Announcement, Call, Card, CardSet, Phase, Rank, Seat, View};

/// The points of lead between winning a contest of rondas by two and losing it by two.
pub(super) const CONTEST_SWING: f32 = 4.0;

/// An AI player. The same view, profile and seed always give the same action.
#[derive(Clone, Debug)]
pub struct Bot {
    pub(crate) profile: Profile,
    seed: u64,
}

/// What a bot rolls dice for. Each roll depends only on this and on the point in the match, so a
/// bot that has missed a pair or forgotten a card does not change its mind when it is asked again.
enum RollFor {
    Card,
    Catch { accused: Seat, rank: Rank },
    Memory,
    Secret(Rank),
}

impl Bot {
    /// The built-in profile of this name, such as `easy`, `medium`, `hard` or `expert`.
    pub fn named(level: &str, seed: u64) -> Option<Self> {
        AiConfig::built_in().profile(level).ok().map(|profile| Self::new(profile, seed))
    }

    pub(crate) fn new(profile: &Profile, seed: u64) -> Self {
        Self { profile: profile.clone(), seed }
    }

    /// The same bot, but one that announces every pair.
    pub(crate) fn hiding_nothing(mut self) -> Self {
        self.profile.hiding.0 = 0.0;
        self.profile.secrecy.0 = 0.0;
        self
    }

    /// What the bot does next from this view: announce, else challenge, else play if it is its
    /// turn.
    pub fn decide(&self, view: &View) -> Option<Action> {
        self.announcement(view).or_else(|| self.catch(view)).or_else(|| self.play(view))
    }

    pub(crate) fn announcement(&self, view: &View) -> Option<Action> {
        let held = view.announceable().find(|held| !self.hides(view, held))?;
        Some(Action::Announce { seat: held.seat, rank: held.rank })
    }

    pub(super) fn hides(&self, view: &View, held: &Announcement) -> bool {
        held.call == Call::Ronda
            && (self.hides_by_habit(view, held) || self.hides_for_gain(view, held))
    }

    fn hides_by_habit(&self, view: &View, held: &Announcement) -> bool {
        let secrecy = self.profile.secrecy.0;
        secrecy > 0.0 && self.roll(view, RollFor::Secret(held.rank)) < secrecy
    }

    /// A contest is won or lost by two points. Hiding loses one, and another if it is caught. So
    /// it pays when four times the chance of winning is less than the chance of going uncaught.
    fn hides_for_gain(&self, view: &View, held: &Announcement) -> bool {
        let board = view.board();
        let team = view.seat().team();
        let side_has_called =
            board.order().any(|seat| seat.team() == team && board.calls(seat).len() > 0);
        !side_has_called
            && CONTEST_SWING * chance_to_win_contest(view, held) < self.profile.hiding.0
    }

    /// A challenge of a pair that has been played and that no announcement can account for.
    pub(crate) fn catch(&self, view: &View) -> Option<Action> {
        let board = view.board();
        let seat = view.seat();
        let may_challenge = board.rules().challenges
            && !board.is_barred(seat)
            && matches!(board.phase(), Phase::Play | Phase::Settle);
        if !may_challenge {
            return None;
        }
        let mut opponents = board.order().filter(|other| other.team() != seat.team());
        opponents.find_map(|accused| {
            let rank = self.noticed_hidden_pair(view, accused)?;
            Some(Action::Challenge { seat, accused, rank })
        })
    }

    fn noticed_hidden_pair(&self, view: &View, accused: Seat) -> Option<Rank> {
        let board = view.board();
        let shown = board.played(accused).pairs() - board.caught(accused);
        let hidden_count = usize::from(shown.len()).saturating_sub(board.calls(accused).len());
        // Of two pairs and one call, the lower is the likelier to be the hidden one.
        let mut hidden = shown.iter().take(hidden_count);
        hidden.find(|&rank| {
            self.roll(view, RollFor::Catch { accused, rank }) < self.profile.attention.0
        })
    }

    pub(crate) fn play(&self, view: &View) -> Option<Action> {
        self.card(view).map(|card| Action::Play { seat: view.seat(), card })
    }

    /// The card to play, if it is the bot's turn.
    pub(crate) fn card(&self, view: &View) -> Option<Card> {
        if !view.is_my_turn() {
            return None;
        }
        let hand = view.hand();
        if hand.ranks().len() == 1 {
            return hand.first();
        }
        let rng = &mut self.dice(view, RollFor::Card);
        match self.profile.method {
            Method::Random => baseline::random(hand, rng),
            Method::Greedy => baseline::greedy(view.board(), hand, rng),
            Method::Sampler => baseline::sampler(view, self.profile.deals.0.max(1), rng),
            Method::Learned => self.learned_card(view, rng),
        }
    }

    fn learned_card(&self, view: &View, rng: &mut ChaCha8Rng) -> Option<Card> {
        let Profile { deals, foresight, mistakes, .. } = self.profile;
        let findings = if deals.0 > 0 { search(view, deals.0, rng) } else { ArrayVec::new() };
        let mut valued = ArrayVec::<_, 4>::new();
        for (card, impression) in first_impressions(view, foresight.0, self.forgotten(view)) {
            let worth = match findings.iter().find(|finding| finding.card == card) {
                Some(finding) => finding.weighed(impression, deals.0),
                None => impression,
            };
            let misjudgement = mistakes.0 * rng.random::<f32>();
            valued.push((card, worth + taste(&self.profile, view, card) + misjudgement));
        }
        best(valued)
    }

    /// The captured cards that the bot has lost track of.
    fn forgotten(&self, view: &View) -> CardSet {
        // Every card of the deck gets a roll, so that the same ones slip its mind all deck long.
        let mut rng = self.dice(view, RollFor::Memory);
        let mut forgettable = CardSet::EMPTY;
        for card in CardSet::ALL.iter() {
            let roll = rng.random::<f32>();
            if roll >= self.profile.memory.0 {
                forgettable |= card;
            }
        }
        let [even, odd] = view.board().piles().0;
        forgettable & (even | odd)
    }

    /// A number from 0 to 1.
    fn roll(&self, view: &View, purpose: RollFor) -> f32 {
        self.dice(view, purpose).random()
    }

    fn dice(&self, view: &View, purpose: RollFor) -> ChaCha8Rng {
        let board = view.board();
        let purpose = match purpose {
            RollFor::Card => [0, board.round(), board.cards_in_hands(), 0],
            RollFor::Catch { accused, rank } => [1, board.round(), accused.number(), rank.number()],
            RollFor::Memory => [2, 0, 0, 0],
            RollFor::Secret(rank) => [3, board.round(), rank.number(), 0],
        };
        let mut key = [0; 32];
        key[..8].copy_from_slice(&self.seed.to_le_bytes());
        key[8..10].copy_from_slice(&board.deck().to_le_bytes());
        key[10..14].copy_from_slice(&purpose);
        key[14] = view.seat().number();
        // Keeps these keys apart from the shuffle's, whatever the seeds.
        key[31] = 1;
        ChaCha8Rng::from_seed(key)
    }
}

/// The chance that a ronda is no weaker than all that the other side has announced.
pub(super) fn chance_to_win_contest(view: &View, held: &Announcement) -> f32 {
    /// How many pairs can be made of 0 to 4 cards.
    const PAIRS_AMONG: [f32; 5] = [0.0, 0.0, 1.0, 3.0, 6.0];
    /// Keeps the share defined when no pair is left unseen.
    const SMOOTHING: f32 = 0.1;

    let unseen_pairs = |rank: Rank| PAIRS_AMONG[usize::from(view.unseen().count(rank))];
    let all: f32 = Rank::all().map(unseen_pairs).sum();
    let no_higher: f32 = Rank::all().filter(|&rank| rank <= held.rank).map(unseen_pairs).sum();
    let beats_a_ronda = (no_higher + SMOOTHING) / (all + SMOOTHING);

    let board = view.board();
    let opponents = board.order().filter(|seat| seat.team() != view.seat().team());
    let their_calls = opponents.flat_map(|seat| board.calls(seat));
    their_calls.map(|call| if call == Call::Ronda { beats_a_ronda } else { 0.0 }).product()
}
