//! The `skulker` command: parses the arguments, runs one command and picks the exit status.

mod commands;
mod failure;
mod files;
mod terminal;

use std::process::ExitCode;

use clap::Parser;
use skulker::solve::Solution;

use crate::commands::Command;
use crate::failure::Failure;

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

fn main() -> ExitCode {
    let outcome = match Arguments::try_parse() {
        Ok(Arguments { command, json }) => command.run(json).unwrap_or_else(|failure| {
            failure.print();
            if json {
                failure.print_json();
            }
            Outcome::BadInput
        }),
        Err(error) => {
            if error.use_stderr() && std::env::args_os().any(|argument| argument == "--json") {
                Failure::from_usage(&error).print_json();
            }
            error.exit()
        }
    };
    ExitCode::from(outcome as u8)
}
