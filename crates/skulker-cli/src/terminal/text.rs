//! Names and numbers as a person reads them.

use skulker::geometry::Point;
use skulker::level::Level;
use skulker::plan::Plan;

/// Whether a terminal would act on this character instead of showing it: a control, or a change of direction.
fn is_command(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// One line of text, with anything that a terminal would act on spelt out.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for letter in text.chars() {
        if is_command(letter) {
            shown.extend(letter.escape_default());
        } else {
            shown.push(letter);
        }
    }
    shown
}

/// A file's text made harmless byte for byte, so that spans into it still hold.
pub fn printable_source(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter {
            '\n' | '\t' => shown.push(letter),
            '\r' => shown.push(' '),
            _ if is_command(letter) => shown.extend(std::iter::repeat_n('?', letter.len_utf8())),
            _ => shown.push(letter),
        }
    }
    shown
}

pub fn takedown_count(plan: &Plan) -> String {
    match plan.takedowns().count() {
        0 => "no take-downs".to_owned(),
        1 => "1 take-down".to_owned(),
        number => format!("{number} take-downs"),
    }
}

/// Shows lengths to as many decimals as suit the size of a level.
#[derive(Clone, Copy)]
pub struct Units {
    decimals: usize,
}

impl Units {
    pub fn of(level: &Level) -> Self {
        /// The last digit shown is at most this share of the level's size.
        const FINENESS: f64 = 0.01;
        Self { decimals: (-(level.extent.longer_side() * FINENESS).log10()).ceil().max(1.0) as usize }
    }

    pub fn point(self, point: Point) -> String {
        format!("({:.2$}, {:.2$})", point.x, point.y, self.decimals)
    }

    pub fn area(self, area: f64) -> String {
        format!("{area:.0$}", 2 * self.decimals)
    }
}
