//! Picks tasks, heists and chains of crafts by instant estimates from the exact odds.
//!
//! The screens show a played [`Rehearsal`](crate::workbench::Rehearsal), which is too slow for this.

use strum::VariantArray;

use super::{Autoplayer, Steps};
use crate::{
    content::{Category, Id, Item, Skill, Task},
    rules::{Difficulty, HOUR, Millis},
    sim::{
        Hero,
        city::{CityIntent, Estimate, Job},
        plan::{Activity, Until},
    },
};

/// The steps and purchases that bring in some goods.
#[derive(Default)]
pub(super) struct Supplies {
    pub steps: Steps,
    pub purchases: Vec<CityIntent>,
}

/// Of the open tasks that are `wanted`, at every grade and daring, the one that scores highest.
pub(super) fn best_job(
    hero: &Hero,
    wanted: impl Fn(&Task) -> bool,
    score: impl Fn(Job, &Estimate) -> f64,
) -> Option<Job> {
    let least = hero.catalog.autoplayer.work.least_chance.0;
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
                if chance < least && (difficulty > task.difficulty || best.is_some()) {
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

fn skills_in(hero: &Hero, categories: &[Id<Category>]) -> Vec<Id<Skill>> {
    let catalog = hero.catalog;
    catalog.skills.ids().filter(|&skill| categories.contains(&catalog[skill].category)).collect()
}

/// Adds the steps and purchases that bring in so many of an item. None if it cannot be had.
pub(super) fn supply(
    hero: &Hero,
    item: Id<Item>,
    count: u64,
    depth: usize,
    supplies: &mut Supplies,
) -> Option<()> {
    let figures = &hero.catalog.autoplayer.work;
    let makes = |task: &Task| task.makes.is_some_and(|(made, _)| made == item);
    if hero.allows(&CityIntent::Buy(item, 1)).is_ok()
        && !hero.catalog.tasks.iter().any(|(_, task)| makes(task) && task.uses.is_empty())
    {
        let affordable = figures.purse_parts.of(hero.purse.gold) / hero.prices().buying_price(item);
        let stock = count.saturating_mul(figures.stock_ahead.into());
        let lacking = stock.saturating_sub(hero.pack.count(item));
        supplies.purchases.push(CityIntent::Buy(item, lacking.min(affordable)));
        return Some(());
    }
    let job = best_job(hero, makes, |_, estimate| estimate.products)
        .filter(|_| depth < figures.longest_chain.into())?;
    let task = &hero.catalog[job.task];
    let batches = count.div_ceil(task.makes?.1.get().into());
    for (&part, each) in &task.uses {
        supply(hero, part, batches.saturating_mul(each.get().into()), depth + 1, supplies)?;
    }
    (hero.checks.odds(job.check(hero.catalog)).success() > figures.supply_chance.0)
        .then(|| supplies.steps.push((Activity::Task(job), Until::Have(count))))
}

pub(super) fn earning(player: &Autoplayer, span: Millis) -> Steps {
    let job =
        best_job(&player.game.hero(), |task| task.uses.is_empty(), |_, estimate| estimate.gold);
    job.map(|job| (Activity::Task(job), Until::For(span))).into_iter().collect()
}

/// The next craft in turn: its best recipe that can be supplied, after the gathering that supplies it.
pub(super) fn crafting(player: &mut Autoplayer, span: Millis) -> Steps {
    player.turn += 1;
    let (hero, figures, trades) =
        (player.game.hero(), &player.playbook.work, &player.playbook.trades);
    let (crafts, catalog) = (skills_in(&hero, &trades.crafts), hero.catalog);
    let Some(&craft) = crafts.get(player.turn % crafts.len().max(1)) else {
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
    let batches =
        (span * u64::from(figures.batches_an_hour) / HOUR).max(figures.least_batches.into());
    let planned = jobs.into_iter().find_map(|job| {
        let mut supplies = Supplies::default();
        for (&part, each) in &catalog[job.task].uses {
            supply(&hero, part, batches * u64::from(each.get()), 0, &mut supplies)?;
        }
        supplies.steps.push((Activity::Task(job), Until::For(figures.recipe_parts.of(span))));
        Some(supplies)
    });
    let Supplies { mut steps, purchases } = planned.unwrap_or_default();
    // Gathering at its own best grade keeps the next recipe's materials within reach.
    let gathering = skills_in(&hero, &trades.gathering);
    let lagging = gathering.into_iter().min_by_key(|&skill| hero.skills.ranks(skill));
    let job = lagging.and_then(|skill| practice_for(&hero, skill));
    steps
        .extend(job.map(|job| (Activity::Task(job), Until::For(figures.gathering_parts.of(span)))));
    for purchase in purchases {
        player.ask(purchase);
    }
    steps
}

pub(super) fn thieving(player: &Autoplayer, span: Millis) -> Steps {
    let hero = player.game.hero();
    let (catalog, mut steps) = (hero.catalog, Steps::new());
    let (skills, figures) =
        (skills_in(&hero, &player.playbook.trades.thievery), &player.playbook.work);
    // One step for each skill, one to fence and one for a heist.
    let each = span / (skills.len() as Millis + 2);
    for skill in skills {
        let job = practice_for(&hero, skill);
        steps.extend(job.map(|job| (Activity::Task(job), Until::For(each))));
    }
    let fenced = |task: &Task| {
        task.makes.is_none()
            && !task.uses.is_empty()
            && task.uses.keys().all(|&item| hero.pack.count(item) > figures.fence_above)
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
    steps.extend(boldest.map(|&(id, stages)| {
        (Activity::Heist(id, stages), Until::For(figures.boldest_parts.of(each)))
    }));
    steps
}
