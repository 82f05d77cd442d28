//! Imports Tiled maps of 1,000 by 1,000 tiles, from the file to a level that is ready to solve.

use std::fs;

use divan::Bencher;
use skulker_import::{ImportOptions, import};

const SIDE: usize = 1000;

fn main() {
    divan::main();
}

/// Rooms of this many tiles across, with a door in most walls and a pillar in each.
#[divan::bench(args = [50, 20, 10], sample_count = 5)]
fn rooms(bencher: Bencher, room: usize) {
    let mut random = fastrand::Rng::with_seed(1);
    let mut is_wall: Vec<bool> =
        (0..SIDE * SIDE).map(|at| [at % SIDE, at / SIDE].iter().any(|it| it.is_multiple_of(room))).collect();
    for corner in (0..SIDE).step_by(room).flat_map(|y| (0..SIDE).step_by(room).map(move |x| y * SIDE + x)) {
        is_wall[corner + random.usize(1..room)] = random.u8(..4) == 0;
        is_wall[corner + random.usize(1..room) * SIDE] = random.u8(..4) == 0;
        is_wall[corner + random.usize(2..room - 1) * SIDE + random.usize(2..room - 1)] = true;
    }
    let layer = |name: &str, tile: &dyn Fn(bool) -> &'static str| {
        let cells = is_wall.iter().map(|&is_wall| tile(is_wall)).collect::<Vec<_>>().join(",");
        format!(
            r#"<layer name="{name}" width="{SIDE}" height="{SIDE}"><data encoding="csv">{cells}</data></layer>"#
        )
    };
    let map = format!(
        r#"<map orientation="orthogonal" width="{SIDE}" height="{SIDE}" tilewidth="16" tileheight="16">
           <tileset firstgid="1" tilewidth="16" tileheight="16"/>{}{}</map>"#,
        layer("floor", &|_| "1"),
        layer("walls", &|is_wall| if is_wall { "2" } else { "0" }),
    );
    let file = tempfile::Builder::new().suffix(".tmx").tempfile().unwrap();
    fs::write(&file, map).unwrap();
    let free = is_wall.iter().filter(|&&is_wall| !is_wall).count();
    bencher.bench(|| {
        let level = import(file.path(), &ImportOptions::default()).unwrap().level;
        assert_eq!(level.ground.open().area(), (free * 16 * 16) as f64);
    });
}
