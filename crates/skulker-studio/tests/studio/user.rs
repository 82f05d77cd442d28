//! A user at the studio, with a folder of their own.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use egui::{Event, Key, Modifiers, PointerButton, Shape};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use skulker::geometry::Point;
use skulker::level::LevelFile;
use skulker_studio::Studio;
use tempfile::TempDir;

/// Only there so that a broken studio fails and does not hang.
const PATIENCE: Duration = Duration::from_secs(120);

/// Two rooms and one door.
pub const ROOMS: &str = r#"# Two rooms.
format = 1
bounds = [[0, 0], [20.0, 0], [2e1, 10], [0, 10]]   # odd spellings

[[guard]]   # before the walls, on purpose
range = 3
name = 'Ada'
at = [ 15, 8 ]  # her post

[player]
start = [2, 5]
goal = [18, 2]

[[wall]]
polygon = [[10, 0], [11, 0], [11, 4], [10, 4]]

[[wall]]
polygon = [[10, 6], [11, 6], [11, 10], [10, 10]]
"#;

pub struct User {
    pub harness: Harness<'static, Option<Studio>>,
    pub path: PathBuf,
    pub folder: TempDir,
}

impl User {
    pub fn opens(name: &str, text: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join(name);
        std::fs::write(&path, text).unwrap();
        let request = path.clone();
        let show = move |ui: &mut egui::Ui, studio: &mut Option<Studio>| {
            studio.get_or_insert_with(|| Studio::new(ui.ctx(), Some(request.clone().into()))).show(ui);
        };
        let builder = Harness::builder().with_size([1300.0, 850.0]).with_step_dt(0.05);
        let mut user = Self { harness: builder.build_ui_state(show, None), path, folder };
        user.waits_until("there is a verdict", |user| user.studio().has_verdict());
        user
    }

    pub fn studio(&self) -> &Studio {
        self.harness.state().as_ref().unwrap()
    }

    pub fn level(&self) -> &LevelFile {
        self.studio().level()
    }

    pub fn file(&self) -> String {
        std::fs::read_to_string(&self.path).unwrap()
    }

    /// All the words that were painted, on the map too.
    fn words(&self) -> Vec<&str> {
        let shapes = self.harness.output().shapes.iter();
        shapes
            .filter_map(|it| if let Shape::Text(text) = &it.shape { Some(text.galley.text()) } else { None })
            .collect()
    }

    pub fn sees(&self, words: &str) -> bool {
        self.words().iter().any(|painted| painted.contains(words))
    }

    pub fn waits_until(&mut self, what: &str, is_so: impl Fn(&Self) -> bool) {
        let began = Instant::now();
        while !is_so(self) {
            assert!(began.elapsed() < PATIENCE, "never came true: {what}. On screen: {:?}", self.words());
            std::thread::sleep(Duration::from_millis(5));
            self.harness.step();
        }
        self.harness.run_steps(2);
    }

    pub fn waits_for(&mut self, words: &str) {
        self.waits_until(words, |user| user.sees(words));
    }

    pub fn waits_for_verdict(&mut self, verdict: &str) {
        self.waits_until("there is a verdict", |user| user.studio().has_verdict());
        assert!(self.words().contains(&verdict), "{:?}", self.words());
    }

    pub fn chooses(&mut self, label: &str) {
        self.harness.get_by_label(label).click();
        self.harness.run_steps(3);
    }

    pub fn presses(&mut self, key: Key) {
        self.harness.key_press(key);
        self.harness.run_steps(2);
    }

    pub fn presses_ctrl(&mut self, key: Key) {
        self.harness.key_press_modifiers(Modifiers::COMMAND, key);
        self.harness.run_steps(3);
    }

    /// Accepts the name that the file dialog offers.
    pub fn accepts_the_name(&mut self) {
        self.waits_for("File name");
        self.presses(Key::Enter);
    }

    pub fn button(&mut self, at: [f64; 2], button: PointerButton, pressed: bool) {
        let pos = self.studio().screen_position(Point::from(at));
        self.harness.hover_at(pos);
        self.harness.event(Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE });
        self.harness.step();
    }

    pub fn clicks(&mut self, at: [f64; 2]) {
        self.drags(at, at);
    }

    pub fn drags(&mut self, from: [f64; 2], to: [f64; 2]) {
        self.button(from, PointerButton::Primary, true);
        self.harness.hover_at(self.studio().screen_position(Point::from(from).midpoint(to.into())));
        self.button(to, PointerButton::Primary, false);
    }
}
