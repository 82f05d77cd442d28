//! A picture's file, whose name says what format it is in.

use std::path::{Path, PathBuf};

use clap::builder::{PathBufValueParser, TypedValueParser};
use skulker_draw::Picture;
use skulker_files::Failure;

use super::{Existing, write_whole};

#[derive(Clone)]
pub struct PictureFile {
    path: PathBuf,
    is_png: bool,
}

impl AsRef<Path> for PictureFile {
    fn as_ref(&self) -> &Path {
        &self.path
    }
}

impl PictureFile {
    /// Refuses a name with another ending while the arguments are parsed, before any work is done.
    pub fn parser() -> impl TypedValueParser<Value = Self> {
        PathBufValueParser::new().try_map(|path| match path.extension() {
            Some(ending) if ending.eq_ignore_ascii_case("svg") => Ok(Self { path, is_png: false }),
            Some(ending) if ending.eq_ignore_ascii_case("png") => Ok(Self { path, is_png: true }),
            _ => Err("the name must end in .svg or .png"),
        })
    }

    /// `maps.png` becomes `maps-suffix.png`.
    pub fn with_suffix(&self, suffix: &str) -> Self {
        let mut name = self.path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{suffix}."));
        name.push(self.path.extension().unwrap_or_default());
        Self { path: self.path.with_file_name(name), ..*self }
    }

    pub fn save(&self, picture: &Picture) -> Result<(), Failure> {
        let contents = if self.is_png {
            picture.to_png().map_err(|error| Failure::new(error.to_string(), "write an .svg instead"))?
        } else {
            picture.to_svg().into_bytes()
        };
        write_whole(&self.path, &contents, Existing::Replace)
    }
}
