//! The `skulker` command: parses the arguments, runs one command and picks the exit status.
//!
//! It is a library so that the Python package can offer the command too.
//!
//! ```
//! assert_eq!(skulker_cli::run(&["skulker", "solve", "nowhere.toml"].map(Into::into)), 2);
//! ```

mod commands;
mod files;
mod options;
mod signals;
mod terminal;

use std::ffi::OsString;

use clap::Parser;
use skulker::solve::Solution;
use skulker_files::Failure;

use crate::commands::Command;

/// Solves 2D stealth levels: a verified plan, or a proof that there is none.
#[derive(Parser)]
#[command(name = "skulker", version, after_help = AFTER_HELP)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Print one JSON value on standard output, and nothing else
    #[arg(long, global = true, display_order = 100)]
    json: bool,
}

const AFTER_HELP: &str = "\
To begin:
  skulker new level.toml
  skulker solve level.toml -o plan.svg

Exit status: 0 done, solved or accepted; 1 impossible or rejected; 2 bad input; 3 undecided.";

/// How a run ended. The values are the exit statuses.
#[derive(Clone, Copy)]
enum Outcome {
    Yes = 0,
    No = 1,
    BadInput = 2,
    Undecided = 3,
}

impl From<&Solution> for Outcome {
    fn from(solution: &Solution) -> Self {
        match solution {
            Solution::Solved { .. } => Self::Yes,
            Solution::Impossible { .. } => Self::No,
            Solution::Undecided { .. } => Self::Undecided,
        }
    }
}

/// Runs the command and gives its exit status. The first argument is the program's name.
pub fn run(arguments: &[OsString]) -> u8 {
    let (result, json) = match Arguments::try_parse_from(arguments) {
        Ok(Arguments { command, json }) => (command.run(json), json),
        Err(help) if !help.use_stderr() => (terminal::printed(help.print()).map(|_| Outcome::Yes), false),
        Err(error) => {
            // With standard error gone there is nobody left to tell.
            let _ = error.print();
            return refuse(&usage_failure(&error), arguments.iter().any(|argument| argument == "--json"));
        }
    };
    match result {
        Ok(outcome) => outcome as u8,
        Err(failure) => {
            terminal::print_failure(&failure);
            refuse(&failure, json)
        }
    }
}

/// Ends a run whose failure has been told on standard error.
fn refuse(failure: &Failure, json: bool) -> u8 {
    if json {
        let _ = terminal::print_json(&terminal::failure_json(failure));
    }
    Outcome::BadInput as u8
}

fn usage_failure(error: &clap::Error) -> Failure {
    let message = error.to_string();
    let cause = message.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
    Failure::new(cause, "see `skulker --help`")
}

/// Runs the examples of the manual's page on Rust, which need the same crates as this one.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/rust.md")]
struct Manual;
