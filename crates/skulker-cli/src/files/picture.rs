//! A picture's file, whose name says what format it is in.

use std::path::{Path, PathBuf};

use clap::builder::{PathBufValueParser, TypedValueParser};
use skulker_draw::Picture;
use skulker_files::Failure;

use super::{Existing, write_whole};

#[derive(Clone)]
pub enum PictureFile {
    Svg(PathBuf),
    Png(PathBuf),
}

impl PictureFile {
    /// Refuses a name with another ending while the arguments are parsed, before any work is done.
    pub fn parser() -> impl TypedValueParser<Value = Self> {
        PathBufValueParser::new().try_map(|path| match path.extension() {
            Some(ending) if ending.eq_ignore_ascii_case("svg") => Ok(Self::Svg(path)),
            Some(ending) if ending.eq_ignore_ascii_case("png") => Ok(Self::Png(path)),
            _ => Err("the name must end in .svg or .png"),
        })
    }

    pub fn path(&self) -> &Path {
        let (Self::Svg(path) | Self::Png(path)) = self;
        path
    }

    /// `maps.png` becomes `maps-suffix.png`.
    pub fn with_suffix(&self, suffix: &str) -> Self {
        let mut name = self.path().file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{suffix}."));
        name.push(self.path().extension().unwrap_or_default());
        let path = self.path().with_file_name(name);
        match self {
            Self::Svg(_) => Self::Svg(path),
            Self::Png(_) => Self::Png(path),
        }
    }

    pub fn save(&self, picture: &Picture) -> Result<(), Failure> {
        let contents = match self {
            Self::Svg(_) => picture.to_svg().into_bytes(),
            Self::Png(_) => {
                picture.to_png().map_err(|error| Failure::new(error.to_string(), "write an .svg instead"))?
            }
        };
        write_whole(self.path(), &contents, Existing::Replace)
    }
}
