//! One try at a task: the roll, and all that it wins or costs.

use bevy::prelude::{Commands, ResMut, Single};

use super::{Account, Good, Job, Mishaps, Policies, Rewards, receive};
use crate::{
    content::Deed,
    rules::Quality,
    sim::{
        character::TasksDone,
        engine::ReviewDue,
        journal::{Attempt, RollLog, Trial},
        plan::{Action, Plan},
        skills::{Lesson, ReadChecks, Rolls},
    },
};

pub(super) fn finish_task(
    reads: ReadChecks,
    mut rolls: Rolls,
    mut mishaps: Mishaps,
    hero: Single<(&Policies, &mut TasksDone)>,
    mut plan: ResMut<Plan>,
    mut log: ResMut<RollLog>,
    mut commands: Commands,
) {
    let (catalog, checks, Action::Task(job)) =
        (reads.catalog(), reads.get(), mishaps.current.action)
    else {
        return;
    };
    // The player may have sold the materials meanwhile.
    if job.is_supplied(catalog, mishaps.wallet.funds()).is_err() {
        return;
    }
    let (task, lesson, now) = (&catalog[job.task], job.lesson(catalog), reads.clock.now);
    let mut attempt =
        Attempt::new(now, Trial::Task(job.task), rolls.check(checks, job.check(catalog), lesson));
    let (outcome, succeeded) = (attempt.maneuver.outcome, attempt.maneuver.outcome.succeeded());
    let aside = lesson.after(catalog, outcome).share(catalog.rules.practice.side_skill_share);
    task.also.iter().for_each(|&skill| rolls.learn(Lesson { subject: skill.into(), ..aside }));
    rolls.did(Deed::Actions);
    plan.count_repeat();

    let stake =
        if succeeded { 0 } else { mishaps.wallet.spend(Account::Stakes, job.stake(catalog)) };
    attempt.harm = mishaps.suffer(
        (checks, now),
        &mut rolls,
        &catalog[task.consequences].outcomes[outcome],
        job.grade,
    );
    attempt.harm.fine += stake;
    attempt.harm.wasted &= !task.uses.is_empty() && !succeeded;
    let (wallet, (policies, mut done)) = (&mut mishaps.wallet, hero.into_inner());
    if (succeeded || attempt.harm.wasted)
        && !task.uses.is_empty()
        && !rolls.dice.chance(Rewards(checks).thrift())
    {
        task.uses.iter().for_each(|(&item, count)| wallet.use_up(item, count.get().into()));
    }
    if succeeded {
        roll_winnings(Rewards(checks), &mut rolls, job, &mut attempt);
        wallet.earn(Account::Work, attempt.gold);
        for &(good, count) in &attempt.goods {
            if policies.sells(good) {
                commands.run_system_cached_with(receive, (good, count));
            } else {
                wallet.add(good, count);
            }
        }
        if !done.contains(&job.task) {
            done.insert(job.task);
            commands.write_message(ReviewDue);
        }
    }
    log.report(attempt);
}

fn roll_winnings(rewards: Rewards, rolls: &mut Rolls, job: Job, attempt: &mut Attempt) {
    let (catalog, outcome) = (rewards.0.skills.catalog, attempt.maneuver.outcome);
    let (task, (gold, products)) = (&catalog[job.task], rewards.winnings(job, outcome));
    attempt.gold = rolls.dice.round(gold);
    if let Some((item, _)) = task.makes {
        let quality = rewards
            .crafting_margin(job)
            .map(|margin| catalog.rules.quality.of_roll(attempt.maneuver.total(), margin));
        let (good, count) = (
            Good { quality: quality.unwrap_or_default(), ..Good::plain(item) },
            rolls.dice.round(products),
        );
        attempt.goods.extend((count > 0).then_some((good, count)));
        if !task.uses.is_empty() {
            rolls.did(Deed::Crafts);
        }
        if quality == Some(Quality::Legendary) {
            rolls.did(Deed::LegendaryCrafts);
        }
    }
    if let Some(find) = task.find.filter(|_| rolls.dice.chance(rewards.find_chance(outcome))) {
        attempt.goods.push((Good::plain(find), 1));
    }
}
