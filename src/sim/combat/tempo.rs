//! What a fighter is in the middle of. All of it ends with the fight.

use bevy::prelude::Component;
use serde::{Deserialize, Serialize};

use crate::content::{Ability, Id, Move};

/// A fighter's phase, wind-up and rests.
#[derive(Clone, Debug, Default, PartialEq, Component, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tempo {
    /// How many of its phases it has entered.
    pub phase: u8,
    /// What it will let go in the coming round.
    pub winding: Option<Winding>,
    /// Moves that it has made, each with the round from which it can be made again.
    pub resting: Vec<(Move, u16)>,
}

/// An ability that is being made ready.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Winding {
    /// What is coming.
    pub ability: Id<Ability>,
    /// The seat that it is aimed at.
    pub target: usize,
    /// The further damage that would break it. None if nothing can.
    pub breaks_after: Option<u64>,
}

impl Tempo {
    /// Whether there is nothing to remember.
    pub fn is_fresh(&self) -> bool {
        *self == Self::default()
    }

    /// How many rounds, counting `round`, must pass before a move can be made.
    pub fn wait_for(&self, order: Move, round: u16) -> u16 {
        let rest = self.resting.iter().find(|&&(made, _)| made == order);
        rest.map_or(0, |&(_, ready)| ready.saturating_sub(round))
    }

    pub(super) fn rest(&mut self, order: Move, until: u16) {
        self.resting.retain(|&(made, _)| made != order);
        self.resting.push((order, until));
    }
}
