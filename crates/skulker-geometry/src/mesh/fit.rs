//! Making cuts meet the boundary, and each other, exactly where they do so but for rounding.
//!
//! Otherwise cuts along one line would cross again and again, a cut could stop just short of a wall, and
//! crossings beside a pinch could be rounded to the same points on both sides and open it.

use crate::index::{Anchors, BoxTree};
use crate::shapes::by_coordinates;
use crate::{Point, Rect, Region, Segment};

/// The overlay cancels edges that coincide in opposite senses, so all cuts are made to run this way.
/// It is a slope that no level is drawn at right angles to.
const CUT_SENSE: Point = Point::new(1.0, std::f64::consts::FRAC_1_PI);

/// The region's edges, and the cuts that do not repeat them or each other. Nothing moves much more than `gap`.
pub(super) fn fit_together(region: &Region, cuts: &[Segment], gap: f64) -> (Vec<Segment>, Vec<Segment>) {
    let frame = region.rect().grown(2.0 * gap);
    let cuts = cuts.iter().filter(|cut| cut.vector().is_finite()).filter_map(|cut| cut.clipped_to(frame));
    let vertices = region.edges().iter().map(|edge| edge.from);
    let points: Vec<Point> = vertices.chain(cuts.flat_map(|cut| [cut.from, cut.to])).collect();
    let first_end = region.edges().len();
    if points.len() == first_end {
        return (region.edges().to_vec(), Vec::new());
    }
    let tree = BoxTree::new(points.iter().map(|&point| Rect::around([point])));
    let anchors = Anchors::new(&points, &tree, gap, first_end);
    let boundary = boundary_through(region, &anchors, first_end);

    let (mut cuts, mut path) = (Vec::new(), Vec::new());
    for start in (first_end..points.len()).step_by(2) {
        path.clear();
        anchors.add_path(start, start + 1, &mut path);
        path.push(anchors.merged[start + 1]);
        cuts.extend(legs(&path).map(in_cut_sense));
    }
    let order = |a: &Segment, b: &Segment| by_coordinates(a.from, b.from).then(by_coordinates(a.to, b.to));
    let mut walls: Vec<Segment> = boundary.iter().copied().map(in_cut_sense).collect();
    walls.sort_unstable_by(order);
    cuts.sort_unstable_by(order);
    cuts.dedup();
    cuts.retain(|cut| walls.binary_search_by(|wall| order(wall, cut)).is_err());
    (boundary, cuts)
}

/// Each end of a cut that is beside the boundary is taken into the nearest edge only, so that no two edges merge.
fn boundary_through(region: &Region, anchors: &Anchors, first_end: usize) -> Vec<Segment> {
    let mut beside = Vec::new();
    for (number, &edge) in region.edges().iter().enumerate() {
        anchors.for_each_beside(edge, |anchor, point| {
            if anchor >= first_end {
                beside.push((anchor, edge.distance_to(point), number));
            }
        });
    }
    beside.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    beside.dedup_by_key(|&mut (anchor, ..)| anchor);
    let stop = |(anchor, _, edge): (usize, f64, usize)| {
        let point = anchors.merged[anchor];
        (edge, region.edges()[edge].closest_share(point), point)
    };
    let mut stops: Vec<_> = beside.into_iter().map(stop).collect();
    stops.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));

    let mut stops = stops.into_iter().peekable();
    let (mut boundary, mut path) = (Vec::with_capacity(region.edges().len()), Vec::new());
    for (number, edge) in region.edges().iter().enumerate() {
        path.clear();
        path.push(edge.from);
        path.extend(std::iter::from_fn(|| stops.next_if(|stop| stop.0 == number)).map(|stop| stop.2));
        path.push(edge.to);
        boundary.extend(legs(&path));
    }
    boundary
}

fn legs(path: &[Point]) -> impl Iterator<Item = Segment> {
    path.windows(2).filter(|pair| pair[0] != pair[1]).map(|pair| Segment::new(pair[0], pair[1]))
}

fn in_cut_sense(segment: Segment) -> Segment {
    if segment.vector().dot(CUT_SENSE) < 0.0 { Segment::new(segment.to, segment.from) } else { segment }
}
