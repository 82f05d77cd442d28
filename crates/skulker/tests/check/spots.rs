//! `safe` and `watched` hold for every point and every instant.

use skulker::check::Verdict::{Failed, Passed};
use skulker::check::{Verdict, WarningKind, check};
use skulker::geometry::{Point, Region, direction};
use skulker::level::{Expect, Level, Spot};
use skulker::rules::{Judge, Margins, Move};
use skulker::solve::SolveOptions;

use crate::{ROOM, finding, generate, report};

const SQUARE: &str = "polygon = [[10, 3], [14, 3], [14, 7], [10, 7]]";

/// Whether the square is safe in a room with these keys.
fn safe(keys: &str) -> Verdict {
    let verdict = finding(&format!("{ROOM}{keys}\n[[expect.safe]]\n{SQUARE}")).verdict;
    let watched = finding(&format!("{ROOM}{keys}\n[[expect.watched]]\n{SQUARE}")).verdict;
    assert_eq!(watched, if verdict == Passed { Failed } else { Passed });
    verdict
}

#[test]
fn the_thinnest_beam_is_found() {
    assert_eq!(safe("guard = [{ name = 'Laser', at = [1, 4.321], fov = 0, range = 19 }]"), Failed);
    let chink = "wall = [{ polygon = [[5, 0], [6, 0], [6, 4.321], [5, 4.321]] },
        { polygon = [[5, 4.322], [6, 4.322], [6, 10], [5, 10]] }]
        guard = [{ name = 'Eye', at = [1, 1], range = 19, fov = 360, patrol = [{ go = [1, 9] }] }]";
    assert_eq!(safe(chink), Failed);
    assert_eq!(safe(&chink.replace("4.322", "4.321")), Passed);
}

#[test]
fn a_view_that_passes_along_an_edge_is_decided_to_a_few_epsilons() {
    let passing = |range| {
        format!(
            "guard = [{{ name = 'A', at = [8, 1], fov = 360, range = {range}, patrol = [{{ go = [8, 9] }}] }}]"
        )
    };
    assert_eq!(safe(&passing(1.9995)), Passed);
    assert_eq!(safe(&passing(2.0001)), Failed);
    let turning = |range| {
        format!("guard = [{{ name = 'A', range = {range}, track = [[0, 8, 4.3, 0], [1, 8, 4.3, 360]] }}]")
    };
    assert_eq!(safe(&turning(1.9999)), Passed);
    assert_eq!(safe(&turning(2.0001)), Failed);
}

#[test]
fn a_view_that_lies_wholly_inside_is_found() {
    assert_eq!(safe("guard = [{ name = 'Mole', at = [12, 5], range = 0.5 }]"), Failed);
}

#[test]
fn cover_or_a_screen_of_just_that_shape_is_enough() {
    let guard = "guard = [{ name = 'A', at = [8, 1], fov = 360, patrol = [{ go = [8, 9] }] }]";
    for kind in ["cover", "screen", "wall"] {
        assert_eq!(safe(&format!("{guard}\n{kind} = [{{ {SQUARE} }}]")), Passed, "{kind}");
    }
    assert_eq!(safe(&format!("{guard}\ncover = [{{ {} }}]", SQUARE.replace("14", "13.999"))), Failed);
    let paper = "wall = [{ polygon = [[9.9999, 0], [10, 0], [10, 10], [9.9999, 10]] }]";
    assert_eq!(safe(&format!("{guard}\n{paper}")), Passed);
}

#[test]
fn only_what_is_seen_within_the_time_limit_counts() {
    let late = |limit| {
        format!(
            "rules.time_limit = {limit}
            guard = [{{ name = 'A', at = [8, 5], facing = 180, patrol = [{{ wait = 50 }}, {{ look = 0 }}] }}]"
        )
    };
    assert_eq!(safe(&late(50)), Passed);
    assert_eq!(safe(&late(51)), Failed);
}

#[test]
fn a_place_that_is_safe_by_being_buried_earns_a_warning() {
    let [warning] = report(&format!("{ROOM}[[expect.safe]]\nat = [30, 5]")).warnings.try_into().unwrap();
    assert_eq!(warning.kind, WarningKind::BuriedSpot);
}

#[test]
fn areas_agree_with_the_points_in_them() {
    let mut tally = [0, 0];
    for seed in 0..60 {
        let mut file = generate::level(seed).file;
        file.player = None;
        let Ok(bare) = Level::new(file.clone()) else { continue };
        let mut random = fastrand::Rng::with_seed(seed);
        let mut triangle = || {
            let centre = bare.extent.min + bare.extent.size() * Point::new(random.f64(), random.f64());
            let size = bare.extent.longer_side() * 0.1;
            (0..3).map(|corner| centre + direction(f64::from(corner) * 2.0 + random.f64()) * size).collect()
        };
        let safe: Vec<Spot> = (0..8).map(|_| Spot { polygon: Some(triangle()), ..Spot::default() }).collect();
        file.expect = Some(Expect { safe: safe.clone(), ..Expect::default() });
        let level = Level::new(file).unwrap();
        let judge = Judge::new(&level, Margins::default());

        for (spot, finding) in safe.iter().zip(check(&level, &SolveOptions::default()).unwrap().findings) {
            tally[usize::from(finding.verdict == Passed)] += 1;
            if let Some(seen) = finding.seen {
                let guard = level.guards.iter().position(|guard| guard.name == seen.guard).unwrap();
                assert!(Region::from_polygons(&spot.polygon).contains(seen.at), "seed {seed}");
                let moment = Move::still(seen.at, seen.time - 1e-4, seen.time + 1e-4);
                assert!(judge.sighting(guard, moment).is_some(), "seed {seed}");
                continue;
            }
            assert_eq!(finding.verdict, Passed, "seed {seed}");
            let corners = spot.polygon.as_ref().unwrap();
            for _ in 0..200 {
                let at = corners[0].lerp(corners[1].lerp(corners[2], random.f64()), random.f64().sqrt());
                let vigil = Move::still(at, 0.0, level.rules.time_limit);
                let is_seen = (0..level.guards.len()).any(|guard| judge.sighting(guard, vigil).is_some());
                assert!(!is_seen || !level.air.contains(at), "seed {seed}: {at} is seen");
            }
        }
    }
    assert!(tally.iter().all(|&count| count > 50), "{tally:?}");
}
