//! The map editor. Whatever would write over the player's work files it among their maps first.

mod document;
pub mod shelf;

pub use self::document::Document;
use self::shelf::Shelf;
use super::{
    Context, Screen,
    address::{Mode, Source},
    input::{
        has_too_many_lines,
        keys::{Key, Response, Shortcut},
    },
    search::Search,
    task,
};
use crate::{
    grid::{Cell, Position, Size},
    labyrinth::{Game, Map, TrapRule, drawing, text},
    saves::{CURRENT, Draft, Filed, OwnMap, Saves},
};

#[derive(Clone, Debug)]
pub struct Editor {
    pub document: Document,
    pub brush: Cell,
    pub mode: Mode,
    pub panel: Option<Panel>,
    pub shelf: Shelf,
    pub search: Option<Search>,
    /// False while the draft waits for room, and would not outlive the tab.
    pub is_stored: bool,
    /// The saved draft, as this editor last wrote or read it.
    saved: Draft,
    /// The text is as it was found: another tab's work, or an earlier visit's.
    is_inherited: bool,
    /// Another tab has saved its own draft in the place of this one.
    is_displaced: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Panel {
    Share,
    Shelf,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stroke {
    pub cells: Vec<Position>,
    /// False for the further parts of a line that is being drawn.
    pub is_new: bool,
    /// The cell whose symbol was typed, which becomes the brush.
    pub with: Option<Cell>,
}

#[derive(Clone, Debug)]
pub enum Action {
    Type(String),
    OpenFile(String),
    OpenKept(String),
    OpenEmptyRoom,
    OpenStandardMap,
    /// Gives up a text that is too long to show.
    Clear,
    SetTrapRule(TrapRule),
    ChooseBrush(Cell),
    ChooseMode(Mode),
    Paint(Stroke),
    SetColumns(u16),
    SetRows(u16),
    Undo,
    Redo,
    Play,
    Open(Panel),
    ClosePanel,
    Shelf(shelf::Action),
    Search(task::Action),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// Work that was about to be written over is now among the player's maps.
    DraftFiled(Filed),
    /// Another tab has taken over the draft, and what is in this one is kept among the maps.
    Displaced(Filed),
    TooManyLines,
    /// Shrinking the map moved its start or its exit, or cut off coins, traps and drills.
    Shrunk {
        moved_doors: Vec<Cell>,
        lost_items: usize,
    },
    GoTo(String),
}

impl Editor {
    pub fn open(context: &Context) -> Self {
        let saved: Draft = context.saves.load(CURRENT).unwrap_or_default();
        let left = context.memory.document.take().filter(|document| document.draft() == saved);
        let mut editor = Self {
            document: left.unwrap_or_else(|| Document::new(saved.clone())),
            brush: Cell::Wall,
            mode: Mode::Manual,
            panel: None,
            shelf: Shelf::default(),
            search: None,
            is_stored: true,
            saved,
            is_inherited: true,
            is_displaced: false,
        };
        editor.settle(context);
        editor
    }

    pub fn respond(&self, key: &Key) -> Response<Action> {
        let action = key.shortcut().map(|shortcut| match shortcut {
            Shortcut::Undo => Action::Undo,
            Shortcut::Redo => Action::Redo,
        });
        action.into()
    }

    fn type_text(&mut self, text: &str, saves: &Saves) -> Option<Event> {
        if has_too_many_lines(text) {
            return Some(Event::TooManyLines);
        }
        let replaces = self.is_inherited && self.document.would_be_replaced_by(text);
        let filed = replaces.then(|| self.file_away(saves)).flatten();
        self.document.type_text(text);
        filed
    }

    /// For a text that can be had again, and so need not be filed unless it is changed.
    fn open_text(&mut self, text: &str, saves: &Saves) -> Option<Event> {
        // A text area knows only this line end, and the caret is placed by its text.
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let map = OwnMap { text, trap_rule: self.document.trap_rule() };
        self.open_draft(Draft { map, is_edited: false }, saves)
    }

    fn open_draft(&mut self, draft: Draft, saves: &Saves) -> Option<Event> {
        self.panel = None;
        if draft.map == self.document.draft().map {
            return None;
        }
        let filed = self.file_away(saves);
        self.document.open(draft);
        filed
    }

    fn file_away(&self, saves: &Saves) -> Option<Event> {
        saves.file_away(&self.document.draft()).map(Event::DraftFiled)
    }

    fn resize(&mut self, size: impl FnOnce(Size) -> Size) -> Option<Event> {
        let before = self.document.reading().canvas()?.clone();
        let after = drawing::resized(&before, size(before.size()));
        self.document.redraw(&after);
        let (moved_doors, lost_items) = drawing::losses(&before, &after);
        (lost_items > 0 || !moved_doors.is_empty())
            .then_some(Event::Shrunk { moved_doors, lost_items })
    }

    fn save(&mut self, saves: &Saves) -> Option<Event> {
        let draft = self.document.draft();
        let theirs = saves.load(CURRENT).filter(|saved| *saved != self.saved && *saved != draft);
        let filed = theirs.and_then(|theirs| saves.file_away(&theirs));
        saves.save(CURRENT, &draft);
        (self.saved, self.is_displaced) = (draft, false);
        filed.map(Event::DraftFiled)
    }

    fn settle(&mut self, context: &Context) {
        context.memory.document.replace(Some(self.document.clone()));
        let (saves, puzzle) = (context.saves, self.document.puzzle());
        if self.search.as_ref().map(|search| search.from().puzzle()) != puzzle.as_ref() {
            self.search = puzzle.map(|puzzle| Search::new(Game::new(&puzzle), None));
        }
        if self.panel == Some(Panel::Shelf) {
            self.shelf.list(saves);
        }
        self.is_stored = !saves.is_waiting::<Draft>(CURRENT);
    }
}

impl Screen for Editor {
    type Action = Action;
    type Event = Event;

    fn apply(&mut self, action: Action, context: &Context) -> Vec<Event> {
        let (saves, before) = (context.saves, self.document.draft());
        let mut events = Vec::new();
        match action {
            Action::Type(text) => events.extend(self.type_text(&text, saves)),
            Action::OpenFile(text) => events.extend(self.open_text(&text, saves)),
            Action::OpenEmptyRoom => {
                events.extend(self.open_text(&text::with_grid("", &drawing::blank()), saves))
            }
            Action::OpenStandardMap => {
                events.extend(self.open_text(&Map::standard().to_string(), saves))
            }
            Action::Clear => events.extend(self.open_text("", saves)),
            // It counts as the player's own, in case the kept one is deleted while it is open.
            Action::OpenKept(name) => events.extend(
                saves
                    .load(&name)
                    .and_then(|map| self.open_draft(Draft { map, is_edited: true }, saves)),
            ),
            Action::SetTrapRule(rule) => self.document.set_trap_rule(rule),
            Action::ChooseBrush(cell) => self.brush = cell,
            Action::ChooseMode(mode) => self.mode = mode,
            Action::Paint(Stroke { cells, is_new, with }) => {
                self.brush = with.unwrap_or(self.brush);
                self.document.paint(&cells, self.brush, is_new);
            }
            Action::SetColumns(width) => events.extend(self.resize(|size| Size { width, ..size })),
            Action::SetRows(height) => events.extend(self.resize(|size| Size { height, ..size })),
            Action::Undo => self.document.undo(),
            Action::Redo => self.document.redo(),
            Action::Play => {
                if let Some(puzzle) = self.document.puzzle() {
                    // So that Back leads to this map, even if another tab has used the editor.
                    events.extend(self.save(saves));
                    events.push(Event::GoTo(Source::custom(puzzle).href(self.mode)));
                }
            }
            Action::Open(panel) => self.panel = Some(panel),
            Action::ClosePanel => self.panel = None,
            Action::Shelf(action) => self.shelf.apply(action, &before.map, saves),
            Action::Search(action) => {
                self.search.iter_mut().for_each(|it| it.task.apply(action.clone()))
            }
        }
        if self.document.draft() != before {
            self.is_inherited &= **self.document.text() == before.map.text;
            events.extend(self.save(saves));
        }
        self.settle(context);
        events
    }

    fn refresh(&mut self, context: &Context) -> Vec<Event> {
        let (saves, draft) = (context.saves, self.document.draft());
        let is_displaced = saves.load::<Draft>(CURRENT).is_some_and(|saved| saved.map != draft.map);
        let is_news = is_displaced && !self.is_displaced && draft.has_work();
        self.is_displaced = is_displaced;
        let name = is_news.then(|| {
            saves
                .file_away(&draft)
                .or_else(|| saves.name_of(&draft.map).map(|name| saves.filed(name)))
        });
        self.settle(context);
        Vec::from_iter(name.flatten().map(Event::Displaced))
    }
}
