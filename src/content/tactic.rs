//! The orders by which a fighter chooses each round's move.

use enum_map::Enum;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Effect, Element, Id, Item, Kin, Spell, SpellKind, Target};

/// The first tactic whose condition holds, and whose move would do some good, is followed.
pub type Tactic = (When, Move);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum When {
    Always,
    /// The fighter has less than this percent of its hits.
    HitsBelow(u8),
    /// Each of its pools has at least this percent of its PP.
    PowerAbove(u8),
    FoesAtLeast(u8),
    Facing(Kin),
    FacingBoss,
    /// The first round, and every so many after it.
    Every(std::num::NonZeroU8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    Strike,
    Cast(Id<Spell>),
    /// The best spell known for a purpose.
    Best(Role),
    /// A potion or scroll from the pack, or a staff or wand in hand.
    Use(Id<Item>),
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
    Heal,
    /// A lasting help to the caster.
    Ward,
    /// A lasting harm to foes.
    Hinder,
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

    pub fn is_hostile(&self) -> bool {
        self.target != Target::Caster
    }

    /// The kind of damage whose criticals it deals.
    pub fn element(&self) -> Option<Element> {
        self.effects.iter().filter(|effect| effect.is_harmful()).find_map(|effect| effect.element())
    }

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
