//! `skulker hide`

use super::Folder;

const TABLES: &str = "
[observer]
path = [[2, 5], [2, 1], [12, 1]]
step = 1

[[wall]]
name = \"pillar\"
polygon = [[8, 4], [10, 4], [10, 6], [8, 6]]
";

fn folder(agents: &str) -> Folder {
    let folder = Folder::with_room(TABLES);
    folder.write("agents.csv", agents);
    folder
}

#[test]
fn agents_come_in_order_with_their_tracks() {
    let arguments = "hide level.toml --agent-speed 1.5 --agents agents.csv --tracks --json";
    let answer = folder("x,y\n10.5,5.25\n3,3\n").run(arguments).json();
    assert_eq!((answer["strategy"].as_str(), answer["ticks"].as_u64()), (Some("foresight"), Some(15)));
    assert_eq!(answer["agents"][0]["hidden_ticks"], 15);
    assert_eq!(answer["agents"][0]["track"].as_array().unwrap().len(), 15);
    assert_eq!(
        answer["agents"][1].to_string(),
        r#"{"hidden_ticks":0,"start":[3.0,3.0],"track":[[3.0,3.0]]}"#
    );
}

#[test]
fn a_spreadsheets_file_reads_like_a_clean_one() {
    let run = |agents| folder(agents).run("hide level.toml --strategy greedy --agents agents.csv --json").out;
    let clean = run("x,y\n10.5,5.25\n14,5\n");
    assert!(clean.contains("[10.5,5.25]"));
    assert_eq!(run("\u{feff}Name, X , Y\r\na, 10.5 ,5.25\r\n\r\n,,\r\nb,14,5\r\n"), clean);
    assert_eq!(run("X;Y\n10,5;5,25\n14;5\n"), clean);
}

#[test]
fn all_strategies_side_by_side_with_every_output() {
    let folder = folder("");
    let run = folder
        .run("hide level.toml --strategy all --csv a.csv --plot p.svg --longevity m.svg -o t.svg --at 4");
    let names: Vec<_> = run.out.lines().skip(2).take(5).filter_map(|line| line.split(' ').next()).collect();
    assert_eq!(names, ["greedy", "max-shadow", "centering", "foresight", "optimal"]);
    let csv = folder.text("a.csv");
    assert!(csv.starts_with("x,y,greedy,max-shadow,centering,foresight,optimal\n"));
    assert!(run.out.starts_with(&format!("Agents: {}. Ticks: 15.", csv.lines().count() - 1)));
    assert!(names.iter().all(|name| folder.text("p.svg").contains(name)));
    assert!(folder.text("m.svg").contains("Longevity, optimal"));
    assert!(
        ["Tick 4, foresight", r#"class="Shadow""#, r#"class="Track""#]
            .iter()
            .all(|it| folder.text("t.svg").contains(it))
    );
}

#[test]
fn tracks_go_to_csv() {
    let folder = folder("x,y\n3,3\n");
    folder.run("hide level.toml --strategy greedy --agents agents.csv --tracks --csv a.csv");
    assert_eq!(folder.text("a.csv"), "strategy,agent,hidden_ticks,tick,x,y\ngreedy,1,0,0,3.0,3.0\n");
}

#[test]
fn bad_input_is_named() {
    let folder = folder("x,y\n3,3\n9,5\n");
    for (arguments, words) in [
        ("--agents agents.csv", "agents.csv: agent 2 at (9, 5) is inside the wall \"pillar\""),
        ("--agent-speed -1", "the agent speed is -1, but must be positive"),
        ("--cell 0.0001", "too large for memory"),
        ("--weights 1,2", "three numbers"),
        ("--at 15 -o t.svg", "there is no tick 15"),
        ("--tracks", "nowhere to go"),
    ] {
        folder.run(&format!("hide level.toml {arguments}")).assert_refused(words);
    }
    for (good, bad, words) in
        [("[12, 1]", "[12, 8]", "goes through a wall"), ("step = 1", "step = 0", "observer.step")]
    {
        Folder::with_room(&TABLES.replace(good, bad)).run("hide level.toml").assert_refused(words);
    }
}
