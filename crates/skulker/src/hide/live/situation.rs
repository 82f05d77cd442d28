//! What one agent has to go on when it chooses a move.

use crate::geometry::{Point, Segment};
use crate::hide::sight::{Light, ShadowEdges};
use crate::level::Level;

#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub level: &'a Level,
    pub light: &'a Light,
    pub shadows: &'a ShadowEdges,
    pub at: Point,
    /// Whether the agent will be seen if it stays.
    pub is_lit: bool,
    /// How far it can go.
    pub stride: f64,
    pub radius: f64,
    /// Where the agents near it are going, and how far from them it must keep.
    pub neighbours: &'a [Point],
    pub gap: f64,
}

impl Situation<'_> {
    pub fn can_stay(&self) -> bool {
        !self.is_lit && self.has_room(self.at)
    }

    /// Whether a place within the stride will do.
    #[inline]
    pub fn allows(&self, to: Point) -> bool {
        self.has_room(to) && self.can_reach(to) && !self.light.shows(self.level, to)
    }

    #[inline]
    pub fn can_reach(&self, to: Point) -> bool {
        self.level.ground.fits(Segment::new(self.at, to), self.radius)
    }

    #[inline]
    pub fn is_hidden_with_room(&self, place: Point) -> bool {
        self.has_room(place) && !self.light.shows(self.level, place)
    }

    #[inline]
    fn has_room(&self, place: Point) -> bool {
        self.neighbours.iter().all(|neighbour| neighbour.distance_squared(place) >= self.gap * self.gap)
    }
}

/// `first`, then `first` turned ever further to the left and to the right by the unit vector `turn`.
pub fn fan(first: Point, turn: Point, count: usize) -> impl Iterator<Item = Point> {
    let mut sides = [first; 2];
    (0..count).map(move |number| {
        let side = &mut sides[number % 2];
        if number > 0 {
            *side = side.rotate(if number % 2 == 1 { turn } else { turn.with_y(-turn.y) });
        }
        *side
    })
}
