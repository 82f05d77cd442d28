//! Loading levels.

use std::ffi::{CString, c_char};
use std::sync::Arc;

use skulker::level::{Changes, limits};
use skulker_files::{Failure, ImportOptions, Input, Opened, open_level};

use crate::boundary::arguments::{
    SkulkerPoint, create, destroy, list, optional, optional_text, output, shared, text,
};
use crate::boundary::c_text;
use crate::boundary::status::{Error, SkulkerStatus, guarded};
use crate::boundary::workers::on_all_cores;

/// A level that has passed its checks. It never changes, so any number of threads may use it at once.
pub struct SkulkerLevel {
    pub(crate) opened: Arc<Opened>,
    warnings: CString,
}

impl SkulkerLevel {
    fn load(open: impl FnOnce() -> Result<Opened, Failure> + Send) -> Result<Self, Error> {
        let opened = on_all_cores(|| open().map_err(Error::bad_level))?;
        Ok(Self { warnings: c_text(&opened.warnings.join("\n")), opened: Arc::new(opened) })
    }
}

/// How to read a level. Any field may be null, so zeros are the defaults.
#[repr(C)]
pub struct SkulkerLevelOptions {
    /// The path of a mapping, which says what the names in another editor's file mean.
    pub mapping: *const c_char,
    /// Which level to take from an LDtk project.
    pub part: *const c_char,
    /// Where to start instead.
    pub start: *const SkulkerPoint,
    /// Where to end instead.
    pub goal: *const SkulkerPoint,
}

unsafe fn import_options(options: *const SkulkerLevelOptions) -> Result<ImportOptions, Error> {
    // SAFETY: the caller's promise.
    unsafe {
        let Some(options) = optional("options", options)? else { return Ok(ImportOptions::default()) };
        let point =
            |name, point| optional(name, point)?.map(|it: &SkulkerPoint| it.checked(name)).transpose();
        let (start, goal) = (point("start", options.start)?, point("goal", options.goal)?);
        let mapping =
            optional_text("mapping", options.mapping)?.map(|path| Input::read(path.as_ref())?.mapping());
        Ok(ImportOptions {
            mapping: mapping.transpose().map_err(Error::bad_level)?.unwrap_or_default(),
            level: optional_text("part", options.part)?.map(str::to_owned),
            changes: Changes { start, goal, ..Changes::default() },
        })
    }
}

/// Reads a level of any format that the command line reads. `options` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn skulker_level_open(
    path: *const c_char,
    options: *const SkulkerLevelOptions,
    level: *mut *mut SkulkerLevel,
) -> SkulkerStatus {
    // SAFETY: the caller's promise.
    guarded(|| unsafe {
        create("level", level, || {
            let (path, options) = (text("path", path)?, import_options(options)?);
            SkulkerLevel::load(|| open_level(path.as_ref(), &options))
        })
    })
}

/// Reads a level from `length` bytes in memory: JSON if `name` ends in ".json", otherwise TOML.
///
/// Errors call the text by `name`. `options` may be null, and only its start and goal have any effect.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn skulker_level_parse(
    name: *const c_char,
    contents: *const c_char,
    length: usize,
    options: *const SkulkerLevelOptions,
    level: *mut *mut SkulkerLevel,
) -> SkulkerStatus {
    // SAFETY: the caller's promise.
    guarded(|| unsafe {
        create("level", level, || {
            let contents = list("contents", contents.cast::<u8>(), length, limits::FILE_BYTES)?;
            let (input, options) = (Input::new(text("name", name)?, contents), import_options(options)?);
            SkulkerLevel::load(|| input.open(&options.changes))
        })
    })
}

/// What an import left out or assumed, one to a line, or "". The text lasts as long as the level.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn skulker_level_warnings(
    level: *const SkulkerLevel,
    warnings: *mut *const c_char,
) -> SkulkerStatus {
    // SAFETY: the caller's promise.
    guarded(|| unsafe {
        output("warnings", warnings)?.write(shared("level", level)?.warnings.as_ptr());
        Ok(())
    })
}

/// Frees a level.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn skulker_level_free(level: *mut SkulkerLevel) {
    // SAFETY: the caller's promise.
    unsafe { destroy(level) }
}
