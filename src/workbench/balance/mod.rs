//! The balance report: many careers and trials, measured against the pacing targets.

mod bosses;
mod career;
mod chart;
mod figures;
mod novelty;
mod numbers;
mod pacing;
mod page;
mod readings;
mod reference;
mod risks;
mod spells;
mod success;
mod tables;
mod tasks;

pub use bosses::{BossTrial, try_bosses};
pub use career::{Entrant, Life};
pub use novelty::Wait;
pub use pacing::{Reading, Status, Verdict};
pub use page::page;
use rayon::prelude::{IndexedParallelIterator, IntoParallelRefIterator, ParallelIterator};
use serde::Serialize;
pub use spells::SpellGain;
pub use success::SuccessRate;
pub use tables::tables;
pub use tasks::Wage;

use self::readings::Evidence;
use crate::{
    content::{Catalog, Content, Habit, Unit},
    rules::{HOUR, Millis},
};

/// About how much play it takes to try one spell, for the progress bar.
const A_TRIAL: Millis = 2 * HOUR;

/// All that was measured on one set of content.
pub struct Survey {
    /// What the content is called in the report.
    pub label: String,
    /// Each career, in the order of the entrants.
    pub lives: Vec<Life>,
    /// One for each pacing target.
    pub pacing: Vec<Verdict>,
    /// Those of attentive careers, the longest first.
    pub waits: Vec<Wait>,
    /// Each task at each of its grades, in order of grade.
    pub wages: Vec<Wage>,
    /// Each spell that is of use in a fight.
    pub spells: Vec<SpellGain>,
    /// One for each grade.
    pub success: Vec<SuccessRate>,
    /// Each class that was played, against each boss that a career reached and a target covers.
    pub bosses: Vec<BossTrial>,
    /// Tasks, then spells.
    pub outliers: Vec<Outlier>,
}

/// A task or spell that dominates, or is never worth using.
#[derive(Clone, Debug, Serialize)]
pub struct Outlier {
    /// Its table: "task" or "spell".
    pub kind: &'static str,
    /// As files write it.
    pub id: String,
    /// As a player sees it.
    pub name: String,
    /// False if it is never worth using.
    pub dominates: bool,
    /// The figures that single it out, in words.
    pub evidence: String,
}

impl Survey {
    /// The total of what [`Survey::take`] reports to `progress`.
    pub fn work(content: &Content, entrants: &[Entrant]) -> Millis {
        let careers: Millis = entrants.iter().map(|entrant| entrant.span).sum();
        careers + spells::of_use_in_a_fight(content).len() as Millis * A_TRIAL
    }

    /// The pacing targets are those of `judge`, so that two surveys can share them.
    pub fn take(
        label: &str,
        content: &Content,
        judge: &Catalog,
        entrants: &[Entrant],
        progress: &(impl Fn(Millis) + Sync),
    ) -> Self {
        // A career is long, so each is a job of its own.
        let careers = entrants.par_iter().with_max_len(1);
        let lives: Vec<_> = careers.map(|entrant| Life::live(content, entrant, progress)).collect();
        let spells = spells::try_all(content, &|| progress(A_TRIAL));
        let wages = tasks::wages(content);
        let bosses = bosses::try_those_reached(content, judge, &lives);
        let attentive = lives.iter().filter(|life| life.entrant.habit == Habit::Attentive);
        let mut waits: Vec<_> = attentive.flat_map(novelty::long_waits).collect();
        waits.sort_by(|a, b| b.hours.total_cmp(&a.hours));
        Self {
            label: label.to_owned(),
            pacing: pacing::judge(
                judge,
                &Evidence { content, lives: &lives, wages: &wages, bosses: &bosses },
            ),
            success: success::by_grade(&lives, &wages),
            outliers: [tasks::outliers(content, judge, &wages), spells::outliers(&spells)].concat(),
            lives,
            waits,
            wages,
            spells,
            bosses,
        }
    }

    /// How many targets have this status.
    pub fn count(&self, status: Status) -> usize {
        self.pacing.iter().filter(|verdict| verdict.status == status).count()
    }

    /// What is wrong, a sentence each, the missed targets first.
    pub fn faults(&self) -> Vec<String> {
        let missed = self.pacing.iter().filter(|verdict| verdict.status == Status::Fails);
        let mut faults: Vec<_> = missed.map(Verdict::complaint).collect();
        faults.extend(self.waits.first().filter(|wait| wait.hours >= 24.0).map(|wait| {
            let (hours, day) = (numbers::brief(wait.hours), numbers::brief(wait.from_day));
            format!(
                "The longest wait for anything new is {hours} h: {}, from day {day}.",
                wait.career
            )
        }));
        for (dominates, heading) in [(true, "that dominate"), (false, "never worth using")] {
            for (kind, plural) in [("task", "Tasks"), ("spell", "Spells")] {
                let names: Vec<_> = self
                    .outliers_of(kind, dominates)
                    .map(|outlier| outlier.name.as_str())
                    .collect();
                if !names.is_empty() {
                    faults.push(format!("{plural} {heading}: {}.", numbers::first_few(&names)));
                }
            }
        }
        faults
    }

    fn outliers_of(&self, kind: &str, dominates: bool) -> impl Iterator<Item = &Outlier> {
        self.outliers.iter().filter(move |found| found.kind == kind && found.dominates == dominates)
    }
}

fn days(span: Millis) -> f64 {
    Unit::Days.count(span)
}
