//! CSV that is written a row at a time, and is safe to open in a spreadsheet.

use std::fs::OpenOptions;
use std::io::Write;
use std::path::Path;

use skulker::sweep::Cell;
use skulker_files::Failure;

use super::{Existing, write_whole};
use crate::terminal::printable;

/// A file that holds only whole lines, whenever the program is stopped.
pub struct GrowingTable<'a> {
    path: &'a Path,
    is_begun: bool,
}

impl<'a> GrowingTable<'a> {
    pub fn at(path: &'a Path) -> Self {
        Self { path, is_begun: false }
    }

    /// The first line replaces whatever was there.
    pub fn append(&mut self, line: &str) -> Result<(), Failure> {
        let line = format!("{line}\n");
        if !std::mem::replace(&mut self.is_begun, true) {
            return write_whole(self.path, line.as_bytes(), Existing::Replace);
        }
        let appended = OpenOptions::new().append(true).open(self.path).and_then(|mut file| {
            let whole_lines = file.metadata()?.len();
            file.write_all(line.as_bytes()).or_else(|error| file.set_len(whole_lines).and(Err(error)))
        });
        appended.map_err(|error| {
            Failure::new(
                format!("cannot add to {}: {error}", self.path.display()),
                "make room, or write elsewhere",
            )
        })
    }
}

/// One line, without its ending.
pub fn csv_line<'a>(cells: impl Iterator<Item = &'a Cell>) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(cells.map(as_data)).expect("memory takes any record");
    let line = writer.into_inner().expect("memory takes any record");
    String::from_utf8_lossy(&line).trim_end_matches('\n').to_owned()
}

/// Puts an apostrophe before text that a spreadsheet would run. One that splits at semicolons sees a new cell
/// after each, so those get one too.
fn as_data(cell: &Cell) -> String {
    let Cell::Text(text) = cell else { return cell.to_string() };
    let is_padding = |letter: char| letter.is_whitespace() || letter == '"';
    let defuse = |part: &str| {
        let is_formula =
            part.trim_start_matches(is_padding).starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    printable(text).split(';').map(defuse).collect::<Vec<_>>().join(";")
}
