//! The whole game without a window or a renderer, played through its real input.
//!
//! `harness` runs a game, `devices` gives it input, `screen` reads what it shows and `messages`
//! reads its words. The other files are tests, and take what most of them need from here with
//! `use super::*`.

mod agreement;
mod ambience;
mod arrival;
mod cafe;
mod coaching;
mod devices;
mod direction;
mod files;
mod fixtures;
mod friends;
mod genders;
mod hands;
mod harness;
mod home;
mod journeys;
mod languages;
mod ledger;
mod messages;
mod monkey;
mod packs;
mod people;
mod reader;
mod reloading;
mod room;
mod screen;
mod seating;
mod secrecy;
mod standing;
mod table;
mod talk;
mod widgets;
mod workshop;

use bevy::prelude::*;

use self::fixtures::*;
use self::harness::{PLAYER, TestGame};
use super::art::{Themes, palette};
use super::input::Hotspots;
use super::play::{
    AcceptHint, Announce, AskHint, Begin, Challenge, Continue, Friends, FriendsAction, Hint, Rules,
};
use super::screens::{CopyRecord, OpenLesson, OpenReplay, Playback, StartLesson};
use super::shell::{
    Canvas, Clock, ConfigAction, Dialog, Library, Nav, Notices, Preferences, Screen, Set,
    TableKind, Tuning,
};
use super::table::{Layout, Mark, Marks, Scene, Side, Zone};
use super::widgets::{Response, Scrolls};
