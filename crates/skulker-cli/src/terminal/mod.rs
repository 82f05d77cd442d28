//! Standard output, and text made fit for a terminal.

mod progress;

use std::io::{self, BufWriter, ErrorKind, Write};

use serde::Serialize;
use serde_json::{Value, json};
use skulker_files::Failure;

pub use self::progress::SlowProgress;
pub use skulker_files::printable;

/// Whether anyone is still reading standard output. A reader that has had enough, such as `head`, is no failure.
pub fn printed(result: io::Result<()>) -> Result<bool, Failure> {
    match result {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(Failure::new(
            format!("cannot write to standard output: {error}"),
            "send the output elsewhere",
        )),
        _ => Ok(result.is_ok()),
    }
}

pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    printed(write(&mut out).and_then(|()| out.flush())).map(drop)
}

pub fn print_json(value: &impl Serialize) -> Result<(), Failure> {
    print(|out| {
        serde_json::to_writer(&mut *out, value)?;
        writeln!(out)
    })
}

/// Prints lines that may hold names from a file.
pub fn print_lines(lines: &[String]) -> Result<(), Failure> {
    print(|out| lines.iter().try_for_each(|line| writeln!(out, "{}", printable(line))))
}

/// Prints lines on standard error, where they stay out of a command's result.
pub fn warn(lines: &[String]) {
    // With standard error gone there is nobody left to tell.
    let _ = lines.iter().try_for_each(|line| writeln!(io::stderr(), "{}", printable(line)));
}

/// Tells a person, on standard error.
pub fn print_failure(failure: &Failure) {
    // With standard error gone there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{}", failure.in_colour());
}

/// A failure as `--json` tells it.
pub fn failure_json(failure: &Failure) -> Value {
    let mut error = json!({ "message": failure.cause(), "fix": failure.fix() });
    if let Some(file) = failure.file() {
        error["file"] = json!(file);
    }
    if let Some((line, column)) = failure.line_and_column() {
        (error["line"], error["column"]) = (json!(line), json!(column));
    }
    json!({ "error": error })
}
