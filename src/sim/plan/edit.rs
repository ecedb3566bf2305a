//! The player's changes to the plan.

use crate::{content::Deed, sim::*};

#[derive(Clone, Debug, PartialEq)]
pub enum PlanEdit {
    Add(Activity, Until),
    Remove(usize),
    /// Exchanges a step with the one after it.
    Lower(usize),
    SetUntil(usize, Until),
    SetLoadout(usize, Option<u8>),
    GoTo(usize),
    Loop(bool),
    Clear,
}

impl Hero<'_> {
    pub(crate) fn may_edit_plan(&self, edit: &PlanEdit) -> Verdict {
        let steps = &self.plan.steps;
        let sound = match *edit {
            PlanEdit::Add(activity, until) => {
                require(steps.len() < MOST_STEPS, Refusal::Limit(MOST_STEPS))?;
                self.is_offered(activity) && self.suits(activity, until)
            }
            PlanEdit::SetUntil(index, until) => {
                steps.get(index).is_some_and(|step| self.suits(step.activity, until))
            }
            PlanEdit::Lower(index) => index < steps.len().saturating_sub(1),
            PlanEdit::Remove(index) | PlanEdit::GoTo(index) | PlanEdit::SetLoadout(index, _) => {
                index < steps.len()
            }
            PlanEdit::Loop(_) | PlanEdit::Clear => true,
        };
        require(sound, Refusal::Unavailable)
    }

    pub(crate) fn start_now(&mut self, activity: Activity) {
        let step = PlanStep { passing: true, ..PlanStep::new(activity, activity.natural_end()) };
        let plan = &mut *self.plan;
        if plan.current().is_none() && !plan.looped {
            plan.steps.clear();
        }
        // A short break, such as meditating, keeps the work that it interrupts.
        let replaced = |old: &PlanStep| {
            old.passing && (step.until == Until::Forever || old.until != Until::Forever)
        };
        let at = plan.steps.iter().take(plan.at).filter(|old| !replaced(old)).count();
        plan.steps.retain(|old| !replaced(old));
        plan.steps.insert(at, step);
        self.switch_to(at);
    }

    pub(crate) fn edit_plan(&mut self, edit: PlanEdit) {
        let (at, plan) = (self.plan.at, &mut *self.plan);
        match edit {
            PlanEdit::Add(activity, until) => self.add_step(PlanStep::new(activity, until)),
            PlanEdit::Remove(index) => {
                plan.steps.remove(index);
                match index.cmp(&at) {
                    std::cmp::Ordering::Less => plan.at -= 1,
                    std::cmp::Ordering::Equal => self.switch_to(at),
                    std::cmp::Ordering::Greater => {}
                }
            }
            PlanEdit::Lower(index) => {
                plan.steps.swap(index, index + 1);
                // Whatever now stands first of the two is the one to do.
                if at == index {
                    self.switch_to(index);
                } else if at == index + 1 {
                    plan.at = index;
                }
            }
            PlanEdit::SetUntil(index, until) => {
                (plan.steps[index].until, plan.steps[index].passing) = (until, false)
            }
            PlanEdit::SetLoadout(index, loadout) => plan.steps[index].loadout = loadout,
            PlanEdit::GoTo(index) => self.switch_to(index),
            PlanEdit::Loop(looped) => plan.looped = looped,
            PlanEdit::Clear => {
                plan.steps.clear();
                self.switch_to(0);
            }
        }
    }

    /// A step with an end goes before a last step that has none, or it would never be reached.
    fn add_step(&mut self, step: PlanStep) {
        self.record.add(Deed::StepsPlanned, 1);
        let plan = &mut *self.plan;
        let count = plan.steps.len();
        let endless =
            plan.steps.last_mut().filter(|last| last.until == Until::Forever && plan.at < count);
        let Some(last) = endless else { return plan.steps.push(step) };
        last.passing = false;
        if step.until == Until::Forever {
            // Planning the work in hand keeps it, and a second copy would never be reached.
            let other = last.activity != step.activity;
            return plan.steps.extend(other.then_some(step));
        }
        plan.steps.insert(count - 1, step);
        if plan.at == count - 1 {
            self.switch_to(count - 1);
        }
    }

    fn switch_to(&mut self, step: usize) {
        self.abandon_heist();
        self.abandon_delve();
        self.plan.go_to(step);
        self.interrupt();
    }

    pub(crate) fn run_errand(&mut self, errand: Errand) {
        self.plan.errands.push_back(errand);
        self.interrupt();
    }
}
