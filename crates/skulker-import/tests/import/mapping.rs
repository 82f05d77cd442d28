//! The convention, mapping files and defaults.

use skulker::level::Takedowns;
use skulker_import::{Mapping, starter_mapping};

use crate::{assert_says, at, folder_with, import_tmx, tmx};

const FOREIGN: &str = r#"<objectgroup name="Muren"><object x="40" width="10" height="10"/></objectgroup>
    <objectgroup name="Walls"><object x="60" width="10" height="10"/></objectgroup>
    <objectgroup name="Dingen">
    <object x="80" width="5" height="5"><properties><property name="glas" type="bool" value="true"/></properties></object>
    <object type="Wacht" x="5" y="50"><properties><property name="zicht" type="int" value="25"/></properties></object>
    <object type="Wacht" x="9" y="50"/><object name="Held" x="1" y="2"/></objectgroup>"#;

#[test]
fn the_convention_takes_any_case_plurals_and_numbers_but_no_other_words() {
    let count = |name: &str| {
        let body = format!(
            r#"<objectgroup><object name="{name}" width="5" height="5"/><object name="start"/></objectgroup>"#
        );
        let file = import_tmx(&body, "").level.file;
        file.wall.len() + file.stash.len()
    };
    assert_eq!(["wall", "WALLS", "Wall 2", "wall_03", "Stashes"].map(count), [1; 5]);
    assert_eq!(["wallpaper", "Wall_tops", "firewall"].map(count), [0; 3]);
}

#[test]
fn a_mapping_gives_meanings_and_values_and_overrules_the_convention() {
    let mapping =
        "[names]\nwall = 'muren'\nfence = ['Glas']\nignore = ['Walls']\nguard = 'Wacht'\nstart = 'Held'
        [properties]\nrange = 'zicht'\n[guard]\nrange = 7\n[player]\ngoal = [90, 90]\nspeed = 4
        [rules]\ntakedowns = 'forbidden'";
    let imported = import_tmx(FOREIGN, mapping);
    let file = &imported.level.file;
    assert_eq!((file.wall.len(), file.fence.len(), file.rules.takedowns), (1, 1, Takedowns::Forbidden));
    assert_eq!([file.guard[0].range, file.guard[1].range], [25.0, 7.0]);
    let player = file.player.as_ref().unwrap();
    assert_eq!((player.start, player.goal, player.speed), (at(1, 2), at(90, 90), 4.0));
    assert_says(&imported, "Left out: Walls (1)");
}

#[test]
fn defaults_are_scaled_to_the_tile_and_reported() {
    let names = "[names]\nguard = 'Wacht'\nstart = 'Held'\n[player]\ngoal = [9, 9]";
    let imported = import_tmx(FOREIGN, names);
    assert_eq!((imported.level.file.guard[0].range, imported.level.file.guard[0].speed), (100.0, 15.0));
    assert_says(
        &imported,
        "a tile of 10: guard.range = 100, guard.speed = 15, player.reach = 10, player.speed = 30",
    );
    assert_eq!(import_tmx(FOREIGN, &format!("tile = 2\n{names}")).level.file.guard[0].range, 20.0);
}

#[test]
fn a_fault_in_a_mapping_is_pointed_at() {
    for (text, culprit, advice) in [
        ("[nmes]", "nmes", "did you mean \"names\"?"),
        ("[names]\nwalls = []", "walls", "did you mean \"wall\"?"),
        ("[names]\nwall = 'A'\nfence = ['a']", "'a'", "one meaning"),
        ("[physics]\nwall = 512", "512", "not the value of its bit"),
        ("[guard]\nrange = 'far'", "'far'", "a number"),
        ("[guard]\nrange = nan", "nan", "a number"),
        ("[rules]\nbodies = 'burn'", "'burn'", "\"vanish\""),
        ("[properties]\nsped = 'x'", "sped", "did you mean \"speed\"?"),
        ("tile = 0", "0", "unit"),
    ] {
        let error = Mapping::from_toml(text).unwrap_err();
        assert_eq!(&text[error.span.unwrap()], culprit);
        assert!(error.fix.contains(advice), "{text}: {}", error.fix);
    }
}

#[test]
fn a_starter_lists_the_names_and_keeps_them_in_comments() {
    let folder = folder_with(&[("map.tmx", &tmx(&FOREIGN.replace("Held", "a&#10;tile = 1")))]);
    let starter = starter_mapping(&folder.path().join("map.tmx"), None).unwrap();
    assert!(
        ["\"Muren\"", "\"Wacht\"", "\"zicht\"", "tile = 10", "# range = 100"]
            .iter()
            .all(|it| starter.contains(it))
    );
    assert_eq!(Mapping::from_toml(&starter), Mapping::from_toml("tile = 10"));
}
