//! Pictures of a crowd of simulated players.

mod space_time;

use skulker::explore::{Exploration, Traffic};
use skulker::geometry::Point;
use skulker::level::Level;
use skulker::wording::count;

pub use self::space_time::space_time_picture;
use crate::scene::level_with;
use crate::style::lines::LineStyle;
use crate::style::palette::LIGHT;
use crate::style::symbols;
use crate::{Feature, Heading, HeatMap, HeatScale, Picture, Shape, heat_picture};

/// More routes or safe spots than these would only make a blot.
const MOST_ROUTES: usize = 200;
const MOST_SAFE_SPOTS: usize = 2000;
/// Cells of the heat map along the level's longer side.
const CELLS: usize = 64;

/// Lays the winning routes over the level, with a dot where the player stands for each take-down.
pub fn routes_picture(level: &Level, crowd: &Exploration) -> Picture {
    let mut heading = heading(crowd);
    let shown = crowd.plans().count().min(MOST_ROUTES);
    if shown < crowd.plans().count() {
        heading.note += &format!(", the first {shown} shown");
    }
    level_with(level, &heading, |sheet| {
        for plan in crowd.plans().take(shown) {
            let points: Vec<Point> = plan.path.iter().map(|waypoint| waypoint.at).collect();
            sheet.line(LineStyle::route(shown), &points);
            for action in plan.takedowns() {
                let at = sheet.frame.to_picture(plan.position_at(action.time));
                sheet.add(Feature::Strike, symbols::strike(at));
            }
        }
    })
}

/// Shades each place by the share of the winning routes that pass through it.
pub fn traffic_picture(level: &Level, crowd: &Exploration) -> Picture {
    let traffic = Traffic::new(level, crowd.plans(), CELLS);
    let percent = |&share: &f64| if share > 0.0 { (100.0 * share) as f32 } else { f32::NAN };
    let values: Vec<f32> = traffic.shares.iter().map(percent).collect();
    // All routes share the start and the goal, which would leave the rest of the scale unused.
    let mut visited: Vec<f32> = values.iter().copied().filter(|value| !value.is_nan()).collect();
    visited.sort_by(f32::total_cmp);
    let most = visited.get(visited.len() * 98 / 100).map_or(100.0, |&value| f64::from(value).ceil());
    let peak = (most < 100.0).then(|| format!("{most}% or more"));
    let scale = HeatScale { peak, ..HeatScale::new("% of winning routes", 0.0, most) };
    let heat = HeatMap { area: traffic.extent, columns: traffic.columns, values, scale };
    let mut picture = heat_picture(level, &heat, &heading(crowd));
    // Views keep only their outlines, since their tint would falsify the colours under them.
    for mark in &mut picture.marks {
        if let Shape::Area { fill, .. } = &mut mark.shape
            && fill.color.rgb == LIGHT.rgb
        {
            fill.color.opacity = 0.0;
        }
    }
    picture
}

/// Marks where bodies were seen, with the unsafe radius, and where they lay unseen.
/// There are none of either unless the level lets bodies lie anywhere.
pub fn spots_picture(level: &Level, crowd: &Exploration) -> Picture {
    let Some(spots) = &crowd.spots else { return level_with(level, &heading(crowd), |_| ()) };
    let title =
        format!("{}, {}", count(spots.safe.len(), "safe spot"), count(spots.exposed.len(), "exposed spot"));
    let note = format!("learned in {}, {}", count(crowd.runs.len(), "run"), crowd.options.method);
    level_with(level, &Heading { title, note }, |sheet| {
        let frame = sheet.frame;
        let radius = spots.unsafe_radius.min(level.extent.longer_side()) * frame.scale();
        for &at in &spots.exposed {
            sheet.add(Feature::ExposedSpot, symbols::exposed_spot(frame.to_picture(at), radius));
        }
        for &at in spots.safe.iter().take(MOST_SAFE_SPOTS) {
            sheet.add(Feature::SafeSpot, symbols::safe_spot(frame.to_picture(at)));
        }
    })
}

fn heading(crowd: &Exploration) -> Heading {
    let title = format!("{} of {} got through", crowd.plans().count(), count(crowd.runs.len(), "run"));
    Heading::new(title, format!("{}, up to {}", crowd.options.method, count(crowd.options.nodes, "node")))
}
