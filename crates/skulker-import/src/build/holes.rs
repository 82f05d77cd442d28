//! A level's shape is one ring. So each hole is joined to the ring on its left by a slit of no width.

use rustc_hash::FxHashMap;
use skulker::geometry::{Point, Region, Segment, signed_area};

/// A slit from an edge to the leftmost corner of a hole.
struct Slit {
    on_edge: Point,
    /// The hole's edge that starts at that corner.
    hole: usize,
}

/// One polygon for each piece of the region, which covers just that piece when filled even-odd.
pub fn polygons_of(region: &Region) -> Vec<Vec<Point>> {
    let mut slits = FxHashMap::<usize, Vec<Slit>>::default();
    let mut outlines = Vec::new();
    let mut first = 0;
    for ring in region.rings() {
        let leftmost = (0..ring.len()).min_by(|&a, &b| ring[a].x.total_cmp(&ring[b].x)).unwrap_or(0);
        if signed_area(ring) > 0.0 {
            outlines.push(first + leftmost);
        } else if let Some((edge, on_edge)) = edge_left_of(region, ring[leftmost]) {
            slits.entry(edge).or_default().push(Slit { on_edge, hole: first + leftmost });
        }
        first += ring.len();
    }
    outlines.into_iter().map(|outline| trace(region, outline, &mut slits)).collect()
}

/// The nearest edge that a ray toward -x leaves the region by. The ray runs a hair above the corner.
fn edge_left_of(region: &Region, corner: Point) -> Option<(usize, Point)> {
    let room = corner.x - region.rect().min.x;
    let mut best: Option<([f64; 2], usize)> = None;
    // Most holes have a neighbour close by, so look there first.
    for length in [room / 256.0, room / 16.0, room * 2.0] {
        region.any_edge_near(Segment::new(corner, corner - Point::X * length), 0.0, |index| {
            let Segment { from, to } = region.edges()[index];
            if from.y > corner.y && to.y <= corner.y {
                let slope = (from.x - to.x) / (from.y - to.y);
                let rank = [to.x + (corner.y - to.y) * slope, slope];
                if (corner.x - length..corner.x).contains(&rank[0])
                    && best.is_none_or(|(best, _)| rank > best)
                {
                    best = Some((rank, index));
                }
            }
            false
        });
        if let Some(([x, _], edge)) = best {
            return Some((edge, corner.with_x(x)));
        }
    }
    None
}

/// Walks round an outline, and through each slit round its hole and back.
fn trace(region: &Region, outline: usize, slits: &mut FxHashMap<usize, Vec<Slit>>) -> Vec<Point> {
    enum Step {
        Corner(Point),
        Edge { edge: usize, end: usize },
    }
    let mut polygon = Vec::new();
    let mut steps = vec![Step::Edge { edge: outline, end: outline }];
    while let Some(step) = steps.pop() {
        let (edge, end) = match step {
            Step::Corner(corner) => {
                polygon.push(corner);
                continue;
            }
            Step::Edge { edge, end } => (edge, end),
        };
        polygon.push(region.edges()[edge].from);
        if region.next_edge(edge) != end {
            steps.push(Step::Edge { edge: region.next_edge(edge), end });
        }
        // These edges run toward -y, and the last step pushed is the first taken.
        let mut here = slits.remove(&edge).unwrap_or_default();
        here.sort_by(|a, b| a.on_edge.y.total_cmp(&b.on_edge.y));
        for Slit { on_edge, hole } in here {
            let back = [Step::Corner(on_edge), Step::Corner(region.edges()[hole].from)];
            steps.extend(
                back.into_iter().chain([Step::Edge { edge: hole, end: hole }, Step::Corner(on_edge)]),
            );
        }
    }
    polygon
}
