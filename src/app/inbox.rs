//! The inbox takes in maps, packs and links that are pasted or dropped on any screen.

use std::path::Path;

use super::{
    Context, Screen, address,
    address::{Address, Mode, Source},
    own_maps::{self, labels},
};
use crate::{
    formats::{PackedMap, text, text::Contents, tidy_name},
    puzzles::calendar::Day,
    saves::OwnMap,
};

/// An inbox is named after where it opens a good map. Any other text opens in the editor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Inbox {
    Board,
    Editor,
}

#[derive(Clone, Debug)]
pub enum Action {
    Paste(String),
    OpenFiles(Vec<TextFile>),
}

#[derive(Clone, Debug)]
pub struct TextFile {
    pub name: String,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The file with this name is refused.
    NotText(String),
    EmptyFile(String),
    /// The pasted text is no link, and no attempt at a map.
    NotAMap,
    /// The map is on the board, but its text has this warning, which the editor would have shown.
    Warning(text::Problem),
    /// One text has become a new map, beside the maps that were there.
    AddedBesideOthers,
    /// One text equals a map that was there, so that one is opened.
    AlreadyThere,
    /// This many files are now in My maps, and the first is opened.
    AddedSeveral(usize),
    GoTo(String),
}

/// This is one of the player's maps, in the form that an arriving text is compared with.
struct Known {
    id: String,
    map: OwnMap,
    packed: Option<PackedMap>,
}

/// Returns whether a text is a link, or by itself a whole map or pack. Such a text is opened
/// wherever it is pasted, the editor's text box included.
pub fn opens(text: &str, today: Day) -> bool {
    is_whole(text) || link_in(text, today).is_some()
}

/// Returns whether a text is by itself a whole map or pack.
pub fn is_whole(text: &str) -> bool {
    has_a_map(&text::read_all(text))
}

fn has_a_map(contents: &Contents) -> bool {
    contents.entries.iter().any(|entry| entry.reading.map.is_some())
}

/// Returns the address of the only link to this game in a text. Several links are read as a pack.
fn link_in(text: &str, today: Day) -> Option<String> {
    let mut links = text.split_whitespace().filter_map(|word| {
        let (site, fragment) = word.split_once('#')?;
        let is_link = match Address::parse(fragment, today) {
            Address::Game(..) | Address::Pack(_) | Address::Classic(_) => true,
            // A row of a map has `#` in it too.
            Address::BadLink(_) => site.contains("://"),
            _ => false,
        };
        is_link.then(|| format!("#{fragment}"))
    });
    links.next().filter(|_| links.next().is_none())
}

impl Screen for Inbox {
    type Action = Action;
    type Event = Event;

    fn apply(&mut self, action: Action, context: &Context) -> Vec<Event> {
        let text = match action {
            Action::Paste(text) => text,
            Action::OpenFiles(files) => return self.open(files, context),
        };
        let contents = text::read_all(&text);
        let is_whole = has_a_map(&contents);
        // The editor opens the map that a link holds. A drawn map may mention a link in a note.
        let stays = is_whole && (*self == Self::Editor || contents.is_plain);
        if let Some(href) = link_in(&text, context.today).filter(|_| !stays) {
            return vec![Event::GoTo(href)];
        }
        let looks_like_a_map = text.trim().contains(['\n', '\r']) && text.contains(['#', '_']);
        if !is_whole && (*self == Self::Editor || !looks_like_a_map) {
            return vec![Event::NotAMap];
        }
        self.open(vec![TextFile { name: String::new(), text }], context)
    }
}

impl Inbox {
    /// Notices follow the event that leads to the map, so that they belong to its screen.
    fn open(self, files: Vec<TextFile>, context: &Context) -> Vec<Event> {
        let mut events = Vec::from_iter(files.iter().filter_map(refusal));
        let files = Vec::from_iter(files.into_iter().filter(|file| refusal(file).is_none()));
        let mut known =
            Vec::from_iter(own_maps::listed(context.saves).map(|(id, map)| Known::new(id, map)));
        let known_before = known.len();
        let are_several = files.len() > 1;
        let ids = Vec::from_iter(
            files.into_iter().map(|file| take_in(file, are_several, &mut known, context)),
        );
        let Some(first) = ids.first() else { return events };
        if self == Self::Board
            && !are_several
            && let Some(opening) =
                known.iter().find(|known| known.id == *first).and_then(Known::opening)
        {
            return [opening, events].concat();
        }
        events.insert(0, Event::GoTo(address::editor(Some(first))));
        if are_several {
            events.push(Event::AddedSeveral(ids.len()));
        } else if known.len() == known_before {
            events.push(Event::AlreadyThere);
        } else if known_before > 0 {
            events.push(Event::AddedBesideOthers);
        }
        events
    }
}

fn refusal(TextFile { name, text }: &TextFile) -> Option<Event> {
    // No text file has these control characters. An old text file may end in Ctrl+Z.
    let is_binary = |symbol| matches!(symbol, '\0'..='\x08' | '\x0e'..='\x19' | '\x1c'..='\x1f');
    if text.contains(is_binary) && !is_whole(text) {
        Some(Event::NotText(name.clone()))
    } else {
        text.trim().is_empty().then(|| Event::EmptyFile(name.clone()))
    }
}

/// Returns the id of the map that the file is or becomes. One of several files is named after its
/// file, unless its text gives a name, so that they can be told apart in My maps.
fn take_in(
    file: TextFile,
    is_one_of_several: bool,
    known: &mut Vec<Known>,
    context: &Context,
) -> String {
    let text = own_maps::with_plain_line_ends(&file.text);
    let contents = text::read_all(&text);
    let mut map = labels::new_map(text, &contents);
    if let Some(same) = known.iter().find(|known| known.has_all_of(&map, &contents)) {
        return same.id.clone();
    }
    if is_one_of_several && map.name.is_empty() {
        let stem = Path::new(&file.name).file_stem().unwrap_or_default();
        map.name = tidy_name(&stem.to_string_lossy());
    }
    let id = own_maps::add(map.clone(), context);
    known.push(Known::new(id.clone(), map));
    id
}

impl Known {
    /// Returns the events that put the map on the board. A text with moves in it has none, because
    /// the editor offers to replay them.
    fn opening(&self) -> Option<Vec<Event>> {
        let href = Source::named(self.packed.clone()?).href(Mode::Manual);
        let contents = text::read_all(&self.map.text);
        let reading = &contents.only()?.reading;
        let warning = reading.warnings.first().cloned().map(Event::Warning);
        reading.moves.is_none().then(|| [Event::GoTo(href)].into_iter().chain(warning).collect())
    }

    fn new(id: String, map: OwnMap) -> Self {
        Self { id, packed: own_maps::packed(&map, &text::read_all(&map.text)), map }
    }

    /// Returns whether `new` has this map's text, or its puzzle with no new name, tip or note.
    fn has_all_of(&self, new: &OwnMap, contents: &Contents) -> bool {
        if self.map.text.trim_end() == new.text.trim_end() {
            return self.map.trap_rule == new.trap_rule;
        }
        let (Some(own), Some(new)) = (&self.packed, own_maps::packed(new, contents)) else {
            return false;
        };
        let adds_nothing = |new: &str, own: &str| new.is_empty() || new == own;
        let is_note = |warning: &text::Problem| {
            matches!(warning.fault, text::Fault::Note | text::Fault::Moves)
        };
        own.puzzle == new.puzzle
            && adds_nothing(&new.name, &own.name)
            && adds_nothing(&new.tip, &own.tip)
            && !contents.entries[0].reading.warnings.iter().any(is_note)
    }
}
