//! What each fighter has chosen to do in this round.

use bevy::{
    ecs::system::SystemParam,
    prelude::{Component, Query},
};

use super::{SEATS, Seat};
use crate::{
    content::{Catalog, Id, Item},
    sim::{engine::Phase, magic::Cast},
};

/// Chosen in [`Phase::Open`]. It stays on its fighter, since moving an entity each round is dear.
#[derive(Clone, Copy, Debug, Default, Component)]
pub enum Act {
    /// Takes no part in this round.
    #[default]
    Nothing,
    /// At a seat.
    Strike(usize),
    /// Casts an aimed spell, in the bolts phase.
    Bolt(Casting),
    /// Any other spell at a foe.
    Ball(Casting),
    /// A spell on its caster.
    Support(Casting),
    /// A potion or a meal.
    Consume(Id<Item>),
    /// Tries to leave the fight.
    Flee,
}

/// A spell that is about to be cast.
#[derive(Clone, Copy, Debug)]
pub struct Casting {
    /// The spell, and the numbers behind it.
    pub cast: Cast,
    /// The scroll or wand that it comes from, if any.
    pub device: Option<Id<Item>>,
    /// A seat.
    pub target: usize,
}

impl Act {
    /// The act that resolves a spell of this kind.
    pub fn cast(catalog: &Catalog, cast: Cast, device: Option<Id<Item>>, target: usize) -> Self {
        let casting = Casting { cast, device, target };
        match &catalog[cast.spell] {
            spell if spell.is_bolt() => Self::Bolt(casting),
            spell if spell.is_hostile() => Self::Ball(casting),
            _ => Self::Support(casting),
        }
    }

    /// The spell that it casts, if it casts one.
    pub fn casting(self) -> Option<Casting> {
        match self {
            Self::Bolt(casting) | Self::Ball(casting) | Self::Support(casting) => Some(casting),
            _ => None,
        }
    }

    fn phase(&self) -> Phase {
        match self {
            Self::Strike(_) => Phase::Strikes,
            Self::Bolt(_) => Phase::Bolts,
            Self::Ball(_) => Phase::Balls,
            Self::Support(_) | Self::Consume(_) => Phase::Support,
            Self::Nothing | Self::Flee => Phase::Close,
        }
    }
}

/// Reads the fighters' acts.
#[derive(SystemParam)]
pub struct Acts<'w, 's>(Query<'w, 's, (&'static Seat, &'static Act)>);

impl Acts<'_, '_> {
    /// Those of one phase, in the order of their seats.
    pub(super) fn in_phase(&self, phase: Phase) -> impl Iterator<Item = (usize, Act)> {
        let mut acts = [None; SEATS];
        self.0
            .iter()
            .filter(|(_, act)| act.phase() == phase)
            .for_each(|(seat, act)| acts[seat.index] = Some(act));
        acts.into_iter().enumerate().filter_map(|(seat, act)| Some((seat, *act?)))
    }
}

/// A run condition: whether anyone acts in a phase. Most rounds use only one or two.
pub(super) fn anyone(phase: Phase) -> impl Fn(Query<&Act>) -> bool {
    move |acts| acts.iter().any(|act| act.phase() == phase)
}
