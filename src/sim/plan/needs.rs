//! What the plan may spend, and the goods that it must be left.

use crate::{
    content::{Id, Item},
    sim::*,
};

impl Hero<'_> {
    /// The most gold that a step may spend in all, if its price rises as it goes.
    pub fn quote(&self, activity: Activity, until: Until) -> Option<u64> {
        let Activity::Pursuit(Pursuit::Session(technique)) = activity else { return None };
        Some(self.most_fees(technique, self.most_tries(activity, until)?))
    }

    /// What the exams of an errand cost at this moment.
    pub(super) fn quote_errand(&self, errand: Errand) -> u64 {
        let Errand::Exams(list, up_to) = errand else { return 0 };
        let first = self.licence(list).number.saturating_add(1);
        (first..=up_to.max(first))
            .map_while(|number| self.catalog[list].spell(number))
            .fold(0, |sum, spell| sum.saturating_add(self.exam_fee(spell)))
    }

    /// Whether a step could begin now, within what was agreed for it.
    pub fn may_take_up(&self, step: &PlanStep) -> Result<(), Refusal> {
        self.may_begin(step.activity)?;
        let Activity::Pursuit(Pursuit::Session(technique)) = step.activity else { return Ok(()) };
        let fee = self.session_fee(technique);
        require(fee <= step.allowance, Refusal::Unagreed(fee))
    }

    /// How often a task or pursuit is tried, if its end tells.
    fn most_tries(&self, activity: Activity, until: Until) -> Option<u64> {
        let action = match activity {
            Activity::Task(job) => Action::Task(job),
            Activity::Pursuit(pursuit) => Action::Pursuit(pursuit),
            _ => return None,
        };
        match until {
            Until::Times(count) => Some(count.into()),
            Until::For(span) => Some(span.div_ceil(self.length_of(action).max(1))),
            _ => None,
        }
    }

    /// The goods that one try uses up.
    pub fn materials(&self, activity: Activity) -> impl Iterator<Item = (Id<Item>, u64)> {
        let (uses, dose) = match activity {
            Activity::Task(job) => (Some(&self.catalog[job.task].uses), None),
            Activity::Pursuit(pursuit) => {
                (None, pursuit.treatment().and_then(|it| self.dose_for(it)))
            }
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
                && self.product_of(step.activity) == Some(item)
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

    /// How many of an item are held back from being sold, for the plan and the ship's orders.
    pub fn reserved(&self, item: Id<Item>) -> u64 {
        let stores = self.harbor.orders.iter().flat_map(|&id| &self.catalog[id].supplies.goods);
        let stores: u64 = stores.filter(|good| good.0 == item).map(|good| u64::from(good.1)).sum();
        self.needed_by(self.plan.ahead(), item).saturating_add(stores)
    }

    /// Whether it can begin, and has nothing to run out of.
    fn is_inexhaustible(&self, activity: Activity) -> bool {
        let ends = matches!(
            activity,
            Activity::Pray(_) | Activity::Pursuit(Pursuit::Unlock(_) | Pursuit::Session(_))
        );
        !ends && self.materials(activity).next().is_none() && self.may_begin(activity).is_ok()
    }

    /// Whether nothing after the step would ever be reached.
    pub fn is_endless(&self, step: &PlanStep) -> bool {
        step.until == Until::Forever && self.is_inexhaustible(step.activity)
    }

    /// Whether something is planned, and the hero is sure never to be idle.
    pub fn plan_lasts(&self) -> bool {
        let lasts = |step: &PlanStep| match step.until {
            Until::Times(_) | Until::For(_) if self.plan.looped && !step.passing => {
                self.is_inexhaustible(step.activity)
            }
            _ => self.is_endless(step),
        };
        self.plan.is_laid() && self.plan.ahead().iter().any(lasts)
    }
}
