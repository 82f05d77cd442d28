//! Plans, whole and at an instant.

use skulker::plan::{Action, ActionKind, Waypoint};

use super::*;

fn level(bodies: &str) -> Level {
    room(&format!(
        "player = {{ start = [2, 10], goal = [28, 10], takedown_time = 1 }}
         rules = {{ bodies = '{bodies}' }}
         stash = [{{ polygon = [[8, 2], [12, 2], [12, 4], [8, 4]] }}]
         guard = [{{ name = 'B', at = [21, 10], range = 3 }}, {{ name = 'A', at = [11, 10], range = 3 }}]"
    ))
}

/// Waits for 2.5 s, stashes A, then leaves B on open ground.
fn heist() -> Plan {
    plan(
        "[[0, 2, 10], [3, 10, 10], [4, 10, 10], [6.5, 10, 10], [10.5, 10, 4], [15, 20, 10], [16, 20, 10],
          [20, 20, 16], [24, 28, 10]]",
        &[(5.5, "takedown", "A"), (10.5, "drop", "A"), (15.0, "takedown", "B"), (20.0, "drop", "B")],
    )
}

#[test]
fn take_downs_are_numbered_in_order_and_rooted_time_is_no_wait() {
    let picture = level_picture(&level("anywhere"), Some(&heist()), None);
    assert_eq!(
        words(&picture, Feature::Label).join("|"),
        "1|A at 5.5 s|2|B at 15.0 s|start|goal|drop A|drop B|wait 2.5 s"
    );
    assert_eq!(words(&picture, Feature::Margin)[0], "Plan: 24.0 s, 2 take-downs");
}

#[test]
fn a_body_is_carried_from_the_take_down_to_the_drop() {
    let picture = level_picture(&level("anywhere"), Some(&heist()), None);
    assert_eq!(lines(&picture, Feature::Carry), [[[10.0, 10.0], [10.0, 4.0]], [[20.0, 10.0], [20.0, 16.0]]]);
    assert!(lines(&level_picture(&level("vanish"), Some(&heist()), None), Feature::Carry).is_empty());
}

#[test]
fn arrows_point_the_way_that_the_player_goes() {
    let picture = level_picture(&room(""), Some(&plan("[[0, 25, 10], [9, 5, 10]]", &[])), None);
    let arrows = shapes(&picture, Feature::Plan).into_iter().filter_map(|shape| match shape {
        Shape::Area { rings, .. } => rings[0].iter().min_by(|a, b| a.x.total_cmp(&b.x)),
        _ => None,
    });
    let tips: Vec<f64> = arrows.map(|&tip| rounded(picture.frame.to_level(tip))[1]).collect();
    assert!(tips.len() > 2 && tips.iter().all(|&y| y == 10.0), "{tips:?}");
}

#[test]
fn an_instant_shows_who_is_down_and_where_the_bodies_are() {
    let at = |time| level_picture(&level("anywhere"), Some(&heist()), Some(time));

    let before = at(1.5);
    assert_eq!(spots(&before, Feature::Player), [[6.0, 10.0]]);
    assert_eq!(lines(&before, Feature::Plan), [[[2.0, 10.0], [6.0, 10.0]]]);
    assert_eq!(lines(&before, Feature::PlanAhead)[0][0], [6.0, 10.0]);
    assert_eq!(spots(&before, Feature::Guard).len(), 2);
    assert!(covers(&before, Feature::View, 13.0, 10.0) && shapes(&before, Feature::Takedown).is_empty());

    let carrying = at(8.5);
    assert_eq!(spots(&carrying, Feature::Guard), [[21.0, 10.0]]);
    assert_eq!(lines(&carrying, Feature::Carry), [[[10.0, 10.0], [10.0, 7.0]]]);
    assert!(!covers(&carrying, Feature::View, 13.0, 10.0));
    assert!(words(&carrying, Feature::Label).contains(&"A, carried"));

    let after = at(100.0);
    assert_eq!(spots(&after, Feature::Player), [[28.0, 10.0]]);
    assert_eq!(spots(&after, Feature::Fallen), [[10.0, 4.0], [20.0, 16.0]]);
    let labels = words(&after, Feature::Label);
    assert!(labels.contains(&"A, stashed") && labels.contains(&"B, dropped"));
}

#[test]
fn what_does_not_fit_the_level_is_left_out() {
    let level = level("stash");
    let mut plan = heist();
    plan.path.clear();
    assert_eq!(level_picture(&level, Some(&plan), None).marks, draw(&level).marks);

    let mut plan = heist();
    let action = |time, kind, guard: &str| Action { time, kind, guard: guard.to_owned() };
    plan.actions.extend([
        action(1.0, ActionKind::Takedown, "nobody"),
        action(1.0, ActionKind::Drop, "B"),
        action(f64::NAN, ActionKind::Takedown, "B"),
        action(22.0, ActionKind::Takedown, "A"),
    ]);
    plan.path.insert(2, Waypoint { time: 1.0, at: Point::ONE });
    plan.path.insert(2, Waypoint { time: 3.5, at: Point::NAN });
    let tidy = level_picture(&level, Some(&heist()), None);
    assert_eq!(level_picture(&level, Some(&plan), Some(f64::NAN)).marks, tidy.marks);
}

#[test]
fn a_plan_that_strays_far_off_the_map_still_paints() {
    let mut plan = heist();
    plan.path[4].at = Point::new(1e12, -1e12);
    plan.path.push(Waypoint { time: 1e12, at: Point::splat(-1e11) });
    for at in [None, Some(-5.0), Some(9.0), Some(1e11)] {
        let picture = level_picture(&level("stash"), Some(&plan), at);
        let is_near = |shape: &Shape| shape.rect().min.abs().max(shape.rect().max.abs()).max_element() < 1e5;
        assert!(picture.marks.iter().all(|mark| is_near(&mark.shape)));
        assert!(!picture.to_svg().contains("NaN"));
    }
    level_picture(&level("stash"), Some(&plan), Some(9.0)).to_png().unwrap();
}

#[test]
fn a_very_long_plan_is_drawn_whole_but_plainly() {
    // Crosses the room a thousand times, and waits after each crossing: longest after the last.
    let row = |index: u32| Waypoint {
        time: f64::from(index + if index == 2001 { 8 } else { 0 }),
        at: Point::new(if index % 4 < 2 { 2.0 } else { 28.0 }, f64::from(index / 2) / 50.0),
    };
    let plan = Plan { path: (0..2002).map(row).collect(), actions: Vec::new() };

    let whole = level_picture(&room(""), Some(&plan), None);
    assert_eq!(spots(&whole, Feature::Wait).len(), 200);
    assert_eq!(words(&whole, Feature::Label)[0], "wait 9.0 s");

    let ahead = level_picture(&room(""), Some(&plan), Some(0.0));
    let pieces = lines(&ahead, Feature::PlanAhead);
    assert_eq!(pieces.iter().map(|piece| piece.len() - 1).sum::<usize>(), 1000);
    assert!(pieces.windows(2).all(|pair| pair[0].last() == pair[1].first()));
    let is_dashed = |shape: &&Shape| matches!(shape, Shape::Line { stroke, .. } if stroke.dashes.is_some());
    assert!(!shapes(&ahead, Feature::PlanAhead).iter().any(is_dashed));
}
