//! `animation.ron`: every duration, delay and curve. The file's comments describe each field.

use serde::Deserialize;

use super::easing::Easing;
use super::overlay::{leaves, section};
use super::people::People;
use super::{ConfigFile, Count, Flaw, Seconds, Share, UpTo, Version};

section! {
    /// The contents of `animation.ron`.
    pub struct AnimationConfig {
        version: Version<3>,
        moves: Moves,
        cards: Cards,
        pauses: Pauses,
        impacts: Impacts,
        effects: Effects,
        room: RoomLife,
        screens: Screens,
        player: PlayerTime,
        people: People,
    }
}

section! {
    pub struct Moves {
        deal: Move,
        play: Move,
        slap: Move,
        gather: Move,
        collect: Move,
        shift: Move,
    }
}

section! {
    /// One way of getting from here to there.
    pub struct Move {
        seconds: Seconds,
        easing: Easing,
        arc: Share,
        spin: UpTo<360>,
    }
}

section! {
    pub struct Cards {
        flip: Seconds,
        lift: UpTo<60>,
        fan: UpTo<12>,
    }
}

section! {
    pub struct Pauses {
        shuffle: Seconds,
        deal: Seconds,
        twin: Seconds,
        wind_up: Seconds,
        call: Seconds,
        tie: Seconds,
        challenge: Seconds,
        reveal: Seconds,
        contest: Seconds,
        count: Seconds,
        count_past_twenty: Seconds,
        banner: Seconds,
        score: Seconds,
        summary: Seconds,
        result: Seconds,
        step: Seconds,
        overlap: Share,
    }
}

section! {
    pub struct Impacts {
        darba: Impact,
        darba_five: Impact,
        darba_ten: Impact,
        missa: Impact,
        ronda: Impact,
        tringla: Impact,
        dealer_king: Impact,
        dealer_ace: Impact,
        win: Impact,
    }
}

section! {
    /// How hard an event strikes.
    pub struct Impact {
        hold: Seconds,
        shake: UpTo<60>,
        sparks: Count<400>,
    }
}

section! {
    pub struct Effects {
        pop: Move,
        points: Move,
        fade: Seconds,
        shake: Seconds,
        spark: Seconds,
        wave: Seconds,
        pulse: Seconds,
    }
}

section! {
    /// The café round the table.
    pub struct RoomLife {
        frames_a_second: Count<15>,
        doze: UpTo<600>,
        flicker: Share,
        sway: UpTo<10>,
        breath: Seconds,
        steam: Seconds,
        answer: Seconds,
        swing: UpTo<45>,
        hop: UpTo<60>,
        awake: Seconds,
        near: Share,
        dim: Seconds,
        reveal: Seconds,
        longest_wait: Seconds,
    }
}

section! {
    pub struct Screens {
        arrive: Seconds,
        journey: Seconds,
        star: Seconds,
        prize: Seconds,
        rise: UpTo<60>,
    }
}

section! {
    pub struct PlayerTime {
        challenge_window: Seconds,
        fresh_press: Seconds,
        double_click: Seconds,
        refusal: Seconds,
        notice: Seconds,
        talk: Seconds,
        reply: Seconds,
        lull: Seconds,
        long_think: Seconds,
        hurry: Factor,
    }
}

/// How many times faster. Below 1 a click would slow the game, and at 0 stop it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "f32")]
pub struct Factor(pub f32);

impl TryFrom<f32> for Factor {
    type Error = String;
    fn try_from(value: f32) -> Result<Self, String> {
        if !(1.0..=50.0).contains(&value) {
            return Err(format!("{value} is not a number from 1 to 50"));
        }
        Ok(Self(value))
    }
}

leaves!(Factor => |factor: &Self| factor.0.to_string());

impl ConfigFile for AnimationConfig {
    const NAME: &'static str = "animation.ron";
    const BUILT_IN: &'static str = include_str!("../../config/animation.ron");

    fn check(&self) -> Result<(), Flaw> {
        self.people.check()
    }
}
