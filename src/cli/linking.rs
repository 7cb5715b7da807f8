//! This module decides what the `link` command links to: a pack, one map or a replay.

use super::{Failure, args, input, play};
use crate::{
    formats::{
        Pack,
        link::{Link, Purpose},
        text::Contents,
    },
    labyrinth::TrapRule,
};

pub fn fragment(args: &args::Link) -> Result<String, Failure> {
    if let Some(moves) = &args.moves {
        input::require_separate_sources(&args.map.file, moves)?;
    }
    let contents = input::read_contents(&args.map.file)?;
    let is_pack =
        contents.only().is_none_or(|only| only.reading.map.is_some() && contents.title.is_some());
    if is_pack && args.pick.number.is_none() && args.moves.is_none() {
        return Ok(whole_pack(&contents, args.rule.trap)?.fragment());
    }
    let map = input::choose(contents, args.pick.number, args.rule.trap)?.map;
    let Some(moves) = &args.moves else { return Ok(Pack::of_one(map).fragment()) };
    let purpose = Purpose::Watch(play(&map.puzzle, moves)?.route().clone());
    Ok(Link { puzzle: map.puzzle, purpose }.fragment())
}

fn whole_pack(contents: &Contents, trap_rule: Option<TrapRule>) -> Result<Pack, Failure> {
    let errors = (1..).zip(&contents.entries).flat_map(|(number, entry)| {
        entry.reading.errors.iter().map(move |error| format!("map {number}: {error}\n"))
    });
    if let errors @ [_, ..] = &Vec::from_iter(errors)[..] {
        return Err(Failure::Input(errors.concat()));
    }
    input::report_warnings(&contents.entries);
    let maps =
        contents.entries.iter().filter_map(|entry| input::map_of(entry, trap_rule)).collect();
    Pack::new(contents.title.as_deref().unwrap_or_default(), maps)
        .map_err(|error| Failure::Input(error.to_string()))
}
