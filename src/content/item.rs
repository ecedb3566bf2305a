//! Materials, gear and things to eat or drink.

use enum_map::Enum;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::{District, Effect, Element, Grade, Icon, Id, Modifier, Skill, Spell, Text};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Enum,
    Display,
    VariantArray,
    Serialize,
    Deserialize,
)]
pub enum Slot {
    Weapon,
    Shield,
    Armour,
    Head,
    Hands,
    Feet,
    Cloak,
    Amulet,
    Ring,
    Tool,
    Wand,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub id: Text,
    pub name: Text,
    pub icon: Icon,
    pub text: Text,
    pub grade: Grade,
    /// Percent of the grade's gold.
    pub worth: u16,
    /// The district whose shop sells it.
    #[serde(default)]
    pub shop: Option<Id<District>>,
    #[serde(default)]
    pub gear: Option<Gear>,
    /// What using it up does.
    #[serde(default)]
    pub effects: Vec<Effect>,
    /// How long its lasting effects last.
    #[serde(default)]
    pub seconds: u32,
    #[serde(default)]
    pub magic: Option<Magic>,
}

/// The magic that anyone with the right skill can get out of an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Magic {
    /// Casts a spell once.
    Scroll(Id<Spell>),
    /// Gear that casts a spell, and holds so many charges. Its bearer's PP refills them.
    Charged(Id<Spell>, std::num::NonZeroU8),
    /// Inscribed on the gear in a slot, where its `effects` wake as a fight begins.
    Rune(Slot),
}

impl Item {
    pub fn is_consumable(&self) -> bool {
        match self.magic {
            Some(magic) => matches!(magic, Magic::Scroll(_)),
            None => !self.effects.is_empty(),
        }
    }

    /// The spell of a scroll, staff or wand.
    pub fn spell(&self) -> Option<Id<Spell>> {
        match self.magic? {
            Magic::Scroll(spell) | Magic::Charged(spell, _) => Some(spell),
            Magic::Rune(_) => None,
        }
    }

    /// Materials are all alike; finished goods are better or worse.
    pub fn has_quality(&self) -> bool {
        self.gear.is_some() || (self.magic.is_none() && self.is_consumable())
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gear {
    pub slot: Slot,
    /// Quality raises the bonuses. On armour, skill in it eases the penalties.
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    #[serde(default)]
    pub weapon: Option<Weapon>,
    /// The skill with which armour or a shield is worn.
    #[serde(default)]
    pub worn_with: Option<Id<Skill>>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    pub skill: Id<Skill>,
    pub element: Element,
    /// Percent of the wielder's might.
    pub power: u16,
    /// Leaves no hand for a shield.
    #[serde(default)]
    pub two_handed: bool,
}
