//! What happened in a round, as data for the screen to tell.

use crate::{
    content::{Condition, Element, Id, Item, Monster, Severity, Spell, Technique},
    rules::{Resistance, Roll},
    sim::*,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Who {
    pub seat: usize,
    /// None for the hero.
    pub monster: Option<Id<Monster>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Beat {
    /// A weapon blow, or with a spell a bolt.
    Attack {
        by: Who,
        at: Who,
        spell: Option<Id<Spell>>,
        maneuver: Maneuver,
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
        roll: Roll,
        bonus: i32,
        against: i32,
        result: Resistance,
        damage: u64,
    },
    Critical {
        on: Who,
        element: Element,
        severity: Severity,
        result: usize,
    },
    Fumble {
        by: Who,
        magical: bool,
        result: usize,
    },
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
    Revived(Who),
    Fled,
}
