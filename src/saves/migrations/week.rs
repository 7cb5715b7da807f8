//! Upgrades the daily mazes that have changed.
//!
//! Earlier releases gave every day a medium maze, and a player could open a day ahead of time.
//! Where the day now has another maze, the old one becomes the endless maze that it also is, and
//! the day keeps what was earned on it.

use crate::{
    labyrinth::MOST_STARS,
    puzzles::{Kind, calendar::Day},
    saves::{Credit, Maze, Saves, log::Log},
};

impl Saves {
    pub(in crate::saves) fn upgrade_days_of_the_week(&self) {
        for id in self.ids::<Maze>() {
            let day = id.strip_prefix("daily/").and_then(Day::parse);
            if let Some(day) = day.filter(|&day| matches!(Kind::of_day(day), Kind::OfTheWeek(_))) {
                self.upgrade_day(&id, day);
            }
        }
    }

    fn upgrade_day(&self, id: &str, day: Day) -> Option<()> {
        let maze = self.load::<Maze>(id)?;
        let endless = format!("endless/medium/{}", day.seed());
        let puzzle = maze.puzzle()?;
        if let Some(mut log) = self.load::<Log>(&puzzle.id()) {
            let scores = log.scores(&puzzle);
            let kept_streak = scores.first_day().is_some_and(|first| first <= day.after());
            // Three stars in a credit stand for a crown.
            let most = MOST_STARS - u8::from(!scores.has_par_without_help(maze.par));
            let stars = scores.stars(maze.par).min(most);
            self.improve(id, Credit { stars, kept_streak, is_half_way: false });
            if log.address() == Some(&format!("#/{id}")) {
                log.list_at(Some(format!("#/{endless}")));
                log.stamp(0);
                self.save(&puzzle.id(), &log);
            }
        }
        self.improve(&endless, maze);
        if self.is_behind() {
            return None;
        }
        self.delete::<Maze>(id);
        Some(())
    }
}
