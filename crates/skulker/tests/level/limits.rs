//! Levels past a limit are refused, and those at it are not.

use skulker::geometry::{Point, direction};
use skulker::level::{
    GuardFile, Level, LevelFile, PatrolStep, Shape, check_toml_bulk, is_too_tangled, limits,
};

use crate::{block, guard, refusal, room};

fn cause(file: LevelFile) -> String {
    Level::new(file).unwrap_err().cause
}

#[test]
fn the_last_guard_that_fits_is_taken_and_the_next_is_not() {
    let mut file = room(&guard("at = [5, 5]")).file;
    let named = |number: usize| GuardFile { name: number.to_string(), ..file.guard[0].clone() };
    file.guard = (0..=limits::GUARDS).map(named).collect();
    assert_eq!(cause(file.clone()), "1025 guards are more than the limit of 1024");
    file.guard.pop();
    assert_eq!(Level::new(file).unwrap().guards.len(), 1024);
}

#[test]
fn too_many_bytes_vertices_or_steps_are_refused() {
    assert!(refusal(&"\n".repeat(limits::FILE_BYTES)).0.cause.contains("limit of 8 MiB"));
    assert!(cause(LevelFile::new(vec![Point::ZERO; limits::VERTICES + 1])).contains("vertices"));
    let mut file = room(&guard("at = [5, 5]")).file;
    file.guard[0].patrol = vec![PatrolStep::Wait(1.0); limits::PATROL_STEPS + 1];
    assert!(cause(file).contains("patrol steps"));
}

#[test]
fn toml_that_holds_more_than_any_level_is_refused_before_it_is_parsed() {
    // The stray word at the end would be the error if the parser came first.
    for (text, things) in [
        (format!("wall = [{}]", "{a=1},".repeat(limits::TOML_KEYS)), "keys and headings"),
        ("[a.b.c.d]\n".repeat(limits::TOML_KEYS / 4), "keys and headings"),
        ("1.2.3.4 = 1\n".repeat(limits::TOML_KEYS / 4), "keys and headings"),
        (format!("wall = [{}]", "[[]],\n".repeat(limits::TOML_LISTS / 2)), "lists"),
        (format!("wall = [{}]", "1.5,".repeat(limits::TOML_ITEMS)), "items in lists"),
    ] {
        let cause = refusal(&format!("{text}\nstray")).0.cause;
        assert!(cause.contains(&format!(" {things} are more than the limit")), "{cause}");
    }
    // Decimal points are no keys, and nor is what stands in text or comments.
    let (signs, numbers) = ("=[,".repeat(limits::TOML_ITEMS / 2), "1.5,\n".repeat(limits::TOML_KEYS));
    assert_eq!(check_toml_bulk(&format!("a = '{signs}'\nb = [{numbers}] # {signs}")), Ok(()));
}

#[test]
fn an_endless_key_is_not_quoted_in_full() {
    let (error, _) = refusal(&format!("'{}' = 1", "é".repeat(100_000)));
    assert!(error.to_string().ends_with("éé: unknown key") && error.to_string().len() < 600);
}

#[test]
fn patrols_that_wind_through_a_maze_too_often_are_refused() {
    let baffle = |number: i32| {
        let (left, bottom) = (2.0 + f64::from(number) / 4.0, f64::from(number % 2));
        block("wall", [left, bottom, left + 0.125, bottom + 11.0])
    };
    let maze: String = (0..100).map(baffle).collect();
    let mut file = room(&(maze + &guard("at = [1, 5]\npatrol = [{ go = [29, 5] }, { go = [1, 5] }]"))).file;
    file.guard[0].patrol = file.guard[0].patrol.repeat(limits::DETOUR_CORNERS / 400 + 1);
    assert_eq!(cause(file), "the patrols go round more corners than the limit of 250000");
}

#[test]
fn a_knot_is_found_among_many_tidy_edges() {
    let ring = |count: u32, stride: u32, centre: f64| {
        let turn = |number: u32| f64::from(number * stride) * std::f64::consts::TAU / f64::from(count);
        (0..count).map(|number| direction(turn(number)) + Point::splat(centre)).collect::<Vec<_>>()
    };
    // A star of n points that skips k - 1 of them crosses itself n (k - 1) times.
    assert!(!is_too_tangled(&[ring(50_000, 1, 0.0), ring(1001, 41, 3.0)], 1e-9));
    assert!(is_too_tangled(&[ring(50_000, 1, 0.0), ring(1001, 251, 3.0)], 1e-9));
}

#[test]
fn corners_out_of_order_are_refused_where_the_same_corners_in_order_load() {
    let ring = |stride: u32| {
        let corner = |number: u32| direction(f64::from(number * stride) * std::f64::consts::TAU / 5000.0);
        let mut file = room("").file;
        file.wall.push(Shape::new((0..5000).map(|number| corner(number) + Point::splat(5.0)).collect()));
        file
    };
    assert!(cause(ring(1999)).contains("cross more often"));
    assert!(!Level::new(ring(1)).unwrap().ground.contains(Point::splat(5.0)));
}

#[test]
fn thousands_of_walls_on_top_of_each_other_are_refused_but_side_by_side_they_load() {
    let row = |width: f64| -> String {
        let left = (0..2000).map(|number| f64::from(number) / 128.0);
        left.map(|left| block("wall", [left, 1.0, left + width, 2.0])).collect()
    };
    assert!(refusal(&row(14.0)).0.cause.contains("cross more often"));
    assert_eq!(room(&row(1.0 / 128.0)).ground.open().area(), 360.0 - 2000.0 / 128.0);
}

#[test]
fn thousands_of_walls_right_across_the_level_are_refused() {
    let lows = (0..2500).map(|number| f64::from(number) / 256.0);
    let slats: String = lows.map(|low| block("wall", [0.5, low, 29.5, low + 1.0 / 512.0])).collect();
    assert!(refusal(&slats).0.cause.contains("4000 times as long"));
}

#[test]
fn a_guard_too_quick_to_follow_is_refused() {
    for keys in
        ["track = [[0, 5, 5, 0], [1e-6, 5, 5, 1]]", "repeat = false\ntrack = [[0, 5, 5, 0], [1, 5, 5, 1e11]]"]
    {
        assert!(refusal(&guard(keys)).0.cause.contains("more than 1000000 moves or full turns"), "{keys}");
    }
    assert_eq!(
        room(&guard("track = [[0, 5, 5, 0], [0.01, 5, 5, 360]]")).guards[0].motion.period(),
        Some(0.01)
    );
}

#[test]
fn absurd_magnitudes_are_refused() {
    for (tables, path) in [
        ("[rules]\ntime_limit = 1e9", "rules.time_limit"),
        ("[player]\nstart = [1, 1]\ngoal = [2, 2]\nspeed = 1e9", "player.speed"),
        ("[[wall]]\npolygon = [[0, 0], [1, 0], [1e11, 1]]", "wall[0].polygon[2]"),
        ("[observer]\npath = [[1, 1], [9, 1]]\nstep = 1e-8", "observer.step"),
    ] {
        assert_eq!(refusal(tables).0.path.to_string(), path);
    }
}

#[test]
fn a_small_level_may_lie_far_out_until_rounding_swamps_it() {
    let at = |offset: f64| {
        LevelFile::new([Point::ZERO, Point::X, Point::Y].map(|corner| corner + offset).to_vec())
    };
    assert_eq!(Level::new(at(1e6)).unwrap().ground.open().area(), 0.5);
    assert!(cause(at(1e10)).contains("too small to compute with"));
}
