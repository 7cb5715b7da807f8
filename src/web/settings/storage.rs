//! Shows how full the store is, and offers a way to free some of it.

use yew::prelude::*;

use crate::{
    app::storage::{CAPACITY, Usage},
    web::{i18n::Text, widgets::Button},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub usage: Usage,
    pub on_delete: Callback<()>,
}

#[component]
pub fn Storage(Props { usage, on_delete }: &Props) -> Html {
    let is_asking = use_state(|| false);
    let ask = |is_asked: bool| {
        let is_asking = is_asking.setter();
        Callback::from(move |()| is_asking.set(is_asked))
    };
    let on_delete = on_delete.clone();
    let stop_asking = ask(false);
    let delete = move |()| {
        stop_asking.emit(());
        on_delete.emit(());
    };
    let parts = [
        (t!("storage-maps"), usage.maps),
        (t!("versions-title"), usage.versions),
        (t!("storage-levels"), usage.levels_and_dailies),
        (t!("storage-other-games"), usage.other_games),
        (t!("storage-rest"), usage.rest),
    ];
    let row = |(name, size): (Text, usize)| {
        html! { <tr><th scope="row">{name}</th><td>{t!("storage-size", size = size.div_ceil(1000))}</td></tr> }
    };
    let percent = (100 * usage.total()).div_ceil(CAPACITY).min(100);
    html! {
        <>
            <h3>{t!("storage")}</h3>
            <label class="fullness">
                {t!("storage-fullness", percent = percent)}
                <meter max="100" high="80" optimum="0" value={percent.to_string()} />
            </label>
            <table class="sum"><tbody>{for parts.into_iter().filter(|&(_, size)| size > 0).map(row)}</tbody></table>
            if *is_asking {
                <p class="warning" role="alert">{t!("storage-delete-warning", count = usage.other_game_count)}</p>
                <div class="actions">
                    <Button key="keep" label={t!("storage-keep")} on_press={ask(false)} />
                    <Button key="delete" label={t!("bin-delete")} icon="delete" on_press={delete} />
                </div>
            } else if usage.other_game_count > 0 {
                <Button label={t!("storage-delete")} icon="delete" on_press={ask(true)} />
            }
        </>
    }
}
