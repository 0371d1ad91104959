//! The moments that people react to. `assets/locales/en/talk.ftl` describes each.

use bevy::prelude::*;

use crate::app::words::key_of;
use crate::host::Phrase;
use crate::rules::Seat;

/// A moment has touched a seat, whoever sits there and whether or not they speak of it.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reacted {
    pub seat: Seat,
    pub moment: Moment,
}

/// What has just happened to a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Greet,
    Deal,
    Call,
    Darba,
    Hit,
    Answer,
    Answered,
    Run,
    Missa,
    Robbed,
    Catch,
    Caught,
    King {
        is_ours: bool,
    },
    Comeback,
    Close,
    Wait,
    Cheer,
    Console,
    Retort,
    Agree,
    Win,
    Loss,
    Bye,
    /// A person has said this to the table.
    Reply(Phrase),
}

impl Moment {
    /// What the keys of a regular's lines for it begin with.
    pub(super) fn key_prefix(self, regular: &str) -> String {
        let name = match self {
            Self::Greet => "greet",
            Self::Deal => "deal",
            Self::Call => "call",
            Self::Darba => "darba",
            Self::Hit => "hit",
            Self::Answer => "answer",
            Self::Answered => "answered",
            Self::Run => "run",
            Self::Missa => "missa",
            Self::Robbed => "robbed",
            Self::Catch => "catch",
            Self::Caught => "caught",
            Self::King { .. } => "king",
            Self::Comeback => "comeback",
            Self::Close => "close",
            Self::Wait => "wait",
            Self::Cheer => "cheer",
            Self::Console => "console",
            Self::Retort => "retort",
            Self::Agree => "agree",
            Self::Win => "win",
            Self::Loss => "loss",
            Self::Bye => "bye",
            Self::Reply(phrase) => &key_of("re", phrase).replace('_', "-"),
        };
        format!("talk-{regular}-{name}")
    }

    /// Whether it comes so often that only a lively table has a word for it, now and then.
    pub(super) fn is_common(self) -> bool {
        matches!(
            self,
            Self::Deal
                | Self::Call
                | Self::Darba
                | Self::Hit
                | Self::Run
                | Self::Missa
                | Self::Robbed
                | Self::Wait
                | Self::Cheer
                | Self::Console
                | Self::Retort
                | Self::Agree
        )
    }

    pub(super) fn is_reply(self) -> bool {
        matches!(self, Self::Reply(_))
    }

    pub(super) fn ends_the_match(self) -> bool {
        matches!(self, Self::Win | Self::Loss)
    }

    /// How many people have a word for it at a lively table, one after another.
    pub(super) fn voices(self) -> u8 {
        match self {
            Self::Win | Self::Loss => 3,
            Self::Greet | Self::Reply(Phrase::Hello | Phrase::GoodLuck | Phrase::GoodGame) => 2,
            _ => 1,
        }
    }
}
