//! The opening screen: the choices for the standard map, a summary of progress, and backups.

use super::{
    Context, Screen,
    address::{Mode, Source},
    calendar::Day,
    progress,
};
use crate::{
    labyrinth::{TrapRule, levels},
    saves::{BestRoutes, CURRENT, ClassicBest, Draft, ImportError, Imported, OwnMap, Preferences},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Home {
    pub trap_rule: TrapRule,
    pub mode: Mode,
    pub stars: usize,
    pub is_daily_done: bool,
    pub streak: usize,
    /// Yesterday, if its maze was left half way: it still counts.
    pub daily_to_finish: Option<Day>,
    pub has_something_to_lose: bool,
    /// Something is waiting for room, and would not outlive the tab.
    pub is_behind: bool,
}

#[derive(Clone, Debug)]
pub enum Action {
    ChooseTrapRule(TrapRule),
    ChooseMode(Mode),
    Export,
    Import(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Exported { day: Day, file: String },
    Imported(Result<Imported, ImportError>),
}

impl Home {
    pub fn open(context: &Context) -> Self {
        let Context { saves, today, .. } = *context;
        let Preferences { trap_rule } = saves.load(CURRENT).unwrap_or_default();
        let yesterday = today.before();
        let is_left = progress::unfinished(context).any(|maze| maze == Source::Daily(yesterday));
        let kept = [saves.ids::<BestRoutes>(), saves.ids::<OwnMap>(), saves.ids::<ClassicBest>()];
        Self {
            trap_rule,
            mode: Mode::Manual,
            is_behind: saves.is_behind(),
            stars: levels::all()
                .map(|level| usize::from(progress::level_stars(level, saves)))
                .sum(),
            is_daily_done: progress::daily_stars(today, saves) > 0,
            streak: progress::streak(context),
            daily_to_finish: (is_left && progress::daily_stars(yesterday, saves) == 0)
                .then_some(yesterday),
            has_something_to_lose: kept.iter().any(|ids| !ids.is_empty())
                || saves.load::<Draft>(CURRENT).is_some_and(|draft| draft.has_work()),
        }
    }

    pub fn play_href(&self) -> String {
        Source::Standard(self.trap_rule).href(self.mode)
    }
}

impl Screen for Home {
    type Action = Action;
    type Event = Event;

    fn apply(&mut self, action: Action, context: &Context) -> Vec<Event> {
        let mut events = Vec::new();
        match action {
            Action::ChooseTrapRule(trap_rule) => {
                context.saves.save(CURRENT, &Preferences { trap_rule })
            }
            Action::ChooseMode(mode) => self.mode = mode,
            Action::Export => {
                events.push(Event::Exported { day: context.today, file: context.saves.export() })
            }
            Action::Import(file) => events.push(Event::Imported(context.saves.import(&file))),
        }
        self.refresh(context);
        events
    }

    fn refresh(&mut self, context: &Context) -> Vec<Event> {
        *self = Self { mode: self.mode, ..Self::open(context) };
        Vec::new()
    }
}
