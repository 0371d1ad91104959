//! `ronda-cli host`: a table with no player of its own.

use std::io::Write;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

use super::{Outcome, warn};
use crate::config::{
    AiConfig, AnimationConfig, ConfigFile, HouseRules, NetworkConfig, parse_speed,
};
use crate::net::{
    self, Ending, HostPlan, HostedBy, Network, News, RoomConfig, TableFile, TableRules,
};
use crate::notation::read_rules;
use crate::rules::{Mode, RuleSet};
use crate::store::Store;

#[derive(clap::Args)]
pub struct Args {
    /// The match starts when so many have come. Bots fill the other seats
    #[arg(long, value_name = "N", required_unless_present = "resume", value_parser = clap::value_parser!(u8).range(1..=4))]
    guests: Option<u8>,
    /// 2v2 or 1v1
    #[arg(long, default_value_t)]
    mode: Mode,
    /// House rules, such as target=61,chain=never
    #[arg(long, value_parser = read_rules)]
    rules: Option<RuleSet>,
    /// The same deals every time. The guests are told that they have no share in the shuffle
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Scale the bots' pauses
    #[arg(long, value_name = "X", default_value_t = 1.0, value_parser = parse_speed)]
    speed: f32,
    /// Keep the match's record there, up to date after every action
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Where the table is saved [default: the platform's data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Go on with the table that was cut off, under its own invitation, rules and seed
    #[arg(long)]
    resume: bool,
    /// Use this address alone: no relay, discovery or port mapping
    #[arg(long, value_name = "ADDR")]
    listen: Option<SocketAddr>,
}

impl Args {
    pub fn run(self, config: &Path, out: &mut impl Write) -> Outcome {
        let (ai, network) = (AiConfig::load(config)?, NetworkConfig::load(config)?);
        let window = AnimationConfig::load(config)?.player.challenge_window.0;
        let (store, mut troubles) = (Store::new(self.data), Vec::new());
        let resumed =
            self.resume.then(|| TableFile::resume(&store, false, &mut troubles)).flatten();
        troubles.iter().for_each(warn);
        let guests = self.guests.unwrap_or_default();
        if resumed.is_none() && guests == 0 {
            return Err("there is no table to resume".into());
        } else if resumed.is_none() && guests > self.mode.seat_count() {
            return Err(format!(
                "{} has {} seats, and not {guests}",
                self.mode,
                self.mode.seat_count()
            )
            .into());
        }
        let plan = HostPlan {
            file: resumed.unwrap_or_else(|| TableFile::new(&store)),
            table: TableRules {
                mode: self.mode,
                rules: HouseRules(self.rules.unwrap_or_default()),
                levels: [ai.seating.partner.clone(), ai.seating.opponents.clone()],
                hints: false,
                turn_clock: None,
            },
            seed: self.seed,
            hosted_by: HostedBy::Nobody { guests: guests.into() },
            room_config: RoomConfig {
                ai,
                limits: network.limits.clone(),
                speed: self.speed,
                challenge_window: Duration::from_secs_f32(window),
            },
            network: Network::real(self.listen),
            config: network,
            store,
            record_copy: self.record,
        };
        let (tell, news) = mpsc::channel();
        let _session = net::host(plan, move |news| drop(tell.send(news)));
        let mut told = Vec::new();
        for news in news {
            match news {
                News::Invitation(invitation) => {
                    writeln!(out, "{invitation}")?;
                    out.flush()?;
                    if !invitation.has_relay() && self.listen.is_none() {
                        warn(
                            "No relay answered, so only guests who can reach this machine can join.",
                        );
                    }
                }
                News::Trouble(trouble) if !told.contains(&trouble) => {
                    warn(&trouble);
                    told.push(trouble);
                }
                News::Ended(Ending::Done) => break,
                News::Ended(ending) => return Err(ending.into()),
                _ => {}
            }
        }
        Ok(())
    }
}
