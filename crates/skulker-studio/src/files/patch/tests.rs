use skulker::geometry::Point;
use skulker::level::{LevelFile, PatrolStep, STARTER, Shape, Spot, Takedowns};

use super::Language;
use crate::document::{Document, Intent, Item, Kind, add_guard, new_observer, rectangle};

fn patched(language: Language, text: &str, edit: impl FnOnce(&mut LevelFile)) -> String {
    let mut file = language.read(text).unwrap();
    edit(&mut file);
    language.patch(text, &file).unwrap_or_else(|| panic!("cannot patch {text} into {file:?}"))
}

const COMPACT: &str = r#"format = 1
bounds = [
  [0, 0],   # south-west
  [20, 0],  # south-east
  [20.0, 1e1],
  [0, 10],  # north-west
]
guard = [{ name = "Ada", at = [2, 5] }]
expect.safe = [{ at = [1, 1] }]
"#;

#[test]
fn comments_stay_with_their_guard_when_another_goes() {
    let text = patched(Language::Toml, STARTER, |file| {
        file.guard.remove(0);
        file.guard[0].range = 6.5;
    });
    let (head, rest) = STARTER.split_once("# This guard stands").unwrap();
    let rover = &rest[rest.find("# This one walks").unwrap()..];
    assert_eq!(text, head.to_owned() + &rover.replace("range = 5", "range = 6.5"));
}

#[test]
fn comments_stay_with_their_corner() {
    let text = patched(Language::Toml, COMPACT, |file| _ = file.bounds.remove(1));
    assert_eq!(text, COMPACT.replace("  [20, 0],  # south-east\n", ""));
    let text = patched(Language::Toml, COMPACT, |file| file.bounds.insert(1, Point::new(9.0, -1.0)));
    assert_eq!(text, COMPACT.replace("west\n  [20, 0]", "west\n  [9, -1],\n  [20, 0]"));
}

#[test]
fn a_new_wall_follows_the_other_walls() {
    let wall = Shape::new(rectangle(Point::ZERO, Point::ONE));
    let text = patched(Language::Toml, STARTER, |file| file.wall.push(wall));
    let added = "[[wall]]\npolygon = [[0, 0], [1, 0], [1, 1], [0, 1]]\n\n# A fence";
    assert_eq!(text, STARTER.replace("# A fence", added));
}

#[test]
fn windows_line_ends_are_kept() {
    let old = STARTER.replace('\n', "\r\n");
    let text = patched(Language::Toml, &old, |file| file.guard[0].fov = 45.0);
    assert_eq!(text, old.replace("fov = 60", "fov = 45"));
}

#[test]
fn json_keeps_its_layout() {
    let old = r#"{ "bounds": [[0,0], [20.0,0], [9,9]],   "format": 1.0 }"#;
    assert_eq!(patched(Language::Json, old, |file| file.bounds[2].y = 8.5), old.replace("9]]", "8.5]]"));
}

#[test]
fn any_run_of_edits_reads_back_exactly() {
    let json = Language::Json.write(&LevelFile::from_toml(STARTER).unwrap());
    let texts = [(Language::Toml, STARTER), (Language::Toml, COMPACT), (Language::Json, &json)];
    for (seed, (language, text)) in (0..300).zip(texts.iter().cycle()) {
        let mut random = fastrand::Rng::with_seed(seed);
        patched(*language, text, |file| {
            let mut document = Document::new(file.clone());
            (0..6).for_each(|_| edit_at_random(&mut document, &mut random));
            *file = document.file;
        });
    }
}

fn edit_at_random(document: &mut Document, random: &mut fastrand::Rng) {
    let (item, at) = (random.choice(Item::all(&document.file)).unwrap(), Point::new(random.f64(), 3.0));
    document.selection = vec![item];
    let file = &mut document.file;
    let corner = random.usize(..item.outline(file).len());
    match random.u8(..11) {
        0 => document.delete_selection(),
        1 => document.duplicate_selection(at),
        2 => item.shift(file, at),
        3 => item.insert_corner(file, corner, at),
        4 => item.remove_corner(file, corner),
        5 => _ = add_guard(file, at),
        6 => _ = Kind::Fence.add(file, Shape::new(rectangle(at, Point::ONE))),
        7 => _ = Intent::Watched.add(file, Spot { at: Some(at), ..Spot::default() }),
        8 => file.observer = Some(new_observer(file, vec![at, Point::ONE])),
        9 => file.guard.iter_mut().for_each(|guard| guard.patrol.insert(0, PatrolStep::Wait(1.0))),
        _ => file.rules.takedowns = Takedowns::Required,
    }
}
