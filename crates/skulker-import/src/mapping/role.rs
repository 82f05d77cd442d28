//! What a thing in an editor can mean, and the names that say so without a mapping.

use serde::{Deserialize, Serialize};

/// What a layer, a class or an object stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// Stops movement and sight.
    Wall,
    /// Stops movement.
    Fence,
    /// Stops sight.
    Screen,
    /// Hides what is in it.
    Cover,
    /// A place for bodies.
    Stash,
    /// A guard or a camera.
    Guard,
    /// Where the player begins.
    Start,
    /// A place to visit on the way.
    Via,
    /// Where the player must end up.
    Goal,
    /// The path of someone to hide from.
    Observer,
    /// Nothing, on purpose.
    Ignore,
}

impl Role {
    pub(crate) const ALL: [Self; 11] = [
        Self::Wall,
        Self::Fence,
        Self::Screen,
        Self::Cover,
        Self::Stash,
        Self::Guard,
        Self::Start,
        Self::Via,
        Self::Goal,
        Self::Observer,
        Self::Ignore,
    ];

    /// Its name in the convention and in mapping files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Wall => "wall",
            Self::Fence => "fence",
            Self::Screen => "screen",
            Self::Cover => "cover",
            Self::Stash => "stash",
            Self::Guard => "guard",
            Self::Start => "start",
            Self::Via => "via",
            Self::Goal => "goal",
            Self::Observer => "observer",
            Self::Ignore => "ignore",
        }
    }

    /// A role's name in any letter case. Editors force plurals, numbers and file endings on names, so those pass.
    pub(crate) fn by_convention(name: &str) -> Option<Self> {
        let name = name.trim().to_lowercase();
        let stem = name.strip_suffix(".tscn").unwrap_or(&name);
        let word = stem.trim_end_matches(|letter: char| letter.is_ascii_digit() || " _-".contains(letter));
        Self::ALL.into_iter().find(|role| {
            let plural = if *role == Self::Stash { "es" } else { "s" };
            word.strip_prefix(role.name()).is_some_and(|rest| rest.is_empty() || rest == plural)
        })
    }

    /// Whether it is an area, as opposed to someone or some spot.
    pub(crate) fn is_shape(self) -> bool {
        self <= Self::Stash
    }
}
