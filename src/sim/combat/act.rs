//! What each fighter has chosen to do in this round.

use bevy::{
    ecs::system::SystemParam,
    prelude::{Component, Query},
};

use super::{SEATS, Seat};
use crate::{
    content::{Ability, Catalog, Id, Item},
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
    /// An ability for its user's own side, aimed at a seat.
    Assist(Id<Ability>, usize),
    /// An ability against the other side, aimed at a seat.
    Assail(Id<Ability>, usize),
    /// Makes an ability ready for the next round.
    WindUp(Id<Ability>, usize),
    /// Lets go of what was made ready.
    Release,
    /// An ability that is used as it is chosen, and so is never a fighter's act for the round.
    Swift(Id<Ability>, usize),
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

    /// The act that begins an ability of this kind.
    pub fn of(ability: &Ability, id: Id<Ability>, target: usize) -> Self {
        match ability {
            Ability { swift: true, .. } => Self::Swift(id, target),
            Ability { wind_up: Some(_), .. } => Self::WindUp(id, target),
            _ if ability.scope.is_hostile() => Self::Assail(id, target),
            _ => Self::Assist(id, target),
        }
    }

    /// The ability that it begins, if it begins one.
    pub fn ability(self) -> Option<Id<Ability>> {
        match self {
            Self::Assist(id, _) | Self::Assail(id, _) | Self::WindUp(id, _) => Some(id),
            _ => None,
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
            Self::Strike(_) | Self::Assail(..) | Self::WindUp(..) | Self::Release => Phase::Strikes,
            Self::Bolt(_) => Phase::Bolts,
            Self::Ball(_) => Phase::Balls,
            Self::Support(_) | Self::Consume(_) | Self::Assist(..) => Phase::Support,
            Self::Nothing | Self::Swift(..) | Self::Flee => Phase::Close,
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
