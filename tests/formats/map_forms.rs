//! Maps in the wrappings that people bring them in, and several to a text.

use proptest::prelude::*;
use snake_labyrinth::{
    Map, TrapRule,
    formats::{
        Pack, PackedMap,
        link::Linked,
        text,
        text::{Fault, Place},
    },
};

use crate::common::*;

type Wrapping = fn(&[String]) -> String;

fn each(rows: &[String], wrap: impl Fn(&str) -> String) -> String {
    rows.iter().map(|row| wrap(row) + "\n").collect()
}

fn cells(row: &str, quote: &str, separator: &str) -> String {
    let cell =
        |c| if c == ' ' && quote.is_empty() { String::new() } else { format!("{quote}{c}{quote}") };
    row.chars().map(cell).collect::<Vec<_>>().join(separator)
}

const WRAPPINGS: [Wrapping; 16] = [
    |rows| format!("/*\n{}*/", each(rows, str::to_owned)),
    |rows| format!("/** My maze\n{} */", each(rows, |row| format!(" * {row}"))),
    |rows| format!("/* {} */", rows.join("\n   ")),
    |rows| format!("// My maze\n{}int main(void);", each(rows, |row| format!("// {row}"))),
    |rows| format!("On Monday you wrote:\n{}Thanks!", each(rows, |row| format!("> > {row}"))),
    |rows| each(rows, |row| row.replace('#', "\\#").replace('_', "\\_").replace('$', "\\$")),
    |rows| each(rows, |row| row.replace(' ', ".").replace("...", "…")),
    |rows| {
        format!(
            "#include \"maze.h\"\nchar *m[] = {{ // it's mine\n{}}};",
            each(rows, |row| format!("\t\"{row}\","))
        )
    },
    |rows| format!("puts(\n{});", each(rows, |row| format!("\"{row}\\n\""))),
    |rows| format!("maze = {rows:?}").replace('"', "'"),
    |rows| format!("maze = \"\"\"\n{}\"\"\"", each(rows, str::to_owned)),
    |rows| each(rows, |row| format!("{{{}}},", cells(row, "'", ", "))),
    |rows| {
        format!("[{}]", each(rows, |row| format!("[{}]", cells(row, "\"", ","))).replace('\n', ","))
    },
    |rows| each(rows, |row| cells(row, "", "\t")),
    |rows| format!("My maze;;;\n{}", each(rows, |row| cells(row, "", ";"))),
    |rows| each(rows, |row| cells(row, "\"", ",")),
];

fn first_error(source: &str) -> (Fault, Option<Place>) {
    let error = text::read(source).errors.remove(0);
    (error.fault, error.place)
}

#[test]
fn errors_point_into_the_text_as_typed() {
    let cases = [
        ("> o…?_", Fault::UnknownSymbol { symbol: '?', count: 1 }, 1, 5),
        ("\\#\\#\\#\no\\#?\\_", Fault::UnknownSymbol { symbol: '?', count: 1 }, 2, 4),
        ("m = [\n  'o..',\n  '#?_']", Fault::UnknownSymbol { symbol: '?', count: 1 }, 3, 5),
        ("// o.\n// ?_", Fault::UnknownSymbol { symbol: '?', count: 1 }, 2, 4),
        ("o,,#\n#,?,_", Fault::UnknownSymbol { symbol: '?', count: 1 }, 2, 3),
        ("o,,#\n#,$$,_", Fault::CrowdedCell, 2, 3),
        ("See https://example.org/#/levels", Fault::LinkWithoutMap, 1, 1),
    ];
    for (source, fault, line, column) in cases {
        assert_eq!(first_error(source), (fault, Some(Place { line, column })), "{source}");
    }
    assert!(first_error("https://example.org/#m1000AOav4").0.to_string().contains("cut off"));
}

#[test]
fn a_spreadsheet_s_empty_rows_are_floor_inside_a_map_and_blank_outside_its_wall() {
    let maps = |source| {
        Vec::from_iter(text::read_all(source).entries.into_iter().map(|it| it.reading.map))
    };
    assert_eq!(maps("o,,\n,,\n,,_"), ["o..\n...\n.._".parse().ok()]);
    assert_eq!(maps("#,#,o\n,,\n#,#,_\n.,.,."), ["##o\n...\n##_\n...".parse().ok()]);
    let walled: Option<Map> = "###\no._\n###".parse().ok();
    let sheet = "#,#,#\no,,_\n#,#,#\n,,\n";
    assert_eq!(maps(&format!(",,\n{sheet}{sheet}")), [walled.clone(), walled]);
}

#[test]
fn a_spreadsheet_s_empty_columns_are_floor_unless_they_lie_beyond_its_wall() {
    let cases = [
        (",#,#,#,,\n,o,,_,,\n,#,#,#,,", &["###\no._\n###"][..]),
        ("#;#;#;\r\r\no;;_;\r\r\n#;#;#;", &["###\no._\n###"]),
        ("#\t#\t#\t\no\t\t_\t\n#\t#\t#\t", &["###\no._\n###"]),
        ("4,3\n#,#,#,\no,,_,\n#,#,#,", &["###.\no._.\n###."]),
        ("#,#,#,\no,_,$,\n#,#,#,", &["###.\no_$.\n###."]),
        ("#,#,,\no,_,,\n#,#,,\n,,,\n#,#,#,#\no,,,_\n#,#,#,#", &["##\no_\n##", "####\no.._\n####"]),
    ];
    for (source, maps) in cases {
        let read = text::read_all(source).entries.into_iter().map(|entry| entry.reading.map);
        let expected = maps.iter().map(|map| map.parse().ok());
        assert_eq!(Vec::from_iter(read), Vec::from_iter(expected), "{source}");
    }
}

#[test]
fn a_comment_s_marks_are_no_part_of_a_name() {
    for source in
        ["// Mine\n// o_", "/* Mine\no_\n*/", "/* Mine */\no_", "/*\n * Name: Mine\n * o_\n */"]
    {
        assert_eq!(text::read_all(source).entries[0].name.as_deref(), Some("Mine"), "{source}");
    }
}

#[test]
fn a_pack_s_rule_reaches_every_map_that_gives_none() {
    use TrapRule::{Coins, Score};
    let cases = [
        ("Pack: P\nTraps: score\n\no_\n\no._", [Some(Score), Some(Score)]),
        ("Traps: score\n\nPack: P\n\no_\nTraps: coins\n\no._", [Some(Coins), Some(Score)]),
        ("Pack: P\n\nTraps: score\no_\n\no._", [Some(Score), None]),
    ];
    for (source, rules) in cases {
        let read = text::read_all(source).entries.into_iter().map(|entry| entry.reading.trap_rule);
        assert_eq!(Vec::from_iter(read), rules, "{source}");
    }
}

#[test]
fn no_line_is_lost_without_a_warning() {
    let cases = [
        ("Traps: scores\no_\n\no._", Some((Fault::UnknownTrapRule, 1))),
        ("o_\n\nTrap: score\no._", Some((Fault::UnknownTrapRule, 3))),
        ("o_\n\nTraps = score\no._", Some((Fault::UnknownTrapRule, 3))),
        ("Traps: scores\no_", Some((Fault::UnknownTrapRule, 1))),
        ("Traps: score\nTraps: coins\no_", Some((Fault::OverriddenTrapRule, 1))),
        ("Name: A\nTarps: score\no_\n\no._", Some((Fault::Note, 2))),
        ("o_\n\no._\n\nTraps: score", Some((Fault::Note, 5))),
        ("o_\n\no._\nEE", Some((Fault::Moves, 4))),
        ("Name: Pi\u{fffd} facile\no_", Some((Fault::NotUtf8, 1))),
        ("o_\n\nPi\u{fffd} facile\no._", Some((Fault::NotUtf8, 3))),
        ("1.\nTrap door\nAuthor: Me\no_\n---\n```\no._\n```", None),
    ];
    for (source, expected) in cases {
        let entries = text::read_all(source).entries;
        let warnings = entries.into_iter().flat_map(|entry| entry.reading.warnings);
        let found = warnings.map(|warning| (warning.fault, warning.place.unwrap().line));
        assert_eq!(Vec::from_iter(found), Vec::from_iter(expected), "{source}");
    }
}

#[test]
fn moves_below_a_map_are_skipped_whatever_their_letters() {
    for moves in ["EE", "E", "OOO", "e, o, e", "EOEOOO", "Moves: EE"] {
        let reading = text::read(&format!("o._\n{moves}"));
        assert!(reading.map.is_some() && reading.warnings[0].fault == Fault::Moves, "{moves}");
    }
    assert_eq!(text::read("_.\nO").map, "_.\no".parse().ok());
}

#[test]
fn a_program_s_comments_and_other_strings_are_no_rows() {
    let sources = [
        "m[] = {\n\"###\",\n// \"#$#\",\n\"o._\", /* \"#$#\",\n\"#$#\" */\n};",
        "m = [\n'###',\n# '#$#',\n'o._']\nprint('###')\nrule = '###'",
        "{\"name\":\"To\",\"rows\":[\"###\",\"o._\"]}",
        "rows.add(\"###\");\nrows.add(\"o._\");",
        "rows.add(\"###\");\n// rows.add(\"#$#\");\nrows.add(\"o._\");",
        "char *m = \"###\\n\"\n\"o._\";",
        "m = \"\"\"\n###\no._\n\"\"\"",
    ];
    for source in sources {
        assert_eq!(source.parse::<Map>().unwrap(), "###\no._".parse().unwrap(), "{source}");
    }
    assert_eq!(
        first_error("['o...._', '# key#']").0,
        Fault::UnknownSymbol { symbol: 'k', count: 1 }
    );
}

#[test]
fn each_title_and_tip_goes_with_its_own_map() {
    let source = "One\no_\nTip: first\n\n## Two\n```\no$_\n```\nNo. 3\no._\nTip: last";
    let entries = text::read_all(source).entries;
    let captions = entries.iter().map(|entry| (entry.name.as_deref(), entry.tip.as_deref()));
    let expected =
        [(Some("One"), Some("first")), (Some("Two"), None), (Some("No. 3"), Some("last"))];
    assert_eq!(Vec::from_iter(captions), expected);

    let entries = text::read_all("Pack: P\n\no_\n\nName: Bad\no?_").entries;
    assert_eq!(Vec::from_iter(entries.iter().map(|entry| entry.reading.errors.len())), [0, 1]);
}

#[test]
fn a_text_holds_at_most_200_maps() {
    assert_eq!(text::read_all(&"o_\n\n".repeat(200)).entries.len(), 200);
    assert_eq!(first_error(&"o_\n\n".repeat(201)).0, Fault::TooManyMaps);
}

/// People have these. Never change them.
#[test]
fn a_released_pack_opens_from_its_link_and_its_file() {
    let maps = vec![
        PackedMap::new("Warm-up", "Mind the trap.", puzzle("o$!_", TrapRule::Score)),
        PackedMap::new("", "", puzzle("o.\n$_", TrapRule::Coins)),
    ];
    let pack = Pack::new("Più difficile", maps).unwrap();
    let file = "Pack: Più difficile\n\nName: Warm-up\nTip: Mind the trap.\nTraps: score\no$!_\n\nTraps: coins\no \n$_\n";
    assert_eq!(text::read_all(file).pack(TrapRule::Score).as_ref(), Some(&pack));
    assert_eq!("m2000K8kfKaSq06Y5VD6dfKC94ytVqghUG692yjYc1s1yh8MhtTLJ3ec26e3o44te0FJ2mku2FpE2df006SGZCHRFQ0000JQwdxkE".parse(), Ok(Linked::Pack(pack)));
}

fn packs() -> impl Strategy<Value = Pack> {
    let words = || "[#o_$ .\"',;>…\\\\:0-9NEa-c\n]{0,12}|Name: a|https://a/#m1|\\PC{0,70}";
    let map = (words(), words(), under_either_rule(maps(6, 4, "....#$!T")))
        .prop_map(|(name, tip, puzzle)| PackedMap::new(&name, &tip, puzzle));
    (words(), prop::collection::vec(map, 1..5))
        .prop_map(|(title, maps)| Pack::new(&title, maps).unwrap())
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_wrapping_changes_no_map(map in maps(9, 6, "...#$!T")) {
        let rows = text::rows(map.grid());
        for wrap in WRAPPINGS {
            prop_assert_eq!(wrap(&rows).parse(), Ok(map.clone()), "{}", wrap(&rows));
        }
    }

    #[test]
    fn a_pack_reads_back_whole_from_its_file_and_its_link(pack in packs()) {
        for source in [pack.to_string(), format!("Try it: https://example.org/#{}.", pack.fragment())] {
            prop_assert_eq!(text::read_all(&source).pack(TrapRule::Coins), Some(pack.clone()), "{}", source);
        }
    }
}

#[test]
fn named_maps_are_a_pack_even_if_only_one_is_good() {
    let entries = text::read_all("Name: A\no$_\n\nName: B\no$o_\n").entries;
    let read =
        Vec::from_iter(entries.iter().map(|it| (it.name.as_deref(), it.reading.errors.len())));
    assert_eq!(read, [(Some("A"), 0), (Some("B"), 1)]);
}

#[test]
fn another_game_s_maze_has_one_error_for_each_symbol_and_can_be_mended() {
    use snake_labyrinth::grid::Cell::*;
    let mazes = [
        (
            "My XXL maze\nXXSXXXX\nX     X\nXXXXEXX",
            vec![('X', 14, Wall), ('S', 1, Start), ('E', 1, Exit)],
        ),
        ("██S████\n█     █\n████E██", vec![('█', 14, Wall), ('S', 1, Start), ('E', 1, Exit)]),
        ("11o1111\n1000001\n1111_11", vec![('1', 14, Wall), ('0', 5, Floor)]),
    ];
    for (source, symbols) in mazes {
        let mut source = source.to_owned();
        for (symbol, count, cell) in symbols {
            let reading = text::read(&source);
            assert_eq!(reading.errors[0].fault, Fault::UnknownSymbol { symbol, count }, "{source}");
            source = text::with_symbol_replaced(&source, &reading.lines, symbol, cell);
        }
        assert_eq!(source.parse::<Map>(), "##o####\n#.....#\n####_##".parse());
    }
    assert_eq!(
        first_error("11111\n10001\n11111").0,
        Fault::UnknownSymbol { symbol: '1', count: 12 }
    );
}

#[test]
fn spaces_are_floor_where_the_header_or_the_width_says_so() {
    let cases = [
        ("3 4\n   \no#_\n###\n   \n", "...\no#_\n###\n..."),
        ("2 4\no#_ \n### ", "o#_.\n###."),
        ("3 2\n  o#_  \n  ###  ", "o#_\n###"),
        ("3 2\no#_\n   \n###", "o#_\n###"),
        ("o#_\n  \n###\n   ", "o#_\n###"),
        ("> o#_\n>    \n> ###", "o#_\n...\n###"),
        ("5 2\n# # #\no   _", "#.#.#\no..._"),
        ("3 2\n# # # \no   _ ", "###\no._"),
        ("# # # \n      \no   _ ", "###\n...\no._"),
    ];
    for (source, map) in cases {
        assert_eq!(source.parse::<Map>(), map.parse(), "{source:?}");
    }
}

#[test]
fn a_name_that_is_cut_is_said_to_be_and_loses_its_direction_overrides() {
    let entry =
        text::read_all(&["Name: a\u{202e}", &"b".repeat(70), "\no_"].concat()).entries.remove(0);
    assert_eq!(entry.name, Some(format!("a{}", "b".repeat(59))));
    assert_eq!(entry.reading.warnings[0].fault, Fault::Cut(60));
}
