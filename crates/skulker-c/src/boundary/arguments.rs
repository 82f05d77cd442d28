//! Checks what C hands over. Each unsafe function asks only what the crate's own documentation does.

use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;
use std::ops::RangeInclusive;
use std::ptr::{self, NonNull};

use skulker::geometry::Point;
use skulker::level::limits::MAGNITUDE;

use super::status::{Error, SkulkerStatus, guarded};

/// A place in the level.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct SkulkerPoint {
    pub x: f64,
    pub y: f64,
}

impl SkulkerPoint {
    pub fn checked(self, name: &str) -> Result<Point, Error> {
        within(name, self.x, -MAGNITUDE..=MAGNITUDE)?;
        within(name, self.y, -MAGNITUDE..=MAGNITUDE)?;
        Ok(self.into())
    }
}

impl From<SkulkerPoint> for Point {
    fn from(SkulkerPoint { x, y }: SkulkerPoint) -> Self {
        Self { x, y }
    }
}

impl From<Point> for SkulkerPoint {
    fn from(Point { x, y }: Point) -> Self {
        Self { x, y }
    }
}

pub fn within(name: &str, value: f64, range: RangeInclusive<f64>) -> Result<f64, Error> {
    if range.contains(&value) {
        return Ok(value);
    }
    let fix = format!("use a number from {} to {}", range.start(), range.end());
    Err(Error::new(SkulkerStatus::BadArgument, format!("{name}: {value} is out of range"), fix))
}

fn usable<T>(name: &str, pointer: *const T) -> Result<NonNull<T>, Error> {
    let refuse = |status, fault| Error::new(status, format!("{name} is {fault}"), "pass a valid pointer");
    match NonNull::new(pointer.cast_mut()) {
        Some(pointer) if pointer.is_aligned() => Ok(pointer),
        Some(_) => Err(refuse(SkulkerStatus::BadArgument, "misaligned")),
        None => Err(refuse(SkulkerStatus::NullArgument, "null")),
    }
}

fn usable_list<T>(name: &str, first: *const T, count: usize, most: usize) -> Result<NonNull<[T]>, Error> {
    if count > most {
        let cause = format!("{name} has a length of {count}, and the limit is {most}");
        return Err(Error::new(SkulkerStatus::BadArgument, cause, "pass fewer"));
    }
    let first = if count == 0 { NonNull::dangling() } else { usable(name, first)? };
    Ok(NonNull::slice_from_raw_parts(first, count))
}

pub unsafe fn shared<'a, T>(name: &str, pointer: *const T) -> Result<&'a T, Error> {
    // SAFETY: the caller's promise.
    Ok(unsafe { usable(name, pointer)?.as_ref() })
}

pub unsafe fn optional<'a, T>(name: &str, pointer: *const T) -> Result<Option<&'a T>, Error> {
    // SAFETY: the caller's promise.
    (!pointer.is_null()).then(|| unsafe { shared(name, pointer) }).transpose()
}

pub unsafe fn exclusive<'a, T>(name: &str, pointer: *mut T) -> Result<&'a mut T, Error> {
    // SAFETY: the caller's promise.
    Ok(unsafe { usable(name, pointer)?.as_mut() })
}

/// Room for a result, which C need not have initialised.
pub unsafe fn output<'a, T>(name: &str, pointer: *mut T) -> Result<&'a mut MaybeUninit<T>, Error> {
    // SAFETY: the caller's promise.
    unsafe { exclusive(name, pointer.cast()) }
}

pub unsafe fn list<'a, T>(name: &str, first: *const T, count: usize, most: usize) -> Result<&'a [T], Error> {
    // SAFETY: the caller's promise.
    Ok(unsafe { usable_list(name, first, count, most)?.as_ref() })
}

pub unsafe fn exclusive_list<'a, T>(
    name: &str,
    first: *mut T,
    count: usize,
    most: usize,
) -> Result<&'a mut [T], Error> {
    // SAFETY: the caller's promise.
    Ok(unsafe { usable_list(name, first, count, most)?.as_mut() })
}

pub unsafe fn text<'a>(name: &str, pointer: *const c_char) -> Result<&'a str, Error> {
    // SAFETY: the caller's promise, which for text includes the closing NUL.
    let text = unsafe { CStr::from_ptr(usable(name, pointer)?.as_ptr()) };
    let refuse =
        |_| Error::new(SkulkerStatus::BadArgument, format!("{name} is not UTF-8"), "convert it first");
    text.to_str().map_err(refuse)
}

pub unsafe fn optional_text<'a>(name: &str, pointer: *const c_char) -> Result<Option<&'a str>, Error> {
    // SAFETY: the caller's promise.
    (!pointer.is_null()).then(|| unsafe { text(name, pointer) }).transpose()
}

/// Sets `handle` to what `make` gives, or to null if that fails.
pub unsafe fn create<T>(
    name: &str,
    handle: *mut *mut T,
    make: impl FnOnce() -> Result<T, Error>,
) -> Result<(), Error> {
    // SAFETY: the caller's promise.
    let handle = unsafe { output(name, handle) }?.write(ptr::null_mut());
    *handle = Box::into_raw(Box::new(make()?));
    Ok(())
}

pub unsafe fn destroy<T>(handle: *mut T) {
    if !handle.is_null() {
        guarded(|| {
            // SAFETY: a live handle came from `create`.
            drop(unsafe { Box::from_raw(handle) });
            Ok(())
        });
    }
}
