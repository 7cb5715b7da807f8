//! The drawing tools: what a stroke, a key or a button makes of the grid.

use std::rc::Rc;

use crate::{
    app::viewport::{Intent, Part, Stroke},
    grid::{Cell, Grid, Position, Size},
    labyrinth::{
        MAX_SIDE,
        drawing::{self, Area, Turn, transposed},
    },
};

#[derive(Clone, Debug)]
pub struct Tools {
    pub brush: Cell,
    pub tool: Tool,
    pub mirror: Mirror,
    pub selection: Option<Area>,
    /// The first corner of a rectangle or a selection that is being made by keyboard.
    pub corner: Option<Position>,
    drag: Option<Drag>,
    lift: Option<Lift>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Pen,
    /// Of walls it is the outline, and of anything else filled.
    Rectangle,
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
    /// The selection, or the whole map unless several cells are selected.
    Turn(Turn),
    /// Above or to the left of the selection.
    Insert(Line),
    /// Those that the selection touches.
    Remove(Line),
}

/// How a stroke began. A rectangle or a door is drawn anew on that grid as the stroke goes on.
#[derive(Clone, Debug)]
struct Drag {
    grid: Rc<Grid>,
    from: Position,
    /// The selection, if the stroke began inside it.
    carried: Option<Area>,
}

/// A selection that has been moved, so that moving it on uncovers what it lay on.
#[derive(Clone, Debug)]
struct Lift {
    grid: Rc<Grid>,
    from: Area,
    result: Rc<Grid>,
}

impl Default for Tools {
    fn default() -> Self {
        Self {
            brush: Cell::Wall,
            tool: Tool::Pen,
            mirror: Mirror::Off,
            selection: None,
            corner: None,
            drag: None,
            lift: None,
        }
    }
}

impl Action {
    /// Whether it goes on with the step that the last one began.
    pub(super) fn is_further(&self) -> bool {
        matches!(self, Self::Use(Intent::Paint(stroke) | Intent::Erase(stroke)) if stroke.part == Part::Further)
    }
}

impl Tools {
    pub fn can_insert(&self, line: Line, size: Size) -> bool {
        self.selection.is_some() && line.count(size) < MAX_SIDE
    }

    pub fn can_remove(&self, line: Line, size: Size) -> bool {
        self.selection.is_some_and(|area| line.count(area.size) < line.count(size))
    }

    /// Forgets what is no longer on the grid.
    pub(super) fn fit(&mut self, grid: Option<&Rc<Grid>>) {
        let is_on_grid = |at| grid.is_some_and(|grid| grid.size().contains(at));
        self.selection.take_if(|area| !is_on_grid(area.end()));
        self.corner.take_if(|&mut at| !is_on_grid(at));
        self.drag.take_if(|drag| grid.is_none_or(|grid| grid.size() != drag.grid.size()));
        self.lift.take_if(|lift| grid != Some(&lift.result));
    }

    /// The grid as it should now be, if that may have changed.
    pub(super) fn apply(&mut self, action: Action, grid: &Rc<Grid>) -> Option<Grid> {
        let size = grid.size();
        match action {
            Action::Brush(cell) => self.brush = cell,
            Action::Tool(tool) => (self.tool, self.selection, self.corner) = (tool, None, None),
            Action::NextMirror => self.mirror = self.mirror.next(),
            Action::Use(Intent::Paint(stroke)) => {
                self.brush = stroke.with.unwrap_or(self.brush);
                let tool = if stroke.with.is_some() && self.tool == Tool::Select {
                    Tool::Pen
                } else {
                    self.tool
                };
                return self.follow(&stroke, tool, self.brush, grid);
            }
            Action::Use(Intent::Erase(stroke)) => {
                return self.follow(&stroke, Tool::Pen, Cell::Floor, grid);
            }
            Action::Use(Intent::Nudge(way)) => {
                return self.carry_to(self.selection?.shifted(way.offset(), size), grid);
            }
            Action::Use(_) => {}
            Action::Turn(turn) => {
                let turned;
                (turned, self.selection) = drawing::turned(
                    grid,
                    self.selection.filter(|area| area.size.area() > 1),
                    turn,
                )?;
                self.lift = None;
                return Some(turned);
            }
            Action::Insert(line) if self.can_insert(line, size) => {
                let at = line.index(self.selection?.corner);
                return Some(line.as_rows(grid, |rows| drawing::with_row(rows, at)));
            }
            Action::Remove(line) if self.can_remove(line, size) => {
                let area = self.selection.take()?;
                return Some(line.as_rows(grid, |rows| {
                    drawing::without_rows(rows, line.index(area.corner)..=line.index(area.end()))
                }));
            }
            Action::Insert(_) | Action::Remove(_) => {}
        }
        None
    }

    fn follow(
        &mut self,
        stroke: &Stroke,
        tool: Tool,
        brush: Cell,
        grid: &Rc<Grid>,
    ) -> Option<Grid> {
        self.drag.take_if(|_| stroke.part != Part::Further);
        let cells =
            Vec::from_iter(stroke.cells.iter().copied().filter(|&at| grid.size().contains(at)));
        let (&first, &to) = cells.first().zip(cells.last())?;
        // By keyboard, the two corners come one after the other.
        let takes_corners = stroke.part == Part::Key
            && tool != Tool::Pen
            && !(tool == Tool::Rectangle && brush.is_door());
        let corner = self.corner.take().filter(|_| takes_corners);
        self.corner = (takes_corners && corner.is_none()).then_some(to);
        let carried =
            self.selection.filter(|area| stroke.part == Part::First && area.contains(first));
        let drag = self
            .drag
            .get_or_insert_with(|| Drag {
                grid: grid.clone(),
                from: corner.unwrap_or(first),
                carried,
            })
            .clone();
        let area = Area::between(drag.from, to);
        match (tool, drag.carried) {
            (Tool::Select, Some(carried)) => {
                let offset = (to.x as i16 - drag.from.x as i16, to.y as i16 - drag.from.y as i16);
                self.carry_to(carried.shifted(offset, grid.size()), grid)
            }
            (Tool::Select, None) => {
                (self.selection, self.lift) = (Some(area), None);
                None
            }
            _ if brush.is_door() => {
                let mut drawn = Grid::clone(&drag.grid);
                drawing::paint(&mut drawn, to, brush);
                Some(drawn)
            }
            (Tool::Pen, _) => Some(self.painted(grid, cells.into_iter(), brush, true)),
            (Tool::Rectangle, _) if self.corner.is_some() => None,
            (Tool::Rectangle, _) => {
                let places = area
                    .places()
                    .filter(|&(within, _)| brush != Cell::Wall || area.size.is_on_border(within));
                Some(self.painted(&drag.grid, places.map(|(_, at)| at), brush, false))
            }
        }
    }

    /// Only the pen's own line covers a start or an exit.
    fn painted(
        &self,
        grid: &Grid,
        cells: impl Iterator<Item = Position>,
        brush: Cell,
        is_pen: bool,
    ) -> Grid {
        let (mut grid, Size { width, height }) = (grid.clone(), grid.size());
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

    fn carry_to(&mut self, to: Area, grid: &Rc<Grid>) -> Option<Grid> {
        let from = self.selection.replace(to)?;
        let lift = self.lift.get_or_insert_with(|| Lift {
            grid: grid.clone(),
            from,
            result: grid.clone(),
        });
        lift.result = Rc::new(drawing::moved(&lift.grid, lift.from, to));
        Some(Grid::clone(&lift.result))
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
