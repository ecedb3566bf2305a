//! Casting a spell: its strength, its price and what it teaches.

use std::collections::BTreeMap;

use bevy::prelude::{Component, Res, ResMut};

use super::Spellbook;
use crate::{
    content::{Aspect, Catalog, Deed, Grade, Id, Occasion, Spell},
    rules::raised,
    sim::{
        combat::{Arena, Battle, Fighter, HERO, Payload, deliver},
        journal::{Attempt, RollLog, Trial},
        plan::{Action, CurrentAction, Plan, listed_length},
        skills::{Check, Checks, Lesson, ReadSkills, Skills},
    },
};

/// How often the hero has cast each spell from their own PP, drills included.
#[derive(Clone, Debug, Default, Component)]
pub struct SpellsCast(pub BTreeMap<Id<Spell>, u64>);

/// A spell on its way, with the numbers of whoever or whatever cast it.
#[derive(Clone, Copy, Debug)]
pub struct Cast {
    /// What is cast.
    pub spell: Id<Spell>,
    /// The one-stat skill behind it, which a summoned creature fights with.
    pub skill: i32,
    /// The hits that its effects' power is a percent of.
    pub might: u64,
    /// What targets must resist, beyond the base and the spell's number.
    pub force: i32,
    /// The bonus of a bolt, and the number of stats in it.
    pub aim: (i32, usize),
}

impl Cast {
    /// The spell as a fighter would cast it from their [`CombatStats`](crate::sim::combat::CombatStats).
    pub fn by(catalog: &Catalog, caster: Fighter, spell: Id<Spell>) -> Self {
        Self::with_skill(
            catalog,
            caster,
            spell,
            caster.combat.lists[catalog.realm_of(spell)],
            caster.combat.bolts,
        )
    }

    pub(super) fn with_skill(
        catalog: &Catalog,
        caster: Fighter,
        spell: Id<Spell>,
        skill: i32,
        aim: (i32, usize),
    ) -> Self {
        let casting = caster.aspect(Aspect::Casting);
        let might = spell_might(catalog, caster, skill);
        Self {
            spell,
            skill,
            might,
            force: skill + caster.combat.level + casting,
            aim: (aim.0 + casting, aim.1),
        }
    }

    /// The number that its targets roll against.
    pub fn level(self, catalog: &Catalog) -> i32 {
        catalog.rules.resistance.spell_level(catalog[self.spell].number.into(), self.force)
    }
}

pub(crate) fn spell_might(catalog: &Catalog, caster: Fighter, skill: i32) -> u64 {
    raised(catalog.rules.combat.might(skill).into(), caster.aspect(Aspect::SpellPower))
}

fn pay_for(battle: &mut Battle, skills: Skills, spell: Id<Spell>) {
    let cost = Spellbook { skills, body: battle.at(HERO) }.spell_cost(spell);
    battle.sides[HERO].pools[skills.catalog.realm_of(spell)].lose(cost.into());
    battle.rolls.did(Deed::Casts);
    if let Ok(mut cast) = battle.spells_cast.get_mut(battle.sides[HERO].entity) {
        let count = cast.0.entry(spell).or_default();
        *count = count.saturating_add(1);
    }
}

/// Takes the hero's PP for a cast that is not a drill, and has it teach at a grade.
pub(crate) fn pay_and_learn(battle: &mut Battle, skills: Skills, spell: Id<Spell>, grade: Grade) {
    let catalog = battle.catalog;
    pay_for(battle, skills, spell);
    battle.rolls.learn(Lesson::of_round(catalog, catalog[spell].list, grade));
    battle.rolls.learn(Lesson::of_round(catalog, catalog.lists_skill(spell), grade));
    battle.rolls.learn_on(catalog, Occasion::Casting, grade);
}

/// Casts on the hero, outside a fight. It takes no time.
pub(super) fn cast_at_will(battle: &mut Battle, skills: Skills, spell: Id<Spell>) {
    let catalog = battle.catalog;
    pay_and_learn(battle, skills, spell, catalog.licence(spell).drill);
    let cast = Spellbook { skills, body: battle.at(HERO) }.cast(spell);
    deliver(battle, Payload::of_spell(catalog, battle.at(HERO), cast), HERO);
}

/// The roll by which a spell is practised.
pub fn drill_check(catalog: &Catalog, spell: Id<Spell>) -> Check {
    let skill = if catalog[spell].is_bolt() {
        catalog.rules.skills.bolts
    } else {
        catalog.lists_skill(spell)
    };
    Check::plain(skill, catalog.licence(spell).drill)
}

/// What a drill teaches the spell's list.
pub fn drill_lesson(catalog: &Catalog, spell: Id<Spell>) -> Lesson {
    Lesson::new(
        catalog,
        catalog[spell].list,
        catalog.licence(spell).drill,
        listed_length(catalog, Action::Drill(spell)),
    )
}

pub(super) fn finish_drill(
    arena: Arena,
    skills: ReadSkills,
    current: Res<CurrentAction>,
    mut plan: ResMut<Plan>,
    mut log: ResMut<RollLog>,
) {
    let (battle, skills) = (&mut arena.open(), skills.get());
    let (catalog, Action::Drill(spell)) = (battle.catalog, current.action) else { return };
    if (Spellbook { skills, body: battle.at(HERO) }).may_cast(spell).is_err() {
        return;
    }
    pay_for(battle, skills, spell);
    let (checks, check) =
        (Checks::sheltered(skills, battle.sides.at(HERO).aspects()), drill_check(catalog, spell));
    let maneuver = battle.rolls.action(checks, check, listed_length(catalog, current.action));
    let lesson = drill_lesson(catalog, spell).after(catalog, maneuver.outcome);
    battle.rolls.learn(lesson);
    let lists_skill = catalog.lists_skill(spell);
    if check.skill != lists_skill {
        battle.rolls.learn(Lesson { subject: lists_skill.into(), ..lesson });
    }
    plan.count_repeat();
    log.report(Attempt::new(battle.now, Trial::Drill(spell), maneuver));
}
