//! `skulker sweep`

use super::*;

fn with_sentry(name: &str) -> Folder {
    Folder::with_room(&format!("[[guard]]\nname = '{name}'\nat = [10, 5]\nfov = 60\n"))
}

#[test]
fn it_writes_a_table_and_a_chart() {
    let folder = with_sentry("Ada");
    let run =
        folder.run("sweep level.toml --vary reach=1..3 --vary fov=40,60 --runs 4 --csv rows.csv -o map.svg");
    assert_eq!(run.out, "Wrote rows.csv\nWrote map.svg\n");
    let table = folder.text("rows.csv");
    assert!(table.starts_with("reach,fov,success_rate,") && table.contains("\n3,60,1,"), "{table}");
    assert_eq!(table.lines().count(), 7);
    assert!(folder.text("map.svg").contains("success rate by reach and fov"));
}

#[test]
fn json_has_an_object_for_each_row() {
    let rows = with_sentry("Ada").run("sweep level.toml --measure solve --vary range=1,10 --json").json();
    let takedowns = [0, 1].map(|row| rows["rows"][row]["takedown_count"].as_f64());
    assert_eq!((takedowns, rows["rows"][1]["range"].as_f64()), ([Some(0.0), Some(1.0)], Some(10.0)));
}

#[test]
fn names_that_look_like_formulas_stay_text() {
    let cases = [
        ("=1+1", "'=1+1"),
        ("@A1", "'@A1"),
        ("-2", "'-2"),
        (" +1,\"", "\"' +1,\"\"\""),
        ("a;=1", "a;'=1"),
        ("A-1", "A-1"),
    ];
    for (name, field) in cases {
        let out = with_sentry(name).run("sweep level.toml --measure solve --vary reach=1").out;
        assert!(out.contains(&format!(",solved,{field},")), "{out}");
    }
}

#[test]
fn rows_survive_when_the_program_is_killed() {
    let folder = with_sentry("Ada");
    // The third row would take many minutes.
    let arguments = "sweep level.toml --set takedowns=forbidden --vary runs=1,2,100000 --csv rows.csv";
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_skulker"));
    let mut child = command.current_dir(folder.0.path()).args(arguments.split(' ')).spawn().unwrap();
    let table = || fs::read_to_string(folder.0.path().join("rows.csv")).unwrap_or_default();
    while table().matches('\n').count() < 3 && child.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    child.kill().unwrap();
    assert!(!child.wait().unwrap().success());
    assert_eq!(table().lines().map(|line| &line[..2]).collect::<Vec<_>>(), ["ru", "1,", "2,"]);
}

#[test]
fn a_bad_sweep_is_refused_before_any_file_is_touched() {
    let folder = with_sentry("Ada");
    folder.write("rows.csv", "kept");
    let cases = [
        ("--vary reach=3..1", "is empty"),
        ("--vary luck=1..3", "turn-speed, fov"),
        ("--vary stash-bias=0..2", "from 0 to 1"),
        ("--vary method=bias --measure solve", "no difference to solve"),
        ("--vary reach=1 -o a.svg --plot luck", "success_rate, mean_nodes"),
    ];
    for (flags, words) in cases {
        folder.run(&format!("sweep level.toml --csv rows.csv {flags}")).assert_refused(words);
    }
    assert_eq!(folder.text("rows.csv"), "kept");
}
