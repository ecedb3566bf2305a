//! The report as one page that needs no other file.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{
    Status, Survey,
    chart::{Chart, strip},
    days, figures,
    numbers::{brief, extent},
};

/// The rest of a long list is folded away.
const ROWS_SHOWN: usize = 8;

/// Two surveys are set side by side.
pub fn page(surveys: &[Survey]) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { "Skara Brae: balance" }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                h1 { "Skara Brae: balance" }
                @if let Some(survey) = surveys.first() { p { (scope(survey)) } }

                h2 { "What is wrong" }
                (columns(surveys, faults))

                h2 { "Pacing" }
                p { "Each dot is a career or a grade, and the shaded band is the target. Times are real time." }
                (pacing(surveys))

                h2 { "Growth" }
                p { "Each line is a class's median over the seeds that were played that long." }
                (charts(surveys, figures::growth))

                h2 { "Casters in the dungeon" }
                p { "A daily forecast of the floor that the plan gives most time to. Recovering is rest and meditation." }
                (charts(surveys, figures::recovery))

                h2 { "Waits with nothing new" }
                p { "Something new is a rank, a spell, a place or a piece of gear." }
                (charts(surveys, figures::waits))
                (columns(surveys, waits))

                h2 { "Tasks" }
                p { "From the exact odds, for a hero at grade and at the best Daring. Goods and materials count at their selling price." }
                (charts(surveys, figures::wages))
                (outliers(surveys, "task"))

                h2 { "Spells" }
                p { "A hero at grade casts one spell whenever it would help, on the nearby floor that suits it best. Spells with no use in a fight are not tried." }
                (charts(surveys, figures::spells))
                (outliers(surveys, "spell"))

                h2 { "Success by grade" }
                (charts(surveys, figures::success))
            }
        }
    };
    page.into_string()
}

fn scope(survey: &Survey) -> String {
    let entrants = || survey.lives.iter().map(|life| &life.entrant);
    let lengths = match extent(entrants().map(|entrant| days(entrant.span))) {
        Some((shortest, longest)) if shortest < longest => format!("{shortest} or {longest}"),
        lengths => lengths.unwrap_or_default().1.to_string(),
    };
    let seeds = std::collections::BTreeSet::from_iter(entrants().map(|entrant| entrant.seed));
    let seeds = Vec::from_iter(seeds.iter().map(u64::to_string)).join(", ");
    format!(
        "Careers by the autoplayer: {}. Days in each: {lengths}. Seeds: {seeds}.",
        entrants().len()
    )
}

/// Names the content only when there are two to tell apart.
fn tag(surveys: &[Survey], survey: &Survey) -> Markup {
    html! { @if surveys.len() > 1 { div.tag { (survey.label) } } }
}

fn columns(surveys: &[Survey], card: impl Fn(&Survey) -> Markup) -> Markup {
    html! {
        .pair[surveys.len() > 1] {
            @for survey in surveys { .card { (tag(surveys, survey)) (card(survey)) } }
        }
    }
}

fn charts(surveys: &[Survey], figures: fn(&Survey) -> Vec<Chart>) -> Markup {
    let mut each: Vec<_> = surveys.iter().map(|survey| figures(survey).into_iter()).collect();
    let rows = std::iter::from_fn(|| {
        let row: Vec<_> = each.iter_mut().filter_map(Iterator::next).collect();
        (!row.is_empty()).then_some(row)
    });
    html! {
        .pair {
            @for alike in rows {
                @for (survey, chart) in surveys.iter().zip(&alike) {
                    .card { (tag(surveys, survey)) (chart.draw(&alike)) }
                }
            }
        }
    }
}

fn faults(survey: &Survey) -> Markup {
    let faults = survey.faults();
    html! {
        .score {
            @for (status, word) in [(Status::Fails, "missed"), (Status::Holds, "met"), (Status::Unknown, "not known")] {
                span class=(status) { b { (survey.count(status)) } " " (word) }
            }
        }
        @if faults.is_empty() { p { "Nothing that these careers could show." } }
        ul.faults {
            @for fault in &faults {
                li {
                    @match fault.split_once(": ") {
                        Some((subject, rest)) => { b { (subject) ": " } (rest) }
                        None => (fault),
                    }
                }
            }
        }
    }
}

fn pacing(surveys: &[Survey]) -> Markup {
    let count = surveys.first().map_or(0, |survey| survey.pacing.len());
    let row = |place: usize| Vec::from_iter(surveys.iter().map(|survey| &survey.pacing[place]));
    let mut rows = Vec::from_iter((0..count).map(row));
    rows.sort_by_key(|alike| alike.iter().map(|verdict| verdict.status).min());
    html! {
        .card {
            @if rows.is_empty() { p { "The content has no pacing.ron, and so no targets." } }
            table {
                tr {
                    th { "What" } th { "Target" }
                    @for survey in surveys { th colspan="3" { (survey.label) } }
                }
                @for alike in &rows {
                    tr {
                        td.what { (alike[0].name) }
                        td.whole { (alike[0].target()) }
                        @for verdict in alike {
                            td { b class=(verdict.status) { (verdict.status) } }
                            td { (strip(verdict, alike)) }
                            td {
                                (verdict.measured())
                                @if surveys.len() == 1 { small { (verdict.culprits()) } }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn listing(heading: &str, rows: &[(String, String)]) -> Markup {
    let table = |rows: &[(String, String)]| {
        html! { table { @for (name, detail) in rows { tr { td { (name) } td.quiet { (detail) } } } } }
    };
    let (shown, folded) = rows.split_at(rows.len().min(ROWS_SHOWN));
    html! {
        h3 { (heading) }
        @if rows.is_empty() { p { "None." } } @else { (table(shown)) }
        @if !folded.is_empty() { details { summary { (folded.len()) " more" } (table(folded)) } }
    }
}

fn waits(survey: &Survey) -> Markup {
    let rows = survey.waits.iter().map(|wait| {
        let (hours, day) = (brief(wait.hours), brief(wait.from_day));
        let open = if wait.ended { "" } else { ", and still waiting at the end" };
        (wait.career.clone(), format!("{hours} h from day {day}{open}"))
    });
    listing("Waits of more than eight hours", &Vec::from_iter(rows))
}

fn outliers(surveys: &[Survey], kind: &str) -> Markup {
    html! {
        .pair {
            @for (dominates, heading) in [(true, "Dominant"), (false, "Never worth using")] {
                @for survey in surveys {
                    @let found = survey.outliers_of(kind, dominates);
                    @let rows = Vec::from_iter(found.map(|it| (it.name.clone(), it.evidence.clone())));
                    .card { (tag(surveys, survey)) (listing(heading, &rows)) }
                }
            }
        }
    }
}
