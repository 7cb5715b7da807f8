//! The page: Yew screens and components over thin adapters for the browser.

mod address;
mod app;
mod board;
mod classic;
mod editor;
mod game;
mod home;
mod levels;
mod platform;
mod progress;
mod solving;
mod widgets;

pub fn start() {
    let root = platform::document().get_element_by_id("app").expect("index.html has an #app");
    yew::set_custom_panic_hook(Box::new(|panic| platform::report_crash(&panic.to_string())));
    yew::Renderer::<app::App>::with_root(root).render();
}
