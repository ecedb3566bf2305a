//! Chooses the next action: a fight, an errand, recovery, or the plan.

use crate::{
    content::{Id, SpellList},
    sim::*,
};

impl Hero<'_> {
    pub(crate) fn choose_next_action(&mut self) {
        let previous = self.doing.action;
        if previous != Action::Idle && (self.doing.ends > self.now || self.doing.held) {
            return;
        }
        let next = self.next_action(previous).unwrap_or(Action::Idle);
        if (previous, next) == (Action::Idle, Action::Idle) {
            return;
        }
        if next == Action::Idle {
            self.chronicle(Event::PlanEnded);
        }
        self.begin(next);
    }

    fn next_action(&mut self, previous: Action) -> Option<Action> {
        if self.fight().is_some() {
            return Some(Action::Round);
        }
        if let Some(action) = self.next_errand() {
            self.plan.stop_clock(self.now);
            return Some(action);
        }
        let activity = match self.venture {
            Venture::None => self.next_activity()?,
            Venture::Heist(caper) => Activity::Heist(caper.heist, caper.bank_after),
            Venture::Delve(delve) => Activity::Delve(delve.dungeon, delve.depth),
        };
        self.plan.since.get_or_insert(self.now);
        self.recovery_before(activity, previous).or_else(|| {
            Some(match activity {
                Activity::Task(job) => Action::Task(job),
                Activity::Heist(heist, bank_after) => self.next_in_heist(heist, bank_after),
                Activity::Delve(dungeon, depth) => self.next_in_delve(dungeon, depth),
                Activity::Drill(spell) => Action::Drill(spell),
                Activity::Meditate => Action::Meditate,
                Activity::Sleep => Action::Sleep,
                Activity::Pray(blessing) => Action::Pray(blessing),
                Activity::Pursuit(pursuit) => Action::Pursuit(pursuit),
            })
        })
    }

    fn next_errand(&mut self) -> Option<Action> {
        while let Some(errand) = self.plan.errands.pop_front() {
            let action = match errand {
                Errand::Exams(list, up_to) => self.begin_agreed_exam(list, up_to),
                Errand::Inscribe(rune) => {
                    self.may_inscribe(rune).ok().map(|_| Action::Inscribe(rune))
                }
            };
            if action.is_some() {
                return action;
            }
        }
        self.plan.exam_fees = 0;
        None
    }

    /// A run of exams stops short if a discount has lapsed since it was quoted.
    fn begin_agreed_exam(&mut self, list: Id<SpellList>, up_to: u16) -> Option<Action> {
        let left = self.plan.exam_fees.checked_sub(self.exam_fee(self.next_exam(list)?))?;
        self.plan.exam_fees = left;
        self.begin_exam(list, up_to)
    }

    /// The first step from here that is neither over nor blocked. A loop is tried once round.
    fn next_activity(&mut self) -> Option<Activity> {
        for _ in 0..=self.plan.steps.len() {
            if self.plan.looped && self.plan.current().is_none() {
                self.plan.go_to(0);
            }
            let step = *self.plan.current()?;
            if !self.is_over(&step) {
                let verdict = self.may_take_up(&step);
                self.plan.steps[self.plan.at].skipped = verdict.err();
                match verdict {
                    Ok(()) => return Some(self.take_up(step)),
                    Err(refusal) => self.note_stop(step, refusal),
                }
            }
            self.plan.move_on();
        }
        None
    }

    fn take_up(&mut self, step: PlanStep) -> Activity {
        if let Some(loadout) = step.loadout.filter(|_| self.plan.since.is_none()) {
            self.wear_loadout(loadout);
            self.refresh();
        }
        step.activity
    }

    fn note_stop(&mut self, step: PlanStep, refusal: Refusal) {
        if refusal == Refusal::StillBlessed {
            return;
        }
        let stops = &mut self.journal.ledger.stops;
        stops.retain(|&(activity, _)| activity != step.activity);
        if stops.len() < MOST_STEPS {
            stops.push((step.activity, refusal));
        }
        // A loop meets the same obstacle on every pass, which would flood the chronicle.
        if !self.plan.looped || step.passing {
            self.chronicle(Event::Stopped(step.activity, refusal));
        }
    }

    /// A hero who is spent recovers in full before going on.
    fn recovery_before(&self, activity: Activity, previous: Action) -> Option<Action> {
        let (body, recovery) = (self.body(), &self.catalog.rules.recovery);
        let drained = match activity {
            Activity::Meditate | Activity::Sleep | Activity::Pray(_) => return None,
            Activity::Drill(spell) => self.has_power_for(spell).is_err(),
            Activity::Delve(..) => {
                body.pools.any_below(recovery.meditate_below) || self.upkeep_is_starved()
            }
            Activity::Pursuit(_) => false,
            Activity::Task(_) | Activity::Heist(..) => self.upkeep_is_starved(),
        };
        if (drained || previous == Action::Recover) && !body.pools.are_full() {
            Some(Action::Recover)
        } else if body.hits.is_below(recovery.rest_below)
            || (previous == Action::Rest && !body.hits.is_full())
        {
            Some(Action::Rest)
        } else {
            None
        }
    }
}
