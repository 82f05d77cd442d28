//! Writes an output file, with advice if that fails.

use std::io::ErrorKind;
use std::path::Path;

pub use skulker_files::Existing;
use skulker_files::Failure;

pub fn write_whole(path: &Path, contents: &[u8], existing: Existing) -> Result<(), Failure> {
    skulker_files::write_whole(path, contents, existing).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => Failure::new(
            format!("{} exists already", path.display()),
            "choose another name, or add --force to replace it",
        ),
        _ => Failure::new(
            format!("cannot write {}: {error}", path.display()),
            "name a file in a folder that exists and that you may write to",
        ),
    })
}
