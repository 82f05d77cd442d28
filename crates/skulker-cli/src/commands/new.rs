//! `skulker new`

use std::path::PathBuf;

use clap::Args;
use skulker::level::STARTER;
use skulker_files::{Failure, refuse_editors_name};

use super::report_written;
use crate::Outcome;
use crate::files::{Existing, write_whole};

#[derive(Args)]
pub struct New {
    /// The file to write
    #[arg(default_value = "level.toml")]
    file: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl New {
    pub fn run(self, json: bool) -> Result<Outcome, Failure> {
        if self.file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json")) {
            let cause = "the starter level is TOML, since JSON cannot hold its comments";
            return Err(Failure::new(cause, "choose a name that ends in .toml"));
        }
        refuse_editors_name(&self.file)?;
        write_whole(
            &self.file,
            STARTER.as_bytes(),
            if self.force { Existing::Replace } else { Existing::Keep },
        )?;
        report_written(&self.file, json)?;
        Ok(Outcome::Yes)
    }
}
