//! The `skulker` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    skulker_cli::run(&std::env::args_os().collect::<Vec<_>>()).into()
}
