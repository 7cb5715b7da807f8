//! A tab with the editor open.

use snake_labyrinth::{
    app::{
        address::{Address, EditorPage},
        editor::{
            Action, Dialog, EarlierVersion, Editor, Event,
            shelf::{self, Shelf},
            tools,
        },
        inbox::{self, Inbox, TextFile},
        own_maps,
        pack_editor::{self, PackEditor},
        viewport::{Intent, Part, Stroke},
    },
    grid::Position,
    saves::{Document, OwnMap, Saves, Versions},
};

use super::tab::*;

pub struct Desk {
    pub tab: Tab,
    pub editor: Editor,
}

pub fn maps_of(tab: &Tab) -> Vec<OwnMap> {
    own_maps::listed(&tab.saves).map(|(_, map)| map).collect()
}

/// The text of a stored map, and then those of its versions.
pub fn reachable_texts(id: &str, saves: &Saves) -> Vec<String> {
    let now = saves.load::<Document<OwnMap>>(id).map(|map| map.content.text);
    let versions: Versions = saves.load(id).unwrap_or_default();
    now.into_iter().chain(versions.newest_first().map(|old| old.text.text().unwrap())).collect()
}

pub fn at(part: Part, (x, y): (u16, u16)) -> tools::Action {
    let stroke = Stroke { cells: vec![Position::new(x, y)], part, with: None };
    tools::Action::Use(Intent::Paint(stroke))
}

pub fn drag(cells: &[(u16, u16)]) -> Vec<tools::Action> {
    let part = |nth| if nth == 0 { Part::First } else { Part::Further };
    cells.iter().enumerate().map(|(nth, &cell)| at(part(nth), cell)).collect()
}

impl Desk {
    pub fn in_tab(tab: Tab) -> Self {
        Self { editor: tab.with(|context| Editor::open(&EditorPage::Latest, context)), tab }
    }

    /// A new browser in which this text has been opened as a file.
    pub fn with_text(text: &str) -> Self {
        let mut desk = Self::in_tab(Tab::new());
        desk.open_file(text);
        desk
    }

    pub fn reloaded(&self) -> Self {
        let tab = self.tab.another();
        let page = self.editor.open.id.clone().map_or(EditorPage::Blank, EditorPage::Map);
        Self { editor: tab.with(|context| Editor::open(&page, context)), tab }
    }

    pub fn act(&mut self, action: Action) -> Vec<Event> {
        self.tab.act(&mut self.editor, action)
    }

    pub fn refresh(&mut self) {
        self.tab.refresh(&mut self.editor);
    }

    pub fn edit(&mut self, text: &str) -> Vec<Event> {
        self.act(Action::Type(text.into()))
    }

    pub fn type_by_hand(&mut self, text: &str) {
        for key in text.chars() {
            self.edit(&format!("{}{key}", self.text()));
        }
    }

    pub fn draw(&mut self, actions: impl IntoIterator<Item = tools::Action>) {
        for action in actions {
            self.act(Action::Draw(action));
        }
    }

    /// Pastes over all of the text box.
    pub fn paste(&mut self, text: &str) -> Vec<inbox::Event> {
        if inbox::is_whole(text) {
            self.receive(inbox::Action::Paste(text.into()))
        } else {
            self.edit(text);
            Vec::new()
        }
    }

    pub fn open_file(&mut self, text: &str) -> Vec<inbox::Event> {
        self.open_files(&[("map.txt", text)])
    }

    pub fn open_files(&mut self, files: &[(&str, &str)]) -> Vec<inbox::Event> {
        let file = |&(name, text): &(&str, &str)| TextFile { name: name.into(), text: text.into() };
        self.receive(inbox::Action::OpenFiles(files.iter().map(file).collect()))
    }

    /// Returns what the page says, and goes where it leads.
    fn receive(&mut self, action: inbox::Action) -> Vec<inbox::Event> {
        let mut events = self.tab.act(&mut Inbox::Editor, action);
        let leads_on = matches!(events.first(), Some(inbox::Event::GoTo(_)));
        let address = leads_on.then(|| events.remove(0));
        if let Some(inbox::Event::GoTo(href)) = address
            && let Address::Editor(page) = Address::parse(&href[1..], self.tab.today.get())
        {
            self.act(Action::Show(page));
        }
        events
    }

    pub fn shelve(&mut self, action: shelf::Action) {
        self.shelf();
        self.act(Action::Shelf(action));
    }

    pub fn shelf(&mut self) -> &Shelf {
        if self.editor.shelf().is_none() {
            self.act(Action::ShowShelf);
        }
        self.editor.shelf().unwrap()
    }

    /// The page of packs, as `#/packs` opens it.
    pub fn packs(&self) -> PackEditor {
        self.tab.with(|context| PackEditor::open(None, context))
    }

    /// Goes to the page of packs, does one thing there, and comes back.
    pub fn on_packs(&mut self, action: pack_editor::Action) {
        self.tab.act(&mut self.packs(), action);
        let page = self.editor.open.id.clone().map_or(EditorPage::Blank, EditorPage::Map);
        self.editor = self.tab.with(|context| Editor::open(&page, context));
    }

    /// Keeps all the maps of the text, and returns the page that this leads to.
    pub fn keep_all(&mut self) -> PackEditor {
        let [.., Event::GoTo(href)] = &self.act(Action::KeepEntries)[..] else { panic!("no pack") };
        let Address::PackEditor(id) = Address::parse(&href[1..], self.tab.today.get()) else {
            panic!("{href} is no pack")
        };
        self.tab.with(|context| PackEditor::open(id, context))
    }

    /// The first page of the list of versions.
    pub fn versions(&mut self) -> Vec<EarlierVersion> {
        self.act(Action::ShowVersions);
        let Some(Dialog::Versions(list)) = &self.editor.dialog else { unreachable!() };
        list.shown.clone()
    }

    pub fn version_texts(&mut self) -> Vec<String> {
        self.versions().iter().map(|version| version.text.to_string()).collect()
    }

    pub fn download(&mut self) -> String {
        let Some(Event::Downloaded { text, .. }) = self.act(Action::Download).pop() else {
            panic!("nothing was downloaded")
        };
        text
    }

    pub fn solve(&mut self) {
        let order = self.editor.search.as_ref().unwrap().task.order().unwrap();
        self.act(Action::Search(answer(order.job)));
    }

    pub fn id(&self) -> String {
        self.editor.open.id.clone().unwrap()
    }

    pub fn text(&self) -> &str {
        &self.editor.open.map().text
    }

    /// The text on one line, with dots for floor and slashes between the rows.
    pub fn rows(&self) -> String {
        self.text().trim_end().replace(' ', ".").replace('\n', "/")
    }

    /// The texts of the maps that a reload would list, the latest first.
    pub fn texts(&self) -> Vec<String> {
        maps_of(&self.tab.another()).into_iter().map(|map| map.text).collect()
    }
}
