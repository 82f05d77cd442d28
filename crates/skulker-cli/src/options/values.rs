//! Parsers for the numbers in options.

use clap::builder::RangedU64ValueParser;
use skulker::geometry::Point;
use skulker::level::limits;

pub fn seconds(text: &str) -> Result<f64, String> {
    between(text, 0.0, limits::TIME_LIMIT)
}

pub fn distance(text: &str) -> Result<f64, String> {
    between(text, 0.0, limits::MAGNITUDE)
}

pub fn between(text: &str, least: f64, most: f64) -> Result<f64, String> {
    let number = text.parse().ok().filter(|number| (least..=most).contains(number));
    number.ok_or_else(|| format!("expected a number from {least} to {most}"))
}

pub fn count(most: usize) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=most as u64)
}

pub fn point(text: &str) -> Result<Point, &'static str> {
    let number = |text: &str| text.trim().parse::<f64>().ok().filter(|it| it.abs() <= limits::MAGNITUDE);
    let point = text.split_once(',').and_then(|(x, y)| Some(Point::new(number(x)?, number(y)?)));
    point.ok_or("expected two numbers with a comma between, such as 12.5,-3")
}
