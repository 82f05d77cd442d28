//! The usual bug reports of stealth games: each fails, and passes once it is fixed.

use skulker::check::{Finding, Verdict, WarningKind};
use skulker::geometry::Point;
use skulker::level::Level;
use skulker::rules::{Judge, Margins, Move, verify};

use crate::{report, stored};

/// The first failure of a level whose twin passes.
fn failure(name: &str) -> Finding {
    let fixed = report(&stored(&format!("bugs/{name}-fixed")));
    assert_eq!((fixed.verdict(), &fixed.warnings), (Verdict::Passed, &vec![]), "{fixed:?}");
    let findings = report(&stored(&format!("bugs/{name}"))).findings;
    findings.into_iter().find(|finding| finding.verdict == Verdict::Failed).unwrap()
}

#[test]
fn an_alcove_is_swept() {
    let failure = failure("alcove");
    let seen = failure.seen.unwrap();
    assert_eq!(
        (failure.expectation.to_string().as_str(), seen.guard.as_str()),
        ("safe \"alcove\"", "Sentry")
    );
    assert!((5.0..6.0).contains(&seen.time), "the turn takes from 5 s to 6 s, not {}", seen.time);
    assert!((14.0..=16.0).contains(&seen.at.x) && (4.0..=6.0).contains(&seen.at.y));
}

#[test]
fn the_spawn_is_lit_for_seven_milliseconds_of_a_turn() {
    let seen = failure("spawn").seen.unwrap();
    assert_eq!((seen.guard.as_str(), seen.at), ("Camera", Point::new(4.0, 5.0)));
    assert!((seen.time - (3.0 + 75.0 / 1440.0)).abs() < 1e-6, "{}", seen.time);

    let text = stored("bugs/spawn");
    let level = Level::from_toml(&text).unwrap();
    let until_it_turns_back = Move::still(seen.at, seen.time + 0.007, 6.0);
    assert_eq!(Judge::new(&level, Margins::default()).sighting(0, until_it_turns_back), None);
    let warning = report(&text).warnings.pop().unwrap();
    assert_eq!((warning.kind, warning.seen), (WarningKind::StartSeen, Some(seen)));
}

#[test]
fn a_tower_does_not_block_sight() {
    let failure = failure("tower");
    assert_eq!(failure.expectation.to_string(), "safe \"behind the tower\"");
    assert_eq!(failure.seen.unwrap().guard, "Archer");
}

#[test]
fn a_moved_waypoint_makes_a_level_unwinnable() {
    let failure = failure("unwinnable");
    let seen = failure.seen.unwrap();
    assert_eq!((failure.expectation.to_string().as_str(), seen.guard.as_str()), ("winnable", "Keeper"));
    assert!((10.0..20.0).contains(&seen.at.x), "caught in the passage");
}

#[test]
fn a_moved_waypoint_makes_a_level_trivial() {
    let plan = failure("trivial").plan.unwrap();
    let level = Level::from_toml(&stored("bugs/trivial")).unwrap();
    assert_eq!((plan.takedowns().count(), verify(&level, &plan, Margins::default())), (0, Ok(Ok(()))));
}
