//! Chooses what comes next, outside a fight: an errand, the venture in hand, or the plan.

use bevy::prelude::{Commands, In, Res, ResMut};

use super::{
    Action, Activity, CurrentAction, Errand, MOST_STEPS, Means, Plan, PlanStep, ReadMeans,
    starter::Starter,
};
use crate::{
    content::{Id, SpellList},
    sim::{
        character::Sheet,
        city::wear_loadout,
        engine::{Clock, Refusal, rebuild},
        journal::{Event, Stops},
        magic::{Board, may_inscribe, pay_for_exam},
    },
};

/// A run condition.
pub(super) fn is_free(current: Res<CurrentAction>, clock: Res<Clock>) -> bool {
    current.is_over(clock.now)
}

pub(super) fn choose_next_action(
    means: ReadMeans,
    mut plan: ResMut<Plan>,
    mut stops: ResMut<Stops>,
    mut starter: Starter,
) {
    let (means, plan) = (&means.get(), &mut *plan);
    if let Some(action) = next_errand(means, plan, &mut starter.commands) {
        plan.stop_clock(means.sheet.now);
        return starter.begin(means, action);
    }
    let (activity, loadout) = match starter.venture() {
        Some(activity) => (activity, None),
        None => match next_step(means, plan, &mut stops, &mut starter.commands) {
            Some(step) => (step.activity, step.loadout.filter(|_| plan.since.is_none())),
            None => return starter.fall_idle(means),
        },
    };
    plan.since.get_or_insert(means.sheet.now);
    let Some(loadout) = loadout else { return starter.take_up(means, activity) };
    // How long the work takes, and whether a rest comes first, depend on the gear.
    starter.commands.run_system_cached_with(wear_loadout, loadout);
    starter.commands.queue(rebuild);
    starter.commands.run_system_cached_with(take_up, activity);
}

fn take_up(In(activity): In<Activity>, means: ReadMeans, mut starter: Starter) {
    starter.take_up(&means.get(), activity);
}

fn next_errand(means: &Means, plan: &mut Plan, commands: &mut Commands) -> Option<Action> {
    let Sheet { catalog, equipment, .. } = means.sheet;
    while let Some(errand) = plan.errands.pop_front() {
        let action = match errand {
            Errand::Exams(list, up_to) => begin_exam(means, plan, commands, (list, up_to)),
            Errand::Inscribe(rune) => may_inscribe(catalog, means.funds.pack, equipment, rune)
                .ok()
                .map(|_| Action::Inscribe(rune)),
        };
        if action.is_some() {
            return action;
        }
    }
    plan.exam_fees = 0;
    None
}

/// Pays for the list's next exam, and books the one after if more were asked for.
/// A run of exams stops short if a discount has lapsed since it was quoted.
fn begin_exam(
    means: &Means,
    plan: &mut Plan,
    commands: &mut Commands,
    (list, up_to): (Id<SpellList>, u16),
) -> Option<Action> {
    let board = Board(means.sheet);
    let fee = board.exam_fee(board.next_exam(list)?);
    plan.exam_fees = plan.exam_fees.checked_sub(fee)?;
    let spell = board.may_sit_exam(list, means.funds.purse).ok()?;
    commands.run_system_cached_with(pay_for_exam, (list, fee));
    if means.sheet.catalog[spell].number < up_to {
        plan.errands.push_front(Errand::Exams(list, up_to));
    }
    Some(Action::Exam(spell))
}

/// The first step from here that is neither over nor blocked. A loop is tried once round.
fn next_step(
    means: &Means,
    plan: &mut Plan,
    stops: &mut Stops,
    commands: &mut Commands,
) -> Option<PlanStep> {
    for _ in 0..=plan.steps.len() {
        if plan.looped && plan.current().is_none() {
            plan.go_to(0);
        }
        let step = *plan.current()?;
        if !means.is_over(plan, &step) {
            let verdict = means.may_take_up(&step);
            plan.steps[plan.at].skipped = verdict.err();
            match verdict {
                Ok(()) => return Some(step),
                Err(Refusal::StillBlessed) => {}
                Err(refusal) => {
                    stops.retain(|&(activity, _)| activity != step.activity);
                    if stops.len() < MOST_STEPS {
                        stops.push((step.activity, refusal));
                    }
                    // A loop meets the same obstacle on every pass, which would flood the chronicle.
                    if !plan.looped || step.passing {
                        commands.queue(Event::Stopped(step.activity, refusal));
                    }
                }
            }
        }
        plan.move_on();
    }
    None
}
