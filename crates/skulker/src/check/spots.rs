//! The expectations about places: `safe` and `watched`.

use super::lookout::{Doubt, Lookout};
use super::{Expectation, Finding, Report, Seen, Verdict, Warning, WarningKind};
use crate::geometry::{Point, Region, Space};
use crate::level::{Expect, Level, Spot};
use crate::rules::Sighting;
use crate::wording::{Units, seconds};

pub(super) fn check(lookout: &Lookout, expect: &Expect, report: &mut Report) {
    let level = lookout.level;
    for (index, spot) in expect.safe.iter().enumerate() {
        let expectation = Expectation::Safe { index, name: spot.name.clone() };
        if is_buried(level, spot) {
            let message = format!("All of {expectation} is inside walls or outside the bounds.");
            report.warnings.push(Warning { kind: WarningKind::BuriedSpot, message, seen: None });
        }
        report.findings.push(finding(lookout, expectation, spot, false));
    }
    for (index, spot) in expect.watched.iter().enumerate() {
        let expectation = Expectation::Watched { index, name: spot.name.clone() };
        report.findings.push(finding(lookout, expectation, spot, true));
    }
}

pub(super) fn check_start(lookout: &Lookout, start: Point, report: &mut Report) {
    if let Some(seen) = lookout.point(start).map(|sighting| named(lookout.level, sighting)) {
        let place = Units::of(lookout.level).point(start);
        let message = format!("{} sees the start, {place}, at {}.", seen.guard, seconds(seen.time));
        report.warnings.push(Warning { kind: WarningKind::StartSeen, message, seen: Some(seen) });
    }
}

fn finding(lookout: &Lookout, expectation: Expectation, spot: &Spot, should_be_seen: bool) -> Finding {
    let (level, units) = (lookout.level, Units::of(lookout.level));
    let answer = match spot.at {
        Some(at) => Ok(lookout.point(at)),
        None => lookout.area(&Region::from_polygons(&spot.polygon)),
    };
    let verdict = |is_seen| if is_seen == should_be_seen { Verdict::Passed } else { Verdict::Failed };
    match answer {
        Ok(Some(sighting)) => {
            let seen = named(level, sighting);
            let message = format!("{} sees {} at {}.", seen.guard, units.point(seen.at), seconds(seen.time));
            Finding { seen: Some(seen), ..Finding::new(expectation, verdict(true), message) }
        }
        Ok(None) => {
            let place = spot.at.map_or("any of it".to_owned(), |at| units.point(at));
            let limit = seconds(level.rules.time_limit);
            let message = format!("No guard sees {place} within the time limit of {limit}.");
            Finding::new(expectation, verdict(false), message)
        }
        Err(Doubt(at)) => {
            let message = format!("The work ran out with a doubt left near {}.", units.point(at));
            Finding::new(expectation, Verdict::Undecided, message)
        }
    }
}

fn named(level: &Level, Sighting { guard, time, at }: Sighting) -> Seen {
    Seen { guard: level.guards[guard].name.clone(), time, at }
}

fn is_buried(level: &Level, spot: &Spot) -> bool {
    let area = Region::from_polygons(&spot.polygon);
    let misses = |space: &Space| match spot.at {
        Some(at) => !space.contains(at),
        None => area.intersection(space.open()).is_empty(),
    };
    misses(&level.ground) && misses(&level.air)
}
