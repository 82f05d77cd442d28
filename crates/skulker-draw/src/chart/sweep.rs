//! The chart of a sweep.

use skulker::geometry::{Point, Rect};
use skulker::sweep::{Cell, Column, Range, Row};

use super::{Axis, Chart, Reading, Series};
use crate::{Heading, HeatMap, HeatScale, Picture};

/// Charts the figure in `columns[shown]` against the one or two `ranges` that made the rows.
///
/// One range gives a line, and a range of numbers with one of words gives a line for each word. Otherwise two
/// give a heat map. A row without that figure leaves a gap.
pub fn sweep_picture(
    ranges: &[Range],
    columns: &[Column],
    rows: &[Row],
    shown: usize,
    note: &str,
) -> Picture {
    let names: Vec<&str> = ranges.iter().map(|range| range.setting().name).collect();
    let Some(column) = columns.get(shown) else { return Chart::default().picture() };
    let factor = if column.is_share { 100.0 } else { 1.0 };
    let figure = |row: &Row, index: usize| {
        row.figures.get(index).and_then(Cell::number).map_or(f64::NAN, |n| n * factor)
    };
    let reading = |x: f64, row: &Row| {
        let reading = Reading::new(x, figure(row, shown));
        column.interval.map_or(reading, |[low, high]| reading.between(figure(row, low), figure(row, high)))
    };
    let most = if column.is_share { 100.0 } else { 0.0 };
    let has_gaps = rows.iter().any(|row| figure(row, shown).is_nan());
    let note = format!("{note}{}", if has_gaps { "; blank where there is no figure" } else { "" });
    let mut chart = Chart {
        heading: Heading::new(format!("{} by {}", column.name.replace('_', " "), names.join(" and ")), note),
        y: Axis::new(column.label).spanning(0.0, most),
        ..Chart::default()
    };
    let lines = |along: usize, name: String, rows: &mut dyn Iterator<Item = &Row>| {
        let mut readings: Vec<Reading> =
            rows.filter_map(|row| Some(reading(row.values.get(along)?.number()?, row))).collect();
        readings.sort_by(|a, b| a.at.x.total_cmp(&b.at.x));
        Series { name, readings }
    };
    match ranges {
        [only] if only.is_of_words() => {
            chart.x = named_axis(only);
            let point = |(x, row)| Series { name: String::new(), readings: vec![reading(f64::from(x), row)] };
            chart.series = (0..).zip(rows).map(point).collect();
        }
        [only] => {
            chart.x = number_axis(only);
            chart.series = vec![lines(0, String::new(), &mut rows.iter())];
        }
        [first, second] if first.is_of_words() != second.is_of_words() => {
            let (along, words) = if first.is_of_words() { (1, 0) } else { (0, 1) };
            chart.x = number_axis(&ranges[along]);
            let line = |word: &Cell| {
                lines(
                    along,
                    word.to_string(),
                    &mut rows.iter().filter(|row| row.values.get(words) == Some(word)),
                )
            };
            chart.series = ranges[words].values().iter().map(line).collect();
        }
        [across, up] => {
            let (width, height) = (across.values().len(), up.values().len());
            let cell = |at: usize| {
                rows.get(at % width * height + at / width).map_or(f64::NAN, |row| figure(row, shown))
            };
            let values: Vec<f32> = (0..width * height).map(|at| cell(at) as f32).collect();
            let most = values.iter().map(|&value| f64::from(value)).fold(most, f64::max);
            let area = Rect { min: Point::splat(-0.5), max: Point::new(width as f64, height as f64) - 0.5 };
            (chart.x, chart.y) = (named_axis(across), named_axis(up));
            let scale = HeatScale::new(column.label, 0.0, if most > 0.0 { most } else { 1.0 });
            chart.heat = Some(HeatMap { area, columns: width, values, scale });
        }
        _ => {}
    }
    chart.picture()
}

/// Spans all the values, even those that gave no figure.
fn number_axis(range: &Range) -> Axis {
    let numbers = range.values().iter().filter_map(Cell::number);
    Axis::new(range.setting().name)
        .spanning(numbers.clone().fold(f64::INFINITY, f64::min), numbers.fold(f64::NEG_INFINITY, f64::max))
}

fn named_axis(range: &Range) -> Axis {
    Axis::new(range.setting().name).naming(range.values().iter().map(Cell::to_string).collect())
}
