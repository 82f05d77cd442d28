//! What can be told of a report without a browser. The browser's tests are in `tests/browser`.

use crate::Folder;

#[test]
fn names_stay_text_and_nothing_is_fetched() {
    let folder =
        Folder::with_room("[[guard]]\nname = '</script><b>'\nat = [10, 9]\nrange = 2\n[expect]\nslack = 1");
    assert_eq!(folder.run("report level.toml -o level.html --json").json()["file"], "level.html");
    let page = folder.text("level.html");
    assert!(page.contains("&lt;/script&gt;&lt;b&gt;") && !page.contains("<b>"));
    assert!(page.contains("Solved: no take-downs, arriving at 4.0 s.") && page.contains("Expectations"));
    assert!(!page.contains("src=") && !page.replace("http://www.w3.org/2000/svg", "").contains("://"));
}

#[test]
fn only_a_page_is_overwritten() {
    Folder::with_room("").run("report level.toml -o level.toml").assert_refused("must end in .html");
}

#[test]
fn a_level_with_no_player_still_shows_its_guards() {
    let level = "format = 1\nbounds = [[0, 0], [9, 0], [9, 9]]\nguard = [{ name = 'Ada', at = [6, 2] }]";
    let folder = Folder::with(&[("level.toml", level)]);
    assert_eq!(folder.run("report level.toml -o level.html").status, 0);
    assert!(folder.text("level.html").contains("Ada"));
}
