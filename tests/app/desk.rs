//! A tab with the editor open.

use snake_labyrinth::{
    app::{
        address::EditorPage,
        editor::{
            Action, Editor, Event,
            shelf::{self, Shelf},
        },
        own_maps,
    },
    saves::OwnMap,
};

use super::tab::*;

pub struct Desk {
    pub tab: Tab,
    pub editor: Editor,
}

pub fn maps_of(tab: &Tab) -> Vec<OwnMap> {
    own_maps::maps(&tab.saves).map(|(_, map)| map).collect()
}

impl Desk {
    pub fn in_tab(tab: Tab) -> Self {
        Self { editor: tab.with(|context| Editor::open(&EditorPage::Latest, context)), tab }
    }

    pub fn with_text(text: &str) -> Self {
        let mut desk = Self::in_tab(Tab::new());
        desk.paste(text);
        desk
    }

    pub fn reloaded(&self) -> Self {
        Self::in_tab(self.tab.another())
    }

    pub fn act(&mut self, action: Action) -> Vec<Event> {
        self.tab.act(&mut self.editor, action)
    }

    pub fn edit(&mut self, text: &str) -> Vec<Event> {
        self.act(Action::Type { text: text.into(), replaces_all: false })
    }

    /// Over all of the text.
    pub fn paste(&mut self, text: &str) -> Vec<Event> {
        self.act(Action::Type { text: text.into(), replaces_all: true })
    }

    pub fn shelve(&mut self, action: shelf::Action) {
        self.shelf();
        self.act(Action::Shelf(action));
    }

    pub fn shelf(&mut self) -> &Shelf {
        if self.editor.shelf.is_none() {
            self.act(Action::ShowShelf(true));
        }
        self.editor.shelf.as_ref().unwrap()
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

    /// Of the maps that a reload would list, the latest first.
    pub fn texts(&self) -> Vec<String> {
        maps_of(&self.tab.another()).into_iter().map(|map| map.text).collect()
    }
}
