//! Reads points from a CSV file, as spreadsheets save one.

use csv::{ByteRecord, ReaderBuilder, Trim};
use skulker::geometry::Point;
use skulker::level::limits;
use skulker_files::{Failure, Input};

/// The header may come after this many rows of titles and notes.
const TITLE_ROWS: usize = 20;

/// What spreadsheets and people call a row that is worked out from those above it.
const SUMMARY_LABELS: [&str; 7] = ["total", "totals", "subtotal", "grand total", "sum", "average", "mean"];

/// The `x` and `y` of each row under the header. Other columns and empty rows are skipped.
pub fn read_points(input: &Input) -> Result<Vec<Point>, Failure> {
    let Some(mut table) = [b',', b';', b'\t'].into_iter().find_map(|separator| Table::find(input, separator))
    else {
        let fix = "begin the file with the line `x,y`, and save it as CSV in UTF-8";
        return Err(input.fault(None, Failure::new("no row names the columns `x` and `y`", fix)));
    };
    let (x, y) = (table.column("x")?, table.column("y")?);
    let width = table.width();
    let mut points = Vec::new();
    while table.next_row() {
        if table.width() == 0 {
            continue;
        }
        // Unquoted decimal commas shift the columns, and would otherwise be read as other numbers.
        if table.width() > width {
            let cause = format!("this row has {} cells, but the header has {width}", table.width());
            return Err(table.fault(cause, "write decimals with a point, not a comma, and name every column"));
        }
        if let Some(label) = table.summary_label() {
            let cause =
                format!("this row is called \"{label}\", so it may be a sum of the others and not a point");
            return Err(table.fault(cause, "remove the row, or rename it"));
        }
        points.push(Point::new(table.number(x, "x")?, table.number(y, "y")?));
    }
    match table.doubt {
        Some(failure) if !table.is_mark_certain => Err(failure),
        _ => Ok(points),
    }
}

struct Table<'a> {
    input: &'a Input,
    reader: csv::Reader<&'a [u8]>,
    row: ByteRecord,
    separator: u8,
    /// The decimal mark of the numbers so far.
    mark: Option<char>,
    /// What to say about a number such as 1.234, unless some other number settles what its point means.
    doubt: Option<Failure>,
    is_mark_certain: bool,
}

impl<'a> Table<'a> {
    /// The table, standing on its header row, if this separator gives it one.
    fn find(input: &'a Input, separator: u8) -> Option<Self> {
        let mut settings = ReaderBuilder::new();
        settings.delimiter(separator).has_headers(false).flexible(true).trim(Trim::All);
        let reader = settings.from_reader(input.bytes());
        let mut table = Self {
            input,
            reader,
            row: ByteRecord::new(),
            separator,
            mark: None,
            doubt: None,
            is_mark_certain: false,
        };
        let is_found = (0..=TITLE_ROWS).any(|_| {
            table.next_row() && ["x", "y"].into_iter().all(|name| table.columns_called(name).next().is_some())
        });
        is_found.then_some(table)
    }

    fn next_row(&mut self) -> bool {
        self.reader.read_byte_record(&mut self.row).expect("rows of any length are read from memory")
    }

    /// The number of cells in the row, up to the last one that holds something.
    fn width(&self) -> usize {
        self.row.len() - self.row.iter().rev().take_while(|cell| cell.is_empty()).count()
    }

    fn columns_called(&self, name: &str) -> impl Iterator<Item = usize> {
        (0..self.row.len()).filter(move |&column| self.cell(column).eq_ignore_ascii_case(name))
    }

    fn cell(&self, column: usize) -> String {
        let text = String::from_utf8_lossy(self.row.get(column).unwrap_or_default());
        // A quote that follows a space is left in by the reader.
        text.trim().trim_matches('"').to_owned()
    }

    fn summary_label(&self) -> Option<String> {
        let first = self.cell((0..self.row.len()).find(|&column| !self.row[column].is_empty())?);
        SUMMARY_LABELS
            .iter()
            .any(|label| first.trim_end_matches(':').eq_ignore_ascii_case(label))
            .then_some(first)
    }

    fn column(&self, name: &str) -> Result<usize, Failure> {
        match self.columns_called(name).collect::<Vec<_>>()[..] {
            [only] => Ok(only),
            _ => Err(self.fault(format!("more than one column is called `{name}`"), "rename all but one")),
        }
    }

    fn number(&mut self, column: usize, name: &str) -> Result<f64, Failure> {
        const PLAIN: &str = "write numbers like -1234.5, with no thousands separators or units";
        let cell = self.cell(column).replace('\u{2212}', "-");
        // Only semicolons show that a file comes from where a comma marks decimals and not thousands.
        if cell.contains(',') && self.separator != b';' {
            let cause = format!("`{name}` is \"{cell}\", whose comma could mark decimals or thousands");
            return Err(self.fault(cause, PLAIN));
        }
        if let Some(mark) = cell.chars().find(|letter| matches!(letter, '.' | ','))
            && *self.mark.get_or_insert(mark) != mark
        {
            let cause =
                format!("`{name}` is \"{cell}\", but the numbers before it use the other decimal mark");
            return Err(self.fault(cause, PLAIN));
        }
        if let Some((whole, fraction)) = cell.trim_start_matches('-').split_once('.') {
            if self.separator != b';' || fraction.len() != 3 || whole.len() > 3 || whole == "0" {
                self.is_mark_certain = true;
            } else if self.doubt.is_none() {
                let cause = format!("`{name}` is \"{cell}\", whose point could mark decimals or thousands");
                self.doubt =
                    Some(self.fault(cause, "separate the columns with commas, or use decimal commas"));
            }
        }
        match cell.replace(',', ".").parse::<f64>() {
            Ok(number) if number.abs() <= limits::MAGNITUDE => Ok(number),
            _ if cell.is_empty() => {
                Err(self.fault(format!("this row has no `{name}`"), "fill it in, or remove the row"))
            }
            _ => Err(self.fault(format!("`{name}` is \"{cell}\", which is not a usable number"), PLAIN)),
        }
    }

    /// A failure that points at the current row.
    fn fault(&self, cause: String, fix: &str) -> Failure {
        let start = self.row.position().map_or(0, |position| position.byte() as usize);
        let row = self.input.bytes()[start..self.reader.position().byte() as usize].trim_ascii_end();
        let end = start + row.len();
        self.input.fault(Some(end - row.trim_ascii_start().len()..end), Failure::new(cause, fix))
    }
}
