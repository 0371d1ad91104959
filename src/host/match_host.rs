//! [`Host`]: it takes the seats' requests, changes the match, and tells each seat what it may know.

use std::time::Duration;

use tracing::{debug, trace, warn};

use super::chairs::Chairs;
use super::message::{Move, Refusal, Request, Update};
use super::outbox::Outbox;
use super::pacing::Pacing;
use super::schedule::{Next, Schedule};
use super::seating::Sitter;
use super::thinking::{Job, JobResult, Thinking};
use super::timers::{HostTimer, Timers};
use super::wait::Wait;
use crate::ai::Due;
use crate::notation::{Record, Retuned};
use crate::rules::{Action, BySeat, Illegal, Phase, Seat};

/// After a player has been picking a rank, the challenge window stays open at least this long.
const WINDOW_AFTER_A_HOLD: Duration = Duration::from_millis(1200);

#[derive(Clone, Copy, PartialEq, Eq)]
enum HostKind {
    /// The host deals, settles and runs the bots.
    Live,
    /// Nothing happens by itself.
    Scripted,
    /// Scripted, with every hand face up.
    Replay,
}

pub struct Host {
    kind: HostKind,
    record: Record,
    chairs: Chairs,
    has_retuned_bot: bool,
    pacing: Pacing,
    timers: Timers,
    thinking: Thinking,
    /// The positions at which this round and this turn began. A request from before is late.
    round_began: usize,
    turn_began: usize,
    outbox: Outbox,
}

impl Host {
    /// A match that goes on from where its record ends.
    pub fn new(record: Record, sitters: BySeat<Sitter>, pacing: Pacing) -> Self {
        let mut host = Self::of_kind(HostKind::Live, record);
        host.set_pacing(pacing);
        host.reseat(sitters);
        host
    }

    /// A table with no bots, at which whoever holds the host [dictates](Self::dictate) the others'
    /// actions.
    pub fn scripted(record: Record) -> Self {
        Self::of_kind(HostKind::Scripted, record)
    }

    /// A scripted table at which every hand is dealt face up.
    pub fn replaying(record: Record) -> Self {
        Self::of_kind(HostKind::Replay, record)
    }

    fn of_kind(kind: HostKind, record: Record) -> Self {
        Self {
            kind,
            round_began: position_after_last(&record, starts_round),
            turn_began: position_after_last(&record, starts_turn),
            record,
            chairs: Chairs::default(),
            has_retuned_bot: false,
            pacing: Pacing::default(),
            timers: Timers::default(),
            thinking: Thinking::NotBegun,
            outbox: Outbox::new(kind == HostKind::Replay),
        }
    }

    /// The record with all its secrets, for saving. No seat is given it before the end.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// How many actions there have been.
    pub fn position(&self) -> usize {
        self.record.actions().len()
    }

    /// Changes who plays the seats, as when config is saved or a guest goes away.
    pub fn reseat(&mut self, sitters: BySeat<Sitter>) {
        for (seat, sitter) in Seat::ALL.into_iter().zip(sitters.0) {
            self.chairs[seat].sitter = Some(sitter);
        }
    }

    /// Has a person's stand-in play for them, or gives them their seat back.
    pub fn cover(&mut self, seat: Seat, is_covered: bool) {
        let chair = &mut self.chairs[seat];
        if chair.is_covered == is_covered {
            return;
        }
        debug!(%seat, is_covered, "a seat changes hands");
        chair.is_covered = is_covered;
        chair.is_out_of_time = false;
        chair.missed_turns = 0;
        if self.record.game().board().turn() == Some(seat) {
            self.timers.restart(HostTimer::Turn);
        }
    }

    /// How many turns in a row a person has let their time run out.
    pub fn missed_turns(&self, seat: Seat) -> u8 {
        self.chairs[seat].missed_turns
    }

    pub fn set_pacing(&mut self, pacing: Pacing) {
        self.pacing = pacing;
    }

    /// Gives a seat a screen, which is sent all that the seat knows and then each update.
    pub fn attach(&mut self, seat: Seat) {
        debug!(%seat, "a screen is attached");
        self.chairs[seat].shown = Some(0);
        let wait = self.wait(seat);
        self.outbox.subscribe(seat, &self.record, wait);
    }

    pub fn detach(&mut self, seat: Seat) {
        debug!(%seat, "a screen is detached");
        self.outbox.unsubscribe(seat);
        self.chairs[seat].shown = None;
        self.chairs[seat].is_holding = false;
    }

    /// Notes in the record that its owner has had a hint.
    pub fn note_hint(&mut self) {
        self.record.header.hinted = true;
    }

    /// Says whether a bot that is seated now has been retuned. The record notes that only with the
    /// next action, so until then the player can put the config back and lose nothing.
    pub fn note_retuning(&mut self, has_retuned_bot: bool) {
        self.has_retuned_bot = has_retuned_bot;
    }

    /// What the record will say of retuning after the next action.
    pub fn retuned(&self) -> Option<Retuned> {
        let since = if self.position() == 0 { Retuned::FromTheStart } else { Retuned::Midway };
        self.record.header.retuned.or(self.has_retuned_bot.then_some(since))
    }

    /// Ends the match as a loss for the record's owner.
    pub fn give_up(&mut self) {
        if !self.record.is_finished() {
            self.record.header.given_up = true;
            self.outbox.send_finished(&self.record);
        }
    }

    pub fn handle(&mut self, seat: Seat, request: Request, now: Duration) {
        self.pass_time(now);
        match request {
            Request::Move { made, position } => {
                if let Err(refusal) = self.make_move(seat, made, position) {
                    // The reason is not logged, since it may tell of the seat's hand.
                    debug!(%seat, position, "a move is refused");
                    self.outbox.send(seat, Update::Refused(refusal));
                }
            }
            Request::Pass { position } => self.note_pass(seat, position),
            Request::Hold(true) => self.begin_hold(seat),
            Request::Hold(false) => self.end_hold(seat),
            Request::Shown(position) => self.note_shown(seat, position),
            Request::Say(phrase) => self.outbox.send_to_all(&Update::Said { seat, phrase }),
        }
    }

    /// Makes an action of a lesson or a replay. In a real match nobody acts for another.
    pub fn dictate(&mut self, action: Action) -> Result<(), Refusal> {
        if self.kind == HostKind::Live {
            return Err(Refusal::NotYours);
        }
        self.apply(action).map_err(Refusal::from)
    }

    /// Does what is due, one action at most. Tells when to call again at the latest.
    pub fn tick(&mut self, now: Duration) -> Option<Duration> {
        self.pass_time(now);
        let deadline = if self.acts_by_itself() { self.act_if_due(now) } else { None };
        let waits = BySeat::from_fn(|seat| self.wait(seat));
        self.outbox.send_waits_that_changed(waits);
        deadline
    }

    /// Thinking that the host wants done. It waits for [`Self::finish_job`].
    pub fn take_job(&mut self) -> Option<Job> {
        self.thinking.take_job()
    }

    pub fn finish_job(&mut self, result: JobResult) {
        if let Some(action) = result.card_at(self.position()) {
            trace!("a bot has chosen its card");
            self.thinking = Thinking::Done(action);
        }
    }

    /// What has been sent since the last call, in order, and to which seat.
    pub fn take_updates(&mut self) -> Vec<(Seat, Update)> {
        self.outbox.take()
    }
}

/// The seats' requests.
impl Host {
    fn make_move(&mut self, seat: Seat, made: Move, asked_at: usize) -> Result<(), Refusal> {
        if self.record.is_finished() {
            return Err(Illegal::MatchOver.into());
        }
        if self.chairs[seat].is_out_of_time {
            return Err(Refusal::Late);
        }
        if self.chairs[seat].bot().is_some() {
            return Err(Refusal::NotYours);
        }
        // An announcement or a challenge may cross another seat's card on the wire.
        let earliest = match made {
            Move::Play(_) => self.turn_began,
            Move::Announce(_) | Move::Challenge { .. } => self.round_began,
        };
        if !(earliest..=self.position()).contains(&asked_at) {
            return Err(Refusal::Late);
        }
        self.apply(made.by(seat))?;
        self.chairs[seat].missed_turns = 0;
        Ok(())
    }

    fn note_pass(&mut self, seat: Seat, asked_at: usize) {
        let is_of_this_turn = (self.turn_began..=self.position()).contains(&asked_at);
        if self.is_settling() && is_of_this_turn {
            trace!(%seat, "a seat passes");
            self.chairs[seat].has_passed = true;
        }
    }

    fn note_shown(&mut self, seat: Seat, shown: usize) {
        let position = self.position();
        let shown = shown.min(position);
        let chair = &mut self.chairs[seat];
        chair.shown = chair.shown.map(|before| before.max(shown));
        if chair.is_lagging && shown == position {
            debug!(%seat, "a screen has caught up");
            chair.is_lagging = false;
        }
    }

    fn begin_hold(&mut self, seat: Seat) {
        let is_allowed = self.may_hold(seat);
        trace!(%seat, is_allowed, "a seat asks to hold the table");
        self.chairs[seat].is_holding = is_allowed;
    }

    fn end_hold(&mut self, seat: Seat) {
        if !self.chairs[seat].is_holding {
            return;
        }
        trace!(%seat, "a seat lets the table go");
        self.chairs[seat].is_holding = false;
        if self.is_settling() {
            let window = self.pacing.window.unwrap_or_default();
            let most_elapsed = window.saturating_sub(WINDOW_AFTER_A_HOLD);
            let extra = self.timers.elapsed(HostTimer::Window).saturating_sub(most_elapsed);
            self.timers.give_back(HostTimer::Window, extra);
            // The extra time counts as held, so that it cannot be had for ever.
            self.timers.add(HostTimer::Hold(seat), extra);
        }
    }

    fn may_hold(&self, seat: Seat) -> bool {
        let held_for = self.timers.elapsed(HostTimer::Hold(seat));
        self.pacing.deadlines.is_none_or(|limit| held_for < limit.hold)
    }

    fn is_settling(&self) -> bool {
        self.record.game().board().phase() == Phase::Settle
    }
}

/// Time, and the changes to the match.
impl Host {
    fn acts_by_itself(&self) -> bool {
        self.kind == HostKind::Live && !self.record.is_finished()
    }

    fn schedule(&self) -> Schedule<'_> {
        Schedule {
            game: self.record.game(),
            position: self.position(),
            chairs: &self.chairs,
            timers: &self.timers,
            pacing: self.pacing,
        }
    }

    fn wait(&self, seat: Seat) -> Wait {
        if self.acts_by_itself() { self.schedule().wait(seat) } else { Wait::Nothing }
    }

    /// Runs the timers, and stops waiting for any screen or hold that has had its time.
    fn pass_time(&mut self, now: Duration) {
        let position = self.position();
        self.timers.advance(now, self.pacing.speed, &self.chairs, position);
        let Some(limit) = self.pacing.deadlines else { return };
        self.note_missed_turn();
        let are_screens_overdue = self.timers.elapsed(HostTimer::Screen) >= limit.screen;
        for seat in Seat::ALL {
            if are_screens_overdue && self.chairs[seat].is_awaited(position) {
                debug!(%seat, "a screen is too slow, and is not waited for");
                self.chairs[seat].is_lagging = true;
            }
            if self.chairs[seat].is_holding && !self.may_hold(seat) {
                debug!(%seat, "a hold has run out");
                self.chairs[seat].is_holding = false;
            }
        }
    }

    /// Hands a turn whose time has run out to its person's stand-in.
    fn note_missed_turn(&mut self) {
        let Some(seat) = self.record.game().board().turn() else { return };
        let is_time_up = self.schedule().turn_left() == Some(Duration::ZERO);
        let chair = &mut self.chairs[seat];
        if is_time_up && chair.bot().is_none() {
            debug!(%seat, "a turn's time has run out");
            chair.is_out_of_time = true;
            chair.missed_turns = chair.missed_turns.saturating_add(1);
        }
    }

    /// Tells when to look again.
    fn act_if_due(&mut self, now: Duration) -> Option<Duration> {
        let due = self.schedule().due();
        if let Due::Card(seat) = due {
            self.begin_thinking(seat);
        }
        match self.schedule().next(&due, self.thinking.chosen_card()) {
            Next::Act(action) => {
                let applied = self.apply(action);
                if applied.is_err() {
                    warn!(action = kind_of(action), "the rules refuse the host's own action");
                    return None;
                }
                Some(now)
            }
            Next::WaitFor { timer, left } => {
                trace!(?timer, ?left, "the host waits");
                Some(now + left)
            }
            Next::Idle => None,
        }
    }

    fn begin_thinking(&mut self, seat: Seat) {
        if let Thinking::NotBegun = self.thinking
            && let Some(bot) = self.chairs[seat].bot()
        {
            trace!(%seat, "a bot begins to think");
            let job = Job::new(self.position(), bot.clone(), self.record.game().view(seat));
            self.thinking = Thinking::Wanted(Box::new(job));
        }
    }

    /// The only place where a match that is being played changes.
    fn apply(&mut self, action: Action) -> Result<(), Illegal> {
        let before = self.record.game().clone();
        let retuned = self.retuned();
        self.record.apply(action)?;
        self.record.header.retuned = retuned;
        if maker_of(action).is_some_and(|seat| self.chairs[seat].has_stand_in()) {
            let position = self.position();
            self.record.header.stood_in.insert(position);
        }
        trace!(position = self.position(), action = kind_of(action), "an action is applied");

        if starts_round(&action) {
            self.start_round();
        }
        if starts_turn(&action) {
            self.start_turn();
        }
        for timer in [HostTimer::Screen, HostTimer::Think, HostTimer::Catch] {
            self.timers.restart(timer);
        }
        self.thinking = Thinking::NotBegun;

        self.outbox.send_applied(&before, action, &self.record);
        if self.record.is_finished() {
            self.outbox.send_finished(&self.record);
        }
        Ok(())
    }

    fn start_round(&mut self) {
        self.round_began = self.position();
        for seat in Seat::ALL {
            self.chairs[seat].has_passed = false;
            self.timers.restart(HostTimer::Hold(seat));
        }
    }

    fn start_turn(&mut self) {
        self.turn_began = self.position();
        for seat in Seat::ALL {
            self.chairs[seat].is_out_of_time = false;
        }
        self.timers.restart(HostTimer::Turn);
        self.timers.restart(HostTimer::Window);
    }
}

fn starts_round(action: &Action) -> bool {
    matches!(action, Action::Deal | Action::DealCards(_))
}

fn starts_turn(action: &Action) -> bool {
    !matches!(action, Action::Announce { .. } | Action::Challenge { .. })
}

fn maker_of(action: Action) -> Option<Seat> {
    match action {
        Action::Play { seat, .. }
        | Action::Announce { seat, .. }
        | Action::Challenge { seat, .. } => Some(seat),
        Action::Deal | Action::DealCards(_) | Action::Settle => None,
    }
}

fn position_after_last(record: &Record, is_wanted: fn(&Action) -> bool) -> usize {
    record.actions().iter().rposition(is_wanted).map_or(0, |index| index + 1)
}

/// An action as the log may have it: without its cards or its rank.
fn kind_of(action: Action) -> &'static str {
    match action {
        Action::Deal | Action::DealCards(_) => "deal",
        Action::Play { .. } => "play",
        Action::Announce { .. } => "announce",
        Action::Challenge { .. } => "challenge",
        Action::Settle => "settle",
    }
}
