//! Materials, gear and things to eat or drink.

use enum_map::Enum;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::{
    Ability, District, Effect, Element, Grade, Icon, Id, Modifier, Skill, Spell, Text, Trigger,
};

/// Where a piece of gear goes. Each holds one.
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
    /// What blows are struck with.
    Weapon,
    /// The off hand, which a two-handed weapon leaves no room for.
    Shield,
    /// Worn on the body.
    Armour,
    /// Helms and hats.
    Head,
    /// Gloves and gauntlets.
    Hands,
    /// Boots and shoes.
    Feet,
    /// Worn over the armour.
    Cloak,
    /// Worn at the neck.
    Amulet,
    /// Worn on a finger.
    Ring,
    /// The implement of a trade.
    Tool,
    /// A staff or wand.
    Wand,
    /// What is ridden.
    Mount,
}

/// Anything that can be in the pack.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    /// Unique in its table. Other content and saves refer to it by this.
    pub id: Text,
    /// What the player sees it called.
    pub name: Text,
    /// A name from `assets/fonts/icons.txt`.
    pub icon: Icon,
    /// A line of description for the player.
    pub text: Text,
    /// Sets its worth, and the challenge of using its magic.
    pub grade: Grade,
    /// Percent of the grade's gold.
    pub worth: u16,
    /// The district whose shop sells it.
    #[serde(default)]
    pub shop: Option<Id<District>>,
    /// Given if it can be worn.
    #[serde(default)]
    pub gear: Option<Gear>,
    /// What using it up does.
    #[serde(default)]
    pub effects: Vec<Effect>,
    /// How long its lasting effects last.
    #[serde(default)]
    pub seconds: u32,
    /// Given if it is a scroll, a staff or wand, or a rune.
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
    /// Whether using it uses it up, as with food, potions and scrolls.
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

/// What an item does while it is worn.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gear {
    /// Where it is worn.
    pub slot: Slot,
    /// Quality raises the bonuses. On armour, skill in it eases the penalties.
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    /// Given if blows are struck with it.
    #[serde(default)]
    pub weapon: Option<Weapon>,
    /// The skill with which armour or a shield is worn.
    #[serde(default)]
    pub worn_with: Option<Id<Skill>>,
    /// The moves that it gives its bearer.
    #[serde(default)]
    pub abilities: Vec<Id<Ability>>,
    /// What it does by itself.
    #[serde(default)]
    pub triggers: Vec<Trigger>,
}

/// How blows are struck, with gear or with bare hands.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    /// Rolled to attack, and trained by it.
    pub skill: Id<Skill>,
    /// The kind of its damage and criticals.
    pub element: Element,
    /// Percent of the wielder's might.
    pub power: u16,
    /// Leaves no hand for a shield.
    #[serde(default)]
    pub two_handed: bool,
}
