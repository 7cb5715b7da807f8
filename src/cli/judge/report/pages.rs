//! The pages of a report. Each holds all that it needs, so it opens without a server.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::picture;
use crate::cli::judge::{
    Judgement,
    ranking::RankedProgram,
    table::{HOW_RANKED, percent},
};

const STYLES: &str = include_str!("../../../../static/report.css");
const SPRITES: &str = include_str!("../../../../static/sprites.svg");

pub fn of_class(ranking: &[RankedProgram], page_names: &[String]) -> Markup {
    page(
        "The class",
        html! {
            p { (HOW_RANKED) " " a href="ranking.xlsx" { "The spreadsheet" } " has every score." }
            table {
                tr { th { "Rank" } th { "Program" } th { "Total" } th { "Gap closed" } th { "Failures" } }
                @for (ranked, page_name) in ranking.iter().zip(page_names) {
                    tr {
                        td { (ranked.rank) }
                        td { a href=(page_name) { (ranked.program) } }
                        td { (ranked.total()) }
                        td { (percent(ranked.share_of_gap())) }
                        td { pre { (ranked.failure_summary().unwrap_or_default()) } }
                    }
                }
            }
        },
    )
}

/// The page tells nothing of the other programs, so that it can be handed back as it is.
pub fn of_program(ranked: &RankedProgram) -> Markup {
    page(
        &ranked.program,
        html! {
            @if ranked.is_unbuilt() {
                pre { (ranked.failure_summary().unwrap_or_default()) }
            } @else {
                p {
                    "Total " (ranked.total()) ", where par is " (ranked.total_par()) ". "
                    @if let share @ Some(_) = ranked.share_of_gap() {
                        "It closes " (percent(share)) " of the gap between the shortest way out and par."
                    }
                }
                (PreEscaped(SPRITES))
                @for (number, judgement) in ranked.judgements.iter().enumerate() { (one_map(number, judgement)) }
            }
        },
    )
}

fn one_map(number: usize, Judgement { case, trial, reason, cause, link }: &Judgement) -> Markup {
    let map = &case.puzzle.map;
    let id = format!("map{number}");
    let best_title = if trial.par.is_final() { "The best route" } else { "The best route found" };
    html! {
        section {
            h2 { (case) ": " (trial.verdict()) }
            (picture::definition(&id, map))
            div.routes {
                figure {
                    figcaption { "Your route" @if let Some(score) = trial.score() { ": " (score) } }
                    (picture::route(&id, map, trial.submission.game.route(), cause.map(|cause| cause.at)))
                }
                @if let Some(best) = &trial.par.best {
                    figure.best {
                        figcaption { (best_title) ": " (best.score) }
                        (picture::route(&id, map, &best.moves, None))
                    }
                }
            }
            @if let Some(reason) = reason { pre { (reason) } }
            p { a href=(link) { "Watch the replay" } }
        }
    }
}

fn page(title: &str, body: Markup) -> Markup {
    html! {
        (DOCTYPE)
        html lang="en" {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
            title { (title) " · Snake Labyrinth" }
            style { (PreEscaped(STYLES)) }
            body { h1 { (title) } (body) }
        }
    }
}
