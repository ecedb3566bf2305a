//! Searches for the looped plan that takes a hero furthest with nobody watching.

use itertools::{Itertools, iproduct};
use strum::VariantArray;

use super::{Autoplayer, Steps, lay_loop, study::core_skills};
use crate::{
    content::{Grade, Id, Skill, Task},
    rules::{Difficulty, Millis},
    sim::{
        Game, Hero,
        city::Job,
        plan::{Activity, MOST_STEPS, Until},
        saved::SavedDice,
    },
    workbench::standing::{floors_cleared, story_floors},
};

/// The copies have dice of their own, so the search cannot foresee the hero's luck.
const SEED: u64 = 0xab5e_0000;

/// Plays every plan on a copy, in heats, and leaves the one that gets furthest.
pub(super) fn leave_best_plan(player: &mut Autoplayer) {
    let (hero, figures) = (player.game.hero(), &player.playbook.habits.absent);
    let shapes = iproduct!(&figures.slopes, &figures.training, &figures.daring);
    let mut plans =
        vec![Vec::from_iter(hero.plan.steps.iter().map(|step| (step.activity, step.until)))];
    for (slope, &training, &daring) in shapes {
        let plan = ladder(&hero, slope.get(), training, daring);
        if !plans.contains(&plan) {
            plans.push(plan);
        }
    }
    let mut snapshot = hero.snapshot();
    snapshot.dice = SavedDice::seeded(SEED);
    let enter = |plan: Steps| {
        let mut copy = Game::restore(player.game.content(), snapshot.clone());
        lay_loop(&mut copy, &plan);
        (plan, copy)
    };
    let mut field: Vec<_> = plans.into_iter().map(enter).collect();
    for &(span, kept) in &figures.heats {
        field.iter_mut().for_each(|(_, copy)| copy.advance_by(span.length()));
        field.sort_by_cached_key(|(_, copy)| std::cmp::Reverse(progress(&copy.hero())));
        field.truncate(kept.get().into());
    }
    if let Some((plan, _)) = field.first() {
        lay_loop(&mut player.game, plan);
    }
}

/// Floors first. Between heroes who are stuck at the same one, the stronger will pass it sooner.
fn progress(hero: &Hero) -> (usize, i32) {
    let floors = floors_cleared(hero.catalog, |id| hero.requirements.floors_cleared.of(id));
    (floors, core_skills(hero).into_iter().map(|skill| hero.checks.one_stat_bonus(skill)).sum())
}

/// Every floor that is left, with tasks at grades up to the last floor's in the steps to spare.
/// What is not yet open is passed over, and later steps are longer, so the plan grows with the hero.
fn ladder(hero: &Hero, slope: u16, (skills, share): (u8, u16), daring: u8) -> Steps {
    let catalog = hero.catalog;
    let cleared = floors_cleared(catalog, |id| hero.requirements.floors_cleared.of(id));
    let floors = story_floors(catalog).skip(cleared.saturating_sub(1)).take(MOST_STEPS);
    let mut steps: Vec<_> = floors
        .map(|(id, depth)| (catalog.grade_at(id, depth), Activity::Delve(id, depth), 100))
        .collect();
    let Some((low, top)) = steps.iter().map(|step| step.0).minmax().into_option() else {
        return Steps::new();
    };

    let mut trained = core_skills(hero);
    trained.truncate(skills.into());
    let rungs = (MOST_STEPS - steps.len()) / trained.len().max(1);
    let grades = Vec::from_iter(catalog.grades().filter(|grade| (low..=top).contains(grade)));
    for (rung, &skill) in iproduct!(1..=rungs, &trained) {
        let job = lesson(hero, skill, grades[rung * grades.len() / (rungs + 1)], daring);
        steps.extend(job.map(|job| (job.grade, Activity::Task(job), share)));
    }
    steps.sort_by_key(|step| step.0);

    let longest = catalog.autoplayer.habits.absent.longest_step.length();
    let timed = |(grade, activity, share): (Grade, _, u16)| {
        let below = u8::from(grade)..u8::from(top);
        let span = below.fold(longest, |span, _| span.saturating_mul(slope.into()) / 100);
        (activity, Until::For((span.saturating_mul(Millis::from(share)) / 100).max(1)))
    };
    steps.into_iter().map(timed).collect()
}

/// The easiest task in a skill that asks for nothing, at its highest grade up to this one.
fn lesson(hero: &Hero, skill: Id<Skill>, grade: Grade, daring: u8) -> Option<Job> {
    let is_free = |task: &Task| task.skill == skill && task.uses.is_empty() && task.stake == 0;
    let jobs =
        hero.catalog.tasks.iter().filter(|(_, task)| is_free(task)).filter_map(|(id, task)| {
            let grade = task.grades.iter().copied().filter(|&offered| offered <= grade).max()?;
            let harder = Difficulty::VARIANTS.iter().copied().filter(|&it| it >= task.difficulty);
            let difficulty = harder.take(usize::from(daring) + 1).last()?;
            let is_barred = hero.requirements.meets(&task.needs).is_err();
            Some(((is_barred, task.difficulty), Job { task: id, grade, difficulty }))
        });
    jobs.min_by_key(|&(hardness, _)| hardness).map(|(_, job)| job)
}
