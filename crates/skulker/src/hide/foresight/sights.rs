//! What is seen from each post, kept only where there is something to see.

use rayon::prelude::*;

use crate::geometry::{Point, View};
use crate::hide::raster::{Brush, Grid};
use crate::level::Level;

/// Posts that are looked from to judge the size of a view.
const SAMPLE: usize = 128;

/// The cells of the agents' grid that are in line of sight from a post and not in cover.
pub struct Sight {
    /// The words of the grid that have any such cell, and those cells.
    words: Box<[Word]>,
    /// The distance to the furthest point in sight.
    pub depth: f64,
}

/// Packed, since these are most of the planner's memory.
#[derive(Clone, Copy)]
#[repr(C, packed(2))]
struct Word {
    number: u16,
    cells: u64,
}

impl Sight {
    #[inline(always)]
    pub fn words(&self) -> impl Iterator<Item = (usize, u64)> {
        self.words.iter().map(|&Word { number, cells }| (usize::from(number), cells))
    }
}

/// One for each of `posts`.
pub fn sights(level: &Level, posts: Grid, cells: Grid) -> Vec<Sight> {
    let covered = Brush::new(cells, 0.0).region(&level.cover);
    let tools = || (Brush::new(cells, 0.0), View::default(), Vec::new());
    let look = |(brush, view, words): &mut (Brush, View, Vec<Word>), post| {
        let eye = posts.centre(post);
        level.visibility().polygon_into(eye, view);
        brush.trace(view.ring(), Point::ZERO, f64::INFINITY);
        words.clear();
        brush.fill(|word, lit| {
            let number = u16::try_from(word).expect("the agents' grid is bounded");
            words.push(Word { number, cells: lit & !covered[word] });
        });
        let depth = view.ring().iter().map(|corner| corner.distance_squared(eye)).fold(0.0, f64::max).sqrt();
        Sight { words: words.as_slice().into(), depth }
    };
    (0..posts.count()).into_par_iter().map_init(tools, look).collect()
}

/// About how much memory a sight takes in this level.
pub fn usual_bytes(level: &Level, cells: Grid) -> usize {
    let sample = sights(level, Grid::fitted(level, 0.0, SAMPLE), cells);
    size_of::<Sight>() + sample.iter().map(|it| size_of_val(&*it.words)).sum::<usize>() / sample.len()
}
