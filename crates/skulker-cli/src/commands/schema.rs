//! `skulker schema`

use std::path::PathBuf;

use clap::Args;
use skulker_files::Failure;

use super::report_written;
use crate::files::{Existing, write_whole};
use crate::{Outcome, terminal};

#[derive(Args)]
pub struct Schema {
    /// Write the schema to this file instead
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Schema {
    pub fn run(self, json: bool) -> Result<Outcome, Failure> {
        let text = format!("{:#}\n", skulker::level::schema());
        match &self.output {
            Some(path) => {
                write_whole(path, text.as_bytes(), Existing::Replace)?;
                report_written(path, json)?;
            }
            None => terminal::print(|out| out.write_all(text.as_bytes()))?,
        }
        Ok(Outcome::Yes)
    }
}
