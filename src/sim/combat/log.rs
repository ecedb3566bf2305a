//! What happened in a round, as data for the screen to tell.

use bevy::prelude::Resource;

use super::{Immunity, SEATS, Side, Source, Terms};
use crate::{
    content::{Condition, Element, Id, Item, Monster, Severity, Spell, Technique},
    rules::{Millis, Resistance, Roll},
    sim::journal::Maneuver,
};

/// The round that is being resolved, or was last.
#[derive(Default, Resource)]
pub struct Round {
    pub at: Millis,
    pub events: Vec<CombatEvent>,
    /// By seat.
    pub damage: [u64; SEATS],
    /// By seat.
    pub healing: [u64; SEATS],
    /// The hits that have come back to the hero by themselves since.
    pub(super) mended: u64,
    /// It is being resolved at this moment.
    pub(super) is_open: bool,
    /// What has befallen the hero in it.
    pub(super) escaped: bool,
    pub(super) attacked: bool,
    pub(super) resisted: bool,
}

impl Round {
    pub(super) fn reset(&mut self, now: Millis) {
        let mut events = std::mem::take(&mut self.events);
        events.clear();
        *self = Self { at: now, events, ..Self::default() };
    }
}

/// A fighter, as the log remembers them after they have gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Who {
    pub seat: usize,
    /// None for the hero.
    pub monster: Option<Id<Monster>>,
}

/// One line of a fight's log.
#[derive(Clone, Debug, PartialEq)]
pub enum CombatEvent {
    /// A weapon blow, or with a spell a bolt.
    Attack {
        by: Who,
        at: Who,
        spell: Option<Id<Spell>>,
        maneuver: Maneuver,
        terms: Terms,
        blocked: bool,
        damage: u64,
    },
    /// A spell that is not a bolt.
    Cast {
        by: Who,
        spell: Id<Spell>,
    },
    Resist {
        who: Who,
        spell: Id<Spell>,
        roll: Roll,
        terms: Terms,
        against: i32,
        result: Resistance,
        damage: u64,
    },
    Critical {
        on: Who,
        element: Element,
        severity: Severity,
        result: usize,
        damage: u64,
    },
    Fumble {
        by: Who,
        magical: bool,
        result: usize,
        damage: u64,
    },
    /// Damage that no roll's own line tells of.
    Hurt {
        who: Who,
        reason: Reason,
        element: Element,
        damage: u64,
    },
    Healed {
        who: Who,
        reason: Reason,
        hits: u64,
    },
    /// The most hits that the hero can have rose or fell, and their hits with it.
    Resized(i64),
    Unaffected(Who, Immunity),
    /// A scroll read, a wand waved or a rune woken.
    Device(Id<Item>, Maneuver),
    Consumed(Id<Item>),
    /// One of the hero's techniques told, with its die if it has one.
    Technique {
        id: Id<Technique>,
        die: Option<u8>,
        damage: u64,
    },
    Faltered(Who, Condition),
    Surprised(Side),
    /// An ambush was seen coming: by a roll, or else by a warning.
    AmbushAverted(Option<Maneuver>),
    Fell(Who),
    /// With the hits that they rise with.
    Revived(Who, u64),
    Fled,
}

impl CombatEvent {
    pub(super) fn damage_mut(&mut self) -> Option<&mut u64> {
        match self {
            Self::Attack { damage, .. }
            | Self::Resist { damage, .. }
            | Self::Critical { damage, .. }
            | Self::Fumble { damage, .. }
            | Self::Technique { damage, .. } => Some(damage),
            _ => None,
        }
    }
}

/// What changed a fighter's hits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Effect(Source),
    Thorns(Source),
    /// What comes back by itself, with time.
    Mending,
}

/// Where in the log damage is written. None is dealt without one.
#[derive(Clone, Copy, Debug)]
pub enum Line {
    /// Added to the event at this place in the round.
    Of(usize),
    /// On a line of its own.
    New(Reason),
}
