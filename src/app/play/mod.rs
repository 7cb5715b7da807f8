//! The Labyrinth's screen: one puzzle, played by hand or watched.

mod action;
mod hint;
mod keymap;
mod moving;
mod next_step;
mod playback;
mod replay;
mod results;
mod reviewing;
mod saving;
mod session;
mod stage;
mod staging;
mod status;
mod trace;
mod watching;

use std::rc::Rc;

pub use self::{
    action::{Action, Event, Panel, TaskKind},
    hint::{Asked, Hint},
    moving::{Move, TypingError, Walk},
    next_step::NextStep,
    playback::Playback,
    replay::{Pickup, Replay, ReplayAction},
    results::{DailyReport, Finish, Records},
    session::Session,
    stage::Stage,
    staging::Staging,
    status::Status,
    watching::Watched,
};
use super::{
    Context, Screen,
    address::{self, Mode, Source},
    cues::{self, Cue},
    drafts,
    game_review::GameReview,
    input::has_too_many_lines,
    jobs::task::{self, Task},
    route_search::{Par, RouteSearch},
};
use crate::labyrinth::{Game, RouteError};

#[derive(Clone, Debug)]
pub struct Play {
    pub stage: Rc<Stage>,
    pub phase: Phase,
    pub session: Session,
    pub records: Records,
    /// From the start. It begins only once its answer is needed.
    pub search: Option<RouteSearch>,
    /// For any game that has ended.
    pub replay: Option<Replay>,
    pub review: Option<GameReview>,
    pub panel: Option<Panel>,
    /// Kept here so that closing their dialog loses nothing.
    pub typed_moves: String,
    pub typing_error: Option<TypingError>,
    /// Of the last Random run, so that the comparison agrees with it.
    pub random_seed: u64,
    /// Where Back leads.
    pub back: String,
    pub is_muted: bool,
    mode: Mode,
    hint_search: Option<RouteSearch>,
    way_back: Option<GameReview>,
    has_seen_insight: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    Playing { walk: Option<Walk>, asked: Asked },
    Finished(Finish),
    Watching(Watched),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrival {
    /// The page was loaded on this game, which is then exactly as it was left.
    Load,
    FromAnotherScreen,
}

impl Phase {
    const AT_REST: Self = Self::Playing { walk: None, asked: Asked::Nothing };
}

impl Play {
    pub fn open(stage: Rc<Stage>, mode: Mode, arrival: Arrival, context: &Context) -> Self {
        let saves = context.saves;
        let mut session = Session::resume(&stage, saves);
        results::adopt_early_daily(&stage, saves);
        if let Source::Daily(daily) = stage.source {
            daily.note_opened(session.history().can_undo(), context);
        }
        let record = |session: &Session| {
            // It may have been finished under another address, or while the store was full.
            if session.game().escaped() {
                Finish::of(session).record(&stage, context);
            }
        };
        record(&session);
        if arrival == Arrival::FromAnotherScreen && mode == Mode::Manual && stage.shared.is_none() {
            session.come_back();
            record(&session);
        }
        let mut play = Self {
            records: Records::load(&stage, context),
            back: way_out(&stage, context),
            stage,
            phase: Phase::AT_REST,
            session,
            search: None,
            hint_search: None,
            panel: None,
            typed_moves: String::new(),
            typing_error: None,
            random_seed: (context.new_seed)(),
            is_muted: cues::is_muted(saves),
            replay: None,
            review: None,
            way_back: None,
            has_seen_insight: false,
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
        let searched = self.search.as_ref().map_or(Par::Searching, RouteSearch::par);
        self.stage.par.map_or(searched, Par::Proven)
    }

    /// Whether the player's own game got out at par.
    pub fn is_perfect(&self) -> bool {
        matches!((&self.phase, self.par()), (Phase::Finished(it), Par::Proven(par)) if it.game.score() >= par)
    }

    /// Those of the player's finished game. In a pack they wait for the par.
    pub fn stars(&self) -> Option<u8> {
        let Phase::Finished(finish) = &self.phase else { return None };
        let par = self.par().settled_score().filter(|_| self.stage.is_set_puzzle())?;
        Some(finish.stars(par))
    }

    pub fn task(&self, kind: TaskKind) -> Option<&Task> {
        match kind {
            TaskKind::Par => self.search.as_ref().map(|it| &it.task),
            TaskKind::Hint => self.hint_search.as_ref().map(|it| &it.task),
            TaskKind::WayBack => self.way_back.as_ref().map(|it| &it.task),
            TaskKind::Review => self.review.as_ref().map(|it| &it.task),
        }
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

    fn work_on(&mut self, kind: TaskKind, action: task::Action) {
        let task = match kind {
            TaskKind::Par => self.search.as_mut().map(|it| &mut it.task),
            TaskKind::Hint => self.hint_search.as_mut().map(|it| &mut it.task),
            TaskKind::WayBack => self.way_back.as_mut().map(|it| &mut it.task),
            TaskKind::Review => return self.work_on_review(action),
        };
        if let Some(task) = task {
            task.apply(action);
        }
    }

    fn by_hand(&self, walk: Option<Walk>) -> Phase {
        if self.session.game().escaped() {
            Phase::Finished(Finish::of(&self.session))
        } else {
            Phase::Playing { walk, asked: Asked::Nothing }
        }
    }

    /// Starts the work that is now needed, and notes help that has just come into view.
    fn settle(&mut self, help_before: Option<watching::HelpShown>, context: &Context) {
        let needs_solver = self.stage.par.is_none()
            || self.phase == Phase::Watching(Watched::Best)
            || self.panel == Some(Panel::Compare);
        if needs_solver && self.search.is_none() {
            self.search = Some(RouteSearch::new(Game::new(&self.stage.puzzle), None));
        }
        self.follow_shown_route(context);
        self.look_for_way_back();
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
            Action::Move(_) | Action::Hint | Action::Take(_) if !events.is_empty() => {}
            Action::Move(_) | Action::Hint if is_watching => {}
            Action::Move(action) => self.play_by_hand(action, context, &mut events),
            Action::Hint if self.session.game().escaped() => {}
            Action::Hint => {
                self.ask_for_hint();
                events.push(Event::HintAsked);
            }
            Action::Choose(mode) => events.push(self.choose(mode)),
            Action::Show(mode) if mode == self.mode => {}
            Action::Show(mode) => self.show(mode),
            Action::Take(step) => self.take(step, context, &mut events),
            Action::Replay(action) => {
                if let Some(replay) = &mut self.replay {
                    replay.apply(action);
                }
            }
            Action::CloseReview => (self.review, self.replay) = (None, None),
            Action::Task(kind, action) => {
                self.work_on(kind, action);
                self.note_rating(context);
            }
            Action::Mute(is_muted) => {
                cues::mute(is_muted, context.saves);
                self.is_muted = is_muted;
                events.extend((!is_muted).then_some(Event::Unmuted));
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
                events.extend(
                    drafts::open(self.stage.packed_map(), context.saves).map(Event::DraftFiled),
                );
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
        self.is_muted = cues::is_muted(context.saves);
        self.settle(help_before, context);
        events
    }

    fn cue(event: &Event) -> Option<Cue> {
        event.cue()
    }
}

fn way_out(stage: &Stage, context: &Context) -> String {
    let source = &stage.source;
    if let Some(pack) = source.pack() {
        return pack.href();
    }
    let href = match source {
        Source::Daily(daily) if daily.day < context.today => {
            return address::calendar(daily.tier, daily.day.month());
        }
        Source::Level(_) => address::LEVELS,
        Source::Endless(..) => address::ENDLESS,
        Source::Link { .. } | Source::Packed(..) if drafts::holds(&stage.puzzle, context.saves) => {
            address::EDITOR
        }
        Source::Link { .. } | Source::Packed(..) | Source::Standard(_) | Source::Daily(_) => {
            address::HOME
        }
    };
    href.to_owned()
}
