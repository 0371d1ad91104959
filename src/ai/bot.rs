//! A player made of a profile and a seed. It is given a [`View`] and nothing else.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::baseline;
use super::habits::taste;
use super::judge::first_impressions;
use super::position::best;
use super::search::search;
use crate::config::{AiConfig, ConfigFile, Method, Profile};
use crate::rules::{Action, Announcement, Call, Card, CardSet, Phase, Rank, View};

/// An AI player. The same view, profile and seed always give the same action.
#[derive(Clone, Debug)]
pub struct Bot {
    pub(crate) profile: Profile,
    seed: u64,
}

/// What a bot rolls dice for. Each roll depends only on its occasion, so a bot that has missed a
/// pair or forgotten a card does not change its mind when it is asked again.
enum Occasion {
    Card,
    Catch(u8, Rank),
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

    /// What the bot does next from this view: announce, else challenge, else play if it is its
    /// turn.
    pub fn decide(&self, view: &View) -> Option<Action> {
        self.announcement(view).or_else(|| self.catch(view)).or_else(|| self.play(view))
    }

    pub(crate) fn announcement(&self, view: &View) -> Option<Action> {
        let held = view.announceable().find(|held| !self.hides(view, held))?;
        Some(Action::Announce { seat: held.seat, rank: held.rank })
    }

    /// A contest is won or lost by two points. Hiding loses one, and another if it is caught. So
    /// it pays when four times the chance of winning is less than the chance of going uncaught.
    pub(super) fn hides(&self, view: &View, held: &Announcement) -> bool {
        let (board, team) = (view.board(), view.seat().team());
        let has_called =
            board.order().any(|seat| seat.team() == team && board.calls(seat).len() > 0);
        held.call == Call::Ronda
            && (self.profile.secrecy.0 > 0.0
                && self.dice(view, Occasion::Secret(held.rank)).random::<f32>()
                    < self.profile.secrecy.0
                || !has_called && 4.0 * Self::chance_to_win(view, held) < self.profile.hiding.0)
    }

    /// The chance that a ronda is no weaker than all that the other side has announced.
    pub(super) fn chance_to_win(view: &View, held: &Announcement) -> f32 {
        let (board, team) = (view.board(), view.seat().team());
        let pairs =
            |rank: Rank| f32::from([0u8, 0, 1, 3, 6][usize::from(view.unseen().count(rank))]);
        let no_higher: f32 = Rank::all().filter(|&rank| rank <= held.rank).map(pairs).sum();
        let beats_a_ronda = (no_higher + 0.1) / (Rank::all().map(pairs).sum::<f32>() + 0.1);
        let calls =
            board.order().filter(|seat| seat.team() != team).flat_map(|seat| board.calls(seat));
        calls.map(|call| if call == Call::Ronda { beats_a_ronda } else { 0.0 }).product()
    }

    /// A challenge of a pair that has been played and that no announcement can account for.
    pub(crate) fn catch(&self, view: &View) -> Option<Action> {
        let (board, seat) = (view.board(), view.seat());
        if !board.rules().challenges
            || board.is_barred(seat)
            || !matches!(board.phase(), Phase::Play | Phase::Settle)
        {
            return None;
        }
        board.order().filter(|other| other.team() != seat.team()).find_map(|accused| {
            let shown = board.played(accused).pairs() - board.caught(accused);
            // Of two pairs and one call, the lower is the likelier to be the hidden one.
            let hidden = shown
                .iter()
                .take(usize::from(shown.len()).saturating_sub(board.calls(accused).len()));
            let mut noticed = hidden.filter(|&rank| {
                self.dice(view, Occasion::Catch(accused.number(), rank)).random::<f32>()
                    < self.profile.attention.0
            });
            noticed.next().map(|rank| Action::Challenge { seat, accused, rank })
        })
    }

    pub(crate) fn play(&self, view: &View) -> Option<Action> {
        self.card(view).map(|card| Action::Play { seat: view.seat(), card })
    }

    /// The card to play, if it is the bot's turn.
    pub(crate) fn card(&self, view: &View) -> Option<Card> {
        let hand = view.hand();
        if !view.is_my_turn() {
            return None;
        } else if hand.ranks().len() == 1 {
            return hand.first();
        }
        let rng = &mut self.dice(view, Occasion::Card);
        match self.profile.method {
            Method::Random => baseline::random(hand, rng),
            Method::Greedy => baseline::greedy(view.board(), hand, rng),
            Method::Sampler => baseline::sampler(view, self.profile.deals.0.max(1), rng),
            Method::Learned => self.learned_card(view, rng),
        }
    }

    fn learned_card(&self, view: &View, rng: &mut ChaCha8Rng) -> Option<Card> {
        let Profile { deals, foresight, mistakes, .. } = self.profile;
        let findings = if deals.0 > 0 { search(view, deals.0, rng) } else { Default::default() };
        best(first_impressions(view, foresight.0, self.forgotten(view)).map(
            |(card, impression)| {
                let searched = findings.iter().find(|finding| finding.card == card);
                let worth = searched.map_or(impression, |found| found.weighed(impression, deals.0));
                (card, worth + taste(&self.profile, view, card) + mistakes.0 * rng.random::<f32>())
            },
        ))
    }

    /// The captured cards that the bot has lost track of.
    fn forgotten(&self, view: &View) -> CardSet {
        let mut rng = self.dice(view, Occasion::Memory);
        let slippery: CardSet =
            CardSet::ALL.iter().filter(|_| rng.random::<f32>() >= self.profile.memory.0).collect();
        let [even, odd] = view.board().piles().0;
        slippery & (even | odd)
    }

    fn dice(&self, view: &View, occasion: Occasion) -> ChaCha8Rng {
        let board = view.board();
        let detail = match occasion {
            Occasion::Card => [0, board.round(), board.cards_in_hands(), 0],
            Occasion::Catch(accused, rank) => [1, board.round(), accused, rank.number()],
            Occasion::Memory => [2, 0, 0, 0],
            Occasion::Secret(rank) => [3, board.round(), rank.number(), 0],
        };
        let mut key = [0; 32];
        key[..8].copy_from_slice(&self.seed.to_le_bytes());
        key[8..10].copy_from_slice(&board.deck().to_le_bytes());
        key[10..14].copy_from_slice(&detail);
        key[14] = view.seat().number();
        // Keeps these keys apart from the shuffle's, whatever the seeds.
        key[31] = 1;
        ChaCha8Rng::from_seed(key)
    }
}
