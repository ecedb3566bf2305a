//! Books, teachers, and the stuff of a researched list.

use arrayvec::ArrayVec;
use enum_map::{Enum, EnumMap};
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::{
    content::{
        Catalog, Colour, Consequences, Door, Effect, Icon, Id, Monster, Price, Requirement, Skill,
        SpellList, Target, Text,
    },
    rules::Realm,
};

/// The spells in a researched list.
pub const RESEARCHED_SPELLS: usize = 6;
/// The most motifs in one researched spell.
pub const MOST_MOTIFS: usize = 3;

/// The constants of `companions/scriptorium.ron`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScriptoriumRules {
    /// Its name and welcome, and what opens it.
    pub door: Door,
    /// The name of each realm's book, and the price of binding it.
    pub books: EnumMap<Realm, (Text, Price)>,
    /// The percent of its pace at which a pool renews without its book.
    pub bookless_share: u8,
    /// The most PP that karma can buy in each pool, for each level.
    pub points_a_level: u8,
    /// The percent of the DP and the fee that is left, in circles that a teacher knows.
    pub taught_share: u8,
    /// Rolled against a grimoire's trap.
    pub trap_skill: Id<Skill>,
    /// Rolled against a grimoire's lock.
    pub lock_skill: Id<Skill>,
    /// What each outcome at the trap brings.
    pub traps: Id<Consequences>,
    /// The terms of writing a list of one's own.
    pub research: ResearchRules,
}

/// What it takes to research a list, and what the list may hold.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ResearchRules {
    /// All of these must be met first.
    pub needs: Vec<Requirement>,
    /// Rolled when the research ends.
    pub skill: Id<Skill>,
    /// Paid as it begins.
    pub price: Price,
    /// Its length in game hours, at the full pace.
    pub hours: u16,
    /// Game hours for which a failure bars another try.
    pub barred_hours: u16,
    /// The percent of the time, and of the skill.
    pub paces: EnumMap<Pace, (u8, u8)>,
    /// What each spell may spend on motifs, in the list's order.
    pub budgets: [u8; RESEARCHED_SPELLS],
    /// The icon of every researched list.
    pub icon: Icon,
    /// The tint of every researched list.
    pub colour: Colour,
}

/// How research trades time for the odds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Enum, Display, VariantArray, Deserialize)]
pub enum Pace {
    /// Sooner, with less of the skill.
    Hasty,
    /// The usual time, and the whole skill.
    #[default]
    Steady,
    /// Later, with more than the skill.
    Patient,
}

/// A grimoire or a superior, which makes some circles of some lists cheaper.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Teacher {
    /// Unique in its table. Other content and saves refer to it by this.
    pub id: Text,
    /// What the player sees it called.
    pub name: Text,
    /// A name from `assets/fonts/icons.txt`.
    pub icon: Icon,
    /// A line of description for the player.
    pub text: Text,
    /// Each list, with the highest circle that is taught.
    pub teaches: Vec<(Id<SpellList>, u8)>,
    /// What the hero must do to be taught.
    pub won_by: Winning,
}

/// How a teacher is won.
#[derive(Debug, Deserialize)]
pub enum Winning {
    /// Taken from a rival, and locked and trapped at their grade.
    Grimoire(Id<Monster>),
    /// An errand: what must be true, and what must be handed in.
    Quest(Vec<Requirement>, Price),
}

/// An effect from which a researched spell is built.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Motif {
    /// Unique in its table. Other content and saves refer to it by this.
    pub id: Text,
    /// What the player sees it called.
    pub name: Text,
    /// A name from `assets/fonts/icons.txt`.
    pub icon: Icon,
    /// All the motifs of one spell must share it.
    pub target: Target,
    /// At one measure. More measures multiply its number.
    pub effect: Effect,
    /// How long its effect lasts, if it is a lasting one.
    #[serde(default)]
    pub seconds: u32,
    /// Of the spell's budget, for each measure.
    pub price: std::num::NonZeroU8,
    /// The most measures that one spell can take.
    pub most: u8,
}

/// A list as its author wrote it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Design {
    /// The name that the player gave the list.
    pub name: String,
    /// Whose pool pays for its spells.
    pub realm: Realm,
    /// In the list's order.
    pub spells: [SpellDesign; RESEARCHED_SPELLS],
}

/// One spell of a researched list.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SpellDesign {
    /// The name that the player gave it.
    pub name: String,
    /// Each with its measures.
    pub motifs: ArrayVec<(Id<Motif>, u8), MOST_MOTIFS>,
}

impl SpellDesign {
    /// What its motifs take from the spell's budget.
    pub fn price(&self, catalog: &Catalog) -> u32 {
        let price = |&(motif, measures): &(Id<Motif>, u8)| {
            u32::from(catalog[motif].price.get()) * u32::from(measures)
        };
        self.motifs.iter().map(price).sum()
    }

    /// That of its first motif, or `None` if it has none.
    pub fn target(&self, catalog: &Catalog) -> Option<Target> {
        self.motifs.first().map(|&(motif, _)| catalog[motif].target)
    }

    /// Each motif's effect, multiplied by its measures.
    pub fn effects(&self, catalog: &Catalog) -> Vec<Effect> {
        self.motifs.iter().map(|&(motif, measures)| catalog[motif].effect.times(measures)).collect()
    }

    /// A spell lasts as long as its briefest motif.
    pub fn seconds(&self, catalog: &Catalog) -> u32 {
        let lasting = self
            .motifs
            .iter()
            .map(|&(motif, _)| &catalog[motif])
            .filter(|motif| motif.effect.lasts());
        lasting.map(|motif| motif.seconds).min().unwrap_or(0)
    }

    /// Whether it has motifs, each once and within its measures, and all with one target.
    pub fn is_coherent(&self, catalog: &Catalog) -> bool {
        let sound = |(place, &(id, measures)): (usize, &(Id<Motif>, u8))| {
            (1..=catalog[id].most).contains(&measures)
                && Some(catalog[id].target) == self.target(catalog)
                && self.motifs[..place].iter().all(|&(earlier, _)| earlier != id)
        };
        !self.motifs.is_empty() && self.motifs.iter().enumerate().all(sound)
    }
}
