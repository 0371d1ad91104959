//! `ronda-cli join`: a seat at a table, played by a bot or by lines on standard input.

use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::mpsc;

use super::{Outcome, warn};
use crate::ai::Bot;
use crate::config::{AiConfig, ConfigFile, NetworkConfig};
use crate::host::{Knowledge, Request, Update};
use crate::net::{self, Introduction, Invitation, JoinPlan, Network, News, SessionInput, Verdict};
use crate::rules::{Seat, Seen};
use crate::store::Store;
use crate::text::Lines;

#[derive(clap::Args)]
pub struct Args {
    /// The invitation, or a whole message that holds it
    invitation: String,
    /// The seat to take, if it is free
    #[arg(long, value_name = "N")]
    seat: Option<Seat>,
    /// The name that the others see
    #[arg(long, default_value = "")]
    name: String,
    /// The AI profile that plays the seat [default: none, so only standard input does]
    #[arg(long)]
    level: Option<String>,
    /// Write the finished match there
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Where your key and history are. The same folder gets the same seat back
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Use this address alone, and no relay
    #[arg(long, value_name = "ADDR")]
    listen: Option<SocketAddr>,
}

impl Args {
    pub fn run(self, config: &Path, out: &mut impl Write) -> Outcome {
        let ai = AiConfig::load(config)?;
        let profile = self.level.map(|level| ai.profile(&level).cloned()).transpose()?;
        let plan = JoinPlan {
            invitation: Invitation::find(&self.invitation)?,
            introduction: Introduction {
                name: self.name,
                portrait: String::new(),
                seat: self.seat,
                is_bot: profile.is_some(),
            },
            network: Network::real(self.listen),
            config: NetworkConfig::load(config)?,
            store: Store::new(self.data),
            record_copy: self.record,
        };
        let (tell, all_news) = mpsc::channel();
        let session = net::join(plan, move |news| drop(tell.send(news)));
        let order = session.sender();
        std::thread::spawn(move || {
            let lines = Lines::unbounded(io::stdin().lock()).map_while(Result::ok);
            // A line that is too long is sent as one that the host will refuse.
            let lines = lines.map(|line| line.unwrap_or_else(|too_long| too_long.to_string()));
            let is_blank =
                |line: &String| line.split('#').next().is_none_or(|it| it.trim().is_empty());
            lines.filter(|line| !is_blank(line)).for_each(|line| order(SessionInput::Line(line)));
        });

        let mut player = Follower {
            bot: profile.map(|profile| Bot::new(&profile, 0)),
            known: None,
            is_waiting: false,
        };
        for news in all_news {
            match news {
                News::Message(message) => {
                    writeln!(out, "{message}")?;
                    out.flush()?;
                }
                News::Update(update) => {
                    player
                        .answer(update)
                        .into_iter()
                        .for_each(|it| session.send(SessionInput::Request(it)));
                }
                News::Finished(_, Verdict::Differs) => {
                    return Err(
                        "the record is not of the shuffle that was agreed, or not of what you saw"
                            .into(),
                    );
                }
                News::Finished(..) => {
                    // Or the host's rematch would wait for this seat to come back.
                    session.send(SessionInput::Leave);
                    break;
                }
                News::Reconnecting => warn("The connection is lost. Trying again…"),
                News::Trouble(trouble) => warn(trouble),
                News::Ended(ending) => return Err(ending.into()),
                _ => {}
            }
        }
        Ok(())
    }
}

struct Follower {
    bot: Option<Bot>,
    known: Option<Knowledge>,
    /// Whether a move has been sent and not yet answered.
    is_waiting: bool,
}

impl Follower {
    fn answer(&mut self, update: Update) -> Vec<Request> {
        let own = self.known.as_ref().map(|known| known.view().seat());
        match update {
            Update::Snapshot { terms, seat, seen } => {
                (self.known, self.is_waiting) = (Knowledge::new(terms, seat, &seen).ok(), false);
            }
            Update::Applied { seen, .. } => {
                self.known.as_mut().map(|known| known.learn(seen));
                if let Seen::Play { seat, .. }
                | Seen::Announce { seat, .. }
                | Seen::Challenge { seat, .. } = seen
                {
                    self.is_waiting &= Some(seat) != own;
                }
            }
            Update::Refused(_) => self.is_waiting = false,
            _ => return Vec::new(),
        }
        let Some(known) = &self.known else { return Vec::new() };
        let (view, position) = (known.view(), known.position());
        let mut requests = Vec::new();
        if let Some(bot) = self.bot.as_ref().filter(|_| !self.is_waiting) {
            requests.extend(Request::of_a_bot(bot, view, position));
            self.is_waiting = matches!(requests[..], [Request::Move { .. }]);
        }
        requests.push(Request::Shown(position));
        requests
    }
}
