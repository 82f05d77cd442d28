//! `new` and `schema`, and how files are written.

use crate::Folder;

#[test]
fn the_starter_level_can_be_won_with_one_takedown() {
    let folder = Folder::with(&[]);
    assert_eq!(folder.run("new").out, "Wrote level.toml\n");
    let run = folder.run("solve level.toml");
    assert_eq!(run.status, 0);
    for words in
        ["1 take-down (proven least)", "take down Doorman at (", "stash Doorman at (", "reach via point 1"]
    {
        assert!(run.out.contains(words), "{}", run.out);
    }
}

#[test]
fn a_file_is_replaced_only_when_forced() {
    let folder = Folder::with(&[("mine.toml", "precious")]);
    folder.run("new mine.toml").assert_refused("--force");
    assert_eq!((folder.text("mine.toml").as_str(), folder.file_count()), ("precious", 1));
    assert_eq!(folder.run("new mine.toml --force --json").json()["file"], "mine.toml");
    assert_eq!((folder.text("mine.toml").as_str(), folder.file_count()), (skulker::level::STARTER, 1));
}

#[test]
fn what_cannot_be_written_is_refused_and_leaves_nothing_behind() {
    let folder = Folder::with(&[]);
    folder.run("new absent/level.toml").assert_refused("cannot write absent/level.toml");
    folder.run("new . --force").assert_refused("not an ordinary file");
    folder.run("new level.json").assert_refused(".toml");
    assert_eq!(folder.file_count(), 0);
}

#[test]
fn the_schema_is_printed_or_written() {
    let folder = Folder::with(&[]);
    let run = folder.run("schema");
    assert_eq!(run.json()["title"], "Skulker level");
    assert_eq!(folder.run("schema -o schema.json").status, 0);
    assert_eq!(folder.text("schema.json"), run.out);
}
