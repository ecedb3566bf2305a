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

/// The spells in a researched list, and the most motifs in one of them.
pub const RESEARCHED_SPELLS: usize = 6;
pub const MOST_MOTIFS: usize = 3;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScriptoriumRules {
    pub door: Door,
    pub books: EnumMap<Realm, (Text, Price)>,
    pub bookless_share: u8,
    pub points_a_level: u8,
    pub taught_share: u8,
    pub trap_skill: Id<Skill>,
    pub lock_skill: Id<Skill>,
    pub traps: Id<Consequences>,
    pub research: ResearchRules,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ResearchRules {
    pub needs: Vec<Requirement>,
    pub skill: Id<Skill>,
    pub price: Price,
    pub hours: u16,
    pub barred_hours: u16,
    /// The percent of the time, and of the skill.
    pub paces: EnumMap<Pace, (u8, u8)>,
    pub budgets: [u8; RESEARCHED_SPELLS],
    pub icon: Icon,
    pub colour: Colour,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Enum, Display, VariantArray, Deserialize)]
pub enum Pace {
    Hasty,
    #[default]
    Steady,
    Patient,
}

/// A grimoire or a superior, which makes some circles of some lists cheaper.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Teacher {
    pub id: Text,
    pub name: Text,
    pub icon: Icon,
    pub text: Text,
    /// Each list, with the highest circle that is taught.
    pub teaches: Vec<(Id<SpellList>, u8)>,
    pub won_by: Winning,
}

#[derive(Debug, Deserialize)]
pub enum Winning {
    /// Taken from a rival, and locked and trapped at their grade.
    Grimoire(Id<Monster>),
    Quest(Vec<Requirement>, Price),
}

/// An effect from which a researched spell is built.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Motif {
    pub id: Text,
    pub name: Text,
    pub icon: Icon,
    pub target: Target,
    /// At one measure. More measures multiply its number.
    pub effect: Effect,
    #[serde(default)]
    pub seconds: u32,
    /// Of the spell's budget, for each measure.
    pub price: std::num::NonZeroU8,
    pub most: u8,
}

/// A list as its author wrote it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Design {
    pub name: String,
    pub realm: Realm,
    pub spells: [SpellDesign; RESEARCHED_SPELLS],
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SpellDesign {
    pub name: String,
    /// Each with its measures.
    pub motifs: ArrayVec<(Id<Motif>, u8), MOST_MOTIFS>,
}

impl SpellDesign {
    pub fn price(&self, catalog: &Catalog) -> u32 {
        let price = |&(motif, measures): &(Id<Motif>, u8)| {
            u32::from(catalog[motif].price.get()) * u32::from(measures)
        };
        self.motifs.iter().map(price).sum()
    }

    pub fn target(&self, catalog: &Catalog) -> Option<Target> {
        self.motifs.first().map(|&(motif, _)| catalog[motif].target)
    }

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
