//! Refuses expectations that are malformed, or that no level could meet.

use super::numbers::{Allowed, at_most, short};
use super::values::{Surroundings, check_name, enough_corners};
use crate::geometry::Region;
use crate::level::error::key_path;
use crate::level::{Expect, LevelError, Range, Spot, limits};

pub(super) fn check_expect(expect: &Expect, surroundings: Surroundings) -> Result<(), LevelError> {
    for (key, range) in [("takedowns", expect.takedowns), ("seconds", expect.seconds)] {
        range.map_or(Ok(()), |range| check_range(key, range))?;
    }
    if expect.takedowns.is_some_and(|range| range.least.fract() != 0.0 || range.most.fract() != 0.0) {
        return Err(key_path!["expect", "takedowns"].error("take-downs are counted", "use whole numbers"));
    }
    let slack = Allowed { most: limits::TIME_LIMIT, ..Allowed::NOT_NEGATIVE };
    slack.check(expect.slack.unwrap_or_default(), || key_path!["expect", "slack"])?;
    let describes_a_plan = expect.takedowns.is_some() || expect.seconds.is_some() || expect.slack.is_some();
    if expect.winnable == Some(false) && describes_a_plan {
        let cause = "a level that cannot be won has no `takedowns`, `seconds` or `slack`";
        return Err(key_path!["expect", "winnable"].error(cause, "remove those keys, or this one"));
    }
    for (kind, spots) in expect.spot_lists() {
        at_most(limits::SPOTS, spots.len(), "places", key_path!["expect", kind])?;
        spots.iter().enumerate().try_for_each(|(index, spot)| check_spot(kind, index, spot, surroundings))?;
    }
    Ok(())
}

/// A polygon with no inside would pass as safe wherever it lay. This needs geometry, so it comes after the
/// check on crossings.
pub(super) fn check_spot_areas(expect: &Expect) -> Result<(), LevelError> {
    let is_flat =
        |spot: &Spot| spot.polygon.as_ref().is_some_and(|it| Region::from_polygons([it]).is_empty());
    for (kind, spots) in expect.spot_lists() {
        if let Some(index) = spots.iter().position(is_flat) {
            return Err(key_path!["expect", kind, index, "polygon"]
                .error("the polygon encloses no area", "spread its corners out, or give one point as `at`"));
        }
    }
    Ok(())
}

fn check_range(key: &'static str, Range { least, most }: Range) -> Result<(), LevelError> {
    Allowed::NOT_NEGATIVE.check(least, || key_path!["expect", key, 0])?;
    Allowed::NOT_NEGATIVE.check(most, || key_path!["expect", key, 1])?;
    if least > most {
        let cause = format!("the range runs down, from {} to {}", short(least), short(most));
        return Err(key_path!["expect", key].error(cause, "write the smaller number first"));
    }
    Ok(())
}

fn check_spot(
    kind: &'static str,
    index: usize,
    spot: &Spot,
    surroundings: Surroundings,
) -> Result<(), LevelError> {
    let path = |key| move || key_path!["expect", kind, index, key];
    spot.name.iter().try_for_each(|name| check_name(name, path("name")))?;
    match (spot.at, &spot.polygon) {
        (Some(at), None) => surroundings.check(at, path("at")),
        (None, Some(polygon)) => {
            enough_corners(polygon, path("polygon"))?;
            surroundings.check_all(polygon, path("polygon"))
        }
        _ => Err(key_path!["expect", kind, index].error(
            "a place needs exactly one of `at` and `polygon`",
            "write `at = [x, y]`, or `polygon = [[x, y], ...]`",
        )),
    }
}
