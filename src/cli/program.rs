//! Reads the command line, runs its command, and reports a failure.

use std::error::Error;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use super::defaults::defaults_with_packs;
use super::judging::UnreadableRecord;
use super::{
    Outcome, arena, check_config, coach, install_pack, mine, referee, review, simulate, standing,
    train, warn,
};
#[cfg(feature = "net")]
use super::{host, join};
use crate::config::{AiConfig, ConfigError, ConfigFile, config_dir};
use crate::log;
#[cfg(feature = "net")]
use crate::net::Ending;
use crate::store::{Store, Trouble};

/// Ronda in the terminal.
#[derive(Parser)]
#[command(name = "ronda-cli", version)]
struct Cli {
    /// Where config is read [default: `config` if it is there, else the platform's config folder]
    #[arg(long, global = true, value_name = "DIR")]
    config: Option<PathBuf>,
    /// Where the player's files and the log are [default: the platform's data folder]
    #[arg(long, global = true, value_name = "DIR")]
    data: Option<PathBuf>,
    #[command(subcommand)]
    command: CliCommand,
}

#[derive(Subcommand)]
enum CliCommand {
    /// Answer each line of the match notation with a line of JSON
    Referee(referee::Args),
    /// Play an AI match and print its record
    Simulate(simulate::Args),
    /// Measure one AI profile against another
    Arena(arena::Args),
    /// Find a seat's costliest moves in a record
    Review(review::Args),
    /// Grade each decision of a seat, or give the next hint, as JSON
    Coach(coach::Args),
    /// Print the player's rating and stars as JSON
    Standing,
    /// Find puzzles in self-play
    Mine(mine::Args),
    /// Host a table for others, and print its invitation
    #[cfg(feature = "net")]
    Host(host::Args),
    /// Take a seat at a table, and print each message of its host as a line of JSON
    #[cfg(feature = "net")]
    Join(join::Args),
    /// Check the RON files and the packs in a config folder
    CheckConfig(check_config::Args),
    /// Put a zipped pack in the config folder
    InstallPack(install_pack::Args),
    /// Train the AI's networks by self-play
    Train(train::Args),
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let store = Store::new(cli.data);
    log::start(store.dir(), "ronda-cli");
    match run(cli.command, cli.config.as_deref(), &store, &mut io::stdout().lock()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&*error) => ExitCode::SUCCESS,
        Err(error) => {
            log_failure(&*error);
            warn(error);
            ExitCode::FAILURE
        }
    }
}

fn run(command: CliCommand, config: Option<&Path>, store: &Store, out: &mut impl Write) -> Outcome {
    match command {
        CliCommand::Referee(args) => args.run(&load_ai(config)?, out),
        CliCommand::Simulate(args) => args.run(&load_ai(config)?, out),
        CliCommand::Arena(args) => args.run(&load_ai(config)?, out),
        CliCommand::Review(args) => args.run(&load_ai_or_built_in(config), store, out),
        CliCommand::Coach(args) => args.run(&load_ai(config)?, store, out),
        CliCommand::Standing => standing::run(store, out),
        CliCommand::Mine(args) => args.run(&load_ai(config)?, out),
        CliCommand::CheckConfig(args) => args.run(config, out),
        #[cfg(feature = "net")]
        CliCommand::Host(args) => args.run(&config_dir(config)?, store, out),
        #[cfg(feature = "net")]
        CliCommand::Join(args) => args.run(&config_dir(config)?, store, out),
        CliCommand::InstallPack(args) => args.run(&config_dir(config)?, out),
        CliCommand::Train(args) => args.run(),
    }
}

fn load_ai(config: Option<&Path>) -> Result<AiConfig, ConfigError> {
    let dir = config_dir(config)?;
    defaults_with_packs(&dir).ai.overlaid_from(&dir)
}

/// Scripts from before `review` read any config must not be stopped by a bad one.
fn load_ai_or_built_in(config: Option<&Path>) -> AiConfig {
    match load_ai(config) {
        Ok(ai) => ai,
        Err(error) => {
            tracing::warn!("{error}");
            warn(error);
            AiConfig::built_in()
        }
    }
}

/// A reader that has seen enough, such as `head`, is no fault.
fn is_closed_pipe(error: &(dyn Error + 'static)) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// The store logs its own troubles, and a session its ending, without what may name a card.
fn log_failure(error: &(dyn Error + 'static)) {
    #[cfg(feature = "net")]
    if error.is::<Ending>() {
        return;
    }
    if let Some(record) = error.downcast_ref::<UnreadableRecord>() {
        tracing::error!("{}", record.without_secrets());
    } else if !error.is::<Trouble>() {
        tracing::error!("{error}");
    }
}
