//! Monsters, hirelings, and the creatures that spells summon.

use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::{
    Ability, Class, Colour, Condition, Element, Grade, Icon, Id, Item, Modifier, Requirement, Row,
    SpellList, Tactic, Text, Trigger,
};

/// What sort of creature it is. Some spells touch only one kin, and tactics can ask for it.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "lowercase")]
pub enum Kin {
    /// People, and the hero.
    #[default]
    Folk,
    /// Animals.
    Beast,
    /// The dead that walk.
    Undead,
    /// Things that were made.
    Construct,
    /// Things from elsewhere.
    Demon,
    /// Dragons and their kind.
    Dragon,
}

/// A foe, a hireling, or an ally that a spell summons.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Monster {
    /// Unique in its table. Other content and saves refer to it by this.
    pub id: Text,
    /// What the player sees it called.
    pub name: Text,
    /// A name from `assets/fonts/icons.txt`.
    pub icon: Icon,
    /// The tint with which it is drawn.
    pub colour: Colour,
    /// What sort of creature it is.
    pub kin: Kin,
    /// Sets its level, bonuses, hits and gold.
    pub grade: Grade,
    /// A line of description for the player.
    pub text: Text,
    /// Whether tactics count it as a boss.
    #[serde(default)]
    pub boss: bool,
    /// Percent of the hits usual at its grade. Its gold scales the same way.
    pub hits: NonZeroU16,
    /// The kind and power of its blows.
    pub blow: (Element, u16),
    /// Where it differs from its grade.
    #[serde(default)]
    pub traits: Vec<Modifier>,
    /// The conditions that it cannot suffer.
    #[serde(default)]
    pub immune: Vec<Condition>,
    /// It strikes when none of these applies.
    #[serde(default)]
    pub tactics: Vec<Tactic>,
    /// Items, each with its percent chance.
    #[serde(default)]
    pub drops: Vec<(Id<Item>, u8)>,
    /// The rank in which it stands.
    #[serde(default)]
    pub row: Row,
    /// What it does by itself.
    #[serde(default)]
    pub triggers: Vec<Trigger>,
    /// How it changes as its hits go, in order.
    #[serde(default)]
    pub phases: Vec<BossPhase>,
    /// The lists that `Best` draws on, as far as its level allows. Left out, every Open list.
    #[serde(default)]
    pub lists: Vec<Id<SpellList>>,
    /// It has this class's abilities and triggers.
    #[serde(default)]
    pub class: Option<Id<Class>>,
    /// It has the modifiers, abilities and triggers of these.
    #[serde(default)]
    pub gear: Vec<Id<Item>>,
    /// Given if it can be hired at the Guild.
    #[serde(default)]
    pub hire: Option<Hire>,
}

impl Monster {
    /// The tactics that it follows once it has entered so many phases.
    pub fn tactics_in(&self, phase: u8) -> &[Tactic] {
        let entered = self.phases.iter().take(phase.into());
        entered.filter_map(|phase| phase.tactics.as_deref()).next_back().unwrap_or(&self.tactics)
    }

    /// Every line that it may follow, in any phase.
    pub fn all_tactics(&self) -> impl Iterator<Item = &Tactic> {
        let later = self.phases.iter().filter_map(|phase| phase.tactics.as_ref());
        self.tactics.iter().chain(later.flatten())
    }
}

/// A later part of a fight with one monster.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BossPhase {
    /// It begins when hits first drop under this percent, and healing does not undo it.
    pub below: u8,
    /// Used at once. Its name and text tell the player what has changed.
    pub opens_with: Id<Ability>,
    /// They take the place of those before. Left out, those stay.
    #[serde(default)]
    pub tactics: Option<Vec<Tactic>>,
}

/// The terms on which an adventurer joins the hero.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hire {
    /// The percent of the gold and the practice from each foe that goes to them.
    pub wage: u8,
    /// All of these must be met first.
    #[serde(default)]
    pub needs: Vec<Requirement>,
}
