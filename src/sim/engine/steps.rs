//! Every schedule and system set of the game, and the one place where their order is declared.
//!
//! An event runs [`Step::Elapse`], the step of the action that has ended, [`Step::Hour`] if one has
//! struck, and then [`Step::Reckon`] and either [`Step::Choose`] or [`Step::FightOn`].

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::{App, IntoScheduleConfigs, SystemSet},
};
use enum_map::Enum;
use strum::VariantArray;

use crate::sim::plan::Action;

/// One short schedule for each kind of event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Enum, VariantArray, ScheduleLabel)]
pub enum Step {
    /// Time has passed, and the hero's hits or PP are not full. See [`Elapsing`].
    Elapse,
    /// Time has passed in a fight that the player holds still.
    Hold,
    /// A try at a task has ended.
    Task,
    /// A stage of a heist has ended, or its getaway.
    Heist,
    /// The hero has walked into a room.
    Room,
    /// The hero has come to a trap, lock or riddle.
    Obstacle,
    /// A round of a fight. See [`Phase`].
    Round,
    /// A spell has been practised.
    Drill,
    /// An exam or an inscription has ended.
    Errand,
    /// Meditation, sleep or prayer has ended.
    Respite,
    /// Work that a plugin offers has ended.
    Pursuit,
    /// A game hour has struck.
    Hour,
    /// Takes stock after an event or intent, and again if [`Step::Choose`] changed the hero. See [`Reckoning`].
    Reckon,
    /// Outside a fight, begins the next action and keeps spells up. See [`Choosing`].
    Choose,
    /// In a fight, begins the next round.
    FightOn,
}

/// The schedules that rebuild what follows from the hero's state. They run only when it has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, ScheduleLabel)]
pub enum Rebuild {
    /// Opens and awards what has been earned. See [`Reviewing`].
    Review,
    /// Plugins write what they give the hero, such as [`Grants`](crate::sim::character::Grants).
    /// It also follows each intent and each step that is not routine, so a system here should look
    /// for changes of its own.
    Grant,
    /// The core's derived components. See [`Deriving`].
    Derive,
}

/// The order within a step that has no sets of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SystemSet)]
pub enum Turn {
    /// What the game itself does.
    Core,
    /// What plugins add.
    Plugins,
}

/// The sets of [`Step::Elapse`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SystemSet)]
pub enum Elapsing {
    /// [`RecoveryRates`](crate::sim::magic::RecoveryRates) are worked out.
    Rates,
    /// Plugins may change them.
    Adjust,
    /// Hits and PP come back.
    Recover,
}

/// The sets of [`Step::Round`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SystemSet)]
pub enum Phase {
    /// Wounds bleed, and each fighter chooses an [`Act`](crate::sim::combat::Act).
    Open,
    /// Wards, healing and potions.
    Support,
    /// Spells that are aimed.
    Bolts,
    /// Spells that are resisted.
    Balls,
    /// Weapons, abilities at foes, and wind-ups.
    Strikes,
    /// The fight goes on, or is won, lost or fled.
    Close,
}

/// The sets of [`Step::Reckon`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SystemSet)]
pub enum Reckoning {
    /// Plugins may read or change the event's [`Lesson`](crate::sim::skills::Lesson) messages.
    Adjust,
    /// Lessons become XP, ranks, stats and levels.
    Practise,
    /// [`Did`](crate::sim::character::Did) messages are counted, and effects lapse.
    Tally,
    /// The [`Rebuild`] schedules run, if they are needed.
    Refresh,
    /// The hero's [`CombatStats`](crate::sim::combat::CombatStats) follow.
    Measure,
}

/// The sets of [`Step::Choose`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SystemSet)]
pub enum Choosing {
    /// A hero who is free takes up an errand, a rest or the plan.
    Action,
    /// Lapsed spells are recast.
    Spells,
    /// Food and potions are taken.
    Provisions,
    /// Staves and wands are charged.
    Charges,
}

/// The sets of [`Rebuild::Review`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SystemSet)]
pub enum Reviewing {
    /// Districts open.
    Districts,
    /// Plugins open what is theirs.
    Plugins,
    /// Medals are awarded.
    Medals,
}

/// The sets of [`Rebuild::Derive`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SystemSet)]
pub enum Deriving {
    /// Stat bonuses and [`Modifiers`](crate::sim::character::Modifiers).
    Bonuses,
    /// Pools, and the spells that tactics and upkeep choose from.
    Magic,
    /// The hero's [`FightingStyle`](crate::sim::combat::FightingStyle).
    Style,
}

pub(super) fn declare(app: &mut App) {
    let steps = Step::VARIANTS.iter().map(|step| step.intern());
    for label in steps.chain(Rebuild::VARIANTS.iter().map(|rebuild| rebuild.intern())) {
        // The dice are drawn in order, and a step is far too short to share among threads.
        app.edit_schedule(label, |schedule| {
            _ = schedule.set_executor(SingleThreadedExecutor::new())
        });
    }
    for step in [
        Step::Hold,
        Step::Task,
        Step::Heist,
        Step::Room,
        Step::Obstacle,
        Step::Drill,
        Step::Errand,
        Step::Respite,
        Step::Pursuit,
        Step::Hour,
        Step::FightOn,
    ] {
        app.configure_sets(step, (Turn::Core, Turn::Plugins).chain());
    }
    let round =
        (Phase::Open, Phase::Support, Phase::Bolts, Phase::Balls, Phase::Strikes, Phase::Close);
    let reckoning = (
        Reckoning::Adjust,
        Reckoning::Practise,
        Reckoning::Tally,
        Reckoning::Refresh,
        Reckoning::Measure,
    );
    let choosing = (Choosing::Action, Choosing::Spells, Choosing::Provisions, Choosing::Charges);
    app.configure_sets(
        Step::Elapse,
        (Elapsing::Rates, Elapsing::Adjust, Elapsing::Recover).chain(),
    )
    .configure_sets(Step::Round, round.chain())
    .configure_sets(Step::Reckon, reckoning.chain())
    .configure_sets(Step::Choose, choosing.chain())
    .configure_sets(
        Rebuild::Review,
        (Reviewing::Districts, Reviewing::Plugins, Reviewing::Medals).chain(),
    )
    .configure_sets(Rebuild::Derive, (Deriving::Bonuses, Deriving::Magic, Deriving::Style).chain());
}

impl Step {
    /// What runs when `action` ends.
    pub(super) fn ending(action: Action) -> Option<Self> {
        match action {
            Action::Task(_) => Some(Self::Task),
            Action::Stage | Action::Getaway => Some(Self::Heist),
            Action::Walk => Some(Self::Room),
            Action::Obstacle(_) => Some(Self::Obstacle),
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

    /// Whether it is too frequent to be followed by [`Rebuild::Grant`].
    pub(super) fn is_routine(self) -> bool {
        !matches!(self, Self::Errand | Self::Respite | Self::Pursuit | Self::Hour)
    }
}
