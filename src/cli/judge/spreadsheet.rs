//! This module writes the ranking as CSV, with a row for each program.

use super::ranking::RankedProgram;

pub fn csv(ranking: &[RankedProgram]) -> String {
    let headings =
        ["rank", "program", "total", "percent of par", "failures", "seconds"].map(str::to_owned);
    let maps = ranking[0].judgements.iter().map(|judgement| as_text(&judgement.case.to_string()));
    let row = |ranked: &RankedProgram| {
        let figures = [
            ranked.rank.to_string(),
            as_text(&ranked.program),
            ranked.total().to_string(),
            ranked.share_of_par().map(|share| format!("{share:.2}")).unwrap_or_default(),
            ranked.failures().to_string(),
            format!("{:.2}", ranked.seconds()),
        ];
        Vec::from_iter(figures.into_iter().chain(ranked.points().map(|points| points.to_string())))
    };
    let mut writer = csv::Writer::from_writer(Vec::new());
    for record in [Vec::from_iter(headings.into_iter().chain(maps))]
        .into_iter()
        .chain(ranking.iter().map(row))
    {
        writer.write_record(record).expect("the rows are of one length");
    }
    let text =
        String::from_utf8(writer.into_inner().expect("it is in memory")).expect("it was text");
    // Without a byte order mark, Excel takes the file for a legacy encoding.
    format!("{}{}", if text.is_ascii() { "" } else { "\u{feff}" }, text.trim_end())
}

/// Guards a name with apostrophes. A spreadsheet would take `=bo` for a formula, and `007` or `1-2`
/// for a number or a date. One that splits at semicolons could find a formula after each of them.
fn as_text(name: &str) -> String {
    let mark = if name.starts_with(char::is_alphabetic) { "" } else { "'" };
    let guarded = ['=', '+', '-', '@'].iter().fold(name.to_owned(), |name, sign| {
        name.replace(&format!(";{sign}"), &format!(";'{sign}"))
    });
    format!("{mark}{guarded}")
}
