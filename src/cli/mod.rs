//! This module is the command line.
//!
//! [`run`] parses the arguments that `args` declares and calls one command. The short commands are
//! here, and the rest are in `analyze`, `generate`, `judge`, `linking`, `list` and `review`.
//!
//! A command reads through `input`, writes through `output` and shows its progress with
//! `status_line`. `report` formats the result of a game. `best` finds the best route with
//! [`clock`], which runs the solver for a given time, helped by the threads of `assistants`.

mod analyze;
mod args;
mod assistants;
mod best;
pub mod clock;
mod generate;
mod input;
mod judge;
mod linking;
mod list;
mod output;
mod report;
mod review;
mod status_line;

use std::process::ExitCode;

use clap::Parser;

use self::{
    args::{Cli, Command, Mode},
    clock::Budget,
    output::{print, remark},
    report::Report,
};
use crate::{
    formats::{link, link::SAFE_URL_LENGTH, text},
    labyrinth::{Game, Puzzle, Route, cpu::Walker},
};

/// A failure says why a command did not succeed. Each kind has its own exit status.
enum Failure {
    /// No route was found, a move is illegal, or a judged program failed.
    Route(String),
    /// The map or the arguments are bad.
    Input(String),
}

pub fn run() -> ExitCode {
    let cli = Cli::parse();
    let threads = cli.threads();
    let outcome = match cli.command {
        Some(_) if cli.challenge => Err(Failure::Input("--challenge takes no command".to_owned())),
        Some(Command::Solve(args)) => solve(&args, threads),
        Some(Command::Score(args)) => score(&args),
        Some(Command::Review(args)) => review(&args, threads),
        Some(Command::Analyze(args)) => analyze(&args, threads),
        Some(Command::Check(args)) => check(&args),
        Some(Command::List(args)) => list(&args),
        Some(Command::Link(args)) => link(&args),
        Some(Command::Generate(args)) => generate::run(&args),
        Some(Command::Judge(args)) => judge::run(&args, threads),
        None if cli.challenge => challenge(threads),
        None => Err(Failure::Input("a command is missing: see --help".to_owned())),
    };
    let (status, message) = match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Route(message)) => (1, message),
        Err(Failure::Input(message)) => (2, message),
    };
    for line in message.lines() {
        remark(format_args!("error: {line}"));
    }
    ExitCode::from(status)
}

fn solve(args: &args::Solve, threads: usize) -> Result<(), Failure> {
    let puzzle = input::read_map(&args.map.file, args.pick.number, args.rule.trap)?.map.puzzle;
    let walker = match args.mode {
        Mode::Best => return solve_best(&puzzle, args, threads),
        Mode::Random => Walker::Random { seed: seed_or_new(args.seed)? },
        Mode::Clockwise => Walker::Clockwise,
        Mode::Anticlockwise => Walker::Anticlockwise,
    };
    let (game, gave_up) = walker.play(&puzzle);
    print(Report::of(&game).render(args.format.json))?;
    gave_up.map_or(Ok(()), |reason| Err(Failure::Route(format!("the snake {reason}"))))
}

fn solve_best(puzzle: &Puzzle, args: &args::Solve, threads: usize) -> Result<(), Failure> {
    let (game, findings) = best::search(puzzle, Budget { time: args.time, threads });
    print(Report::of(&game).with_optimality(&findings).render(args.format.json))?;
    best::require_route(&findings)
}

/// Answers `--challenge`, the protocol of the university course that the Labyrinth comes from.
fn challenge(threads: usize) -> Result<(), Failure> {
    let puzzle = input::read_challenge()?.map.puzzle;
    let (game, findings) = best::search(&puzzle, Budget { time: best::DEFAULT_TIME, threads });
    best::require_route(&findings)?;
    print(game.route())
}

fn score(args: &args::Score) -> Result<(), Failure> {
    print(Report::of(&played_game(&args.played)?).render(args.format.json))
}

fn review(args: &args::Review, threads: usize) -> Result<(), Failure> {
    let game = played_game(&args.played)?;
    let reviewer = review::run(&game, Budget { time: args.time, threads });
    if args.format.json {
        print(review::json(&game, &reviewer))
    } else {
        print(review::text(&game, &reviewer.review()))
    }
}

fn analyze(args: &args::Analyze, threads: usize) -> Result<(), Failure> {
    let puzzle = input::read_map(&args.map.file, args.pick.number, args.rule.trap)?.map.puzzle;
    analyze::run(&puzzle, Budget { time: args.time, threads }, args.format.json)
}

fn check(args: &args::Check) -> Result<(), Failure> {
    let input::Loaded { map, warnings } = input::read_map(&args.map.file, args.pick.number, None)?;
    let rows = text::rows(map.puzzle.map.grid());
    let warnings = Vec::from_iter(warnings.iter().map(ToString::to_string));
    if args.format.json {
        print(serde_json::json!({ "map": rows, "warnings": warnings }))
    } else {
        print(rows.join("\n"))
    }
}

fn list(args: &args::List) -> Result<(), Failure> {
    let contents = input::read_contents(&args.map.file)?;
    if args.format.json {
        input::report_warnings(&contents.entries);
        print(list::json(&contents))?;
    } else {
        print(list::text(&contents))?;
    }
    if contents.entries.iter().all(|entry| entry.reading.map.is_none()) {
        return Err(Failure::Input("the text holds no good map".to_owned()));
    }
    Ok(())
}

fn link(args: &args::Link) -> Result<(), Failure> {
    let url = link::url(&args.base, &linking::fragment(args)?);
    if url.len() > SAFE_URL_LENGTH {
        remark(format_args!(
            "warning: this link has {} characters, and some apps may cut it",
            url.len()
        ));
    }
    print(url)
}

fn played_game(args::Played { file, moves, pick, rule }: &args::Played) -> Result<Game, Failure> {
    input::require_separate_sources(file, moves)?;
    let puzzle = input::read_map(file, pick.number, rule.trap)?.map.puzzle;
    play(&puzzle, moves)
}

/// Plays `moves` on the puzzle. `moves` is the raw argument, so it may be `-` for standard input.
fn play(puzzle: &Puzzle, moves: &str) -> Result<Game, Failure> {
    let moves = input::read_moves(moves)?;
    let route = moves.parse::<Route>().map_err(|error| Failure::Input(error.to_string()))?;
    let mut game = Game::new(puzzle);
    game.follow(&route).map_err(|misstep| Failure::Route(misstep.to_string()))?;
    Ok(game)
}

fn seed_or_new(seed: Option<u64>) -> Result<u64, Failure> {
    if let Some(seed) = seed {
        return Ok(seed);
    }
    let no_seed =
        |error| Failure::Input(format!("cannot draw a seed ({error}): give one with --seed"));
    let seed = getrandom::u32().map_err(no_seed)?;
    remark(format_args!("seed: {seed}"));
    Ok(seed.into())
}
