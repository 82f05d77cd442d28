//! The level with time as a third axis, in which a view is a solid and a plan a rising line.

use skulker::geometry::{Arcs, Point, Rect, direction};
use skulker::level::{Guard, Level};
use skulker::plan::Plan;

use crate::layout::{PADDING, Ticks, ink, legend};
use crate::scene::terrain::Terrain;
use crate::scene::wording::{name, seconds};
use crate::style::areas::AreaStyle;
use crate::style::lines::LineStyle;
use crate::style::palette::{GUARD_INK, INK, LIGHT, LIGHT_EDGE, MUTED, PAPER};
use crate::style::symbols;
use crate::{Feature, Frame, Heading, Mark, Picture, Shape, Stroke, Text, Weight};

/// The floor is turned by this many radians, and then squashed to this share of its depth.
const TURN: f64 = -0.3;
const SQUASH: f64 = 0.5;
/// The pixels that the floor fits into, and those that time rises through.
const FLOOR: Point = Point::new(860.0, 400.0);
const RISE: f64 = 380.0;
const CORNER: Point = Point::new(80.0, 70.0);
const WIDTH: f64 = FLOOR.x + 2.0 * CORNER.x;
/// A view is drawn at this many times, unless that would make more than `MOST_SLICES` in all.
const SLICES: usize = 90;
const MOST_SLICES: usize = 4000;
const ARCS: Arcs = Arcs::Inside { step: 0.15 };

/// Draws the level as a floor, with the guards' views stacked above it through time and the plan threading
/// between them. A view ends when its guard falls. Without a plan, the first `span` seconds are shown.
pub fn space_time_picture(level: &Level, plan: Option<&Plan>, span: f64) -> Picture {
    let duration = [plan.map_or(span, Plan::arrival), span, 1.0]
        .into_iter()
        .find(|time| time.is_normal() && *time > 0.0);
    let mut scene = Scene::new(level, duration.unwrap_or(1.0));
    scene.floor(level);
    scene.time_axis(level);
    for guard in &level.guards {
        let fall = plan.and_then(|plan| plan.takedowns().find(|action| action.guard == guard.name));
        scene.guard(level, guard, fall.map(|action| action.time));
    }
    plan.into_iter().for_each(|plan| scene.plan(plan));
    let note = plan.map_or("no plan".to_owned(), |plan| format!("a plan of {}", seconds(plan.arrival())));
    scene.finish(&Heading::new("Space and time", note))
}

struct Scene {
    /// Places the turned and squashed floor.
    frame: Frame,
    centre: Point,
    flip: Point,
    duration: f64,
    bottom: f64,
    marks: Vec<Mark>,
}

impl Scene {
    fn new(level: &Level, duration: f64) -> Scene {
        let (centre, flip) =
            (level.extent.centre(), Point::new(1.0, if level.file.y_down { -1.0 } else { 1.0 }));
        let floor = Rect::around(level.extent.corners().map(|corner| slant(corner - centre)));
        let scale = (FLOOR / floor.size()).min_element();
        let depth = (floor.size().y * scale).round();
        let frame = Frame::new(floor, Point::new(WIDTH / 2.0, CORNER.y + RISE + depth / 2.0), scale, false);
        Scene { frame, centre, flip, duration, bottom: CORNER.y + RISE + depth + 24.0, marks: vec![] }
    }

    fn pixel(&self, at: Point, time: f64) -> Point {
        self.frame.to_picture(slant((at - self.centre) * self.flip)) - Point::Y * RISE * time / self.duration
    }

    fn pixels(&self, points: &[Point], time: f64) -> Vec<Point> {
        points.iter().map(|&at| self.pixel(at, time)).collect()
    }

    fn add(&mut self, feature: Feature, shapes: impl IntoIterator<Item = Shape>) {
        self.marks.extend(shapes.into_iter().map(|shape| Mark { feature, shape }));
    }

    fn floor(&mut self, level: &Level) {
        for (style, region) in Terrain::new(level).layers().filter(|(_, region)| !region.is_empty()) {
            let rings = region.rings().map(|ring| self.pixels(ring, 0.0)).collect();
            self.add(style.feature, [style.shape(rings)]);
        }
    }

    /// The box's upright edges and lid, with numbers up the leftmost edge.
    fn time_axis(&mut self, level: &Level) {
        let (corners, faint) = (level.extent.corners(), Stroke::new(MUTED.faded(0.5), 1.0));
        let (feet, mut lid) = (self.pixels(&corners, 0.0), self.pixels(&corners, self.duration));
        lid.push(lid[0]);
        self.add(Feature::Grid, feet.iter().zip(&lid).map(|(&foot, &top)| Shape::line([foot, top], faint)));
        self.add(Feature::Grid, [Shape::line(lid, faint)]);

        let foot = feet.into_iter().reduce(|a, b| if b.x < a.x { b } else { a }).unwrap_or_default();
        let ticks = Ticks::new(self.duration / 8.0);
        for time in ticks.between(0.0, self.duration) {
            let (at, number) = (foot - Point::Y * RISE * time / self.duration, ticks.number(time));
            let centre = at - Point::X * (12.0 + number.width() / 2.0);
            let tick = Shape::line([at, at - Point::X * 7.0], Stroke::new(MUTED, 1.0));
            self.add(Feature::Margin, [tick, Shape::Text(number.centred_on(centre))]);
        }
        let label =
            Text::new("seconds", 12.5, Weight::Regular, INK).centred_on(foot - Point::new(26.0, RISE + 18.0));
        self.add(Feature::Margin, [Shape::Text(label)]);
    }

    fn guard(&mut self, level: &Level, guard: &Guard, fall: Option<f64>) {
        let end = fall.unwrap_or(self.duration);
        let slices = SLICES.min(MOST_SLICES / level.guards.len()) as f64;
        let count = (slices * end / self.duration).ceil().clamp(1.0, slices);
        let mut eyes = Vec::new();
        for slice in 0..=count as usize {
            let time = end * slice as f64 / count;
            let pose = guard.motion.pose_at(time);
            eyes.push(self.pixel(pose.at, time));
            let ring = self.pixels(&level.visibility().cone(pose.at, pose.facing, guard.cone, ARCS), time);
            if ring.len() > 2 {
                let shape = if slice == 0 || slice == count as usize {
                    AreaStyle::VIEW.shape(vec![ring])
                } else {
                    Shape::polygon(ring, LIGHT.faded(0.045), Some(Stroke::new(LIGHT_EDGE.faded(0.22), 0.6)))
                };
                self.add(Feature::View, [shape]);
            }
        }
        let top = eyes[eyes.len() - 1];
        self.add(Feature::GuardInTime, LineStyle::GUARD_IN_TIME.line(&eyes));
        if fall.is_some() {
            self.add(Feature::Fallen, symbols::fallen(top));
        }
        let label = Text { halo: Some(PAPER), ..Text::new(&name(guard), 12.0, Weight::Bold, GUARD_INK) };
        let label = label.centred_on(top - Point::Y * 17.0);
        let is_clear =
            |mark: &Mark| mark.feature != Feature::Label || !mark.shape.rect().overlaps(label.rect());
        if self.marks.iter().all(is_clear) {
            self.add(Feature::Label, [Shape::Text(label)]);
        }
    }

    fn plan(&mut self, plan: &Plan) {
        let line =
            |lift: f64| plan.path.iter().map(|row| self.pixel(row.at, row.time * lift)).collect::<Vec<_>>();
        let (shadow, rising) = (line(0.0), line(1.0));
        self.add(Feature::PlanShadow, LineStyle::PLAN_SHADOW.line(&shadow));
        self.add(Feature::Plan, LineStyle::PLAN.line(&rising).chain(LineStyle::PLAN.arrows(&rising)));
        if let (Some(&start), Some(&goal), Some(&below)) = (rising.first(), rising.last(), shadow.last()) {
            self.add(Feature::PlanShadow, LineStyle::PLAN_SHADOW.line(&[below, goal]));
            self.add(Feature::Start, symbols::start(start));
            self.add(Feature::Goal, symbols::goal(goal));
        }
    }

    fn finish(mut self, heading: &Heading) -> Picture {
        let present = self.marks.iter().map(|mark| mark.feature).collect();
        let (key, height) =
            legend::lay_out(&present, Point::new(PADDING, self.bottom), WIDTH - 2.0 * PADDING);
        let size = Point::new(WIDTH, self.bottom + height + PADDING / 2.0);
        self.add(
            Feature::Paper,
            [Shape::polygon(Rect { min: Point::ZERO, max: size }.corners(), PAPER, None)],
        );
        self.add(Feature::Margin, heading.shapes());
        self.add(Feature::Legend, key);
        // Here the floor and all on it lie under the views.
        let is_view = |feature: Feature| feature == Feature::View;
        self.marks.sort_by_key(|mark| {
            if is_view(mark.feature) { (Feature::Wall, true) } else { (mark.feature, false) }
        });
        Picture { size, frame: self.frame, marks: ink::ration(self.marks, size) }
    }
}

fn slant(offset: Point) -> Point {
    direction(TURN).rotate(offset) * Point::new(1.0, SQUASH)
}
