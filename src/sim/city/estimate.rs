//! The rates of an activity at this instant, from the exact odds. They rank hundreds of choices
//! quickly; the hour that a screen shows is played instead, by `workbench::Rehearsal`.

use super::{Harm, Job, Rewards, stage_check};
use crate::{
    content::{Consequence, Grade, Heist, Id, Spell},
    rules::{HOUR, ManeuverOdds, Millis, Outcome},
    sim::{
        Hero,
        magic::{Recovery, Spellbook, drill_check, drill_lesson},
        plan::{Action, Timing},
        skills::{Checks, Lesson},
    },
};

/// Means for one real hour, at the hero's present bonuses.
#[derive(Clone, Copy, Debug, Default)]
pub struct Estimate {
    /// Attempts, whether or not they succeed.
    pub tries: f64,
    /// After stakes and fines.
    pub gold: f64,
    /// To the skill or list that is chiefly trained.
    pub xp: f64,
    /// Items that the task makes.
    pub products: f64,
    /// Items that turn up by chance.
    pub finds: f64,
    /// Sets of materials used.
    pub batches: f64,
}

/// Works out an [`Estimate`].
#[derive(Clone, Copy)]
pub struct Estimates<'a> {
    /// The bonuses and odds of skill rolls.
    pub checks: Checks<'a>,
    /// How long actions take.
    pub timing: Timing<'a>,
    /// What can be cast, and at what cost.
    pub spellbook: Spellbook<'a>,
    /// How fast hits and PP come back.
    pub recovery: Recovery<'a>,
}

impl Estimates<'_> {
    /// What a consequence costs the hero, if its harms happen.
    pub fn harm_of(&self, consequence: &Consequence, grade: Grade) -> Harm {
        Harm::of(self.checks, self.spellbook.body.hits, consequence, grade)
    }

    /// The mean gold and time that a consequence's harms cost.
    fn mean_harm(&self, consequence: &Consequence, grade: Grade) -> (f64, f64) {
        let (harm, chance) =
            (self.harm_of(consequence, grade), f64::from(consequence.chance.min(100)) / 100.0);
        (chance * harm.fine as f64, chance * (harm.delay + harm.cells) as f64)
    }

    /// The rest that `wounds` call for beyond what mends by itself in `span`.
    fn mean_rest(&self, wounds: f64, span: f64) -> f64 {
        let rules = &self.timing.catalog.rules;
        let mending = f64::from(self.spellbook.body.hits.max())
            * self.recovery.mending_rate() as f64
            / 1e6
            / rules.calendar.hour() as f64;
        (wounds - mending * span).max(0.0)
            / (mending * f64::from(rules.recovery.resting.get())).max(f64::MIN_POSITIVE)
    }

    fn mean_xp(&self, odds: &ManeuverOdds, lesson: Lesson) -> f64 {
        odds.mean(|outcome| {
            self.checks.xp_of(lesson.after(self.timing.catalog, outcome)) as f64 / 100.0
        })
    }

    /// An hour at a job, averaged over the odds of each outcome.
    pub fn estimate(&self, job: Job) -> Estimate {
        let (catalog, task, rewards) =
            (self.timing.catalog, &self.timing.catalog[job.task], Rewards(self.checks));
        let (odds, consequences) =
            (self.checks.odds(job.check(catalog)), &catalog[task.consequences].outcomes);
        let chance = |outcome: Outcome| f64::from(consequences[outcome].chance.min(100)) / 100.0;
        let harm = |outcome| self.mean_harm(&consequences[outcome], job.grade);
        let busy =
            self.timing.length_of(Action::Task(job)) as f64 + odds.mean(|outcome| harm(outcome).1);
        let wounds = odds.mean(|outcome| {
            chance(outcome) * self.harm_of(&consequences[outcome], job.grade).wound as f64
        });
        let tries = HOUR as f64 / (busy + self.mean_rest(wounds, busy));
        let lost = (1.0 - odds.success()) * job.stake(catalog) as f64
            + odds.mean(|outcome| harm(outcome).0);
        let used = |outcome: Outcome| {
            if outcome.succeeded() {
                1.0
            } else {
                chance(outcome) * f64::from(consequences[outcome].wastes)
            }
        };
        Estimate {
            tries,
            gold: tries
                * (odds.mean(|outcome| rewards.winnings(job, outcome).0 as f64) / 100.0 - lost),
            xp: tries * self.mean_xp(&odds, job.lesson(catalog)),
            products: tries * odds.mean(|outcome| rewards.winnings(job, outcome).1 as f64) / 100.0,
            finds: tries * odds.mean(|outcome| rewards.find_chance(outcome).into()) / 100.0
                * f64::from(task.find.is_some()),
            batches: tries * odds.mean(used) * f64::from(100 - rewards.thrift()) / 100.0,
        }
    }

    /// A drill's pace is set by the PP that must be meditated back.
    pub fn estimate_drill(&self, spell: Id<Spell>) -> Estimate {
        let (catalog, rules, realm) =
            (self.timing.catalog, &self.timing.catalog.rules, self.timing.catalog.realm_of(spell));
        let pool = f64::from(self.spellbook.body.pools[realm].max().max(1));
        let regained =
            pool * self.recovery.renewal_rate(realm) as f64 / 1e6 / rules.calendar.hour() as f64;
        let busy = self.timing.length_of(Action::Drill(spell)) as f64;
        let short = (f64::from(self.spellbook.spell_cost(spell)) - regained * busy).max(0.0);
        let tries = HOUR as f64
            / (busy
                + short
                    / (regained * f64::from(rules.power.meditating.get())).max(f64::MIN_POSITIVE));
        let xp = tries
            * self.mean_xp(
                &self.checks.odds(drill_check(catalog, spell)),
                drill_lesson(catalog, spell),
            );
        Estimate { tries, xp, ..Estimate::default() }
    }

    /// The chance of getting through `stages` of a heist, and the gold an hour from banking there.
    pub fn estimate_heist(&self, id: Id<Heist>, stages: u8) -> (f64, f64) {
        let (catalog, heist) = (self.timing.catalog, &self.timing.catalog[id]);
        let consequences = &catalog[heist.consequences].outcomes;
        let (mut reached, mut pot, mut fines, mut time) = (1.0, 0.0, 0.0, 0.0);
        for stage in 0..stages {
            let odds = self.checks.odds(stage_check(catalog, id, stage));
            let harm = |outcome| self.mean_harm(&consequences[outcome], heist.grade);
            time += reached
                * (self.timing.length_of(Action::Stage) as f64
                    + odds.mean(|outcome| harm(outcome).1));
            fines += reached * odds.mean(|outcome| harm(outcome).0);
            pot += odds.mean(|outcome| Rewards(self.checks).stage_gold(id, stage, outcome) as f64)
                / odds.success().max(f64::MIN_POSITIVE);
            reached *= odds.success();
        }
        time += reached * self.timing.length_of(Action::Getaway) as f64;
        (reached, (reached * pot - fines) * HOUR as f64 / time)
    }
}

/// When the first of a task's materials runs out, if so many sets are used an hour.
pub fn time_supplied(hero: &Hero, job: Job, batches_an_hour: f64) -> Option<Millis> {
    let uses = hero.catalog[job.task].uses.iter();
    let batches =
        uses.map(|(&item, count)| hero.pack.count(item) / u64::from(count.get())).min()?;
    (batches_an_hour > 0.0).then(|| (batches as f64 / batches_an_hour * HOUR as f64) as Millis)
}
