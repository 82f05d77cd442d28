//! A map of how long an agent lasts from each start.

use skulker::geometry::{Point, Rect};
use skulker::hide::{Outcome, Trial};

use crate::{Heading, HeatMap, HeatScale, Picture, heat_picture};

/// Cells along the longer side of the map, at most. Finer ones are pooled, and show their worst start.
const MOST_CELLS: f64 = 2048.0;

/// Colours the cell of each start by how many ticks its agent stays unseen for. Starts that are seen at
/// tick 0 are left blank.
pub fn longevity_picture(trial: &Trial, outcome: &Outcome) -> Picture {
    let (level, cell) = (trial.level(), trial.grid().cell);
    let side = cell * (level.extent.longer_side() / cell / MOST_CELLS).ceil();
    let size = (level.extent.size() / side).ceil();
    let columns = size.x as usize;
    let mut values = vec![f32::NAN; columns * size.y as usize];
    for (&start, &hidden) in
        trial.starts().iter().zip(&outcome.hidden_ticks).filter(|(_, hidden)| **hidden > 0)
    {
        let Point { x, y } = ((start - level.extent.min) / side).min(size - 1.0);
        let value = &mut values[y as usize * columns + x as usize];
        *value = value.min(hidden as f32);
    }
    let mut scale = HeatScale::new("ticks before being seen", 0.0, outcome.ticks as f64);
    scale.peak = Some("never seen".into());
    let area = Rect { min: level.extent.min, max: level.extent.min + size * side };
    let note = format!("{}; bare floor is seen at once", super::speed_note(trial));
    let heading = Heading::new(format!("Longevity, {}", outcome.strategy), note);
    heat_picture(level, &HeatMap { area, columns, values, scale }, &heading)
}
