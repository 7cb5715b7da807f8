//! The wait for a game's stage. A daily or an endless maze has to be generated first.

use std::rc::Rc;

use super::{
    Context, Screen,
    address::Source,
    jobs::{
        Answer, Job,
        task::{Action, Activity, Task},
    },
    mazes,
    opened_puzzle::Stage,
};

#[derive(Clone, Debug)]
pub enum Staging {
    Generating { source: Source, maze: Source, task: Task },
    Ready(Rc<Stage>),
}

impl Staging {
    pub fn open(source: &Source, context: &Context) -> Self {
        let missing = Stage::missing_maze(source, context);
        match missing.as_ref().and_then(Source::recipe).zip(missing) {
            Some(((kind, seed), maze)) => {
                let task = Task::new(Job::Generate { kind, seed });
                Self::Generating { source: source.clone(), maze, task }
            }
            None => {
                Self::Ready(Rc::new(Stage::known(source, context).expect("no maze is missing")))
            }
        }
    }
}

impl Screen for Staging {
    type Action = Action;
    type Event = ();

    fn apply(&mut self, action: Action, context: &Context) -> Vec<()> {
        let Self::Generating { source, maze, task } = self else { return Vec::new() };
        task.apply(action);
        if let Some(Answer::Maze(generated)) = task.answer() {
            mazes::save(maze, generated, context.saves);
            *self = Self::open(source, context);
        } else if task.activity() == Activity::Failed
            && let Some(stage) = Stage::known(source, context)
        {
            // A link holds its own map, and can be played without its name.
            *self = Self::Ready(Rc::new(stage));
        }
        Vec::new()
    }
}
