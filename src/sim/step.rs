//! The schedules, and the order of the systems in each.

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};
use enum_map::Enum;

use super::*;

/// One short schedule for each kind of event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Enum, ScheduleLabel)]
pub(super) enum Step {
    /// Time has passed since the last event.
    Elapse,
    /// The same, in a fight that the player holds still.
    Hold,
    Task,
    Heist,
    Delve,
    Round,
    Drill,
    Errand,
    Respite,
    Pursuit,
    Hour,
    /// Follows every event and intent.
    Settle,
}

/// Where the companion systems' plugins put their systems, within a step that they share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SystemSet)]
pub(super) enum Order {
    City,
    Scriptorium,
    Hall,
    Academy,
    Harbor,
}

pub(super) fn plugin(app: &mut App) {
    let round = (
        open_round,
        cast_support.run_if(anyone(Phase::Support)),
        resolve_bolts.run_if(anyone(Phase::Bolts)),
        resolve_balls.run_if(anyone(Phase::Balls)),
        resolve_strikes.run_if(anyone(Phase::Strikes)),
        close_round,
    );
    app.add_systems(Step::Elapse, (regenerate_power, mend_hits).chain())
        .add_systems(Step::Hold, hold_fight)
        .add_systems(Step::Task, finish_task)
        .add_systems(Step::Heist, advance_heist)
        .add_systems(Step::Delve, advance_delve)
        .add_systems(Step::Round, round.chain())
        .add_systems(Step::Drill, finish_drill)
        .add_systems(Step::Errand, (finish_exam, finish_inscription).chain())
        .add_systems(Step::Respite, finish_respite)
        .add_systems(Step::Hour, mark_the_hour.in_set(Order::City))
        .add_systems(Step::Settle, (award_practice_xp, carry_on).chain());
    for step in [Step::Pursuit, Step::Hour] {
        app.configure_sets(
            step,
            (Order::City, Order::Scriptorium, Order::Hall, Order::Academy, Order::Harbor).chain(),
        );
    }
}

/// One system and not five, since borrowing the hero costs more than most of these do.
fn carry_on(hero: HeroParam) {
    let mut hero = hero.open();
    hero.expire_effects();
    hero.review();
    hero.choose_next_action();
    hero.keep_up();
    // This ends an event, and a save holds no lessons that are still waiting.
    hero.absorb_lessons();
    hero.review();
    hero.set_recovery_rates();
}

impl Step {
    /// What runs when `action` ends.
    pub(super) fn ending(action: Action) -> Option<Self> {
        match action {
            Action::Task(_) => Some(Self::Task),
            Action::Stage | Action::Getaway => Some(Self::Heist),
            Action::Walk | Action::Obstacle(_) => Some(Self::Delve),
            Action::Round => Some(Self::Round),
            Action::Drill(_) => Some(Self::Drill),
            Action::Exam(_) | Action::Inscribe(_) => Some(Self::Errand),
            Action::Meditate | Action::Recover | Action::Sleep | Action::Pray(_) => {
                Some(Self::Respite)
            }
            Action::Pursuit(_) => Some(Self::Pursuit),
            Action::Idle | Action::Rest | Action::Setback(..) => None,
        }
    }
}
