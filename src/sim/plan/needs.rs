//! What the plan may spend, and the goods that it must be left.

use bevy::prelude::Component;

use super::{Activity, Means, Plan, PlanStep, Timing, Until};
use crate::{
    content::{Id, Item},
    sim::engine::{Refusal, Verdict, require},
};

/// The goods that plugins hold back from being sold.
#[derive(Debug, Default, Component)]
pub struct Reserved(pub Vec<(Id<Item>, u64)>);

impl Timing<'_> {
    /// The goods that one try uses up.
    pub fn materials(self, activity: Activity) -> impl Iterator<Item = (Id<Item>, u64)> {
        let (uses, dose) = match activity {
            Activity::Task(job) => (Some(&self.catalog[job.task].uses), None),
            Activity::Pursuit(pursuit) => (
                None,
                self.pursuits.of(pursuit).and_then(|rules| rules.material(self.catalog, pursuit)),
            ),
            _ => (None, None),
        };
        let uses = uses.into_iter().flatten().map(|(&item, count)| (item, count.get().into()));
        uses.chain(dose.map(|dose| (dose, 1)))
    }

    /// How many of an item these steps must have: to reach a count, or to use up.
    pub(crate) fn needed_by(&self, steps: &[PlanStep], item: Id<Item>) -> u64 {
        let (mut held, mut used) = (0, 0_u64);
        for step in steps {
            if let Until::Have(count) = step.until
                && step.activity.product(self.catalog) == Some(item)
            {
                held = count.max(held);
            }
            if let Some((_, count)) = self.materials(step.activity).find(|used| used.0 == item) {
                let tries = self.most_tries(step.activity, step.until).unwrap_or(u64::MAX);
                used = used.saturating_add(tries.saturating_mul(count));
            }
        }
        used.max(held)
    }

    pub(crate) fn reserved(&self, plan: &Plan, reserved: &Reserved, item: Id<Item>) -> u64 {
        let stores: u64 = reserved.0.iter().filter(|good| good.0 == item).map(|good| good.1).sum();
        self.needed_by(plan.ahead(), item).saturating_add(stores)
    }
}

impl Means<'_> {
    fn most_fees(&self, activity: Activity, tries: u64) -> Option<u64> {
        let Activity::Pursuit(pursuit) = activity else { return None };
        self.timing.pursuits.of(pursuit)?.most_fees(self, pursuit, tries)
    }

    /// The most gold that a step may spend in all, if its price rises as it goes.
    pub fn quote(&self, activity: Activity, until: Until) -> Option<u64> {
        self.most_fees(activity, self.timing.most_tries(activity, until)?)
    }

    /// Whether a step could begin now, within what was agreed for it.
    pub fn may_take_up(&self, step: &PlanStep) -> Verdict {
        self.may_begin(step.activity)?;
        self.most_fees(step.activity, 1)
            .map_or(Ok(()), |fee| require(fee <= step.allowance, Refusal::Unagreed(fee)))
    }

    /// Whether it can begin, and has nothing to run out of.
    fn is_inexhaustible(&self, activity: Activity) -> bool {
        let ends = match activity {
            Activity::Pursuit(pursuit) => pursuit.is_finite(),
            other => matches!(other, Activity::Pray(_)),
        };
        !ends
            && self.timing.materials(activity).next().is_none()
            && self.may_begin(activity).is_ok()
    }

    /// Whether nothing after the step would ever be reached.
    pub fn is_endless(&self, step: &PlanStep) -> bool {
        step.until == Until::Forever && self.is_inexhaustible(step.activity)
    }

    /// Whether something is planned, and the hero is sure never to be idle.
    pub fn lasts(&self, plan: &Plan) -> bool {
        let lasts = |step: &PlanStep| match step.until {
            Until::Times(_) | Until::For(_) if plan.looped && !step.passing => {
                self.is_inexhaustible(step.activity)
            }
            _ => self.is_endless(step),
        };
        plan.is_laid() && plan.ahead().iter().any(lasts)
    }
}
