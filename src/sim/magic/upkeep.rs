//! Keeps chosen spells up, and staves and wands charged, whatever the hero is doing.

use bevy::prelude::{Component, Deref, Query, Res, Single};

use super::{Recovery, Renewal, Spellbook, casting::cast_at_will};
use crate::{
    content::{Effect, Id, Slot, Spell},
    rules::{Realm, percent},
    sim::{
        city::{Charges, Equipment, Pack},
        combat::{Arena, AsFighter, Expedition, HERO, Usefulness, spell_duration},
        plan::{Action, CurrentAction, listed_length},
        skills::{Checks, ReadSkills, SkillData, Skills, StudyData},
    },
};

/// Spells that are recast whenever they lapse, outside a fight.
#[derive(Clone, Debug, Default, Component, Deref)]
pub struct KeptSpells(pub Vec<Id<Spell>>);

/// Derived: what there is to keep up.
#[derive(Debug, Default, Component)]
pub(crate) struct Upkeep {
    /// The kept spells that are known, and those of them that are of use outside a dungeon.
    anywhere: Vec<Id<Spell>>,
    in_the_city: Vec<Id<Spell>>,
    /// Each staff and wand in hand, with its spell and the charges that it can hold.
    charged: Vec<(Slot, Id<Spell>, u8)>,
}

impl Upkeep {
    fn spells(&self, in_a_dungeon: bool) -> &[Id<Spell>] {
        if in_a_dungeon { &self.anywhere } else { &self.in_the_city }
    }

    /// Whether any spell is to be kept up where the hero now is.
    pub fn is_needed(&self, expedition: &Expedition) -> bool {
        !self.spells(expedition.0.is_some()).is_empty()
    }

    /// Whether a spell that should be up waits only for PP.
    pub fn is_starved<F: AsFighter>(&self, spellbook: Spellbook, judge: Usefulness<F>) -> bool {
        let starved = |&spell: &Id<Spell>| {
            spellbook.has_power_for(spell).is_err()
                && judge.spell_does_good(HERO, HERO, spell)
                && spellbook.may_drill(spell).is_ok()
        };
        self.spells(judge.scene.expedition.0.is_some()).iter().any(starved)
    }

    /// Whether the spells kept up in a realm would take over half of what meditation brings.
    pub fn outruns_meditation(
        &self,
        spellbook: Spellbook,
        recovery: Recovery,
        realm: Realm,
    ) -> bool {
        let (catalog, body) = (spellbook.skills.catalog, spellbook.body);
        let sitting = listed_length(catalog, Action::Meditate);
        let hourly = |&spell: &Id<Spell>| {
            u64::from(spellbook.spell_cost(spell)) * catalog.rules.calendar.hour() * 1_000_000
                / spell_duration(catalog, body.aspects(), spell).max(sitting)
        };
        let drain: u64 =
            self.in_the_city.iter().filter(|&&id| catalog.realm_of(id) == realm).map(hourly).sum();
        let rate = recovery
            .renewal_rate(realm)
            .saturating_mul(catalog.rules.power.meditating.get().into());
        drain > percent(rate.saturating_mul(body.pools[realm].max().into()), 50_u8)
    }
}

pub(super) fn derive_upkeep(
    skills: ReadSkills,
    hero: Single<(&Equipment, &mut KeptSpells, &mut Upkeep)>,
) {
    let (skills, (equipment, mut kept, mut upkeep)) = (skills.get(), hero.into_inner());
    let catalog = skills.catalog;
    // New research or new content may have turned a kept spell against foes.
    kept.0.retain(|&spell| !catalog[spell].is_hostile());
    let anywhere: Vec<_> = kept.iter().copied().filter(|&spell| skills.knows(spell)).collect();
    let in_the_city = anywhere
        .iter()
        .copied()
        .filter(|&spell| helps_in_the_city(&catalog[spell].effects))
        .collect();
    *upkeep = Upkeep { anywhere, in_the_city, charged: equipment.charged_gear(catalog).collect() };
}

pub(crate) fn helps_in_the_city(effects: &[Effect]) -> bool {
    effects.iter().any(|effect| effect.helps_in_the_city())
}

/// A run condition.
pub(super) fn keeps_spells(upkeep: Single<&Upkeep>, expedition: Res<Expedition>) -> bool {
    upkeep.is_needed(&expedition)
}

pub(super) fn keep_spells_up(
    arena: Arena,
    current: Res<CurrentAction>,
    hero: Single<(SkillData, &Upkeep, &Renewal, &Pack)>,
    studies: Query<StudyData>,
) {
    let (battle, action, (skills, upkeep, renewal, pack)) =
        (&mut arena.open(), current.action, *hero);
    let skills = Skills::new(battle.catalog, &studies, skills);
    // Wards wait while the hero rests in a dungeon, since nothing attacks a camp.
    for &spell in upkeep.spells(action.is_work() && battle.expedition.0.is_some()) {
        let spellbook = Spellbook { skills, body: battle.at(HERO) };
        // Meditation must end in a full pool. So it pays for spells only as each sitting begins,
        // and only if it regains far more than they take.
        let spoils_meditation = || {
            let recovery = Recovery {
                checks: Checks::sheltered(skills, spellbook.body.aspects()),
                renewal,
                action,
            };
            action.is_meditation()
                && (current.began < battle.now
                    || upkeep.outruns_meditation(
                        spellbook,
                        recovery,
                        skills.catalog.realm_of(spell),
                    ))
        };
        if (Usefulness { scene: battle.scene(), pack }).spell_does_good(HERO, HERO, spell)
            && spellbook.has_power_for(spell).is_ok()
            && !spoils_meditation()
        {
            cast_at_will(battle, skills, spell);
        }
    }
}

/// A run condition.
pub(super) fn lacks_charges(hero: Single<(&Upkeep, &Charges)>) -> bool {
    hero.0.charged.iter().any(|&(slot, _, most)| hero.1.of(slot) < most)
}

pub(super) fn recharge_gear(
    arena: Arena,
    skills: ReadSkills,
    hero: Single<(&Upkeep, &mut Charges)>,
) {
    let (battle, (upkeep, mut charges)) = (&mut arena.open(), hero.into_inner());
    for &(slot, spell, most) in &upkeep.charged {
        let cost = Spellbook { skills: skills.get(), body: battle.at(HERO) }.charge_cost(spell);
        let pool = &mut battle.sides[HERO].pools[battle.catalog.realm_of(spell)];
        while charges.of(slot) < most && pool.current() >= cost {
            pool.lose(cost.into());
            *charges.entry(slot).or_default() += 1;
        }
    }
}
