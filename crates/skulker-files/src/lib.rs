//! What Skulker's front ends share about files: opening a level of any format, writing a file whole or not at
//! all, and telling what went wrong in the same words everywhere.
//!
//! ```
//! use skulker_files::{ImportOptions, open_level};
//!
//! let opened = open_level("../../examples/museum.toml".as_ref(), &ImportOptions::default())?;
//! assert!(opened.level.player.is_some());
//!
//! let failure = open_level("nowhere.toml".as_ref(), &ImportOptions::default()).unwrap_err();
//! assert_eq!(failure.fix(), "check the path");
//! # Ok::<(), skulker_files::Failure>(())
//! ```

mod failure;
mod input;
mod level;
mod output;
mod printable;

pub use skulker_import::{ImportOptions, Mapping};

pub use self::failure::Failure;
pub use self::input::Input;
pub use self::level::{Opened, blame_import, level_text, open_level, refuse_editors_name};
pub use self::output::{Existing, write_whole};
pub use self::printable::printable;
