//! A task at a grade and a difficulty, and what it would bring.

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use super::Funds;
use crate::{
    content::{Aspect, Catalog, Grade, Heist, Id, Task},
    rules::{Difficulty, Outcome, Quality, percent, raised},
    sim::{
        character::Sheet,
        engine::Verdict,
        skills::{Check, Checks, Lesson, Setting},
    },
};

/// A task at one of its grades, and at its own difficulty or a more daring one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Job {
    /// The work to be done.
    pub task: Id<Task>,
    /// Sets the challenge, and the scale of gold and XP.
    pub grade: Grade,
    /// Trades the odds against the rewards.
    pub difficulty: Difficulty,
}

impl Job {
    /// The roll that each try makes.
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

    /// The gold that a failed try loses.
    pub fn stake(self, catalog: &Catalog) -> u64 {
        percent(catalog.gold(self.grade, catalog[self.task].stake), self.daring_loot(catalog))
    }

    pub(super) fn lesson(self, catalog: &Catalog) -> Lesson {
        let task = &catalog[self.task];
        Lesson {
            daring: self.daring(catalog),
            ..Lesson::new(catalog, task.skill, self.grade, task.length())
        }
    }

    pub(crate) fn is_supplied(self, catalog: &Catalog, funds: Funds) -> Verdict {
        catalog[self.task]
            .uses
            .iter()
            .try_for_each(|(&item, count)| funds.pack.has(item, count.get().into()))?;
        funds.purse.affords(self.stake(catalog))
    }

    /// The task at its own difficulty, in the highest grade that a character mostly passes.
    pub fn suggested(sheet: Sheet, id: Id<Task>) -> Self {
        let (catalog, task) = (sheet.catalog, &sheet.catalog[id]);
        let job = |&grade| Self { task: id, grade, difficulty: task.difficulty };
        let at_grade = -i32::from(catalog.rules.challenge_base)
            + catalog.rules.maneuver.modifier(task.difficulty).min(0);
        let suits = |job: &Self| {
            sheet.requirements.is_open(id, job.grade).is_ok()
                && sheet.checks().modifier(job.check(catalog)) >= at_grade
        };
        task.grades.iter().rev().map(job).find(suits).unwrap_or(job(&task.grades[0]))
    }
}

/// What work brings one character.
#[derive(Clone, Copy)]
pub struct Rewards<'a>(pub Checks<'a>);

impl Rewards<'_> {
    /// The percent chance that a task spares its materials.
    pub(super) fn thrift(&self) -> i32 {
        self.0
            .aspects
            .of(Aspect::Thrift)
            .clamp(0, self.0.skills.catalog.rules.trade.most_thrift.into())
    }

    /// The gold and the products that an outcome brings, both in hundredths.
    /// Daring and Yield multiply only what is won from nothing: they make no more of materials.
    pub fn winnings(&self, job: Job, outcome: Outcome) -> (u64, u64) {
        let (catalog, task) = (self.0.skills.catalog, &self.0.skills.catalog[job.task]);
        let reward = catalog[task.consequences].outcomes[outcome].reward;
        let (daring, more) = (
            job.daring_loot(catalog),
            self.0.aspects.of(Aspect::Yield(catalog[task.skill].category)),
        );
        let scaled = |amount| {
            let dared = percent(percent(amount, reward), daring);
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
        let (catalog, task) = (self.0.skills.catalog, &self.0.skills.catalog[job.task]);
        let crafted = task.makes.is_some_and(|(item, _)| catalog[item].has_quality())
            && !task.uses.is_empty();
        crafted.then(|| {
            i32::from(self.0.skills.ranks(task.skill)) - i32::from(catalog[job.grade].ranks)
        })
    }

    /// The chance of each quality from one try, if the product has quality.
    pub fn quality_odds(&self, job: Job) -> Option<EnumMap<Quality, f64>> {
        let catalog = self.0.skills.catalog;
        let reachable: Vec<_> =
            catalog.rules.quality.within_reach(self.crafting_margin(job)?).collect();
        let (modifier, success) = (
            self.0.modifier(job.check(catalog)),
            catalog.rules.maneuver.floor(Outcome::PartialSuccess),
        );
        let (mut odds, mut better) = (EnumMap::default(), 0.0);
        for &quality in reachable.iter().rev() {
            let reached = catalog
                .rolls
                .at_least(success.max(catalog.rules.quality.0[quality].total.into()), modifier);
            odds[quality] = reached - std::mem::replace(&mut better, reached);
        }
        Some(odds)
    }

    pub(super) fn find_chance(&self, outcome: Outcome) -> i32 {
        match outcome {
            Outcome::AbsoluteSuccess => 100,
            Outcome::CompleteSuccess => self.0.aspects.of(Aspect::Luck).clamp(0, 100),
            _ => 0,
        }
    }

    /// What a stage of a heist adds to the pot.
    pub fn stage_gold(&self, heist: Id<Heist>, stage: u8, outcome: Outcome) -> u64 {
        let (catalog, heist) = (self.0.skills.catalog, &self.0.skills.catalog[heist]);
        let stage = &heist.stages[usize::from(stage)];
        let gold = percent(
            catalog.gold(heist.grade, stage.gold),
            catalog[heist.consequences].outcomes[outcome].reward,
        );
        raised(gold, self.0.aspects.of(Aspect::Yield(catalog[stage.skill].category)))
    }
}
