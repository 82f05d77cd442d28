//! Moving AI grids: a short header, and a letter for each cell.

use skulker::geometry::{Point, Rect};

use crate::Role;
use crate::error::{ImportError, Result};
use crate::sketch::{Node, Sketch};

const FREE: &str = ".GS";
const TERRAINS: [(&str, &str, Role); 3] =
    [("@O", "out of bounds", Role::Wall), ("T", "trees", Role::Wall), ("W", "water", Role::Fence)];

pub fn read(text: &str) -> Result<Sketch> {
    let mut lines = text.lines().map(str::trim);
    let header: Vec<_> = lines.by_ref().take_while(|line| *line != "map").take(8).collect();
    let [width, height] = ["width", "height"].map(|key| {
        let number = header.iter().find_map(|line| line.strip_prefix(key)?.trim().parse::<u32>().ok());
        number.ok_or_else(|| {
            ImportError::damaged(format!("a Moving AI map gives its `{key}` above the line `map`"))
        })
    });
    let (width, height) = (width?, height?);
    let mut sketch = Sketch::of_size(Point::new(width.into(), height.into()), 1.0);
    sketch.admit_cells("map", u64::from(width) * u64::from(height))?;

    let mut cells = TERRAINS.map(|_| Vec::new());
    let mut rows = 0;
    for (y, row) in lines.filter(|row| !row.is_empty()).enumerate() {
        rows += 1;
        if row.len() != width as usize || rows > height {
            return Err(ImportError::damaged(format!("row {y} does not fit a map of {width} by {height}")));
        }
        for (x, letter) in row.chars().enumerate().filter(|&(_, letter)| !FREE.contains(letter)) {
            let terrain = TERRAINS.iter().position(|(letters, ..)| letters.contains(letter));
            let unknown =
                || ImportError::damaged(format!("the cell at {x},{y} has the unknown terrain {letter:?}"));
            cells[terrain.ok_or_else(unknown)?].push(Point::new(x as f64, y as f64));
        }
    }
    if rows < height {
        return Err(ImportError::damaged(format!("it has {rows} rows, but its height is {height}")));
    }
    for ((_, name, role), cells) in TERRAINS.into_iter().zip(cells).filter(|(_, cells)| !cells.is_empty()) {
        let layer = sketch.add(Node::layer(name, None))?;
        let tile = Node::tile(layer, Rect { min: Point::ZERO, max: Point::ONE }, cells.into());
        sketch.add(Node { presumed: Some(role), ..tile })?;
    }
    Ok(sketch)
}
