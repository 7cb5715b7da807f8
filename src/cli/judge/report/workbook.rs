//! The ranking as a workbook. Its cells have types, so names stay text in any country's Excel.

use rust_xlsxwriter::{Format, Workbook, XlsxError};

use crate::cli::judge::ranking::RankedProgram;

const HEADINGS: [&str; 7] =
    ["Rank", "Program", "Failures", "Total", "Percent of gap closed", "Percent of par", "Seconds"];

pub fn ranking(ranking: &[RankedProgram]) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    let maps = ranking[0].judgements.iter().map(|judgement| judgement.case.to_string());
    let headings = HEADINGS.map(str::to_owned).into_iter().chain(maps);
    sheet.write_row_with_format(0, 0, headings, &Format::new().set_bold())?;
    for (row, ranked) in (1..).zip(ranking) {
        sheet.write(row, 0, ranked.rank as f64)?;
        sheet.write_string(row, 1, &ranked.program)?;
        sheet.write(row, 2, ranked.failures() as f64)?;
        sheet.write(row, 3, ranked.total() as f64)?;
        sheet.write(row, 4, ranked.share_of_gap())?;
        sheet.write(row, 5, ranked.share_of_par())?;
        sheet.write(row, 6, ranked.seconds())?;
        for (column, judgement) in (HEADINGS.len() as u16..).zip(&ranked.judgements) {
            match judgement.trial.score() {
                Some(score) => sheet.write(row, column, score)?,
                None => sheet.write_string(row, column, judgement.trial.verdict().to_string())?,
            };
        }
    }
    sheet.set_freeze_panes(1, 2)?.autofit();
    workbook.save_to_buffer()
}
