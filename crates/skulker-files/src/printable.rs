//! Names and files' text, made harmless to a terminal.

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
