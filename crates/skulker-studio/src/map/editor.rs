//! Turns clicks and drags on the map into edits.

use egui::{PointerButton, Response, Ui};
use skulker::geometry::{Point, Rect};
use skulker::level::LevelFile;
use skulker_draw::Frame;

use super::camera::Snap;
use super::handles::{GRIP, Handle, enclosed, pick};
use super::tools::Tool;
use crate::document::{Document, Item, rectangle};
use crate::paint::point;

/// How the map lies under the pointer in this frame.
pub struct Surface<'a> {
    pub frame: Frame,
    pub snap: Snap,
    /// Where the guards are drawn, which on the timeline is not at their posts.
    pub guards: &'a [Point],
}

/// Each frame of a drag starts again from the level as it was, so that no rounding builds up.
struct Drag {
    from: Point,
    before: LevelFile,
    action: Action,
}

#[derive(Clone, Copy)]
enum Action {
    Reshape(Item, Handle),
    Move,
    Enclose,
    Rectangle,
    /// A click during which the hand slipped.
    Click,
}

#[derive(Default)]
pub struct Editor {
    tool: Tool,
    drag: Option<Drag>,
    /// The corners that have been clicked so far.
    corners: Vec<Point>,
    /// What is being drawn or enclosed, for the overlay to show.
    pub sketch: Vec<Point>,
}

impl Editor {
    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn choose(&mut self, tool: Tool) {
        *self = Self { tool, ..Self::default() };
    }

    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    /// Gives up the drag, or else the drawing, or else the tool, or else the selection.
    pub fn escape(&mut self, document: &mut Document) {
        match self.drag.take() {
            Some(drag) => document.file = drag.before,
            None if !self.corners.is_empty() => self.corners.clear(),
            None if self.tool != Tool::Select => self.choose(Tool::Select),
            None => document.selection.clear(),
        }
    }

    /// Says whether there was a corner to take back.
    pub fn take_back_corner(&mut self) -> bool {
        self.corners.pop().is_some()
    }

    pub fn finish(&mut self, document: &mut Document) {
        if self.tool.make(document, self.corners.clone()) {
            // There is only one observer.
            self.choose(if self.tool == Tool::Observer { Tool::Select } else { self.tool });
        }
    }

    pub fn respond(&mut self, ui: &Ui, response: &Response, surface: &Surface, document: &mut Document) {
        let under = |position| surface.frame.to_level(point(position));
        let (origin, adds) = ui.input(|input| {
            (input.pointer.press_origin().map(under), input.modifiers.shift || input.modifiers.command)
        });
        self.sketch.clone_from(&self.corners);
        let Some(at) = response.interact_pointer_pos().or(response.hover_pos()).map(under) else {
            self.drag = None;
            return;
        };
        if self.tool.is_drawn() {
            self.sketch.push(surface.snap.point(at));
        }
        if response.drag_started_by(PointerButton::Primary) {
            let from = origin.unwrap_or(at);
            let action = self.begin(from, adds, surface, document);
            self.drag = Some(Drag { from, before: document.file.clone(), action });
        }
        let has_slipped =
            self.drag.take_if(|drag| matches!(drag.action, Action::Click) && !response.dragged()).is_some();
        if self.drag.is_some() {
            self.carry_on(at, !response.dragged(), surface.snap, document);
        } else if response.clicked() || has_slipped {
            self.click(at, adds, surface, document);
        } else if response.secondary_clicked()
            && let Some((item, Handle::Corner(corner))) = handle_at(at, surface.frame, document)
        {
            item.remove_corner(&mut document.file, corner);
        }
    }

    fn begin(&mut self, from: Point, adds: bool, surface: &Surface, document: &mut Document) -> Action {
        match self.tool {
            Tool::Select => {}
            Tool::Shape(_) | Tool::Spot(_) if self.corners.is_empty() => return Action::Rectangle,
            Tool::Guard => {
                self.click(from, adds, surface, document);
                return Action::Reshape(document.selection[0], Handle::Facing);
            }
            _ => return Action::Click,
        }
        if let Some((item, handle)) = handle_at(from, surface.frame, document) {
            return Action::Reshape(item, handle);
        }
        let item = item_at(from, surface, document);
        if !adds && item.is_none_or(|item| !document.selection.contains(&item)) {
            document.selection.clear();
        }
        let Some(item) = item else { return Action::Enclose };
        // The item in hand goes first, since it is the one that lands on the grid.
        document.selection.retain(|&other| other != item);
        document.selection.insert(0, item);
        match handle_at(from, surface.frame, document) {
            Some((item, handle @ Handle::Corner(_))) if !item.is_ring() => Action::Reshape(item, handle),
            _ => Action::Move,
        }
    }

    fn carry_on(&mut self, at: Point, is_over: bool, snap: Snap, document: &mut Document) {
        let Some(Drag { from, before, action }) = &self.drag else { return };
        document.file.clone_from(before);
        let file = &mut document.file;
        match *action {
            Action::Reshape(item, handle) => handle.drag(item, file, at, snap),
            Action::Click => {}
            Action::Move => {
                let anchor = document.selection.first().and_then(|item| item.outline(file).first().copied());
                let by = anchor.map_or(Point::ZERO, |anchor| snap.point(anchor + at - *from) - anchor);
                document.selection.iter().for_each(|item| item.shift(file, by));
            }
            Action::Enclose if is_over => {
                document.selection.extend(enclosed(file, Rect::around([*from, at])));
                document.selection.sort();
                document.selection.dedup();
            }
            Action::Enclose => self.sketch = ring(rectangle(*from, at)),
            Action::Rectangle => {
                let corners = snap.rectangle(*from, at);
                self.sketch = ring(corners.clone());
                if is_over {
                    self.tool.make(document, corners);
                }
            }
        }
        if is_over {
            self.drag = None;
            self.sketch.clear();
        }
    }

    fn click(&mut self, at: Point, adds: bool, surface: &Surface, document: &mut Document) {
        let snapped = surface.snap.point(at);
        if self.tool.is_drawn() {
            let is_here =
                |corner: &Point| *corner == snapped || corner.distance(at) * surface.frame.scale() < GRIP;
            let closes = self.tool != Tool::Observer && self.corners.first().is_some_and(is_here);
            if closes || self.corners.last().is_some_and(is_here) {
                self.finish(document);
            } else {
                self.corners.push(snapped);
            }
        } else if self.tool != Tool::Select && self.tool.make(document, vec![snapped]) {
            // A guard is aimed next, and there is only one start and one goal.
            if matches!(self.tool, Tool::Guard | Tool::Start | Tool::Goal) {
                self.tool = Tool::Select;
            }
        } else if adds || handle_at(at, surface.frame, document).is_none() {
            let item = item_at(at, surface, document);
            let is_dropped = adds && item.is_some_and(|item| document.selection.contains(&item));
            document.selection.retain(|&other| adds && Some(other) != item);
            document.selection.extend(item.filter(|_| !is_dropped));
        }
    }
}

fn ring(mut corners: Vec<Point>) -> Vec<Point> {
    corners.push(corners[0]);
    corners
}

fn item_at(at: Point, surface: &Surface, document: &mut Document) -> Option<Item> {
    let mut drawn = surface.guards.iter().take(document.file.guard.len());
    let guard = drawn.position(|guard| guard.distance(at) * surface.frame.scale() < GRIP);
    guard.map(Item::Guard).or_else(|| pick(&mut document.file, at, surface.frame))
}

/// Only an item that is selected alone has handles.
fn handle_at(at: Point, frame: Frame, document: &mut Document) -> Option<(Item, Handle)> {
    let [item] = document.selection[..] else { return None };
    let away = |(_, place): &(Handle, Point)| place.distance(at) * frame.scale();
    let near = Handle::all(item, &mut document.file, frame).into_iter().filter(|it| away(it) < GRIP);
    near.min_by(|a, b| away(a).total_cmp(&away(b))).map(|(handle, _)| (item, handle))
}
