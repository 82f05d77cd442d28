//! `skulker import`, and other editors' files given to the other commands.

use crate::Folder;

const MAP: &str = r#"<map orientation="orthogonal" width="10" height="5" tilewidth="16" tileheight="16">
<objectgroup name="Deuren"><object name="Gate" x="70" y="0" width="10" height="80"/></objectgroup></map>"#;

fn folder() -> Folder {
    Folder::with(&[("a.tmx", MAP), ("map.toml", "[names]\nwall = 'Deuren'")])
}

#[test]
fn a_level_is_written_with_an_account_and_replaced_only_when_forced() {
    let folder = folder();
    let command = "import a.tmx --map map.toml --start 8,8 --goal 56,8 -o level.toml";
    let run = folder.run(command);
    assert!(
        run.out.contains("Took as wall: Deuren (1)") && run.out.contains("player.speed = 48"),
        "{}",
        run.out
    );
    assert!(folder.run("solve level.toml").out.contains("arriving at 1.0 s"));
    folder.run(command).assert_refused("exists already");
    assert_eq!(folder.run(&format!("{command} --force --json")).json()["taken"][0]["role"], "wall");
    folder.run("import a.tmx --map map.toml -o a.tmx --force").assert_refused("never written to");
    assert_eq!(folder.text("a.tmx"), MAP);
}

#[test]
fn other_commands_read_the_file_directly_and_keep_warnings_off_standard_output() {
    let folder = folder();
    let command = "solve a.tmx --map map.toml --start 8,8 --goal 150,8 --json";
    let run = folder.run(command);
    assert_eq!(run.json()["status"], "impossible");
    assert!(run.errors.contains("Defaults for a tile of 16"));
    assert_eq!(folder.run(&format!("{command} --without Gate")).status, 0);
    folder.run("solve a.tmx --map map.toml").assert_refused("Give --start and --goal");
}

#[test]
fn unknown_names_lead_to_a_starter_mapping() {
    let folder = folder();
    folder.run("import a.tmx").assert_refused("Its names are \"Deuren\", \"Gate\"");
    assert_eq!(folder.run("import a.tmx --write-map new.toml").status, 0);
    folder.write("new.toml", folder.text("new.toml").replace("fence = []", "fence = [\"Gate\"]"));
    assert!(folder.run("import a.tmx --map new.toml").out.contains("Took as fence: Gate (1)"));
    folder.write("new.toml", "[names]\nwal = 'Gate'");
    folder.run("import a.tmx --map new.toml").assert_refused("new.toml:2:1");
}
