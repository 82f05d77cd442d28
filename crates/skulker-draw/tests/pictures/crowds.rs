//! Pictures of simulated players, and of sweeps.

use skulker::explore::{Exploration, ExploreOptions, Spots, Watch, explore};
use skulker::sweep::{Cell, Measure, Range, Row};
use skulker_draw::{routes_picture, space_time_picture, spots_picture, sweep_picture, traffic_picture};

use super::*;

const HALL: &str =
    "[player]\nstart = [2, 10]\ngoal = [28, 10]\n[[guard]]\nname = '<A>'\nat = [20, 10]\nfov = 60";

fn crowd(level: &Level, runs: usize, nodes: usize) -> Exploration {
    explore(level, &ExploreOptions { runs, nodes, ..ExploreOptions::default() }, Watch::default()).unwrap()
}

#[test]
fn each_winner_has_its_route_and_its_takedown() {
    let level = room(HALL);
    let picture = routes_picture(&level, &crowd(&level, 6, 1000));
    let routes = lines(&picture, Feature::Route);
    assert!(routes.len() == 6 && routes.iter().all(|route| route[0] == [2.0, 10.0]));
    let strikes = spots(&picture, Feature::Strike);
    assert!(
        strikes.len() == 6
            && strikes.iter().all(|&at| Point::from(at).distance(Point::new(20.0, 10.0)) < 1.001)
    );
    assert!(words(&picture, Feature::Margin).contains(&"6 of 6 runs got through"));
}

#[test]
fn the_heat_map_is_blank_where_nobody_goes() {
    let level = room("[player]\nstart = [2, 10]\ngoal = [28, 10]");
    let picture = traffic_picture(&level, &crowd(&level, 3, 10));
    assert!(covers(&picture, Feature::Heat, 15.1, 10.0) && !covers(&picture, Feature::Heat, 15.1, 14.0));
}

#[test]
fn safe_and_exposed_spots_are_where_they_were_learned() {
    let level = room(HALL);
    let learned =
        Spots { unsafe_radius: 1.0, exposed: vec![Point::new(4.0, 5.0)], safe: vec![Point::new(9.0, 3.0)] };
    let picture = spots_picture(&level, &Exploration { spots: Some(learned), ..crowd(&level, 1, 1) });
    assert_eq!(spots(&picture, Feature::ExposedSpot), [[4.0, 5.0]]);
    assert_eq!(spots(&picture, Feature::SafeSpot), [[9.0, 3.0]]);
}

#[test]
fn in_space_and_time_a_view_ends_when_its_guard_falls() {
    let level = room(HALL);
    let plan = plan("[[0, 2, 10], [6, 19.5, 10], [12, 28, 10]]", &[(6.0, "takedown", "<A>")]);
    let height = |plan| {
        shapes(&space_time_picture(&level, plan, 12.0), Feature::GuardInTime)
            .iter()
            .map(|line| line.rect().size().y)
            .sum::<f64>()
    };
    assert!((height(Some(&plan)) / height(None) - 0.5).abs() < 1e-9);
    let picture = space_time_picture(&level, Some(&plan), 12.0);
    assert!(
        picture.marks.iter().all(|mark| mark.shape.rect().min.min_element() >= 0.0
            && mark.shape.rect().max.cmple(picture.size).all())
    );
    assert!(picture.to_svg().contains("&lt;A"));
}

#[test]
fn a_crowd_with_no_winner_can_still_be_drawn() {
    let level = room(HALL);
    let crowd = crowd(&level, 2, 1);
    for picture in [routes_picture, traffic_picture, spots_picture].map(|paint| paint(&level, &crowd)) {
        assert!(words(&picture, Feature::Margin).contains(&"0 of 2 runs got through"));
    }
}

fn chart(ranges: [&str; 2], rates: [f64; 4]) -> Picture {
    let ranges = ranges.map(|text| text.parse::<Range>().unwrap());
    let row = |index: usize| Row {
        values: vec![ranges[0].values()[index / 2].clone(), ranges[1].values()[index % 2].clone()],
        figures: vec![Cell::Number(rates[index]); 3],
    };
    sweep_picture(&ranges, Measure::Explore.columns(), &[0, 1, 2, 3].map(row), 0, "")
}

#[test]
fn a_sweep_of_words_and_numbers_has_a_line_for_each_word() {
    let picture = chart(["method=naive,bias", "reach=1,2"], [0.1, 0.2, 0.8, 0.9]);
    assert_eq!(words(&picture, Feature::Legend), ["naive", "bias"]);
}

#[test]
fn a_sweep_of_two_numbers_is_a_heat_map_with_the_first_along_the_bottom() {
    let picture = chart(["reach=1,7", "fov=30,45"], [0.0, 0.0, 1.0, 0.0]);
    let darkest = shapes(&picture, Feature::Heat).last().unwrap().rect();
    let place = |words: &str| {
        texts(&picture, Feature::Margin).iter().find(|text| text.words == words).unwrap().centre
    };
    assert!(darkest.contains(Point::new(place("7").x, place("30").y)));
    assert!(!darkest.contains(Point::new(place("1").x, place("45").y)));
}

#[test]
fn a_line_is_not_drawn_across_a_row_with_no_figure() {
    let lines = |middle: Cell| {
        let figures = [Cell::Number(5.0), middle, Cell::Number(7.0)];
        let row =
            |(x, figure): (i32, Cell)| Row { values: vec![Cell::Number(x.into())], figures: vec![figure] };
        let rows: Vec<Row> = (1..).zip(figures).map(row).collect();
        let picture = sweep_picture(&["reach=1..3".parse().unwrap()], Measure::Solve.columns(), &rows, 0, "");
        lines(&picture, Feature::Series).len()
    };
    assert_eq!((lines(Cell::Number(6.0)), lines(Cell::Empty)), (1, 0));
}
