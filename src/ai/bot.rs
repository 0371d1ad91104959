//! A player made of a profile and a seed. It is given a [`View`] and nothing else.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::baseline;
use super::deliberation::Choices;
use super::habits::taste;
use super::judge::first_impressions;
use super::search::{Assumptions, Search};
use super::style::Style;
use crate::config::{AiConfig, Announcing, Method, Profile};
use crate::rules::{
    Action, Announcement, Call, Calls, Card, CardSet, FourRondas, Rank, Seat, View,
};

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
        AiConfig::original().profile(level).ok().map(|profile| Self::new(profile, seed))
    }

    pub(crate) fn new(profile: &Profile, seed: u64) -> Self {
        Self { profile: profile.clone(), seed }
    }

    /// The same bot, but one that announces every pair, and at once.
    pub(crate) fn hiding_nothing(mut self) -> Self {
        self.profile.hiding.0 = 0.0;
        self.profile.secrecy.0 = 0.0;
        self.profile.announces = Announcing::AtOnce;
        self
    }

    /// What the bot does next from this view: announce, else challenge, else play if it is its
    /// turn.
    pub fn decide(&self, view: &View) -> Option<Action> {
        self.announcement(view).or_else(|| self.catch(view)).or_else(|| self.play(view))
    }

    /// Whether it keeps a pair to itself until it has chosen a card.
    pub(super) fn waits(&self, view: &View) -> bool {
        // Where calls are early, its first turn is its last chance whatever the card.
        let is_last_chance = view.board().rules().calls == Calls::Early && view.is_my_turn();
        self.profile.announces == Announcing::Late && !is_last_chance
    }

    /// What it announces with no thought.
    pub(crate) fn announcement(&self, view: &View) -> Option<Action> {
        if self.waits(view) {
            return None;
        }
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
        let may_challenge =
            board.rules().challenges && !board.is_barred(seat) && board.is_in_round();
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
        let shown = board.played(accused).pairs() - board.caught(accused) - board.shown(accused);
        let unshown_calls = board.calls(accused).len() - usize::from(board.shown(accused).len());
        let hidden_count = usize::from(shown.len()).saturating_sub(unshown_calls);
        // Of two pairs and one call, the lower is the likelier to be the hidden one.
        let mut hidden = shown.iter().take(hidden_count);
        hidden.find(|&rank| {
            self.roll(view, RollFor::Catch { accused, rank }) < self.profile.attention.0
        })
    }

    /// Its card, or first the announcement that it has kept for that card.
    pub(crate) fn play(&self, view: &View) -> Option<Action> {
        let seat = view.seat();
        let card = self.card(view)?;
        let is_due = |held: &Announcement| held.rank == card.rank() && !self.hides(view, held);
        if self.waits(view) && view.announceable().any(|held| is_due(&held)) {
            return Some(Action::Announce { seat, rank: card.rank() });
        }
        Some(Action::Play { seat, card })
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
        let Profile { deals, second_look, foresight, mistakes, .. } = self.profile;
        let impressions = first_impressions(view, foresight.0, self.forgotten(view));
        let mut choices = Choices::new(impressions);
        let search = (deals.0 > 0).then(|| Search::new(view, self.assumptions(view)));
        if let Some(search) = &search {
            choices.try_on(deals.0, search, rng);
        }
        for choice in &mut choices.0 {
            choice.taste = taste(&self.profile, view, choice.card);
            choice.misjudgement = mistakes.0 * rng.random::<f32>();
        }
        if let Some(search) = &search {
            choices.look_again(second_look.0, search, rng);
        }
        Some(choices.best()?.card)
    }

    fn assumptions(&self, view: &View) -> Assumptions {
        Assumptions {
            styles: Style::of_each_seat(view),
            announcing: self.profile.announces,
            chance_model: self.profile.winning_chance,
        }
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
    let no_lower = all - no_higher + unseen_pairs(held.rank);

    let board = view.board();
    let calls_made = board.order().flat_map(|seat| board.calls(seat)).count();
    let lowest_wins = board.rules().four_rondas == FourRondas::Lowest && calls_made == 3;
    let beaten = if lowest_wins { no_lower } else { no_higher };
    let beats_a_ronda = (beaten + SMOOTHING) / (all + SMOOTHING);
    let opponents = board.order().filter(|seat| seat.team() != view.seat().team());
    let their_calls = opponents.flat_map(|seat| board.calls(seat));
    their_calls.map(|call| if call == Call::Ronda { beats_a_ronda } else { 0.0 }).product()
}
