//! Lines of sight and visibility polygons.

use std::sync::Arc;

use skulker::geometry::{Arcs, Segment, View};
use skulker::hide::Watcher;
use skulker_files::Opened;

use crate::boundary::arguments::{SkulkerPoint, create, destroy, exclusive, output, shared};
use crate::boundary::status::{Error, SkulkerStatus, guarded};
use crate::boundary::workers::on_all_cores;
use crate::level::SkulkerLevel;

const ARCS: Arcs = Arcs::Inside { step: 2_f64.to_radians() };

/// Finds visibility polygons in one level, and holds the last. One thread may use it at a time.
pub struct SkulkerView {
    opened: Arc<Opened>,
    view: View,
}

/// An anticlockwise ring, whose first corner is not repeated. It has no corners if nothing is seen.
#[repr(C)]
pub struct SkulkerPolygon {
    /// They last until the view is next used, or freed.
    pub corners: *const SkulkerPoint,
    pub corner_count: usize,
}

impl From<&View> for SkulkerPolygon {
    fn from(view: &View) -> Self {
        // Both kinds of point are `repr(C)` pairs of x and y.
        Self { corners: view.ring().as_ptr().cast(), corner_count: view.ring().len() }
    }
}

/// Whether nothing opaque lies between two points. The line may graze a surface. Cover plays no part.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn skulker_line_of_sight(
    level: *const SkulkerLevel,
    from: SkulkerPoint,
    to: SkulkerPoint,
    is_clear: *mut bool,
) -> SkulkerStatus {
    guarded(|| {
        // SAFETY: the caller's promise.
        let (level, is_clear) = unsafe { (shared("level", level)?, output("is_clear", is_clear)?) };
        is_clear
            .write(level.opened.level.air.is_clear(Segment::new(from.checked("from")?, to.checked("to")?)));
        Ok(())
    })
}

/// Makes a view. The first one of a level prepares it, and the rest are cheap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn skulker_view_new(
    level: *const SkulkerLevel,
    view: *mut *mut SkulkerView,
) -> SkulkerStatus {
    // SAFETY: the caller's promise.
    guarded(|| unsafe {
        create("view", view, || {
            let opened = &shared("level", level)?.opened;
            on_all_cores(|| Ok(opened.level.visibility()))?;
            Ok(SkulkerView { opened: Arc::clone(opened), view: View::default() })
        })
    })
}

/// All that is in line of sight from `eye`. It is empty if the eye is inside something opaque.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn skulker_view_polygon(
    view: *mut SkulkerView,
    eye: SkulkerPoint,
    polygon: *mut SkulkerPolygon,
) -> SkulkerStatus {
    guarded(|| {
        // SAFETY: the caller's promise.
        let (SkulkerView { opened, view }, polygon) =
            unsafe { (exclusive("view", view)?, output("polygon", polygon)?) };
        opened.level.visibility().polygon_into(eye.checked("eye")?, view);
        polygon.write((&*view).into());
        Ok(())
    })
}

/// The part of that within `fov`, the whole angle of a view, and within `range`, which may be infinite.
///
/// The far end is made of chords of up to two degrees.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn skulker_view_cone(
    view: *mut SkulkerView,
    eye: SkulkerPoint,
    facing: f64,
    fov: f64,
    range: f64,
    polygon: *mut SkulkerPolygon,
) -> SkulkerStatus {
    guarded(|| {
        // SAFETY: the caller's promise.
        let (SkulkerView { opened, view }, polygon) =
            unsafe { (exclusive("view", view)?, output("polygon", polygon)?) };
        let watcher = Watcher { facing, fov, range, ..Watcher::at(eye.checked("eye")?) };
        watcher.check().map_err(Error::bad_argument)?;
        opened.level.visibility().cone_into(watcher.at, facing, watcher.cone(), ARCS, view);
        polygon.write((&*view).into());
        Ok(())
    })
}

/// Frees a view.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn skulker_view_free(view: *mut SkulkerView) {
    // SAFETY: the caller's promise.
    unsafe { destroy(view) }
}
