//! The maps of an explanation, as heat on a level's floor.

use skulker::explain::Maps;
use skulker::geometry::{Point, Rect};
use skulker::level::Level;

use crate::scene::level_with;
use crate::{Feature, Heading, HeatMap, HeatScale, Picture};

/// Where on the scale from 0 to 1 the green lies that marks the cells of a yes-or-no map.
const GREEN: f32 = 0.55;

/// One of the four [`Maps`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GroundMap {
    /// The share of time for which each spot is watched.
    Watched,
    /// The ground that is never watched.
    NeverWatched,
    /// The earliest unseen arrival.
    Arrival,
    /// Where a body can lie for good.
    HidesBody,
}

impl GroundMap {
    /// Each of them.
    pub const ALL: [Self; 4] = [Self::Watched, Self::NeverWatched, Self::Arrival, Self::HidesBody];

    /// A name fit for a file.
    pub fn name(self) -> &'static str {
        match self {
            Self::Watched => "watched",
            Self::NeverWatched => "never-watched",
            Self::Arrival => "arrival",
            Self::HidesBody => "hides-body",
        }
    }

    /// What it shows, and how to read it.
    pub fn heading(self) -> Heading {
        let (title, note) = match self {
            Self::Watched => ("Time watched", "Bare floor is never watched"),
            Self::NeverWatched => ("Never watched", "No guard ever sees the green ground"),
            Self::Arrival => ("Earliest arrival", "No unseen way to bare floor was found"),
            Self::HidesBody => ("Where a body can lie", "A body on green ground stays there for good"),
        };
        Heading::new(title, note)
    }

    /// Whether its colours stand for numbers, and so need a key.
    pub fn has_key(self) -> bool {
        matches!(self, Self::Watched | Self::Arrival)
    }

    /// Its values and colours.
    pub fn heat(self, maps: &Maps) -> HeatMap {
        let numbers = |cells: &[Option<f32>]| cells.iter().map(|cell| cell.unwrap_or(f32::NAN)).collect();
        let marked = |cells: &[Option<bool>]| {
            let values = cells.iter().map(|&cell| if cell == Some(true) { GREEN } else { f32::NAN });
            (values.collect(), HeatScale::new("", 0.0, 1.0))
        };
        let (values, scale) = match self {
            Self::Watched => {
                let percent =
                    |share: &Option<f32>| share.filter(|&it| it > 0.0).map_or(f32::NAN, |it| 100.0 * it);
                let scale = HeatScale::new("% of the time watched", 0.0, 100.0);
                (
                    maps.watched.iter().map(percent).collect(),
                    HeatScale { peak: Some("always".into()), ..scale },
                )
            }
            Self::Arrival => {
                let latest = maps.arrival.iter().flatten().fold(0.0, |latest, &time| time.max(latest));
                (numbers(&maps.arrival), HeatScale::new("seconds to get there unseen", 0.0, latest.into()))
            }
            Self::NeverWatched => marked(&maps.never_watched),
            Self::HidesBody => marked(&maps.hides_body),
        };
        let grid = maps.grid;
        let size = Point::new(grid.columns as f64, grid.rows as f64) * grid.cell;
        HeatMap {
            area: Rect { min: grid.origin, max: grid.origin + size },
            columns: grid.columns,
            values,
            scale,
        }
    }

    /// The map under the level as it starts.
    pub fn picture(self, level: &Level, maps: &Maps) -> Picture {
        let heat = self.heat(maps);
        level_with(level, &self.heading(), |sheet| {
            // Views would tint the map's colours.
            sheet.erase(&[Feature::View, Feature::Sweep]);
            match self.has_key() {
                true => sheet.heat(&heat),
                false => sheet.add(Feature::Heat, heat.shapes(|point| sheet.frame.to_picture(point))),
            }
        })
    }
}
