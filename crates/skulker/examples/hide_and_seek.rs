//! A game loop in which forty monks keep out of an abbot's sight.
//!
//! Run it with `cargo run --release -p skulker --example hide_and_seek`.

use skulker::geometry::{Point, bearing};
use skulker::hide::{Agent, Class, Hiders, Settings, Status, Watcher};
use skulker::level::Level;

const FRAMES_A_SECOND: u32 = 60;
const ABBOT_SPEED: f64 = 2.5;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // Once for each level.
    let level = Level::from_toml(include_str!("../../../examples/cloister.toml"))?;
    let mut settings = Settings::new([Class { speed: 3.0, radius: 0.15 }, Class { speed: 2.0, radius: 0.3 }]);
    settings.spacing = 0.4;
    let mut hiders = Hiders::new(&level, settings)?;
    let in_the_refectory =
        |number: usize| Point::new(0.6 + (number % 5) as f64 * 0.9, 6.0 + (number / 5) as f64 * 0.35);
    let mut monks: Vec<Agent> =
        (0..40).map(|number| Agent::new(in_the_refectory(number), number % 2)).collect();

    // The player would steer the abbot. Here he follows the level's path, of which the monks know nothing.
    let path = &level.observer.as_ref().ok_or("the level has no observer")?.path;
    let mut abbot = Watcher { fov: 200_f64.to_radians(), range: 20.0, ..Watcher::at(path[0]) };
    let (elapsed, mut frame) = (1.0 / f64::from(FRAMES_A_SECOND), 0);
    for &corner in &path[1..] {
        abbot.facing = bearing(corner - abbot.at);
        while abbot.at != corner {
            abbot.at = abbot.at.move_towards(corner, ABBOT_SPEED * elapsed);

            // Once a frame.
            hiders.update(elapsed, &[abbot], &mut monks)?;
            monks.retain(|monk| monk.status != Status::Seen);

            frame += 1;
            if frame % FRAMES_A_SECOND == 0 {
                let cornered = monks.iter().filter(|monk| monk.status == Status::Cornered).count();
                let second = frame / FRAMES_A_SECOND;
                println!(
                    "{second:2} s: abbot at {:4.1}, {} unseen, {cornered} cornered",
                    abbot.at,
                    monks.len()
                );
            }
        }
    }
    Ok(())
}
