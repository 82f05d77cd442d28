//! Unpacks a tile layer's cells within bounds, and checks that they are all there.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use super::element::Element;
use crate::error::{ImportError, Result};
use crate::sketch::admit_cells;

/// The bits of a cell that are not flips.
const TILE_BITS: u32 = 0x1fff_ffff;

/// The `tiled` crate sets aside this many cells for a chunk, however small.
const LEAST_CHUNK: u64 = 256;

/// How far from the origin a chunk may lie, in cells.
const FARTHEST: i64 = 1 << 30;

/// What all the layers of a map share.
pub struct Cells {
    pub is_infinite: bool,
    /// The least number that one of the map's tile sets covers.
    pub first_tile: u32,
    pub total: u64,
}

impl Cells {
    /// Leaves the layer's data as plain base64.
    pub fn unpack(&mut self, layer: &mut Element) -> Result<()> {
        let name = layer.get("name").unwrap_or_default().to_owned();
        let whole = if self.is_infinite { 0 } else { area(layer)? };
        admit_cells(&mut self.total, &name, whole)?;
        let broken = |cause: String| ImportError::damaged(format!("the layer \"{name}\" {cause}"));
        let mut all_data = layer.children.iter_mut().filter(|child| child.tag == "data");
        let (Some(data), None) = (all_data.next(), all_data.next()) else {
            return Err(broken("does not have one block of data".to_owned()));
        };
        let packing = ["encoding", "compression"].map(|key| data.attributes.remove(key).unwrap_or_default());
        data.set("encoding", "base64");
        if self.is_infinite && !data.text.is_empty() {
            return Err(broken("of an infinite map is not in chunks".to_owned()));
        }
        let blocks = if self.is_infinite { data.children.iter_mut().collect() } else { vec![data] };
        for block in blocks {
            let count = if self.is_infinite { self.admit_chunk(&name, block)? } else { whole };
            let cells =
                decode(block, &packing, count).map_err(|cause| broken(format!("cannot be read: {cause}")))?;
            if cells.len() as u64 != count {
                return Err(broken(format!("does not have the {count} cells that its size calls for")));
            }
            cells.iter().try_for_each(|&cell| self.check_tile(cell, &name))?;
            block.text =
                STANDARD.encode(cells.iter().flat_map(|cell| cell.to_le_bytes()).collect::<Vec<_>>());
            block.children.clear();
        }
        Ok(())
    }

    fn admit_chunk(&mut self, layer: &str, chunk: &Element) -> Result<u64> {
        if !["x", "y"]
            .iter()
            .all(|key| chunk.whole_number(key).is_ok_and(|it| (-FARTHEST..FARTHEST).contains(&it)))
        {
            return Err(ImportError::damaged(format!(
                "a chunk of the layer \"{layer}\" has no usable position"
            )));
        }
        let count = area(chunk)?;
        admit_cells(&mut self.total, layer, count.max(LEAST_CHUNK))?;
        Ok(count)
    }

    /// The `tiled` crate would drop a tile that no tile set covers.
    pub fn check_tile(&self, cell: u32, user: &str) -> Result<()> {
        let tile = cell & TILE_BITS;
        if tile != 0 && tile < self.first_tile {
            let cause = format!("\"{user}\" uses tile {tile}, whose tile set is missing");
            return Err(ImportError::new(cause, "add the tile set to the map"));
        }
        Ok(())
    }
}

fn area(element: &Element) -> Result<u64> {
    let [width, height] = ["width", "height"].map(|key| element.whole_number(key).map(i64::unsigned_abs));
    Ok(width?.max(1).saturating_mul(height?.max(1)))
}

/// At most one cell more than `count`, whatever the data would unpack to.
fn decode(
    block: &Element,
    packing: &[String; 2],
    count: u64,
) -> std::result::Result<Vec<u32>, Box<dyn std::error::Error>> {
    let most = count as usize + 1;
    let numbers = |cells: &mut dyn Iterator<Item = &str>| {
        cells.take(most).map(str::parse).collect::<std::result::Result<_, _>>()
    };
    match packing[0].as_str() {
        "" => Ok(numbers(&mut block.children.iter().map(|tile| tile.get("gid").unwrap_or("0")))?),
        "csv" => Ok(numbers(&mut block.text.split_terminator(',').map(str::trim))?),
        "base64" => {
            let packed = STANDARD.decode(block.text.replace(char::is_whitespace, ""))?;
            let source: Box<dyn Read> = match packing[1].as_str() {
                "" => Box::new(&packed[..]),
                "zlib" => Box::new(ZlibDecoder::new(&packed[..])),
                "gzip" => Box::new(GzDecoder::new(&packed[..])),
                "zstd" => Box::new(StreamingDecoder::new(&packed[..])?),
                other => return Err(format!("unknown compression \"{other}\"").into()),
            };
            let mut bytes = Vec::new();
            source.take(4 * most as u64).read_to_end(&mut bytes)?;
            Ok(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
        }
        other => Err(format!("unknown encoding \"{other}\"").into()),
    }
}
