//! `ronda-cli join`: a seat at a table, played by a bot or by lines on standard input.

use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};

use serde_json::{Value, json};

use super::defaults::defaults_with_packs;
use super::{Outcome, warn};
use crate::ai::Bot;
use crate::config::{ConfigFile, NetworkConfig};
use crate::host::{Request, Update};
use crate::net::{
    self, CheckedMessage, Finding, GuestRequest, Introduction, Invitation, JoinPlan, Network, News,
    Session, SessionInput, Verdict, Wish,
};
use crate::rules::Seat;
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
    /// How many matches to stay for
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    matches: u32,
    /// Take no seat, and print what a watcher is sent
    #[arg(long, conflicts_with_all = ["seat", "level"])]
    watch: bool,
    /// Write the latest finished match there
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Use this address alone, and no relay
    #[arg(long, value_name = "ADDR")]
    listen: Option<SocketAddr>,
}

impl Args {
    pub fn run(self, config: &Path, store: &Store, out: &mut impl Write) -> Outcome {
        let ai = defaults_with_packs(config).ai.overlaid_from(config)?;
        let profile = self.level.map(|level| ai.profile(&level).cloned()).transpose()?;
        let plan = JoinPlan {
            invitation: Invitation::find(&self.invitation)?,
            introduction: Introduction {
                name: self.name,
                portrait: String::new(),
                seat: self.seat,
                wish: if self.watch { Wish::Watch } else { Wish::Wait },
                bot: profile.map(|profile| Bot::new(&profile, 0)),
            },
            network: Network::real(self.listen),
            config: NetworkConfig::load(config)?,
            store: store.clone(),
            record_copy: self.record,
        };
        let (sender, news) = mpsc::channel();
        let session = net::join(plan, move |news| {
            sender.send(news).ok();
        });
        let send_input = session.sender();
        std::thread::spawn(move || send_typed_lines(send_input));

        follow_matches(&session, &news, self.matches, out)
    }
}

/// Sends on each line of standard input that is more than a comment.
fn send_typed_lines(send_input: impl Fn(SessionInput)) {
    for line in Lines::unbounded(io::stdin().lock()).map_while(Result::ok) {
        // A line that is too long is sent as one that the host will refuse.
        let line = line.unwrap_or_else(|too_long| too_long.to_string());
        let before_comment = line.split('#').next().unwrap_or_default();
        if !before_comment.trim().is_empty() {
            send_input(SessionInput::Line(line));
        }
    }
}

/// Prints the host's messages and answers them, until so many matches or the visit are over.
fn follow_matches(
    session: &Session,
    all_news: &Receiver<News>,
    mut matches_left: u32,
    out: &mut impl Write,
) -> Outcome {
    let mut position = 0;
    for news in all_news {
        match news {
            News::Message(checked) => {
                writeln!(out, "{}", to_json(&checked))?;
                out.flush()?;
            }
            News::Update(update) => {
                position = match update {
                    Update::Snapshot { seen, .. } => seen.len(),
                    Update::Applied { position, .. } => position,
                    // After a refusal the bot, if there is one, tries again.
                    Update::Refused(_) => position,
                    Update::Waiting(_) | Update::Said { .. } | Update::Finished(_) => continue,
                };
                session.send(SessionInput::Request(Request::Shown(position)));
            }
            News::Finished(_, Verdict::Differs) => {
                let fault =
                    "the record is not of the shuffle that was agreed, or not of what you saw";
                return Err(fault.into());
            }
            News::Finished(..) | News::Watched(_) if matches_left == 1 => {
                // Or the seat would be kept for this guest.
                session.send(SessionInput::Leave);
                break;
            }
            News::Finished(..) | News::Watched(_) => {
                matches_left -= 1;
                session.send(SessionInput::Guest(GuestRequest::Ready(true)));
            }
            News::Abandoned(_) => session.send(SessionInput::Guest(GuestRequest::Ready(true))),
            News::Reconnecting => warn("The connection is lost. Trying again…"),
            News::Trouble(trouble) => warn(trouble),
            News::Ended(ending) => return Err(ending.into()),
            _ => {}
        }
    }
    Ok(())
}

/// The host's message with what the guest found, so that a program needs no rules of its own.
fn to_json(checked: &CheckedMessage) -> Value {
    let mut json = json!(checked.message);
    match &checked.finding {
        Some(Finding::Position { events, view }) => {
            let board = view.board();
            json["events"] = json!(events);
            json["state"] = json!({
                "seat": view.own_seat(),
                "hand": view.hand(),
                "table": board.table(),
                "phase": board.phase(),
                "turn": board.turn(),
                "score": board.score(),
            });
        }
        Some(Finding::Verdict(verdict)) => json["verdict"] = json!(verdict),
        None => {}
    }
    json
}
