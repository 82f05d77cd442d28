//! What the map shows besides the level: the selection, its handles, and what is wrong.

use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use skulker::check::{Expectation, Verdict};
use skulker::geometry::Point;
use skulker_draw::Frame;

use super::handles::Handle;
use crate::document::{Document, Intent, Item};
use crate::paint::{BAD, CHOSEN, DOUBT, GOOD, position};
use crate::work::Analysis;

pub struct Overlay<'a> {
    pub painter: &'a Painter,
    pub frame: Frame,
}

impl Overlay<'_> {
    pub fn selection(&self, document: &mut Document, sketch: &[Point]) {
        let pen = Stroke::new(1.5, CHOSEN);
        for &item in &document.selection {
            self.outline(item, &item.outline(&mut document.file), pen);
        }
        if let [item] = document.selection[..] {
            for (handle, at) in Handle::all(item, &mut document.file, self.frame) {
                let at = self.place(at);
                if let Some(hint) = handle.hint() {
                    self.painter.circle(at, 5.0, Color32::WHITE, pen);
                    self.words(at + vec2(0.0, 10.0), hint, CHOSEN, Color32::WHITE);
                } else if handle == Handle::Corner(0) && !item.is_ring() {
                    // The ring of the outline marks it, and a square would hide the symbol.
                } else if matches!(handle, Handle::Corner(_)) {
                    let square = Rect::from_center_size(at, Vec2::splat(7.0));
                    self.painter.rect(square, 0.0, Color32::WHITE, pen, egui::StrokeKind::Outside);
                } else {
                    self.painter.circle(at, 3.0, CHOSEN, Stroke::new(1.0, Color32::WHITE));
                }
            }
        }
        self.painter.line(sketch.iter().map(|&at| self.place(at)).collect(), pen);
        sketch.iter().for_each(|&at| _ = self.painter.circle_filled(self.place(at), 3.0, CHOSEN));
    }

    /// Every item as a bare outline, for a level that cannot be drawn.
    pub fn wireframe(&self, document: &mut Document) {
        for item in Item::all(&document.file) {
            self.outline(item, &item.outline(&mut document.file), Stroke::new(1.0, BAD));
        }
    }

    /// The expected places, each in the colour of its verdict, and whatever else has failed.
    pub fn expectations(&self, document: &mut Document, analysis: &Analysis) {
        let report = analysis.report.fresh().and_then(|report| report.as_ref().ok());
        let findings = report.map_or(&[][..], |report| &report.findings);
        let item_of = |expectation: &Expectation| match *expectation {
            Expectation::Safe { index, .. } => Item::Spot(Intent::Safe, index),
            Expectation::Watched { index, .. } => Item::Spot(Intent::Watched, index),
            _ => Item::Goal,
        };
        for item in Item::all(&document.file) {
            let Item::Spot(intent, _) = item else { continue };
            let verdict = findings.iter().find(|it| item_of(&it.expectation) == item).map(|it| it.verdict);
            let (color, ending) = match verdict {
                Some(Verdict::Passed) => (GOOD, ""),
                Some(Verdict::Failed) => (BAD, ": failed"),
                _ => (DOUBT, "?"),
            };
            let corners = item.outline(&mut document.file);
            self.outline(item, &corners, Stroke::new(2.0, color));
            let words = format!("{intent:?}{ending}").to_lowercase();
            let middle = corners.iter().sum::<Point>() / corners.len().max(1) as f64;
            self.tag(middle, 0, &words, color);
        }
        let mut at_goal = 1;
        for finding in findings.iter().filter(|finding| finding.verdict == Verdict::Failed) {
            if let Some(seen) = &finding.seen {
                self.painter.circle(self.place(seen.at), 4.0, BAD, Stroke::new(1.0, Color32::WHITE));
            }
            if let (Item::Goal, Some(player)) = (item_of(&finding.expectation), &document.file.player) {
                self.tag(player.goal, at_goal, &format!("{}: failed", finding.expectation), BAD);
                at_goal += 1;
            }
        }
    }

    /// Who makes the level impossible, and how far the player gets.
    pub fn obstacles(&self, document: &Document, analysis: &Analysis, guards: &[Point]) {
        let Some(why) = analysis.fresh_insight().and_then(|it| it.explanation.unwinnable.as_ref()) else {
            return;
        };
        for (_, &at) in
            document.file.guard.iter().zip(guards).filter(|(it, _)| why.blockers.contains(&it.name))
        {
            self.painter.circle_stroke(self.place(at), 13.0, Stroke::new(3.0, BAD));
            self.tag(at, 0, "blocks the way", BAD);
        }
        if let Some(furthest) = &why.furthest {
            self.painter.circle(self.place(furthest.at), 5.0, BAD, Stroke::new(1.5, Color32::WHITE));
            self.tag(furthest.at, 0, "gets this far", BAD);
        }
    }

    /// Words on a coloured ground, so many lines under a point.
    fn tag(&self, at: Point, line: u8, words: &str, color: Color32) {
        let top = self.place(at) + vec2(0.0, 18.0 + 19.0 * f32::from(line));
        self.words(top, words, Color32::WHITE, color);
    }

    fn words(&self, top: Pos2, words: &str, ink: Color32, ground: Color32) {
        let galley = self.painter.layout_no_wrap(words.to_owned(), FontId::proportional(12.0), ink);
        let rect = Align2::CENTER_TOP.anchor_size(top, galley.size());
        self.painter.rect_filled(rect.expand2(vec2(3.0, 1.0)), 3.0, ground);
        self.painter.galley(rect.min, galley, ink);
    }

    fn outline(&self, item: Item, corners: &[Point], pen: Stroke) {
        let mut places: Vec<Pos2> = corners.iter().map(|&at| self.place(at)).collect();
        places.dedup();
        if item.is_ring() && places.len() > 2 {
            self.painter.add(Shape::closed_line(places, pen));
        } else if let Some(&first) = places.first() {
            self.painter.circle_stroke(first, 11.0, pen);
            self.painter.line(places, pen);
        }
    }

    fn place(&self, at: Point) -> Pos2 {
        position(self.frame.to_picture(at))
    }
}
