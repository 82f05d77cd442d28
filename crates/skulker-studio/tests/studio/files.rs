use std::fs;

use egui::{Key, ViewportEvent, ViewportId};
use skulker::geometry::Point;
use skulker::level::LevelFile;

use crate::user::{ROOMS, User};

fn with_ada_moved() -> User {
    let mut user = User::opens("rooms.toml", ROOMS);
    user.drags([15.0, 8.0], [13.5, 9.0]);
    user
}

#[test]
fn moving_a_guard_and_saving_changes_those_numbers_only() {
    let mut user = with_ada_moved();
    assert!(user.sees("(unsaved)"));
    user.presses_ctrl(Key::S);
    assert_eq!(user.file(), ROOMS.replace("[ 15, 8 ]", "[ 13.5, 9 ]"));
    assert!(!user.sees("(unsaved)"));
    assert_eq!(fs::read_dir(user.folder.path()).unwrap().count(), 1);
}

#[test]
fn a_change_on_disk_reloads() {
    let mut user = User::opens("rooms.toml", ROOMS);
    fs::write(&user.path, ROOMS.replace("[11, 4], [10, 4]", "[11, 7], [10, 7]")).unwrap();
    user.waits_for("Impossible");
    // This time as most editors save.
    let draft = user.folder.path().join("draft");
    fs::write(&draft, ROOMS).unwrap();
    fs::rename(&draft, &user.path).unwrap();
    user.waits_for("Solved");
}

#[test]
fn a_broken_file_shows_its_error_and_leaves_the_last_good_level() {
    let mut user = User::opens("rooms.toml", ROOMS);
    fs::write(&user.path, ROOMS.replace("range = 3", "range = ")).unwrap();
    user.waits_for("line 6");
    assert!(user.sees("Ada"));
    fs::write(&user.path, ROOMS.replace("Ada", "Bea")).unwrap();
    user.waits_for("Bea");
    assert!(!user.sees("line 6"));
}

#[test]
fn neither_a_reload_nor_a_save_loses_anything_unasked() {
    let (mut user, theirs) = (with_ada_moved(), ROOMS.replace("Ada", "Bea"));
    fs::write(&user.path, &theirs).unwrap();
    user.waits_for("you have unsaved edits");
    user.chooses("Keep my edits");
    assert_eq!(user.level().guard[0].at, Some(Point::new(13.5, 9.0)));
    user.presses_ctrl(Key::S);
    user.chooses("Cancel");
    assert_eq!(user.file(), theirs);

    fs::write(&user.path, ROOMS.replace("Ada", "Cy")).unwrap();
    user.waits_for("you have unsaved edits");
    user.chooses("Reload");
    assert_eq!(user.level().guard[0].name, "Cy");
    user.presses_ctrl(Key::Z);
    assert_eq!(user.level().guard[0].at, Some(Point::new(13.5, 9.0)));
}

#[test]
fn closing_with_unsaved_edits_asks_first() {
    let mut user = with_ada_moved();
    user.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default().events.push(ViewportEvent::Close);
    user.harness.step();
    let commands = &user.harness.output().viewport_output[&ViewportId::ROOT].commands;
    assert!(commands.contains(&egui::ViewportCommand::CancelClose));
    user.waits_for("has unsaved edits");
    user.chooses("Save");
    assert_ne!(user.file(), ROOMS);
}

#[test]
fn a_save_that_fails_says_so_and_keeps_the_edits() {
    let mut user = with_ada_moved();
    let mut permissions = fs::metadata(&user.path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&user.path, permissions).unwrap();
    user.presses_ctrl(Key::S);
    assert!(user.sees("read-only") && user.sees("(unsaved)"));
    assert_eq!(user.file(), ROOMS);
}

#[test]
fn an_imported_file_lists_its_changes_and_is_saved_under_another_name() {
    let map = r#"<map version="1.10" orientation="orthogonal" width="20" height="10" tilewidth="16" tileheight="16">
        <objectgroup id="1" name="things">
          <object id="1" type="start" x="20" y="20"><point/></object>
          <object id="2" type="goal" x="300" y="20"><point/></object>
          <object id="3" type="guard" name="Ada" x="100" y="100"><point/></object>
        </objectgroup></map>"#;
    let mut user = User::opens("yard.tmx", map);
    user.drags([100.0, 100.0], [152.0, 120.0]);
    user.waits_for("guard[0].at of \"Ada\": [100, 100] is now [152, 120]");
    user.presses_ctrl(Key::S);
    user.accepts_the_name();
    let saved = fs::read_to_string(user.path.with_extension("toml")).unwrap();
    assert_eq!(LevelFile::from_toml(&saved).unwrap(), *user.level());
    assert_eq!(user.file(), map);
}

#[test]
fn pictures_and_the_report_are_exported() {
    let mut user = User::opens("rooms.toml", ROOMS);
    for (entry, name, mark) in [
        ("Export a picture… Ctrl+E", "rooms.png", &b"PNG"[..]),
        ("Export the report… ", "rooms.html", b"Ada"),
    ] {
        user.chooses("File");
        user.chooses(entry);
        user.accepts_the_name();
        user.waits_until("it is exported", |user| user.sees("Exported") && user.sees(name));
        assert!(fs::read(user.folder.path().join(name)).unwrap().windows(3).any(|bytes| bytes == mark));
    }
}
