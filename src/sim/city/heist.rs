//! Heists: a chain of rolls, and the choice to bank or press on.

use bevy::prelude::{Commands, In, Res, ResMut, Resource, Single};
use serde::{Deserialize, Serialize};

use super::{Good, Harm, Haul, Mishaps, Rewards, bank};
use crate::{
    content::{Catalog, Content, Deed, Heist, Id},
    sim::{
        character::{Did, HeistsPulled},
        engine::ReviewDue,
        journal::{Attempt, Event, RollLog, Trial},
        plan::{Action, Plan, interrupt, listed_length},
        skills::{Check, ReadChecks, Rolls, Setting},
    },
};

/// A heist in progress.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HeistRun {
    /// The heist being attempted.
    pub heist: Id<Heist>,
    /// The stages passed.
    pub stage: u8,
    /// The number of stages after which the hero gets away.
    pub bank_after: u8,
    /// Won so far, and at stake until it is banked.
    pub pot: Haul,
}

/// The heist that is under way, if any.
#[derive(Clone, Debug, Default, Resource)]
pub struct ActiveHeist(pub Option<HeistRun>);

impl ActiveHeist {
    /// Begins this heist, unless one is under way.
    pub(crate) fn next_action(&mut self, heist: Id<Heist>, bank_after: u8) -> Action {
        let run = self.0.get_or_insert_with(|| HeistRun {
            heist,
            stage: 0,
            bank_after,
            pot: Haul::default(),
        });
        if run.stage >= run.bank_after { Action::Getaway } else { Action::Stage }
    }
}

/// The roll that passes a stage, counted from 0.
pub fn stage_check(catalog: &Catalog, heist: Id<Heist>, stage: u8) -> Check {
    let (grade, stage) = (catalog[heist].grade, &catalog[heist].stages[usize::from(stage)]);
    Check {
        skill: stage.skill,
        grade,
        difficulty: stage.difficulty,
        setting: Setting::in_city(stage.outdoors),
    }
}

pub(super) fn advance_heist(
    reads: ReadChecks,
    mut active: ResMut<ActiveHeist>,
    mut rolls: Rolls,
    mut mishaps: Mishaps,
    mut plan: ResMut<Plan>,
    mut log: ResMut<RollLog>,
    mut commands: Commands,
) {
    let (catalog, checks, Some(run)) = (reads.catalog(), reads.get(), &mut active.0) else {
        return;
    };
    if mishaps.current.action == Action::Getaway {
        plan.count_repeat();
        return commands.run_system_cached(leave_heist);
    }
    let (heist, now) = (&catalog[run.heist], reads.clock.now);
    let maneuver = rolls.action(
        checks,
        stage_check(catalog, run.heist, run.stage),
        listed_length(catalog, mishaps.current.action),
    );
    let outcome = maneuver.outcome;
    let mut attempt = Attempt::new(now, Trial::Stage(run.heist, run.stage), maneuver);
    let harm = mishaps.suffer(
        (checks, now),
        &mut rolls,
        &catalog[heist.consequences].outcomes[outcome],
        heist.grade,
    );
    (attempt.harm, attempt.gold) =
        (Harm { wasted: false, ..harm }, Rewards(checks).stage_gold(run.heist, run.stage, outcome));
    if outcome.succeeded() {
        let item = heist.stages[usize::from(run.stage)].item;
        attempt.goods.extend(item.map(|item| (Good::plain(item), 1)));
        run.pot.add(attempt.gold, item);
        run.stage += 1;
    } else {
        active.0 = None;
        plan.count_repeat();
    }
    log.report(attempt);
}

/// Sets the getaway so many stages from here.
pub(super) fn bank_in(In(stages): In<u8>, mut active: ResMut<ActiveHeist>, mut commands: Commands) {
    if let Some(run) = &mut active.0 {
        run.bank_after = run.stage + stages;
    }
    commands.run_system_cached(interrupt);
}

/// Leaves with whatever is in the pot.
pub(crate) fn leave_heist(
    content: Res<Content>,
    mut active: ResMut<ActiveHeist>,
    mut pulled: Single<&mut HeistsPulled>,
    mut commands: Commands,
) {
    let Some(HeistRun { heist, stage, pot, .. }) = active.0.take() else { return };
    commands.run_system_cached_with(bank, pot);
    if stage > 0 {
        commands.write_message(Did(Deed::HeistsBanked, 1));
    }
    if usize::from(stage) == content[heist].stages.len() && pulled.insert(heist) {
        commands.write_message(ReviewDue);
        commands.queue(Event::Pulled(heist));
    }
}
