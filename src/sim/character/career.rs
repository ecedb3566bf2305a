//! Name, class, level and development points.

use bevy::prelude::Component;

use super::{Attainments, Deeds, Grants, StatBonuses};
use crate::{
    content::{Catalog, Class, Id, School},
    sim::{
        city::{ApprenticeHelp, Bargains},
        combat::FightRules,
        magic::{BonusPower, RecoveryRates, Renewal, Repertoire, SpellRoom, Upkeep},
        plan::{March, Reserved},
        skills::Tuition,
    },
};

/// Marks the hero. A world has one. It brings what is derived or granted, and so is not saved.
/// Marks the hero's entity.
#[derive(Default, Component)]
#[require(
    StatBonuses,
    Grants,
    Attainments,
    Tuition,
    Renewal,
    BonusPower,
    SpellRoom,
    RecoveryRates,
    Repertoire,
    Upkeep,
    Bargains,
    Reserved,
    ApprenticeHelp,
    March,
    FightRules
)]
pub struct Player;

/// Who the hero is, as chosen when the career began.
#[derive(Clone, Debug, Component)]
pub struct Identity {
    /// Checked by [`Identity::fault_in`].
    pub name: String,
    /// Sets the costs and caps of ranks.
    pub class: Id<Class>,
    /// Such a hero may be changed at will. The mark never comes off.
    pub playtest: bool,
}

impl Identity {
    /// In characters.
    pub const LONGEST_NAME: usize = 24;

    /// What is wrong with a name, if anything.
    pub fn fault_in(name: &str) -> Option<String> {
        let length = name.trim().chars().count();
        let sound =
            (1..=Self::LONGEST_NAME).contains(&length) && !name.trim().contains(char::is_control);
        (!sound).then(|| format!("A name is 1 to {} characters, on one line.", Self::LONGEST_NAME))
    }
}

/// How far the hero has come, and in which school.
#[derive(Clone, Debug, Component)]
pub struct Career {
    /// Rises as [`LevelXp`] fills.
    pub level: u16,
    /// The school in focus, once one is chosen.
    pub school: Option<Id<School>>,
}

impl Career {
    /// In hundredths.
    pub fn xp_for_next_level(&self, catalog: &Catalog) -> Option<u64> {
        catalog.rules.practice.xp_to_next_level(self.level).map(|xp| xp.saturating_mul(100))
    }
}

/// Towards the next level, in hundredths.
#[derive(Clone, Copy, Debug, Default, Component)]
pub struct LevelXp(pub u64);

/// Unspent development points.
#[derive(Clone, Copy, Debug, Default, Component)]
pub struct DevelopmentPoints(pub u32);

impl DevelopmentPoints {
    /// What a level brings a hero with these stats and deeds.
    pub fn a_level(catalog: &Catalog, bonuses: &StatBonuses, deeds: &Deeds) -> u32 {
        let development = &catalog.rules.development;
        development.dp_for_level(bonuses.of(development.dp_stat), deeds.is_patron())
    }

    /// Adds to the unspent DP, saturating.
    pub fn gain(&mut self, points: u32) {
        self.0 = self.0.saturating_add(points);
    }
}
