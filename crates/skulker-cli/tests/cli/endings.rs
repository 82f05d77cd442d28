//! Ctrl-C, a closed pipe and a full disk.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};

use crate::{Folder, Run};

const OBSERVED: &str = "
[observer]
path = [[1, 1], [19, 1]]
step = 0.5

[[wall]]
polygon = [[8, 6], [12, 6], [12, 8], [8, 8]]
";

const PRINTING: [&str; 15] = [
    "solve level.toml",
    "explain level.toml",
    "check level.toml",
    "report level.toml -o new.html",
    "verify level.toml plan.json",
    "draw level.toml -o new.svg",
    "explore level.toml --runs 2",
    "hide level.toml --strategy greedy --sample 5",
    "sweep level.toml --measure solve --vary reach=1..2",
    "view level.toml --from points.csv",
    "import grid.map",
    "new new.toml --force",
    "schema",
    "--help",
    "--version",
];

const WRITING: [&str; 14] = [
    "solve level.toml -o old.svg",
    "explain level.toml -o old.svg",
    "check level.toml --junit old.xml",
    "report level.toml -o old.html",
    "draw level.toml -o old.png",
    "explore level.toml --runs 2 -o old.svg",
    "hide level.toml --strategy greedy --sample 5 --csv old.csv",
    "hide level.toml --strategy greedy --sample 5 -o old.svg",
    "sweep level.toml --measure solve --vary reach=1..2 --csv old.csv",
    "sweep level.toml --measure solve --vary reach=1..2 -o old.svg",
    "import grid.map -o old.toml --force",
    "import grid.map --write-map old.toml --force",
    "new old.toml --force",
    "schema -o old.json",
];

/// It would take hours.
const ENDLESS_SWEEP: &str = "sweep level.toml --runs 2000 --vary reach=1..100 --vary seed=1..100";

fn stocked() -> Folder {
    let folder = Folder::with_room(OBSERVED);
    folder.write("plan.json", r#"{"path": [[0, 2, 5], [4, 14, 5]]}"#);
    folder.write("points.csv", "x,y\n1,1\n");
    folder.write("grid.map", "type octile\nheight 2\nwidth 2\nmap\n..\n.@\n");
    for ending in ["svg", "png", "xml", "html", "csv", "toml", "json"] {
        folder.write(&format!("old.{ending}"), "old");
    }
    folder
}

fn contents(folder: &Folder) -> BTreeMap<String, Vec<u8>> {
    let names = fs::read_dir(folder.0.path()).unwrap().map(|entry| entry.unwrap().file_name());
    names.map(|name| name.into_string().unwrap()).map(|name| (name.clone(), folder.read(&name))).collect()
}

fn closed_pipe() -> io::PipeWriter {
    io::pipe().unwrap().1
}

/// Runs a command until `is_time`, then presses Ctrl-C. False if it ended before that.
fn interrupt(folder: &Folder, arguments: &str, is_time: impl Fn() -> bool) -> bool {
    let mut child = folder.command(arguments).stdout(Stdio::null()).spawn().unwrap();
    // Started beforehand, so that the signal follows its cue closely.
    let script = format!("read cue && kill -INT {}", child.id());
    let mut finger = Command::new("sh").args(["-c", &script]).stdin(Stdio::piped()).spawn().unwrap();
    while child.try_wait().unwrap().is_none() {
        if is_time() {
            writeln!(finger.stdin.as_ref().unwrap()).unwrap();
            break;
        }
    }
    finger.wait().unwrap();
    child.wait().unwrap().signal() == Some(2)
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let folder = stocked();
    for arguments in PRINTING.into_iter().flat_map(|it| [it.to_owned(), format!("{it} --json")]) {
        let run = Run::of(folder.command(&arguments).stdout(closed_pipe()));
        assert_eq!((run.status, run.errors.as_str()), (0, ""), "{arguments}");
    }
    assert_eq!(Run::of(folder.command("solve level.toml --goal 10,7").stderr(closed_pipe())).status, 2);
    assert_eq!(
        Run::of(folder.command("verify level.toml plan.json --goal 3,3").stdout(closed_pipe())).status,
        1
    );
}

#[test]
fn a_sweep_stops_when_nobody_is_reading() {
    assert_eq!(Run::of(stocked().command(ENDLESS_SWEEP).stdout(closed_pipe())).status, 0);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it needs /dev/full")]
fn output_to_a_full_disk_is_a_failure() {
    let folder = stocked();
    for arguments in PRINTING.into_iter().flat_map(|it| [it.to_owned(), format!("{it} --json")]) {
        let full = File::options().write(true).open("/dev/full").unwrap();
        Run::of(folder.command(&arguments).stdout(full)).assert_refused("cannot write to standard output");
    }
}

/// A limit on the size of files, in blocks of 512 bytes, stands in for a full disk.
fn with_room_for(blocks: usize, folder: &Folder, arguments: &str) -> Run {
    let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" {arguments}");
    Run::of(
        Command::new("sh").args(["-c", &script, env!("CARGO_BIN_EXE_skulker")]).current_dir(folder.0.path()),
    )
}

#[test]
fn a_full_disk_leaves_every_file_as_it_was() {
    let folder = stocked();
    let before = contents(&folder);
    for arguments in WRITING {
        with_room_for(0, &folder, arguments).assert_refused("make room");
        assert_eq!(contents(&folder), before, "{arguments}");
    }
}

#[track_caller]
fn assert_whole_rows(table: &str) {
    let widths: Vec<usize> = table.lines().map(|line| line.split(',').count()).collect();
    assert!(table.ends_with('\n') && widths.len() > 1 && widths.iter().all(|&it| it == widths[0]), "{table}");
}

#[test]
fn a_sweep_that_is_stopped_keeps_whole_rows() {
    let folder = stocked();
    let arguments = format!("{} --csv old.csv", ENDLESS_SWEEP.replace("2000", "20"));
    with_room_for(1, &folder, &arguments).assert_refused("make room");
    assert_whole_rows(&folder.text("old.csv"));

    folder.write("old.csv", "old");
    assert!(interrupt(&folder, &arguments, || folder.text("old.csv").lines().count() > 2));
    assert_whole_rows(&folder.text("old.csv"));
}

#[test]
fn ctrl_c_lets_a_file_be_finished() {
    let folder = stocked();
    let arguments = "hide level.toml --strategy optimal --cell 0.05 --tracks --csv old.csv";
    assert_eq!(folder.run(arguments).status, 0);
    let (before, files) = (contents(&folder), folder.file_count());
    // The draft is there for only some milliseconds, and may be missed.
    assert!((0..20).any(|_| interrupt(&folder, arguments, || folder.file_count() > files)));
    assert!(contents(&folder) == before);
}

#[test]
fn no_output_replaces_an_input_or_a_level() {
    let folder = stocked();
    let drawing = r#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect id="wall" width="2" height="2"/></svg>"#;
    folder.write("drawn.svg", drawing);
    let before = contents(&folder);
    folder.run("draw drawn.svg -o ./drawn.svg").assert_refused("is an input");
    folder.run("hide level.toml --agents points.csv --csv points.csv").assert_refused("is an input");
    folder.run("check --junit old.toml level.toml").assert_refused("a name for a level");
    folder.run("hide level.toml --csv level.toml").assert_refused("a name for a level");
    folder.run("new grid.map --force").assert_refused("never written to");
    assert_eq!(contents(&folder), before);
}
