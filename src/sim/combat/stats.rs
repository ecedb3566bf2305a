//! The numbers with which a fighter fights.

use bevy::prelude::{Changed, Component, Or, Populated, Query, Res, ResMut, With};
use enum_map::EnumMap;

use super::{CombatEvent, Creature, Effects, Expedition, Fighter, Hits, Round, Term, Terms};
use crate::{
    content::{Aspect, Catalog, Content, Element, Id, Skill, Slot},
    rules::{Realm, percent, raised},
    sim::{
        character::{AspectData, Modifiers, Player},
        city::Equipment,
        skills::{Checks, SkillData, Skills, StudyData},
    },
};

/// Derived. It is before aspects, which are added as they are used.
#[derive(Debug, Default, Component)]
pub struct CombatStats {
    /// Added to its Resistance Rolls.
    pub level: i32,
    /// The bonus of its weapon, and the number of stats in that.
    pub weapon: (i32, usize),
    /// The skill that its blows train. A monster has none.
    pub weapon_skill: Option<Id<Skill>>,
    /// The same as `weapon`, for its bolts.
    pub bolts: (i32, usize),
    /// The skill behind the spells that it casts in each realm.
    pub lists: EnumMap<Realm, i32>,
    /// The skill in its Resistance Rolls.
    pub will: i32,
    /// Taken from attacks against it.
    pub defence: i32,
    /// Added to defence for each of an attacker's stats after the first.
    pub defence_a_stat: i32,
    /// The most hits that it can have.
    pub hits: u32,
    /// The element and base damage of its weapon.
    pub blow: (Element, u64),
    /// What its criticals and venom scale with.
    pub might: u64,
}

pub(super) fn measure_creature(catalog: &Catalog, creature: Creature) -> (CombatStats, Modifiers) {
    let (monster, combat) = (&catalog[creature.monster], &catalog.rules.combat);
    let (skill, grade) = (i32::from(creature.skill), &catalog[monster.grade]);
    let might = u64::from(combat.might(skill));
    let mut traits = Modifiers::default();
    let worn = monster.gear.iter().filter_map(|&item| catalog[item].gear.as_ref());
    let all = monster.traits.iter().chain(worn.flat_map(|gear| &gear.modifiers));
    all.for_each(|&(aspect, amount)| traits.0.add(aspect, amount.into()));
    let hits = percent(might * u64::from(combat.monster_hits.get()), monster.hits.get());
    let blow = percent(might, monster.blow.1).max(1);
    let stats = CombatStats {
        level: creature.level.into(),
        weapon: (skill, 1),
        weapon_skill: None,
        bolts: (skill, 1),
        lists: EnumMap::from_fn(|_| skill),
        will: skill,
        defence: catalog.challenge(monster.grade, 1) + skill - grade.bonus(),
        defence_a_stat: grade.stat_bonus,
        hits: raised(hits, traits.get(Aspect::Hits)).clamp(1, u32::MAX.into()) as u32,
        blow: (monster.blow.0, blow),
        // A rat's critical is a rat's size.
        might: might.min(blow),
    };
    (stats, traits)
}

impl Fighter<'_> {
    /// The defence against an attack whose bonus holds `stats` stats.
    pub fn defence(&self, catalog: &Catalog, stats: usize) -> i32 {
        self.own_defence(stats) + self.guard(catalog) + self.aspect(Aspect::Evasion)
    }

    pub(super) fn own_defence(&self, stats: usize) -> i32 {
        self.combat.defence + self.combat.defence_a_stat * (stats as i32 - 1)
    }

    /// What gear, perks and effects add to defence, as far as they may.
    pub fn guard(&self, catalog: &Catalog) -> i32 {
        self.aspect(Aspect::Defence).min(catalog.rules.combat.most_defence_from_gear.into())
    }

    /// What it adds to a Resistance Roll: Will and level.
    pub fn resistance(&self) -> i32 {
        self.resistance_terms().total()
    }

    /// What it adds to a Resistance Roll, term by term.
    pub fn resistance_terms(&self) -> Terms {
        let mut terms = Terms::default();
        terms.0[Term::Skill] = self.combat.will;
        terms.0[Term::Level] = self.combat.level;
        terms.0[Term::Modifiers] = self.aspect(Aspect::Will);
        terms
    }
}

/// The better of the worn armour's skill and the dodging skill.
pub fn defence_skill(checks: Checks, equipment: &Equipment) -> Id<Skill> {
    let (catalog, dodge) = (checks.skills.catalog, checks.skills.catalog.rules.skills.dodge);
    let armour = equipment.skill_worn_with(catalog, Slot::Armour);
    armour
        .filter(|&armour| checks.skill_bonus(armour) >= checks.skill_bonus(dodge))
        .unwrap_or(dodge)
}

/// [`Modifiers`] are written whenever anything else that counts here has changed.
type Outdated = (With<Player>, Or<(Changed<Modifiers>, Changed<Effects>)>);
type Measured<'a> =
    (SkillData<'a>, AspectData<'a>, &'a Equipment, &'a mut CombatStats, &'a mut Hits);

pub(crate) fn measure_hero(
    heroes: Populated<Measured, Outdated>,
    studies: Query<StudyData>,
    content: Res<Content>,
    expedition: Res<Expedition>,
    mut round: ResMut<Round>,
) {
    for (skills, aspects, equipment, mut stats, mut hits) in heroes {
        let checks = Checks::sheltered(Skills::new(&content, &studies, skills), aspects.into());
        *stats = measure_character(checks, equipment);
        let before = hits.current();
        hits.resize(stats.hits);
        let change = i64::from(hits.current()) - i64::from(before);
        if change != 0 && expedition.fight().is_some() {
            round.events.push(CombatEvent::Resized(change));
        }
    }
}

fn measure_character(checks: Checks, equipment: &Equipment) -> CombatStats {
    let catalog = checks.skills.catalog;
    let (combat, skills, weapon) =
        (&catalog.rules.combat, &catalog.rules.skills, equipment.weapon(catalog));
    let rolled = |skill| (checks.skill_bonus(skill), catalog[skill].stats.len());
    let might_of = |skill| u64::from(combat.might(checks.one_stat_bonus(skill)));
    let might = might_of(weapon.skill);
    let hits = percent(
        might_of(skills.hits) * u64::from(combat.hero_hits.get()),
        catalog[checks.skills.class].hits,
    );
    CombatStats {
        level: checks.skills.career.level.into(),
        weapon: rolled(weapon.skill),
        weapon_skill: Some(weapon.skill),
        bolts: rolled(skills.bolts),
        lists: EnumMap::from_fn(|realm| {
            checks.skill_bonus(catalog.rules.realms[realm].lists_skill)
        }),
        will: checks.skill_bonus(skills.will),
        defence: i32::from(combat.defence_base)
            + checks.skill_bonus(defence_skill(checks, equipment)),
        defence_a_stat: 0,
        hits: raised(hits, checks.aspects.of(Aspect::Hits)).clamp(1, u32::MAX.into()) as u32,
        blow: (weapon.element, percent(might, weapon.power)),
        might,
    }
}
