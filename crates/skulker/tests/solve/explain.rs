//! Explanations of levels whose reasons are known.

use skulker::explain::{Explanation, Fix, Maps, explain};
use skulker::geometry::Point;
use skulker::level::Level;
use skulker::rules::{Margins, verify};
use skulker::solve::SolveOptions;

use crate::{is_winnable, room, solve, stored};

fn explained(name: &str) -> Explanation {
    explain(&stored(&format!("puzzles/{name}")), &SolveOptions::default()).unwrap()
}

fn cell_at(maps: &Maps, x: f64, y: f64) -> usize {
    maps.grid
        .centres()
        .position(|centre| (centre - Point::new(x, y)).abs().max_element() <= maps.grid.cell / 2.0)
        .unwrap()
}

#[test]
fn every_link_of_a_chain_is_needed_in_order() {
    let found = explained("chain-12").winnable.unwrap();
    let names: Vec<String> = (1..=12).map(|number| format!("G{number}")).collect();
    let pairs: Vec<_> = (0..12)
        .flat_map(|a| (a + 1..12).map(move |b| [a, b]))
        .map(|pair| pair.map(|k| names[k].clone()))
        .collect();
    assert_eq!((found.needed, found.before, found.ghost), (names, pairs, Some(false)));
    assert!(found.maybe_needed.is_empty() && found.maybe_before.is_empty() && found.idle.is_empty());
    assert_eq!(found.slack.at_least, f64::INFINITY);
}

#[test]
fn a_guard_who_is_in_nobodys_way_falls_in_no_set_order() {
    let found = explained("clear-the-room").winnable.unwrap();
    assert_eq!((found.needed.len(), found.before.len(), found.maybe_before.len()), (4, 3, 0));
    assert!(found.before.iter().flatten().all(|name| name != "Stroller"));
}

#[test]
fn with_two_doors_nobody_is_needed_and_each_is_a_route() {
    let found = explained("two-doors").winnable.unwrap();
    assert!(found.needed.is_empty() && found.maybe_needed.is_empty());
    let victims =
        |route: usize| found.routes[route].takedowns().map(|action| &action.guard[..]).collect::<Vec<_>>();
    assert_eq!((victims(0), victims(1)), (vec!["Lone"], vec!["G1", "G2", "G3"]));
    // Without G3 its door is open, and without either of the others that door still costs more than Lone's.
    assert_eq!(found.idle, ["G2", "G1"]);
}

#[test]
fn the_two_sides_of_a_block_are_two_routes() {
    let level = room("", "[[wall]]\npolygon = [[10, 2], [20, 2], [20, 7], [10, 7]]");
    let routes = explain(&level, &SolveOptions::default()).unwrap().winnable.unwrap().routes;
    let goes_above: Vec<bool> =
        routes.iter().map(|route| route.position_at(route.arrival() / 2.0).y > 5.0).collect();
    assert_eq!(goes_above, [true, false]);
}

#[test]
fn slack_agrees_with_a_calculation_by_hand() {
    // The way is lit for 3.1 of its length, which takes 1.033 s. The camera's turns leave it dark for 2.05 s.
    let by_hand = (2.05 - 3.1 / 3.0) / 2.0;
    let slack = explained("window-wide").winnable.unwrap().slack;
    assert!(
        slack.at_least <= by_hand && by_hand <= slack.at_most && slack.at_most - slack.at_least < 0.05,
        "{slack:?}"
    );
    let margins = Margins { slack: slack.at_least, clearance: 0.0 };
    assert_eq!(verify(&stored("puzzles/window-wide"), &slack.plan, margins).unwrap(), Ok(()));
    assert!((13.0..17.0).contains(&slack.tightest.unwrap().at.x));
}

#[test]
fn the_slack_of_a_convoy_is_half_its_spare_room() {
    // The cones are 4 apart and move at 1.5.
    let slack = explained("convoy").winnable.unwrap().slack;
    assert!((1.3..1.4).contains(&slack.at_least) && slack.at_most < 1.45, "{slack:?}");
}

#[test]
fn a_short_window_is_blamed_on_its_camera_and_every_fix_works() {
    let found = explained("window-short").unwinnable.unwrap();
    assert_eq!((found.blockers, found.walls_alone), (vec!["Eye".to_owned()], false));
    // The 3.1 must be crossed in 0.65 s.
    assert!(
        found.fixes.iter().any(|fix| matches!(fix, Fix::Speed { to } if (4.8..5.3).contains(to))),
        "{:?}",
        found.fixes
    );
    for fix in &found.fixes {
        let mut file = stored("puzzles/window-short").file;
        fix.apply(&mut file);
        assert_eq!(is_winnable(&solve(&Level::new(file).unwrap())), Some(true), "{fix:?}");
    }
    assert!((13.0..16.5).contains(&found.furthest.unwrap().at.x));
}

#[test]
fn blockers_hold_nobody_to_spare() {
    let walled = explained("paper-wall").unwinnable.unwrap();
    assert!(walled.walls_alone && walled.blockers.is_empty() && walled.fixes.is_empty());
    assert_eq!(explained("chain-forbidden").unwinnable.unwrap().blockers, ["G3"]);
    assert_eq!(explained("standoff").unwinnable.unwrap().blockers, ["A", "B"]);
}

#[test]
fn with_nowhere_to_put_a_body_the_player_stops_short_of_the_guard() {
    let furthest = explained("stash-fenced-off").unwinnable.unwrap().furthest.unwrap();
    assert!(furthest.plan.actions.is_empty() && (13.0..15.0).contains(&furthest.at.x), "{furthest:?}");
}

#[test]
fn maps() {
    let maps = explained("body-in-the-open").maps.unwrap();
    let [corner, under_eye, before_door, past_door, wall] =
        [(2.0, 9.0), (11.0, 3.0), (14.5, 6.0), (25.0, 6.0), (15.3, 2.0)].map(|(x, y)| cell_at(&maps, x, y));
    assert_eq!([corner, before_door, wall].map(|cell| maps.watched[cell]), [Some(0.0), Some(1.0), None]);
    // The camera looks for 1 s in every 8.06.
    assert!((maps.watched[under_eye].unwrap() - 0.12).abs() < 0.01);
    assert_eq!([corner, under_eye].map(|cell| maps.never_watched[cell]), [Some(true), Some(false)]);
    assert_eq!([under_eye, before_door].map(|cell| maps.hides_body[cell]), [Some(false), Some(true)]);
    assert!(
        (maps.arrival[corner].unwrap() - 1.0).abs() < 0.25
            && (maps.arrival[past_door].unwrap() - 8.0).abs() < 0.6
    );
}

#[test]
fn a_timeout_leaves_things_undecided_rather_than_wrong() {
    let options = SolveOptions { timeout: Some(std::time::Duration::ZERO), ..Default::default() };
    let found = explain(&stored("puzzles/stash"), &options).unwrap();
    assert!(
        found.cut_short
            && is_winnable(&found.solution).is_none()
            && found.winnable.is_none()
            && found.unwinnable.is_none()
    );
}

#[test]
fn the_one_guard_that_matters_is_picked_out_of_a_crowd() {
    let bystander = |x| format!("[[guard]]\nname = 'G{x}'\nat = [{x}, 9]\nfacing = 90\nrange = 1\n");
    let crowd: String = (1..30).map(bystander).collect();
    let in_the_way = "[[guard]]\nname = 'Post'\nat = [15, 5]\nfov = 360\nrange = 3\ninvulnerable = true";
    let level = room("", &format!("{crowd}{in_the_way}"));
    let idle = explain(&level, &SolveOptions::default()).unwrap().winnable.unwrap().idle;
    assert_eq!(idle, (1..30).map(|x| format!("G{x}")).collect::<Vec<_>>());
}
