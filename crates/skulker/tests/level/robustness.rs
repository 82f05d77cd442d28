//! Seeded property tests of loading.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use skulker::geometry::{Point, Segment};
use skulker::level::{Level, PatrolStep, STARTER};
use skulker::plan::{Plan, Waypoint};

const JUNK: &[&str] = &[
    "",
    "0",
    "-1",
    "nan",
    "inf",
    "1e308",
    "1e-320",
    "1e11",
    "99999999999999999999",
    "[]",
    "{}",
    "\"é\"",
    "null",
    "]",
];

/// The text with one of its words or numbers replaced.
fn spoiled(text: &str, which: Index, junk: &str) -> String {
    let is_word = |letter: char| letter.is_alphanumeric() || matches!(letter, '.' | '_');
    let words: Vec<_> = text.split(|letter| !is_word(letter)).filter(|word| !word.is_empty()).collect();
    let word = which.get(&words);
    let start = word.as_ptr().addr() - text.as_ptr().addr();
    format!("{}{junk}{}", &text[..start], &text[start + word.len()..])
}

fn step() -> impl Strategy<Value = PatrolStep> {
    prop_oneof![
        (0.0..11.0, 0.0..14.0).prop_map(|(x, y)| PatrolStep::Go(Point::new(x, y))),
        (13.0..24.0, 8.5..14.0).prop_map(|(x, y)| PatrolStep::Go(Point::new(x, y))),
        (-720.0..720.0).prop_map(PatrolStep::Look),
        (0.0..3.0).prop_map(PatrolStep::Wait),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_spoiled_file_loads_or_gets_a_usable_error(which: Index, junk in select(JUNK), is_json: bool) {
        let toml: Vec<_> = STARTER.lines().filter_map(|line| line.split('#').next()).collect();
        let json = serde_json::to_string(&Level::from_toml(STARTER).unwrap().file).unwrap();
        let text = spoiled(&if is_json { json } else { toml.join("\n") }, which, junk);
        match if is_json { Level::from_json(&text) } else { Level::from_toml(&text) } {
            Ok(level) => prop_assert!(level.guards.iter().all(|guard| guard.motion.pose_at(7.0).at.is_finite())),
            Err(error) => {
                prop_assert!(!error.fix.is_empty(), "{error}");
                prop_assert!(error.span.is_some_and(|span| text.get(span).is_some()), "{}", error.cause);
            }
        }
    }

    #[test]
    fn any_patrol_is_unbroken_and_stays_on_the_ground(steps in prop::collection::vec(step(), 0..8), repeat: bool) {
        let mut file = Level::from_toml(STARTER).unwrap().file;
        (file.guard[0].patrol, file.guard[0].repeat) = (steps, repeat);
        let level = Level::new(file).unwrap();
        let (motion, legs) = (&level.guards[0].motion, level.guards[0].motion.legs());
        prop_assert_eq!(legs[0].start, 0.0);
        prop_assert_eq!(legs[legs.len() - 1].end, motion.period().unwrap_or(f64::INFINITY));
        for pair in legs.windows(2) {
            prop_assert_eq!((pair[0].end, pair[0].to), (pair[1].start, pair[1].from));
        }
        for leg in legs {
            let walk = Segment::new(leg.from.at, leg.to.at);
            prop_assert!(leg.end > leg.start && level.ground.is_clear(walk));
            prop_assert!(walk.length() == 0.0 || (walk.length() / (leg.end - leg.start) - 1.5).abs() < 1e-6);
        }
    }

    #[test]
    fn a_plan_survives_json_bit_for_bit(time in 0.0..600.0, x in -1e6..1e6, y in -1e-3..1e-3) {
        let plan = Plan { path: vec![Waypoint { time, at: Point::new(x, y) }], actions: Vec::new() };
        prop_assert_eq!(Plan::from_json(&serde_json::to_string(&plan).unwrap()).unwrap(), plan);
    }
}
