//! The opening screen: what to play next, the choices for the standard map, and the settings.

mod lead;

pub use self::lead::{Lead, Reason};
use super::{
    Context, Screen,
    address::{Mode, Source},
    calendar::Day,
    cues::{self, Cue},
    daily::{self, Daily, Tier, Timing},
    progress,
};
use crate::{
    labyrinth::{TrapRule, levels},
    saves::{
        BestRoutes, CURRENT, ClassicBest, Draft, ImportError, Imported, Language, OwnMap,
        Preferences,
    },
};

#[derive(Clone, Debug, PartialEq)]
pub struct Home {
    pub lead: Lead,
    pub trap_rule: TrapRule,
    pub mode: Mode,
    pub stars: usize,
    /// With the stars of each.
    pub dailies: [(Daily, u8); 2],
    pub streak: usize,
    /// One of yesterday's that was left half way, and can still keep the streak.
    pub daily_to_finish: Option<Daily>,
    pub shows_settings: bool,
    pub is_muted: bool,
    /// `None` follows the browser.
    pub language: Option<String>,
    pub has_something_to_lose: bool,
    /// Something is waiting for room, and would not outlive the tab.
    pub is_behind: bool,
    /// The player may wonder where the progress that they made in Safari has gone.
    pub is_empty_app: bool,
}

#[derive(Clone, Debug)]
pub enum Action {
    ChooseTrapRule(TrapRule),
    ChooseMode(Mode),
    ShowSettings(bool),
    Mute(bool),
    ChooseLanguage(Option<String>),
    Export,
    Import(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Unmuted,
    Exported { day: Day, file: String },
    Imported(Result<Imported, ImportError>),
}

impl Home {
    pub fn open(context: &Context) -> Self {
        let Context { saves, today, .. } = *context;
        let Preferences { trap_rule } = saves.load(CURRENT).unwrap_or_default();
        let still_counts = |daily: &Daily| {
            daily.timing(context) == Timing::InTime
                && !daily::is_kept(daily.day, saves)
                && progress::unfinished(context).any(|maze| maze == Source::Daily(*daily))
        };
        let kept = [saves.ids::<BestRoutes>(), saves.ids::<OwnMap>(), saves.ids::<ClassicBest>()];
        let has_something_to_lose = kept.iter().any(|ids| !ids.is_empty())
            || saves.load::<Draft>(CURRENT).is_some_and(|draft| draft.has_work());
        Self {
            lead: Lead::find(context),
            trap_rule,
            mode: Mode::Manual,
            is_behind: saves.is_behind(),
            stars: levels::all()
                .map(|level| usize::from(progress::level_stars(level, saves)))
                .sum(),
            dailies: Tier::ALL.map(|tier| (tier.on(today), tier.on(today).stars(saves))),
            streak: daily::streak(context),
            daily_to_finish: Tier::ALL
                .map(|tier| tier.on(today.before()))
                .into_iter()
                .find(still_counts),
            shows_settings: false,
            is_muted: cues::is_muted(saves),
            language: saves.load(CURRENT).and_then(|Language { code }| code),
            has_something_to_lose,
            is_empty_app: context.is_home_screen_app && !has_something_to_lose,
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
            Action::ShowSettings(is_shown) => self.shows_settings = is_shown,
            Action::Mute(is_muted) => {
                cues::mute(is_muted, context.saves);
                events.extend((!is_muted).then_some(Event::Unmuted));
            }
            Action::ChooseLanguage(code) => context.saves.save(CURRENT, &Language { code }),
            Action::Export => {
                events.push(Event::Exported { day: context.today, file: context.saves.export() })
            }
            Action::Import(file) => events.push(Event::Imported(context.saves.import(&file))),
        }
        self.refresh(context);
        events
    }

    fn refresh(&mut self, context: &Context) -> Vec<Event> {
        *self =
            Self { mode: self.mode, shows_settings: self.shows_settings, ..Self::open(context) };
        Vec::new()
    }

    fn cue(event: &Event) -> Option<Cue> {
        (*event == Event::Unmuted).then_some(Cue::Gain)
    }
}
