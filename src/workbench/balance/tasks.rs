//! What each task pays a hero of its grade, from the exact odds.

use std::collections::BTreeMap;

use serde::Serialize;
use strum::VariantArray;

use super::{
    Outlier,
    numbers::{brief, median},
    reference,
};
use crate::{
    content::{Catalog, Content, Grade, Id, Item, Measure, Reward, Task},
    rules::Difficulty,
    sim::{
        Game, Hero,
        city::{Good, Job},
    },
};

/// One task at one grade. Gold and XP are each at the Daring that is best for it.
#[derive(Clone, Debug, Serialize)]
pub struct Wage {
    /// Its id, as files write it.
    pub task: String,
    /// Of the task and of the hero.
    pub grade: u8,
    /// At the task's own difficulty, in percent.
    pub success: f64,
    /// With goods at their selling price, less the materials at theirs.
    pub gold_an_hour: f64,
    /// In whole XP.
    pub xp_an_hour: f64,
    /// Over the median of the grade. A task that is only practice has none for gold.
    pub gold_ratio: Option<f64>,
    /// Over the median of the grade.
    pub xp_ratio: Option<f64>,
    #[serde(skip)]
    id: Id<Task>,
}

impl Wage {
    pub(super) fn ratio(&self, reward: Reward) -> Option<f64> {
        match reward {
            Reward::Gold => self.gold_ratio,
            Reward::Xp => self.xp_ratio,
        }
    }
}

/// In order of grade.
pub(super) fn wages(content: &Content) -> Vec<Wage> {
    let at_grade = |grade| {
        let mut hero = reference::at_grade(content, grade);
        // Wages are compared in winter, where most of a career is spent.
        hero.record.floors_cleared.clear();
        let game = Game::restore(content, hero);
        let hero = game.hero();
        let offered = content.tasks.iter().filter(|(_, task)| task.grades.contains(&grade));
        let mut wages: Vec<_> = offered.map(|(id, _)| wage(&hero, id, grade)).collect();
        let paid = |wage: &Wage| Some(wage.gold_an_hour).filter(|_| pays(&content[wage.id]));
        let gold = median(wages.iter().filter_map(paid).filter(|&gold| gold > 0.0));
        let xp = median(wages.iter().map(|wage| wage.xp_an_hour).filter(|&xp| xp > 0.0));
        for wage in &mut wages {
            wage.gold_ratio = paid(wage).zip(gold).map(|(own, usual)| own / usual);
            wage.xp_ratio = xp.map(|usual| wage.xp_an_hour / usual);
        }
        wages
    };
    content.grades().flat_map(at_grade).collect()
}

fn pays(task: &Task) -> bool {
    task.gold > 0 || task.makes.is_some()
}

fn wage(hero: &Hero, id: Id<Task>, grade: Grade) -> Wage {
    let task = &hero.catalog[id];
    let job = |difficulty| Job { task: id, grade, difficulty };
    let best = |reward: &dyn Fn(Job) -> f64| {
        let tiers = Difficulty::VARIANTS.iter().filter(|&&tier| tier >= task.difficulty);
        tiers.map(|&tier| reward(job(tier))).fold(f64::MIN, f64::max)
    };
    Wage {
        task: task.id.to_string(),
        grade: grade.into(),
        success: 100.0 * hero.checks.odds(job(task.difficulty).check(hero.catalog)).success(),
        gold_an_hour: best(&|job| takings(hero, job)),
        xp_an_hour: best(&|job| hero.estimates().estimate(job).xp),
        gold_ratio: None,
        xp_ratio: None,
        id,
    }
}

fn takings(hero: &Hero, job: Job) -> f64 {
    let (task, estimate) = (&hero.catalog[job.task], hero.estimates().estimate(job));
    // A hundred are priced, so that cheap goods are not rounded to nothing.
    let price = |good| hero.prices().selling_price(good, 100) as f64 / 100.0;
    let plain = |item: Id<Item>| price(Good::plain(item));
    let product = |(item, _)| match hero.rewards().quality_odds(job) {
        Some(odds) => {
            let priced = odds
                .iter()
                .map(|(quality, chance)| chance * price(Good { quality, ..Good::plain(item) }));
            priced.sum::<f64>() / odds.values().sum::<f64>().max(f64::MIN_POSITIVE)
        }
        None => plain(item),
    };
    let materials = task.uses.iter().map(|(&item, count)| plain(item) * f64::from(count.get()));
    estimate.gold
        + estimate.products * task.makes.map_or(0.0, product)
        + estimate.finds * task.find.map_or(0.0, plain)
        - estimate.batches * materials.sum::<f64>()
}

fn best_of<'a>(wages: impl Iterator<Item = &'a Wage>, reward: Reward) -> Option<(&'a Wage, f64)> {
    wages.filter_map(|wage| Some((wage, wage.ratio(reward)?))).max_by(|a, b| a.1.total_cmp(&b.1))
}

pub(super) fn best_at_each_grade(
    wages: &[Wage],
    reward: Reward,
) -> impl Iterator<Item = (&Wage, f64)> {
    let grades = wages.chunk_by(|a, b| a.grade == b.grade);
    grades.filter_map(move |alike| best_of(alike.iter(), reward))
}

/// A task dominates if it breaks one of `judge`'s targets for the best task.
pub(super) fn outliers(catalog: &Catalog, judge: &Catalog, wages: &[Wage]) -> Vec<Outlier> {
    let mut by_task = BTreeMap::<_, Vec<&Wage>>::new();
    wages.iter().for_each(|wage| by_task.entry(wage.id).or_default().push(wage));
    let mut found = Vec::new();
    for (&id, own) in &by_task {
        let outlier = |dominates, evidence| Outlier {
            kind: "task",
            id: catalog[id].id.to_string(),
            name: catalog[id].name.to_string(),
            dominates,
            evidence,
        };
        let excesses = judge.pacing.iter().filter_map(|(_, goal)| {
            let Measure::BestTask(reward) = goal.measure else { return None };
            let (wage, ratio) = best_of(own.iter().copied(), reward)?;
            (ratio > goal.most?).then_some((ratio, reward, wage.grade))
        });
        if let Some((ratio, reward, grade)) = excesses.max_by(|a, b| a.0.total_cmp(&b.0)) {
            let reward = if reward == Reward::Gold { "gold" } else { "XP" };
            let evidence = format!("{}× the median's {reward} at grade {grade}", brief(ratio));
            found.push((ratio, outlier(true, evidence)));
        } else if let Some(rival) = outclassed_by(catalog, own, wages) {
            let evidence = format!("more gold and XP at every grade from others, such as {rival}");
            found.push((0.0, outlier(false, evidence)));
        }
    }
    found.sort_by(|a, b| b.0.total_cmp(&a.0));
    found.into_iter().map(|(_, outlier)| outlier).collect()
}

/// A better task, if at every grade there is one that trains and makes all that this one does.
fn outclassed_by<'a>(catalog: &'a Catalog, own: &[&Wage], wages: &[Wage]) -> Option<&'a str> {
    let beats = |rival: &Wage, wage: &Wage| {
        let (theirs, task) = (&catalog[rival.id], &catalog[wage.id]);
        rival.grade == wage.grade
            && theirs.skill == task.skill
            && rival.xp_an_hour > wage.xp_an_hour
            && rival.gold_an_hour >= wage.gold_an_hour
            && task.also.iter().all(|skill| theirs.also.contains(skill))
            && task.products().all(|item| theirs.products().any(|made| made == item))
            && theirs.uses.keys().all(|item| task.uses.contains_key(item))
    };
    let rivals = own.iter().map(|wage| wages.iter().find(|rival| beats(rival, wage)));
    Some(&catalog[rivals.collect::<Option<Vec<_>>>()?.first()?.id].name)
}
