//! Where Tiled draws a tile, and so where its collision shapes lie.

use kurbo::Affine;
use skulker::geometry::{Point, Rect};
use tiled::{FillMode, ObjectAlignment, ObjectData, ObjectShape, TileRenderSize, Tileset};

use crate::sketch::{Figure, flip, rotation, widened};

/// A tile, and how it is flipped.
#[derive(Clone, Copy)]
pub struct PlacedTile<'a> {
    pub set: &'a Tileset,
    pub id: u32,
    /// Horizontally, vertically and diagonally.
    pub flips: [bool; 3],
}

impl PlacedTile<'_> {
    /// The size of its picture.
    pub fn size(&self) -> Point {
        let own = self.set.get_tile(self.id).and_then(|tile| tile.image_rect);
        let own = own.map(|rect| Point::new(rect.width.into(), rect.height.into()));
        own.unwrap_or(Point::new(self.set.tile_width.into(), self.set.tile_height.into())).max(Point::ONE)
    }

    /// From its picture to a cell whose top left corner is the origin. It stands on the cell's bottom left.
    pub fn in_cell(&self, cell: Point) -> Affine {
        let size = if self.set.tile_render_size == TileRenderSize::Grid { cell } else { self.size() };
        Affine::translate((0.0, cell.y)) * self.standing(size)
    }

    /// From its picture to an object of this size, whose position is the origin.
    pub fn as_object(&self, size: Point) -> Affine {
        use ObjectAlignment::*;
        let across = match self.set.object_alignment {
            Unspecified | TopLeft | Left | BottomLeft => 0.0,
            Top | Center | Bottom => 0.5,
            TopRight | Right | BottomRight => 1.0,
        };
        let up = match self.set.object_alignment {
            Unspecified | BottomLeft | Bottom | BottomRight => 0.0,
            Left | Center | Right => 0.5,
            TopLeft | Top | TopRight => 1.0,
        };
        Affine::translate((-across * size.x, up * size.y)) * self.standing(size)
    }

    /// From its picture to a box of this size whose bottom left corner is the origin.
    fn standing(&self, size: Point) -> Affine {
        let picture = self.size();
        let mut scale = size / picture;
        if self.set.fill_mode == FillMode::PreserveAspectFit {
            scale = Point::splat(scale.min_element());
        }
        let turned = if self.flips[2] { Point::new(size.y, size.x) } else { size };
        let offset = Point::new(self.set.offset_x.into(), self.set.offset_y.into()) * scale;
        let centre = Point::new(turned.x, -turned.y) / 2.0 + offset;
        Affine::translate((centre.x, centre.y))
            * flip(self.flips)
            * Affine::scale_non_uniform(scale.x, scale.y)
            * Affine::translate((-picture.x / 2.0, -picture.y / 2.0))
    }
}

/// From an object's own coordinates to its layer's.
pub fn object_transform(object: &ObjectData) -> Affine {
    Affine::translate((widened(object.x), widened(object.y)))
        * rotation(widened(object.rotation).to_radians())
}

/// An object's outline in its own coordinates. Points and text have none.
pub fn object_figure(object: &ObjectData) -> Option<Figure> {
    let frame = |width, height| Rect { min: Point::ZERO, max: point((width, height)) };
    match object.shape {
        ObjectShape::Rect { width, height } => Some(Figure::polygon(frame(width, height).corners())),
        ObjectShape::Ellipse { width, height } => Some(Figure::ellipse(frame(width, height))),
        ObjectShape::Capsule { width, height } => Some(Figure::capsule(frame(width, height))),
        ObjectShape::Polyline { ref points } => Some(Figure::line(points.iter().copied().map(point))),
        ObjectShape::Polygon { ref points } => {
            Some(Figure { is_route: true, ..Figure::polygon(points.iter().copied().map(point)) })
        }
        _ => None,
    }
}

pub fn point((x, y): (f32, f32)) -> Point {
    Point::new(widened(x), widened(y))
}
