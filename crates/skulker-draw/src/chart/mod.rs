//! Line charts and heat maps on a pair of axes.

mod axes;
mod series;
mod sweep;

use skulker::geometry::{Point, Rect};

use crate::heat::KEY_HEIGHT;
use crate::layout::PADDING;
use crate::style::palette::PAPER;
use crate::{Feature, Frame, Heading, HeatMap, Mark, Picture, Shape};
use axes::Axes;
pub use axes::Axis;
pub use series::{Reading, Series};
pub use sweep::sweep_picture;

const WIDTH: f64 = 760.0;
const PLOT: Rect = Rect { min: Point::new(76.0, 78.0), max: Point::new(WIDTH - 32.0, 438.0) };
/// Room under the plot for the numbers and the label of the x axis.
const BELOW_PLOT: f64 = 52.0;

/// Lines, a heat map or both, on a pair of axes.
///
/// ```
/// use skulker_draw::{Axis, Chart, Heading, Reading, Series};
///
/// let readings = vec![Reading::new(0.0, 10.0), Reading::new(5.0, 40.0).between(35.0, 45.0)];
/// let chart = Chart {
///     heading: Heading::new("Wins", "of 100 runs"),
///     x: Axis::new("seconds"),
///     y: Axis::new("wins").spanning(0.0, 100.0),
///     series: vec![Series { name: "naive".into(), readings }],
///     heat: None,
/// };
/// assert!(chart.picture().to_svg().contains("naive"));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Chart {
    /// The words at the top.
    pub heading: Heading,
    /// The axis along the bottom.
    pub x: Axis,
    /// The axis up the side.
    pub y: Axis,
    /// Each has its own colour, dashes and marker.
    pub series: Vec<Series>,
    /// Painted under the lines.
    pub heat: Option<HeatMap>,
}

impl Chart {
    /// Lays the chart out. A reading that is not finite leaves a gap in its line.
    pub fn picture(&self) -> Picture {
        let readings = self.series.iter().flat_map(Series::drawable).flat_map(Reading::extremes);
        let data = Rect::around(readings.chain(self.heat.iter().flat_map(|heat| heat.area.corners())));
        let axes = Axes::new([&self.x, &self.y], data, self.heat.is_none(), PLOT);

        let mut foot = Point::new(PLOT.min.x, PLOT.max.y + BELOW_PLOT);
        let (mut key, height) = series::legend(&self.series, foot, PLOT.size().x);
        foot.y += height;
        let mut heat_shapes = Vec::new();
        if let Some(heat) = &self.heat {
            heat_shapes = heat.shapes(|point| axes.to_picture(point));
            key.extend(heat.scale.key(foot));
            foot.y += KEY_HEIGHT;
        }
        let size = Point::new(WIDTH, foot.y + PADDING / 2.0);
        let lines = self.series.iter().enumerate().flat_map(|(index, series)| series.shapes(index, &axes));
        let layers = [
            (
                Feature::Paper,
                vec![Shape::polygon(Rect { min: Point::ZERO, max: size }.corners(), PAPER, None)],
            ),
            (Feature::Heat, heat_shapes),
            (Feature::Grid, axes.grid()),
            (Feature::Series, lines.collect()),
            (Feature::Margin, [self.heading.shapes(), axes.margins()].concat()),
            (Feature::Legend, key),
        ];
        let marks = layers
            .into_iter()
            .flat_map(|(feature, shapes)| shapes.into_iter().map(move |shape| Mark { feature, shape }));
        Picture { size, frame: Frame::new(PLOT, PLOT.centre(), 1.0, true), marks: marks.collect() }
    }
}
