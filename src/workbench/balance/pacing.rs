//! Holds careers and wages to the pacing targets.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use strum::Display;

use super::{
    Life, Wage,
    career::DelveSample,
    days, novelty,
    numbers::{brief, extent, first_few, mean, median},
    tasks,
};
use crate::content::{Catalog, Measure, Milestone, PacingTarget, Unit};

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
    group: String,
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

pub(super) fn judge(catalog: &Catalog, lives: &[Life], wages: &[Wage]) -> Vec<Verdict> {
    let verdict = |(_, goal): (_, &PacingTarget)| {
        let meant = |life: &&Life| {
            let (class, style) = (&life.entrant.class, life.entrant.style.to_string());
            (goal.classes.is_empty() || goal.classes.iter().any(|&id| catalog.key(id) == class))
                && (goal.styles.is_empty() || goal.styles.iter().any(|named| **named == style))
        };
        let readings = read(goal, &Vec::from_iter(lives.iter().filter(meant)), wages);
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

/// What a measure came to.
enum Found {
    Exactly(f64),
    /// So far: a longer career could only raise it.
    AtLeast(f64),
    /// So far: a longer career could move it either way.
    Unsettled(f64),
    /// The milestone had not come by this age.
    NotBy(f64),
    Nothing,
}

impl Found {
    fn rising(value: f64, complete: bool) -> Self {
        if complete { Self::Exactly(value) } else { Self::AtLeast(value) }
    }

    fn against(self, goal: &PacingTarget, of: String, group: String) -> Reading {
        let (value, status) = match self {
            Self::Exactly(value) if goal.admits(value) => (Some(value), Status::Holds),
            Self::Exactly(value) => (Some(value), Status::Fails),
            Self::AtLeast(value) if goal.most.is_some_and(|most| value > most) => {
                (Some(value), Status::Fails)
            }
            Self::AtLeast(value) | Self::Unsettled(value) => (Some(value), Status::Unknown),
            Self::NotBy(age) if goal.most.is_some_and(|most| age >= most) => (None, Status::Fails),
            Self::NotBy(age) if goal.most.is_none() && goal.admits(age) => (None, Status::Holds),
            Self::NotBy(_) | Self::Nothing => (None, Status::Unknown),
        };
        Reading { of, value, status, group }
    }
}

fn read(goal: &PacingTarget, lives: &[&Life], wages: &[Wage]) -> Vec<Reading> {
    let alone = |of: String, found: Found| found.against(goal, of.clone(), of);
    let each = |measure: &dyn Fn(&Life) -> Found| {
        let reading = |life: &&Life| {
            let group = format!("{} {}", life.entrant.style, life.entrant.class);
            measure(life).against(goal, life.entrant.to_string(), group)
        };
        lives.iter().map(reading).collect()
    };
    match goal.measure {
        Measure::Reached(milestone, unit) => each(&|life| match life.reached(milestone) {
            Some(time) => Found::Exactly(unit.count(time)),
            None => Found::NotBy(unit.count(life.entrant.span)),
        }),
        Measure::LongestWait { to, unit } => each(&|life| {
            let end = to.length().min(life.entrant.span);
            let longest = novelty::waits(life, end).map(|(from, to)| to - from).max();
            Found::rising(unit.count(longest.unwrap_or(0)), end == to.length())
        }),
        Measure::EmptyVisits { from, every, to } => each(&|life| {
            let end = to.length().min(life.entrant.span);
            let empty = novelty::empty_visits(life, from.length(), every.length(), end);
            Found::rising(empty as f64, end == to.length())
        }),
        Measure::Practised => each(&|life| {
            life.samples.last().map_or(Found::Nothing, |last| Found::Exactly(last.practised()))
        }),
        Measure::Recovering => each(&|life| until_mangar(life, |delve| delve.recovering)),
        Measure::Casting => each(&|life| until_mangar(life, |delve| delve.casting)),
        Measure::Spread(milestone) => {
            let styles =
                BTreeSet::from_iter(lives.iter().map(|life| life.entrant.style.to_string()));
            let reading = |style: String| {
                let alike = lives.iter().filter(|life| life.entrant.style.to_string() == style);
                let found = spread(alike.copied(), milestone);
                alone(style, found)
            };
            styles.into_iter().map(reading).collect()
        }
        Measure::BestTask(reward) => tasks::best_at_each_grade(wages, reward)
            .map(|(wage, ratio)| {
                alone(format!("{} at grade {}", wage.task, wage.grade), Found::Exactly(ratio))
            })
            .collect(),
    }
}

fn until_mangar(life: &Life, share: fn(&DelveSample) -> f64) -> Found {
    let fell = life.reached(Milestone::Mangar);
    let end = fell.map_or(f64::MAX, days);
    mean(life.delves.iter().filter(|delve| delve.day <= end).map(share))
        .map_or(Found::Nothing, if fell.is_some() { Found::Exactly } else { Found::Unsettled })
}

/// Compares the classes' means over their seeds. One that never got there counts its whole career.
fn spread<'a>(lives: impl Iterator<Item = &'a Life>, milestone: Milestone) -> Found {
    let mut classes = BTreeMap::<_, Vec<&Life>>::new();
    lives.for_each(|life| classes.entry(&life.entrant.class).or_default().push(life));
    let age = |lives: &Vec<&Life>| {
        mean(lives.iter().map(|life| life.reached(milestone).unwrap_or(life.entrant.span) as f64))
    };
    let arrived = |lives: &&Vec<&Life>| lives.iter().all(|life| life.reached(milestone).is_some());
    let fastest = extent(classes.values().filter(arrived).filter_map(age));
    match fastest.zip(extent(classes.values().filter_map(age))) {
        Some(((fastest, _), (_, slowest))) if classes.len() > 1 => {
            Found::rising(slowest / fastest.max(1.0), classes.values().all(|it| arrived(&it)))
        }
        _ => Found::Nothing,
    }
}

fn symbol(measure: Measure) -> &'static str {
    match measure {
        Measure::Reached(_, unit) | Measure::LongestWait { unit, .. } => match unit {
            Unit::Seconds => "s",
            Unit::Minutes => "min",
            Unit::Hours => "h",
            Unit::Days => "days",
        },
        Measure::Spread(_) | Measure::BestTask(_) => "×",
        Measure::EmptyVisits { .. } => "visits",
        Measure::Practised | Measure::Recovering | Measure::Casting => "%",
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
