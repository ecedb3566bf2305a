//! The Masters' Hall: techniques, merchants, and the temple's cases.

use std::num::{NonZeroU8, NonZeroU16};

use enum_map::{Enum, EnumMap};
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::{
    content::{
        Category, Condition, District, Door, Effect, Grade, Icon, Id, Item, Modifier, Price,
        Requirement, Skill, Text,
    },
    rules::Stat,
};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HallRules {
    pub door: Door,
    pub mastery: u8,
    pub highest: u8,
    pub leaves: EnumMap<Rarity, (Vec<Requirement>, Price)>,
    pub session_seconds: NonZeroU16,
    pub session_fee: u16,
    pub session_share: u8,
    pub most_readied: u8,
    pub point_share: u8,
    pub missiles: Id<Category>,
    pub related: Vec<(Id<Skill>, Id<Skill>)>,
    pub related_share: u8,
    pub haggling: Haggling,
    pub manuals: Manuals,
    pub temple: TempleRules,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Haggling {
    pub skill: Id<Skill>,
    pub language_times: u8,
    /// The least margin for each percent of the spread, lowest first.
    pub bands: Vec<(u8, u8)>,
    pub gift_from: u8,
    pub restock_hours: NonZeroU16,
}

impl Haggling {
    /// The percent of the spread that a margin wins.
    pub fn share_at(&self, margin: i32) -> u8 {
        self.bands.iter().rfind(|band| margin >= band.0.into()).map_or(0, |band| band.1)
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manuals {
    pub teaching: Id<Technique>,
    pub writing: Id<Technique>,
    pub price: Price,
    pub learning: u8,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TempleRules {
    pub seconds: NonZeroU16,
    pub exorcism: Id<Technique>,
    pub power_stat: Stat,
    /// Each one's exorcism and power.
    pub acolytes: Vec<(u8, u8)>,
    pub strikes_borne: NonZeroU8,
    pub wound: u8,
    pub brewing: Id<Skill>,
    pub even_odds: u8,
    pub wrong_antidote_share: u8,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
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
pub enum Rarity {
    #[default]
    Common,
    Uncommon,
    Rare,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Technique {
    pub id: Text,
    pub name: Text,
    pub icon: Icon,
    pub text: Text,
    /// The best of these must be mastered first, if it is `gated`, and is trained by a session.
    pub skills: Vec<Id<Skill>>,
    #[serde(default)]
    pub gated: bool,
    #[serde(default)]
    pub difficult: bool,
    #[serde(default)]
    pub rarity: Rarity,
    /// Modifies its experience rolls.
    pub stat: Stat,
    #[serde(rename = "knack")]
    pub effect: TechniqueEffect,
}

/// What a technique does. Points are damage, each a share of the weapon's blow.
#[derive(Debug, PartialEq, Deserialize)]
pub enum TechniqueEffect {
    /// Before a blow: sweeps a lesser guard aside, for so much attack a point left over.
    Strike(u8),
    /// On every blow, a point for each of its value past 20.
    MightyBlow,
    /// On a blow, a point for each so much of its value.
    Precision(NonZeroU8),
    /// On a blow: another, of so many points.
    Flurry(u8),
    /// On a blow: what the better of two d6 has over the first, in points.
    BetterDie { missile: bool },
    /// On a shot: a further arrow for each so much of its value, each at half skill for so many points.
    ArrowRain(NonZeroU8, u8),
    /// On a blow, for a PP if there is one: half of what the foe's protection took off.
    DeathStrike,
    /// A plain hit becomes a critical.
    SneakAttack,
    /// As a fight opens: effects on the foe in front, for so many seconds.
    Opening(Vec<Effect>, u8),
    /// Blocks a bolt.
    MissileParry,
    /// Shrugs off a condition as it comes.
    Shrug(Condition),
    /// Each round, when hurt: heals a point, for a PP.
    SelfHeal,
    /// Each aspect rises by the given amount for each so much of its value.
    #[serde(rename = "Standing")]
    Modifiers(Vec<Modifier>, NonZeroU8),
    /// Shortens the walk between rooms by so many percent for each of its value.
    March(u8),
    /// Readies one more ward for tactics for each so much of its value.
    Capacity(NonZeroU8),
    /// Spells on oneself reach one ally for each so much of its value.
    Distance(NonZeroU8),
    /// Spells on oneself last so many percent longer for each of its value past the first number.
    Time(u8, u8),
    /// One more spell is kept up for each so much of its value.
    Maintain(NonZeroU8),
    /// Its value is used elsewhere: a language, teaching, writing or exorcism.
    Lore,
}

impl TechniqueEffect {
    /// Only so many of these are in hand at once.
    pub fn must_be_readied(&self) -> bool {
        !matches!(
            self,
            Self::Capacity(_) | Self::Distance(_) | Self::Time(..) | Self::Maintain(_) | Self::Lore
        )
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Merchant {
    pub id: Text,
    pub name: Text,
    pub icon: Icon,
    pub text: Text,
    /// A bargain covers this district's shop, and whatever the hero sells.
    pub district: Id<District>,
    pub value: u8,
    #[serde(default)]
    pub language: Option<Id<Technique>>,
    pub gift: (Id<Item>, u8),
}

/// Someone who is brought to the temple.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Case {
    pub id: Text,
    pub name: Text,
    pub icon: Icon,
    pub text: Text,
    pub grade: Grade,
    /// The spirit's power, or the poison's potency.
    pub power: u8,
    /// A poison has one. A spirit has none.
    #[serde(default)]
    pub antidote: Option<Id<Item>>,
    /// Percent of the grade's gold.
    pub gold: u16,
}
