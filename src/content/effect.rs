//! The vocabulary from which spells, criticals, potions and blessings are composed.

use enum_map::Enum;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::{Category, Id, Skill};

/// A kind of damage. Each has a table of criticals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[derive(Enum, Display, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
pub enum Element {
    Slash,
    Crush,
    Puncture,
    #[default]
    Unarmed,
    Burn,
    Frost,
    Shock,
    Sonic,
    Poison,
}

/// A state that hinders a fighter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, VariantArray, Serialize, Deserialize)]
pub enum Condition {
    Stun,
    Sleep,
    Fear,
    Charm,
    Hold,
    Blind,
    Confuse,
    Slow,
    Disarm,
}

/// A number that gear, perks, weather and lasting effects can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Aspect {
    /// Points on the rolls of one skill.
    Skill(Id<Skill>),
    /// Points on the rolls of every skill in a category.
    Category(Id<Category>),
    /// Points on weapon attacks.
    Attack,
    Defence,
    /// Points on Resistance Rolls.
    Will,
    /// Points on bolts, and on the number that targets must resist.
    Casting,
    /// Percent more damage dealt.
    Damage,
    /// Percent less damage taken of one kind. Negative is a weakness.
    Protection(Element),
    /// Percent more hits.
    Hits,
    /// Percent faster PP regeneration.
    Regeneration,
    /// Percent faster recovery of hits.
    Mending,
    /// Percent faster tasks in a category.
    Haste(Id<Category>),
    /// Percent more gold and gathered goods from tasks in a category.
    Yield(Id<Category>),
    /// Percent more practice XP in a category.
    Learning(Id<Category>),
    /// Percent chance that a task spares its materials.
    Thrift,
    /// Percent chance that a Complete Success turns up the task's find.
    Luck,
    /// Eases shop prices.
    Buying,
    /// Percent more for goods sold.
    Selling,
    /// Eases fines and time in the cells.
    Leniency,
    /// Eases the wounds of failed tasks.
    Toughness,
    /// Eases the penalties of weather.
    Shelter,
    /// Percent longer blessings.
    Devotion,
    /// Percent longer food and potions.
    Digestion,
    /// Eases the Review Board's fees and the price of apprentices.
    Fees,
}

/// An aspect, and how much is added to it.
pub type Modifier = (Aspect, i16);

/// One thing that happens to a target. Numbers called power are a percent of the maker's might.
/// Lasting effects run for the `seconds` of whatever they belong to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Effect {
    Damage(Element, u16),
    Heal(u16),
    /// Restores a percent of every PP pool.
    Restore(u8),
    /// Ends a condition.
    Cure(Condition),
    /// Ends all bleeding, burning and poison.
    Staunch,
    /// Lasting: a condition.
    Inflict(Condition),
    /// Lasting: damage each round.
    Wound(Element, u16),
    /// Lasting: healing each round.
    Regenerate(u16),
    /// Lasting: soaks up this much damage, then breaks.
    Ward(u16),
    /// Lasting: damage to whoever lands a weapon blow on the target.
    Thorns(Element, u16),
    /// Lasting: damage added to the target's weapon blows.
    Brand(Element, u16),
    /// Lasting: a change to an aspect.
    Modify(Aspect, i16),
    /// Lasting: the target's next fall leaves it standing with this percent of its hits.
    Revive(u8),
}

impl Effect {
    pub fn lasts(self) -> bool {
        !matches!(
            self,
            Self::Damage(..) | Self::Heal(_) | Self::Restore(_) | Self::Cure(_) | Self::Staunch
        )
    }

    pub fn is_harmful(self) -> bool {
        match self {
            Self::Damage(..) | Self::Inflict(_) | Self::Wound(..) => true,
            Self::Modify(_, amount) => amount < 0,
            _ => false,
        }
    }

    /// The percent of its maker's might that the effect carries, if it scales so.
    pub fn power(self) -> Option<u16> {
        match self {
            Self::Damage(_, power)
            | Self::Heal(power)
            | Self::Wound(_, power)
            | Self::Regenerate(power)
            | Self::Ward(power)
            | Self::Thorns(_, power)
            | Self::Brand(_, power) => Some(power),
            _ => None,
        }
    }

    /// Whether its number is zero, so that it changes nothing.
    pub fn is_void(self) -> bool {
        self.power() == Some(0)
            || matches!(self, Self::Restore(0) | Self::Modify(_, 0) | Self::Revive(0))
    }
}
