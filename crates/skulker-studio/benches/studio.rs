//! How soon an edit has its verdict, and how long a frame takes to prepare.

use std::path::Path;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use divan::Bencher;
use egui::{Context, Event, Key, Modifiers, PointerButton, RawInput, Rect, pos2, vec2};
use skulker_studio::Studio;

const SMALL: [&str; 4] = ["ghost-small-1", "takedown-small-1", "stash-small-1", "anywhere-small-1"];
const LARGE: [&str; 2] = ["ghost-large-1", "takedown-large-1"];

/// One frame of a screen that refreshes 60 times a second.
const FRAME: Duration = Duration::from_micros(16_667);

fn main() {
    divan::main();
}

/// The studio with all but the graphics card.
struct Window {
    context: Context,
    studio: Studio,
    repaints: Receiver<()>,
}

impl Window {
    fn open(compound: &str) -> Self {
        let path =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../levels/compounds/{compound}.toml"));
        let (context, (wake, repaints)) = (Context::default(), channel());
        context.set_request_repaint_callback(move |_| _ = wake.send(()));
        let mut window = Self { studio: Studio::new(&context, Some(path.into())), context, repaints };
        window.await_verdict();
        window
    }

    /// The clock stands still, as if edits came too fast for the slower questions to be asked.
    fn frame(&mut self, events: Vec<Event>) -> usize {
        let screen_rect = Some(Rect::from_min_size(pos2(0.0, 0.0), vec2(1920.0, 1080.0)));
        let input = RawInput { screen_rect, events, time: Some(0.0), ..RawInput::default() };
        let mut output = self.context.run_ui(input, |ui| self.studio.show(ui));
        output.textures_delta.clear();
        self.context.tessellate(output.shapes, output.pixels_per_point).len()
    }

    fn await_verdict(&mut self) {
        while !self.studio.has_verdict() {
            self.repaints.try_iter().for_each(drop);
            _ = self.repaints.recv_timeout(FRAME);
            self.frame(Vec::new());
        }
    }

    fn press(&mut self, key: Key) {
        let event = |pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: Modifiers::NONE,
        };
        self.frame(vec![event(true), event(false)]);
    }

    fn button(&mut self, button: PointerButton, pos: egui::Pos2, pressed: bool) {
        self.frame(vec![Event::PointerMoved(pos)]);
        self.frame(vec![Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE }]);
    }
}

/// From the key that nudges the start to the frame that shows the new verdict.
#[divan::bench(args = SMALL, sample_count = 20, sample_size = 1)]
fn edit_to_verdict(bencher: Bencher, compound: &str) {
    let mut window = Window::open(compound);
    let start = window.studio.screen_position(window.studio.level().player.as_ref().unwrap().start);
    window.button(PointerButton::Primary, start, true);
    window.button(PointerButton::Primary, start, false);
    let mut keys = [Key::ArrowRight, Key::ArrowLeft].into_iter().cycle();
    bencher.bench_local(|| {
        window.press(keys.next().unwrap());
        assert!(!window.studio.has_verdict());
        window.await_verdict();
    });
}

/// Every guard and view moves.
#[divan::bench(args = LARGE, sample_count = 300, sample_size = 1)]
fn frame_while_playing(bencher: Bencher, compound: &str) {
    let mut window = Window::open(compound);
    window.press(Key::Space);
    bencher.bench_local(|| window.frame(Vec::new()));
}

/// Nothing can be kept from the frame before, as when an edit has just been prepared.
#[divan::bench(args = LARGE, sample_count = 300, sample_size = 1)]
fn frame_while_panning(bencher: Bencher, compound: &str) {
    let mut window = Window::open(compound);
    window.button(PointerButton::Secondary, pos2(800.0, 500.0), true);
    let mut places = [pos2(820.0, 500.0), pos2(800.0, 500.0)].into_iter().cycle();
    bencher.bench_local(|| window.frame(vec![Event::PointerMoved(places.next().unwrap())]));
}
