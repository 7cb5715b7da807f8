//! The screen that lists a pack's levels.

use yew::prelude::*;

use super::{
    board::Thumbnail,
    platform::{navigation, use_kept_place},
    screen::use_screen,
    solver::TaskWorker,
    widgets::{Button, Card, CopyButton, Stars, TopBar, download},
    words,
};
use crate::{
    app::{
        address::{Mode, PackLink, Source},
        pack::{Action, PackList},
    },
    formats::link,
    labyrinth::MOST_STARS,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: PackLink,
}

#[component]
pub fn PackScreen(Props { link }: &Props) -> Html {
    let list = use_screen(|context| PackList::open(link.clone(), context), |(), _| {});
    use_kept_place();
    let pack = link.pack.clone();
    let source = |index| Source::Packed(link.clone(), index);
    let earned: usize = list.pars_and_stars.iter().map(|&(_, stars)| usize::from(stars)).sum();
    let card = |(index, &(par, stars))| {
        html! {
            <Card href={source(index).href(Mode::Manual)} title={words::source(&source(index))} text={words::par(par)}>
                <Thumbnail grid={link.pack.maps()[index].puzzle.map.grid().clone()} />
                <Stars earned={stars} />
            </Card>
        }
    };
    let on_download = move |()| download(&words::file_name(pack.title()), &pack.to_string());
    html! {
        <main class="levels">
            <TopBar title={words::pack(&link.pack)} back={list.back()}>
                <p class="total">{t!("stars-of", earned = earned, all = list.pars_and_stars.len() * usize::from(MOST_STARS))}</p>
            </TopBar>
            <div class="actions">
                if let Some(index) = list.first_unfinished() {
                    <Button label={t!("play")} icon="play" class="primary" href={source(index).href(Mode::Manual)} />
                }
                <Button key={list.is_kept.to_string()} label={if list.is_kept { t!("pack-kept") } else { t!("pack-keep") }} icon="keep"
                    pressed={list.is_kept} on_press={list.does(Action::Keep(!list.is_kept))} />
            </div>
            <div class="level-cards">{for list.pars_and_stars.iter().enumerate().map(card)}</div>
            <div class="actions">
                <CopyButton label={t!("copy-link")} text={link::url(&navigation::page_url(), &link.fragment)} />
                <Button label={t!("download")} icon="download" on_press={on_download} />
            </div>
            <TaskWorker task={list.rater.task().cloned()} on_action={list.sends(Action::Rate)} />
        </main>
    }
}
