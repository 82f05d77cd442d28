//! A picture's file, whose name says what format it is in.

use std::path::{Path, PathBuf};

use clap::builder::{PathBufValueParser, TypedValueParser};
use skulker_draw::Picture;

use super::{Existing, write_whole};
use crate::failure::Failure;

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
