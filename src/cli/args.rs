//! This module declares the commands and options. Clap turns their doc comments into help text.

use std::{ffi::OsString, path::PathBuf, thread, time::Duration};

use clap::{Args, Parser, Subcommand, ValueEnum, builder::PossibleValue};

use crate::{analysis::Difficulty, grid::Size, labyrinth::TrapRule, puzzles::calendar::Day};

const MOST_THREADS_BY_DEFAULT: usize = 8;
/// Links lead to this page by default: the published site in a release, and otherwise the address
/// of `./dev serve`.
const PAGE: &str = match option_env!("SITE_URL") {
    Some(url) => url,
    None => "http://127.0.0.1:8080/",
};

const AFTER_HELP: &str = "\
Map symbols:
  o start   _ exit   # wall   $ coin   ! trap   T drill   space or . floor

Examples:
  snake-labyrinth solve maze.txt
  snake-labyrinth solve maze.txt --mode random --seed 7 --json
  snake-labyrinth score maze.txt EESSEE
  snake-labyrinth review maze.txt EESSEE
  snake-labyrinth analyze maze.txt
  snake-labyrinth generate --difficulty hard | snake-labyrinth solve
  snake-labyrinth link maze.txt --base https://example.org/snake/
  snake-labyrinth judge maps/ -- ./my-program --challenge
  snake-labyrinth judge maps/ --programs class/ --csv -- --challenge

Exit status:
  0 done, 1 no route found, an illegal move or a failed program, 2 bad map or arguments";

/// Solve, score, review, check and share Snake Labyrinth maps.
///
/// A snake crosses a maze from the start to the exit. The score begins at 1000, a step costs 1 and
/// a coin earns 10; traps and biting the tail take coins away.
#[derive(Parser)]
#[command(version, after_help = AFTER_HELP, arg_required_else_help = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Read a map from standard input and print only the moves of the best route
    #[arg(long)]
    pub challenge: bool,
    /// How many threads the solver may use [default: one for each core, up to 8]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=64))]
    threads: Option<u8>,
}

impl Cli {
    pub fn threads(&self) -> usize {
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        self.threads.map_or_else(|| cores().min(MOST_THREADS_BY_DEFAULT), usize::from)
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Let the CPU play a map
    Solve(Solve),
    /// Play a list of moves and print its score
    Score(Score),
    /// Play a list of moves and say where its points went
    Review(Review),
    /// Say how many plans reach par, which ideas it needs, and how hard the map is
    Analyze(Analyze),
    /// Read a map, report its problems and print it tidied
    Check(Check),
    /// List the maps of a file that holds several
    List(List),
    /// Print a URL that opens a map, or a pack of them, in the browser
    Link(Link),
    /// Print a maze, by difficulty, by date or by size
    Generate(Generate),
    /// Run a program, or a whole class, on maps and compare the moves with the best
    Judge(Judge),
}

#[derive(Args)]
pub struct MapFile {
    /// The map; standard input if absent or -
    #[arg(default_value = "-", hide_default_value = true)]
    pub file: PathBuf,
}

#[derive(Args)]
pub struct Rule {
    /// What a trap halves [default: what the map says, or else coins]
    #[arg(long, value_enum)]
    pub trap: Option<TrapRule>,
}

#[derive(Args)]
pub struct Pick {
    /// Which map of a file that holds several, counting from 1
    #[arg(long = "map", value_name = "N")]
    pub number: Option<usize>,
}

#[derive(Args)]
pub struct List {
    #[command(flatten)]
    pub map: MapFile,
    #[command(flatten)]
    pub format: Format,
}

#[derive(Args)]
pub struct Format {
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    pub map: MapFile,
    #[command(flatten)]
    pub pick: Pick,
    /// Who plays
    #[arg(long, value_enum, default_value_t)]
    pub mode: Mode,
    /// How long the best mode may search; it stops as soon as it has a proof
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    pub time: Duration,
    /// Repeats a random run; without it a new seed is drawn and reported
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub rule: Rule,
    #[command(flatten)]
    pub format: Format,
}

#[derive(Args)]
pub struct Played {
    /// The map, or - for standard input
    pub file: PathBuf,
    /// N, S, E and O (or W), in either case, or - for standard input; commas and spaces are ignored
    pub moves: String,
    #[command(flatten)]
    pub pick: Pick,
    #[command(flatten)]
    pub rule: Rule,
}

#[derive(Args)]
pub struct Score {
    #[command(flatten)]
    pub played: Played,
    #[command(flatten)]
    pub format: Format,
}

#[derive(Args)]
pub struct Review {
    #[command(flatten)]
    pub played: Played,
    /// How long it may search in all; it stops as soon as every loss is proven
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    pub time: Duration,
    #[command(flatten)]
    pub format: Format,
}

#[derive(Args)]
pub struct Analyze {
    #[command(flatten)]
    pub map: MapFile,
    #[command(flatten)]
    pub pick: Pick,
    /// How long it may search in all; it stops as soon as every figure is proven
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    pub time: Duration,
    #[command(flatten)]
    pub rule: Rule,
    #[command(flatten)]
    pub format: Format,
}

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    pub map: MapFile,
    #[command(flatten)]
    pub pick: Pick,
    #[command(flatten)]
    pub format: Format,
}

#[derive(Args)]
pub struct Link {
    #[command(flatten)]
    pub map: MapFile,
    #[command(flatten)]
    pub pick: Pick,
    /// Moves for the link to replay, or - for standard input
    #[arg(long)]
    pub moves: Option<String>,
    #[command(flatten)]
    pub rule: Rule,
    /// Where the game is served
    #[arg(long, value_name = "URL", default_value = PAGE)]
    pub base: String,
}

#[derive(Args)]
pub struct Generate {
    /// How large the maze is, and how much thought it takes; its par goes to standard error
    #[arg(long, value_enum, default_value_t)]
    pub difficulty: Difficulty,
    /// Make the daily maze of this date instead
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = day, conflicts_with_all = ["difficulty", "size", "seed"])]
    pub daily: Option<Day>,
    /// Make a test map of this size instead, with a way out but no par
    #[arg(long, value_name = "COLUMNSxROWS", value_parser = size, conflicts_with = "difficulty")]
    pub size: Option<Size>,
    #[command(flatten)]
    pub items: Items,
    /// The same seed always gives the same maze; without it a new one is drawn and reported
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Print the number of columns and the number of rows first, a line each
    #[arg(long)]
    pub header: bool,
}

#[derive(Args)]
#[group(requires = "size", conflicts_with = "difficulty")]
pub struct Items {
    /// Coins on the test map
    #[arg(long, value_name = "N", default_value_t)]
    pub coins: u32,
    /// Traps on the test map
    #[arg(long, value_name = "N", default_value_t)]
    pub traps: u32,
    /// Drills on the test map
    #[arg(long, value_name = "N", default_value_t)]
    pub drills: u32,
}

#[derive(Args)]
pub struct Judge {
    /// Maps, packs and folders of them
    #[arg(value_name = "PATH", required = true)]
    pub paths: Vec<PathBuf>,
    /// How long the program may run on each map
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    pub timeout: Duration,
    #[command(flatten)]
    pub rule: Rule,
    /// For each kind of failure, cut a map down to a small one that shows it
    #[arg(long, conflicts_with_all = ["programs", "csv"])]
    pub shrink: bool,
    /// Judge and rank every executable file, C file and folder of C files in this folder
    #[arg(long, value_name = "DIR")]
    pub programs: Option<PathBuf>,
    /// How many programs may run at a time [default: as --threads for a class, and otherwise 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    pub jobs: Option<u8>,
    /// Write a page for the class, a page for each program and a spreadsheet into this folder
    #[arg(long, value_name = "DIR")]
    pub report: Option<PathBuf>,
    /// Print the ranking as CSV, with the score on each map
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
    /// Show standard error and a link for every run, and in a class each program's table
    #[arg(long)]
    pub verbose: bool,
    /// Where the game is served, for the links
    #[arg(long, value_name = "URL", default_value = PAGE)]
    pub base: String,
    #[command(flatten)]
    pub format: Format,
    /// The program and its arguments, or with --programs only the arguments. A program reads columns,
    /// rows and a map, and prints a line of moves
    #[arg(value_name = "PROGRAM", last = true, required_unless_present = "programs")]
    pub command: Vec<OsString>,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum Mode {
    /// The highest score, with a proof where time allows
    #[default]
    Best,
    /// A uniform choice among the valid moves
    Random,
    /// Keeps the wall at its left hand
    Clockwise,
    /// Keeps the wall at its right hand
    Anticlockwise,
}

impl ValueEnum for TrapRule {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()).help(match self {
            Self::Coins => "The coins held",
            Self::Score => "The whole score",
        }))
    }
}

impl ValueEnum for Difficulty {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}

fn size(text: &str) -> Result<Size, &'static str> {
    let sides = text.split_once(['x', 'X', '×']);
    let size = sides.and_then(|(x, y)| Some(Size::new(x.parse().ok()?, y.parse().ok()?)));
    size.ok_or("expected columns and rows up to 256, such as 19x10")
}

fn day(text: &str) -> Result<Day, &'static str> {
    Day::parse(text).ok_or("expected a date, such as 2027-01-31")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("expected a number of seconds, such as 2 or 0.5")
}
