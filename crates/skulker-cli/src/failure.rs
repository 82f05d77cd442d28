//! Why a command could not run, told with the offending text and a way to fix it.

use std::io::Write;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use serde_json::{Value, json};

use crate::terminal::{self, printable};

/// A cause may quote a key or a value, which can be as long as the file. It is cut to this many characters.
const LONGEST_CAUSE: usize = 600;

/// Bad input, or a file that cannot be read or written.
pub struct Failure {
    cause: String,
    fix: String,
    place: Option<Box<Place>>,
}

/// A file, and perhaps the part of its text that is at fault.
pub struct Place {
    pub file: String,
    pub text: String,
    pub span: Option<Range<usize>>,
}

impl Failure {
    pub fn new(cause: impl Into<String>, fix: impl Into<String>) -> Self {
        let mut cause = cause.into();
        if let Some((end, _)) = cause.char_indices().nth(LONGEST_CAUSE) {
            cause.replace_range(end.., "...");
        }
        Self { cause, fix: fix.into(), place: None }
    }

    pub fn from_usage(error: &clap::Error) -> Self {
        let message = error.to_string();
        let cause = message.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
        Self::new(cause, "see `skulker --help`")
    }

    pub fn at(self, place: Place) -> Self {
        Self { place: Some(Box::new(place)), ..self }
    }

    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// Tells a person, on standard error.
    pub fn print(&self) {
        let report = match self.place.as_deref() {
            Some(Place { file, text, span: Some(span) }) => {
                let snippet = Snippet::source(terminal::printable_source(text))
                    .path(printable(file))
                    .annotation(AnnotationKind::Primary.span(span.clone()));
                Level::ERROR.primary_title(printable(&self.cause)).element(snippet)
            }
            Some(Place { file, .. }) => {
                Group::with_title(Level::ERROR.primary_title(printable(&format!("{file}: {}", self.cause))))
            }
            None => Group::with_title(Level::ERROR.primary_title(printable(&self.cause))),
        };
        let report = report.element(Level::HELP.message(printable(&self.fix)));
        // With standard error gone there is nobody left to tell.
        let _ = writeln!(anstream::stderr(), "{}", Renderer::styled().render(&[report]));
    }

    /// Tells a program, on standard output.
    pub fn print_json(&self) {
        // The failure has been told on standard error already.
        let _ = terminal::print_json(&self.to_json());
    }

    pub fn to_json(&self) -> Value {
        let mut error = json!({ "message": self.cause, "fix": self.fix });
        if let Some(Place { file, text, span }) = self.place.as_deref() {
            error["file"] = json!(file);
            if let Some(before) = span.as_ref().and_then(|span| text.get(..span.start)) {
                let line = before.rsplit('\n').next().unwrap_or_default();
                error["line"] = json!(before.matches('\n').count() + 1);
                error["column"] = json!(line.chars().count() + 1);
            }
        }
        json!({ "error": error })
    }
}
