//! The four companion systems. Each has a file of rules, and content without that file lacks it.

mod academy;
mod hall;
mod harbor;
mod scriptorium;

pub use academy::{AcademyRules, Aptitude, CourseRules, First, PitDie, PitRules, Rival, Talent};
use enum_map::Enum;
pub use hall::{
    Case, Haggling, HallRules, Manuals, Merchant, Rarity, Technique, TechniqueEffect, TempleRules,
};
pub use harbor::{CrewTrait, HarborRules, Hazard, Help, TraitKind, Voyage};
pub use scriptorium::{
    Design, MOST_MOTIFS, Motif, Pace, RESEARCHED_SPELLS, ResearchRules, ScriptoriumRules,
    SpellDesign, Teacher, Winning,
};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Icon, Id, Item, Requirement, Text};

/// The place of one companion system.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Enum, VariantArray, Serialize, Deserialize,
)]
pub enum Venue {
    /// Karma, talents, courses and the Pit.
    Academy,
    /// Books, teachers and research.
    Scriptorium,
    /// Techniques, haggling, manuals and the temple's cases.
    Hall,
    /// The skyship.
    Harbor,
}

impl Venue {
    pub(super) fn file(self) -> String {
        format!("companions/{self:?}.ron").to_lowercase()
    }
}

/// How a venue is known, and when it opens.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Door {
    /// What the player sees it called.
    pub name: Text,
    /// A name from `assets/fonts/icons.txt`.
    pub icon: Icon,
    /// Under its name.
    pub motto: Text,
    /// Told when it opens.
    pub welcome: Text,
    /// It opens when all of these are met.
    pub needs: Vec<Requirement>,
}

/// Gold and goods, paid together.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Price {
    /// In whole pieces.
    pub gold: u64,
    /// Items and their counts. The plainest are taken first.
    pub goods: Vec<(Id<Item>, u16)>,
}

/// The rules of each companion system that the content has.
#[derive(Debug, Default)]
pub struct Companions {
    /// From `companions/scriptorium.ron`.
    pub scriptorium: Option<ScriptoriumRules>,
    /// From `companions/hall.ron`.
    pub hall: Option<HallRules>,
    /// From `companions/academy.ron`.
    pub academy: Option<AcademyRules>,
    /// From `companions/harbor.ron`.
    pub harbor: Option<HarborRules>,
}

impl Companions {
    /// A venue's door, or `None` if the content lacks the system.
    pub fn door(&self, venue: Venue) -> Option<&Door> {
        Some(match venue {
            Venue::Scriptorium => &self.scriptorium.as_ref()?.door,
            Venue::Hall => &self.hall.as_ref()?.door,
            Venue::Academy => &self.academy.as_ref()?.door,
            Venue::Harbor => &self.harbor.as_ref()?.door,
        })
    }
}
