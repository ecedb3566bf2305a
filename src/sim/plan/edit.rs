//! The player's changes to the plan.

use crate::{
    content::{Deed, Requirement},
    sim::*,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlanEdit {
    Add(Activity, Until),
    Remove(StepId),
    /// Exchanges a step with the one after it.
    Lower(StepId),
    /// Also agrees afresh to what the step may spend.
    SetUntil(StepId, Until),
    SetLoadout(StepId, Option<u8>),
    GoTo(StepId),
    Loop(bool),
    Clear,
}

impl PlanEdit {
    fn step(self) -> Option<StepId> {
        match self {
            Self::Remove(id)
            | Self::Lower(id)
            | Self::SetUntil(id, _)
            | Self::SetLoadout(id, _)
            | Self::GoTo(id) => Some(id),
            Self::Add(..) | Self::Loop(_) | Self::Clear => None,
        }
    }
}

impl Hero<'_> {
    pub(crate) fn may_edit_plan(&self, edit: PlanEdit) -> Verdict {
        let (steps, index) = (&self.plan.steps, self.place_of(edit)?);
        let sound = match edit {
            PlanEdit::Add(activity, until) => {
                require(steps.len() < MOST_STEPS, Refusal::Limit(MOST_STEPS))?;
                self.is_offered(activity) && self.suits(activity, until)
            }
            PlanEdit::SetUntil(_, until) => self.suits(steps[index].activity, until),
            PlanEdit::Lower(_) => index + 1 < steps.len(),
            PlanEdit::Clear => !steps.is_empty(),
            _ => true,
        };
        require(sound, Refusal::Unavailable)
    }

    /// Where the step that an edit names now stands.
    fn place_of(&self, edit: PlanEdit) -> Result<usize, Refusal> {
        edit.step().map_or(Ok(0), |id| self.plan.place_of(id).ok_or(Refusal::StepGone))
    }

    fn new_step(&mut self, activity: Activity, until: Until) -> PlanStep {
        let (id, allowance) = (self.plan.new_id(), self.quote(activity, until).unwrap_or(0));
        PlanStep { id, allowance, ..PlanStep::new(activity, until) }
    }

    pub(crate) fn start_now(&mut self, activity: Activity) {
        let from = self.plan.current_id();
        let step = PlanStep { passing: true, ..self.new_step(activity, activity.natural_end()) };
        // A shorter piece of work keeps the longer one that it breaks into.
        let brevity = |step: &PlanStep| (step.until != Until::Forever, step.activity.is_respite());
        while self.plan.take(|old| old.passing && brevity(old) >= brevity(&step)).is_some() {}
        self.plan.steps.insert(self.plan.at, step);
        self.turn_from(from);
    }

    pub(crate) fn edit_plan(&mut self, edit: PlanEdit) {
        let (from, Ok(index)) = (self.plan.current_id(), self.place_of(edit)) else { return };
        match edit {
            PlanEdit::Add(activity, until) => self.add_step(activity, until),
            PlanEdit::Remove(id) => _ = self.plan.take(|step| step.id == id),
            PlanEdit::Lower(_) => {
                self.plan.steps.swap(index, index + 1);
                // Whatever now stands first of the two is the one to do.
                self.plan.at -= usize::from(self.plan.at == index + 1);
            }
            PlanEdit::SetUntil(_, until) => {
                let allowance = self.quote(self.plan.steps[index].activity, until).unwrap_or(0);
                let step = &mut self.plan.steps[index];
                (step.until, step.allowance, step.passing) = (until, allowance, false);
            }
            PlanEdit::SetLoadout(_, loadout) => self.plan.steps[index].loadout = loadout,
            PlanEdit::GoTo(id) => {
                self.plan.at = index;
                while self.plan.take(|step| step.passing && step.id != id).is_some() {}
            }
            PlanEdit::Loop(looped) => {
                self.plan.looped = looped;
                let started = looped.then(|| self.plan.take(PlanStep::is_pastime)).flatten();
                self.fall_back_on(started);
            }
            PlanEdit::Clear => (self.plan.steps, self.plan.at) = (Vec::new(), 0),
        }
        self.turn_from(from);
        self.count_planning(edit);
    }

    /// Work that was only started gives way to the new step, and so does a last step with no end.
    fn add_step(&mut self, activity: Activity, until: Until) {
        let mut step = self.new_step(activity, until);
        let is_same = |old: &PlanStep| (old.activity, old.until) == (activity, until);
        let mut started = self.plan.take(PlanStep::is_pastime);
        // Planning the work in hand does not interrupt it.
        step.id = started.take_if(|old| is_same(old)).map_or(step.id, |old| old.id);
        let count = self.plan.steps.len();
        match self.plan.steps[self.plan.at..].last().filter(|last| self.is_endless(last)) {
            Some(last) if is_same(last) => {}
            Some(_) if !self.is_endless(&step) => self.plan.steps.insert(count - 1, step),
            _ => self.plan.steps.push(step),
        }
        self.fall_back_on(started);
    }

    /// Keeps started work for when the plan has run out, unless it would hold up a loop.
    fn fall_back_on(&mut self, started: Option<PlanStep>) {
        let is_ready = |step: &PlanStep| !step.passing && self.may_take_up(step).is_ok();
        if !(self.plan.looped && self.plan.steps.iter().any(is_ready)) {
            self.plan.steps.extend(started);
        }
    }

    /// If another step has come to be the current one, pauses the step that was, and changes over.
    fn turn_from(&mut self, from: Option<StepId>) {
        if from == self.plan.current_id() {
            return;
        }
        if let Some(index) = from.and_then(|id| self.plan.place_of(id)) {
            self.plan.steps[index].paused = self.plan.progress(self.now);
        }
        self.abandon_heist();
        self.abandon_delve();
        self.plan.go_to(self.plan.at);
        self.interrupt();
    }

    /// The opening asks for a plan for the night, so there a step counts only once the plan lasts.
    fn count_planning(&mut self, edit: PlanEdit) {
        let is_asked = self.leads().any(|lead| {
            lead.opening && matches!(lead.until, Requirement::Tally(Deed::StepsPlanned, _))
        });
        if if is_asked { self.plan_lasts() } else { matches!(edit, PlanEdit::Add(..)) } {
            self.record.add(Deed::StepsPlanned, 1);
        }
    }

    pub(crate) fn run_errand(&mut self, errand: Errand) {
        self.plan.exam_fees = self.plan.exam_fees.saturating_add(self.quote_errand(errand));
        self.plan.errands.push_back(errand);
        self.interrupt();
    }
}
