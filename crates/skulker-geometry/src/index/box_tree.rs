//! A flat four-way tree of bounding boxes, searched along a segment.

use glam::{Vec2, Vec4};

use crate::{Point, Rect, Segment};

/// Marks a child that is an item, not a node.
const ITEM: u32 = 1 << 31;
/// Covers the rounding of a box test in single precision, as a share of the coordinates involved.
const ROUNDING: f32 = 8.0 * f32::EPSILON;
/// Median splits keep the tree at most 16 deep, and each level leaves at most three nodes waiting.
const MOST_WAITING: usize = 48;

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

struct Item {
    rect: Rect,
    number: u32,
}

impl BoxTree {
    pub fn new(rects: impl Iterator<Item = Rect>) -> BoxTree {
        let mut items: Vec<Item> = rects.zip(0..).map(|(rect, number)| Item { rect, number }).collect();
        if items.is_empty() {
            return BoxTree::default();
        }
        let whole = bounds(&items);
        let nodes = Vec::with_capacity(items.len() / 2);
        let mut tree = BoxTree { nodes, origin: whole.centre(), scale: whole.longer_side().recip() };
        tree.add_node(&mut items);
        tree
    }

    fn add_node(&mut self, items: &mut [Item]) -> u32 {
        let number = self.nodes.len();
        self.nodes.push(Node::default());
        let (low, high) = halve(items);
        let ((first, second), (third, fourth)) = (halve(low), halve(high));
        for (lane, quarter) in [first, second, third, fourth].into_iter().enumerate() {
            let child = match quarter {
                [] => continue,
                [item] => item.number | ITEM,
                _ => self.add_node(quarter),
            };
            let rect = bounds(quarter);
            let (centre, half) = self.centre_and_half(rect.min, rect.max);
            let node = &mut self.nodes[number];
            (node.centre_x[lane], node.centre_y[lane]) = centre.into();
            (node.half_width[lane], node.half_height[lane]) = half.into();
            node.children[lane] = child;
            node.used |= 1 << lane;
        }
        number as u32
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

fn bounds(items: &[Item]) -> Rect {
    items.iter().fold(Rect::EMPTY, |rect, item| rect.union(item.rect))
}

/// Splits near the median, across the axis on which the items are more spread out.
fn halve(items: &mut [Item]) -> (&mut [Item], &mut [Item]) {
    if items.len() > 2 {
        let spread = Rect::around(items.iter().map(|item| item.rect.centre())).size();
        let axis = usize::from(spread.y > spread.x);
        let key = |item: &Item| item.rect.min[axis] + item.rect.max[axis];
        items.select_nth_unstable_by(items.len() / 2, |a, b| key(a).total_cmp(&key(b)));
    }
    items.split_at_mut(items.len() / 2)
}
