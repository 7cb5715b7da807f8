//! The map editor. Whatever would write over the player's work files it among their maps first.

mod action;
mod document;
mod report;
pub mod shelf;

use self::shelf::Shelf;
pub use self::{
    action::{Action, Event, Panel},
    document::Document,
    report::{Habits, Unused},
};
use super::{
    Context, Screen,
    address::{Mode, PackLink, Source},
    drafts,
    input::{
        has_too_many_lines,
        keys::{Key, Response, Shortcut},
    },
    jobs::task::Task,
    route_search::RouteSearch,
    viewport::{Intent, Stroke},
};
use crate::{
    checksum::crc32,
    grid::{Cell, Size},
    labyrinth::{Game, Map, Pack, PackedMap, drawing, text},
    saves::{CURRENT, Draft, DraftNotes, OwnMap, Saves},
};

#[derive(Clone, Debug)]
pub struct Editor {
    pub document: Document,
    pub brush: Cell,
    pub mode: Mode,
    pub panel: Option<Panel>,
    pub shelf: Shelf,
    pub search: Option<RouteSearch>,
    pub habit_task: Option<Task>,
    pub shows_route: bool,
    /// The map with its name and its tip, as it is played, shared and downloaded.
    pub named: Option<PackedMap>,
    pub origin: Option<Origin>,
    /// False while the draft waits for room, and would not outlive the tab.
    pub is_stored: bool,
    /// That kept map, as this editor last saw it.
    kept: Option<OwnMap>,
    /// The saved draft, as this editor last wrote or read it.
    saved: Draft,
    /// The text is as it was found: another tab's work, or an earlier visit's.
    is_inherited: bool,
    /// Another tab has saved its own draft in the place of this one.
    is_displaced: bool,
}

/// The kept map that the draft began as.
#[derive(Clone, Debug, PartialEq)]
pub struct Origin {
    pub name: String,
    /// The two now differ.
    pub is_changed: bool,
}

impl Editor {
    pub fn open(context: &Context) -> Self {
        let saved: Draft = context.saves.load(CURRENT).unwrap_or_default();
        let left = context.memory.document.take().filter(|document| document.draft() == saved);
        let origin = drafts::notes(context.saves).and_then(|notes| notes.origin);
        let mut editor = Self {
            document: left.unwrap_or_else(|| Document::new(saved.clone(), origin.as_deref())),
            brush: Cell::Wall,
            mode: Mode::Manual,
            panel: None,
            shelf: Shelf { removed: context.memory.removed_maps.take(), ..Shelf::default() },
            search: None,
            habit_task: None,
            shows_route: false,
            named: None,
            origin: None,
            kept: None,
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

    /// The good maps of a text that holds several.
    pub fn pack(&self) -> Option<Pack> {
        let contents = self.document.contents();
        if contents.only().is_some() {
            return None;
        }
        contents.pack(self.document.trap_rule())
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
        let trap_rule = text::read(&text).trap_rule.unwrap_or(self.document.trap_rule());
        self.open_draft(Draft { map: OwnMap { text, trap_rule }, is_edited: false }, None, saves)
    }

    fn open_entry(&mut self, index: usize, saves: &Saves) -> Option<Event> {
        let map = self.document.contents().entries.get(index)?.packed(self.document.trap_rule())?;
        self.open_draft(Draft { map: drafts::own(&map), is_edited: false }, None, saves)
    }

    fn open_draft(&mut self, draft: Draft, origin: Option<&str>, saves: &Saves) -> Option<Event> {
        (self.panel, self.shows_route) = (None, false);
        if draft.map == self.document.draft().map {
            if origin.is_some() {
                self.document.set_origin(origin);
            }
            return None;
        }
        let filed = self.file_away(saves);
        self.document.open(draft, origin);
        filed
    }

    fn play(&mut self, saves: &Saves) -> Vec<Event> {
        let href = match (self.named.clone(), self.pack()) {
            (Some(map), _) => Source::named(map).href(self.mode),
            (None, Some(pack)) => PackLink::new(pack).href(),
            (None, None) => return Vec::new(),
        };
        self.note_help(true, saves);
        // So that Back leads to this map, even if another tab has used the editor.
        self.save(saves).into_iter().chain([Event::GoTo(href)]).collect()
    }

    fn file_away(&self, saves: &Saves) -> Option<Event> {
        saves.file_away(&self.document.draft()).map(Event::DraftFiled)
    }

    fn resize(&mut self, size: impl FnOnce(Size) -> Size) -> Option<Event> {
        let before = self.document.canvas()?.clone();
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
        self.save_notes(saves);
        (self.saved, self.is_displaced) = (draft, false);
        filed.map(Event::DraftFiled)
    }

    fn settle(&mut self, context: &Context) {
        context.memory.document.replace(Some(self.document.clone()));
        context.memory.removed_maps.replace(self.shelf.removed.clone());
        let (saves, puzzle) = (context.saves, self.document.puzzle());
        if self.search.as_ref().map(|search| search.from().puzzle()) != puzzle.as_ref() {
            self.search = puzzle.map(|puzzle| RouteSearch::new(Game::new(&puzzle), None));
        }
        self.follow_habits();
        self.note_help(false, saves);
        self.follow_origin(saves);
        if self.panel == Some(Panel::Shelf) {
            self.shelf.list(saves);
        }
        self.is_stored = !saves.is_waiting::<Draft>(CURRENT);
    }

    /// A name on the shelf wins over one in the text, and so does a tip.
    fn follow_origin(&mut self, saves: &Saves) {
        let (document, draft) = (&self.document, self.document.draft().map);
        self.kept = document.origin().and_then(|name| saves.load(name));
        self.origin = document
            .origin()
            .zip(self.kept.as_ref())
            .map(|(name, kept)| Origin { name: name.to_owned(), is_changed: *kept != draft });
        let kept_as = self.origin.as_ref().map(|origin| origin.name.clone());
        let kept_tip = kept_as.as_ref().and_then(|name| shelf::tip_of(name, saves));
        self.named = document.contents().only().zip(document.puzzle()).map(|(entry, puzzle)| {
            let name = kept_as.or(entry.name.clone()).unwrap_or_default();
            let tip =
                kept_tip.filter(|tip| !tip.is_empty()).or(entry.tip.clone()).unwrap_or_default();
            PackedMap::new(&name, &tip, puzzle)
        });
    }

    /// Once another tab has saved changes to the same map, saving these would write over them.
    fn leave_overtaken_origin(&mut self, saves: &Saves) {
        let now = self.document.origin().and_then(|name| saves.load::<OwnMap>(name));
        if now
            .is_some_and(|now| Some(&now) != self.kept.as_ref() && now != self.document.draft().map)
        {
            self.document.set_origin(None);
        }
    }

    fn save_notes(&self, saves: &Saves) {
        let notes = DraftNotes {
            checksum: crc32(self.document.text().as_bytes()),
            origin: self.document.origin().map(str::to_owned),
            puzzle: self.document.puzzle().map(|puzzle| puzzle.id()),
        };
        saves.save(CURRENT, &notes);
    }
}

impl Screen for Editor {
    type Action = Action;
    type Event = Event;

    fn apply(&mut self, action: Action, context: &Context) -> Vec<Event> {
        let (saves, before) = (context.saves, self.document.draft());
        let (contents, origin) =
            (self.document.contents().clone(), self.document.origin().map(str::to_owned));
        let draws = matches!(
            action,
            Action::Draw(_) | Action::CloseUp | Action::SetColumns(_) | Action::SetRows(_)
        );
        self.leave_overtaken_origin(saves);
        let mut events = Vec::new();
        match action {
            Action::Type(text) => events.extend(self.type_text(&text, saves)),
            Action::OpenFile(text) => events.extend(self.open_text(&text, saves)),
            Action::OpenEntry(index) => events.extend(self.open_entry(index, saves)),
            Action::KeepEntries => {
                if let Some(pack) = self.pack() {
                    shelf::add_pack(&pack, saves);
                }
                self.panel = Some(Panel::Shelf);
            }
            Action::OpenEmptyRoom => {
                events.extend(self.open_text(&text::with_grid("", &drawing::blank()), saves))
            }
            Action::OpenStandardMap => {
                events.extend(self.open_text(&Map::standard().to_string(), saves))
            }
            Action::Clear => events.extend(self.open_text("", saves)),
            // It counts as the player's own, in case the kept one is deleted while it is open.
            Action::OpenKept(name) => events.extend(saves.load(&name).and_then(|map| {
                self.open_draft(Draft { map, is_edited: true }, Some(&name), saves)
            })),
            Action::SetTrapRule(rule) => self.document.set_trap_rule(rule),
            Action::ChooseBrush(cell) => self.brush = cell,
            Action::ChooseMode(mode) => self.mode = mode,
            Action::Draw(Intent::Paint(Stroke { cells, is_new, with })) => {
                self.brush = with.unwrap_or(self.brush);
                self.document.paint(&cells, self.brush, is_new);
            }
            Action::Draw(Intent::Erase(Stroke { cells, is_new, .. })) => {
                self.document.paint(&cells, Cell::Floor, is_new)
            }
            Action::Draw(_) => {}
            Action::CloseUp => {
                let spaced = self.document.reading().filter(|reading| reading.is_spaced_out());
                if let Some(grid) = spaced.and_then(|reading| reading.canvas()) {
                    self.document.redraw(&drawing::closed_up(grid));
                }
            }
            Action::ShowRoute(is_shown) => self.shows_route = is_shown,
            Action::SetColumns(width) => events.extend(self.resize(|size| Size { width, ..size })),
            Action::SetRows(height) => events.extend(self.resize(|size| Size { height, ..size })),
            Action::Undo => self.document.undo(),
            Action::Redo => self.document.redo(),
            Action::Play => events.extend(self.play(saves)),
            Action::Open(panel) => self.panel = Some(panel),
            Action::ClosePanel => self.panel = None,
            Action::Shelf(action) => {
                let done = self.shelf.apply(action, &mut self.document, saves);
                events.extend(done.err().map(|shelf::NotRenamed| Event::NotRenamed));
            }
            Action::ScoreHabits(action) => {
                if let Some(task) = &mut self.habit_task {
                    task.apply(action);
                }
            }
            Action::Search(action) => {
                if let Some(search) = &mut self.search {
                    search.task.apply(action);
                }
            }
        }
        if self.document.draft() != before {
            // Drawing puts bare rows in place of the source code, or whatever else was around them.
            if draws && !contents.is_plain {
                events.extend(saves.file_away(&before).map(Event::DraftFiled));
            }
            self.is_inherited &= **self.document.text() == before.map.text;
            events.extend(self.save(saves));
        } else if self.document.origin() != origin.as_deref() {
            self.save_notes(saves);
        }
        self.settle(context);
        events
    }

    fn refresh(&mut self, context: &Context) -> Vec<Event> {
        let (saves, draft) = (context.saves, self.document.draft());
        self.leave_overtaken_origin(saves);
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
