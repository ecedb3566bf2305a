//! Tells which milestones a hero has reached.

use strum::VariantArray;

use crate::{
    content::{Deed, Milestone},
    sim::Hero,
};

/// Those that the hero's state shows. No record keeps the first roll, so it is never among them.
pub(crate) fn reached(hero: &Hero) -> impl Iterator<Item = Milestone> {
    Milestone::VARIANTS.iter().copied().filter(|&milestone| has_reached(hero, milestone))
}

fn has_reached(hero: &Hero, milestone: Milestone) -> bool {
    let (finale, mut skills) = (hero.catalog.rules.finale, hero.catalog.skills.ids());
    let ranks = |skill| hero.skills.study(skill).ranks;
    match milestone {
        Milestone::FirstRoll => false,
        Milestone::FirstRank => skills.any(|skill| {
            ranks(skill).practice > hero.class().ranks.get(&skill).map_or(0, |&first| first.into())
        }),
        Milestone::FirstFight => hero.deeds.count(Deed::FightsWon) > 0,
        Milestone::FirstBoard => {
            hero.deeds.count(Deed::ExamsPassed) > 0 || skills.any(|skill| ranks(skill).bought > 0)
        }
        Milestone::Patron => hero.deeds.is_patron(),
        Milestone::Mangar => {
            hero.requirements.floors_cleared.of(finale) >= hero.catalog[finale].depths()
        }
        Milestone::Archmage => hero.deeds.is_archmage(),
        Milestone::BillionStat => hero.stats.values.values().any(|&stat| stat >= 1_000_000_000),
    }
}
