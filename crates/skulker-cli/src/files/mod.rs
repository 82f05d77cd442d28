//! Reading and writing the files that commands are given.

mod input;
mod output;
mod picture;
mod points;
mod table;

pub use self::input::{STANDARD_INPUT, may_be_level, read_input, remember};
pub use self::output::{Existing, results_file, write_whole};
pub use self::picture::PictureFile;
pub use self::points::read_points;
pub use self::table::{GrowingTable, csv_line};
