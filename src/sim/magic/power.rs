//! PP pools, and their regeneration.

use std::num::NonZeroU8;

use bevy::prelude::{Component, Deref, DerefMut, Query, Res, Single};
use enum_map::EnumMap;

use crate::{
    content::{Aspect, Content},
    rules::{Pool, Realm, percent, raised},
    sim::{
        character::AspectData,
        city::Equipment,
        engine::Clock,
        plan::{Action, CurrentAction, Setback},
        skills::{Checks, ReadSkills, SkillData, Skills, StudyData},
    },
};

/// A realm in which a fighter has no list or item has a pool of nothing.
#[derive(Clone, Copy, Debug, Default, Component, Deref, DerefMut)]
pub struct PowerPools(pub EnumMap<Realm, Pool>);

impl PowerPools {
    /// Whether no realm has PP to regain.
    pub fn are_full(&self) -> bool {
        self.values().all(Pool::is_full)
    }

    /// Whether any pool is under this percent of its size.
    pub fn any_below(&self, share: u8) -> bool {
        self.values().any(|pool| pool.is_below(share))
    }

    /// The pools that can hold any PP.
    pub fn held(&self) -> impl Iterator<Item = (Realm, &Pool)> {
        self.iter().filter(|(_, pool)| pool.max() > 0)
    }
}

/// The points that plugins add to each pool.
#[derive(Debug, Default, PartialEq, Component)]
pub struct BonusPower(pub EnumMap<Realm, u16>);

/// The percent of its usual pace at which each pool renews. Plugins may slow it.
#[derive(Debug, PartialEq, Component)]
pub struct Renewal {
    /// For each realm, while the hero is free.
    pub at_liberty: EnumMap<Realm, u8>,
    /// For every realm, while the hero serves time.
    pub in_the_cells: u8,
}

impl Default for Renewal {
    fn default() -> Self {
        Self { at_liberty: EnumMap::from_fn(|_| 100), in_the_cells: 100 }
    }
}

/// Millionths of a pool that come back each game hour, in the action under way.
#[derive(Debug, Default, Component)]
pub struct RecoveryRates {
    /// Of each realm's PP.
    pub power: EnumMap<Realm, u64>,
    /// Of hits.
    pub mending: u64,
}

/// PP come back as time passes. Remainders carry, so slicing the time changes nothing.
pub fn regenerate_power(
    content: Res<Content>,
    clock: Res<Clock>,
    characters: Query<(&mut PowerPools, &RecoveryRates)>,
) {
    for (mut pools, rates) in characters {
        for (realm, pool) in pools.iter_mut() {
            pool.regenerate(rates.power[realm], clock.elapsed, content.rules.calendar.hour());
        }
    }
}

/// How fast a character recovers.
#[derive(Clone, Copy)]
pub struct Recovery<'a> {
    /// The bonuses and odds of skill rolls.
    pub checks: Checks<'a>,
    /// What plugins have done to the pace.
    pub renewal: &'a Renewal,
    /// What the hero is doing, which sets the pace.
    pub action: Action,
}

impl Recovery<'_> {
    /// Millionths of a pool regained each game hour when not meditating.
    pub fn regeneration_rate(&self) -> u64 {
        let rules = &self.checks.skills.catalog.rules;
        rules.power.regeneration_rate(
            self.checks.skill_bonus(rules.skills.meditation),
            self.checks.aspects.of(Aspect::Regeneration),
        )
    }

    /// The percent of that at which one realm renews.
    pub fn renewal_share(&self, realm: Realm) -> u8 {
        match self.action {
            Action::Setback(Setback::Cells, _) => self.renewal.in_the_cells,
            _ => self.renewal.at_liberty[realm],
        }
    }

    /// The two together.
    pub fn renewal_rate(&self, realm: Realm) -> u64 {
        percent(self.regeneration_rate(), self.renewal_share(realm))
    }

    /// Millionths of one's hits regained each game hour when not at rest.
    pub fn mending_rate(&self) -> u64 {
        let listed = self.checks.skills.catalog.rules.recovery.mending.get();
        raised(u64::from(listed) * 10_000, self.checks.aspects.of(Aspect::Mending))
    }
}

type Recovering<'a> =
    (SkillData<'a>, AspectData<'a>, &'a Renewal, &'a PowerPools, &'a mut RecoveryRates);

/// Meditation's bonus raises the rate of PP, and meditating or resting multiplies it.
pub fn set_recovery_rates(
    content: Res<Content>,
    current: Res<CurrentAction>,
    characters: Query<Recovering>,
    studies: Query<StudyData>,
) {
    let (rules, action) = (&content.rules, current.action);
    let times = |applies, factor: NonZeroU8| if applies { u64::from(factor.get()) } else { 1 };
    for (skills, aspects, renewal, pools, mut rates) in characters {
        let checks = Checks::sheltered(Skills::new(&content, &studies, skills), aspects.into());
        let recovery = Recovery { checks, renewal, action };
        // Full pools stay full until the next event, so their rate is not worth working out.
        if !pools.are_full() {
            let power = recovery.regeneration_rate()
                * times(action.is_meditation(), rules.power.meditating);
            rates.power = EnumMap::from_fn(|realm| percent(power, recovery.renewal_share(realm)));
        }
        rates.mending =
            recovery.mending_rate() * times(action.is_restful(), rules.recovery.resting);
    }
}

pub(super) fn size_power_pools(
    skills: ReadSkills,
    hero: Single<(&Equipment, &BonusPower, &mut PowerPools)>,
) {
    let (skills, (equipment, bonus, mut pools)) = (skills.get(), hero.into_inner());
    let (catalog, class) = (skills.catalog, &skills.catalog[skills.class]);
    for (realm, pool) in pools.iter_mut() {
        let lists = catalog.lists.iter().filter(|(_, list)| list.realm == realm);
        let castable = || lists.clone().map(|(list, _)| skills.castable(list));
        let has_item =
            equipment.charged_gear(catalog).any(|(_, spell, _)| catalog.realm_of(spell) == realm);
        let size = if has_item || castable().any(|rank| rank > 0) {
            let stat_bonus = skills.stat_bonus(catalog.rules.realms[realm].stat);
            catalog.rules.power.pool_size(
                class.base_pp,
                class.pp_multiplier,
                stat_bonus,
                castable(),
            ) + u32::from(bonus.0[realm])
        } else {
            0
        };
        // A pool that a wand brings starts empty, or putting it down and up would refill it.
        let borrowed = has_item && pool.max() == 0;
        pool.resize(size);
        if borrowed {
            pool.lose(size.into());
        }
    }
}
