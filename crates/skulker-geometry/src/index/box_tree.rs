//! A flat four-way tree of bounding boxes, searched along a segment.

use glam::{Vec2, Vec4, Vec4Swizzles};

use crate::{Point, Rect, Segment};

/// Marks a child that is an item, not a node.
const ITEM: u32 = 1 << 31;
/// Covers the rounding of a box test in single precision, as a share of the coordinates involved.
const ROUNDING: f32 = 8.0 * f32::EPSILON;
/// Median splits keep the tree at most 16 deep, and each level leaves at most three nodes waiting.
const MOST_WAITING: usize = 48;
/// The steps from the middle of the tree to its side, for sorting.
const PLACES: f32 = (1 << 28) as f32;

/// Four boxes side by side, so that one vector operation tests them all.
#[derive(Clone, Debug, Default)]
struct Node {
    centre_x: Vec4,
    centre_y: Vec4,
    half_width: Vec4,
    half_height: Vec4,
    children: [u32; 4],
    /// A bit for each child in use.
    used: u32,
}

/// Finds the numbered boxes near a segment. Boxes are stored moved and scaled to about the unit square.
#[derive(Clone, Debug, Default)]
pub(crate) struct BoxTree {
    nodes: Vec<Node>,
    origin: Point,
    scale: f64,
}

/// A box as its least x and y and then the negatives of its greatest, so that `min` unites two.
type Bounds = Vec4;

/// What is moved about while the tree is built.
#[derive(Clone, Copy)]
struct Item {
    /// The box's middle, as whole numbers that are quick to compare.
    place: [i32; 2],
    number: u32,
}

impl BoxTree {
    pub fn new(rects: impl Iterator<Item = Rect> + Clone) -> BoxTree {
        let whole = rects.clone().fold(Rect::EMPTY, Rect::union);
        let scale = whole.longer_side().recip().min(f64::MAX);
        let mut tree = BoxTree { nodes: Vec::new(), origin: whole.centre(), scale };
        let scaled = |point: Point| ((point - tree.origin) * scale).as_vec2();
        let bounds: Vec<Bounds> = rects.map(|rect| (scaled(rect.min), -scaled(rect.max)).into()).collect();
        let place = |it: &Bounds| ((it.xy() - it.zw()) * PLACES).to_array().map(|it| it as i32);
        let mut items: Vec<Item> =
            bounds.iter().zip(0..).map(|(it, number)| Item { place: place(it), number }).collect();
        if !items.is_empty() {
            tree.nodes.reserve(items.len() / 2);
            tree.add_node(&mut items, &bounds);
        }
        tree
    }

    /// Returns the box round the items.
    fn add_node(&mut self, items: &mut [Item], bounds: &[Bounds]) -> Bounds {
        let number = self.nodes.len();
        self.nodes.push(Node::default());
        let (mut lanes, mut children, mut used) = ([Bounds::INFINITY; 4], [0; 4], 0);
        for (lane, quarter) in quarters(items).into_iter().enumerate() {
            (children[lane], lanes[lane]) = match quarter {
                [] => continue,
                [item] => (item.number | ITEM, bounds[item.number as usize]),
                _ => (self.nodes.len() as u32, self.add_node(quarter, bounds)),
            };
            used |= 1 << lane;
        }
        let [left, bottom, right, top] = [0, 1, 2, 3].map(|side| Vec4::from(lanes.map(|lane| lane[side])));
        self.nodes[number] = Node {
            centre_x: (left - right) * 0.5,
            centre_y: (bottom - top) * 0.5,
            half_width: (left + right) * -0.5,
            half_height: (bottom + top) * -0.5,
            children,
            used,
        };
        lanes[0].min(lanes[1]).min(lanes[2].min(lanes[3]))
    }

    #[inline]
    fn centre_and_half(&self, from: Point, to: Point) -> (Vec2, Vec2) {
        let half = (to - from) / 2.0;
        (((from - self.origin + half) * self.scale).as_vec2(), (half * self.scale).as_vec2())
    }

    /// Offers each box within `distance` of the segment, and perhaps others, once each, until `test` passes.
    #[inline]
    pub fn any_near(&self, segment: Segment, distance: f64, mut test: impl FnMut(usize) -> bool) -> bool {
        let Some(mut node) = self.nodes.first() else { return false };
        let (centre, half) = self.centre_and_half(segment.from, segment.to);
        let span = half.abs();
        let distance = (distance * self.scale) as f32;
        let margin = distance + ROUNDING * (1.0 + distance + (centre.abs() + span).element_sum());
        let (reach, sideways) = (span + margin, margin * span.element_sum());

        let mut waiting = [0; MOST_WAITING];
        let mut count = 0;
        loop {
            // A box is missed if the x axis, the y axis or the segment's normal separates it.
            let (x, y) = (node.centre_x - centre.x, node.centre_y - centre.y);
            let across = node.half_width * span.y + node.half_height * span.x + sideways;
            let missed = x.abs().cmpgt(node.half_width + reach.x)
                | y.abs().cmpgt(node.half_height + reach.y)
                | (x * half.y - y * half.x).abs().cmpgt(across);
            let mut hits = node.used & !missed.bitmask();
            while hits != 0 {
                let child = node.children[hits.trailing_zeros() as usize % 4];
                hits &= hits - 1;
                if child & ITEM == 0 {
                    waiting[count] = child;
                    count += 1;
                } else if test((child & !ITEM) as usize) {
                    return true;
                }
            }
            if count == 0 {
                return false;
            }
            count -= 1;
            node = &self.nodes[waiting[count] as usize];
        }
    }
}

fn quarters(items: &mut [Item]) -> [&mut [Item]; 4] {
    let whole = if items.len() <= 4 { 1 } else { 4 };
    let (low, high) = halve(items, whole);
    let ((first, second), (third, fourth)) = (halve(low, whole), halve(high, whole));
    [first, second, third, fourth]
}

/// Splits near the median, across the axis on which the items are more spread out. The first part is a
/// multiple of `whole`, so that the lowest nodes are full.
fn halve(items: &mut [Item], whole: usize) -> (&mut [Item], &mut [Item]) {
    let middle = (items.len() / 2).next_multiple_of(whole).min(items.len());
    if items.len() <= 4 {
        return items.split_at_mut(middle);
    }
    let (mut least, mut most) = ([i32::MAX; 2], [i32::MIN; 2]);
    for item in &*items {
        least = [0, 1].map(|axis| least[axis].min(item.place[axis]));
        most = [0, 1].map(|axis| most[axis].max(item.place[axis]));
    }
    let axis = usize::from(most[1] - least[1] > most[0] - least[0]);
    items.select_nth_unstable_by_key(middle, |item| item.place[axis]);
    items.split_at_mut(middle)
}
