//! `solve`

use crate::Folder;

#[test]
fn a_plan_is_told_as_a_timeline() {
    let run = Folder::with_room("").run("solve level.toml");
    let timeline = "Solved: no take-downs, arriving at 4.0 s.\n    0.0 s  start at (2.0, 5.0)\n    4.0 s  arrive at (14.0, 5.0)\n";
    assert_eq!((run.status, run.out.as_str(), run.errors.as_str()), (0, timeline, ""));
}

#[test]
fn what_solve_prints_verify_accepts_with_the_same_margins() {
    let folder = Folder::with_room("[[guard]]\nname = \"A\"\nat = [8, 5]\nfov = 360\nrange = 2\n");
    let run = folder.run("solve level.toml --json --clearance 0.5 -o plan.svg");
    assert_eq!(run.json()["status"], "solved");
    assert_eq!(folder.pipe(&run.out, "verify level.toml - --clearance 0.5").status, 0);
    assert!(folder.text("plan.svg").contains("<svg"));
}

#[test]
fn a_sealed_level_is_impossible() {
    let folder = Folder::with_room("[[wall]]\npolygon = [[8, 0], [9, 0], [9, 10], [8, 10]]\n");
    let run = folder.run("solve level.toml --json");
    assert_eq!(
        (run.status, run.json()["status"].as_str(), run.json().get("plan")),
        (1, Some("impossible"), None)
    );
    assert!(folder.run("solve level.toml").out.starts_with("Impossible. "));
}

#[test]
fn giving_up_is_undecided_and_says_what_to_try() {
    let folder = Folder::with(&[("level.toml", skulker::level::STARTER)]);
    let run = folder.run("solve level.toml --effort 0.000001");
    assert_eq!(run.status, 3);
    assert!(run.out.starts_with("Undecided. ") && run.out.contains("Try --effort 1 "), "{}", run.out);
}
