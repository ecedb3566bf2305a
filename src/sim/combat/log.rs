//! What happened in a round, as data for the screen to tell.

use bevy::prelude::Resource;

use super::{Immunity, SEATS, Side, Source, Terms};
use crate::{
    content::{Ability, Condition, Element, Id, Item, Monster, Severity, Spell, Status, Technique},
    rules::{Millis, Resistance, Roll},
    sim::journal::Maneuver,
};

/// The round that is being resolved, or was last.
#[derive(Default, Resource)]
pub struct Round {
    /// When it happened, by the game clock.
    pub at: Millis,
    /// In the order in which they happened.
    pub events: Vec<CombatEvent>,
    /// By seat.
    pub damage: [u64; SEATS],
    /// By seat.
    pub healing: [u64; SEATS],
    /// The hits that have come back to the hero by themselves since.
    pub(super) mended: u64,
    /// It is being resolved at this moment.
    pub(super) is_open: bool,
    /// How many triggers are going off, one within another.
    pub(super) chain: u8,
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
    /// Where it sat at the time.
    pub seat: usize,
    /// None for the hero.
    pub monster: Option<Id<Monster>>,
}

/// One line of a fight's log.
#[derive(Clone, Debug, PartialEq)]
pub enum CombatEvent {
    /// A weapon blow, or with a spell a bolt.
    Attack {
        /// The attacker.
        by: Who,
        /// The target.
        at: Who,
        /// `None` for a weapon.
        spell: Option<Id<Spell>>,
        /// The ability that the blow is part of, if any.
        ability: Option<Id<Ability>>,
        /// The roll and its outcome.
        maneuver: Maneuver,
        /// What was added to the roll.
        terms: Terms,
        /// Whether the target blocked it.
        blocked: bool,
        /// Hits dealt.
        damage: u64,
    },
    /// A spell that is not a bolt.
    Cast {
        /// The caster.
        by: Who,
        /// What was cast.
        spell: Id<Spell>,
    },
    /// An ability was used. Its rolls follow.
    Performed {
        /// Its user.
        by: Who,
        /// What was used.
        ability: Id<Ability>,
    },
    /// An ability is being made ready for the next round.
    WindsUp {
        /// Its user.
        by: Who,
        /// What is coming.
        ability: Id<Ability>,
    },
    /// A wind-up came to nothing.
    Broken {
        /// Whose it was.
        by: Who,
        /// What was coming.
        ability: Id<Ability>,
    },
    /// A monster entered the phase of this number, counted from 1 for the first change.
    Phase(Who, u8),
    /// A Resistance Roll against a spell or an ability.
    Resist {
        /// The target, who rolls.
        who: Who,
        /// What is resisted.
        source: Source,
        /// The dice.
        roll: Roll,
        /// What was added to them.
        terms: Terms,
        /// The number that the total is compared with.
        against: i32,
        /// How much of the spell got through.
        result: Resistance,
        /// Hits lost.
        damage: u64,
    },
    /// A result from a critical table.
    Critical {
        /// Who suffers it.
        on: Who,
        /// Whose table was read.
        element: Element,
        /// How grave it is.
        severity: Severity,
        /// The index of the result in the table.
        result: usize,
        /// Hits lost, beyond those of the blow.
        damage: u64,
    },
    /// A result from a fumble table.
    Fumble {
        /// Who fumbled.
        by: Who,
        /// Whether it was a spell, and not a weapon.
        magical: bool,
        /// The index of the result in the table.
        result: usize,
        /// Hits that the fumbler lost.
        damage: u64,
    },
    /// Damage that no roll's own line tells of.
    Hurt {
        /// Who suffers it.
        who: Who,
        /// What did it.
        reason: Reason,
        /// The kind of damage.
        element: Element,
        /// Hits lost.
        damage: u64,
    },
    /// Hits came back.
    Healed {
        /// Who regained them.
        who: Who,
        /// What did it.
        reason: Reason,
        /// How many came back.
        hits: u64,
    },
    /// The most hits that the hero can have rose or fell, and their hits with it.
    Resized(i64),
    /// A spell or effect did nothing to its target.
    Unaffected(Who, Immunity),
    /// A scroll read, a wand waved or a rune woken.
    Device(Id<Item>, Maneuver),
    /// A fighter used up an item.
    Consumed(Who, Id<Item>),
    /// One of the hero's techniques told, with its die if it has one.
    Technique {
        /// Which of those readied.
        id: Id<Technique>,
        /// The face of its d20.
        die: Option<u8>,
        /// Hits that it added.
        damage: u64,
    },
    /// A condition cost a fighter its turn.
    Faltered(Who, Condition),
    /// A status cost a fighter its turn.
    Hindered(Who, Id<Status>),
    /// This side loses the first round.
    Surprised(Side),
    /// An ambush was seen coming: by a roll, or else by a warning.
    AmbushAverted(Option<Maneuver>),
    /// A fighter's hits ran out.
    Fell(Who),
    /// With the hits that they rise with.
    Revived(Who, u64),
    /// Someone other than the hero left the fight.
    Ran(Who),
    /// The hero left the fight.
    Fled,
}

impl CombatEvent {
    /// What did the damage that it tells of. None for a plain blow.
    pub fn source(&self) -> Option<Source> {
        match *self {
            Self::Attack { spell, ability, .. } => {
                spell.map(Source::Spell).or(ability.map(Source::Ability))
            }
            Self::Resist { source, .. } => Some(source),
            Self::Critical { element, .. } => Some(Source::Critical(element)),
            Self::Fumble { .. } => Some(Source::Fumble),
            Self::Technique { id, .. } => Some(Source::Technique(id)),
            _ => None,
        }
    }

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
    /// A spell, potion or lasting effect.
    Effect(Source),
    /// Damage that is returned to an attacker.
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
