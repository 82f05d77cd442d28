//! `draw`

use crate::Folder;

const WALKER: &str = "[[guard]]\nname = \"Walker\"\nat = [4, 9]\npatrol = [{ go = [16, 9] }]\n";

#[test]
fn the_name_of_the_file_picks_the_format() {
    let folder = Folder::with_room(WALKER);
    assert_eq!(folder.run("draw level.toml -o a.svg").out, "Wrote a.svg\n");
    assert!(folder.text("a.svg").contains("Walker"));
    assert_eq!(folder.run("draw level.toml -o a.PNG --json").json()["file"], "a.PNG");
    assert!(folder.read("a.PNG").starts_with(b"\x89PNG"));
    folder.run("draw level.toml -o level.toml").assert_refused("must end in .svg or .png");
}

#[test]
fn a_plan_and_a_time_each_change_the_picture() {
    let folder = Folder::with_room(WALKER);
    folder.write("plan.json", r#"{"path": [[0, 2, 5], [4, 14, 5]]}"#);
    let [plain, planned, later] = ["", " --plan plan.json", " --plan plan.json --at 2"].map(|options| {
        assert_eq!(folder.run(&format!("draw level.toml -o a.svg{options}")).status, 0);
        folder.text("a.svg")
    });
    assert!(plain != planned && planned != later);
}

#[test]
fn a_failed_run_leaves_the_old_picture() {
    let folder = Folder::with_room("");
    folder.write("a.svg", "old");
    folder.pipe("{", "draw level.toml --plan - -o a.svg").assert_refused("not valid JSON");
    assert_eq!(folder.text("a.svg"), "old");
}
