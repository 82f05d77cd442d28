//! The `skulker-studio` program.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use skulker_studio::{Request, Studio};

/// A level editor that solves as you edit
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// The level: TOML, JSON, or any file that `skulker import` reads. Without it, an example
    #[arg(value_name = "LEVEL")]
    path: Option<PathBuf>,
    /// A mapping, which says what the names in another editor's file mean
    #[arg(long, value_name = "FILE", requires = "path")]
    map: Option<PathBuf>,
    /// Which level to take from an LDtk project
    #[arg(long = "level", value_name = "NAME", requires = "path")]
    level_name: Option<String>,
}

struct Window(Studio);

impl eframe::App for Window {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.0.show(ui);
    }

    // This runs even while the window is minimised, when it can still be told to close.
    fn logic(&mut self, context: &egui::Context, _: &mut eframe::Frame) {
        self.0.guard_closing(context);
    }
}

fn main() -> ExitCode {
    let Arguments { path, map, level_name } = Arguments::parse();
    let request = path.map(|path| Request { path, mapping: map, level: level_name });
    let viewport =
        egui::ViewportBuilder::default().with_inner_size([1360.0, 840.0]).with_min_inner_size([900.0, 560.0]);
    // Areas are bare triangles, whose edges only multisampling smooths.
    let options = eframe::NativeOptions { viewport, multisampling: 4, ..Default::default() };
    let window: eframe::AppCreator =
        Box::new(|creation| Ok(Box::new(Window(Studio::new(&creation.egui_ctx, request)))));
    match eframe::run_native("Skulker Studio", options, window) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: cannot open a window: {error}");
            ExitCode::FAILURE
        }
    }
}
