//! Holds careers and wages to the pacing targets.

use std::collections::BTreeSet;

use serde::Serialize;
use strum::Display;

use super::{
    Life,
    numbers::{brief, extent, first_few, median},
    readings::{Evidence, read},
};
use crate::content::{Catalog, Measure, PacingTarget, Unit};

/// How a target fared, the worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, Serialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    /// It is out of bounds.
    Fails,
    /// The careers were too short to tell, or of the wrong class or style.
    Unknown,
    /// It is within bounds.
    Holds,
}

/// One career, grade or style, measured for one target.
#[derive(Clone, Debug, Serialize)]
pub struct Reading {
    /// What was measured, in words.
    pub of: String,
    /// None if the milestone never came.
    pub value: Option<f64>,
    /// How this one reading fared.
    pub status: Status,
    /// Readings that differ only in their seed share a group.
    #[serde(skip)]
    pub(super) group: String,
}

/// A pacing target, with all that was measured for it.
#[derive(Clone, Debug, Serialize)]
pub struct Verdict {
    /// The target's, as files write it.
    pub id: String,
    /// The target's, as the report shows it.
    pub name: String,
    /// The symbol that follows its numbers.
    pub unit: &'static str,
    /// The lower bound, if it has one.
    pub least: Option<f64>,
    /// The upper bound, if it has one.
    pub most: Option<f64>,
    /// It fails if any reading does.
    pub status: Status,
    /// Of the readings that have a value.
    pub median: Option<f64>,
    /// One for each career, grade or style that it is meant for.
    pub readings: Vec<Reading>,
    #[serde(skip)]
    pub(super) measure: Measure,
}

pub(super) fn judge(catalog: &Catalog, evidence: &Evidence) -> Vec<Verdict> {
    let verdict = |(_, goal): (_, &PacingTarget)| {
        let meant = |life: &&Life| {
            let (class, style) = (&life.entrant.class, life.entrant.style.to_string());
            goal.habit == life.entrant.habit
                && (goal.classes.is_empty()
                    || goal.classes.iter().any(|&id| catalog.key(id) == class))
                && (goal.styles.is_empty() || goal.styles.iter().any(|named| **named == style))
        };
        let readings = read(goal, &Vec::from_iter(evidence.lives.iter().filter(meant)), evidence);
        Verdict {
            id: goal.id.to_string(),
            name: goal.name.to_string(),
            unit: symbol(goal.measure),
            least: goal.least,
            most: goal.most,
            status: overall(&readings),
            median: median(readings.iter().filter_map(|reading| reading.value)),
            readings,
            measure: goal.measure,
        }
    };
    catalog.pacing.iter().map(verdict).collect()
}

/// A target holds if nothing misses it, and every class has a career long enough to show that.
fn overall(readings: &[Reading]) -> Status {
    let groups = |status| -> BTreeSet<_> {
        readings.iter().filter(|it| it.status == status).map(|it| &it.group).collect()
    };
    if !groups(Status::Fails).is_empty() {
        Status::Fails
    } else if !readings.is_empty() && groups(Status::Unknown).is_subset(&groups(Status::Holds)) {
        Status::Holds
    } else {
        Status::Unknown
    }
}

fn symbol(measure: Measure) -> &'static str {
    match measure {
        Measure::Reached(_, unit)
        | Measure::LongestWait { unit, .. }
        | Measure::FloorWait(unit) => match unit {
            Unit::Seconds => "s",
            Unit::Minutes => "min",
            Unit::Hours => "h",
            Unit::Days => "days",
        },
        Measure::Spread(_) | Measure::BestTask(_) => "×",
        Measure::EmptyVisits { .. } => "visits",
        Measure::SharedSkills(_) => "skills",
        Measure::Practised
        | Measure::Recovering
        | Measure::Casting
        | Measure::FloorsBy(_)
        | Measure::BestDaring
        | Measure::LosingPlan { .. }
        | Measure::Boss { .. }
        | Measure::SharedGear(_) => "%",
    }
}

impl Verdict {
    pub(super) fn amount(&self, value: f64) -> String {
        let gap = if self.unit.starts_with(char::is_alphabetic) { " " } else { "" };
        format!("{}{gap}{}", brief(value), self.unit)
    }

    fn range(&self, low: f64, high: f64) -> String {
        let single = brief(low) == brief(high);
        if single { self.amount(high) } else { format!("{} to {}", brief(low), self.amount(high)) }
    }

    /// The bounds, in words.
    pub fn target(&self) -> String {
        match (self.least, self.most) {
            (Some(least), Some(most)) => self.range(least, most),
            (Some(least), None) => format!("at least {}", self.amount(least)),
            (None, most) => format!("at most {}", self.amount(most.unwrap_or(f64::MAX))),
        }
    }

    /// The range of the readings, in words.
    pub fn measured(&self) -> String {
        let values = || self.readings.iter().filter_map(|reading| reading.value);
        let lacking = self.readings.len() - values().count();
        match extent(values()).map(|(low, high)| self.range(low, high)) {
            None if lacking == 0 => "not played".to_owned(),
            None => "not reached".to_owned(),
            Some(range) if lacking == 0 => range,
            Some(range) => format!("{range}; {lacking} not reached"),
        }
    }

    /// The readings that miss, the furthest out first.
    pub fn misses(&self) -> Vec<&Reading> {
        let distance = |reading: &Reading| {
            reading.value.map_or(f64::MAX, |value| {
                (self.least.unwrap_or(f64::MIN) - value).max(value - self.most.unwrap_or(f64::MAX))
            })
        };
        let mut misses =
            Vec::from_iter(self.readings.iter().filter(|it| it.status == Status::Fails));
        misses.sort_by(|a, b| distance(b).total_cmp(&distance(a)));
        misses
    }

    /// Who misses, with seeds left out.
    pub fn culprits(&self) -> String {
        let groups = self.misses().into_iter().map(|reading| reading.group.as_str());
        first_few(&Vec::from_iter(indexmap::IndexSet::<_>::from_iter(groups)))
    }

    pub(super) fn complaint(&self) -> String {
        let (misses, all) = (self.misses(), self.readings.len());
        let worst = misses.first().map_or_else(String::new, |worst| {
            let value = worst.value.map_or_else(|| "never".to_owned(), |value| self.amount(value));
            format!(" The worst is {value} ({}).", worst.of)
        });
        format!(
            "{}: {} of {all} miss the target, {}.{worst}",
            self.name,
            misses.len(),
            self.target()
        )
    }
}
