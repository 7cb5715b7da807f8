//! The wait for a game's stage. A daily or an endless maze has to be generated first.

use std::rc::Rc;

use super::Stage;
use crate::app::{
    Context, Screen,
    address::Source,
    jobs::{
        Answer, Job,
        task::{Action, Task},
    },
};

#[derive(Clone, Debug)]
pub enum Staging {
    Generating(Source, Task),
    Ready(Rc<Stage>),
}

impl Staging {
    pub fn open(source: &Source) -> Self {
        match source.recipe() {
            Some((difficulty, seed)) => {
                Self::Generating(source.clone(), Task::new(Job::Generate { difficulty, seed }))
            }
            None => Self::Ready(Rc::new(Stage::new(source, None).expect("it holds its own map"))),
        }
    }
}

impl Screen for Staging {
    type Action = Action;
    type Event = ();

    fn apply(&mut self, action: Action, _: &Context) -> Vec<()> {
        if let Self::Generating(source, task) = self {
            task.apply(action);
            if let Some(Answer::Maze(maze)) = task.answer()
                && let Some(stage) = Stage::new(source, Some(maze))
            {
                *self = Self::Ready(Rc::new(stage));
            }
        }
        Vec::new()
    }
}
