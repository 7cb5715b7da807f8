//! Hands each action to the part of the screen that it is for.

use std::rc::Rc;

use super::{
    Action, Advisor, Event, Frame, Move, Mover, NextStep, Panel, Phase, Play, ReplayAction,
    Session, Stage, Standing, TaskKind, Viewer, Watched,
};
use crate::{
    app::{
        Context, Screen,
        address::{self, Mode, Source},
        cues::{self, Cue},
        game_review::GameReview,
        jobs::{
            Job, Played,
            task::{self, Task},
        },
        own_maps,
    },
    labyrinth::{Game, Route, analysis::Scope, log::Log},
    saves::{CURRENT, Preferences},
};

/// Help other than a hint.
#[derive(Clone, Copy, PartialEq)]
enum Sight {
    BestRoute,
    OthersRoute,
    Review,
}

impl Play {
    pub fn open(stage: Rc<Stage>, mode: Mode, context: &Context) -> Self {
        let (session, is_muted) = (Session::open(&stage, context), cues::is_muted(context.saves));
        let mut play = Self {
            mover: Mover::default(),
            advisor: Advisor::new(&stage),
            viewer: Viewer::new((context.new_seed)()),
            standing: Standing::of(&stage, session.scores(), context),
            frame: Frame {
                panel: None,
                shows_own_best: false,
                is_muted,
                back: way_out(&stage, context),
            },
            stage,
            session,
        };
        play.show(mode);
        play.settle(None, context);
        if let Some(moves) = context.memory.pasted_moves.take() {
            play.replay_pasted(&moves, context);
        }
        play
    }

    fn replay_pasted(&mut self, moves: &Route, context: &Context) {
        self.apply(Action::Type(Some(moves.to_string())), context);
        self.apply(Action::Move(Move::PlayTyped { from_start: true }), context);
        if !context.prefers_stillness {
            self.viewer.steer_replay(ReplayAction::Toggle);
        }
    }

    fn show(&mut self, mode: Mode) {
        self.viewer.show(mode, &self.stage, &self.session);
        self.advisor.put_hint_away();
        self.mover.stand_still();
        self.frame.panel = None;
    }

    fn choose(&mut self, mode: Mode) -> Event {
        // Back would show the best route again, and so assist a try that was begun since.
        let go = if self.viewer.mode == Mode::Best { Event::GoInstead } else { Event::GoTo };
        // A shared route stays on show: its modes are at the maze's own address.
        self.show(if self.stage.shared.is_some() { self.viewer.mode } else { mode });
        go(self.stage.href(mode))
    }

    fn make(&mut self, action: Move, context: &Context) -> Vec<Event> {
        let is_typed = matches!(action, Move::PlayTyped { .. });
        let mut events = self.mover.make(action, &mut self.session);
        self.frame.panel.take_if(|panel| {
            *panel == Panel::Menu || is_typed && self.mover.typing.error.is_none()
        });
        if !events.iter().any(Event::is_move) {
            return events;
        }
        self.advisor.put_hint_away();
        self.session.save_move(Some(context.epoch_ms), context);
        if let Source::Standard(trap_rule) = self.stage.source {
            context.saves.save(CURRENT, &Preferences { trap_rule });
        }
        if self.session.game().escaped() {
            self.standing = Standing::of(&self.stage, self.session.scores(), context);
            events.push(Event::GotOut { is_perfect: self.is_perfect() });
        }
        events
    }

    fn take(&mut self, step: NextStep, context: &Context) -> Vec<Event> {
        let go_to = |source: Source| Event::GoTo(source.href(Mode::Manual));
        let mut events = Vec::new();
        match step {
            NextStep::Onwards => events.extend(maze_after(&self.stage.maze, context).map(go_to)),
            NextStep::AllLevels => events.push(Event::GoTo(self.frame.back.clone())),
            NextStep::OtherDaily(daily) => events.push(go_to(Source::Daily(daily))),
            NextStep::ShareResult => {
                events.extend(self.standing.and_then(|it| it.report).map(Event::ShareResult))
            }
            NextStep::Challenge => self.frame.panel = Some(Panel::Challenge),
            NextStep::Tries => self.frame.panel = Some(Panel::Tries),
            NextStep::Review => {
                if let Some(game) = self.shown_game().filter(|_| self.viewer.can_review()) {
                    let ready = self.advisor.unseen_review.take().filter(|it| it.is_of(&game));
                    let fresh = || GameReview::new(&game, self.advisor.best_route(&self.session));
                    self.viewer.open_review(ready.unwrap_or_else(fresh));
                }
            }
            NextStep::GoOn => events = self.go_on(context),
            NextStep::BetterLine => self.viewer.watch_better_line(!context.prefers_stillness),
            NextStep::MainLine => self.viewer.variation = None,
            NextStep::PlayAgain => events = self.make(Move::Restart, context),
            NextStep::Undo => events = self.make(Move::Undo, context),
            NextStep::PlayYourself => {
                let go_to = self.choose(Mode::Manual);
                if self.phase() == Phase::Finished {
                    events = self.make(Move::Restart, context);
                }
                events.push(go_to);
            }
        }
        events
    }

    fn go_on(&mut self, context: &Context) -> Vec<Event> {
        let may_go_on = !self.viewer.mistakes().is_empty()
            || matches!(self.viewer.watched, None | Some(Watched::Own { .. }));
        let kept = self.viewer.moves_to_keep().filter(|_| may_go_on);
        let Some((replay, steps)) = self.viewer.replay.as_ref().zip(kept) else {
            return Vec::new();
        };
        let aim = self.viewer.lesser_aim();
        let events = if self.phase() == Phase::Finished {
            self.make(Move::BackTo(steps), context)
        } else {
            let moves = replay.game.route()[..steps].iter().copied().collect();
            let go_to = self.choose(Mode::Manual);
            [self.make(Move::GoOnFrom(moves), context), vec![go_to]].concat()
        };
        self.advisor.note_retry(aim);
        events
    }

    fn work_on(&mut self, kind: TaskKind, action: task::Action) {
        let task = match kind {
            TaskKind::Par => self.advisor.search.as_mut().map(|it| &mut it.task),
            TaskKind::Hint => self.advisor.hint_search.as_mut().map(|it| &mut it.task),
            TaskKind::OtherPlan => self.advisor.other_plan.as_mut(),
            TaskKind::Review if self.viewer.review.is_some() => {
                return self.viewer.work_on_review(action);
            }
            TaskKind::Review => self.advisor.unseen_review.as_mut().map(|it| &mut it.task),
        };
        if let Some(task) = task {
            task.apply(action);
        }
    }

    /// Starts the work that is now needed, and notes help that has just come into view.
    fn settle(&mut self, sight_before: Option<Sight>, context: &Context) {
        let needs_route =
            self.viewer.watched == Some(Watched::Best) || self.frame.panel == Some(Panel::Compare);
        self.advisor.settle(needs_route, &mut self.session, context.saves);

        let ended = self.shown_game().filter(|_| self.phase() != Phase::Playing);
        let longest = self.comparison().into_iter().flatten().map(|game| game.steps()).max();
        let autoplays = self.viewer.watched.is_some()
            && !self.is_route_changing()
            && !context.prefers_stillness;
        self.viewer.follow(ended, longest.unwrap_or(0), autoplays);

        let is_level = matches!(self.stage.maze, Source::Level(_));
        self.advisor.review_unseen(is_level && self.viewer.review.is_none(), &self.session);

        let job = self.is_perfect().then(|| Job::Analyze {
            best: Played::new(self.session.game(), None),
            is_proven: true,
            scope: Scope::IsThereAnotherPlan,
        });
        Task::keep_on(&mut self.advisor.other_plan, job);

        if self.sight().is_some_and(|sight| Some(sight) != sight_before) {
            self.session.note(context.saves, |log, _| log.note_help());
        }
    }

    fn sight(&self) -> Option<Sight> {
        let unless_own = |game: &Game| {
            (!self.session.log().contains(game.route())).then_some(Sight::OthersRoute)
        };
        match self.phase() {
            _ if self.viewer.review.as_ref().is_some_and(|it| it.review().is_some()) => {
                Some(Sight::Review)
            }
            Phase::Finished => self.stage.rival.as_deref().and_then(unless_own),
            Phase::Watching(Watched::Best) => self.viewer.replay.as_ref().map(|_| Sight::BestRoute),
            Phase::Watching(Watched::Shared(game)) => unless_own(game),
            Phase::Playing | Phase::Watching(Watched::Walker { .. } | Watched::Own { .. }) => None,
        }
    }

    fn follow_other_tabs(&mut self, context: &Context) -> Option<Event> {
        if !self.session.follow(context.saves) {
            return None;
        }
        self.advisor.put_hint_away();
        self.mover.stand_still();
        self.mover.typing.refused = None;
        self.standing = Standing::of(&self.stage, self.session.scores(), context);
        self.viewer.watched.is_none().then_some(Event::FollowedAnotherTab)
    }
}

impl Screen for Play {
    type Action = Action;
    type Event = Event;

    fn apply(&mut self, action: Action, context: &Context) -> Vec<Event> {
        let sight_before = self.sight();
        let mut events = Vec::from_iter(self.follow_other_tabs(context));
        match action {
            // A move is meant for the board that the player was looking at.
            Action::Move(_) | Action::Hint | Action::Take(_) if !events.is_empty() => {}
            Action::Move(_) if self.viewer.watched.is_some() => {}
            Action::Move(action) => events = self.make(action, context),
            Action::Point(at) => self.mover.pointed = at,
            Action::Hint if self.phase() != Phase::Playing => {}
            Action::Hint => {
                self.mover.stand_still();
                self.advisor.ask(&self.session);
                events.push(Event::HintAsked);
            }
            Action::Choose(mode) => events.push(self.choose(mode)),
            Action::Show(mode) if mode == self.viewer.mode => {}
            Action::Show(mode) => self.show(mode),
            Action::Take(step) => events = self.take(step, context),
            Action::Replay(action) => self.viewer.steer_replay(action),
            Action::CloseReview => (self.viewer.review, self.viewer.replay) = (None, None),
            Action::ShowOwnBest(is_shown) => self.frame.shows_own_best = is_shown,
            Action::Task(kind, action) => self.work_on(kind, action),
            Action::Mute(is_muted) => {
                cues::mute(is_muted, context.saves);
                self.frame.is_muted = is_muted;
                events.extend((!is_muted).then_some(Event::Unmuted));
            }
            Action::Open(panel) => {
                (self.frame.panel, self.mover.typing.error) = (Some(panel), None)
            }
            Action::ClosePanel => self.frame.panel = None,
            Action::Type(text) => self.mover.typing.set_text(text),
            Action::Edit => events.push(Event::GoTo(edit(&self.stage, context))),
        }
        self.settle(sight_before, context);
        events
    }

    fn refresh(&mut self, context: &Context) -> Vec<Event> {
        let sight_before = self.sight();
        let events = Vec::from_iter(self.follow_other_tabs(context));
        self.standing = Standing::of(&self.stage, self.session.scores(), context);
        self.frame.is_muted = cues::is_muted(context.saves);
        self.settle(sight_before, context);
        events
    }

    fn cue(event: &Event) -> Option<Cue> {
        event.cue()
    }
}

fn maze_after(maze: &Source, context: &Context) -> Option<Source> {
    match *maze {
        Source::Endless(kind, _) => Some(Source::Endless(kind, (context.new_seed)())),
        _ => maze.next_level(),
    }
}

/// The address at which the player's own copy of the map is edited.
fn edit(stage: &Stage, context: &Context) -> String {
    // The editor can show the best route, and notes that as help only in a log that exists.
    context.saves.improve(&stage.puzzle.id(), Log::default());
    let map = stage.packed_map();
    let id = own_maps::id_of(&map, context.saves)
        .unwrap_or_else(|| own_maps::add(own_maps::from_packed(map), context));
    address::editor(Some(&id))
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
        Source::Link { .. } | Source::Packed(..) => {
            match own_maps::id_of(&stage.packed_map(), context.saves) {
                Some(id) => return address::editor(Some(&id)),
                None => address::HOME,
            }
        }
        Source::Standard(_) | Source::Daily(_) => address::HOME,
    };
    href.to_owned()
}
