//! Runs the real binary, each test in a fresh folder.

mod bad_input;
mod changes;
mod check;
mod draw;
#[cfg(unix)]
mod endings;
mod explain;
mod explore;
mod hide;
mod import;
mod new;
mod report;
mod solve;
mod sweep;
mod verify;
mod view;

use std::fs;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

/// An empty room of 20 by 10 with a walk of 4 s across it, to which tests add tables.
const ROOM: &str = "format = 1
bounds = [[0, 0], [20, 0], [20, 10], [0, 10]]

[player]
start = [2, 5]
goal = [14, 5]
";

struct Folder(TempDir);

struct Run {
    status: i32,
    out: String,
    errors: String,
}

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(TempDir::new().unwrap());
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    /// A folder whose `level.toml` is the room with these tables.
    fn with_room(tables: &str) -> Self {
        Self::with(&[("level.toml", &format!("{ROOM}{tables}"))])
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    fn file_count(&self) -> usize {
        fs::read_dir(self.0.path()).unwrap().count()
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_skulker"));
        command.current_dir(self.0.path()).env("NO_COLOR", "1").args(arguments.split(' '));
        command
    }

    fn run(&self, arguments: &str) -> Run {
        Run::of(&mut self.command(arguments))
    }

    fn pipe(&self, input: &str, arguments: &str) -> Run {
        assert_cmd::Command::from(self.command(arguments)).write_stdin(input).output().unwrap().into()
    }
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: output.status.code().unwrap(), out: text(output.stdout), errors: text(output.stderr) }
    }
}

impl Run {
    fn of(command: &mut Command) -> Self {
        command.output().unwrap().into()
    }

    /// Standard output, which must be one JSON value and nothing else.
    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }

    #[track_caller]
    fn assert_refused(&self, words: &str) {
        assert_eq!(self.status, 2, "{}", self.out);
        assert!(self.errors.contains(words), "wanted: {words}\ngot: {}", self.errors);
    }
}
