//! Seeded levels over all the rules, with slanted walls and narrow timings, winnable and not.

use fastrand::Rng;
use serde_json::{Value, json};
use skulker::geometry::{Point, direction};
use skulker::level::{Level, LevelFile, PatrolStep};

struct Dice(Rng);

impl Dice {
    fn between(&mut self, low: f64, high: f64) -> f64 {
        low + self.0.f64() * (high - low)
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.0.usize(..choices.len())].clone()
    }

    fn point(&mut self, size: Point) -> Point {
        Point::new(self.between(0.5, size.x - 0.5), self.between(0.5, size.y - 0.5))
    }

    fn crates(&mut self, size: Point, most: usize) -> Vec<Value> {
        let count = self.0.usize(..=most);
        let mut one = || {
            let (centre, along) = (self.point(size), direction(self.between(0.0, 7.0)));
            let (half_length, half_width) = (self.between(0.4, 1.6), self.between(0.2, 0.9));
            slab(centre - along * half_length, centre + along * half_length, half_width)
        };
        (0..count).map(|_| one()).collect()
    }

    /// Slanted walls across the level, each with one door.
    fn partitions(&mut self, size: Point) -> Vec<Value> {
        let count = self.0.usize(..=2);
        let mut walls = vec![];
        for index in 0..count {
            let x = size.x * (index + 1) as f64 / (count + 1) as f64;
            let low = Point::new(x + self.between(-2.0, 2.0), -1.0);
            let high = Point::new(x + self.between(-2.0, 2.0), size.y + 1.0);
            let (door, half_door) = (self.between(0.2, 0.8), self.between(0.3, 1.5) / size.y);
            let half_width = self.pick(&[0.005, 0.15, 0.3]);
            walls.push(slab(low, low.lerp(high, door - half_door), half_width));
            walls.push(slab(low.lerp(high, door + half_door), high, half_width));
        }
        walls
    }

    fn guard(&mut self, size: Point, number: usize) -> Value {
        let (at, facing) = (self.point(size), self.between(-180.0, 180.0));
        let fov = self.pick(&[5.0, 30.0, 50.0, 60.0, 75.0, 90.0, 90.0, 120.0, 200.0, 360.0]);
        let mut guard = json!({
            "name": format!("G{number}"), "at": at.to_array(), "facing": facing, "fov": fov,
            "range": self.between(3.0, 11.0) * if fov > 180.0 { 0.5 } else { 1.0 },
            "cone": if fov < 150.0 && self.0.usize(..6) == 0 { "triangle" } else { "sector" },
            "near": self.pick(&[0.0, 0.0, 0.0, 0.0, 0.5, 1.3]),
            "invulnerable": self.0.usize(..6) == 0,
            "speed": self.between(0.7, 2.5), "turn_speed": self.pick(&[30.0, 60.0, 180.0, 900.0]),
            "repeat": self.0.usize(..8) > 0,
        });
        let (to, turn, wait) = (self.point(size), self.between(-170.0, 170.0), self.between(0.0, 3.0));
        let to = at + (to - at).clamp_length_max(7.0);
        match self.0.usize(..8) {
            0..=2 => {}
            3 | 4 => {
                guard["patrol"] =
                    json!([{"wait": wait}, {"look": facing + turn}, {"wait": self.between(0.0, 2.0)}])
            }
            5 | 6 => guard["patrol"] = json!([{"go": to.to_array()}, {"wait": wait}]),
            _ => {
                let [start, turned] = [[0.0, at.x, at.y, facing], [3.0 + wait, to.x, to.y, facing + turn]];
                guard["track"] = json!([start, turned, [8.0 + wait, at.x, at.y, facing + 360.0]]);
            }
        }
        guard
    }

    fn level(&mut self) -> Value {
        let size = Point::new(self.between(16.0, 30.0), self.between(6.0, 16.0));
        let takedowns = self.pick(&["forbidden", "forbidden", "allowed", "allowed", "allowed", "required"]);
        let via: Vec<_> = (self.0.usize(..5) == 0).then(|| self.point(size).to_array()).into_iter().collect();
        let walls = [self.partitions(size), self.crates(size, 5)].concat();
        let guards: Vec<Value> = (0..self.0.usize(1..=6)).map(|number| self.guard(size, number)).collect();
        json!({
            "format": 1,
            "bounds": [[0, 0], [size.x, 0], [size.x, size.y], [0, size.y]],
            "player": {
                "start": [1, self.point(size).y], "goal": [size.x - 1.0, self.point(size).y], "via": via,
                "goal_radius": self.pick(&[0.0, 0.5]), "radius": self.pick(&[0.0, 0.25, 0.4]),
                "speed": self.between(1.5, 4.0), "reach": self.between(0.6, 1.5),
                "takedown_time": self.pick(&[0.0, 0.0, 1.0, 3.0]),
            },
            "rules": {
                "takedowns": takedowns, "bodies": self.pick(&["vanish", "stash", "anywhere"]),
                "witnesses": self.0.usize(..4) > 0, "time_limit": self.pick(&[15.0, 30.0, 60.0, 120.0]),
            },
            "wall": walls, "fence": self.crates(size, 2), "screen": self.crates(size, 2),
            "cover": self.crates(size, 2), "stash": self.crates(size, 2), "guard": guards,
        })
    }
}

fn slab(from: Point, to: Point, half_width: f64) -> Value {
    let aside = (to - from).normalize().perp() * half_width;
    json!({ "polygon": ([from - aside, to - aside, to + aside, from + aside].map(|corner| corner.to_array())) })
}

/// Draws again until the level passes its checks.
pub fn level(seed: u64) -> Level {
    let mut dice = Dice(Rng::with_seed(seed));
    std::iter::repeat_with(|| Level::from_json(&dice.level().to_string())).flatten().next().unwrap()
}

/// The same level turned, scaled and moved, by amounts drawn from the seed.
pub fn transformed(level: &Level, seed: u64) -> Level {
    let mut dice = Dice(Rng::with_seed(seed));
    let (degrees, scale) = (dice.between(0.0, 360.0), 10f64.powf(dice.between(-1.0, 2.0)));
    let shift = Point::new(dice.between(-1e6, 1e6), dice.between(-1e6, 1e6));
    let place = |point: &mut Point| *point = direction(degrees.to_radians()).rotate(*point) * scale + shift;

    let mut file: LevelFile = level.file.clone();
    let shapes = [&mut file.wall, &mut file.fence, &mut file.screen, &mut file.cover, &mut file.stash];
    shapes.into_iter().flatten().flat_map(|shape| &mut shape.polygon).chain(&mut file.bounds).for_each(place);
    let player = file.player.as_mut().unwrap();
    [&mut player.start, &mut player.goal].into_iter().chain(&mut player.via).for_each(place);
    let lengths = [&mut player.goal_radius, &mut player.speed, &mut player.radius, &mut player.reach];
    lengths.into_iter().chain(&mut player.carry_speed).for_each(|length| *length *= scale);
    for guard in &mut file.guard {
        guard.at.iter_mut().for_each(place);
        guard.facing += degrees;
        [&mut guard.range, &mut guard.near, &mut guard.speed].into_iter().for_each(|length| *length *= scale);
        for step in &mut guard.patrol {
            match step {
                PatrolStep::Go(to) => place(to),
                PatrolStep::Look(facing) => *facing += degrees,
                PatrolStep::Wait(_) => {}
            }
        }
        for row in guard.track.iter_mut().flatten() {
            place(&mut row.at);
            row.facing += degrees;
        }
    }
    Level::new(file).unwrap()
}
