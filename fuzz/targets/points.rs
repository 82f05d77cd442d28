//! Points in CSV.

#![no_main]

#[path = "../../crates/skulker-cli/src/files/points.rs"]
mod points;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match points::read_points(&skulker_files::Input::new("points.csv", bytes)) {
        Ok(points) => assert!(points.iter().all(|point| point.is_finite())),
        Err(failure) => assert!(failure.in_colour().contains("points.csv")),
    }
});
