//! Unattended work does what it was told, and spends only what was agreed.

mod needs;
mod outlook;
mod pauses;
mod spending;
mod upkeep;

use crate::companions::regular::*;

const LOGS: &str = "split_inn_logs";
const NAILS: &str = "draw_nails";
const POTIONS: &str = "brew_healing_potion";

/// A hero who never fails at a first task.
fn adept() -> Prepared {
    a("monk").stats(1 << 60)
}

fn edit(game: &mut Game, edit: PlanEdit) {
    game.ask(edit);
}

fn tries(game: &Game) -> u64 {
    game.hero().deeds.count(Deed::Actions)
}

fn step_ids(game: &Game) -> Vec<StepId> {
    game.hero().plan.steps.iter().map(|step| step.id).collect()
}
