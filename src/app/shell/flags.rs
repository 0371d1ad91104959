//! The command line. Scripts rely on these flags, so none is ever removed.

use std::net::SocketAddr;
use std::path::PathBuf;

use bevy::prelude::*;

use super::table_kind::PlayedBy;
use crate::config::parse_speed;
use crate::net::Invitation;
use crate::rules::Mode;
use crate::store::Language;

/// Ronda, Morocco's card game.
#[derive(clap::Parser, Resource, Clone, Debug)]
#[command(name = "ronda", version)]
pub struct Flags {
    /// Go straight into a new match
    #[arg(long, value_name = "2v2|1v1")]
    pub mode: Option<Mode>,
    /// The same deals every time
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The AI plays your seat too, and nothing waits for a key
    #[arg(long)]
    pub autoplay: bool,
    /// Scale every animation, pause and thinking delay
    #[arg(long, value_name = "X", default_value_t = 1.0, value_parser = parse_speed)]
    pub speed: f32,
    /// Keep the match's record there, up to date after every action
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Exit once the result has been shown
    #[arg(long)]
    pub quit_when_over: bool,
    /// Go on with the saved match
    #[arg(long)]
    pub resume: bool,
    /// Replay a record
    #[arg(long, value_name = "FILE", conflicts_with_all = ["mode", "resume", "file"])]
    pub open: Option<PathBuf>,
    /// A record to replay, as with --open
    #[arg(conflicts_with_all = ["mode", "resume"])]
    pub file: Option<PathBuf>,
    /// Go straight to a friend's table
    #[arg(long, value_name = "INVITATION", value_parser = Invitation::find, conflicts_with_all = ["mode", "resume", "open", "file"])]
    pub join: Option<Invitation>,
    /// With friends, use this address alone: no relay or discovery
    #[arg(long, value_name = "ADDR")]
    pub listen: Option<SocketAddr>,
    /// The language [default: the one in the settings, else the system's]
    #[arg(long)]
    pub lang: Option<Language>,
    /// Where config is read [default: `config` if it is there, else the platform's config folder]
    #[arg(long, value_name = "DIR")]
    pub config: Option<PathBuf>,
    /// Lay this folder over the built-in art, words and lessons, and follow it as it is edited
    #[arg(long, value_name = "DIR", value_parser = folder)]
    pub assets: Option<PathBuf>,
    /// Where your own files go [default: the platform's data folder]
    #[arg(long, value_name = "DIR")]
    pub data: Option<PathBuf>,
    /// The window's size, from 960x600 [default: as it was left, within the screen]
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: Option<UVec2>,
    /// Write a line for each frame there, for `scripts/benchmark.py`
    #[arg(long, value_name = "FILE", hide = true)]
    pub measure: Option<PathBuf>,
    /// Take the pictures of this plan and exit, for `scripts/gallery.py`
    #[arg(long, value_name = "FILE", hide = true, requires_all = ["data", "listen"])]
    pub gallery: Option<PathBuf>,
    /// Take only this shot of the plan; it may be given more than once
    #[arg(long = "shot", value_name = "NAME", hide = true, requires = "gallery")]
    pub shots: Vec<String>,
}

impl Flags {
    /// Who plays the viewer's seat in a match.
    pub fn played_by(&self) -> PlayedBy {
        if self.autoplay { PlayedBy::Bot } else { PlayedBy::Person }
    }

    /// The seed of a new match: `--seed`, then the numbers after it, or else a random one.
    pub fn next_seed(&mut self) -> u64 {
        let seed = self.seed.unwrap_or_else(rand::random);
        self.seed = self.seed.map(|seed| seed.wrapping_add(1));
        seed
    }
}

pub const SMALLEST_WINDOW: UVec2 = UVec2::new(960, 600);
pub const USUAL_WINDOW: UVec2 = UVec2::new(1280, 720);
/// Every graphics driver can draw a picture this large.
pub const LARGEST_SIDE: u32 = 8192;

fn size(text: &str) -> Result<UVec2, String> {
    let sides = text.split_once(['x', 'X', '×']);
    let size = sides
        .and_then(|(width, height)| Some(UVec2::new(width.parse().ok()?, height.parse().ok()?)));
    match size {
        Some(size) if size.cmpge(SMALLEST_WINDOW).all() && size.max_element() <= LARGEST_SIDE => {
            Ok(size)
        }
        _ => {
            let UVec2 { x, y } = SMALLEST_WINDOW;
            Err(format!("expected a size from {x}x{y} to {LARGEST_SIDE}x{LARGEST_SIDE}"))
        }
    }
}

fn folder(text: &str) -> std::io::Result<PathBuf> {
    let path = PathBuf::from(text);
    path.read_dir()?;
    Ok(path)
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    #[test]
    fn values_that_would_stall_or_break_the_window_are_refused() {
        let parse = |flag: &str| Flags::try_parse_from(["ronda", flag]);
        for bad in ["--speed=0", "--speed=NaN", "--speed=-1", "--size=0x0", "--size=99999x700"] {
            assert!(parse(bad).is_err(), "{bad}");
        }
        assert!(parse("--assets=no-such-folder").is_err());
        assert_eq!(parse("--size=1920x1080").unwrap().size, Some(UVec2::new(1920, 1080)));
    }
}
