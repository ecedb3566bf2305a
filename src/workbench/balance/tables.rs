//! The report's data as CSV.

use itertools::Itertools;
use serde::Serialize;

use super::{Life, Survey, days};
use crate::content::Milestone;

// Each of these is a few columns that lead a row.

#[derive(Serialize)]
struct Of<'a> {
    content: &'a str,
}

#[derive(Serialize)]
struct Career<'a> {
    class: &'a str,
    style: String,
    habit: String,
    seed: u64,
}

#[derive(Serialize)]
struct Target<'a> {
    target: &'a str,
    unit: &'a str,
    least: Option<f64>,
    most: Option<f64>,
}

#[derive(Serialize)]
struct Reached {
    milestone: String,
    day: f64,
}

/// Each file's name and contents. A file with no rows is empty.
pub fn tables(surveys: &[Survey]) -> csv::Result<Vec<(&'static str, Vec<u8>)>> {
    Ok(vec![
        ("pacing.csv", table(surveys, readings)?),
        ("careers.csv", table(surveys, |survey| by_career(survey, |life| life.samples.iter()))?),
        ("milestones.csv", table(surveys, |survey| by_career(survey, milestones))?),
        ("delves.csv", table(surveys, |survey| by_career(survey, |life| life.delves.iter()))?),
        ("waits.csv", table(surveys, |survey| survey.waits.iter())?),
        ("tasks.csv", table(surveys, |survey| survey.wages.iter())?),
        ("spells.csv", table(surveys, |survey| survey.spells.iter())?),
        ("outliers.csv", table(surveys, |survey| survey.outliers.iter())?),
        ("success.csv", table(surveys, |survey| survey.success.iter())?),
    ])
}

fn table<'a, R: Iterator<Item: Serialize>>(
    surveys: &'a [Survey],
    rows: impl Fn(&'a Survey) -> R,
) -> csv::Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for survey in surveys {
        rows(survey).try_for_each(|row| writer.serialize((Of { content: &survey.label }, row)))?;
    }
    writer.into_inner().map_err(|error| error.into_error().into())
}

fn by_career<'a, R: Iterator<Item: Serialize>>(
    survey: &'a Survey,
    rows: impl Fn(&'a Life) -> R,
) -> impl Iterator<Item: Serialize> {
    survey.lives.iter().flat_map(move |life| {
        let (class, style, seed) = (&life.entrant.class, life.entrant.style, life.entrant.seed);
        let habit = life.entrant.habit;
        let career =
            move || Career { class, style: style.to_string(), habit: habit.to_string(), seed };
        rows(life).map(move |row| (career(), row))
    })
}

fn milestones(life: &Life) -> impl Iterator<Item = Reached> {
    let row = |(milestone, &time): (&Milestone, _)| Reached {
        milestone: milestone.to_string(),
        day: days(time),
    };
    life.milestones.iter().map(row).sorted_by(|a, b| a.milestone.cmp(&b.milestone))
}

fn readings(survey: &Survey) -> impl Iterator<Item: Serialize> {
    survey.pacing.iter().flat_map(|verdict| {
        let (target, unit, least, most) = (&verdict.id, verdict.unit, verdict.least, verdict.most);
        verdict.readings.iter().map(move |reading| (Target { target, unit, least, most }, reading))
    })
}
