//! What must hold of any text that is given to a reader.

use std::fs;
use std::path::{Path, PathBuf};

use skulker::level::{Level, LevelError, LevelFile};
use skulker_import::{ImportOptions, Mapping, import, level_to_toml, starter_mapping};

/// An error says how to put it right, and points at whole letters of the text.
pub fn check_error(text: &str, error: &LevelError) {
    assert!(!error.cause.is_empty() && !error.fix.is_empty(), "{error:?}");
    assert!(error.span.clone().is_none_or(|span| text.get(span).is_some()), "{error:?}");
}

/// A level that was accepted can be followed, and is the same once it is written and read again.
pub fn check_level(level: &Level) {
    for guard in &level.guards {
        let legs = guard.motion.legs();
        assert!(legs[0].start == 0.0 && legs.windows(2).all(|pair| pair[0].end == pair[1].start));
        let pose = guard.motion.pose_at(level.rules.time_limit);
        assert!(pose.at.is_finite() && pose.facing.is_finite(), "{pose:?}");
    }
    let json = serde_json::to_string(&level.file).unwrap();
    assert_eq!(LevelFile::from_json(&json).unwrap(), level.file);
    let toml = level_to_toml(&level.file);
    assert_eq!(level_to_toml(&LevelFile::from_toml(&toml).unwrap()), toml);
}

/// The folder of an editor's example.
pub fn examples(editor: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../examples/import").join(editor)
}

/// Imports `level` from a copy of an editor's example, in which the file `replaced` holds `bytes`.
pub fn import_with(editor: &str, level: &str, replaced: &str, bytes: &[u8]) {
    let folder = tempfile::tempdir().unwrap();
    for example in fs::read_dir(examples(editor)).unwrap().map(Result::unwrap) {
        if example.file_name() != replaced {
            fs::copy(example.path(), folder.path().join(example.file_name())).unwrap();
        }
    }
    fs::write(folder.path().join(replaced), bytes).unwrap();
    let level = folder.path().join(level);
    check_import(&level, &ImportOptions::default());
    if let Ok(starter) = starter_mapping(&level, None) {
        Mapping::from_toml(&starter).unwrap();
    }
}

/// An import ends in a sound level, or in an error with a fix.
pub fn check_import(path: &Path, options: &ImportOptions) {
    match import(path, options) {
        Ok(imported) => check_level(&imported.level),
        Err(error) => assert!(!error.cause.is_empty() && !error.fix.is_empty(), "{error:?}"),
    }
}
