//! Plans, and what is told of them against a level.

#![no_main]

use std::sync::LazyLock;

use skulker::level::Level;
use skulker::plan::Plan;
use skulker_fuzz::formats::check_error;

static LEVEL: LazyLock<Level> =
    LazyLock::new(|| Level::from_toml(include_str!("../../levels/puzzles/stash.toml")).unwrap());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = &String::from_utf8_lossy(bytes);
    match Plan::from_json(text) {
        Ok(plan) => {
            assert_eq!(Plan::from_json(&serde_json::to_string(&plan).unwrap()).unwrap(), plan);
            assert!(plan.timeline(&LEVEL).is_sorted_by_key(|event| event.time));
            let _verdict = skulker::rules::verify(&LEVEL, &plan, Default::default());
        }
        Err(error) => check_error(text, &error),
    }
});
