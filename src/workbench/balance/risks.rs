//! What taking risks would pay a hero from a real career.

use std::collections::{BTreeMap, BTreeSet};

use itertools::iproduct;
use strum::VariantArray;

use crate::{
    content::{Id, Task},
    rules::{Difficulty, HOUR, Millis},
    sim::{
        Game, Hero,
        city::Job,
        plan::{Activity, Start},
    },
    workbench::{Forecaster, forecast::understudy, standing::open_floors},
};

/// So many of the deepest open floors are forecast, over so many fights.
const FLOORS: usize = 6;
const FIGHTS: u64 = 300;
/// How long a task is played for.
const TRIAL: Millis = 2 * HOUR;

/// Chances are in percent.
pub(super) struct Risks {
    /// For each task in the plan that is not outgrown, its chance at the setting with most XP.
    pub best_daring: Vec<f64>,
    /// The chance and the XP an hour of the deepest floors, and of the best task at each chance.
    plans: Vec<(f64, f64)>,
}

impl Risks {
    pub fn of(game: &Game) -> Self {
        let (content, hero) = (game.content(), game.hero());
        let planned = hero.plan.steps.iter().filter_map(|step| match step.activity {
            Activity::Task(job) => Some(job.task),
            _ => None,
        });
        let planned = BTreeSet::from_iter(planned).into_iter();
        let best_daring = planned.filter_map(|task| chance_at_best(&hero, task)).collect();

        let floors = open_floors(&hero).into_iter().rev().take(FLOORS).map(|(dungeon, depth)| {
            let played = Forecaster::new(content, hero.snapshot(), dungeon, depth, FIGHTS).finish();
            (100.0 * played.cleared(), played.xp_an_hour())
        });
        let tasks = best_at_each_chance(&hero).map(|job| (chance(&hero, job), play(game, job)));
        Self { best_daring, plans: floors.chain(tasks).collect() }
    }

    /// The most XP from a plan with less than this chance, as a percent of the most from any.
    pub fn losing_share(&self, below: u8) -> f64 {
        let most = |below: f64| {
            self.plans.iter().filter(|plan| plan.0 < below).map(|plan| plan.1).fold(0.0, f64::max)
        };
        100.0 * most(below.into()) / most(f64::MAX).max(f64::MIN_POSITIVE)
    }
}

fn chance(hero: &Hero, job: Job) -> f64 {
    100.0 * hero.checks.odds(job.check(hero.catalog)).success()
}

/// Each open grade at each Daring, the hardest last, with the XP an hour in the task's own skill.
fn settings(hero: &Hero, task: Id<Task>) -> Vec<(Job, f64)> {
    let entry = &hero.catalog[task];
    let grades = entry.grades.iter().filter(|&&it| hero.requirements.is_open(task, it).is_ok());
    let difficulties = Difficulty::VARIANTS.iter().filter(|&&it| it >= entry.difficulty);
    let jobs = iproduct!(grades, difficulties);
    jobs.map(|(&grade, &difficulty)| Job { task, grade, difficulty })
        .map(|job| (job, hero.estimates().estimate(job).xp))
        .collect()
}

/// None if the task is outgrown: its hardest setting is the best, and is more often passed than not.
fn chance_at_best(hero: &Hero, task: Id<Task>) -> Option<f64> {
    let settings = settings(hero, task);
    let &(best, _) = settings.iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
    let is_hardest = settings.last().is_some_and(|&(hardest, _)| hardest == best);
    Some(chance(hero, best)).filter(|&chance| !is_hardest || chance < 50.0)
}

/// Of all that needs no materials or stake, the job with most XP in each tenth of the range of chances.
fn best_at_each_chance(hero: &Hero) -> impl Iterator<Item = Job> {
    let mut best = BTreeMap::new();
    let free =
        hero.catalog.tasks.iter().filter(|(_, task)| task.uses.is_empty() && task.stake == 0);
    for (job, xp) in free.flat_map(|(task, _)| settings(hero, task)) {
        let held = best.entry(chance(hero, job) as u8 / 10).or_insert((job, xp));
        if xp > held.1 {
            *held = (job, xp);
        }
    }
    best.into_values().map(|(job, _)| job)
}

/// The XP an hour in all skills, as a floor's forecast counts it.
fn play(game: &Game, job: Job) -> f64 {
    let mut copy = Game::restore(game.content(), understudy(game.hero().snapshot(), 0));
    copy.freeze();
    // A copy that cannot start stays idle, and earns nothing.
    copy.apply(Start(Activity::Task(job))).ok();
    copy.advance_by(TRIAL);
    copy.hero().tally.xp as f64 / 100.0 * HOUR as f64 / TRIAL as f64
}
