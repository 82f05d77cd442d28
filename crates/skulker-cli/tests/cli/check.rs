use serde_json::json;

use crate::{Folder, ROOM};

const LAMP: &str = "[[guard]]\nname = 'Lamp <&>'\nat = [10, 9]\nfacing = 180\nfov = 10\nrange = 5\n";

fn room(tables: &str) -> String {
    format!("{ROOM}{LAMP}{tables}")
}

fn good() -> String {
    room("[expect]\nwinnable = true\n[[expect.watched]]\nat = [7, 9]")
}

fn bad() -> String {
    room("[[expect.safe]]\nname = 'nook'\nat = [7, 9]")
}

#[test]
fn a_failure_names_guard_time_and_place() {
    let folder = Folder::with(&[("good.toml", &good()), ("bad.toml", &bad())]);
    assert_eq!(folder.run("check good.toml").status, 0);
    let run = folder.run("check good.toml bad.toml");
    assert_eq!(run.status, 1);
    assert!(run.out.contains("safe \"nook\" failed: Lamp <&> sees (7.0, 9.0) at 0 s."), "{}", run.out);
    assert!(run.out.ends_with("1 passed, 1 failed.\n"), "{}", run.out);

    let answer = folder.run("check bad.toml --json").json();
    let finding = &answer["levels"][0]["findings"][0];
    assert_eq!((&answer["status"], &finding["expect"]), (&json!("failed"), &json!("safe")));
    assert_eq!(
        (&finding["guard"], &finding["t"], &finding["at"]),
        (&json!("Lamp <&>"), &json!(0.0), &json!([7.0, 9.0]))
    );
}

#[test]
fn a_folder_is_searched_and_what_is_skipped_is_listed() {
    let hiding =
        "format = 1\nbounds = [[0, 0], [9, 0], [9, 9]]\nobserver = { path = [[3, 1], [8, 1]], step = 1 }";
    let folder = Folder::with(&[
        ("hiding.toml", hiding),
        ("mapping.toml", "tile = 16\n[player]\nspeed = 3"),
        ("notes.txt", "not looked at"),
        ("plan.json", r#"{"status": "solved"}"#),
        (".draft.toml", "hidden ["),
    ]);
    std::fs::create_dir(folder.0.path().join("act-1")).unwrap();
    folder.write("act-1/good.toml", good());
    assert_eq!(folder.run("solve act-1/good.toml -o picture.svg").status, 0);
    let run = folder.run("check . --json");
    let statuses: Vec<_> =
        run.json()["levels"].as_array().unwrap().iter().map(|it| it["status"].clone()).collect();
    assert_eq!(
        (run.status, json!(statuses)),
        (0, json!(["passed", "skipped", "skipped", "skipped", "skipped"]))
    );
    assert_eq!(folder.run("check plan.json").status, 2);
    assert_eq!(folder.run("check hiding.toml").status, 2);
}

#[test]
fn a_broken_level_is_never_skipped_and_stops_no_other() {
    let playerless = ROOM.split("[player]").next().unwrap();
    for broken in
        ["", "format = [", &ROOM.replace("format", "fromat"), &ROOM.replace("bounds", "bonds"), playerless]
    {
        let run = Folder::with(&[("a.toml", broken), ("b.toml", &bad())]).run("check .");
        assert_eq!(run.status, 2, "{broken}");
        assert!(run.out.ends_with("1 failed, 1 broken.\n") && run.errors.contains("a.toml"), "{}", run.out);
    }
}

#[test]
fn nothing_to_check_is_no_success() {
    Folder::with(&[("plan.json", "{\"path\": []}")]).run("check .").assert_refused("no level to check");
    Folder::with(&[]).run("check levels").assert_refused("cannot read levels");
}

#[test]
fn an_editors_file_is_imported() {
    let map = include_str!("../../../../examples/import/ldtk/vault.ldtk");
    let run = Folder::with(&[("vault.ldtk", map)]).run("check . --json");
    assert_eq!(run.json()["levels"][0]["findings"][0]["status"], "passed", "{}", run.out);
}

#[test]
fn junit_has_a_case_for_each_expectation() {
    let chain = include_str!("../../../../levels/puzzles/chain-3.toml");
    let folder = Folder::with(&[("good.toml", &good()), ("bad.toml", &bad()), ("hard.toml", chain)]);
    let totals = |arguments: &str, status: i32| {
        assert_eq!(folder.run(&format!("check {arguments} --junit out.xml")).status, status);
        let xml = folder.text("out.xml");
        let root = xml.lines().find(|line| line.starts_with("<testsuites")).unwrap().to_owned();
        let total = |key: &str| root.split(&format!(" {key}=\"")).nth(1).unwrap()[..1].to_owned();
        ["tests", "failures", "errors"].map(total)
    };
    assert_eq!(totals("hard.toml --effort 0.000001", 3), ["1", "0", "1"]);
    assert_eq!(totals("good.toml bad.toml", 1), ["3", "1", "0"]);
    assert!(folder.text("out.xml").contains("Lamp &lt;&amp;&gt; sees"));
}
