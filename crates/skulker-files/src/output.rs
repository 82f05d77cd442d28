//! Writes a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use crate::Failure;

/// What to do if the file is there already.
#[derive(Clone, Copy, PartialEq)]
pub enum Existing {
    /// Put the new one in its place.
    Replace,
    /// Leave it, and fail.
    Keep,
}

/// Writes a draft beside `path` and renames it, so that a failure leaves the old file as it was.
pub fn write_whole(path: &Path, contents: &[u8], existing: Existing) -> Result<(), Failure> {
    write_and_rename(path, contents, existing).map_err(|error| {
        let name = path.display();
        let fix = match error.kind() {
            ErrorKind::AlreadyExists => {
                let fix = "choose another name, or add --force to replace it";
                return Failure::new(format!("{name} exists already"), fix);
            }
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                "make room, or write elsewhere"
            }
            _ => "name a file in a folder that exists and that you may write to",
        };
        Failure::new(format!("cannot write {name}: {error}"), fix)
    })
}

fn write_and_rename(path: &Path, contents: &[u8], existing: Existing) -> io::Result<()> {
    // Through a link, it is the file behind it that is replaced.
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let old = fs::metadata(&target).ok();
    if old.as_ref().is_some_and(|old| !old.is_file() || old.permissions().readonly()) {
        return Err(io::Error::other("it is read-only, or not an ordinary file"));
    }
    let folder = target.parent().unwrap_or(&target);
    // Opened by hand to get the usual permissions, not the private ones of a temporary file.
    let mut draft = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
    draft.as_file_mut().write_all(contents)?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_data()?;
    match existing {
        Existing::Replace => draft.persist(&target)?,
        Existing::Keep => draft.persist_noclobber(&target)?,
    };
    Ok(())
}
