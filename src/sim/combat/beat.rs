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
pub(crate) enum Line {
    /// Added to the beat at this place in the round.
    Of(usize),
    New(Reason),
}

impl Hero<'_> {
    /// Adds a beat to the round, and returns its line. Outside a fight there is no log.
    pub(crate) fn log(&mut self, beat: Beat) -> Line {
        let line = Line::Of(self.round.beats.len());
        if self.fight().is_some() {
            self.round.beats.push(beat);
        }
        line
    }

    pub(super) fn log_damage(&mut self, line: Line, target: usize, element: Element, taken: u64) {
        match line {
            Line::New(reason) => {
                self.log(Beat::Hurt {
                    who: self.fighters[target].who(),
                    reason,
                    element,
                    damage: taken,
                });
            }
            Line::Of(place) => {
                if let Some(
                    Beat::Attack { damage, .. }
                    | Beat::Resist { damage, .. }
                    | Beat::Critical { damage, .. }
                    | Beat::Fumble { damage, .. }
                    | Beat::Technique { damage, .. },
                ) = self.round.beats.get_mut(place)
                {
                    *damage = damage.saturating_add(taken);
                }
            }
        }
    }
}
