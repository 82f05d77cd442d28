//! The report's drawing: the backdrop, the maps and the sprites as one SVG.

use skulker::explain::Maps;
use skulker::geometry::Point;
use svg::Node;
use svg::node::element::{ClipPath, Group, Path};

use crate::heat::KEY_HEIGHT;
use crate::paint::Painter;
use crate::replay::{MASK_UNIT, Replay};
use crate::{Feature, GroundMap};

/// Wide enough for the longest key.
const KEY_WIDTH: f64 = 620.0;

/// Sprite N is `#sprite-N`, and its mask is `#mask-N`. Each map is a group whose `data-map` is its name.
pub fn stage(replay: &Replay, maps: Option<&Maps>) -> String {
    let (mut painter, backdrop) = (Painter::default(), &replay.backdrop);
    let mut groups = painter.features(&backdrop.marks);
    for (maps, map) in maps.into_iter().flat_map(|maps| GroundMap::ALL.map(|map| (maps, map))) {
        let shapes = map.heat(maps).shapes(|point| backdrop.frame.to_picture(point));
        let group = painter.group(Feature::Heat, &shapes).set("data-map", map.name()).set("display", "none");
        groups.push((Feature::Heat, group));
    }
    for (index, sprite) in replay.sprites.iter().enumerate() {
        let mut group = painter.group(sprite.feature, &sprite.shapes).set("id", format!("sprite-{index}"));
        group.assign("display", "none");
        if !sprite.masks.is_empty() {
            // The mask goes on a group of its own, so that it stays put while the sprite moves.
            let mask = Path::new().set("id", format!("mask-{index}")).set("clip-rule", "evenodd");
            let clip = ClipPath::new().set("id", format!("clip-{index}"));
            let clip = clip.add(mask.set("transform", format!("scale({MASK_UNIT})")));
            group = Group::new().set("clip-path", format!("url(#clip-{index})")).add(clip).add(group);
        }
        groups.push((sprite.feature, group));
    }
    groups.sort_by_key(|(feature, _)| *feature);
    painter.document(backdrop.size, groups).set("id", "stage").set("role", "img").to_string()
}

/// The key to a map's colours, as an SVG of its own.
pub fn key(map: GroundMap, maps: &Maps) -> String {
    let mut painter = Painter::default();
    let key = painter.group(Feature::Legend, &map.heat(maps).scale.key(Point::ZERO));
    painter.document(Point::new(KEY_WIDTH, KEY_HEIGHT), vec![(Feature::Legend, key)]).to_string()
}
