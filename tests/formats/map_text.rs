use proptest::prelude::*;
use snake_labyrinth::{
    Map,
    formats::{
        text,
        text::{Fault, Place},
    },
};

use crate::common::*;

fn faults(source: &str) -> Vec<Fault> {
    text::read(source).errors.into_iter().map(|problem| problem.fault).collect()
}

#[test]
fn columns_count_in_the_text_as_typed() {
    let errors = text::read("\u{feff}Title here\r\n\r\n\t\u{a0}o.é_\r\n").errors;
    assert_eq!(errors[0].place, Some(Place { line: 3, column: 5 }));
}

#[test]
fn a_flood_of_errors_is_capped_and_hides_no_other_kind() {
    let found = faults(&format!("o{}", String::from_iter(('\u{2500}'..).take(200))));
    assert_eq!(found.len(), 12);
    assert_eq!(found[10], Fault::More(190));
    assert!(found[11].to_string().contains("no exit"));
}

#[test]
fn a_border_of_letters_is_not_skipped_as_a_title() {
    assert_eq!(faults("XXX\no._\n###"), [Fault::UnknownSymbol { symbol: 'X', count: 3 }]);
}

#[test]
fn control_characters_are_named_and_never_echoed() {
    assert!(faults("o\u{1b}_")[0].to_string().starts_with("the invisible character U+001B"));
}

#[test]
fn text_past_the_limit_is_refused_whole() {
    let padded = |bytes: usize| format!("o_{}", "\n".repeat(bytes - 2));
    assert_eq!(faults(&padded(text::MAX_BYTES)), []);
    assert_eq!(faults(&padded(text::MAX_BYTES + 1)), [Fault::TooMuchText]);
}

#[test]
fn dots_are_printed_only_where_spaces_would_be_lost() {
    let printed = |source: &str| source.parse::<Map>().unwrap().to_string();
    assert_eq!(printed("o..#\n.._."), "o  #\n  _ \n");
    assert_eq!(printed(".o._\n....\n.#.."), ".o _\n....\n.#  \n");
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_printed_map_reads_back(map in prop_oneof![maps(9, 6, "........#"), maps(9, 6, ".#$!T"), maps(5, 2, ".#")]) {
        prop_assert_eq!(map.to_string().parse(), Ok(map));
    }

    #[test]
    fn dressing_a_map_up_changes_nothing(
        map in maps(9, 6, "...#$!T"),
        indent in "[ \t]{0,3}",
        line_end in "( *)(\n|\r|\r\n|\n\n)",
        above in "(```\n|My maze\n)?",
    ) {
        let rows: String = map.to_string().lines().map(|row| [&indent, row, &line_end].concat()).collect();
        prop_assert_eq!(format!("{above}{rows}{above}").parse(), Ok(map));
    }

    #[test]
    fn any_text_gives_a_map_or_errors(source in "[ \t\r\n#$!Tto@_.0-9x,;>`'\"\\\\…{}é\u{a0}\u{feff}a-cmE]{0,60}|[\n#o_,\"?]{0,40}|\\PC{0,40}") {
        let lines: Vec<&str> = source.split("\r\n").flat_map(|line| line.split(['\r', '\n'])).collect();
        for text::Entry { reading, .. } in text::read_all(&source).entries {
            prop_assert_eq!(reading.map.is_some(), reading.errors.is_empty());
            for error in reading.errors {
                if let (Fault::UnknownSymbol { symbol, .. }, Some(Place { line, column })) = (error.fault, error.place) {
                    let typed = if line == 1 { lines[0].trim_start_matches('\u{feff}') } else { lines[line - 1] };
                    prop_assert_eq!(typed.chars().nth(column - 1), Some(symbol));
                }
            }
        }
    }

    #[test]
    fn any_bytes_give_a_map_or_errors(
        mark in prop::sample::select(vec![&b""[..], b"\xff\xfe", b"\xfe\xff"]),
        bytes in prop::collection::vec(any::<u8>(), 0..60),
    ) {
        let reading = text::read(&encoding_rs::UTF_8.decode(&[mark, &bytes].concat()).0);
        prop_assert_eq!(reading.map.is_some(), reading.errors.is_empty());
    }
}

#[test]
fn a_typed_map_is_whole_at_the_last_row_that_its_header_promises() {
    for header in ["4\n2\n", "2\n4\n", "4x2\n"] {
        assert!(!text::fills_its_header(header));
        assert!(!text::fills_its_header(&format!("{header}o..#\n")));
        assert!(text::fills_its_header(&format!("{header}o..#\n#.._\n")));
    }
    assert!(!text::fills_its_header("o..#\n#.._\n"));
}
