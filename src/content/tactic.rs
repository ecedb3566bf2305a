//! The orders by which a fighter chooses each round's move.

use enum_map::Enum;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Effect, Element, Id, Item, Kin, Spell, SpellKind, Target};

/// The first tactic whose condition holds, and whose move would do some good, is followed.
pub type Tactic = (When, Move);

/// The condition of a tactic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum When {
    /// In every round.
    Always,
    /// The fighter has less than this percent of its hits.
    HitsBelow(u8),
    /// Each of its pools has at least this percent of its PP.
    PowerAbove(u8),
    /// So many foes or more are standing.
    FoesAtLeast(u8),
    /// A foe is of this kin.
    Facing(Kin),
    /// A foe is a boss.
    FacingBoss,
    /// The first round, and every so many after it.
    Every(std::num::NonZeroU8),
}

/// What a fighter does with a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    /// Attacks with the weapon.
    Strike,
    /// Casts this very spell.
    Cast(Id<Spell>),
    /// The best spell known for a purpose.
    Best(Role),
    /// A potion or scroll from the pack, or a staff or wand in hand.
    Use(Id<Item>),
    /// Leaves the delve, with a share of its gold.
    Flee,
}

/// What a spell is for in a fight.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Enum, VariantArray, Serialize, Deserialize, strum::Display,
)]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    /// Damage to one foe.
    Bolt,
    /// Damage to all.
    Ball,
    /// Gives the caster hits back.
    Heal,
    /// A lasting help to the caster.
    Ward,
    /// A lasting harm to foes.
    Hinder,
    /// Brings an ally.
    Summon,
}

impl Spell {
    /// Its purpose in a fight, if it has one.
    pub fn role(&self) -> Option<Role> {
        let has = |wanted: fn(&Effect) -> bool| self.effects.iter().any(wanted);
        let damages = has(|effect| effect.damage().is_some());
        match self.target {
            Target::Foe if damages => Some(Role::Bolt),
            Target::AllFoes if damages => Some(Role::Ball),
            Target::Foe | Target::AllFoes => Some(Role::Hinder),
            Target::Caster if has(|effect| matches!(effect, Effect::Heal(_))) => Some(Role::Heal),
            Target::Caster if has(|effect| matches!(effect, Effect::Summon(_))) => {
                Some(Role::Summon)
            }
            Target::Caster if has(helps_in_a_fight) => Some(Role::Ward),
            Target::Caster => None,
        }
    }

    /// Whether it is cast on foes.
    pub fn is_hostile(&self) -> bool {
        self.target != Target::Caster
    }

    /// The kind of damage whose criticals it deals.
    pub fn element(&self) -> Option<Element> {
        self.effects.iter().filter(|effect| effect.is_harmful()).find_map(|effect| effect.element())
    }

    /// Whether it is rolled as an attack, and not resisted.
    pub fn is_bolt(&self) -> bool {
        self.kind == SpellKind::Bolt
    }
}

fn helps_in_a_fight(effect: &Effect) -> bool {
    match effect {
        Effect::Modify(aspect, amount) => *amount > 0 && aspect.is_martial(),
        Effect::Forewarn(_) | Effect::Weather(_) => false,
        other => other.lasts() && !other.is_harmful(),
    }
}
