//! The introduction tells a player the rules that a maze needs and that they have not yet seen.

use crate::{
    grid::Cell,
    labyrinth::Map,
    saves::{CURRENT, Explained, Record, Saves, Topic},
};

/// Returns the topics of this map that have not been explained in this browser.
pub(super) fn new_topics(map: &Map, saves: &Saves) -> Vec<Topic> {
    let explained: Explained = saves.load(CURRENT).unwrap_or_default();
    let mut topics = vec![Topic::Aim];
    for (cell, topic) in
        [(Cell::Coin, Topic::Coin), (Cell::Trap, Topic::Trap), (Cell::Drill, Topic::Drill)]
    {
        if map.grid().find(cell).next().is_some() {
            topics.push(topic);
        }
    }
    topics.retain(|topic| !explained.topics.contains(topic));
    topics
}

pub(super) fn note_explained(topics: Vec<Topic>, saves: &Saves) {
    if !topics.is_empty() {
        let explained: Explained = saves.load(CURRENT).unwrap_or_default();
        saves.save(CURRENT, &explained.merge(Explained { topics }));
    }
}
