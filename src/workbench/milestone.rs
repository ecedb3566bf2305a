//! The moments by which a career's pace is measured.

use strum::{Display, VariantArray};

use crate::{content::Deed, sim::Hero};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Milestone {
    FirstRank,
    FirstFight,
    /// An exam passed or a rank bought.
    FirstBoard,
    Patron,
    Mangar,
    Archmage,
    BillionStat,
}

impl Milestone {
    pub fn reached_by(hero: &Hero) -> Vec<Self> {
        let finale = hero.catalog.rules.finale;
        let reached = |milestone: &Self| match milestone {
            Self::FirstRank => hero.catalog.skills.ids().any(|skill| {
                hero.skills.study(skill).ranks.practice
                    > hero.class().ranks.get(&skill).map_or(0, |&ranks| ranks.into())
            }),
            Self::FirstFight => hero.deeds.count(Deed::FightsWon) > 0,
            Self::FirstBoard => {
                hero.deeds.count(Deed::ExamsPassed) > 0
                    || hero
                        .catalog
                        .skills
                        .ids()
                        .any(|skill| hero.skills.study(skill).ranks.bought > 0)
            }
            Self::Patron => hero.deeds.is_patron(),
            Self::Mangar => {
                hero.requirements.floors_cleared.of(finale) >= hero.catalog[finale].depths()
            }
            Self::Archmage => hero.deeds.is_archmage(),
            Self::BillionStat => hero.stats.values.values().any(|&stat| stat >= 1_000_000_000),
        };
        Self::VARIANTS.iter().copied().filter(reached).collect()
    }
}
