//! The drawing tools decide what a stroke, a key or a button makes of the grid.

use crate::{
    app::{
        drawing,
        drawing::{Area, Drawing, Turn, transposed},
        viewport::{Intent, Part, Stroke},
    },
    grid::{Cell, Grid, Position, Size},
    labyrinth::MAX_SIDE,
};

#[derive(Clone, Debug)]
pub struct Tools {
    pub brush: Cell,
    pub tool: Tool,
    pub mirror: Mirror,
    /// This is the first corner of a rectangle or a selection that is being made by keyboard.
    pub corner: Option<Position>,
    drag: Option<Drag>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Pen,
    /// A rectangle of walls is an outline, and any other is filled.
    Rectangle,
    Fill,
    Select,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mirror {
    Off,
    LeftRight,
    TopBottom,
    Both,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Line {
    Row,
    Column,
}

#[derive(Clone, Debug)]
pub enum Action {
    Brush(Cell),
    Tool(Tool),
    NextMirror,
    Use(Intent),
    /// Turns the selection, or the whole map unless several cells are selected.
    Turn(Turn),
    /// Adds a line above or to the left of the selection.
    Insert(Line),
    /// Removes the lines that the selection touches.
    Remove(Line),
    /// Takes the selected cells away.
    Delete,
    /// Forgets a first corner, and puts a selection back where it was lifted.
    Cancel,
}

/// A drag records how a stroke began. Everything but the pen's line is drawn anew on `drawing` as
/// the stroke goes on.
#[derive(Clone, Debug)]
struct Drag {
    drawing: Drawing,
    from: Position,
    /// Whether the stroke began inside the selection.
    carries_selection: bool,
}

impl Default for Tools {
    fn default() -> Self {
        Self { brush: Cell::Wall, tool: Tool::Pen, mirror: Mirror::Off, corner: None, drag: None }
    }
}

impl Action {
    pub(super) fn continues_stroke(&self) -> bool {
        match self {
            Self::Use(Intent::Paint(stroke) | Intent::Erase(stroke)) => {
                stroke.part == Part::Further
            }
            _ => false,
        }
    }
}

impl Tools {
    /// Follows a drawing that has changed. A selection that Undo or a paste brings needs its tool.
    pub(super) fn fit(&mut self, drawing: Option<&Drawing>) {
        let size = drawing.map(|drawing| drawing.grid.size());
        if self.corner.is_some_and(|at| size.is_none_or(|size| !size.contains(at))) {
            self.corner = None;
        }
        if self.drag.as_ref().is_some_and(|drag| size != Some(drag.drawing.grid.size())) {
            self.drag = None;
        }
        if drawing.and_then(Drawing::selected).is_some() {
            self.tool = Tool::Select;
        }
    }

    /// Forgets a stroke or a first corner, as when the map has been replaced under it.
    pub(super) fn forget_stroke(&mut self) {
        self.drag = None;
        self.corner = None;
    }

    /// Returns the drawing as it should now be, if that may have changed.
    pub(super) fn apply(&mut self, action: Action, drawing: &Drawing) -> Option<Drawing> {
        match action {
            Action::Brush(cell) => {
                self.brush = cell;
                None
            }
            Action::NextMirror => {
                self.mirror = self.mirror.next();
                None
            }
            Action::Tool(tool) => {
                self.tool = tool;
                self.corner = None;
                Some(drawing.with_selected(None))
            }
            Action::Use(Intent::Paint(stroke)) => {
                self.brush = stroke.with.unwrap_or(self.brush);
                let is_typed_symbol = stroke.with.is_some() && self.tool == Tool::Select;
                let tool = if is_typed_symbol { Tool::Pen } else { self.tool };
                self.follow(&stroke, tool, self.brush, drawing)
            }
            Action::Use(Intent::Erase(stroke)) => {
                self.follow(&stroke, Tool::Pen, Cell::Floor, drawing)
            }
            Action::Use(Intent::Retract) => self.drag.take().map(|drag| drag.drawing),
            Action::Use(Intent::Nudge(way)) => {
                self.corner = None;
                drawing.moved(way.offset())
            }
            Action::Use(_) => None,
            Action::Turn(turn) => drawing.turned(turn),
            Action::Insert(line) => line.inserted(drawing),
            Action::Remove(line) => line.removed(drawing),
            Action::Delete => {
                self.corner = None;
                drawing.cleared()
            }
            Action::Cancel => {
                self.forget_stroke();
                Some(drawing.cancelled())
            }
        }
    }

    fn follow(
        &mut self,
        stroke: &Stroke,
        tool: Tool,
        brush: Cell,
        drawing: &Drawing,
    ) -> Option<Drawing> {
        if stroke.part != Part::Further {
            self.drag = None;
        }
        let size = drawing.grid.size();
        let cells = Vec::from_iter(stroke.cells.iter().copied().filter(|&at| size.contains(at)));
        let (&first, &to) = cells.first().zip(cells.last())?;
        // By keyboard, the two corners come one after the other.
        let takes_corners = stroke.part == Part::Key
            && (tool == Tool::Select || tool == Tool::Rectangle && !brush.is_door());
        let corner = self.corner.take().filter(|_| takes_corners);
        self.corner = (takes_corners && corner.is_none()).then_some(to);
        let is_in_selection = drawing.selected().is_some_and(|area| area.contains(first));
        let drag = self.drag.get_or_insert_with(|| Drag {
            drawing: drawing.clone(),
            from: corner.unwrap_or(first),
            carries_selection: stroke.part == Part::First && is_in_selection,
        });
        let Drag { drawing: begun, from, carries_selection } = drag.clone();
        let area = Area::between(from, to);
        let grid = match tool {
            Tool::Select if carries_selection => {
                return begun.moved((to.x as i16 - from.x as i16, to.y as i16 - from.y as i16));
            }
            Tool::Select => return Some(drawing.with_selected(Some(area))),
            _ if brush.is_door() => {
                let mut grid = Grid::clone(&begun.grid);
                drawing::paint(&mut grid, to, brush);
                grid
            }
            Tool::Pen => self.painted(&drawing.grid, cells.into_iter(), brush, true),
            Tool::Fill => self.painted(
                &begun.grid,
                drawing::region(&begun.grid, to).into_iter(),
                brush,
                false,
            ),
            Tool::Rectangle if self.corner.is_some() => return None,
            Tool::Rectangle => {
                let places = area
                    .places()
                    .filter(|&(within, _)| brush != Cell::Wall || area.size.is_on_border(within));
                self.painted(&begun.grid, places.map(|(_, at)| at), brush, false)
            }
        };
        Some(Drawing::new(grid))
    }

    /// Paints `cells` and their mirror images. Only the pen's own line covers a start or an exit.
    fn painted(
        &self,
        grid: &Grid,
        cells: impl Iterator<Item = Position>,
        brush: Cell,
        is_pen: bool,
    ) -> Grid {
        let Size { width, height } = grid.size();
        let mut grid = grid.clone();
        for at in cells {
            let x = if matches!(self.mirror, Mirror::LeftRight | Mirror::Both) {
                width - 1 - at.x
            } else {
                at.x
            };
            let y = if matches!(self.mirror, Mirror::TopBottom | Mirror::Both) {
                height - 1 - at.y
            } else {
                at.y
            };
            for image in [at, Position::new(x, at.y), Position::new(at.x, y), Position::new(x, y)] {
                if is_pen && image == at || !grid[image].is_door() {
                    grid[image] = brush;
                }
            }
        }
        grid
    }
}

impl Mirror {
    fn next(self) -> Self {
        match self {
            Self::Off => Self::LeftRight,
            Self::LeftRight => Self::TopBottom,
            Self::TopBottom => Self::Both,
            Self::Both => Self::Off,
        }
    }
}

impl Line {
    pub fn can_insert(self, drawing: &Drawing) -> bool {
        drawing.selected().is_some() && self.count(drawing.grid.size()) < MAX_SIDE
    }

    pub fn can_remove(self, drawing: &Drawing) -> bool {
        let all = self.count(drawing.grid.size());
        drawing.selected().is_some_and(|area| self.count(area.size) < all)
    }

    fn inserted(self, drawing: &Drawing) -> Option<Drawing> {
        let area = drawing.selected().filter(|_| self.can_insert(drawing))?;
        let at = self.index(area.corner);
        let grid = self.as_rows(&drawing.grid, |rows| drawing::with_row(rows, at));
        Some(Drawing::new(grid).with_selected(Some(area)))
    }

    fn removed(self, drawing: &Drawing) -> Option<Drawing> {
        let area = drawing.selected().filter(|_| self.can_remove(drawing))?;
        let lines = self.index(area.corner)..=self.index(area.end());
        Some(Drawing::new(self.as_rows(&drawing.grid, |rows| drawing::without_rows(rows, lines))))
    }

    fn count(self, size: Size) -> u16 {
        if self == Self::Row { size.height } else { size.width }
    }

    fn index(self, at: Position) -> u16 {
        if self == Self::Row { at.y } else { at.x }
    }

    fn as_rows(self, grid: &Grid, change: impl FnOnce(&Grid) -> Grid) -> Grid {
        if self == Self::Row { change(grid) } else { transposed(&change(&transposed(grid))) }
    }
}
