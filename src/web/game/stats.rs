//! The counters above the board, which follow the move that the board shows.

use yew::prelude::*;

use super::Props;
use crate::{
    app::play::{Action, Phase, TaskKind, Watched},
    grid::Cell,
    web::widgets::{Icon, ParLine, Sprite, Stat},
};

#[component]
pub fn Stats(Props { play }: &Props) -> Html {
    let is_passing = matches!(play.phase(), Phase::Watching(_));
    let game = play.viewer.shown_replay().map_or(play.saved_game.game(), |replay| &replay.shown);
    let has_no_route = is_passing && play.viewer.replay.is_none();
    let is_shown = play.surroundings.shows_own_best;
    let task = play
        .task(TaskKind::Par)
        .filter(|_| play.phase() != Phase::Watching(&Watched::Best))
        .cloned();
    let lacks = |cell| play.opened.puzzle.map.grid().find(cell).next().is_none();
    html! {
        <div class={classes!("stats", play.opened.par.map(|_| "against-par"))}>
            <dl class={has_no_route.then_some("blank")}>
                <Stat label={t!("score")} id="score" value={game.score().to_string()} {is_passing} />
                <Stat label={t!("steps")} id="steps" value={game.steps().to_string()} {is_passing}><Icon name="steps" /></Stat>
                <Stat label={t!("coins")} id="coins" value={game.coins().to_string()} {is_passing} hidden={lacks(Cell::Coin)}><Sprite name="coin" /></Stat>
                <Stat label={t!("drills")} id="drills" value={game.drills().to_string()} {is_passing} hidden={lacks(Cell::Drill)}><Sprite name="drill" /></Stat>
                <Stat label={t!("traps")} id="traps" value={game.traps().to_string()} {is_passing} hidden={lacks(Cell::Trap) || play.opened.par.is_some()}><Sprite name="trap" /></Stat>
            </dl>
            <div class="targets">
                <ParLine par={play.advisor.par()} {task} on_action={play.sends(|action| Action::Task(TaskKind::Par, action))} />
                if let Some(best) = play.saved_game.best().filter(|best| !game.escaped() || best.game.score() != game.score()) {
                    <button type="button" class="your-best" title={t!("your-best-tooltip")} aria-pressed={is_shown.to_string()}
                        onclick={play.does(Action::ShowOwnBest(!is_shown)).reform(|_| ())}>
                        {t!("your-best")}{" "}<b translate="no" data-testid="your-best">{best.game.score()}</b>
                    </button>
                }
            </div>
        </div>
    }
}
