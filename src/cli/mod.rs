//! `ronda-cli`: one file for each command.

mod arena;
mod check_config;
mod coach;
#[cfg(feature = "net")]
mod host;
#[cfg(feature = "net")]
mod join;
mod judging;
mod mine;
mod referee;
mod review;
mod simulate;
mod train;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use indicatif::{ProgressBar, ProgressStyle};

use crate::config::{AiConfig, ConfigFile, config_dir};

type Outcome = Result<(), Box<dyn std::error::Error>>;

/// Ronda in the terminal.
#[derive(Parser)]
#[command(name = "ronda-cli", version)]
struct Cli {
    /// Where config is read [default: `config` if it is there, else the platform's config folder]
    #[arg(long, global = true, value_name = "DIR")]
    config: Option<PathBuf>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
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
    /// Find puzzles in self-play
    Mine(mine::Args),
    /// Host a table for others, and print its invitation
    #[cfg(feature = "net")]
    Host(host::Args),
    /// Take a seat at a table, and print each message of its host as a line of JSON
    #[cfg(feature = "net")]
    Join(join::Args),
    /// Check the RON files in a config folder
    CheckConfig(check_config::Args),
    /// Train the AI's network by self-play
    Train(train::Args),
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    let Cli { config, command } = Cli::parse();
    let ai = || AiConfig::load(&config_dir(config.as_deref())?);
    let out = &mut io::stdout().lock();
    let run = || match command {
        Command::Referee(args) => args.run(&ai()?, out),
        Command::Simulate(args) => args.run(&ai()?, out),
        Command::Arena(args) => args.run(&ai()?, out),
        // Scripts from before it read any config must not be stopped by a bad one.
        Command::Review(args) => {
            args.run(&ai().inspect_err(|it| warn(it)).unwrap_or_else(|_| AiConfig::built_in()), out)
        }
        Command::Coach(args) => args.run(&ai()?, out),
        Command::Mine(args) => args.run(&ai()?, out),
        Command::CheckConfig(args) => args.run(config.clone(), out),
        #[cfg(feature = "net")]
        Command::Host(args) => args.run(&config_dir(config.as_deref())?, out),
        #[cfg(feature = "net")]
        Command::Join(args) => args.run(&config_dir(config.as_deref())?, out),
        Command::Train(args) => args.run(),
    };
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&*error) => ExitCode::SUCCESS,
        Err(error) => {
            warn(error);
            ExitCode::FAILURE
        }
    }
}

fn warn(message: impl std::fmt::Display) {
    // With standard error closed, there is nobody left to tell.
    writeln!(io::stderr(), "{message}").ok();
}

/// A reader that has seen enough, such as `head`, is no fault.
fn is_closed_pipe(error: &(dyn std::error::Error + 'static)) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// A bar on standard error, drawn only if that is a terminal.
fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left");
    ProgressBar::new(length).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}
