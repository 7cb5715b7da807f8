use std::rc::Rc;

use crate::{
    saves::{Saves, Store, Trouble},
    web::widgets::notify,
};

/// `None` where the browser blocks storage.
pub struct LocalStore(Option<web_sys::Storage>);

pub fn saves() -> Rc<Saves<LocalStore>> {
    thread_local! {
        static SAVES: Rc<Saves<LocalStore>> =
            Rc::new(Saves::new(LocalStore(super::window().local_storage().ok().flatten())));
    }
    SAVES.with(Rc::clone)
}

impl Store for LocalStore {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.0.as_ref().is_some_and(|storage| storage.set_item(key, value).is_ok())
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = &self.0 {
            storage.remove_item(key).ok();
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.0 else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }

    fn report(&self, trouble: Trouble) {
        notify(trouble.to_string());
    }
}
