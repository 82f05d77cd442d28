//! `--start`, `--goal` and `--without`.

use crate::Folder;

const SHUT_DOOR: &str = "
[[wall]]
name = 'Door'
polygon = [[8, 0], [9, 0], [9, 5], [8, 5]]
[[fence]]
name = 'Door'
polygon = [[8, 5], [9, 5], [9, 10], [8, 10]]
[[guard]]
name = 'Eye'
at = [15, 5]
fov = 360
range = 4
";

#[test]
fn without_leaves_out_every_shape_and_guard_of_that_name() {
    let folder = Folder::with_room(SHUT_DOOR);
    assert_eq!(folder.run("solve level.toml --without Door").status, 1);
    assert_eq!(folder.run("solve level.toml --without Eye").status, 1);
    assert!(folder.run("solve level.toml --without Door --without Eye").out.contains("arriving at 4.0 s"));
}

#[test]
fn an_unknown_name_gets_a_suggestion() {
    let folder = Folder::with_room(SHUT_DOOR);
    folder.run("solve level.toml --without dor").assert_refused("did you mean \"Door\"?");
    folder.run("solve level.toml --without x").assert_refused("the choices are \"Door\", \"Eye\"");
}

#[test]
fn start_and_goal_move_the_player_or_make_one() {
    let folder = Folder::with_room("");
    assert!(folder.run("solve level.toml --goal 8,5").out.contains("arriving at 2.0 s"));
    folder.write("bare.toml", "format = 1\nbounds = [[-9, 0], [9, 0], [0, 9]]");
    assert!(folder.run("solve bare.toml --start -3,1 --goal 6,1").out.contains("arriving at 3.0 s"));
    folder.run("solve bare.toml --start -3,1").assert_refused("both a start and a goal");
}
