//! The numbers with which a fighter fights.

use bevy::prelude::Component;
use enum_map::EnumMap;

use crate::{
    content::{Aspect, Catalog, Element, Id, Skill, Slot, Weapon},
    rules::{Realm, percent, raised},
    sim::*,
};

/// Before aspects, which are added as they are used.
#[derive(Debug, Default, Component)]
pub struct Prowess {
    pub level: i32,
    /// The bonus of a weapon or bolt, and the number of stats in it.
    pub weapon: (i32, usize),
    pub bolts: (i32, usize),
    pub lists: EnumMap<Realm, i32>,
    pub will: i32,
    pub defence: i32,
    /// Added to defence for each of an attacker's stats after the first.
    pub defence_a_stat: i32,
    pub hits: u32,
    pub blow: (Element, u64),
    /// What its criticals and venom scale with.
    pub might: u64,
    /// Gear, perks, medals and traits.
    pub standing: Totals,
}

impl Fighter<'_> {
    pub(crate) fn measure_creature(&mut self, catalog: &Catalog) {
        let Some(creature) = self.seat.creature else { return };
        let (monster, combat) = (&catalog[creature.monster], &catalog.rules.combat);
        let (skill, grade) = (i32::from(creature.skill), &catalog[monster.grade]);
        let might = u64::from(combat.might(skill));
        let mut standing = std::mem::take(&mut self.prowess.standing);
        standing.clear();
        monster.traits.iter().for_each(|&(aspect, amount)| standing.add(aspect, amount.into()));
        let hits = percent(might * u64::from(combat.monster_hits.get()), monster.hits.get());
        let blow = percent(might, monster.blow.1).max(1);
        *self.prowess = Prowess {
            level: creature.level.into(),
            weapon: (skill, 1),
            bolts: (skill, 1),
            lists: EnumMap::from_fn(|_| skill),
            will: skill,
            defence: catalog.challenge(monster.grade, 1) + skill - grade.bonus(),
            defence_a_stat: grade.stat_bonus,
            hits: raised(hits, standing.get(Aspect::Hits)).clamp(1, u32::MAX.into()) as u32,
            blow: (monster.blow.0, blow),
            // A rat's critical is a rat's size.
            might: might.min(blow),
            standing,
        };
    }

    /// The defence against an attack whose bonus holds `stats` stats.
    pub fn defence(&self, catalog: &Catalog, stats: usize) -> i32 {
        self.own_defence(stats) + self.guard(catalog)
    }

    pub(super) fn own_defence(&self, stats: usize) -> i32 {
        self.prowess.defence + self.prowess.defence_a_stat * (stats as i32 - 1)
    }

    /// What gear, perks and effects add to defence, as far as they may.
    pub fn guard(&self, catalog: &Catalog) -> i32 {
        self.aspect(Aspect::Defence).min(catalog.rules.combat.most_defence_from_gear.into())
    }

    /// What it adds to a Resistance Roll: Will and level.
    pub fn resistance(&self) -> i32 {
        self.resistance_terms().total()
    }
}

impl Hero<'_> {
    /// The weapon in hand, with its quality counted into its power.
    pub fn weapon(&self) -> Weapon {
        self.worn(Slot::Weapon)
            .ok()
            .and_then(|good| self.weapon_of(good))
            .unwrap_or(self.catalog.rules.combat.bare_hands)
    }

    pub fn weapon_of(&self, good: Good) -> Option<Weapon> {
        let (rules, weapon) = (&self.catalog.rules, self.catalog[good.item].gear.as_ref()?.weapon?);
        let extra = i32::from(rules.quality.0[good.quality].strength) - 100;
        let power =
            raised(weapon.power.into(), extra * i32::from(rules.combat.weapon_quality_share) / 100);
        Some(Weapon { power: power.try_into().unwrap_or(u16::MAX), ..weapon })
    }

    pub fn skill_worn_with(&self, slot: Slot) -> Option<Id<Skill>> {
        self.catalog[self.worn(slot).ok()?.item].gear.as_ref()?.worn_with
    }

    /// The better of the worn armour's skill and the dodging skill.
    pub fn defence_skill(&self) -> Id<Skill> {
        let dodge = self.catalog.rules.skills.dodge;
        let armour = self.skill_worn_with(Slot::Armour);
        armour
            .filter(|&armour| self.skill_bonus(armour) >= self.skill_bonus(dodge))
            .unwrap_or(dodge)
    }

    pub(crate) fn measure_prowess(&mut self) {
        let (catalog, weapon) = (self.catalog, self.weapon());
        let (combat, skills) = (&catalog.rules.combat, &catalog.rules.skills);
        let rolled = |skill| (self.skill_bonus(skill), catalog[skill].stats.len());
        let might_of = |skill| u64::from(combat.might(self.one_stat_bonus(skill)));
        let might = might_of(weapon.skill);
        let hits =
            percent(might_of(skills.hits) * u64::from(combat.hero_hits.get()), self.class().hits);
        let measured = Prowess {
            level: self.career.level.into(),
            weapon: rolled(weapon.skill),
            bolts: rolled(skills.bolts),
            lists: EnumMap::from_fn(|realm| {
                self.skill_bonus(catalog.rules.realms[realm].lists_skill)
            }),
            will: self.skill_bonus(skills.will),
            defence: i32::from(combat.defence_base) + self.skill_bonus(self.defence_skill()),
            defence_a_stat: 0,
            hits: raised(hits, self.aspect(Aspect::Hits)).clamp(1, u32::MAX.into()) as u32,
            blow: (weapon.element, percent(might, weapon.power)),
            might,
            standing: Totals::default(),
        };
        let body = self.body_mut();
        let before = body.hits.current();
        body.hits.resize(measured.hits);
        let change = i64::from(body.hits.current()) - i64::from(before);
        *body.prowess =
            Prowess { standing: std::mem::take(&mut body.prowess.standing), ..measured };
        if change != 0 {
            self.log(Beat::Resized(change));
        }
    }
}
