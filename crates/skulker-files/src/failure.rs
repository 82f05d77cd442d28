//! Why something could not be done, told with the offending text and a way to fix it.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use skulker::hide::HideError;
use skulker::level::LevelError;

use crate::printable::{printable, printable_source};

/// A cause may quote a key or a value, which can be as long as the file. It is cut to this many characters.
const LONGEST_CAUSE: usize = 600;

/// Bad input, or a file that cannot be read or written.
///
/// It displays as the command line prints it: the cause, the offending line if there is one, and the fix.
#[derive(Clone, Debug)]
pub struct Failure {
    cause: String,
    fix: String,
    place: Option<Box<Place>>,
}

/// A file, and perhaps the part of its text that is at fault.
#[derive(Clone, Debug)]
pub(crate) struct Place {
    pub file: String,
    pub text: String,
    pub span: Option<Range<usize>>,
}

impl Failure {
    /// A failure that no file is to blame for.
    pub fn new(cause: impl Into<String>, fix: impl Into<String>) -> Self {
        let mut cause = cause.into();
        if let Some((end, _)) = cause.char_indices().nth(LONGEST_CAUSE) {
            cause.replace_range(end.., "...");
        }
        Self { cause, fix: fix.into(), place: None }
    }

    pub(crate) fn at(self, place: Place) -> Self {
        Self { place: Some(Box::new(place)), ..self }
    }

    /// What is wrong.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// A way to put it right.
    pub fn fix(&self) -> &str {
        &self.fix
    }

    /// The name of the file at fault.
    pub fn file(&self) -> Option<&str> {
        Some(&self.place.as_ref()?.file)
    }

    /// Where in the file the fault begins. Both count from 1, and columns count characters.
    pub fn line_and_column(&self) -> Option<(usize, usize)> {
        let Place { text, span, .. } = self.place.as_deref()?;
        let before = text.get(..span.as_ref()?.start)?;
        let line = before.rsplit('\n').next().unwrap_or_default();
        Some((before.matches('\n').count() + 1, line.chars().count() + 1))
    }

    /// What it displays as, with a terminal's colour codes.
    pub fn in_colour(&self) -> String {
        self.render(Renderer::styled())
    }

    fn render(&self, renderer: Renderer) -> String {
        let report = match self.place.as_deref() {
            Some(Place { file, text, span: Some(span) }) => {
                let snippet = Snippet::source(printable_source(text))
                    .path(printable(file))
                    .annotation(AnnotationKind::Primary.span(span.clone()));
                Level::ERROR.primary_title(printable(&self.cause)).element(snippet)
            }
            Some(Place { file, .. }) => {
                Group::with_title(Level::ERROR.primary_title(printable(&format!("{file}: {}", self.cause))))
            }
            None => Group::with_title(Level::ERROR.primary_title(printable(&self.cause))),
        };
        renderer.render(&[report.element(Level::HELP.message(printable(&self.fix)))])
    }
}

/// Without the leading `error: `, which whoever reports it will supply.
impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let report = self.render(Renderer::plain());
        formatter.write_str(report.strip_prefix("error: ").unwrap_or(&report))
    }
}

impl std::error::Error for Failure {}

impl From<LevelError> for Failure {
    fn from(error: LevelError) -> Self {
        Self::new(error.to_string(), error.fix)
    }
}

impl From<HideError> for Failure {
    fn from(error: HideError) -> Self {
        Self::new(error.to_string(), error.fix())
    }
}
