//! `ronda-cli install-pack`: puts a zipped pack in the config folder.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::Outcome;
use crate::pack::{install, packs_dir};

#[derive(clap::Args)]
pub struct Args {
    /// The zip
    file: PathBuf,
}

impl Args {
    pub fn run(self, config: &Path, out: &mut impl Write) -> Outcome {
        let id = install(&self.file, config, |_, _| Ok(()))?;
        writeln!(out, "{}: installed", packs_dir(config).join(id).display())?;
        Ok(())
    }
}
