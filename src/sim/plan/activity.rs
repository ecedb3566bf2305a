//! What a step of the plan does, and when it is over.

use serde::{Deserialize, Serialize};

use crate::{
    content::{Blessing, Dungeon, Heist, Id, Item, Spell},
    rules::Millis,
    sim::*,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Activity {
    Task(Job),
    /// A heist, and the number of stages after which it is banked.
    Heist(Id<Heist>, u8),
    /// A dungeon, and a floor counted from 0.
    Delve(Id<Dungeon>, u16),
    Drill(Id<Spell>),
    Meditate,
    Sleep,
    Pray(Id<Blessing>),
    Pursuit(Pursuit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Until {
    /// Or until it is blocked.
    Forever,
    Times(u32),
    For(Millis),
    /// The skill or list that it trains has so many ranks.
    Rank(u16),
    /// The pack holds so many of what it makes.
    Have(u64),
    /// Hits and PP are full.
    Full,
}

impl Activity {
    /// How long it goes on when it is simply started.
    pub fn natural_end(self) -> Until {
        match self {
            Self::Sleep | Self::Pray(_) | Self::Pursuit(Pursuit::Session(_)) => Until::Times(1),
            Self::Meditate => Until::Full,
            _ => Until::Forever,
        }
    }

    pub fn is_respite(self) -> bool {
        matches!(self, Self::Meditate | Self::Sleep | Self::Pray(_))
    }
}

impl Hero<'_> {
    /// The skill or list that an activity chiefly trains.
    pub fn subject_of(&self, activity: Activity) -> Option<Subject> {
        match activity {
            Activity::Task(job) => Some(self.catalog[job.task].skill.into()),
            Activity::Drill(spell) => Some(self.catalog[spell].list.into()),
            Activity::Meditate => Some(self.catalog.rules.skills.meditation.into()),
            _ => None,
        }
    }

    pub fn product_of(&self, activity: Activity) -> Option<Id<Item>> {
        let Activity::Task(job) = activity else { return None };
        self.catalog[job.task].makes.map(|(item, _)| item)
    }

    /// Whether `until` can ever end the activity.
    pub fn suits(&self, activity: Activity, until: Until) -> bool {
        match until {
            // Its fee rises, so there would be no sum to agree to.
            Until::Forever => !matches!(activity, Activity::Pursuit(Pursuit::Session(_))),
            Until::Times(count) => count > 0,
            Until::For(span) => span > 0,
            Until::Rank(ranks) => {
                self.subject_of(activity).is_some_and(|subject| ranks <= self.rank_cap(subject))
            }
            Until::Have(_) => self.product_of(activity).is_some(),
            Until::Full => activity == Activity::Meditate,
        }
    }

    /// Whether the activity is on offer at all, whatever the hero now lacks for it.
    pub fn is_offered(&self, activity: Activity) -> bool {
        let catalog = self.catalog;
        match activity {
            Activity::Task(Job { task, grade, difficulty }) => {
                catalog[task].grades.contains(&grade) && difficulty >= catalog[task].difficulty
            }
            Activity::Heist(heist, stages) => {
                (1..=catalog[heist].stages.len()).contains(&stages.into())
            }
            Activity::Delve(dungeon, depth) => depth < catalog[dungeon].depths(),
            Activity::Pursuit(Pursuit::Makeshift(case, dose)) => {
                self.makeshifts(case).any(|other| other == dose)
            }
            _ => true,
        }
    }

    /// Whether the activity could begin now.
    pub fn may_begin(&self, activity: Activity) -> Result<(), Refusal> {
        require(self.is_offered(activity), Refusal::Unavailable)?;
        match activity {
            Activity::Task(job) => self.may_work(job),
            Activity::Heist(heist, _) => self
                .may_enter(self.catalog[heist].district)
                .and(self.meets(&self.catalog[heist].needs)),
            Activity::Delve(dungeon, depth) => self.may_delve(dungeon, depth),
            Activity::Drill(spell) => self.may_drill(spell),
            Activity::Pray(blessing) => self.may_pray(blessing),
            Activity::Pursuit(pursuit) => self.may_pursue(pursuit),
            Activity::Meditate | Activity::Sleep => Ok(()),
        }
    }

    pub(super) fn is_over(&self, step: &PlanStep) -> bool {
        match step.until {
            _ if matches!(step.activity, Activity::Pursuit(pursuit) if self.is_fulfilled(pursuit)) => {
                true
            }
            Until::Forever => false,
            Until::Times(count) => self.plan.repeats >= count,
            Until::For(span) => self.plan.progress(self.now).time >= span,
            Until::Rank(ranks) => {
                self.subject_of(step.activity).is_none_or(|subject| self.ranks(subject) >= ranks)
            }
            Until::Have(count) => {
                self.product_of(step.activity).is_none_or(|item| self.pack.count(item) >= count)
            }
            Until::Full => self.body().hits.is_full() && self.body().pools.are_full(),
        }
    }
}
