//! The map editor. The open map is saved as it changes, and any other text starts another map.

mod action;
mod open_map;
mod report;
mod saving;
pub mod shelf;
pub mod tools;

use std::rc::Rc;

pub use self::{
    action::{Action, Event},
    open_map::OpenMap,
    saving::Place,
};
use self::{
    open_map::{UndoGroup, relabelled},
    shelf::Shelf,
    tools::Tools,
};
use super::{
    Context, Screen,
    address::{self, EditorPage, Mode, PackLink, Source},
    input::{
        has_too_many_lines,
        keys::{Key, Response, Shortcut},
    },
    jobs::task::Task,
    own_maps,
    route_search::RouteSearch,
};
use crate::{
    grid::{Grid, Size},
    labyrinth::{Game, MAX_NAME, Map, drawing, text},
    saves::{Document, OwnMap},
};

#[derive(Clone, Debug)]
pub struct Editor {
    pub open: OpenMap,
    pub place: Place,
    pub tools: Tools,
    pub shelf: Option<Shelf>,
    pub shows_share: bool,
    pub search: Option<RouteSearch>,
    pub analysis_task: Option<Task>,
    shown_plan: Option<usize>,
    /// The open map's id and record, as this tab last saw them.
    last_seen: Option<(String, Document<OwnMap>)>,
}

impl Editor {
    pub fn open(page: &EditorPage, context: &Context) -> Self {
        let mut editor = Self {
            open: OpenMap::new(None, OwnMap::default()),
            place: Place::Unwritten,
            tools: Tools::default(),
            shelf: None,
            shows_share: false,
            search: None,
            analysis_task: None,
            shown_plan: None,
            last_seen: None,
        };
        editor.show(page, context);
        editor.settle(context);
        editor
    }

    pub fn href(&self) -> String {
        address::editor(self.open.id.as_deref())
    }

    pub fn respond(&self, key: &Key) -> Response<Action> {
        let action = key.shortcut().map(|shortcut| match shortcut {
            Shortcut::Undo => Action::Undo,
            Shortcut::Redo => Action::Redo,
        });
        action.into()
    }

    fn show(&mut self, page: &EditorPage, context: &Context) {
        let id = match page {
            EditorPage::Latest => own_maps::maps(context.saves).next().map(|(id, _)| id),
            EditorPage::Blank => None,
            EditorPage::Map(id) => Some(id.clone()),
        };
        let stored = id.as_ref().and_then(|id| context.saves.load::<Document<OwnMap>>(id));
        let map = stored.map(|document| document.content).unwrap_or_default();
        let remembered = context
            .memory
            .open_maps
            .borrow()
            .iter()
            .find(|it| it.id == id && **it.map() == map)
            .cloned();
        self.open = remembered.unwrap_or_else(|| OpenMap::new(id, map));
        (self.shelf, self.shows_share, self.shown_plan, self.tools.selection) =
            (None, false, None, None);
    }

    /// Leaves the open map as it is, and opens this one.
    fn start(&mut self, map: OwnMap, context: &Context) {
        let page = if map.is_blank() {
            EditorPage::Blank
        } else {
            EditorPage::Map(own_maps::find_or_add(map, context))
        };
        self.show(&page, context);
    }

    /// `is_stale` if another tab has changed the map since this text was shown.
    fn type_text(
        &mut self,
        text: String,
        replaces_all: bool,
        is_stale: bool,
        context: &Context,
    ) -> Option<Event> {
        let old = self.open.map().clone();
        let whole = self.open.before_erasing().clone();
        let is_emptied = text.trim().is_empty() && whole.text.trim().chars().count() > 1;
        if has_too_many_lines(&text) {
            Some(Event::TooManyLines)
        } else if old.is_blank() && text.chars().count() <= old.text.chars().count() + 1
            || text == old.text
        {
            self.open.type_text(&text);
            None
        } else if old.is_blank() {
            // A rule that was chosen for the blank page holds, unless the text gives one.
            let trap_rule = text::read(&text).trap_rule.unwrap_or(old.trap_rule);
            self.start(OwnMap { trap_rule, ..own_maps::from_text(&text) }, context);
            None
        } else if replaces_all || is_emptied || self.open.would_be_replaced_by(&text) {
            // Holding Backspace empties a text just as Select all and Delete do.
            if is_emptied && whole != old {
                self.open.undo();
                self.save(context);
            }
            self.start(own_maps::from_text(&text), context);
            Some(Event::StartedAnother)
        } else if is_stale {
            self.start(OwnMap { text, ..OwnMap::clone(&old) }, context);
            Some(Event::StartedAnother)
        } else {
            self.open.type_text(&text);
            None
        }
    }

    fn draw(&mut self, grid: &Grid, is_new_step: bool, context: &Context) -> Option<Event> {
        // Bare rows are about to take the place of source code, or of a spreadsheet. A link has no lines.
        let is_wrapped = !self.open.contents().is_plain
            && self.open.reading().is_some_and(|it| !it.lines.is_empty());
        let canvas = self.open.canvas().filter(|canvas| is_wrapped && ***canvas != *grid);
        let rows = canvas.map(|canvas| OwnMap {
            text: text::with_grid("", canvas),
            ..OwnMap::clone(self.open.map())
        });
        let event = rows.map(|rows| {
            self.open = OpenMap::new(Some(own_maps::add(rows.clone(), context)), rows);
            Event::StartedAnother
        });
        self.open.draw(grid, is_new_step);
        event
    }

    fn resize(&mut self, size: impl FnOnce(Size) -> Size, context: &Context) -> Vec<Event> {
        let Some(before) = self.open.canvas().cloned() else { return Vec::new() };
        let after = drawing::resized(&before, size(before.size()));
        let (moved_doors, lost_items) = drawing::losses(&before, &after);
        let shrunk = (lost_items > 0 || !moved_doors.is_empty())
            .then_some(Event::Shrunk { moved_doors, lost_items });
        self.draw(&after, true, context).into_iter().chain(shrunk).collect()
    }

    fn duplicate(&mut self, context: &Context) {
        let mut map = OwnMap::clone(self.open.map());
        if !map.name.is_empty() {
            let names = Vec::from_iter(own_maps::maps(context.saves).map(|(_, map)| map.name));
            let stem = map
                .name
                .rsplit_once(' ')
                .filter(|(_, number)| number.parse::<u16>().is_ok())
                .map_or(&*map.name, |it| it.0);
            let stem = String::from_iter(stem.chars().take(MAX_NAME - 5));
            map.name = (2..)
                .map(|number| format!("{stem} {number}"))
                .find(|name| !names.contains(name))
                .unwrap_or_default();
        }
        self.show(&EditorPage::Map(own_maps::add(relabelled(map), context)), context);
    }

    fn keep_entries(&mut self, context: &Context) {
        let Some(pack) = self.open.pack() else { return };
        let id = own_maps::add_pack(&pack, context);
        // The text has done its job, unless it has bad maps to mend. Its notes can be had from the bin.
        if pack.maps().len() == self.open.contents().entries.len() {
            if let Some(text_id) = &self.open.id {
                own_maps::hand_over_places(text_id, &id, context);
                own_maps::change::<OwnMap>(text_id, context, |text| text.is_binned = true);
            }
            self.show(&EditorPage::Latest, context);
        }
        self.shelf = Some(Shelf::on_pack(id));
    }

    fn play(&self, context: &Context) -> Option<Event> {
        self.note_help(true, context.saves);
        let one_map = self.open.packed().map(|map| Source::named(map).href(Mode::Manual));
        one_map.or_else(|| Some(PackLink::new(self.open.pack()?).href())).map(Event::GoTo)
    }

    fn settle(&mut self, context: &Context) {
        let (saves, puzzle) = (context.saves, self.open.puzzle());
        self.note_place(context);
        self.tools.fit(self.open.canvas());
        if self.search.as_ref().map(|search| search.from().puzzle()) != puzzle.as_ref() {
            self.search = puzzle.map(|puzzle| RouteSearch::new(Game::new(&puzzle), None));
        }
        self.follow_analysis();
        self.note_help(false, saves);
        self.shelf.iter_mut().for_each(|shelf| shelf.list(context));
    }

    fn act_on_shelf(&mut self, action: shelf::Action, context: &Context) {
        let Some(mut shelf) = self.shelf.take() else { return };
        let was_listed = self.stored(context).is_some_and(|stored| !stored.is_binned);
        let was_binned = self.place == Place::Binned;
        shelf.apply(action, context);
        match self.stored(context) {
            Some(stored) if was_listed && stored.is_binned => {
                self.show(&EditorPage::Latest, context)
            }
            None if was_binned => self.show(&EditorPage::Latest, context),
            _ => {}
        }
        self.shelf = Some(shelf);
    }
}

impl Screen for Editor {
    type Action = Action;
    type Event = Event;

    fn apply(&mut self, action: Action, context: &Context) -> Vec<Event> {
        let is_stale = self.follow_store(context);
        let (id, before) = (self.open.id.clone(), Rc::clone(self.open.map()));
        let is_shown = matches!(action, Action::Show(_));
        let mut events = Vec::new();
        match action {
            Action::Show(page) => self.show(&page, context),
            Action::Open(id) => self.show(&EditorPage::Map(id), context),
            Action::Type { text, replaces_all } => {
                events.extend(self.type_text(text, replaces_all, is_stale, context))
            }
            Action::OpenFile(text) => self.start(own_maps::from_text(&text), context),
            Action::OpenEntry(index) => {
                let entry = self
                    .open
                    .contents()
                    .entries
                    .get(index)
                    .and_then(|entry| entry.packed(before.trap_rule));
                entry.into_iter().for_each(|map| self.start(own_maps::from_packed(map), context));
            }
            Action::KeepEntries => self.keep_entries(context),
            Action::OpenEmptyRoom => {
                self.start(own_maps::from_text(&text::with_grid("", &drawing::blank())), context)
            }
            Action::OpenStandardMap => {
                self.start(own_maps::from_text(&Map::standard().to_string()), context)
            }
            Action::Duplicate if before.is_blank() => {}
            Action::Duplicate => self.duplicate(context),
            Action::Restore => self.save(context),
            Action::SetTrapRule(rule) => self.open.set_trap_rule(rule),
            Action::Draw(action) => {
                if let Some(canvas) = self.open.canvas().cloned() {
                    let is_new_step = !action.is_further();
                    let drawn = self.tools.apply(action, &canvas);
                    events.extend(self.draw(
                        drawn.as_ref().unwrap_or(&canvas),
                        is_new_step,
                        context,
                    ));
                }
            }
            Action::ReplaceSymbol(symbol, cell) => {
                let lines = self.open.contents().entries.iter().map(|entry| &entry.reading.lines);
                let text = lines.fold(before.text.clone(), |text, lines| {
                    text::with_symbol_replaced(&text, lines, symbol, cell)
                });
                self.open.set_text(text, UndoGroup::None);
            }
            Action::ShowPlan(index) => self.shown_plan = index,
            Action::SetColumns(width) => {
                events = self.resize(|size| Size { width, ..size }, context)
            }
            Action::SetRows(height) => {
                events = self.resize(|size| Size { height, ..size }, context)
            }
            Action::Undo => self.open.undo(),
            Action::Redo => self.open.redo(),
            Action::Play => events.extend(self.play(context)),
            Action::ReplayMoves => {
                context.memory.pasted_moves.replace(self.open.moves().cloned());
                events.extend(self.play(context))
            }
            Action::ShowShare(is_shown) => self.shows_share = is_shown,
            Action::ShowShelf(is_shown) => self.shelf = is_shown.then(Shelf::default),
            Action::Shelf(action) => self.act_on_shelf(action, context),
            Action::Analyze(action) => {
                self.analysis_task.iter_mut().for_each(|task| task.apply(action.clone()))
            }
            Action::Search(action) => {
                self.search.iter_mut().for_each(|search| search.task.apply(action.clone()))
            }
        }
        let stored = self.stored(context).map(|stored| stored.content);
        let is_edited = if self.open.id == id {
            *self.open.map() != before
        } else {
            stored.is_some_and(|it| it != **self.open.map())
        };
        if is_edited {
            self.save(context);
        }
        self.follow_store(context);
        if is_shown || self.open.id != id {
            events.push(Event::At { href: self.href(), is_new_step: !is_shown && id.is_some() });
        }
        self.settle(context);
        events
    }

    fn refresh(&mut self, context: &Context) -> Vec<Event> {
        self.follow_store(context);
        self.settle(context);
        Vec::new()
    }
}
