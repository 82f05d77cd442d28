//! The keys that properties and mapping files can set, and their defaults.

use serde_json::{Value, json};

use crate::sketch::Property;

/// A table of a mapping file, and the keys in it.
pub struct Section {
    pub name: &'static str,
    pub keys: &'static [(&'static str, Wanted)],
}

/// The values that a key takes.
#[derive(Clone, Copy)]
pub enum Wanted {
    Number,
    /// A length or a speed, whose default is this many tiles.
    Scaled(f64),
    Flag,
    Word(&'static [&'static str]),
    Point,
}

use Wanted::{Flag, Number, Point, Scaled, Word};

pub const GUARD: Section = Section {
    name: "guard",
    keys: &[
        ("range", Scaled(10.0)),
        ("speed", Scaled(1.5)),
        ("fov", Number),
        ("near", Number),
        ("facing", Number),
        ("turn_speed", Number),
        ("cone", Word(&["sector", "triangle"])),
        ("invulnerable", Flag),
        ("repeat", Flag),
        ("wait", Number),
        ("loop", Flag),
        ("range_scale", Number),
        ("straight", Flag),
        ("turns_while_walking", Flag),
        ("local_cone", Flag),
    ],
};

pub const PLAYER: Section = Section {
    name: "player",
    keys: &[
        ("speed", Scaled(3.0)),
        ("reach", Scaled(1.0)),
        ("radius", Number),
        ("goal_radius", Number),
        ("carry_speed", Number),
        ("takedown_time", Number),
        ("start", Point),
        ("goal", Point),
    ],
};

pub const RULES: Section = Section {
    name: "rules",
    keys: &[
        ("takedowns", Word(&["allowed", "forbidden", "required"])),
        ("bodies", Word(&["vanish", "stash", "anywhere"])),
        ("witnesses", Flag),
        ("time_limit", Number),
    ],
};

pub const OBSERVER: Section =
    Section { name: "observer", keys: &[("step", Scaled(0.25)), ("fov", Number), ("range", Number)] };

pub const SECTIONS: [&Section; 4] = [&GUARD, &PLAYER, &RULES, &OBSERVER];

/// The property that holds a guard's route, or refers to it. A mapping can rename it, but not set it.
pub const PATROL: &str = "patrol";

impl Wanted {
    /// The value as a level file holds it. Text is read too, since that is all that some editors have.
    pub fn take(self, property: &Property) -> Option<Value> {
        match (self, property) {
            (Number | Scaled(_), &Property::Number(number)) => number.is_finite().then(|| json!(number)),
            (Number | Scaled(_), Property::Text(text)) => {
                self.take(&Property::Number(text.trim().parse().ok()?))
            }
            (Flag, Property::Flag(flag)) => Some(json!(flag)),
            (Flag, Property::Text(text)) => text.trim().to_lowercase().parse::<bool>().ok().map(Value::from),
            (Word(words), Property::Text(text)) => {
                words.iter().find(|word| word.eq_ignore_ascii_case(text.trim())).map(|word| json!(word))
            }
            (Point, Property::Points(points)) if points.len() == 1 && points[0].is_finite() => {
                Some(json!(points[0].to_array()))
            }
            _ => None,
        }
    }

    pub fn describe(self) -> String {
        match self {
            Number | Scaled(_) => "a number".to_owned(),
            Flag => "true or false".to_owned(),
            Word(words) => format!("one of \"{}\"", words.join("\", \"")),
            Point => "a point, [x, y]".to_owned(),
        }
    }
}
