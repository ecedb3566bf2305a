//! The vocabulary from which spells, criticals, potions and blessings are composed.

use enum_map::Enum;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumDiscriminants, VariantArray};

use super::{Category, Id, Item, Monster, Skill, Status, Weather};

/// A kind of damage. Each has a table of criticals.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Enum,
    Display,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase")]
pub enum Element {
    /// Edges.
    Slash,
    /// Blunt weapons and falling things.
    Crush,
    /// Points, arrows and teeth.
    Puncture,
    /// Fists and grappling.
    #[default]
    Unarmed,
    /// Fire.
    Burn,
    /// Cold.
    Frost,
    /// Lightning.
    Shock,
    /// Sound.
    Sonic,
    /// Venom and rot.
    Poison,
}

/// A state that hinders a fighter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, VariantArray, Serialize, Deserialize)]
pub enum Condition {
    /// Reeling. As shipped, it loses every round.
    Stun,
    /// As shipped, it loses every round until it is hurt.
    Sleep,
    /// As shipped, it may lose a round, and attacks and resists worse.
    Fear,
    /// As shipped, it strikes its own side.
    Charm,
    /// As shipped, it loses every round and is easy to hit.
    Hold,
    /// As shipped, it attacks, casts and defends worse.
    Blind,
    /// As shipped, it may lose a round or strike its own side.
    Confuse,
    /// As shipped, it loses half its rounds.
    Slow,
    /// As shipped, it attacks worse and deals half damage.
    Disarm,
}

/// A number that gear, perks, weather and lasting effects can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, EnumDiscriminants)]
#[strum_discriminants(name(AspectKind), derive(VariantArray))]
pub enum Aspect {
    /// Points on the rolls of one skill.
    Skill(Id<Skill>),
    /// Points on the rolls of every skill in a category.
    Category(Id<Category>),
    /// Points on weapon attacks.
    Attack,
    /// Points taken from attacks against one.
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
    /// Percent more gold from dungeons.
    Plunder,
    /// Percent stronger spells.
    SpellPower,
    /// Eases the PP that spells cost.
    Economy,
    /// Percent longer spells on oneself.
    Sustain,
    /// Percent longer harm and hindrance on foes.
    Grip,
    /// Shortens the conditions that one suffers.
    Resolve,
    /// Percent chance that a shield halves a blow or bolt.
    Block,
    /// Points on defence against two foes or more.
    Parry,
    /// Percent more damage in a fight's first round.
    Charge,
    /// Percent more damage when under half one's hits.
    Fury,
    /// Percent more damage to a foe who has a condition or is surprised.
    Opportunism,
    /// Percent chance that the other side loses a fight's first round.
    Surprise,
    /// Percent chance that a weapon blow poisons.
    Venom,
    /// Percent chance that a weapon blow stuns.
    Stunning,
    /// Percent chance of a second weapon blow in a round.
    Flurry,
    /// Points on defence, which the limit on gear and spells does not hold back.
    Evasion,
    /// Percent less damage taken of every kind. It adds to protection, within the same limit.
    Absorption,
    /// Percent less of whatever was wound up.
    Brace,
    /// Percent more likely to be a monster's target. At −100, one is hidden behind one's friends.
    Threat,
    /// Above 0, weapon blows go into a back rank and out of one.
    Reach,
}

impl Aspect {
    /// Whether it bears on what happens in a fight.
    pub fn is_martial(self) -> bool {
        matches!(
            self,
            Self::Attack
                | Self::Defence
                | Self::Will
                | Self::Casting
                | Self::Damage
                | Self::Protection(_)
                | Self::Hits
                | Self::SpellPower
                | Self::Economy
                | Self::Grip
                | Self::Resolve
                | Self::Block
                | Self::Parry
                | Self::Fury
                | Self::Opportunism
                | Self::Venom
                | Self::Stunning
                | Self::Flurry
                | Self::Evasion
                | Self::Absorption
                | Self::Brace
                | Self::Threat
                | Self::Reach
        )
    }
}

/// An aspect, and how much is added to it.
pub type Modifier = (Aspect, i16);

/// One thing that happens to a target. Numbers called power are a percent of the maker's might.
/// Lasting effects run for the `seconds` of whatever they belong to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumDiscriminants)]
#[strum_discriminants(name(EffectKind))]
pub enum Effect {
    /// Damage of a kind and a power, at once.
    Damage(Element, u16),
    /// Damage, half of which heals its maker.
    Drain(Element, u16),
    /// Restores hits by this power, at once.
    Heal(u16),
    /// Restores a percent of every PP pool.
    Restore(u8),
    /// Ends a condition.
    Cure(Condition),
    /// Ends all bleeding, burning and poison.
    Staunch,
    /// Ends a foe's helpful lasting effects, or the caster's harmful ones.
    Dispel,
    /// Puts so many of an item in the pack.
    Create(Id<Item>, u8),
    /// Passes so many rooms of a delve, but never the last.
    Skip(u8),
    /// Leaves a fight at once, with all the delve's loot.
    Escape,
    /// Adds so many stacks of a status that its target would want.
    Grant(Id<Status>, u8),
    /// Adds so many stacks of a status that its target would not want.
    Afflict(Id<Status>, u8),
    /// Ends a status.
    Lift(Id<Status>),
    /// Breaks a wind-up, unless it is steady.
    Interrupt,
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
    /// Lasting: a creature fights beside the caster, with the caster's own skill.
    Summon(Id<Monster>),
    /// Lasting: averts so many traps and ambushes.
    Forewarn(u8),
    /// Lasting: the weather where the hero works.
    Weather(Id<Weather>),
}

impl Effect {
    /// Whether it stays on its target, and so needs `seconds`.
    pub fn lasts(self) -> bool {
        !matches!(
            self,
            Self::Damage(..)
                | Self::Drain(..)
                | Self::Heal(_)
                | Self::Restore(_)
                | Self::Cure(_)
                | Self::Staunch
                | Self::Dispel
                | Self::Create(..)
                | Self::Skip(_)
                | Self::Escape
                | Self::Grant(..)
                | Self::Afflict(..)
                | Self::Lift(_)
                | Self::Interrupt
        )
    }

    /// Whether its target would rather not have it.
    pub fn is_harmful(self) -> bool {
        match self {
            Self::Damage(..) | Self::Drain(..) | Self::Inflict(_) | Self::Wound(..) => true,
            Self::Afflict(..) | Self::Interrupt => true,
            Self::Modify(_, amount) => amount < 0,
            _ => false,
        }
    }

    /// The percent of its maker's might that the effect carries, if it scales so.
    pub fn power(mut self) -> Option<u16> {
        self.power_mut().copied()
    }

    fn power_mut(&mut self) -> Option<&mut u16> {
        match self {
            Self::Damage(_, power)
            | Self::Drain(_, power)
            | Self::Heal(power)
            | Self::Wound(_, power)
            | Self::Regenerate(power)
            | Self::Ward(power)
            | Self::Thorns(_, power)
            | Self::Brand(_, power) => Some(power),
            _ => None,
        }
    }

    /// The same, with its power or amount multiplied.
    pub fn times(mut self, measures: u8) -> Self {
        if let Self::Modify(_, amount) = &mut self {
            *amount = amount.saturating_mul(measures.into());
        } else if let Some(power) = self.power_mut() {
            *power = power.saturating_mul(measures.into());
        }
        self
    }

    /// The status that it gives, and how many stacks.
    pub fn status(self) -> Option<(Id<Status>, u8)> {
        match self {
            Self::Grant(status, stacks) | Self::Afflict(status, stacks) => Some((status, stacks)),
            _ => None,
        }
    }

    /// The kind and power of the damage that it deals at once.
    pub fn damage(self) -> Option<(Element, u16)> {
        match self {
            Self::Damage(element, power) | Self::Drain(element, power) => Some((element, power)),
            _ => None,
        }
    }

    /// The kind of damage that it deals, now or later.
    pub fn element(self) -> Option<Element> {
        match self {
            Self::Wound(element, _) | Self::Thorns(element, _) | Self::Brand(element, _) => {
                Some(element)
            }
            other => other.damage().map(|(element, _)| element),
        }
    }

    /// Whether it is of any use outside a dungeon.
    pub fn helps_in_the_city(self) -> bool {
        use Aspect::{Charge, Plunder, Surprise};
        match self {
            Self::Modify(aspect, amount) => {
                amount > 0 && !aspect.is_martial() && !matches!(aspect, Charge | Plunder | Surprise)
            }
            other => matches!(other, Self::Weather(_) | Self::Create(..)),
        }
    }

    /// Whether its number is zero, so that it changes nothing.
    pub fn is_void(self) -> bool {
        self.power() == Some(0)
            || matches!(
                self,
                Self::Restore(0)
                    | Self::Modify(_, 0)
                    | Self::Revive(0)
                    | Self::Create(_, 0)
                    | Self::Skip(0)
                    | Self::Forewarn(0)
                    | Self::Grant(_, 0)
                    | Self::Afflict(_, 0)
            )
    }
}
