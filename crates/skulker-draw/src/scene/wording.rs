//! The words on a level's picture.

use skulker::level::{Guard, Level};
use skulker::wording::count;

use super::story::Story;
use crate::layout::Heading;

/// Characters kept from each end of a long name. Names often differ only in their last few.
const NAME_HEAD: usize = 30;
const NAME_TAIL: usize = 9;

pub(super) fn heading(level: &Level, story: Option<&Story>, at: Option<f64>) -> Heading {
    let summary = match story {
        Some(story) => {
            format!("Plan: {}, {}", seconds(story.plan.arrival()), count(story.falls.len(), "take-down"))
        }
        None => format!("Level with {}", count(level.guards.len(), "guard")),
    };
    match at {
        Some(time) => Heading { title: format!("At {}", seconds(time)), note: summary },
        None if level.guards.iter().all(|guard| guard.motion.is_still()) => {
            Heading { title: summary, note: String::new() }
        }
        None => Heading { title: summary, note: "Guards are drawn as they start".to_owned() },
    }
}

/// A guard's name, without its middle if it is too long for a label.
pub fn name(guard: &Guard) -> String {
    let letters: Vec<char> = guard.name.chars().collect();
    if letters.len() <= NAME_HEAD + 1 + NAME_TAIL {
        return guard.name.clone();
    }
    letters[..NAME_HEAD].iter().chain(&['…']).chain(&letters[letters.len() - NAME_TAIL..]).collect()
}

pub fn seconds(time: f64) -> String {
    format!("{time:.1} s")
}
