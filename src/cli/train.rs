//! `ronda-cli train`: makes the networks' weights again.

use std::fs;
use std::path::PathBuf;

use rayon::prelude::*;

use super::{Outcome, progress_bar};
use crate::ai::{train, train_correction};
use crate::rules::Mode;

#[derive(clap::Args)]
pub struct Args {
    /// The folder for the weights. The game is built with those in src/ai/weights
    #[arg(long, value_name = "DIR", default_value = "weights")]
    out: PathBuf,
    /// Train for one mode only [default: both, side by side]
    #[arg(long)]
    mode: Option<Mode>,
    /// How many decks of self-play for each mode
    #[arg(long, default_value_t = 5_000_000)]
    decks: u32,
    /// Train instead the correction of the winning chance, on so many matches for each mode
    #[arg(long, value_name = "MATCHES", conflicts_with = "decks")]
    chance: Option<u32>,
    /// The same seed and number of decks give the same weights
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Args {
    pub fn run(self) -> Outcome {
        // A folder that cannot be made should fail before the long wait, not after it.
        fs::create_dir_all(&self.out)
            .map_err(|error| format!("{}: {error}", self.out.display()))?;
        let modes = self.mode.map_or(Mode::ALL.to_vec(), |mode| vec![mode]);
        let bar = progress_bar(u64::from(self.chance.unwrap_or(self.decks)) * modes.len() as u64);
        modes.into_par_iter().try_for_each(|mode| {
            let advance = || bar.inc(1);
            let (network, file) = match self.chance {
                Some(matches) => {
                    let network = train_correction(mode, matches.into(), self.seed, advance);
                    (network, format!("{mode}-chance.bin"))
                }
                None => (train(mode, self.decks.into(), self.seed, advance), format!("{mode}.bin")),
            };
            let path = self.out.join(file);
            fs::write(&path, network.into_bytes())
                .map_err(|error| format!("{}: {error}", path.display()))
        })?;
        bar.finish_and_clear();
        Ok(())
    }
}
