//! The few seconds of work that are under way.

use bevy::prelude::{Res, ResMut, Resource};
use serde::{Deserialize, Serialize};

use super::Pursuit;
use crate::{
    content::{Blessing, Id, Item, Spell},
    rules::Millis,
    sim::{city::Job, combat::Expedition, engine::Clock},
};

/// One short piece of work. Its end is an event.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// There is nothing to do.
    #[default]
    Idle,
    /// One try at a job.
    Task(Job),
    /// The next stage of the heist under way.
    Stage,
    /// Leaving a heist with its pot.
    Getaway,
    /// Going to the next room of a delve.
    Walk,
    /// The dungeon's trap, lock or riddle at this index.
    Obstacle(u8),
    /// One round of a fight.
    Round,
    /// One practice cast.
    Drill(Id<Spell>),
    /// Meditation that was planned.
    Meditate,
    /// Meditation by a hero who is spent.
    Recover,
    /// Waiting for hits to come back.
    Rest,
    /// A night in bed.
    Sleep,
    /// Asking for a blessing.
    Pray(Id<Blessing>),
    /// The Board's exam in this spell.
    Exam(Id<Spell>),
    /// Putting this rune on worn gear.
    Inscribe(Id<Item>),
    /// Work whose rules belong to a plugin.
    Pursuit(Pursuit),
    /// Time that must be served, and how much.
    Setback(Setback, Millis),
}

/// Why time must be served.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Setback {
    /// A mishap held the work up.
    Delay,
    /// The hero was caught.
    Cells,
    /// The Board turned the hero down.
    FailedExam,
    /// The hero lost a fight.
    Fallen,
}

impl Action {
    /// Whether it is meditation, planned or not.
    pub fn is_meditation(self) -> bool {
        matches!(self, Self::Meditate | Self::Recover)
    }

    /// Whether it is meditation or rest.
    pub fn is_restful(self) -> bool {
        self.is_meditation() || self == Self::Rest
    }

    /// Whether wards and provisions are worth their price during it.
    pub(crate) fn is_work(self) -> bool {
        matches!(
            self,
            Self::Task(_)
                | Self::Stage
                | Self::Walk
                | Self::Obstacle(_)
                | Self::Drill(_)
                | Self::Exam(_)
                | Self::Inscribe(_)
        )
    }
}

/// The action under way. Its end is the next event, unless an effect lapses or an hour strikes first.
#[derive(Clone, Copy, Debug, Resource)]
pub struct CurrentAction {
    /// What is being done.
    pub action: Action,
    /// When it began, by the game clock.
    pub began: Millis,
    /// When it will end, by the game clock.
    pub ends: Millis,
    /// The round waits for the player's order. It is not saved: nothing waits on an absent player.
    pub held: bool,
}

impl Default for CurrentAction {
    fn default() -> Self {
        Self::new(Action::Idle, 0, Millis::MAX)
    }
}

impl CurrentAction {
    /// An action that begins now, and waits for no order.
    pub fn new(action: Action, now: Millis, length: Millis) -> Self {
        Self { action, began: now, ends: now.saturating_add(length), held: false }
    }

    /// Time to be served from now. It lasts a millisecond at least.
    pub fn setback(setback: Setback, now: Millis, length: Millis) -> Self {
        Self::new(Action::Setback(setback, length), now, length.max(1))
    }

    /// Whether the hero is free to begin another.
    pub fn is_over(&self, now: Millis) -> bool {
        self.action == Action::Idle || (self.ends <= now && !self.held)
    }
}

/// Drops the action under way, unless it must be seen through.
pub(crate) fn interrupt(
    mut current: ResMut<CurrentAction>,
    expedition: Res<Expedition>,
    clock: Res<Clock>,
) {
    let binding =
        matches!(current.action, Action::Setback(..) | Action::Exam(_) | Action::Inscribe(_));
    if !binding && expedition.fight().is_none() {
        *current = CurrentAction::new(Action::Idle, clock.now, Millis::MAX);
    }
}
