//! The Labyrinth's screen: one puzzle, played by hand or watched.

mod hint;
mod keymap;
mod moving;
mod playback;
mod results;
mod session;
mod stage;
mod watching;

use std::rc::Rc;

pub use self::{
    hint::Hint,
    moving::{Move, TypingError, Walk},
    playback::Playback,
    results::{DailyReport, Finish, Records},
    session::Session,
    stage::Stage,
    watching::Watched,
};
use super::{
    Context, Screen,
    address::{self, Mode, Source},
    drafts,
    input::has_too_many_lines,
    progress,
    search::{self, Par, Search},
};
use crate::{
    grid::Direction,
    labyrinth::{Effect, Game, Refusal, Route, RouteError},
    saves::{CURRENT, Filed, Preferences},
};

#[derive(Clone, Debug)]
pub struct Play {
    pub stage: Rc<Stage>,
    pub phase: Phase,
    pub session: Session,
    pub records: Records,
    /// From the start. It begins only once its answer is needed.
    pub search: Option<Search>,
    pub hint_search: Option<Search>,
    pub panel: Option<Panel>,
    /// Kept here so that closing their dialog loses nothing.
    pub typed_moves: String,
    pub typing_error: Option<TypingError>,
    /// Of the last Random run, so that the comparison agrees with it.
    pub random_seed: u64,
    /// Where Back leads.
    pub back: &'static str,
    mode: Mode,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    Playing { walk: Option<Walk>, wants_hint: bool },
    Finished(Finish),
    Watching(Watched),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Panel {
    Rules,
    Share,
    Challenge,
    TypeMoves,
    Compare,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrival {
    /// The page was loaded on this game, which is then exactly as it was left.
    Load,
    FromAnotherScreen,
}

#[derive(Clone, Debug)]
pub enum Action {
    Move(Move),
    Hint,
    /// The player picks a mode.
    Choose(Mode),
    /// The address has changed to this mode, as by Back.
    Show(Mode),
    /// Stops watching, with a new game if the player's own is finished.
    PlayYourself,
    Search(search::Action),
    HintSearch(search::Action),
    Open(Panel),
    ClosePanel,
    /// `None` for a text too long to take.
    Type(Option<String>),
    Edit,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Moved(Effect),
    Refused(Direction, Refusal),
    TappedOutOfLine,
    Undone,
    Redone,
    Restarted,
    HintAsked,
    GotOut,
    /// The board now shows the moves made in another tab.
    FollowedAnotherTab,
    /// The work that was in the editor is now among the player's maps.
    DraftFiled(Filed),
    GoTo(String),
}

impl Phase {
    const AT_REST: Self = Self::Playing { walk: None, wants_hint: false };
}

impl Play {
    pub fn open(stage: Rc<Stage>, mode: Mode, arrival: Arrival, context: &Context) -> Self {
        let saves = context.saves;
        let mut session = Session::resume(&stage, saves);
        results::adopt_early_daily(&stage, saves);
        let record = |session: &Session| {
            // It may have been finished under another address, or while the store was full.
            if session.game().escaped() {
                Finish::of(session, &stage).record(&stage, context);
            }
        };
        record(&session);
        if arrival == Arrival::FromAnotherScreen && mode == Mode::Manual && stage.shared.is_none() {
            session.come_back();
            record(&session);
        }
        let back = match stage.source {
            Source::Level(_) => address::LEVELS,
            Source::Endless(..) => address::ENDLESS,
            Source::Link { .. } if drafts::holds(&stage.puzzle, saves) => address::EDITOR,
            Source::Link { .. } | Source::Standard(_) | Source::Daily(_) => address::HOME,
        };
        let mut play = Self {
            records: Records::load(&stage, context),
            stage,
            phase: Phase::AT_REST,
            session,
            search: None,
            hint_search: None,
            panel: None,
            typed_moves: String::new(),
            typing_error: None,
            random_seed: (context.new_seed)(),
            back,
            mode,
        };
        play.show(mode);
        play.note_progress(context);
        play.settle(None, context);
        play
    }

    /// The mode in the address.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn par(&self) -> Par {
        let searched = self.search.as_ref().map_or(Par::Searching, Search::par);
        self.stage.par.map_or(searched, Par::Proven)
    }

    /// The game on the board. For the best route there is none until one is found.
    pub fn shown_game(&self) -> Option<Rc<Game>> {
        match &self.phase {
            Phase::Playing { .. } => Some(Rc::new(self.session.game().clone())),
            Phase::Finished(Finish { game, .. })
            | Phase::Watching(
                Watched::Walker { game, .. } | Watched::Shared(game) | Watched::OwnBest(game),
            ) => Some(game.clone()),
            Phase::Watching(Watched::Best) => self.search.as_ref()?.best_game().map(Rc::new),
        }
    }

    /// The game that a friend may be dared to beat. It is always the player's own, and unaided.
    pub fn challenge(&self) -> Option<&Rc<Game>> {
        match &self.phase {
            Phase::Finished(finish) if !finish.is_assisted && !self.stage.is_contest() => {
                Some(&finish.game)
            }
            Phase::Finished(_) | Phase::Watching(Watched::OwnBest(_)) => {
                self.records.best_unaided.as_ref()
            }
            Phase::Playing { .. } | Phase::Watching(_) => None,
        }
    }

    fn play_by_hand(&mut self, action: Move, context: &Context, events: &mut Vec<Event>) {
        let before = self.session.history().clone();
        self.make(action, events);
        if *self.session.history() == before {
            return;
        }
        self.session.save(context.saves);
        self.phase = self.by_hand(self.walk());
        if let Phase::Finished(finish) = &self.phase {
            finish.record(&self.stage, context);
            self.session.share_finish(context.saves);
            self.records = Records::load(&self.stage, context);
            events.push(Event::GotOut);
        }
        self.note_progress(context);
        if let Source::Standard(trap_rule) = self.stage.source {
            context.saves.save(CURRENT, &Preferences { trap_rule });
        }
    }

    fn by_hand(&self, walk: Option<Walk>) -> Phase {
        if self.session.game().escaped() {
            Phase::Finished(Finish::of(&self.session, &self.stage))
        } else {
            Phase::Playing { walk, wants_hint: false }
        }
    }

    fn note_progress(&self, context: &Context) {
        let game = self.session.game();
        if game.steps() > 0 {
            progress::note_unfinished(&self.stage.source, !game.escaped(), context.saves);
        }
    }

    /// Starts the solver if it is now needed, and notes help that has just come into view.
    fn settle(&mut self, help_before: Option<watching::HelpShown>, context: &Context) {
        let needs_solver = self.stage.par.is_none()
            || self.phase == Phase::Watching(Watched::Best)
            || self.panel == Some(Panel::Compare);
        if needs_solver && self.search.is_none() {
            self.search = Some(Search::new(self.stage.puzzle.clone(), Route::default()));
        }
        if self.help_shown().is_some_and(|help| Some(help) != help_before) {
            self.session.note_help(context.saves);
        }
    }

    fn follow_other_tabs(&mut self, context: &Context) -> Option<Event> {
        let has_moved = self.session.follow(context.saves);
        let is_shown = has_moved && !matches!(self.phase, Phase::Watching(_));
        is_shown.then(|| {
            self.phase = self.by_hand(None);
            Event::FollowedAnotherTab
        })
    }
}

impl Screen for Play {
    type Action = Action;
    type Event = Event;

    fn apply(&mut self, action: Action, context: &Context) -> Vec<Event> {
        let help_before = self.help_shown();
        let mut events = Vec::from_iter(self.follow_other_tabs(context));
        let is_watching = matches!(self.phase, Phase::Watching(_));
        match action {
            // A move is meant for the board that the player was looking at.
            Action::Move(_) | Action::Hint if is_watching || !events.is_empty() => {}
            Action::Move(action) => self.play_by_hand(action, context, &mut events),
            Action::Hint if self.session.game().escaped() => {}
            Action::Hint => {
                self.ask_for_hint();
                events.push(Event::HintAsked);
            }
            Action::Choose(mode) => events.push(self.choose(mode)),
            Action::Show(mode) if mode == self.mode => {}
            Action::Show(mode) => self.show(mode),
            Action::PlayYourself => {
                let go_to = self.choose(Mode::Manual);
                if matches!(self.phase, Phase::Finished(_)) {
                    self.play_by_hand(Move::Restart, context, &mut events);
                }
                events.push(go_to);
            }
            Action::Search(action) => {
                self.search.iter_mut().for_each(|it| it.apply(action.clone()))
            }
            Action::HintSearch(action) => {
                self.hint_search.iter_mut().for_each(|it| it.apply(action.clone()))
            }
            Action::Open(panel) => (self.panel, self.typing_error) = (Some(panel), None),
            Action::ClosePanel => self.panel = None,
            // A move to a line is a good route, but more lines than a text area can show.
            Action::Type(Some(text)) if has_too_many_lines(&text) => {
                (self.typed_moves, self.typing_error) = (text.replace(['\r', '\n'], " "), None)
            }
            Action::Type(Some(text)) => (self.typed_moves, self.typing_error) = (text, None),
            Action::Type(None) => {
                self.typing_error = Some(TypingError::Unreadable(RouteError::TooLong))
            }
            Action::Edit => {
                events
                    .extend(drafts::open(&self.stage.puzzle, context.saves).map(Event::DraftFiled));
                events.push(Event::GoTo(address::EDITOR.to_owned()));
            }
        }
        self.settle(help_before, context);
        events
    }

    fn refresh(&mut self, context: &Context) -> Vec<Event> {
        let help_before = self.help_shown();
        let events = Vec::from_iter(self.follow_other_tabs(context));
        self.records = Records::load(&self.stage, context);
        self.settle(help_before, context);
        events
    }
}
