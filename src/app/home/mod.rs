//! The opening screen offers what to play next, and holds the settings. `lead` chooses the maze
//! that the screen puts first.

mod lead;

pub use self::lead::{Lead, Reason};
use super::{
    Context, Screen,
    address::{Mode, Source},
    classic::PausedGame,
    cues,
    cues::Cue,
    daily,
    daily::Earned,
    progress,
    progress::HalfWay,
    storage,
    storage::Usage,
};
use crate::{
    labyrinth::TrapRule,
    puzzles::{
        calendar::Day,
        daily::{Daily, Tier},
        levels,
    },
    saves::{
        CURRENT, ClassicBest, Document, ImportError, Imported, Language, OwnMap, Preferences, Theme,
    },
};

#[derive(Clone, Debug, PartialEq)]
pub struct Home {
    pub lead: Lead,
    pub trap_rule: TrapRule,
    pub stars: usize,
    pub dailies: [(Daily, Earned); 2],
    pub streak: usize,
    /// One of yesterday's mazes is offered if it was begun or a streak hangs on it.
    pub daily_to_finish: Option<Daily>,
    /// Finishing yesterday's maze would make this streak, if that joins two runs.
    pub joined_streak: Option<usize>,
    pub half_way: Vec<HalfWay>,
    pub paused: Vec<PausedGame>,
    /// This says what takes the room in the store. It is worked out only while Settings is open.
    pub settings: Option<Usage>,
    pub is_muted: bool,
    pub theme: Theme,
    /// With `None`, the language follows the browser's.
    pub language: Option<String>,
    pub has_something_to_lose: bool,
    /// The player may wonder where the progress that they made in Safari has gone.
    pub is_empty_app: bool,
}

#[derive(Clone, Debug)]
pub enum Action {
    ChooseTrapRule(TrapRule),
    ShowSettings(bool),
    Mute(bool),
    ChooseTheme(Theme),
    ChooseLanguage(Option<String>),
    Dismiss(HalfWay),
    DeleteOtherGames,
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
        let logs = progress::all_logs(saves);
        let half_way = progress::left_half_way(&logs, context);
        let stars = Vec::from_iter(levels::all().map(|level| progress::level_stars(level, saves)));
        let has_something_to_lose = logs.iter().any(|log| !log.tries().is_empty())
            || !saves.ids::<Document<OwnMap>>().is_empty()
            || !saves.ids::<ClassicBest>().is_empty();
        Self {
            lead: Lead::find(&half_way, &logs, &stars, saves),
            trap_rule,
            stars: stars.into_iter().map(usize::from).sum(),
            dailies: Tier::ALL.map(|tier| (tier.on(today), tier.on(today).earned(saves))),
            streak: daily::streak(context),
            daily_to_finish: daily_to_finish(&half_way, context),
            joined_streak: daily::joined_streak(context),
            half_way,
            paused: PausedGame::all(saves),
            settings: None,
            is_muted: cues::is_muted(saves),
            theme: saves.load(CURRENT).unwrap_or_default(),
            language: saves.load(CURRENT).and_then(|Language { code }| code),
            has_something_to_lose,
            is_empty_app: context.is_home_screen_app && !has_something_to_lose,
        }
    }

    pub fn play_href(&self) -> String {
        Source::Standard(self.trap_rule).href(Mode::Manual)
    }
}

fn daily_to_finish(half_way: &[HalfWay], &Context { saves, today, .. }: &Context) -> Option<Daily> {
    let yesterday = today.before();
    let dailies = Tier::ALL.map(|tier| tier.on(yesterday));
    let begun = dailies
        .into_iter()
        .find(|&daily| half_way.iter().any(|left| left.maze == Source::Daily(daily)));
    let at_stake = daily::is_kept(yesterday.before(), saves).then_some(dailies[0]);
    begun.or(at_stake).filter(|_| !daily::is_kept(yesterday, saves))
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
            Action::ShowSettings(is_shown) => self.settings = is_shown.then(Usage::default),
            Action::DeleteOtherGames => storage::delete_other_games(context.saves),
            Action::Mute(is_muted) => {
                cues::mute(is_muted, context.saves);
                events.extend((!is_muted).then_some(Event::Unmuted));
            }
            Action::ChooseLanguage(code) => context.saves.save(CURRENT, &Language { code }),
            Action::ChooseTheme(theme) => context.saves.save(CURRENT, &theme),
            Action::Dismiss(maze) => maze.dismiss(context.saves),
            Action::Export => {
                events.push(Event::Exported { day: context.today, file: context.saves.export() })
            }
            Action::Import(file) => events.push(Event::Imported(context.saves.import(&file))),
        }
        self.refresh(context);
        events
    }

    fn refresh(&mut self, context: &Context) -> Vec<Event> {
        let settings = self.settings.map(|_| Usage::of(context.saves));
        *self = Self { settings, ..Self::open(context) };
        Vec::new()
    }

    fn cue(event: &Event) -> Option<Cue> {
        (*event == Event::Unmuted).then_some(Cue::Gain)
    }
}
