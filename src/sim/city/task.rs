//! One try at a task: the roll, and all that it wins or costs.

use serde::{Deserialize, Serialize};

use crate::{
    content::{Aspect, Catalog, Deed, Grade, Id, Task},
    rules::{Difficulty, Outcome, Quality, percent, raised},
    sim::*,
};

/// A task at one of its grades, and at its own difficulty or a more daring one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Job {
    pub task: Id<Task>,
    pub grade: Grade,
    pub difficulty: Difficulty,
}

impl Job {
    pub fn check(self, catalog: &Catalog) -> Check {
        let task = &catalog[self.task];
        Check {
            skill: task.skill,
            grade: self.grade,
            difficulty: self.difficulty,
            setting: Setting::in_city(task.outdoors),
        }
    }

    /// What Daring multiplies XP by, in percent.
    pub fn daring(self, catalog: &Catalog) -> u32 {
        let reward = |difficulty| u32::from(catalog.rules.daring_reward[difficulty].get());
        reward(self.difficulty) * 100 / reward(catalog[self.task].difficulty)
    }

    /// What it multiplies gold, goods and the stake by. It makes no more of materials.
    pub fn daring_loot(self, catalog: &Catalog) -> u32 {
        if catalog[self.task].uses.is_empty() { self.daring(catalog) } else { 100 }
    }

    pub fn stake(self, catalog: &Catalog) -> u64 {
        percent(catalog.gold(self.grade, catalog[self.task].stake), self.daring_loot(catalog))
    }
}

pub(in crate::sim) fn finish_task(hero: HeroParam) {
    let mut hero = hero.open();
    let Action::Task(job) = hero.doing.action else { return };
    // The player may have sold the materials meanwhile.
    if hero.is_supplied(job).is_err() {
        return;
    }
    let (catalog, task) = (hero.catalog, &hero.catalog[job.task]);
    let lesson = hero.job_lesson(job);
    let maneuver = hero.roll(job.check(catalog), lesson);
    let outcome = maneuver.outcome;
    let aside = hero.lesson_after(lesson, outcome).share(catalog.rules.practice.side_skill_share);
    task.also.iter().for_each(|&skill| hero.learn(Lesson { subject: skill.into(), ..aside }));
    hero.record.add(Deed::Actions, 1);
    hero.plan.count_repeat();

    let mut attempt = hero.attempt(Trial::Task(job.task), maneuver);
    let stake = if outcome.succeeded() { 0 } else { job.stake(catalog) };
    hero.spend(Account::Stakes, stake);
    attempt.harm = hero.suffer(&catalog[task.consequences].outcomes[outcome], job.grade);
    attempt.harm.fine += stake;
    attempt.harm.wasted &= !task.uses.is_empty() && !outcome.succeeded();
    if (outcome.succeeded() || attempt.harm.wasted)
        && !task.uses.is_empty()
        && !hero.dice.chance(hero.thrift())
    {
        task.uses
            .iter()
            .for_each(|(&item, count)| hero.pack.take_plainest(item, count.get().into()));
    }
    if outcome.succeeded() {
        hero.reward(job, &mut attempt);
    }
    hero.report(attempt);
}

impl Hero<'_> {
    /// Whether the task is open to the hero, supplies apart.
    pub fn is_open(&self, task: Id<Task>, grade: Grade) -> Result<(), Refusal> {
        let (task, needed) = (&self.catalog[task], self.catalog[grade].opens_at);
        self.may_enter(task.district)?;
        self.meets(&task.needs)?;
        require(self.ranks(task.skill) >= needed, Refusal::Ranks(task.skill, needed))
    }

    fn is_supplied(&self, job: Job) -> Verdict {
        for (&item, count) in &self.catalog[job.task].uses {
            let count = count.get().into();
            require(self.pack.count(item) >= count, Refusal::Materials(item, count))?;
        }
        self.affords(job.stake(self.catalog))
    }

    pub(crate) fn may_work(&self, job: Job) -> Verdict {
        self.is_open(job.task, job.grade).and_then(|()| self.is_supplied(job))
    }

    /// The task at its own difficulty, in the highest grade that the hero mostly passes.
    pub fn suggested_job(&self, id: Id<Task>) -> Job {
        let task = &self.catalog[id];
        let job = |&grade| Job { task: id, grade, difficulty: task.difficulty };
        let at_grade = -i32::from(self.catalog.rules.challenge_base)
            + self.catalog.rules.maneuver.modifier(task.difficulty).min(0);
        let suits = |job: &Job| {
            self.is_open(id, job.grade).is_ok()
                && self.modifier(job.check(self.catalog)) >= at_grade
        };
        task.grades.iter().rev().map(job).find(suits).unwrap_or(job(&task.grades[0]))
    }

    pub(super) fn job_lesson(&self, job: Job) -> Lesson {
        let task = &self.catalog[job.task];
        Lesson {
            daring: job.daring(self.catalog),
            ..self.lesson(task.skill, job.grade, task.length())
        }
    }

    /// The percent chance that a task spares its materials.
    pub(super) fn thrift(&self) -> i32 {
        self.aspect(Aspect::Thrift).clamp(0, self.catalog.rules.trade.most_thrift.into())
    }

    /// The gold and the products that an outcome brings, both in hundredths.
    /// Daring and Yield multiply only what is won from nothing: they make no more of materials.
    pub fn winnings(&self, job: Job, outcome: Outcome) -> (u64, u64) {
        let (catalog, task) = (self.catalog, &self.catalog[job.task]);
        let reward = catalog[task.consequences].outcomes[outcome].reward;
        let scaled = |amount| {
            let dared = percent(percent(amount, reward), job.daring_loot(catalog));
            let more = self.aspect(Aspect::Yield(catalog[task.skill].category));
            if task.uses.is_empty() { raised(dared, more) } else { dared }
        };
        let products = task.makes.map_or(0, |(item, count)| {
            let count = u64::from(count.get()) * 100;
            // The roll gives a finished piece its quality, not its number.
            let finished = catalog[item].has_quality() && !task.uses.is_empty();
            if finished { count * u64::from(outcome.succeeded()) } else { scaled(count) }
        });
        (scaled(u64::from(catalog[job.grade].gold) * u64::from(task.gold)), products)
    }

    /// By how many ranks the hero passes the grade, if the task's product has quality.
    pub fn crafting_margin(&self, job: Job) -> Option<i32> {
        let task = &self.catalog[job.task];
        let crafted = task.makes.is_some_and(|(item, _)| self.catalog[item].has_quality())
            && !task.uses.is_empty();
        crafted
            .then(|| i32::from(self.ranks(task.skill)) - i32::from(self.catalog[job.grade].ranks))
    }

    fn reward(&mut self, job: Job, attempt: &mut Attempt) {
        let (task, outcome) = (&self.catalog[job.task], attempt.maneuver.outcome);
        let (gold, products) = self.winnings(job, outcome);
        attempt.gold = self.dice.round(gold);
        self.earn(Account::Work, attempt.gold);
        if let Some((item, _)) = task.makes {
            let quality = self
                .crafting_margin(job)
                .map(|margin| self.catalog.rules.quality.of_roll(attempt.maneuver.total(), margin));
            let count = self.dice.round(products);
            attempt.goods.extend((count > 0).then_some((
                Good { quality: quality.unwrap_or_default(), ..Good::plain(item) },
                count,
            )));
            if !task.uses.is_empty() {
                self.record.add(Deed::Crafts, 1);
            }
            if quality == Some(Quality::Legendary) {
                self.record.add(Deed::LegendaryCrafts, 1);
            }
        }
        if let Some(find) = task.find.filter(|_| self.dice.chance(self.find_chance(outcome))) {
            attempt.goods.push((Good::plain(find), 1));
        }
        attempt.goods.iter().for_each(|&(good, count)| self.receive(good, count));
        self.record.unreviewed |= self.record.tasks_done.insert(job.task);
    }

    pub(super) fn find_chance(&self, outcome: Outcome) -> i32 {
        match outcome {
            Outcome::AbsoluteSuccess => 100,
            Outcome::CompleteSuccess => self.aspect(Aspect::Luck).clamp(0, 100),
            _ => 0,
        }
    }
}
