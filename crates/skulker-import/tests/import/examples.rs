//! The manual's example files.

use std::fs;

use skulker::level::{Changes, Level};
use skulker::solve::{Solution, SolveOptions, solve};
use skulker_import::{Format, ImportOptions, Mapping, import, level_to_toml, starter_mapping};

use crate::{assert_says, at, example, folder_with, try_import};

const WITH_A_PLAYER: [&str; 4] = ["tiled/vault.tmx", "ldtk/vault.ldtk", "godot/vault.tscn", "svg/vault.svg"];
const WITHOUT_ONE: [&str; 2] = ["uvtt/vault.dd2vtt", "moving-ai/vault.map"];

fn all() -> impl Iterator<Item = &'static str> {
    WITH_A_PLAYER.into_iter().chain(WITHOUT_ONE)
}

#[test]
fn each_can_be_won() {
    for name in all() {
        let mut options = ImportOptions::default();
        if WITHOUT_ONE.contains(&name) {
            options.changes = Changes { start: Some(at(2, 8)), goal: Some(at(14, 4.5)), without: Vec::new() };
        }
        let level = import(&example(name), &options).unwrap().level;
        assert!(level.file.y_down);
        assert!(matches!(solve(&level, &SolveOptions::default()), Ok(Solution::Solved { .. })), "{name}");
    }
}

#[test]
fn a_written_level_reads_back_the_same() {
    for name in all() {
        let file = import(&example(name), &ImportOptions::default()).unwrap().level.file;
        assert_eq!(Level::from_toml(&level_to_toml(&file)).unwrap().file, file, "{name}");
    }
}

#[test]
fn a_starter_mapping_changes_nothing_until_it_is_filled_in() {
    for name in all() {
        let mapping = Mapping::from_toml(&starter_mapping(&example(name), None).unwrap()).unwrap();
        let [plain, mapped] = [Mapping::default(), mapping]
            .map(|mapping| import(&example(name), &ImportOptions { mapping, ..Default::default() }).unwrap());
        assert_eq!(plain.level.file, mapped.level.file, "{name}");
    }
}

#[test]
fn both_forms_of_the_tiled_map_give_one_level() {
    let [xml, json] = ["tiled/vault.tmx", "tiled/vault.tmj"]
        .map(|name| import(&example(name), &ImportOptions::default()).unwrap());
    assert_eq!(xml.level.file, json.level.file);
}

#[test]
fn cells_may_have_a_decimal_point_and_a_misspelt_rule_is_named() {
    let [map, set] =
        ["tiled/vault.tmj", "tiled/vault.tsx"].map(|name| fs::read_to_string(example(name)).unwrap());
    let map = map.replace("1,0,", "1.0,0.0,").replace("takedowns", "take_downs");
    let imported = try_import(&[("vault.tmj", &map), ("vault.tsx", &set)], "").unwrap();
    assert_says(&imported, "Took as wall: wall (64)");
    assert_says(&imported, "Properties that were not used: take_downs.");
}

#[test]
fn a_file_with_no_size_still_gets_a_valid_starter_mapping() {
    let scene = "[gd_scene format=3]\n[node name=\"Route\" type=\"Path2D\"]";
    let starter = starter_mapping(&folder_with(&[("a.tscn", scene)]).path().join("a.tscn"), None).unwrap();
    assert!(starter.contains("\n# tile = 1\n"));
    assert_eq!(Mapping::from_toml(&starter), Ok(Mapping::default()));
}

#[test]
fn the_worked_mapping_is_valid() {
    let mapping = Mapping::from_toml(&fs::read_to_string(example("threadbare.toml")).unwrap());
    assert_ne!(mapping.unwrap(), Mapping::default());
}

#[test]
fn a_name_tells_a_level_from_its_parts() {
    assert_eq!(Format::of("maps/ONE.TMX".as_ref()), Some(Format::Tiled));
    assert!(["a.tsx", "a.tres", "a.toml", "tmx"].iter().all(|name| Format::of(name.as_ref()).is_none()));
    let sources = import(&example("tiled/vault.tmx"), &ImportOptions::default()).unwrap().sources;
    assert_eq!(sources, ["tiled/vault.tmx", "tiled/vault.tsx"].map(example));
}

#[test]
fn damaged_files_never_panic() {
    const JUNK: [&str; 12] =
        ["", "0", "-1", "1e308", "-1e308", "nan", "99999999999", "0.0000001", "\"", "é", "[", "1e11"];
    let mut random = fastrand::Rng::with_seed(6);
    let mut outcomes = [0, 0];
    for name in all() {
        let folder = folder_with(&[]);
        let originals: Vec<_> =
            fs::read_dir(example(name).parent().unwrap()).unwrap().map(|it| it.unwrap()).collect();
        let mut files: Vec<_> = originals
            .iter()
            .map(|it| (folder.path().join(it.file_name()), fs::read_to_string(it.path()).unwrap()))
            .collect();
        files.sort();
        for _ in 0..250 {
            files.iter().for_each(|(path, text)| fs::write(path, text).unwrap());
            let (path, text) = random.choice(&files).unwrap();
            // A number, since that is what gets past the parsers, but seldom one of the many cells.
            let digits = text.match_indices(char::is_numeric).map(|(start, _)| start);
            let start = random
                .choice(Vec::from_iter(digits.filter(|&it| !text[..it].ends_with([',', '\n']))))
                .unwrap();
            let rest = text[start..].trim_start_matches(char::is_numeric);
            fs::write(path, [&text[..start], random.choice(JUNK).unwrap(), rest].concat()).unwrap();
            let result =
                import(&folder.path().join(example(name).file_name().unwrap()), &ImportOptions::default());
            outcomes[usize::from(result.is_ok())] += 1;
        }
    }
    assert!(outcomes.iter().all(|&count| count > 200), "{outcomes:?}");
}
