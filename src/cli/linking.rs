//! What the `link` command links to.

use super::{Failure, args, input, output::remark, play};
use crate::labyrinth::{
    Pack, PackedMap, TrapRule,
    link::{Link, Purpose},
    text::{Contents, Entry},
};

pub fn fragment(args: &args::Link) -> Result<String, Failure> {
    let contents = input::read_contents(&args.map.file)?;
    let is_pack =
        contents.only().is_none_or(|only| only.reading.map.is_some() && contents.title.is_some());
    if is_pack && args.pick.number.is_none() && args.moves.is_none() {
        return Ok(whole_pack(&contents, args.rule.trap)?.fragment());
    }
    let loaded = input::choose(contents, args.pick.number)?;
    let [name, tip] =
        [&loaded.entry.name, &loaded.entry.tip].map(|text| text.clone().unwrap_or_default());
    let puzzle = loaded.under(args.rule.trap);
    Ok(match &args.moves {
        Some(moves) => {
            Link { purpose: Purpose::Watch(play(&puzzle, moves)?.route().clone()), puzzle }
                .fragment()
        }
        None => Pack::of_one(PackedMap::new(&name, &tip, puzzle)).fragment(),
    })
}

fn whole_pack(contents: &Contents, trap_rule: Option<TrapRule>) -> Result<Pack, Failure> {
    let pack = |(number, entry): (usize, &Entry)| {
        for error in &entry.reading.errors {
            remark(format_args!("warning: map {number} is left out: {error}"));
        }
        let mut map = entry.packed(TrapRule::default())?;
        map.puzzle.trap_rule = trap_rule.unwrap_or(map.puzzle.trap_rule);
        Some(map)
    };
    let maps = (1..).zip(&contents.entries).filter_map(pack).collect();
    Pack::new(contents.title.as_deref().unwrap_or_default(), maps)
        .map_err(|error| Failure::Input(error.to_string()))
}
