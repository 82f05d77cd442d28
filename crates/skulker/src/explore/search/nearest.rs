//! Finds the nearest node, in space and time, from which a sample can be reached.
//!
//! A second counts as far as the player can run in it. The libraries' nearest-neighbour trees cannot prune by
//! what is reachable, which rules out six nodes in seven, so this is an octree that can. It works in single
//! precision, four boxes or points at a time; the caller checks the move exactly.

use glam::{Vec3, Vec4};

use crate::geometry::{Point, Rect};

/// Vectors of points in a leaf.
const ROWS: usize = 8;
/// Marks a child that is a leaf, not a branch.
const LEAF: u32 = 1 << 31;
const NO_CHILD: u32 = u32::MAX;
/// A full leaf this small, as a share of the whole, holds one point many times over and takes no more.
const SMALLEST_CELL: f32 = 1e-12;

/// Four bounding boxes side by side, axis by axis: x, y and time.
#[derive(Clone, Copy)]
struct Boxes {
    least: [Vec4; 3],
    most: [Vec4; 3],
}

/// A cube cut in eight.
struct Branch {
    boxes: [Boxes; 2],
    children: [u32; 8],
    centre: Vec3,
    half_side: f32,
}

/// Four points side by side.
#[derive(Clone, Copy)]
struct Row {
    place: [Vec4; 3],
    /// The square of each one's share of the top speed.
    pace: Vec4,
}

struct Leaf {
    rows: [Row; ROWS],
    nodes: [u32; 4 * ROWS],
    count: usize,
}

pub(super) struct Nearest {
    origin: Point,
    scale: f64,
    top_speed: f64,
    branches: Vec<Branch>,
    leaves: Vec<Leaf>,
    /// A leaf that was emptied by a split.
    spare: Option<u32>,
}

struct Best {
    distance_squared: f32,
    node: Option<u32>,
}

impl Branch {
    fn new(centre: Vec3, half_side: f32) -> Branch {
        let empty = Boxes { least: [Vec4::INFINITY; 3], most: [Vec4::NEG_INFINITY; 3] };
        Branch { boxes: [empty; 2], children: [NO_CHILD; 8], centre, half_side }
    }
}

impl Leaf {
    const EMPTY: Leaf = Leaf {
        rows: [Row { place: [Vec4::ZERO, Vec4::ZERO, Vec4::INFINITY], pace: Vec4::ZERO }; ROWS],
        nodes: [0; 4 * ROWS],
        count: 0,
    };
}

impl Nearest {
    /// For nodes in `extent` during the first `span` seconds.
    pub fn new(extent: Rect, span: f64, top_speed: f64) -> Nearest {
        Nearest {
            origin: extent.min,
            scale: extent.longer_side().max(span * top_speed).recip(),
            top_speed,
            branches: vec![Branch::new(Vec3::splat(0.5), 0.5)],
            leaves: vec![],
            spare: None,
        }
    }

    fn in_cube(&self, at: Point, time: f64) -> Vec3 {
        ((at - self.origin).extend(time * self.top_speed) * self.scale).as_vec3()
    }

    /// Adds a node that can be left at `time`, at up to `speed`.
    pub fn insert(&mut self, node: u32, at: Point, time: f64, speed: f64) {
        let share = (speed / self.top_speed) as f32;
        self.insert_below(0, node, self.in_cube(at, time), share * share);
    }

    fn insert_below(&mut self, mut index: usize, node: u32, place: Vec3, pace: f32) {
        loop {
            let branch = &mut self.branches[index];
            let is_above = place.cmpge(branch.centre);
            let octant = is_above.bitmask() as usize;
            let (boxes, lane) = (&mut branch.boxes[octant / 4], octant % 4);
            for axis in 0..3 {
                boxes.least[axis][lane] = boxes.least[axis][lane].min(place[axis]);
                boxes.most[axis][lane] = boxes.most[axis][lane].max(place[axis]);
            }
            if branch.children[octant] == NO_CHILD {
                let leaf = self.spare.take().unwrap_or_else(|| {
                    self.leaves.push(Leaf::EMPTY);
                    self.leaves.len() as u32 - 1
                });
                branch.children[octant] = leaf | LEAF;
            }
            let child = branch.children[octant];
            if child & LEAF == 0 {
                index = child as usize;
                continue;
            }
            let leaf = &mut self.leaves[(child & !LEAF) as usize];
            if let Some(row) = leaf.rows.get_mut(leaf.count / 4) {
                let lane = leaf.count % 4;
                (0..3).for_each(|axis| row.place[axis][lane] = place[axis]);
                row.pace[lane] = pace;
                leaf.nodes[leaf.count] = node;
                leaf.count += 1;
                return;
            }
            if branch.half_side < SMALLEST_CELL {
                return;
            }
            let half_side = branch.half_side / 2.0;
            let centre = branch.centre + Vec3::select(is_above, Vec3::ONE, Vec3::NEG_ONE) * half_side;
            self.branches[index].children[octant] = self.branches.len() as u32;
            index = self.split(child & !LEAF, Branch::new(centre, half_side));
        }
    }

    /// Moves a leaf's points into a new branch, and gives that branch's index.
    fn split(&mut self, leaf: u32, branch: Branch) -> usize {
        let index = self.branches.len();
        self.branches.push(branch);
        let full = std::mem::replace(&mut self.leaves[leaf as usize], Leaf::EMPTY);
        self.spare = Some(leaf);
        for (slot, node) in full.nodes.into_iter().enumerate() {
            let (row, lane) = (&full.rows[slot / 4], slot % 4);
            self.insert_below(index, node, Vec3::from(row.place.map(|axis| axis[lane])), row.pace[lane]);
        }
        index
    }

    /// The nearest of the nodes from which there is time to get to `at` by `time`.
    pub fn before(&self, at: Point, time: f64) -> Option<u32> {
        let mut best = Best { distance_squared: f32::INFINITY, node: None };
        self.search(&self.branches[0], &self.in_cube(at, time).to_array().map(Vec4::splat), &mut best);
        best.node
    }

    fn search(&self, branch: &Branch, sample: &[Vec4; 3], best: &mut Best) {
        let mut bounds = branch.boxes.each_ref().map(|boxes| least_distances(boxes, sample));
        loop {
            let least = bounds[0].min(bounds[1]).min_element();
            if least >= best.distance_squared {
                return;
            }
            let is_least = bounds.map(|bounds| bounds.cmpeq(Vec4::splat(least)).bitmask());
            let octant = (is_least[0] | is_least[1] << 4).trailing_zeros() % 8;
            let [low, high] = [Vec4::new(0.0, 1.0, 2.0, 3.0), Vec4::new(4.0, 5.0, 6.0, 7.0)]
                .map(|octants| octants.cmpeq(Vec4::splat(octant as f32)));
            bounds =
                [Vec4::select(low, Vec4::INFINITY, bounds[0]), Vec4::select(high, Vec4::INFINITY, bounds[1])];
            match branch.children[octant as usize] {
                child if child & LEAF == 0 => self.search(&self.branches[child as usize], sample, best),
                child => scan(&self.leaves[(child & !LEAF) as usize], sample, best),
            }
        }
    }
}

/// For each box, at most the squared distance to any point of it that can reach the sample.
#[inline]
fn least_distances(boxes: &Boxes, sample: &[Vec4; 3]) -> Vec4 {
    let gap =
        |axis: usize| (boxes.least[axis] - sample[axis]).max(sample[axis] - boxes.most[axis]).max(Vec4::ZERO);
    let (x, y, time) = (gap(0), gap(1), gap(2));
    let across = x * x + y * y;
    let longest = sample[2] - boxes.least[2];
    let is_in_time = across.cmplt(longest * longest.abs());
    Vec4::select(is_in_time, across + across.max(time * time), Vec4::INFINITY)
}

#[inline]
fn scan(leaf: &Leaf, sample: &[Vec4; 3], best: &mut Best) {
    let (mut least, mut rows) = (Vec4::INFINITY, Vec4::ZERO);
    for (index, row) in leaf.rows[..leaf.count.div_ceil(4)].iter().enumerate() {
        let [x, y, time] = [0, 1, 2].map(|axis| sample[axis] - row.place[axis]);
        let (across, along) = (x * x + y * y, time * time.abs());
        let is_better = across.cmplt(along * row.pace) & (across + along).cmplt(least);
        least = Vec4::select(is_better, across + along, least);
        rows = Vec4::select(is_better, Vec4::splat(index as f32), rows);
    }
    let distance_squared = least.min_element();
    if distance_squared < best.distance_squared {
        let lane = least.cmpeq(Vec4::splat(distance_squared)).bitmask().trailing_zeros() as usize;
        *best = Best { distance_squared, node: Some(leaf.nodes[4 * rows[lane] as usize + lane]) };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIELD: Rect = Rect { min: Point::new(1e6, -1e6), max: Point::new(1e6 + 40.0, -1e6 + 40.0) };

    #[test]
    fn agrees_with_looking_at_every_node() {
        let mut rng = fastrand::Rng::with_seed(4);
        let mut index = Nearest::new(FIELD, 50.0, 3.0);
        let mut nodes: Vec<(Point, f64, f64)> = vec![];
        for number in 0..3000 {
            let (at, time) = (FIELD.min + Point::new(rng.f64(), rng.f64()) * 40.0, rng.f64() * 50.0);
            let distance =
                |node: usize| nodes[node].0.distance_squared(at) + (3.0 * (time - nodes[node].1)).powi(2);
            let in_time = |&node: &usize| nodes[node].0.distance(at) < nodes[node].2 * (time - nodes[node].1);
            let nearest =
                (0..nodes.len()).filter(in_time).min_by(|&a, &b| distance(a).total_cmp(&distance(b)));
            assert_eq!(index.before(at, time), nearest.map(|node| node as u32));
            let speed = [3.0, 1.0, 0.0][number % 3];
            index.insert(number as u32, at, time, speed);
            nodes.push((at, time, speed));
        }
    }

    #[test]
    fn takes_one_point_any_number_of_times() {
        let mut index = Nearest::new(FIELD, 50.0, 3.0);
        (0..1000).for_each(|node| index.insert(node, FIELD.centre(), 1.0, 3.0));
        assert_eq!(index.before(FIELD.centre(), 2.0), Some(0));
        assert!(index.branches.len() < 50);
    }
}
