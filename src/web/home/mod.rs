//! The opening screen: the rules, and a way to start.

mod backup;

use yew::prelude::*;

use self::backup::Backup;
use super::{
    board::{Board, Input, Scene},
    screen::use_screen,
    widgets::{Button, Card, Choice, Heading, Icon, ModeChoice, Rules, Sprite, TrapRuleChoice},
    words::count,
};
use crate::{
    app::{
        address::{self, Mode, Source},
        home::{Action, Home},
    },
    labyrinth::{Game, Map, Puzzle, levels},
};

#[component]
pub fn HomeScreen() -> Html {
    let home = use_screen(Home::open, backup::on_event);
    let preview = Scene::of_game(&Game::new(&Puzzle::new(Map::standard(), home.trap_rule)));
    let levels = match home.stars {
        0 => format!("{} puzzles, from first steps up", levels::all().count()),
        stars => format!("{} so far", count(stars, "star")),
    };
    let daily = match (home.is_daily_done, home.streak) {
        (_, 0) => "One new maze a day".to_owned(),
        (false, days) => format!("Keep your streak of {}", count(days, "day")),
        (true, days) => format!("Done. Streak: {}", count(days, "day")),
    };
    html! {
        <main class="home">
            <header class="masthead">
                <Sprite name="snake" />
                <Heading text="Snake Labyrinth" />
                <p>{"The best way out is seldom the shortest."}</p>
            </header>
            <Rules />
            <div class="preview"><Board scene={preview} input={Input::None} /></div>
            <div class="options">
                <Choice legend="Map">
                    <Button label="Standard" pressed=true />
                    <Button label="Your own" href={address::EDITOR} icon="edit" />
                </Choice>
                <TrapRuleChoice current={home.trap_rule} on_choose={home.sends(Action::ChooseTrapRule)} />
                <ModeChoice current={home.mode} on_choose={home.sends(Action::ChooseMode)} />
            </div>
            <div class="start">
                <Button label="Play" href={home.play_href()} icon="play" class="primary" test_id="play" />
            </div>
            <nav class="more" aria-label="More to play">
                <Card href={address::LEVELS} title="Levels" text={levels}><Icon name="levels" /></Card>
                <Card href={address::DAILY} title="Daily maze" text={daily}><Icon name="daily" /></Card>
                if let Some(day) = home.daily_to_finish {
                    <Card href={Source::Daily(day).href(Mode::Manual)} title="Yesterday's maze"
                        text="Finish it today and it still counts">
                        <Icon name="daily" />
                    </Card>
                }
                <Card href={address::ENDLESS} title="Endless" text="New mazes, easy to hard"><Icon name="endless" /></Card>
                <Card href={address::CLASSIC} title="Classic Snake" text="Real time, mice and all"><Sprite name="mouse" /></Card>
            </nav>
            <Backup {home} />
        </main>
    }
}
