//! Materials, gear and things to eat or drink.

use enum_map::Enum;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::{District, Effect, Element, Grade, Icon, Id, Modifier, Skill, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Enum, Display, VariantArray, Serialize, Deserialize)]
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
}

impl Item {
    pub fn is_consumable(&self) -> bool {
        !self.effects.is_empty()
    }

    /// Materials are all alike; finished goods are better or worse.
    pub fn has_quality(&self) -> bool {
        self.gear.is_some() || self.is_consumable()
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
