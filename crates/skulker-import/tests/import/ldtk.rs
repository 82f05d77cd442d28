//! LDtk projects.

use serde_json::{Value, json};
use skulker::level::PatrolStep;
use skulker_import::{ImportOptions, import, levels_in};

use crate::{area, assert_refused, assert_says, assert_spans, at, example, folder_with, try_import};

fn vault() -> Value {
    serde_json::from_str(&std::fs::read_to_string(example("ldtk/vault.ldtk")).unwrap()).unwrap()
}

#[test]
fn values_entities_and_point_patrols_are_taken() {
    let file = import(&example("ldtk/vault.ldtk"), &ImportOptions::default()).unwrap().level.file;
    assert_eq!(area(&file.wall), 64.0 * 256.0);
    assert_spans(&file.fence, [16.0, 96.0, 80.0, 112.0]);
    assert_eq!(file.player.unwrap().start, at(24, 136));
    assert_eq!(
        file.guard[0].patrol,
        [at(216, 40), at(216, 120), at(152, 120), at(152, 40)].map(PatrolStep::Go)
    );
}

#[test]
fn pivots_offsets_and_unnamed_values_count() {
    let mut project = vault();
    project["defs"]["layers"][1]["intGridValues"][1]["identifier"] = Value::Null;
    let entities = &mut project["levels"][0]["layerInstances"][0];
    entities["__pxTotalOffsetX"] = json!(4);
    entities["entityInstances"][0]["__pivot"] = json!([0, 1]);
    let file =
        try_import(&[("a.ldtk", &project.to_string())], "[names]\ncover = 'Building:2'").unwrap().level.file;
    assert_eq!((file.player.unwrap().start, file.fence.len(), file.cover.len()), (at(28, 120), 0, 1));
}

#[test]
fn one_of_several_levels_is_picked_by_name_or_by_its_own_file() {
    let mut project = vault();
    let mut annex = project["levels"][0].clone();
    annex["pxWid"] = json!(300);
    let stub = json!({"identifier": "Annex", "pxWid": 300, "pxHei": 160, "layerInstances": null, "externalRelPath": "a/Annex.ldtkl"});
    project["levels"].as_array_mut().unwrap().push(stub);
    let folder = folder_with(&[("a.ldtk", &project.to_string()), ("a/Annex.ldtkl", &annex.to_string())]);
    let open = |name, level: Option<&str>| {
        import(
            &folder.path().join(name),
            &ImportOptions { level: level.map(str::to_owned), ..Default::default() },
        )
    };
    assert_eq!(levels_in(&folder.path().join("a.ldtk")).unwrap(), ["Vault", "Annex"]);
    assert_says(&open("a.ldtk", None).unwrap(), "Only the first level, Vault, was taken");
    assert_eq!(open("a.ldtk", Some("annex")).unwrap().level.extent.max.x, 300.0);
    assert_eq!(open("a/Annex.ldtkl", None).unwrap().level.extent.max.x, 300.0);
    assert_refused(open("a.ldtk", Some("Attic")), "no level \"Attic\"");
    std::fs::remove_file(folder.path().join("a/Annex.ldtkl")).unwrap();
    assert_refused(open("a.ldtk", Some("Annex")), "cannot read the level file");
}
