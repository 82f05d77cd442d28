//! The commands, one to a file.

mod check;
mod draw;
mod explain;
mod explore;
mod hide;
mod import;
mod new;
mod report;
mod schema;
mod solve;
mod sweep;
mod verify;
mod view;

use std::path::Path;

use clap::Subcommand;
use serde_json::json;
use skulker_files::Failure;

use crate::{Outcome, terminal};

#[derive(Subcommand)]
pub enum Command {
    /// Find the best way through a level, or prove that there is none
    Solve(solve::Solve),
    /// Say why a level can or cannot be won, how tight it is, and what would change that
    Explain(explain::Explain),
    /// Test levels against what their designers expect of them
    Check(check::Check),
    /// Write one web page that explains a level and replays it
    Report(report::Report),
    /// Check a plan against the rules, and name the first one that it breaks
    Verify(verify::Verify),
    /// Draw a level, and a plan on it, as SVG or PNG
    Draw(draw::Draw),
    /// Send a crowd of simulated players through a level: how many get through, and how
    Explore(explore::Explore),
    /// Set agents to hide from the level's observer, and count who stays unseen
    Hide(hide::Hide),
    /// Measure a level while one or two settings vary
    Sweep(sweep::Sweep),
    /// Measure what is in line of sight from each of some points
    View(view::View),
    /// Turn a file from Tiled, LDtk, Godot, Inkscape or a virtual tabletop into a level
    Import(import::Import),
    /// Write a small level to start from, with comments on its keys
    New(new::New),
    /// Print the JSON Schema of level files, for editors to complete and check them
    Schema(schema::Schema),
}

impl Command {
    pub fn run(self, json: bool) -> Result<Outcome, Failure> {
        match self {
            Self::Solve(command) => command.run(json),
            Self::Explain(command) => command.run(json),
            Self::Check(command) => command.run(json),
            Self::Report(command) => command.run(json),
            Self::Verify(command) => command.run(json),
            Self::Draw(command) => command.run(json),
            Self::Explore(command) => command.run(json),
            Self::Hide(command) => command.run(json),
            Self::Sweep(command) => command.run(json),
            Self::View(command) => command.run(json),
            Self::Import(command) => command.run(json),
            Self::New(command) => command.run(json),
            Self::Schema(command) => command.run(json),
        }
    }
}

/// The whole output of a command whose result is a file.
fn report_written(path: &Path, json: bool) -> Result<(), Failure> {
    if json {
        terminal::print_json(&json!({ "file": path.display().to_string() }))
    } else {
        print_account(Vec::new(), [path])
    }
}

/// Prints a result for a person, and then the files that were written.
fn print_account(
    mut lines: Vec<String>,
    written: impl IntoIterator<Item = impl AsRef<Path>>,
) -> Result<(), Failure> {
    lines.extend(written.into_iter().map(|path| format!("Wrote {}", path.as_ref().display())));
    terminal::print_lines(&lines)
}
