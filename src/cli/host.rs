//! `ronda-cli host`: a table with no player of its own.

use std::error::Error;
use std::io::Write;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use super::defaults::defaults_with_packs;
use super::{Outcome, warn};
use crate::config::{ConfigFile, HouseRules, NetworkConfig, parse_speed};
use crate::net::{
    self, Ending, HostPlan, HostedBy, Network, News, Reach, RoomConfig, TableFile, TableRules,
    Unattended,
};
use crate::notation::read_rules;
use crate::rules::ByTeam;
use crate::rules::{Mode, RuleSet};
use crate::store::Store;

#[derive(clap::Args)]
pub struct Args {
    /// The match starts when so many have come. Bots fill the other seats
    #[arg(long, value_name = "N", required_unless_present = "resume", value_parser = clap::value_parser!(u8).range(1..=4))]
    guests: Option<u8>,
    /// How many matches to play. Whoever joins during one takes a bot's seat in the next
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    matches: u32,
    /// 2v2 or 1v1
    #[arg(long, default_value_t)]
    mode: Mode,
    /// House rules, such as target=61,chain=never
    #[arg(long, value_parser = read_rules)]
    rules: Option<RuleSet>,
    /// The same deals every time, in the first match. The guests are told that they have no share in the shuffle
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Scale the bots' pauses
    #[arg(long, value_name = "X", default_value_t = 1.0, value_parser = parse_speed)]
    speed: f32,
    /// Keep the latest match's record there, up to date after every action
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Go on with the table that was cut off, under its own invitation, rules and seed
    #[arg(long)]
    resume: bool,
    /// Use this address alone: no relay or discovery
    #[arg(long, value_name = "ADDR")]
    listen: Option<SocketAddr>,
}

impl Args {
    pub fn run(self, config: &Path, store: &Store, out: &mut impl Write) -> Outcome {
        let plan = self.into_plan(config, store.clone())?;
        let (sender, news) = mpsc::channel();
        // The table stays open for as long as this lives.
        let _session = net::host(plan, move |news| {
            sender.send(news).ok();
        });
        print_news(&news, out)
    }

    fn into_plan(self, config_dir: &Path, store: Store) -> Result<HostPlan, Box<dyn Error>> {
        let defaults = defaults_with_packs(config_dir);
        let ai = defaults.ai.overlaid_from(config_dir)?;
        let network_config = NetworkConfig::load(config_dir)?;
        let challenge_window =
            defaults.animation.overlaid_from(config_dir)?.player.challenge_window;
        Ok(HostPlan {
            file: self.table_file(&store)?,
            rules: TableRules {
                mode: self.mode,
                rules: HouseRules(self.rules.unwrap_or_default()),
                levels: ByTeam([ai.seating.partner.clone(), ai.seating.opponents.clone()]),
                hints: false,
                turn_clock: None,
            },
            seed: self.seed,
            hosted_by: HostedBy::Nobody(Unattended {
                guests: self.guests.unwrap_or_default().into(),
                matches: self.matches,
            }),
            room_config: RoomConfig {
                ai,
                limits: network_config.limits.clone(),
                speed: self.speed,
                challenge_window: Duration::from_secs_f32(challenge_window.0),
            },
            network: Network::real(self.listen),
            config: network_config,
            store,
            record_copy: self.record,
        })
    }

    /// The table that was cut off, if that is asked for and there is one, and else a new one.
    fn table_file(&self, store: &Store) -> Result<TableFile, String> {
        if self.resume {
            let mut troubles = Vec::new();
            let resumed = TableFile::resume_unattended(store, &mut troubles);
            for trouble in troubles {
                warn(trouble);
            }
            if let Some(file) = resumed {
                return Ok(file);
            }
        }
        let guests = self.guests.ok_or("there is no table to resume")?;
        let seats = self.mode.seat_count();
        if guests > seats {
            return Err(format!("{} has {seats} seats, and not {guests}", self.mode));
        }
        let mut troubles = Vec::new();
        let file = TableFile::new(store, &mut troubles);
        for trouble in troubles {
            warn(trouble);
        }
        Ok(file)
    }
}

/// Prints the invitation, and again if it gains a relay, and each trouble once, until the table closes.
fn print_news(all_news: &Receiver<News>, out: &mut impl Write) -> Outcome {
    let mut known_troubles = Vec::new();
    let mut printed_with_relay = None;
    for news in all_news {
        match news {
            News::Invitation(invitation, reach)
                if printed_with_relay != Some(invitation.has_relay()) =>
            {
                printed_with_relay = Some(invitation.has_relay());
                writeln!(out, "{invitation}")?;
                out.flush()?;
                if reach == Reach::NearForNow && !invitation.has_relay() {
                    warn("No relay answered, so only guests who can reach this machine can join.");
                }
            }
            News::Trouble(trouble) if !known_troubles.contains(&trouble) => {
                warn(&trouble);
                known_troubles.push(trouble);
            }
            News::Ended(Ending::Done) => break,
            News::Ended(ending) => return Err(ending.into()),
            _ => {}
        }
    }
    Ok(())
}
