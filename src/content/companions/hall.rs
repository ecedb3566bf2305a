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

/// The constants of `companions/hall.ron`. A value is rolled under on a d20.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HallRules {
    /// Its name and welcome, and what opens it.
    pub door: Door,
    /// The value that a gated technique asks of its skill.
    pub mastery: u8,
    /// The highest value that a technique reaches.
    pub highest: u8,
    /// What the guild asks before it allows each rarity.
    pub leaves: EnumMap<Rarity, (Vec<Requirement>, Price)>,
    /// The length of a session, in real seconds.
    pub session_seconds: NonZeroU16,
    /// A session costs this times the square of the value that it might bring.
    pub session_fee: u16,
    /// The percent that a session gives of the XP that its skill would earn at a task.
    pub session_share: u8,
    /// How many techniques can be in hand at once.
    pub most_readied: u8,
    /// A point of damage, as a percent of the weapon's plain blow.
    pub point_share: u8,
    /// The category of the weapons that shoot.
    pub missiles: Id<Category>,
    /// Pairs of skills, each of which props up the other's rank bonus.
    pub related: Vec<(Id<Skill>, Id<Skill>)>,
    /// The rank bonus of each of a pair is at least this percent of the other's.
    pub related_share: u8,
    /// The terms of bargaining with merchants.
    pub haggling: Haggling,
    /// The terms of writing for apprentices.
    pub manuals: Manuals,
    /// The terms of exorcisms and cures.
    pub temple: TempleRules,
}

/// An opposed d20 roll for a share of a merchant's spread.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Haggling {
    /// Gives the hero's value.
    pub skill: Id<Skill>,
    /// With a foreigner, the value is at most so many times that of the language.
    pub language_times: u8,
    /// The least margin for each percent of the spread, lowest first.
    pub bands: Vec<(u8, u8)>,
    /// The least margin that also wins the merchant's gift.
    pub gift_from: u8,
    /// Game hours until the merchant will haggle again.
    pub restock_hours: NonZeroU16,
}

impl Haggling {
    /// The percent of the spread that a margin wins.
    pub fn share_at(&self, margin: i32) -> u8 {
        self.bands.iter().rfind(|band| margin >= band.0.into()).map_or(0, |band| band.1)
    }
}

/// Books that speed apprentices, until they know as much as the book.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manuals {
    /// One of the two techniques that limit a manual's value.
    pub teaching: Id<Technique>,
    /// The other technique that limits it.
    pub writing: Id<Technique>,
    /// Paid for each manual written.
    pub price: Price,
    /// The percent added to the XP of an apprentice who reads one.
    pub learning: u8,
}

/// How spirits are cast out, and poisons cured.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TempleRules {
    /// The length of a case, in real seconds.
    pub seconds: NonZeroU16,
    /// The technique that is rolled against a spirit.
    pub exorcism: Id<Technique>,
    /// The stat behind the hero's power against one.
    pub power_stat: Stat,
    /// Each one's exorcism and power.
    pub acolytes: Vec<(u8, u8)>,
    /// The hero gives up after so many of a spirit's strikes.
    pub strikes_borne: NonZeroU8,
    /// The percent of the hero's hits that each strike takes.
    pub wound: u8,
    /// The skill behind a brew's potency.
    pub brewing: Id<Skill>,
    /// A cure is rolled under this, plus the brew's potency, less the poison's.
    pub even_odds: u8,
    /// The percent of its potency that a makeshift antidote has.
    pub wrong_antidote_share: u8,
}

/// Which of the guild's leaves a technique needs.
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
    /// Allowed from the start.
    #[default]
    Common,
    /// Needs the first leave.
    Uncommon,
    /// Needs the second leave.
    Rare,
}

/// A trick that a master teaches, with a value to roll under on a d20.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Technique {
    /// Unique in its table. Other content and saves refer to it by this.
    pub id: Text,
    /// What the player sees it called.
    pub name: Text,
    /// A name from `assets/fonts/icons.txt`.
    pub icon: Icon,
    /// A line of description for the player.
    pub text: Text,
    /// The best of these must be mastered first, if it is `gated`, and is trained by a session.
    pub skills: Vec<Id<Skill>>,
    /// Whether one of its skills must be mastered first.
    #[serde(default)]
    pub gated: bool,
    /// Whether it improves only on a modified 20.
    #[serde(default)]
    pub difficult: bool,
    /// The leave that it needs.
    #[serde(default)]
    pub rarity: Rarity,
    /// Modifies its experience rolls.
    pub stat: Stat,
    /// What it does. Files call this `knack`.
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
    BetterDie {
        /// Whether it is for weapons that shoot, or for those that do not.
        missile: bool,
    },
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

/// Someone to haggle with.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Merchant {
    /// Unique in its table. Other content and saves refer to it by this.
    pub id: Text,
    /// What the player sees it called.
    pub name: Text,
    /// A name from `assets/fonts/icons.txt`.
    pub icon: Icon,
    /// A line of description for the player.
    pub text: Text,
    /// A bargain covers this district's shop, and whatever the hero sells.
    pub district: Id<District>,
    /// What they roll under, against the hero.
    pub value: u8,
    /// The technique that is their tongue, if they are foreign.
    #[serde(default)]
    pub language: Option<Id<Technique>>,
    /// What a wide margin wins besides, and how many.
    pub gift: (Id<Item>, u8),
}

/// Someone who is brought to the temple.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Case {
    /// Unique in its table. Other content and saves refer to it by this.
    pub id: Text,
    /// What the player sees it called.
    pub name: Text,
    /// A name from `assets/fonts/icons.txt`.
    pub icon: Icon,
    /// A line of description for the player.
    pub text: Text,
    /// Sets its gold and XP.
    pub grade: Grade,
    /// The spirit's power, or the poison's potency.
    pub power: u8,
    /// A poison has one. A spirit has none.
    #[serde(default)]
    pub antidote: Option<Id<Item>>,
    /// Percent of the grade's gold.
    pub gold: u16,
}
