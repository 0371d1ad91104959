//! Who acts next: the dealer, the bots, and the challenge window that closes a round.
//!
//! Bots act only once the screen has caught up, and in the order of [`crate::ai::Lineup`], so
//! speed and frame rate never change a result.

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use super::{Attempt, Choice, Director, Rules, TableSet};
use crate::ai::Bot;
use crate::app::shell::{Clock, Dialogs, Flags, Intent, Preferences, Screen, Stage, Tuning};
use crate::app::table::PLAYER;
use crate::config::AiConfig;
use crate::notation::Player;
use crate::rules::{Action, Phase, Seat};
use crate::store::Toggle;

#[derive(Resource, Default)]
pub struct Seats {
    /// The position that `waited` and `thought` belong to.
    position: usize,
    waited: f32,
    thought: Option<Task<Option<Action>>>,
    window: Option<ChallengeWindow>,
}

struct ChallengeWindow {
    length: f32,
    left: f32,
    opened_at: f64,
}

impl Seats {
    /// While the challenge window is open, its seconds left and its length.
    pub fn countdown(&self) -> Option<(f32, f32)> {
        self.window.as_ref().map(|window| (window.left.max(0.0), window.length))
    }
}

/// The match's bots, made from the config as it is now.
struct Bots<'a> {
    rules: &'a Rules,
    ai: &'a AiConfig,
    autoplay: bool,
}

impl Bots<'_> {
    fn at(&self, seat: Seat) -> Option<Bot> {
        let seating = &self.ai.seating;
        let usual = match seat {
            PLAYER if self.autoplay => &seating.autoplay,
            PLAYER => return None,
            _ if seat.team() == PLAYER.team() => &seating.partner,
            _ => &seating.opponents,
        };
        // A saved match may name a profile that has since left the config.
        let named = match self.rules.player(seat) {
            Some(Player::Bot(name)) => self.ai.profile(name).ok(),
            _ => None,
        };
        Some(Bot::new(named.or(self.ai.profile(usual).ok())?, self.rules.bot_seed()))
    }

    fn announcement(&self, for_player_too: bool) -> Option<Action> {
        self.rules.board().order().find_map(|seat| {
            let view = self.rules.view(seat);
            match self.at(seat) {
                Some(bot) => bot.announcement(&view),
                None => {
                    let held = view.announceable().next().filter(|_| for_player_too)?;
                    Some(Action::Announce { seat, rank: held.rank })
                }
            }
        })
    }

    /// The next catch, and the pause before it. The partner leaves a catch to the player until
    /// the window has no more than that pause `left`.
    fn catch(&self, left: f32) -> Option<(Action, f32)> {
        self.rules.board().order().find_map(|seat| {
            let bot = self.at(seat)?;
            let (catch, pause) = (bot.catch(&self.rules.view(seat))?, bot.profile.catch_after.0);
            if seat.team() == PLAYER.team() && !self.autoplay {
                (left <= pause).then_some((catch, 0.0))
            } else {
                Some((catch, pause))
            }
        })
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Seats>()
        .add_systems(Update, act.run_if(in_state(Screen::Match)).in_set(Stage::Act))
        .add_observer(|_: On<TableSet>, mut seats: ResMut<Seats>| *seats = Seats::default())
        .add_observer(pass_on_choice)
        .add_observer(close_window);
}

fn act(
    mut commands: Commands,
    (mut seats, mut clock): (ResMut<Seats>, ResMut<Clock>),
    (rules, director, dialogs): (Res<Rules>, Res<Director>, Res<Dialogs>),
    (tuning, flags, preferences): (Res<Tuning>, Res<Flags>, Res<Preferences>),
) {
    let (seats, board) = (&mut *seats, rules.board());
    if seats.position != rules.position() {
        (seats.position, seats.waited, seats.thought) = (rules.position(), 0.0, None);
    }
    seats.window.take_if(|_| board.phase() != Phase::Settle);
    if !director.is_idle() || dialogs.is_open() {
        return;
    }
    let bots = Bots { rules: &rules, ai: &tuning.ai, autoplay: flags.autoplay };
    let action = match board.phase() {
        Phase::Deal => Some(Action::Deal),
        Phase::Play => bots
            .announcement(preferences.is_on(Toggle::AnnounceForMe))
            .or_else(|| seats.catch_or_play(&bots, &mut clock)),
        Phase::Settle if !board.rules().challenges => Some(Action::Settle),
        Phase::Settle => {
            seats.run_window(&bots, &mut clock, tuning.animation.player.challenge_window.0)
        }
        Phase::Over => None,
    };
    if let Some(action) = action {
        commands.trigger(Attempt(action));
    }
}

impl Seats {
    fn catch_or_play(&mut self, bots: &Bots, clock: &mut Clock) -> Option<Action> {
        self.waited += clock.show;
        if let Some((catch, pause)) = bots.catch(f32::INFINITY) {
            clock.keep_awake();
            return (self.waited >= pause).then_some(catch);
        }
        let seat = bots.rules.board().turn()?;
        let (bot, view) = (bots.at(seat)?, bots.rules.view(seat));
        clock.keep_awake();
        let has_paused = self.waited >= bot.profile.think.0;
        let think = || AsyncComputeTaskPool::get().spawn(async move { bot.play(&view) });
        let thought = self.thought.get_or_insert_with(think);
        let action = has_paused.then(|| check_ready(thought))??;
        self.thought = None;
        action
    }

    fn run_window(&mut self, bots: &Bots, clock: &mut Clock, length: f32) -> Option<Action> {
        clock.keep_awake();
        let opening = ChallengeWindow { length, left: length, opened_at: clock.now };
        let window = self.window.get_or_insert(opening);
        let seconds = if bots.autoplay { clock.show } else { clock.real };
        window.left -= seconds;
        self.waited += seconds;
        // Closing the window early spares nobody: every catch that is coming is made first.
        let is_closing = window.left <= 0.0;
        match bots.catch(window.left) {
            Some((catch, pause)) => (is_closing || self.waited >= pause).then_some(catch),
            None => is_closing.then_some(Action::Settle),
        }
    }
}

fn pass_on_choice(choice: On<Choice>, mut commands: Commands, screen: Res<State<Screen>>) {
    if *screen == Screen::Match {
        commands.trigger(Attempt(choice.0));
    }
}

fn close_window(
    intent: On<Intent>,
    mut seats: ResMut<Seats>,
    (clock, tuning, director): (Res<Clock>, Res<Tuning>, Res<Director>),
) {
    if *intent == Intent::Continue
        && director.is_idle()
        && let Some(window) = &mut seats.window
        && clock.now - window.opened_at >= tuning.animation.player.fresh_press.0.into()
    {
        window.left = 0.0;
    }
}
