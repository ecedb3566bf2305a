//! The player's changes to the plan.

use bevy::prelude::{Commands, In, MessageWriter, Res, ResMut, Single, World};

use super::{
    Activity, Errand, MOST_STEPS, Means, Plan, PlanStep, ReadMeans, StepId, Until, interrupt,
};
use crate::{
    content::{Deed, Requirement},
    rules::Millis,
    sim::{
        Hero,
        character::{Did, OpeningSkipped, open_goals},
        city::leave_heist,
        combat::abandon_delve,
        engine::{Intent, Refusal, Verdict, require, run_once},
    },
};

/// Takes up an activity now, ahead of whatever is planned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Start(pub Activity);

impl Intent for Start {
    fn check(&self, hero: &Hero) -> Verdict {
        hero.means.may_begin(self.0)
    }

    fn carry_out(self, world: &mut World) {
        run_once(world, start_now, self.0);
    }
}

/// An intent that changes the plan. Steps are named by id, since their places change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlanEdit {
    /// Appends a step, up to [`MOST_STEPS`].
    Add(Activity, Until),
    /// Takes a step out.
    Remove(StepId),
    /// Exchanges a step with the one after it.
    Lower(StepId),
    /// Also agrees afresh to what the step may spend.
    SetUntil(StepId, Until),
    /// Sets or clears the loadout that is put on as a step begins.
    SetLoadout(StepId, Option<u8>),
    /// Makes this the step under way.
    GoTo(StepId),
    /// Whether the plan starts again after its last step.
    Loop(bool),
    /// Removes every step.
    Clear,
}

impl PlanEdit {
    /// Where the step that it names now stands.
    fn place_in(self, plan: &Plan) -> Result<usize, Refusal> {
        match self {
            Self::Remove(id)
            | Self::Lower(id)
            | Self::SetUntil(id, _)
            | Self::SetLoadout(id, _)
            | Self::GoTo(id) => plan.place_of(id).ok_or(Refusal::StepGone),
            Self::Add(..) | Self::Loop(_) | Self::Clear => Ok(0),
        }
    }
}

impl Intent for PlanEdit {
    fn check(&self, hero: &Hero) -> Verdict {
        let (steps, index, means) = (&hero.plan.steps, self.place_in(hero.plan)?, &hero.means);
        let sound = match *self {
            Self::Add(activity, until) => {
                require(steps.len() < MOST_STEPS, Refusal::Limit(MOST_STEPS))?;
                means.is_offered(activity) && means.suits(activity, until)
            }
            Self::SetUntil(_, until) => means.suits(steps[index].activity, until),
            Self::Lower(_) => index + 1 < steps.len(),
            _ => true,
        };
        require(sound, Refusal::Unavailable)
    }

    fn carry_out(self, world: &mut World) {
        run_once(world, edit_plan, self);
        run_once(world, count_planning, self);
    }
}

fn new_step(means: &Means, plan: &mut Plan, activity: Activity, until: Until) -> PlanStep {
    PlanStep {
        id: plan.new_id(),
        allowance: means.quote(activity, until).unwrap_or(0),
        ..PlanStep::new(activity, until)
    }
}

fn start_now(
    In(activity): In<Activity>,
    means: ReadMeans,
    mut plan: ResMut<Plan>,
    mut commands: Commands,
) {
    let (means, plan) = (&means.get(), &mut *plan);
    let from = plan.current_id();
    let step =
        PlanStep { passing: true, ..new_step(means, plan, activity, activity.natural_end()) };
    // A shorter piece of work keeps the longer one that it breaks into.
    let brevity = |step: &PlanStep| (step.until != Until::Forever, step.activity.is_respite());
    while plan.take(|old| old.passing && brevity(old) >= brevity(&step)).is_some() {}
    plan.steps.insert(plan.at, step);
    turn_from(from, plan, means.sheet.now, &mut commands);
}

fn edit_plan(
    In(edit): In<PlanEdit>,
    means: ReadMeans,
    mut plan: ResMut<Plan>,
    mut commands: Commands,
) {
    let (means, plan) = (&means.get(), &mut *plan);
    let (from, Ok(index)) = (plan.current_id(), edit.place_in(plan)) else { return };
    match edit {
        PlanEdit::Add(activity, until) => add_step(means, plan, activity, until),
        PlanEdit::Remove(id) => _ = plan.take(|step| step.id == id),
        PlanEdit::Lower(_) => {
            plan.steps.swap(index, index + 1);
            // Whatever now stands first of the two is the one to do.
            plan.at -= usize::from(plan.at == index + 1);
        }
        PlanEdit::SetUntil(_, until) => {
            let step = &mut plan.steps[index];
            (step.until, step.allowance, step.passing) =
                (until, means.quote(step.activity, until).unwrap_or(0), false);
        }
        PlanEdit::SetLoadout(_, loadout) => plan.steps[index].loadout = loadout,
        PlanEdit::GoTo(id) => {
            plan.at = index;
            while plan.take(|step| step.passing && step.id != id).is_some() {}
        }
        PlanEdit::Loop(looped) => {
            plan.looped = looped;
            let started = looped.then(|| plan.take(PlanStep::is_pastime)).flatten();
            fall_back_on(started, means, plan);
        }
        PlanEdit::Clear => (plan.steps, plan.at) = (Vec::new(), 0),
    }
    turn_from(from, plan, means.sheet.now, &mut commands);
}

/// Work that was only started gives way to the new step, and so does a last step with no end.
fn add_step(means: &Means, plan: &mut Plan, activity: Activity, until: Until) {
    let mut step = new_step(means, plan, activity, until);
    let is_same = |old: &PlanStep| (old.activity, old.until) == (activity, until);
    let mut started = plan.take(PlanStep::is_pastime);
    // Planning the work in hand does not interrupt it.
    step.id = started.take_if(|old| is_same(old)).map_or(step.id, |old| old.id);
    let count = plan.steps.len();
    match plan.steps[plan.at..].last().filter(|last| means.is_endless(last)) {
        Some(last) if is_same(last) => {}
        Some(_) if !means.is_endless(&step) => plan.steps.insert(count - 1, step),
        _ => plan.steps.push(step),
    }
    fall_back_on(started, means, plan);
}

/// Keeps started work for when the plan has run out, unless it would hold up a loop.
fn fall_back_on(started: Option<PlanStep>, means: &Means, plan: &mut Plan) {
    let is_ready = |step: &PlanStep| !step.passing && means.may_take_up(step).is_ok();
    if !(plan.looped && plan.steps.iter().any(is_ready)) {
        plan.steps.extend(started);
    }
}

/// If another step has come to be the current one, pauses the step that was, and changes over.
fn turn_from(from: Option<StepId>, plan: &mut Plan, now: Millis, commands: &mut Commands) {
    if from == plan.current_id() {
        return;
    }
    if let Some(index) = from.and_then(|id| plan.place_of(id)) {
        plan.steps[index].paused = plan.progress(now);
    }
    plan.go_to(plan.at);
    commands.run_system_cached(leave_heist);
    commands.run_system_cached(abandon_delve);
    commands.run_system_cached(interrupt);
}

/// The opening asks for a plan for the night, so there a step counts only once the plan lasts.
fn count_planning(
    In(edit): In<PlanEdit>,
    means: ReadMeans,
    plan: Res<Plan>,
    skipped: Single<&OpeningSkipped>,
    mut deeds: MessageWriter<Did>,
) {
    let means = means.get();
    let is_asked = open_goals(means.sheet, **skipped).any(|goal| {
        goal.opening && matches!(goal.until, Requirement::Tally(Deed::StepsPlanned, _))
    });
    let counts = if is_asked { means.lasts(&plan) } else { matches!(edit, PlanEdit::Add(..)) };
    if counts {
        deeds.write(Did(Deed::StepsPlanned, 1));
    }
}

/// Books an errand, with the fees that were quoted for it.
pub(crate) fn run_errand(
    In((errand, fees)): In<(Errand, u64)>,
    mut plan: ResMut<Plan>,
    mut commands: Commands,
) {
    plan.exam_fees = plan.exam_fees.saturating_add(fees);
    plan.errands.push_back(errand);
    commands.run_system_cached(interrupt);
}
