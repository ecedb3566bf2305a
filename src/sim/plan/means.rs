//! Whether the hero has the means for an activity, and whether a step has reached its end.

use bevy::{
    ecs::{resource::IsResource, system::SystemParam},
    prelude::{EntityRef, Query, Res, Single, Without},
};

use super::{Activity, March, Plan, PlanStep, Pursuits, Timing, Until};
use crate::{
    content::{Catalog, Content},
    sim::{
        character::{Sheet, SheetData},
        city::{Funds, Job, Pack, Purse, may_pray},
        combat::{Fighter, FighterData},
        engine::{Clock, Refusal, Verdict, require},
        magic::Spellbook,
        skills::{StudyData, StudyLookup},
    },
};

pub(crate) type MeansData<'a> =
    (SheetData<'a>, FighterData<'a>, (&'a Purse, &'a Pack, &'a March), EntityRef<'a>);

/// All that may stand in the way of an activity.
#[derive(Clone, Copy)]
pub struct Means<'a> {
    /// What rolls and prices depend on.
    pub sheet: Sheet<'a>,
    /// The hero's hits, PP and lasting effects.
    pub body: Fighter<'a>,
    /// The gold and goods that can be spent.
    pub funds: Funds<'a>,
    /// How long actions take.
    pub timing: Timing<'a>,
    /// For [`PursuitRules`](crate::sim::plan::PursuitRules) to find their own components on.
    pub entity: EntityRef<'a>,
}

impl<'a> Means<'a> {
    pub(crate) fn new(
        catalog: &'a Catalog,
        clock: &Clock,
        pursuits: &'a Pursuits,
        studies: &'a dyn StudyLookup,
        (sheet, body, (purse, pack, march), entity): MeansData<'a>,
    ) -> Self {
        let sheet = Sheet::new(catalog, clock, studies, sheet);
        let timing = Timing { catalog, aspects: sheet.aspects, march, pursuits };
        Self { sheet, body: body.into(), funds: Funds { purse, pack }, timing, entity }
    }

    pub(crate) fn spellbook(&self) -> Spellbook<'a> {
        Spellbook { skills: self.sheet.skills, body: self.body }
    }

    /// Whether `until` can ever end the activity.
    pub fn suits(&self, activity: Activity, until: Until) -> bool {
        let Sheet { catalog, skills, .. } = self.sheet;
        match until {
            // If its fee rises, there would be no sum to agree to.
            Until::Forever => {
                !matches!(activity, Activity::Pursuit(pursuit) if pursuit.has_rising_fee())
            }
            Until::Times(count) => count > 0,
            Until::For(span) => span > 0,
            Until::Rank(ranks) => {
                activity.subject(catalog).is_some_and(|subject| ranks <= skills.rank_cap(subject))
            }
            Until::Have(_) => activity.product(catalog).is_some(),
            Until::Full => activity == Activity::Meditate,
        }
    }

    /// Whether the activity is on offer at all, whatever the hero now lacks for it.
    pub fn is_offered(&self, activity: Activity) -> bool {
        let catalog = self.sheet.catalog;
        match activity {
            Activity::Task(Job { task, grade, difficulty }) => {
                catalog[task].grades.contains(&grade) && difficulty >= catalog[task].difficulty
            }
            Activity::Heist(heist, stages) => {
                (1..=catalog[heist].stages.len()).contains(&stages.into())
            }
            Activity::Delve(dungeon, depth) => depth < catalog[dungeon].depths(),
            Activity::Pursuit(pursuit) => self
                .timing
                .pursuits
                .of(pursuit)
                .is_some_and(|rules| rules.is_offered(catalog, pursuit)),
            _ => true,
        }
    }

    /// Whether the activity could begin now.
    pub fn may_begin(&self, activity: Activity) -> Verdict {
        let Sheet { catalog, requirements, .. } = &self.sheet;
        require(self.is_offered(activity), Refusal::Unavailable)?;
        match activity {
            Activity::Task(job) => requirements
                .is_open(job.task, job.grade)
                .and_then(|()| job.is_supplied(catalog, self.funds)),
            Activity::Heist(heist, _) => requirements
                .may_enter(catalog[heist].district)
                .and(requirements.meets(&catalog[heist].needs)),
            Activity::Delve(dungeon, depth) => requirements.may_delve(dungeon, depth),
            Activity::Drill(spell) => self.spellbook().may_drill(spell),
            Activity::Pray(blessing) => may_pray(self.sheet, self.funds.purse, blessing),
            Activity::Pursuit(pursuit) => self
                .timing
                .pursuits
                .of(pursuit)
                .ok_or(Refusal::Unavailable)?
                .may_begin(self, pursuit),
            Activity::Meditate | Activity::Sleep => Ok(()),
        }
    }

    /// Whether the step under way has reached its end.
    pub(super) fn is_over(&self, plan: &Plan, step: &PlanStep) -> bool {
        let Sheet { catalog, skills, now, .. } = &self.sheet;
        if let Activity::Pursuit(pursuit) = step.activity
            && self
                .timing
                .pursuits
                .of(pursuit)
                .is_some_and(|rules| rules.is_fulfilled(self, pursuit))
        {
            return true;
        }
        match step.until {
            Until::Forever => false,
            Until::Times(count) => plan.repeats >= count,
            Until::For(span) => plan.progress(*now).time >= span,
            Until::Rank(ranks) => {
                step.activity.subject(catalog).is_none_or(|subject| skills.ranks(subject) >= ranks)
            }
            Until::Have(count) => step
                .activity
                .product(catalog)
                .is_none_or(|item| self.funds.pack.count(item) >= count),
            Until::Full => self.body.hits.is_full() && self.body.pools.are_full(),
        }
    }
}

/// Reads the hero's entity, for their [`Means`].
#[derive(SystemParam)]
pub struct ReadMeans<'w, 's> {
    content: Res<'w, Content>,
    clock: Res<'w, Clock>,
    pursuits: Res<'w, Pursuits>,
    hero: Single<'w, 's, MeansData<'static>, Without<IsResource>>,
    studies: Query<'w, 's, StudyData<'static>>,
}

impl ReadMeans<'_, '_> {
    /// Borrows the view for this run of the system.
    pub fn get(&self) -> Means<'_> {
        Means::new(&self.content, &self.clock, &self.pursuits, &self.studies, *self.hero)
    }
}
