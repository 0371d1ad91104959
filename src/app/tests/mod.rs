//! The whole game without a window or a renderer, played through its real input.

mod agreement;
mod cafe;
mod files;
mod friends;
mod hands;
mod journeys;
mod languages;
mod monkey;
mod reader;
mod screen;
mod sitting;
mod table;
mod widgets;

use bevy::prelude::*;

use self::sitting::{PLAYER, Sitting};
use super::art::{Themes, palette};
use super::input::Hotspots;
use super::play::{
    Announce, AskHint, Begin, Challenge, Continue, Feedback, Friends, FriendsAction, Hint,
    Performed, Rules,
};
use super::screens::{CopyRecord, Course, OpenReplay, StartLesson, Transport};
use super::shell::{Canvas, Clock, Dialog, Library, Nav, Notices, Preferences, Screen, Set};
use super::shell::{Tuning, WriteConfig};
use super::table::{Layout, Mark, Marks, Scene, Step, Zone};
use super::widgets::{Response, Scrolls};

const PLAIN: &str = "match 1v1 dealer=1 seed=1;deal 1o 3o 6o 12o / 2c 4c 7c 11c";

fn at_my_turn(lines: &str) -> Sitting {
    let mut game = Sitting::at(lines);
    game.until_my_turn();
    game
}

fn card(name: &str) -> crate::rules::Card {
    name.parse().unwrap()
}
