//! Notices when files change on disk.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

pub struct Watch {
    _watcher: RecommendedWatcher,
    changed: Arc<AtomicBool>,
    pub paths: BTreeSet<PathBuf>,
}

impl Watch {
    pub fn new(context: &egui::Context, paths: BTreeSet<PathBuf>) -> notify::Result<Self> {
        let changed = Arc::new(AtomicBool::new(false));
        let (flag, wanted, context) = (changed.clone(), paths.clone(), context.clone());
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            let is_ours = |event: &Event| event.paths.iter().any(|path| wanted.contains(path));
            if event.is_ok_and(|event| event.need_rescan() || !event.kind.is_access() && is_ours(&event)) {
                flag.store(true, Relaxed);
                context.request_repaint();
            }
        })?;
        // Editors save by replacing a file, which would end a watch on the file itself.
        for folder in paths.iter().filter_map(|path| path.parent()).collect::<BTreeSet<&Path>>() {
            watcher.watch(folder, RecursiveMode::NonRecursive)?;
        }
        Ok(Self { _watcher: watcher, changed, paths })
    }

    pub fn take_change(&self) -> bool {
        self.changed.swap(false, Relaxed)
    }
}
