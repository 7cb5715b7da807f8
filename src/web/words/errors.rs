//! Words what is wrong with a map, a link or some moves. The errors' own `Display` gives the
//! command line's English.

use crate::{
    formats::{
        RouteError,
        link::LinkError,
        text::{Fault, Place, Problem, Visibility, code_point, describe_symbol, visibility},
    },
    grid::Cell,
    labyrinth::{IllegalMove, Misstep, Refusal},
    web::i18n::Text,
};

pub fn problem(Problem { fault, place }: &Problem) -> Text {
    let clause =
        Text::join(&[place.map(self::place).unwrap_or_default(), self::fault(fault)], ": ");
    let mut letters = clause.trim_end_matches('.').chars();
    let capital = letters.next().map(|first| js_sys::JsString::from(first).to_upper_case());
    Text::new(format!("{}{}.", capital.map(String::from).unwrap_or_default(), letters.as_str()))
}

pub fn link_error(error: LinkError) -> Text {
    match error {
        LinkError::CutOff => t!("link-cut-off"),
        LinkError::Damaged => t!("link-damaged"),
        LinkError::Oversized => t!("link-oversized"),
        LinkError::NewerVersion => t!("link-newer"),
    }
}

/// Returns the reason for a refusal as a clause, to be put into a sentence.
pub fn refusal(refusal: Refusal) -> Text {
    match refusal {
        Refusal::Wall => t!("refusal-wall"),
        Refusal::Edge => t!("refusal-edge"),
        Refusal::Escaped => t!("refusal-out"),
        Refusal::TooLong => t!("refusal-too-long"),
    }
}

pub fn route_error(error: &RouteError) -> Text {
    match *error {
        RouteError::TooLong => t!("typed-too-long"),
        RouteError::UnknownLetter { number, symbol: typed } => {
            t!("typed-unknown-letter", number = number, symbol = symbol(typed))
        }
    }
}

pub fn misstep(Misstep { illegal, head }: Misstep) -> Text {
    let IllegalMove { number, direction, refusal: why } = illegal;
    t!(
        "typed-refused",
        number = number,
        letter = direction.letter().to_string(),
        way = direction,
        reason = refusal(why),
        column = head.x + 1,
        row = head.y + 1,
    )
}

fn fault(fault: &Fault) -> Text {
    match *fault {
        Fault::TooMuchText => t!("fault-too-much-text"),
        Fault::Empty => t!("fault-empty"),
        Fault::TooWide(count) => t!("fault-too-wide", count = count),
        Fault::TooTall(count) => t!("fault-too-tall", count = count),
        Fault::Tab { count } => t!("fault-tab", count = count),
        Fault::UnknownSymbol { symbol: typed, count } => {
            t!("fault-unknown-symbol", symbol = symbol(typed), count = count)
        }
        Fault::Missing(Cell::Start) => t!("fault-no-start"),
        Fault::Missing(_) => t!("fault-no-exit"),
        Fault::Several { cell, count, ref first } => {
            let others = (count > first.len()).then(|| t!("fault-other-places"));
            let places =
                Text::join(&Vec::from_iter(first.iter().copied().map(place).chain(others)), "; ");
            match cell {
                Cell::Start => t!("fault-several-starts", count = count, places = places),
                _ => t!("fault-several-exits", count = count, places = places),
            }
        }
        Fault::CrowdedCell => t!("fault-crowded-cell"),
        Fault::SeveralMaps(count) => t!("fault-several-maps", count = count),
        Fault::TooManyMaps => t!("fault-too-many-maps"),
        Fault::BadLink(error) => link_error(error),
        Fault::LinkWithoutMap => t!("fault-link-without-map"),
        Fault::More(count) => t!("fault-more", count = count),
        Fault::Note => t!("fault-note"),
        Fault::UnknownTrapRule => t!("fault-unknown-trap-rule"),
        Fault::OverriddenTrapRule => t!("fault-overridden-trap-rule"),
        Fault::NotUtf8 => t!("fault-not-utf8"),
        Fault::Moves => t!("fault-moves"),
        Fault::SpacedOut => t!("fault-spaced-out"),
        Fault::Cut(count) => t!("fault-cut", count = count),
        Fault::HeaderMismatch { header: [first, second], grid } => t!(
            "fault-header-mismatch",
            first = first.to_string(),
            second = second.to_string(),
            columns = grid.width,
            rows = grid.height,
        ),
        Fault::ExitCutOff => t!("fault-exit-cut-off"),
    }
}

fn place(Place { line, column }: Place) -> Text {
    t!("problem-place", line = line, column = column)
}

pub fn symbol(symbol: char) -> Text {
    match symbol {
        _ if visibility(symbol) != Visibility::Visible => {
            t!("symbol-invisible", code = code_point(symbol))
        }
        char::REPLACEMENT_CHARACTER => t!("symbol-not-utf8"),
        _ => Text::new(describe_symbol(symbol)),
    }
}
