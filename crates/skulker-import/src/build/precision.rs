//! Rounds away the noise that transforms leave, so that a level reads well and tiles meet exactly.

use skulker::geometry::Point;

/// The coarsest step, as a share of the level's size. A level closes cracks wider than those that this can open.
const STEP: f64 = 1e-7;

#[derive(Clone, Copy)]
pub struct Precision {
    steps_per_unit: f64,
}

impl Precision {
    /// For seconds and degrees.
    pub const MILLIONTHS: Self = Self { steps_per_unit: 1e6 };

    pub fn for_size(size: f64) -> Self {
        Self { steps_per_unit: libm::exp10((-libm::log10(size * STEP)).ceil().max(0.0)) }
    }

    /// A number rounded to so many significant digits.
    pub fn digits(number: f64, digits: usize) -> f64 {
        format!("{number:.*e}", digits - 1).parse().unwrap_or(number)
    }

    pub fn step(self) -> f64 {
        self.steps_per_unit.recip()
    }

    pub fn number(self, number: f64) -> f64 {
        // Adding zero turns -0 into 0.
        (number * self.steps_per_unit).round() / self.steps_per_unit + 0.0
    }

    pub fn point(self, point: Point) -> Point {
        Point::new(self.number(point.x), self.number(point.y))
    }
}
