//! Picks tasks, heists and chains of crafts by the estimates that the screens show.

use strum::VariantArray;

use super::{Autoplayer, Steps};
use crate::{
    content::{Id, Item, Skill, Task},
    rules::{Difficulty, HOUR, Millis},
    sim::{
        Hero,
        city::{CityIntent, Estimate, Job},
        engine::{AnyIntent, Intent},
        plan::{Activity, Until},
    },
};

/// It dares no further than this chance of success.
const LEAST_CHANCE: f64 = 0.5;
const LONGEST_CHAIN: usize = 6;

/// Of the open tasks that are `wanted`, at every grade and daring, the one that scores highest.
pub(super) fn best_job(
    hero: &Hero,
    wanted: impl Fn(&Task) -> bool,
    score: impl Fn(Job, &Estimate) -> f64,
) -> Option<Job> {
    let mut best = None::<(f64, Job)>;
    for (id, task) in hero.catalog.tasks.iter().filter(|(_, task)| wanted(task) && task.stake == 0)
    {
        for &grade in
            task.grades.iter().filter(|&&grade| hero.requirements.is_open(id, grade).is_ok())
        {
            for &difficulty in
                Difficulty::VARIANTS.iter().filter(|&&difficulty| difficulty >= task.difficulty)
            {
                let job = Job { task: id, grade, difficulty };
                let chance = hero.checks.odds(job.check(hero.catalog)).success();
                if chance < LEAST_CHANCE && (difficulty > task.difficulty || best.is_some()) {
                    break;
                }
                let scored = score(job, &hero.estimates().estimate(job));
                if best.is_none_or(|(highest, _)| scored > highest) {
                    best = Some((scored, job));
                }
            }
        }
    }
    best.map(|(_, job)| job)
}

/// The job that teaches a skill fastest and needs no materials.
pub(super) fn practice_for(hero: &Hero, skill: Id<Skill>) -> Option<Job> {
    best_job(hero, |task| task.skill == skill && task.uses.is_empty(), |_, estimate| estimate.xp)
}

fn skills_in(hero: &Hero, categories: &[&str]) -> Vec<Id<Skill>> {
    let catalog = hero.catalog;
    catalog
        .skills
        .ids()
        .filter(|&skill| categories.contains(&catalog.key(catalog[skill].category)))
        .collect()
}

/// Adds the steps and purchases that bring in so many of an item. None if it cannot be had.
pub(super) fn supply(
    hero: &Hero,
    item: Id<Item>,
    count: u64,
    depth: usize,
    orders: &mut (Steps, Vec<AnyIntent>),
) -> Option<()> {
    let makes = |task: &Task| task.makes.is_some_and(|(made, _)| made == item);
    if hero.allows(&CityIntent::Buy(item, 1)).is_ok()
        && !hero.catalog.tasks.iter().any(|(_, task)| makes(task) && task.uses.is_empty())
    {
        let affordable = hero.purse.gold / 4 / hero.prices().buying_price(item);
        orders.1.push(
            CityIntent::Buy(
                item,
                (count * 4).saturating_sub(hero.pack.count(item)).min(affordable),
            )
            .any(),
        );
        return Some(());
    }
    let job =
        best_job(hero, makes, |_, estimate| estimate.products).filter(|_| depth < LONGEST_CHAIN)?;
    let task = &hero.catalog[job.task];
    let batches = count.div_ceil(task.makes?.1.get().into());
    for (&part, each) in &task.uses {
        supply(hero, part, batches * u64::from(each.get()), depth + 1, orders)?;
    }
    (hero.checks.odds(job.check(hero.catalog)).success() > 0.3)
        .then(|| orders.0.push((Activity::Task(job), Until::Have(count))))
}

impl Autoplayer {
    pub(super) fn earning(&mut self, span: Millis) -> Steps {
        let job =
            best_job(&self.game.hero(), |task| task.uses.is_empty(), |_, estimate| estimate.gold);
        job.map(|job| (Activity::Task(job), Until::For(span))).into_iter().collect()
    }

    /// The next craft in turn: its best recipe that can be supplied, after the gathering that supplies it.
    pub(super) fn crafting(&mut self, span: Millis) -> Steps {
        self.visits += 1;
        let hero = self.game.hero();
        let (crafts, catalog) = (skills_in(&hero, &["craft"]), hero.catalog);
        let Some(&craft) = crafts.get(self.visits % crafts.len().max(1)) else {
            return Steps::new();
        };
        let recipes =
            catalog.tasks.iter().filter(|(_, task)| task.skill == craft).map(|(_, task)| task);
        let mut jobs: Vec<_> = recipes
            .filter_map(|recipe| {
                best_job(&hero, |task| std::ptr::eq(task, recipe), |_, estimate| estimate.xp)
            })
            .collect();
        jobs.sort_by(|&a, &b| {
            hero.estimates().estimate(b).xp.total_cmp(&hero.estimates().estimate(a).xp)
        });
        let batches = (span * 200 / HOUR).max(3);
        let planned = jobs.into_iter().find_map(|job| {
            let mut orders = (Steps::new(), Vec::new());
            for (&part, each) in &catalog[job.task].uses {
                supply(&hero, part, batches * u64::from(each.get()), 0, &mut orders)?;
            }
            orders.0.push((Activity::Task(job), Until::For(span / 2)));
            Some(orders)
        });
        let (mut steps, purchases) = planned.unwrap_or_default();
        // Gathering at its own best grade keeps the next recipe's materials within reach.
        let trades = skills_in(&hero, &["gathering"]);
        let lagging = trades.into_iter().min_by_key(|&skill| hero.skills.ranks(skill));
        let job = lagging.and_then(|skill| practice_for(&hero, skill));
        steps.extend(job.map(|job| (Activity::Task(job), Until::For(span / 3))));
        for purchase in purchases {
            self.ask(purchase);
        }
        steps
    }

    pub(super) fn thieving(&mut self, span: Millis) -> Steps {
        let hero = self.game.hero();
        let (catalog, mut steps) = (hero.catalog, Steps::new());
        let skills = skills_in(&hero, &["subterfuge"]);
        let each = span / (skills.len() as Millis + 2);
        for skill in skills {
            let job = practice_for(&hero, skill);
            steps.extend(job.map(|job| (Activity::Task(job), Until::For(each))));
        }
        let fenced = |task: &Task| {
            task.makes.is_none()
                && !task.uses.is_empty()
                && task.uses.keys().all(|&item| hero.pack.count(item) > 10)
        };
        steps.extend(
            best_job(&hero, fenced, |_, estimate| estimate.gold)
                .map(|job| (Activity::Task(job), Until::For(each))),
        );
        let open = catalog
            .heists
            .iter()
            .filter(|&(id, _)| hero.means.may_begin(Activity::Heist(id, 1)).is_ok());
        let plans: Vec<_> = open
            .flat_map(|(id, heist)| (1..=heist.stages.len() as u8).map(move |stages| (id, stages)))
            .collect();
        let gold = |&(id, stages): &(_, u8)| hero.estimates().estimate_heist(id, stages).1;
        let best =
            plans.iter().max_by(|a, b| gold(a).total_cmp(&gold(b))).filter(|plan| gold(plan) > 0.0);
        steps.extend(best.map(|&(id, stages)| (Activity::Heist(id, stages), Until::For(each))));
        // A heist taken to its end opens the next.
        let boldest = plans.last().filter(|(id, _)| !hero.requirements.heists_pulled.contains(id));
        steps.extend(
            boldest.map(|&(id, stages)| (Activity::Heist(id, stages), Until::For(each / 2))),
        );
        steps
    }
}
