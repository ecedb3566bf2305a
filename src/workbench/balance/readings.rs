//! Takes the readings that each kind of pacing target asks for.

use std::collections::{BTreeMap, BTreeSet};

use itertools::{Itertools, iproduct};

use super::{
    BossTrial, Life, Reading, Status, Wage,
    bosses::boss_of,
    career::{DelveSample, Portrait},
    days, novelty,
    numbers::{extent, mean},
    tasks,
};
use crate::{
    content::{Catalog, Measure, Milestone, PacingTarget, Span},
    workbench::standing::story_floors,
};

/// All that was played and tried on one set of content.
pub(super) struct Evidence<'a> {
    pub content: &'a Catalog,
    pub lives: &'a [Life],
    pub wages: &'a [Wage],
    pub bosses: &'a [BossTrial],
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

/// `lives` are those that the target is meant for.
pub(super) fn read(goal: &PacingTarget, lives: &[&Life], evidence: &Evidence) -> Vec<Reading> {
    let alone = |of: String, found: Found| found.against(goal, of.clone(), of);
    let each = |measure: &dyn Fn(&Life) -> Found| {
        let reading = |life: &&Life| {
            let group = format!("{} {}", life.entrant.manner(), life.entrant.class);
            measure(life).against(goal, life.entrant.to_string(), group)
        };
        Vec::from_iter(lives.iter().map(reading))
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
        Measure::BestTask(reward) => tasks::best_at_each_grade(evidence.wages, reward)
            .map(|(wage, ratio)| {
                alone(format!("{} at grade {}", wage.task, wage.grade), Found::Exactly(ratio))
            })
            .collect(),
        Measure::FloorsBy(age) => each(&|life| {
            let cleared = life.floors.partition_point(|&time| time <= age.length());
            let share = percent(cleared, story_floors(evidence.content).count());
            Found::rising(share, life.entrant.span >= age.length())
        }),
        Measure::FloorWait(unit) => each(&|life| {
            let fell = life.reached(Milestone::Mangar);
            let end = fell.is_none().then_some(life.entrant.span);
            let times = [0].into_iter().chain(life.floors.iter().copied()).chain(end);
            let longest = times.tuple_windows().map(|(from, to)| to - from).max();
            Found::rising(unit.count(longest.unwrap_or(0)), fell.is_some())
        }),
        Measure::BestDaring => {
            let range = |life: &Life| {
                extent(life.risks.iter().flat_map(|risks| risks.best_daring.iter().copied()))
            };
            let lowest =
                each(&|life| range(life).map_or(Found::Nothing, |it| Found::Exactly(it.0)));
            let highest =
                each(&|life| range(life).map_or(Found::Nothing, |it| Found::Exactly(it.1)));
            lowest.into_iter().interleave(highest).collect()
        }
        Measure::LosingPlan { below } => each(&|life| {
            let shares = extent(life.risks.iter().map(|risks| risks.losing_share(below)));
            shares.map_or(Found::Nothing, |(_, most)| Found::Exactly(most))
        }),
        Measure::Boss { from, fitted } => {
            let (content, trials) = (evidence.content, evidence.bosses);
            let dungeons = content.dungeons.ids().skip(usize::from(from).saturating_sub(1));
            let bosses = dungeons.filter(|&id| !content[id].endless);
            let bosses = bosses.filter_map(|id| Some((id.index() + 1, boss_of(content, id)?)));
            let classes = Vec::from_iter(lives.iter().map(|life| &life.entrant.class).unique());
            let reading = |((place, boss), &class): ((usize, _), &&String)| {
                let trial = trials.iter().find(|it| it.place == place && it.class == *class);
                let chance = trial.map(|it| if fitted { it.fitted } else { it.default });
                let of = format!("{class} against {}", content.key(boss));
                alone(of, chance.map_or(Found::Nothing, Found::Exactly))
            };
            iproduct!(bosses, &classes).map(reading).collect()
        }
        Measure::SharedGear(age) => pairs(goal, lives, age, |a, b| {
            percent(shared(&a.worn, &b.worn), a.worn.len().min(b.worn.len()))
        }),
        Measure::SharedSkills(age) => {
            pairs(goal, lives, age, |a, b| shared(&a.top_skills, &b.top_skills) as f64)
        }
    }
}

fn percent(part: usize, whole: usize) -> f64 {
    100.0 * part as f64 / whole.max(1) as f64
}

fn shared<T: PartialEq>(a: &[T], b: &[T]) -> usize {
    a.iter().filter(|it| b.contains(it)).count()
}

/// Compares each two classes of one style and seed, at the end of the day in which they reach an age.
fn pairs(
    goal: &PacingTarget,
    lives: &[&Life],
    age: Span,
    likeness: fn(&Portrait, &Portrait) -> f64,
) -> Vec<Reading> {
    let reading = |(&a, &b): (&&Life, &&Life)| {
        let (first, second) = (&a.entrant, &b.entrant);
        let [a, b] = [a, b].map(|life| life.portraits.iter().find(|it| it.age >= age.length()));
        let found = a.zip(b).map_or(Found::Nothing, |(a, b)| Found::Exactly(likeness(a, b)));
        let group = format!("{} {} and {}", first.manner(), first.class, second.class);
        ((first.style, first.seed) == (second.style, second.seed))
            .then(|| found.against(goal, format!("{group}, seed {}", first.seed), group))
    };
    lives.iter().tuple_combinations().filter_map(reading).collect()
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
