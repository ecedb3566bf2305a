//! The orders by which a fighter chooses each round's move.

use enum_map::Enum;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Aspect, Effect, Id, Spell, SpellKind, Target};

/// The first tactic whose condition holds, and whose move would do some good, is followed.
pub type Tactic = (When, Move);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum When {
    Always,
    /// The fighter has less than this percent of its hits.
    HitsBelow(u8),
    FoesAtLeast(u8),
    /// The first round, and every so many after it.
    Every(std::num::NonZeroU8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    Strike,
    Cast(Id<Spell>),
    /// The best spell known for a purpose.
    Best(Role),
    Flee,
}

/// What a spell is for in a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, VariantArray, Serialize, Deserialize)]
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
}

impl Spell {
    /// Its purpose in a fight, if it has one.
    pub fn role(&self) -> Option<Role> {
        let has = |wanted: fn(&Effect) -> bool| self.effects.iter().any(wanted);
        let damages = has(|effect| matches!(effect, Effect::Damage(..)));
        match self.target {
            Target::Foe if damages => Some(Role::Bolt),
            Target::AllFoes if damages => Some(Role::Ball),
            Target::Foe | Target::AllFoes => Some(Role::Hinder),
            Target::Caster if has(|effect| matches!(effect, Effect::Heal(_))) => Some(Role::Heal),
            Target::Caster if has(helps_in_a_fight) => Some(Role::Ward),
            Target::Caster => None,
        }
    }

    pub fn is_bolt(&self) -> bool {
        self.kind == SpellKind::Bolt
    }
}

fn helps_in_a_fight(effect: &Effect) -> bool {
    use Aspect::{Attack, Casting, Damage, Defence, Hits, Protection, Will};
    match effect {
        Effect::Modify(aspect, amount) => {
            *amount > 0
                && matches!(aspect, Attack | Defence | Will | Casting | Damage | Hits | Protection(_))
        }
        other => other.lasts(),
    }
}
